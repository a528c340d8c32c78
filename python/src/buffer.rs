//! Bytes shared between arrays and tensors, through Python's buffer protocol.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use pyo3::ffi;
use pyo3::prelude::*;
use shlo_ops::Tensor;

/// The bytes of a NumPy array.
pub(crate) struct Borrowed {
    bytes: NonNull<[u8]>,
    _array: Py<PyAny>,
}

// SAFETY: the bytes are only read, and `Py` may be dropped on any thread.
unsafe impl Send for Borrowed {}
// SAFETY: as above.
unsafe impl Sync for Borrowed {}

impl Borrowed {
    /// The bytes and the shape of an `ndarray`, if it is row-major.
    pub(crate) fn of(array: &Bound<'_, PyAny>) -> Option<(Self, Vec<usize>)> {
        let mut view = MaybeUninit::<ffi::Py_buffer>::uninit();
        // SAFETY: the thread is attached, and the view is read only after it has been filled.
        // Asking for no format lets the types of `ml_dtypes` through.
        unsafe {
            if ffi::PyObject_GetBuffer(array.as_ptr(), view.as_mut_ptr(), ffi::PyBUF_ND) != 0 {
                ffi::PyErr_Clear();
                return None;
            }
            let view = view.assume_init_mut();
            let shape = (0..view.ndim as usize).map(|i| *view.shape.add(i) as usize).collect();
            let start = NonNull::new(view.buf.cast()).unwrap_or(NonNull::dangling());
            let bytes = NonNull::slice_from_raw_parts(start, view.len as usize);
            // Releasing it later would take the GIL, on a thread that must not wait for it.
            ffi::PyBuffer_Release(view);
            Some((Self { bytes, _array: array.clone().unbind() }, shape))
        }
    }
}

impl AsRef<[u8]> for Borrowed {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: NumPy neither moves nor frees the data of an array that is referred to. That no
        // other thread writes to it during a run is a documented condition on arguments.
        unsafe { self.bytes.as_ref() }
    }
}

/// The owner of the bytes of an array that was a tensor. Nothing else shares them.
#[pyclass(module = "shlo._native")]
pub(crate) struct Memory(pub Tensor);

#[pymethods]
impl Memory {
    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let mut memory = this.try_borrow_mut()?;
        let bytes = memory.0.bytes_mut();
        let (start, len) = (bytes.as_mut_ptr().cast(), bytes.len() as isize);
        // SAFETY: Python passes a view to fill. It holds on to this object, which never moves, and
        // whose bytes no Rust code reads again.
        match unsafe { ffi::PyBuffer_FillInfo(view, this.as_ptr(), start, len, 0, flags) } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(this.py())),
        }
    }
}
