//! Sees the windows of a gather or a scatter as rows, each of which is one run of the operand.

use std::ops::Range;

use bytemuck::cast_slice;
use smallvec::smallvec;

use crate::prelude::*;
use shlo_ops::indexing::dimension_numbers::DimensionNumbers;
use shlo_ops::tensor::Element;

#[derive(Default)]
pub struct Rows {
    /// Elements in a row.
    pub len: usize,
    pub count: usize,
    /// The dimensions of the windows around the rows, innermost first.
    loops: Vec<Loop>,
    components: Vec<Component>,
    /// Rows are located a line at a time. A line is the loops up to this one, the first that makes
    /// it long.
    line_loop: usize,
    /// If that is not the innermost, where the first rows of a line are in the indices, and in the
    /// operand: enough for a batch that starts anywhere in the line's first step.
    offsets: [Vec<usize>; 2],
}

/// How many rows ahead to prefetch, and how much of each: the processor foresees the rest.
pub const ROWS_AHEAD: usize = 8;
pub const PREFETCHED_BYTES: usize = 256;

struct Loop {
    size: usize,
    indices_stride: usize,
    operand_stride: usize,
}

/// One component of an index vector, and the dimension of the operand that it indexes.
struct Component {
    /// From the start of the vector.
    offset: usize,
    size: i64,
    stride: usize,
    /// The last start at which a whole window fits.
    last: i64,
    /// How much of the dimension one row covers.
    extent: i64,
    /// The loop that runs along the dimension, if the rows do not.
    along: Option<usize>,
}

/// One row, before its index vector is applied.
struct Cursor {
    counters: Index,
    indices: usize,
    operand: usize,
}

impl Rows {
    pub fn new(
        numbers: &DimensionNumbers,
        [operand, indices, windows]: [&TensorType; 3],
    ) -> Result<Self> {
        let (operand, indices) = (Layout::allocatable(operand)?, Layout::allocatable(indices)?);
        let windows = Layout::allocatable(windows)?;
        let mut rows = Self { len: 1, ..Self::default() };
        if operand.element_count() == 0 || windows.element_count() == 0 {
            return Ok(rows);
        }
        let rank = operand.shape.len();
        let (spanned, extents) =
            (numbers.spanned_dims(rank), numbers.extents(rank, &windows.shape));
        let mut batch_dims = numbers.batch_dims(indices.shape.len()).0;
        let mut along = vec![None; rank];
        // A row ends with its first indexed dimension, so that only its ends can be out of bounds.
        let mut can_grow = true;
        for (d, &size) in windows.shape.iter().enumerate().rev() {
            let mut next = Loop { size, indices_stride: 0, operand_stride: 0 };
            if let Ok(i) = numbers.window_dims.binary_search(&d) {
                next.operand_stride = operand.strides[spanned[i]] as usize;
                if size == 1 {
                    continue;
                } else if can_grow && rows.loops.is_empty() && next.operand_stride == rows.len {
                    rows.len *= size;
                    can_grow = !numbers.index_map.contains(&spanned[i]);
                    continue;
                }
                along[spanned[i]] = Some(rows.loops.len());
            } else {
                let batch =
                    batch_dims.pop().expect("the other dimensions are those of the indices");
                next.indices_stride = indices.strides[batch] as usize;
                if let Some(i) = numbers.indices_batching_dims.iter().position(|&d| d == batch) {
                    next.operand_stride =
                        operand.strides[numbers.operand_batching_dims[i]] as usize;
                }
            }
            rows.loops.extend((size > 1).then_some(next));
        }
        let vector_stride =
            indices.strides.get(numbers.index_vector_dim).map_or(0, |&s| s as usize);
        let component = |(i, &d): (usize, &usize)| Component {
            offset: i * vector_stride,
            size: operand.shape[d] as i64,
            stride: operand.strides[d] as usize,
            last: (operand.shape[d] - extents[d]) as i64,
            extent: if along[d].is_some() { 1 } else { extents[d] as i64 },
            along: along[d],
        };
        rows.components = numbers.index_map.iter().enumerate().map(component).collect();
        rows.count = windows.element_count() / rows.len;
        rows.tabulate();
        Ok(rows)
    }

    fn tabulate(&mut self) {
        while self.line_loop + 1 < self.loops.len()
            && self.rows_in(self.line_loop + 1) < tuning().short_line
        {
            self.line_loop += 1;
        }
        if self.line_loop > 0 {
            let rows = self
                .rows_in(self.line_loop + 1)
                .min(self.rows_in(self.line_loop) + tuning().row_batch);
            taken("rows.tables");
            let cursors = (0..rows).map(|row| self.cursor(row));
            self.offsets = <(_, _)>::into(cursors.map(|at| (at.indices, at.operand)).unzip());
        }
    }

    /// The rows of one run of so many inner loops.
    fn rows_in(&self, loops: usize) -> usize {
        self.loops.iter().take(loops).map(|inner| inner.size).product()
    }

    /// Whether each row is either all inside the operand or all outside it.
    pub fn are_whole(&self) -> bool {
        self.components.iter().all(|c| c.extent == 1 && c.along.is_none())
    }

    /// Calls `visit(first, starts)` for batches of `rows`, with where each starts in the operand.
    /// Indices are clamped, as by `gather`; or else a row that does not fit starts at `usize::MAX`.
    pub fn for_each_batch(
        &self,
        isa: Isa,
        indices: Indices,
        clamps: bool,
        rows: Range<usize>,
        visit: &mut dyn FnMut(usize, &[usize]),
    ) {
        let locate = |first: usize, starts: &mut [usize]| {
            isa.vectorize(
                #[inline(always)]
                || match indices {
                    Indices::I32(indices) => self.locate(indices, clamps, first, starts),
                    Indices::I64(indices) => self.locate(indices, clamps, first, starts),
                },
            );
        };
        // The loops beyond the last that moves in the indices only shift the same starts.
        let moving = self.loops.iter().rposition(|next| next.indices_stride != 0);
        let moving = moving.map_or(0, |last| last + 1);
        let (step, whole) = (self.rows_in(moving), self.rows_in(moving + 1));
        let mut pattern = Vec::new();
        if step < whole && 2 * (step + tuning().row_batch) < rows.len() {
            taken("rows.pattern");
            pattern.resize(whole.min(step + tuning().row_batch), 0);
            locate(0, &mut pattern);
        }
        let (mut starts, mut first) = ([0; Tuning::MOST_ROWS], rows.start);
        while first < rows.end {
            let mut starts = &mut starts[..(rows.end - first).min(tuning().row_batch)];
            if pattern.is_empty() {
                locate(first, starts);
            } else {
                let (phase, count) = (first % step, starts.len().min(whole - first % whole));
                let shift = self.cursor(first - phase).operand;
                starts = &mut starts[..count];
                isa.vectorize(
                    #[inline(always)]
                    || {
                        for (start, known) in starts.iter_mut().zip(&pattern[phase..phase + count])
                        {
                            *start = known.saturating_add(shift);
                        }
                    },
                );
            }
            visit(first, starts);
            first += starts.len();
        }
    }

    #[inline(always)]
    fn locate<I: Copy + Into<i64>>(
        &self,
        indices: &[I],
        clamps: bool,
        mut first: usize,
        mut starts: &mut [usize],
    ) {
        let (step, whole) = (self.rows_in(self.line_loop), self.rows_in(self.line_loop + 1));
        let single = Loop { size: 1, indices_stride: 0, operand_stride: 0 };
        let &Loop { indices_stride, operand_stride, .. } = self.loops.first().unwrap_or(&single);
        while !starts.is_empty() {
            // The tables of offsets reach one batch past any phase.
            let (phase, count) =
                (first % step, (whole - first % whole).min(starts.len()).min(tuning().row_batch));
            let line = starts.split_off_mut(..count).expect("it is no longer than the rest");
            let cursor = self.cursor(first - phase);
            let tabulated = |table: usize| &self.offsets[table][phase..phase + count];
            if self.line_loop > 0 {
                line.iter_mut()
                    .zip(tabulated(1))
                    .for_each(|(start, at)| *start = cursor.operand + at);
            } else {
                for (row, start) in line.iter_mut().enumerate() {
                    *start = cursor.operand + row * operand_stride;
                }
            }
            for &Component { offset, stride, last, .. } in &self.components {
                let add = |start: &mut usize, index: I| {
                    let (index, clamped) = (index.into(), index.into().max(0).min(last));
                    let outside = if clamps | (clamped == index) { 0 } else { usize::MAX };
                    *start = start.saturating_add(clamped as usize * stride) | outside;
                };
                let indices = &indices[cursor.indices + offset..];
                if self.line_loop > 0 {
                    line.iter_mut()
                        .zip(tabulated(0))
                        .for_each(|(start, &at)| add(start, indices[at]));
                } else if indices_stride == 1 {
                    let pairs = line.iter_mut().zip(&indices[..count]);
                    pairs.for_each(|(start, &index)| add(start, index));
                } else {
                    for (row, start) in line.iter_mut().enumerate() {
                        add(start, indices[row * indices_stride]);
                    }
                }
            }
            first += count;
        }
    }

    /// Gives the part of each row that is inside the operand, as `scatter` has it: its positions in
    /// the windows, and where it starts in the operand.
    #[inline(always)]
    pub fn for_each_clipped(&self, indices: &[i64], mut visit: impl FnMut(Range<usize>, usize)) {
        let mut cursor = self.cursor(0);
        for row in 0..self.count {
            let (mut start, mut part, mut inside) = (cursor.operand, 0..self.len, true);
            for c in &self.components {
                let index = indices[cursor.indices + c.offset];
                start = start.wrapping_add((index as usize).wrapping_mul(c.stride));
                let first = index.saturating_add(c.along.map_or(0, |i| cursor.counters[i] as i64));
                inside &= first > -c.extent && first < c.size;
                if inside && c.extent > 1 {
                    let (from, to) = ((-first).max(0), (c.size - first).min(c.extent));
                    part = from as usize * c.stride..to as usize * c.stride;
                }
            }
            if inside {
                visit(
                    row * self.len + part.start..row * self.len + part.end,
                    start.wrapping_add(part.start),
                );
            }
            self.advance(&mut cursor);
        }
    }

    fn cursor(&self, mut row: usize) -> Cursor {
        let mut cursor = Cursor { counters: smallvec![], indices: 0, operand: 0 };
        for next in &self.loops {
            cursor.counters.push(row % next.size);
            cursor.indices += row % next.size * next.indices_stride;
            cursor.operand += row % next.size * next.operand_stride;
            row /= next.size;
        }
        cursor
    }

    #[inline(always)]
    fn advance(&self, cursor: &mut Cursor) {
        for (counter, next) in cursor.counters.iter_mut().zip(&self.loops) {
            if *counter + 1 < next.size {
                *counter += 1;
                cursor.indices += next.indices_stride;
                cursor.operand += next.operand_stride;
                return;
            }
            cursor.indices -= *counter * next.indices_stride;
            cursor.operand -= *counter * next.operand_stride;
            *counter = 0;
        }
    }
}

/// Indices in one of the two types for which rows are located.
#[derive(Clone, Copy)]
pub enum Indices<'a> {
    I32(&'a [i32]),
    I64(&'a [i64]),
}

impl<'a> Indices<'a> {
    /// Of a tensor that is [`machine_sized`].
    pub fn of(tensor: &'a Tensor) -> Self {
        tensor.as_slice().map_or_else(|| Self::I64(tensor.data()), Self::I32)
    }

    /// What reads the bytes of indices, if they have one of the two types.
    pub fn reader(indices: &TensorType) -> Option<fn(&[u8]) -> Indices> {
        match indices.element {
            ElementType::I32 => Some(|bytes| Indices::I32(cast_slice(bytes))),
            ElementType::I64 => Some(|bytes| Indices::I64(cast_slice(bytes))),
            _ => None,
        }
    }
}

/// The indices as `i32` or `i64`.
pub fn machine_sized(indices: &Tensor) -> Result<Tensor> {
    if indices.element_type() == ElementType::I32 { Ok(indices.clone()) } else { widened(indices) }
}

/// The indices as `i64`, so that the loops over rows are compiled once.
pub fn widened(indices: &Tensor) -> Result<Tensor> {
    if indices.element_type() == ElementType::I64 {
        return Ok(indices.clone());
    }
    let mut wide = Tensor::allocate(ElementType::I64, indices.shape())?;
    let elements = wide.data_mut::<i64>();
    fn widen<I: Element + Into<i64>>(indices: &Tensor, wide: &mut [i64]) {
        wide.iter_mut().zip(indices.data::<I>()).for_each(|(wide, &index)| *wide = index.into());
    }
    match indices.element_type() {
        ElementType::I8 => widen::<i8>(indices, elements),
        ElementType::U8 => widen::<u8>(indices, elements),
        ElementType::I16 => widen::<i16>(indices, elements),
        ElementType::U16 => widen::<u16>(indices, elements),
        ElementType::I32 => widen::<i32>(indices, elements),
        ElementType::U32 => widen::<u32>(indices, elements),
        _ => elements.iter_mut().enumerate().for_each(|(at, wide)| *wide = indices.integer(at)),
    }
    Ok(wide)
}
