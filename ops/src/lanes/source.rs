//! Where a lane program's inputs come from, and how a tile of one is loaded.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use crate::tensor::{Layout, Tensor, Word};

/// The elements of one input, in the order of the outputs.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Dense(&'a [u8]),
    /// The same element every time.
    Splat(Word),
    Strided(&'a [u8], &'a Walk),
}

impl<'a> From<&'a Tensor> for Source<'a> {
    /// A tensor of one element is repeated.
    fn from(tensor: &'a Tensor) -> Self {
        let bytes = tensor.bytes();
        if bytes.len() == tensor.element_type().size() {
            Self::Splat(tensor.word(0))
        } else {
            Self::Dense(bytes)
        }
    }
}

/// A [`Layout`] as rows of evenly spaced elements.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The sizes and strides of the dimensions around the rows, innermost first.
    outer: Vec<(usize, isize)>,
    row: usize,
    stride: isize,
    offset: usize,
    /// The elements repeat after this many.
    pub(super) period: usize,
}

impl Walk {
    pub fn new(layout: &Layout) -> Self {
        let Layout { shape, strides, offset } = layout.coalesced();
        let mut outer: Vec<_> =
            shape.into_iter().zip(strides).skip_while(|&(_, stride)| stride == 0).collect();
        let period = outer.iter().fold(1usize, |period, &(size, _)| period.saturating_mul(size));
        let (row, stride) = outer.pop().unwrap_or((1, 0));
        outer.reverse();
        Self { outer, row, stride, offset, period }
    }

    /// These elements of `tensor`, in the simplest form that reads them.
    pub fn source<'a>(&'a self, tensor: &'a Tensor, len: usize) -> Source<'a> {
        let size = tensor.element_type().size();
        match self.period {
            _ if len == 0 => Source::Dense(&[]),
            1 => Source::Splat(tensor.word(self.offset)),
            _ if self.row == len && self.stride == 1 => {
                Source::Dense(&tensor.bytes()[self.offset * size..][..len * size])
            }
            _ => Source::Strided(tensor.bytes(), self),
        }
    }

    /// Where the `len` elements from `start` begin, if they are one ascending run.
    #[inline]
    pub(super) fn run(&self, start: usize, len: usize) -> Option<usize> {
        let column = start % self.row;
        (self.stride == 1 && column + len <= self.row)
            .then(|| self.row_start(start / self.row) + column)
    }

    /// Fills `tile` with the elements from `start`, each `size` bytes long.
    pub(super) fn load(&self, size: usize, bytes: &[u8], start: usize, tile: &mut [u8]) {
        match size {
            1 => self.load_as::<u8>(bytes, start, tile),
            2 => self.load_as::<u16>(bytes, start, tile),
            4 => self.load_as::<u32>(bytes, start, tile),
            8 => self.load_as::<u64>(bytes, start, tile),
            _ => self.load_as::<[u64; 2]>(bytes, start, tile),
        }
    }

    fn load_as<T: Pod>(&self, bytes: &[u8], start: usize, tile: &mut [u8]) {
        let (elements, mut tile): (&[T], &mut [T]) = (cast_slice(bytes), cast_slice_mut(tile));
        let (mut row, mut column) = (start / self.row, start % self.row);
        while let Some(part) =
            tile.split_off_mut(..tile.len().min(self.row - column)).filter(|part| !part.is_empty())
        {
            let first = self.row_start(row);
            let at = |column: usize| first.wrapping_add_signed(column as isize * self.stride);
            match self.stride {
                0 => part.fill(elements[first]),
                1 => part.copy_from_slice(&elements[at(column)..][..part.len()]),
                _ => part
                    .iter_mut()
                    .zip(column..)
                    .for_each(|(element, column)| *element = elements[at(column)]),
            }
            (row, column) = (row + 1, 0);
        }
    }

    #[inline]
    fn row_start(&self, mut row: usize) -> usize {
        let mut position = self.offset;
        for &(size, stride) in &self.outer {
            position = position.wrapping_add_signed((row % size) as isize * stride);
            row /= size;
        }
        position
    }
}
