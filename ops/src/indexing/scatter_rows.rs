//! The fast path of `scatter`: whole rows at a time, in the reference's order.

use std::ops::Range;

use bytemuck::Pod;
use shlo_kernels::cache::prefetch_run;
use shlo_kernels::{Isa, threads};

use super::rows::{BATCH, PREFETCHED_BYTES, ROWS_AHEAD, Rows, machine_sized, widened};
use super::scatter::{Plan, take_inputs, update_element};
use crate::elementwise::Elementwise;
use crate::elementwise::maximum::Maximum;
use crate::elementwise::minimum::Minimum;
use crate::lanes::{Float, Source};
use crate::prelude::*;

/// Shorter rows do not repay starting a lane program, or every thread's reading all the indices.
const LONG_ROW: usize = 16;

/// What `update_computation` does, where that is one of the usual things to one input.
#[derive(Clone, Copy, PartialEq)]
pub enum Update {
    Replace,
    Add,
    Maximum,
    Minimum,
    Other,
}

impl Update {
    pub fn of(body: &Region) -> Self {
        match (&body.arguments[..], &body.operations[..], &body.returns[..]) {
            ([_, update], [], [result]) if result == update => Self::Replace,
            ([current, update], [op], _)
                if op.results == body.returns
                    && op.operands.contains(current)
                    && op.operands.contains(update) =>
            {
                match &*op.name {
                    "stablehlo.add" => Self::Add,
                    "stablehlo.maximum" => Self::Maximum,
                    "stablehlo.minimum" => Self::Minimum,
                    _ => Self::Other,
                }
            }
            _ => Self::Other,
        }
    }
}

pub fn scatter(Plan { body, update, rows }: &Plan, io: &mut Io) -> Result<()> {
    let n = io.operands.len() / 2;
    let (mut results, indices) = (take_inputs(io)?, machine_sized(io.operand(n))?);
    let (isa, element, updates) = (io.isa(), results[0].element_type(), io.operand(n + 1));
    let job = Job { isa, rows, indices: &indices, updates };
    match (update, element, &mut results[..], body.program()) {
        (Update::Replace, _, [result], _) if element.size() == 4 => {
            job.combine(result, |_: u32, b| b)?
        }
        (Update::Replace, _, [result], _) => {
            job.run(result, |from: &[u8], to| to.copy_from_slice(from))?
        }
        (Update::Add, ElementType::F32, [result], _) => {
            job.combine(result, |a: f32, b| (a + b).canonical())?
        }
        (Update::Add, ElementType::F64, [result], _) => {
            job.combine(result, |a: f64, b| (a + b).canonical())?
        }
        (Update::Add, ElementType::I32 | ElementType::U32, [result], _) => {
            job.combine(result, u32::wrapping_add)?
        }
        // Most updates change nothing, and one well-predicted branch says so.
        (Update::Maximum, ElementType::F32, [result], _) => {
            job.combine(
                result,
                |a: f32, b| if a > b { a } else { Maximum::float([a, b]).canonical() },
            )?
        }
        (Update::Minimum, ElementType::F32, [result], _) => {
            job.combine(
                result,
                |a: f32, b| if a < b { a } else { Minimum::float([a, b]).canonical() },
            )?
        }
        (_, _, [result], Some(program)) if rows.len >= LONG_ROW => {
            job.run(result, |updates, row: &mut [u8]| {
                // The program cannot write where it reads, so it goes through a buffer.
                let mut buffer = [Word::default(); 128];
                let buffer: &mut [u8] = bytemuck::cast_slice_mut(&mut buffer);
                for (updates, row) in updates.chunks(buffer.len()).zip(row.chunks_mut(buffer.len()))
                {
                    let (updated, inputs) =
                        (&mut buffer[..row.len()], [Source::Dense(row), Source::Dense(updates)]);
                    program.run_range(isa, 0, row.len() / element.size(), &inputs, &mut [updated]);
                    row.copy_from_slice(updated);
                }
            })?
        }
        (_, _, [result], Some(program)) if element.size() == 4 => {
            job.combine(result, |a: u32, b| {
                let mut updated = [Word::default()];
                program.call(&[Word::new(a), Word::new(b)], &mut updated);
                updated[0].get()
            })?
        }
        (_, _, results, _) => {
            let mut outcome = Ok(());
            rows.for_each_clipped(widened(&indices)?.data(), |from, to| {
                if outcome.is_ok() {
                    outcome = from
                        .zip(to..)
                        .try_for_each(|(from, to)| update_element(body, io, from, results, to));
                }
            });
            outcome?;
        }
    }
    io.output_all(results)
}

/// A scatter into one result.
struct Job<'a> {
    isa: Isa,
    rows: &'a Rows,
    indices: &'a Tensor,
    updates: &'a Tensor,
}

impl Job<'_> {
    fn combine<T: Pod + Send + Sync>(
        &self,
        result: &mut Tensor,
        body: impl Fn(T, T) -> T + Sync,
    ) -> Result<()> {
        if self.rows.are_whole() && self.rows.len < LONG_ROW {
            let (result, updates, len) =
                (result.data_mut::<T>(), self.updates.data::<T>(), self.rows.len);
            let rows = 0..self.rows.count;
            self.rows.for_each_batch(self.isa, self.indices, false, rows, &mut |first, starts| {
                let updates = &updates[first * len..][..starts.len() * len];
                // A constant length unrolls the loop over a row.
                match len {
                    1 => combine_short_rows(result, starts, updates, 1, &body),
                    2 => combine_short_rows(result, starts, updates, 2, &body),
                    3 => combine_short_rows(result, starts, updates, 3, &body),
                    _ => combine_short_rows(result, starts, updates, len, &body),
                }
            });
            return Ok(());
        }
        self.run(
            result,
            #[inline(always)]
            |updates: &[T], row: &mut [T]| {
                row.iter_mut()
                    .zip(updates)
                    .for_each(|(element, &update)| *element = body(*element, update));
            },
        )
    }

    /// Calls `combine(updates, row)` for each row. Each thread owns a part of the result and takes
    /// what falls there, so every element still sees its updates in order.
    fn run<T: Pod + Send + Sync>(
        &self,
        result: &mut Tensor,
        combine: impl Fn(&[T], &mut [T]) + Sync,
    ) -> Result<()> {
        let clipped = (!self.rows.are_whole()).then(|| widened(self.indices)).transpose()?;
        let scale = result.element_type().size() / size_of::<T>();
        let nanos = if self.rows.len < LONG_ROW { 0 } else { self.updates.bytes().len() / 8 };
        let share = result.len().div_ceil(threads::worth(nanos)) * scale;
        let updates = self.updates.data::<T>();
        threads::for_each_chunk(result.data_mut(), share, nanos, |start, elements: &mut [T]| {
            let mut part = Part { start, elements, updates, scale, combine: &combine };
            match &clipped {
                Some(indices) => self.isa.vectorize(
                    #[inline(always)]
                    || {
                        self.rows.for_each_clipped(
                            indices.data(),
                            #[inline(always)]
                            |from, to| part.update(from, to),
                        )
                    },
                ),
                None => {
                    let (rows, len) = (0..self.rows.count, self.rows.len);
                    self.rows.for_each_batch(
                        self.isa,
                        self.indices,
                        false,
                        rows,
                        &mut |first, starts| {
                            self.isa.vectorize(
                                #[inline(always)]
                                || part.update_rows(first, starts, len),
                            );
                        },
                    );
                }
            }
        });
        Ok(())
    }
}

/// One thread's part of the result.
struct Part<'a, T, F> {
    /// Where `elements` start in the result.
    start: usize,
    elements: &'a mut [T],
    updates: &'a [T],
    /// How many of `T` make one element of the tensors.
    scale: usize,
    combine: &'a F,
}

impl<T, F: Fn(&[T], &mut [T])> Part<'_, T, F> {
    /// Applies those of the updates at `from` that fall here, if the first goes to position `to`.
    #[inline(always)]
    fn update(&mut self, from: Range<usize>, to: usize) {
        let Self { start, scale, .. } = *self;
        let (first, end) = (to * scale, (to + from.len()) * scale);
        let (low, high) = (first.max(start), end.min(start + self.elements.len()));
        if low < high {
            let updates = &self.updates[from.start * scale + low - first..][..high - low];
            (self.combine)(updates, &mut self.elements[low - start..high - start]);
        }
    }

    /// The same for a batch of whole rows of `len`, from number `first` on.
    #[inline(always)]
    fn update_rows(&mut self, first: usize, starts: &[usize], len: usize) {
        // Whose part a row falls in is unpredictable, so they are picked without a branch.
        let (low, high) =
            (self.start / self.scale, (self.start + self.elements.len()) / self.scale);
        let (mut picked, mut count) = ([0; BATCH], 0);
        for (row, &start) in starts.iter().enumerate() {
            picked[count] = row;
            count += usize::from((start < high) & (start.wrapping_add(len) > low));
        }
        let (picked, bytes) =
            (&picked[..count], PREFETCHED_BYTES.min(len * self.scale * size_of::<T>()));
        for (turn, &row) in picked.iter().enumerate() {
            if let Some(&later) = picked.get(turn + ROWS_AHEAD) {
                let offset = starts[later].saturating_sub(low) * self.scale;
                prefetch_run(self.elements.as_ptr().wrapping_add(offset).cast(), bytes);
                let offset = (first + later) * len * self.scale;
                prefetch_run(self.updates.as_ptr().wrapping_add(offset).cast(), bytes);
            }
            self.update((first + row) * len..(first + row + 1) * len, starts[row]);
        }
    }
}

/// A row that starts at `usize::MAX` is left out.
#[inline(always)]
fn combine_short_rows<T: Pod>(
    result: &mut [T],
    starts: &[usize],
    updates: &[T],
    len: usize,
    body: &impl Fn(T, T) -> T,
) {
    for (&start, updates) in starts.iter().zip(updates.chunks_exact(len)) {
        if let Some(row) = result.get_mut(start..start.wrapping_add(len)) {
            for (element, &update) in row.iter_mut().zip(updates) {
                *element = body(*element, update);
            }
        }
    }
}
