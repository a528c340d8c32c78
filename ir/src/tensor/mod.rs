//! Tensors and the other values that programs compute.

mod approximate;
mod buffer;
mod bytes;
mod display;
mod index;

pub mod memory;
pub mod pages;
mod value;
mod word;

use bytemuck::Pod;
use num_complex::{Complex32, Complex64};
use smallvec::SmallVec;

use self::buffer::Buffer;
pub use self::index::{Index, IndexSpace, linear_index, row_major_strides, select};

pub use self::value::Value;
pub use self::word::{Scalar, Word, float_literal};
use crate::types::{ElementType, TensorType};
use crate::{Result, require};

/// A Rust type that holds one element.
pub trait Element: Pod + Send + Sync {
    const TYPE: ElementType;
}

macro_rules! elements {
    ($($rust:ty => $element:ident),*) => {
        $(impl Element for $rust {
            const TYPE: ElementType = ElementType::$element;
        })*
    };
}

elements!(
    i8 => I8, i16 => I16, i32 => I32, i64 => I64, u8 => U8, u16 => U16, u32 => U32, u64 => U64,
    half::bf16 => BF16, half::f16 => F16, f32 => F32, f64 => F64, Complex32 => C64, Complex64 => C128
);

/// A dense, row-major array of elements. Clones share their elements.
#[derive(Clone)]
pub struct Tensor {
    element: ElementType,
    shape: SmallVec<[usize; 5]>,
    buffer: Buffer,
}

impl Tensor {
    /// A tensor of `shape` that holds a copy of `elements`, in row-major order.
    pub fn from_slice<T: Element>(shape: &[usize], elements: &[T]) -> Result<Self> {
        let count = element_count(shape);
        require!(
            _,
            count == elements.len(),
            "shape {shape:?} has {count} elements, but {} were given",
            elements.len()
        );
        let mut tensor = Self::allocate(T::TYPE, shape)?;
        tensor.data_mut().copy_from_slice(elements);
        Ok(tensor)
    }

    /// The elements in row-major order, if their type is `T`.
    pub fn as_slice<T: Element>(&self) -> Option<&[T]> {
        (self.element.storage() == T::TYPE).then(|| self.data())
    }

    #[inline]
    pub fn element_type(&self) -> ElementType {
        self.element
    }

    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        element_count(&self.shape)
    }

    pub fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    pub fn ty(&self) -> TensorType {
        TensorType::new(self.shape(), self.element)
    }
}

#[doc(hidden)]
impl Tensor {
    /// A tensor from the pool, with stale contents: the caller writes every element.
    #[inline]
    pub fn allocate(element: ElementType, shape: &[usize]) -> Result<Self> {
        let buffer = Buffer::allocate(element_count(shape).saturating_mul(element.size()))?;
        Ok(Self { element, shape: SmallVec::from_slice(shape), buffer })
    }

    /// A tensor whose every element is `word`.
    pub fn filled(element: ElementType, shape: &[usize], word: Word) -> Result<Self> {
        let mut tensor = Self::allocate(element, shape)?;
        word.fill(element.size(), tensor.bytes_mut());
        Ok(tensor)
    }

    /// A tensor of rank 0.
    #[inline]
    pub fn from_word(element: ElementType, word: Word) -> Self {
        Self { element, shape: SmallVec::new(), buffer: Buffer::inline(word, element.size()) }
    }

    /// A tensor of rank 0 that holds `value`, converted.
    pub fn from_scalar(element: ElementType, value: Scalar) -> Self {
        Self::from_word(element, value.encode(element))
    }

    /// A tensor whose element at each row-major position is `value(position)`, converted.
    pub fn from_fn(
        element: ElementType,
        shape: &[usize],
        mut value: impl FnMut(usize) -> Scalar,
    ) -> Result<Self> {
        let mut tensor = Self::allocate(element, shape)?;
        let size = element.size();
        for (position, bytes) in tensor.bytes_mut().chunks_exact_mut(size).enumerate() {
            word::copy_element(&value(position).encode(element).bytes()[..size], bytes);
        }
        Ok(tensor)
    }

    /// The elements as they are stored: narrow integers are extended by their sign.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        self.buffer.bytes()
    }

    /// # Panics
    /// Unless the tensor is newly allocated or comes from [`Tensor::into_writable`].
    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.buffer.bytes_mut()
    }

    /// The stored elements viewed as `T`, whatever their type.
    #[inline]
    pub fn data<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(self.bytes())
    }

    /// [`Tensor::bytes_mut`], viewed as `T`.
    #[inline]
    pub fn data_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(self.bytes_mut())
    }

    /// Whether nothing else shares the elements.
    #[inline]
    pub fn is_writable(&self) -> bool {
        self.buffer.is_writable()
    }

    /// This tensor if nothing shares its elements, else a copy.
    pub fn into_writable(self) -> Result<Self> {
        if self.is_writable() {
            return Ok(self);
        }
        let mut copy = Self::allocate(self.element, &self.shape)?;
        copy.bytes_mut().copy_from_slice(self.bytes());
        Ok(copy)
    }

    /// The same bytes under another type and shape of the same total size.
    #[inline]
    pub fn reinterpreted(self, element: ElementType, shape: &[usize]) -> Self {
        debug_assert_eq!(element_count(shape) * element.size(), self.bytes().len());
        Self { element, shape: SmallVec::from_slice(shape), buffer: self.buffer }
    }

    /// The same elements under another shape.
    pub fn reshaped(self, shape: &[usize]) -> Self {
        let element = self.element;
        self.reinterpreted(element, shape)
    }

    /// The run of elements from row-major position `start` that fills `shape`, without a copy.
    pub fn window(&self, start: usize, shape: &[usize]) -> Self {
        let size = self.element.size();
        let buffer = self.buffer.window(start * size, element_count(shape) * size);
        Self { element: self.element, shape: SmallVec::from_slice(shape), buffer }
    }

    /// The bits of the element at a row-major position.
    #[inline]
    pub fn word(&self, position: usize) -> Word {
        let size = self.element.size();
        Word::from_bytes(&self.bytes()[position * size..][..size])
    }

    #[inline]
    pub fn set_word(&mut self, position: usize, word: Word) {
        let size = self.element.size();
        word::copy_element(&word.bytes()[..size], &mut self.bytes_mut()[position * size..][..size]);
    }

    /// The value of the element at a row-major position.
    #[inline]
    pub fn scalar(&self, position: usize) -> Scalar {
        self.word(position).decode(self.element)
    }

    /// The values of all elements, in row-major order.
    pub fn scalars(&self) -> impl ExactSizeIterator<Item = Scalar> {
        self.bytes()
            .chunks_exact(self.element.size())
            .map(|bytes| Word::from_bytes(bytes).decode(self.element))
    }

    /// An integer element, by [`Word::to_index`].
    #[inline]
    pub fn integer(&self, position: usize) -> i64 {
        match self.element {
            ElementType::I32 => self.data::<i32>()[position].into(),
            ElementType::I64 => self.data::<i64>()[position],
            _ => self.word(position).to_index(self.element),
        }
    }

    /// [`Tensor::integer`] of every element.
    pub fn integers(&self) -> Vec<i64> {
        (0..self.len()).map(|position| self.integer(position)).collect()
    }
}

/// Equal in type, shape and every bit.
impl PartialEq for Tensor {
    fn eq(&self, other: &Self) -> bool {
        (self.element, self.shape(), self.bytes()) == (other.element, other.shape(), other.bytes())
    }
}

#[inline]
pub fn element_count(shape: &[usize]) -> usize {
    shape.iter().fold(1, |count: usize, &size| count.saturating_mul(size))
}
