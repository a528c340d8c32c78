//! Tensors from and to the bytes that files and runners exchange.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::memory::Storage;
use super::{Buffer, Tensor, element_count};
use crate::types::{ElementType, FloatType, TensorType};
use crate::{Result, require};

const _: () = assert!(cfg!(target_endian = "little"), "tensors are stored as little-endian bytes");

impl Tensor {
    /// A tensor from row-major, little-endian bytes. An element narrower than a byte takes the low
    /// bits of one, tf32 travels as f32, and a quantized type as its storage integers.
    pub fn from_bytes(element: ElementType, shape: &[usize], bytes: &[u8]) -> Result<Self> {
        check_length(element, shape, bytes.len())?;
        let mut tensor = Self::allocate(element, shape)?;
        tensor.bytes_mut().copy_from_slice(bytes);
        tensor.normalize();
        Ok(tensor)
    }

    /// The inverse of [`Tensor::from_bytes`].
    pub fn to_bytes(&self) -> Cow<'_, [u8]> {
        match self.element.bits() {
            bits @ 2..8 => self.bytes().iter().map(|byte| byte & ((1 << bits) - 1)).collect(),
            _ => self.bytes().into(),
        }
    }

    /// [`Tensor::from_bytes`] on a range of `owner`, with no copy if it is aligned and stored alike.
    #[doc(hidden)]
    pub fn from_shared(
        element: ElementType,
        shape: &[usize],
        owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
        range: Range<usize>,
    ) -> Result<Self> {
        let bytes = &(*owner).as_ref()[range.clone()];
        check_length(element, shape, bytes.len())?;
        let aligned = bytes.as_ptr().addr().is_multiple_of(element.size());
        if !aligned || bytes.is_empty() || element.bits() as usize != 8 * element.size() {
            return Self::from_bytes(element, shape, bytes);
        }
        let buffer = Buffer::foreign(Storage::Foreign(owner), range.start, range.len());
        Ok(Self { element, shape: SmallVec::from_slice(shape), buffer })
    }

    /// [`Tensor::from_shared`] on all of `owner`, but misaligned elements are copied only when they are read.
    /// The weights that PyTorch maps from an old checkpoint can all be misaligned.
    #[doc(hidden)]
    pub fn from_borrowed(
        element: ElementType,
        shape: &[usize],
        owner: Arc<dyn AsRef<[u8]> + Send + Sync>,
    ) -> Result<Self> {
        let bytes = (*owner).as_ref();
        let (len, is_aligned) = (bytes.len(), bytes.as_ptr().addr().is_multiple_of(element.size()));
        if is_aligned || len == 0 || element.bits() as usize != 8 * element.size() {
            return Self::from_shared(element, shape, owner, 0..len);
        }
        check_length(element, shape, len)?;
        let buffer = Buffer::foreign(Storage::Misaligned(owner, Default::default()), 0, len);
        Ok(Self { element, shape: SmallVec::from_slice(shape), buffer })
    }

    /// If reading this tensor would keep a copy for as long as it lives: a copy that can be dropped sooner.
    #[doc(hidden)]
    #[inline]
    pub fn aligned_copy(&self) -> Option<Result<Self>> {
        self.buffer.misaligned().map(|bytes| Self::from_bytes(self.element, &self.shape, bytes))
    }

    /// Sets the bits that a narrow element leaves over to what the ops expect there.
    #[doc(hidden)]
    pub fn normalize(&mut self) {
        let element = self.element;
        match element {
            _ if element.bits() as usize == 8 * element.size() => {}
            ElementType::Bool => {
                self.bytes_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0))
            }
            ElementType::Float(FloatType::TF32) => {
                let round =
                    |value: &mut f32| *value = FloatType::TF32.round(f64::from(*value)) as f32;
                self.data_mut().iter_mut().for_each(round);
            }
            _ => (0..self.len()).for_each(|position| {
                self.set_word(position, self.scalar(position).encode(element))
            }),
        }
    }
}

fn check_length(element: ElementType, shape: &[usize], len: usize) -> Result<()> {
    let needed = element_count(shape).saturating_mul(element.size());
    require!(
        _,
        len == needed,
        "{} takes {needed} bytes, but {len} came",
        TensorType::new(shape, element)
    );
    Ok(())
}
