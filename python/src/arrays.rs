//! Tensors from and to NumPy's arrays.

use std::sync::Arc;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple};
use shlo_files::StoredTensor;
use shlo_numerics::mode::in_standard;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Error, Tensor, TensorType};

use crate::buffer::{Borrowed, Memory};
use crate::errors::{Failure, Fallible};

/// What `shlo._arrays` has. It is imported late, so that the command starts without NumPy.
struct NumPy {
    module: Py<PyModule>,
    ndarray: Py<PyAny>,
    /// By MLIR's name.
    dtypes: Py<PyDict>,
    /// By dtype.
    names: Py<PyDict>,
}

fn numpy(py: Python<'_>) -> PyResult<&'static NumPy> {
    static NUMPY: PyOnceLock<NumPy> = PyOnceLock::new();
    NUMPY.get_or_try_init(py, || {
        let module = py.import("shlo._arrays")?;
        Ok(NumPy {
            ndarray: py.import("numpy")?.getattr("ndarray")?.unbind(),
            dtypes: module.getattr("DTYPES")?.cast_into()?.unbind(),
            names: module.getattr("NAMES")?.cast_into()?.unbind(),
            module: module.unbind(),
        })
    })
}

/// The arguments of a function of `types`. They share the arrays' bytes where they can.
pub(crate) fn arguments<'py>(
    arrays: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    types: &[TensorType],
    cast: bool,
) -> Fallible<Vec<Tensor>> {
    tensors(arrays, Some(types), cast, "argument")
}

/// The first arguments of a function of `types`, any of which may be `None`. Up to `copied` are copies.
pub(crate) fn some_arguments(
    arrays: &[Bound<'_, PyAny>],
    types: &[TensorType],
    cast: bool,
    copied: usize,
) -> Fallible<Vec<Option<Tensor>>> {
    if arrays.len() > types.len() {
        return Err(miscounted(types.len(), arrays.len(), "argument"));
    }
    let one = |(position, ty)| {
        let Some(array) = arrays.get(position).filter(|array: &&Bound<_>| !array.is_none()) else {
            return Ok(None);
        };
        let tensor = tensor(array, Some(ty), cast)
            .map_err(|failure| failure.context(format_args!("argument {position}")))?;
        Ok(Some(if position < copied { tensor.into_writable()? } else { tensor }))
    };
    types.iter().enumerate().map(one).collect()
}

/// Copies of what a Python function returned: an array, or nested tuples, lists and dicts of them.
pub(crate) fn returned(
    value: &Bound<'_, PyAny>,
    types: Option<&[TensorType]>,
    noun: &str,
) -> Fallible<Vec<Tensor>> {
    let module = numpy(value.py())?.module.bind(value.py());
    let arrays: Vec<Bound<PyAny>> = module.call_method1("leaves", (value,))?.extract()?;
    // The function may write to its arrays again.
    let copy = |tensor: Tensor| Ok(tensor.into_writable()?);
    match tensors(arrays.into_iter(), types, false, noun) {
        Ok(tensors) => tensors.into_iter().map(copy).collect(),
        Err(Failure::Shlo(error)) => {
            Err(Error::runtime(error.message().trim_end_matches("; `cast` converts it")).into())
        }
        Err(raised) => Err(raised),
    }
}

fn tensors<'py>(
    arrays: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    types: Option<&[TensorType]>,
    cast: bool,
    noun: &str,
) -> Fallible<Vec<Tensor>> {
    if let Some(types) = types.filter(|types| types.len() != arrays.len()) {
        return Err(miscounted(types.len(), arrays.len(), noun));
    }
    let one = |(position, array): (usize, Bound<PyAny>)| {
        let tensor = tensor(&array, types.map(|types| &types[position]), cast);
        tensor.map_err(|failure| failure.context(format_args!("{noun} {position}")))
    };
    arrays.enumerate().map(one).collect()
}

fn miscounted(count: usize, came: usize, noun: &str) -> Failure {
    let plural = if count == 1 { "" } else { "s" };
    Error::invalid(format!("expected {count} {noun}{plural}, but {came} came")).into()
}

fn tensor(value: &Bound<'_, PyAny>, ty: Option<&TensorType>, cast: bool) -> Fallible<Tensor> {
    let (stored, is_literal) = match shared(value)? {
        Some(stored) => (stored, false),
        None => {
            let module = numpy(value.py())?.module.bind(value.py());
            let (array, is_literal): (Bound<PyAny>, bool) =
                module.call_method1("plain", (value,))?.extract()?;
            let Some(stored) = shared(&array)? else {
                let (kind, dtype) = (value.get_type().name()?, array.getattr("dtype")?);
                let message =
                    format!("expected an array of numbers, but got {kind} of dtype {dtype}");
                return Err(Error::invalid(message).into());
            };
            (stored, is_literal)
        }
    };
    Ok(match ty {
        Some(ty) => in_standard(|| stored.typed(ty, cast || is_literal))?,
        None => stored.as_stored().ok_or_else(|| Error::invalid("the dtype V1 names no type"))?,
    })
}

/// A view of `value`, if that is a row-major `ndarray` of a known dtype in this machine's byte order.
fn shared(value: &Bound<'_, PyAny>) -> Fallible<Option<StoredTensor>> {
    let (py, numpy) = (value.py(), numpy(value.py())?);
    if !value.get_type().is(&numpy.ndarray) {
        return Ok(None);
    }
    let name = numpy.names.bind(py).get_item(value.getattr(intern!(py, "dtype"))?)?;
    let Some((name, (bytes, shape))) = name.and_then(|name| Some((name, Borrowed::of(value)?)))
    else {
        return Ok(None);
    };
    let view = |element| Tensor::from_borrowed(element, &shape, Arc::new(bytes));
    Ok(Some(match &*name.extract::<PyBackedStr>()? {
        "V1" => StoredTensor::bits(view(ElementType::U8)?),
        "V2" => StoredTensor::bits(view(ElementType::U16)?),
        name => StoredTensor::exact(view(ElementType::from_name(name).expect("MLIR's name"))?),
    }))
}

/// An array that owns its elements. They are copied only if another tensor shares them.
pub(crate) fn array(py: Python<'_>, tensor: Tensor) -> Fallible<Bound<'_, PyAny>> {
    let (mut tensor, numpy) = (tensor.into_writable()?, numpy(py)?);
    let element = tensor.element_type();
    if let Some(IntegerType { bits: bits @ (2 | 4), .. }) = element.stored_integer() {
        // `ml_dtypes` keeps the spare bits clear.
        tensor.bytes_mut().iter_mut().for_each(|byte| *byte &= (1 << bits) - 1);
    }
    let (shape, dtype) = (PyTuple::new(py, tensor.shape())?, dtype(py, element)?);
    Ok(numpy.ndarray.bind(py).call1((shape, dtype, Memory(tensor)))?)
}

pub(crate) fn arrays(
    py: Python<'_>,
    tensors: impl IntoIterator<Item = Tensor>,
) -> Fallible<Vec<Bound<'_, PyAny>>> {
    tensors.into_iter().map(|tensor| array(py, tensor)).collect()
}

/// A `shlo.TensorType` for each of `types`.
pub(crate) fn described<'py>(
    py: Python<'py>,
    types: &[TensorType],
) -> Fallible<Vec<Bound<'py, PyAny>>> {
    let class = py.import("shlo")?.getattr("TensorType")?;
    let one = |ty: &TensorType| {
        let shape = PyTuple::new(py, ty.shape.iter().map(|dim| dim.size()))?;
        Ok(class.call1((shape, dtype(py, ty.element)?))?)
    };
    types.iter().map(one).collect()
}

fn dtype(py: Python<'_>, element: ElementType) -> Fallible<Bound<'_, PyAny>> {
    let held_as = match element.storage() {
        ElementType::Float(FloatType::TF32) => ElementType::F32,
        ElementType::Integer(integer) => {
            let bits = if matches!(integer.bits, 2 | 4) {
                integer.bits
            } else {
                8 * integer.size() as u32
            };
            let of_sign =
                if integer.is_signed() { IntegerType::signed } else { IntegerType::unsigned };
            ElementType::Integer(of_sign(bits))
        }
        storage => storage,
    };
    let dtype = numpy(py)?.dtypes.bind(py).get_item(PyString::new(py, &held_as.to_string()))?;
    Ok(dtype.ok_or_else(|| Error::unsupported(format!("NumPy has no dtype for {element}")))?)
}
