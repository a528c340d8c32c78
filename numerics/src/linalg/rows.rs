//! The rows of a strip, stored so that no vector straddles two cache lines.

use std::ops::{Deref, DerefMut};

use super::Field;

/// The columns of a strip: a multiple of `NARROW`. No result depends on it.
pub const WIDTH: usize = 24;

const CACHE_LINE: usize = 64;

/// A row of a strip. Its elements are called lanes, and those past the last column mean nothing.
pub type Row<T> = [T; WIDTH];

/// The first rows of a strip, by which all the others are multiplied.
#[repr(align(64))]
pub(super) struct Square<T>(pub [Row<T>; WIDTH]);

impl<T: Field> Square<T> {
    pub const ZERO: Self = Self([[T::ZERO; WIDTH]; WIDTH]);
}

/// All the rows of a strip. They start on a cache line, which an allocator is slow to arrange.
#[derive(Clone)]
pub(super) struct Rows<T> {
    elements: Vec<T>,
    start: usize,
}

impl<T: Field> Rows<T> {
    pub const EMPTY: Self = Self { elements: Vec::new(), start: 0 };

    pub fn with_capacity(rows: usize) -> Self {
        let mut elements = Vec::<T>::with_capacity(rows * WIDTH + CACHE_LINE / size_of::<T>());
        let start = elements.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
        elements.resize(start, T::ZERO);
        Self { elements, start }
    }

    /// Adds a row of zeros.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Row<T> {
        self.elements.extend([T::ZERO; WIDTH]);
        self.elements.last_chunk_mut().expect("it has just been added")
    }
}

impl<T> Deref for Rows<T> {
    type Target = [Row<T>];

    #[inline(always)]
    fn deref(&self) -> &[Row<T>] {
        self.elements[self.start..].as_chunks().0
    }
}

impl<T> DerefMut for Rows<T> {
    fn deref_mut(&mut self) -> &mut [Row<T>] {
        self.elements[self.start..].as_chunks_mut().0
    }
}
