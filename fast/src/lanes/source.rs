//! Where a lane program's inputs come from, and how a tile of one is loaded.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use shlo_kernels::copy::pick_every;
use shlo_kernels::{Isa, taken};

use shlo_interpreter::passes::Layout;
use shlo_ops::tensor::{Tensor, Word};

/// A load moves this many elements at once, and so may write up to this many past its tile.
pub(super) const OVERSHOOT: usize = 16;

/// The elements of one input, in the order of the outputs.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Dense(&'a [u8]),
    /// The same element every time.
    Splat(Word),
    /// The bytes start at the element with this position: the earlier ones are not needed.
    Strided(&'a [u8], &'a Walk, usize),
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

impl<'a> Source<'a> {
    /// The elements in `range`, which are `size` bytes long, if they lie one after another.
    #[inline(always)]
    pub(crate) fn run(&self, size: usize, range: &Range<usize>) -> Option<&'a [u8]> {
        let (bytes, first) = match *self {
            Self::Dense(bytes) => (bytes, range.start),
            Self::Splat(_) => return None,
            Self::Strided(bytes, walk, base) => (bytes, walk.run(range)? - base),
        };
        Some(&bytes[first * size..][..range.len() * size])
    }

    /// The first element, which is `size` bytes long.
    pub(super) fn first(&self, size: usize) -> Word {
        match *self {
            Self::Dense(bytes) => Word::from_bytes(&bytes[..size]),
            Self::Splat(word) => word,
            Self::Strided(bytes, walk, base) => {
                Word::from_bytes(&bytes[(walk.offset - base) * size..][..size])
            }
        }
    }
}

/// Repeats `word` over the first `len` elements of `slot`.
pub(super) fn fill(isa: Isa, word: Word, size: usize, len: usize, slot: &mut [u8]) {
    if len == 1 {
        return slot[..size_of::<Word>()].copy_from_slice(word.bytes());
    }
    let walk = Walk { outer: Vec::new(), row: len, stride: 0, offset: 0, period: 1 };
    walk.load(isa, size, (word.bytes(), 0), 0..len, slot);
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
        self.source_in(tensor.bytes(), tensor.element_type().size(), len)
    }

    /// The same for the `bytes` of elements of `size`.
    #[inline(always)]
    pub fn source_in<'a>(&'a self, bytes: &'a [u8], size: usize, len: usize) -> Source<'a> {
        match self.period {
            _ if len == 0 => Source::Dense(&[]),
            1 => Source::Splat(Word::from_bytes(&bytes[self.offset * size..][..size])),
            _ if self.row == len && self.stride == 1 => {
                Source::Dense(&bytes[self.offset * size..][..len * size])
            }
            _ => Source::Strided(bytes, self, 0),
        }
    }

    /// Where the elements in `range` begin, if they are one ascending run.
    #[inline]
    pub(super) fn run(&self, range: &Range<usize>) -> Option<usize> {
        let column =
            (self.stride == 1 && range.len() <= self.row).then(|| range.start % self.row)?;
        (column + range.len() <= self.row).then(|| self.row_start(range.start / self.row) + column)
    }

    /// How many times in a row each element comes, if that is more than once.
    pub(super) fn repeats(&self) -> Option<usize> {
        (self.stride == 0).then_some(self.row)
    }

    /// Where the element is that all in `range` repeat.
    #[inline]
    pub(super) fn only(&self, range: &Range<usize>) -> Option<usize> {
        let (row, column) = divide(range.start, self.repeats().filter(|&row| row >= range.len())?);
        (column + range.len() <= self.row).then(|| self.row_start(row))
    }

    /// Puts the elements in `range`, each `size` bytes long, at the start of `slot`.
    pub(super) fn load(
        &self,
        isa: Isa,
        size: usize,
        bytes: (&[u8], usize),
        range: Range<usize>,
        slot: &mut [u8],
    ) {
        let load = match size {
            1 => Self::load_as::<u8>,
            2 => Self::load_as::<u16>,
            4 => Self::load_as::<u32>,
            8 => Self::load_as::<u64>,
            _ => Self::load_as::<[u64; 2]>,
        };
        load(self, isa, bytes, range, slot);
    }

    fn load_as<T: Pod>(
        &self,
        isa: Isa,
        (bytes, base): (&[u8], usize),
        range: Range<usize>,
        slot: &mut [u8],
    ) {
        let (elements, slot): (&[T], &mut [T]) = (cast_slice(bytes), cast_slice_mut(slot));
        isa.vectorize(
            #[inline(always)]
            || match self.stride {
                0 if const { size_of::<T>() == 4 }
                    && matches!((self.row, &self.outer[..]), (2..=4, [(_, 1)]))
                    && range.end <= self.period =>
                {
                    taken("lanes.short_repeats");
                    let (first, skipped) = divide(range.start, self.row);
                    let from = &elements[self.offset + first - base..]
                        [..range.end.div_ceil(self.row) - first];
                    match self.row {
                        2 => repeat_each::<T, 2>(from, skipped, slot),
                        3 => repeat_each::<T, 3>(from, skipped, slot),
                        _ => repeat_each::<T, 4>(from, skipped, slot),
                    }
                }
                0 => self.for_each_row(
                    base,
                    range,
                    #[inline(always)]
                    |from, to, len| {
                        let vector = [elements[from]; OVERSHOOT];
                        slot[to..][..OVERSHOOT].copy_from_slice(&vector);
                        if len > OVERSHOOT {
                            let row = &mut slot[to..][..len.next_multiple_of(OVERSHOOT)];
                            row.fill(vector[0]);
                        }
                    },
                ),
                1 => self.for_each_row(
                    base,
                    range,
                    #[inline(always)]
                    |from, to, len| match elements[from..].first_chunk::<{ 2 * OVERSHOOT }>() {
                        Some(vectors) if len <= 2 * OVERSHOOT => {
                            let (first, second) = vectors.split_at(OVERSHOOT);
                            slot[to..][..OVERSHOOT].copy_from_slice(first);
                            if len > OVERSHOOT {
                                slot[to + OVERSHOOT..][..OVERSHOOT].copy_from_slice(second);
                            }
                        }
                        _ => slot[to..][..len].copy_from_slice(&elements[from..][..len]),
                    },
                ),
                2..=4 if const { size_of::<T>() == 4 } && self.row >= OVERSHOOT => {
                    taken("lanes.short_strides");
                    self.for_each_row(
                        base,
                        range,
                        #[inline(always)]
                        |from, to, len| {
                            let (from, to) = (&elements[from..], &mut slot[to..][..len]);
                            match self.stride {
                                2 => pick_every::<T, 2>(from, to),
                                3 => pick_every::<T, 3>(from, to),
                                _ => pick_every::<T, 4>(from, to),
                            }
                        },
                    )
                }
                stride => self.for_each_row(base, range, |from, to, len| {
                    for (element, column) in slot[to..][..len].iter_mut().zip(0..) {
                        *element = elements[from.wrapping_add_signed(column * stride)];
                    }
                }),
            },
        );
    }

    /// Calls `visit(from, to, len)` for the part of each row that is in `range`: where it starts in
    /// the bytes, which begin at `base`, where in the range, and its length.
    #[inline(always)]
    fn for_each_row(
        &self,
        base: usize,
        range: Range<usize>,
        mut visit: impl FnMut(usize, usize, usize),
    ) {
        let (size, step) = self.outer.first().copied().unwrap_or((usize::MAX, 0));
        let ((mut row, mut column), mut done) = (divide(range.start, self.row), 0);
        while done < range.len() {
            let mut first = self.row_start(row).wrapping_sub(base);
            for _ in divide(row, size).1..size {
                let len = (self.row - column).min(range.len() - done);
                visit(first.wrapping_add_signed(column as isize * self.stride), done, len);
                (first, row, column) = (first.wrapping_add_signed(step), row + 1, 0);
                done += len;
                if done == range.len() {
                    return;
                }
            }
        }
    }

    #[inline]
    fn row_start(&self, mut row: usize) -> usize {
        let mut position = self.offset;
        for &(size, stride) in &self.outer {
            let index;
            (row, index) = divide(row, size);
            position = position.wrapping_add_signed(index as isize * stride);
        }
        position
    }
}

/// Writes each of `from` `N` times, but for the first `skipped` copies. A constant `N` makes that shuffles.
#[inline(always)]
fn repeat_each<T: Copy, const N: usize>(from: &[T], skipped: usize, to: &mut [T]) {
    to[..N].fill(from[0]);
    let rows = to[N - skipped..].as_chunks_mut::<N>().0;
    rows.iter_mut().zip(&from[1..]).for_each(|(row, &element)| *row = [element; N]);
}

/// The quotient and the remainder. A small tensor, which is one tile, is spared the slow instruction.
#[inline(always)]
pub(super) fn divide(index: usize, size: usize) -> (usize, usize) {
    if index < size { (0, index) } else { (index / size, index % size) }
}
