//! `scatter`, whole rows at a time, in the reference's order.

use shlo_ops::elementwise::Float;
use shlo_ops::indexing::scatter::Scatter;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::combiner::{Tensors, Words};
use std::ops::Range;

use bytemuck::Pod;
use shlo_kernels::cache::prefetch_run;
use shlo_kernels::threads;

use super::rows::{Indices, PREFETCHED_BYTES, ROWS_AHEAD, Rows, machine_sized, widened};
use super::short_rows::Batch;
use crate::paths::writable::writable;
use crate::prelude::*;

pub struct Plan {
    program: LaneProgram,
    operator: Option<Operator>,
    rows: Rows,
}

impl FastPath for Scatter {
    type Plan = Plan;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (n, body) = (op.operands.len() / 2, &op.regions[0]);
        let Some(program) = LaneProgram::from_region(body, op.module) else { return Ok(None) };
        let rows = Rows::new(&self.numbers, [op.tensor(0)?, op.tensor(n)?, op.tensor(n + 1)?])?;
        Ok(Some(Plan { program, operator: Operator::of(body, op.module), rows }))
    }

    fn run(&self, plan: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let Plan { program, operator, rows } = plan;
        let n = io.operands.len() / 2;
        let mut results: Tensors = (0..n).map(|i| writable(io.take(i))).collect::<Result<_>>()?;
        let indices = machine_sized(io.operand(n))?;
        let (element, updates) = (results[0].element_type(), io.operand(n + 1));
        let job = Job { isa, rows, indices: &indices, updates };
        match (operator, element, &mut results[..]) {
            (_, _, [result]) if plan.has_short_rows() => {
                let updates = (updates.bytes(), element);
                plan.apply_short_rows(isa, Indices::of(&indices), updates, result.bytes_mut());
            }
            (_, _, [result]) if rows.len < tuning().long_row => {
                taken("scatter.short_windows");
                let (size, result) = (element.size(), result.bytes_mut());
                rows.for_each_clipped(widened(&indices)?.data(), |from, to| {
                    let updates = &updates.bytes()[from.start * size..from.end * size];
                    Batch { starts: &[to], updates, len: from.len() }
                        .apply(*operator, program, element, result);
                });
            }
            (Some(Operator::Replace), _, [result]) => {
                job.run(result, |from: &[u8], to| to.copy_from_slice(from))?
            }
            (Some(Operator::Add), ElementType::F32, [result]) => {
                job.combine(result, |a: f32, b| (a + b).canonical())?
            }
            (Some(Operator::Add), ElementType::F64, [result]) => {
                job.combine(result, |a: f64, b| (a + b).canonical())?
            }
            (Some(Operator::Add), ElementType::I32 | ElementType::U32, [result]) => {
                job.combine(result, u32::wrapping_add)?
            }
            (_, _, [result]) => {
                job.run(result, |updates, row: &mut [u8]| {
                    // The program cannot write where it reads, so it goes through a buffer.
                    let mut buffer = [Word::default(); 128];
                    let buffer: &mut [u8] = bytemuck::cast_slice_mut(&mut buffer);
                    for (updates, row) in
                        updates.chunks(buffer.len()).zip(row.chunks_mut(buffer.len()))
                    {
                        let (updated, inputs) = (
                            &mut buffer[..row.len()],
                            [Source::Dense(row), Source::Dense(updates)],
                        );
                        program.run_range(
                            isa,
                            0,
                            row.len() / element.size(),
                            &inputs,
                            &mut [updated],
                        );
                        row.copy_from_slice(updated);
                    }
                })?
            }
            (_, _, results) => {
                taken("scatter.elements");
                let updates: Tensors = (n + 1..=2 * n).map(|i| io.operand(i).clone()).collect();
                rows.for_each_clipped(widened(&indices)?.data(), |from, to| {
                    for (from, to) in from.zip(to..) {
                        let current = results.iter().map(|result| result.word(to));
                        let arguments: Words =
                            current.chain(updates.iter().map(|update| update.word(from))).collect();
                        let mut updated = Words::from_slice(&arguments[..n]);
                        program.call(&arguments, &mut updated);
                        results
                            .iter_mut()
                            .zip(updated)
                            .for_each(|(result, word)| result.set_word(to, word));
                    }
                });
            }
        }
        io.output_all(results)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let element = op.tensor(0).ok()?.element;
        (op.operands.len() == 3 && op.result(0).ok()?.element == element).then_some(())?;
        let plan = self.plan(op, isa).ok()?.filter(Plan::has_short_rows)?;
        let indices = Indices::reader(op.tensor(1).ok()?)?;
        Some(ByteKernel::Update(Box::new(move |from, to| {
            taken("while.scattered_rows");
            plan.apply_short_rows(isa, indices(from[0]), (from[1], element), to[0]);
        })))
    }
}

impl Plan {
    fn has_short_rows(&self) -> bool {
        self.rows.are_whole() && self.rows.len < tuning().long_row
    }

    fn apply_short_rows(
        &self,
        isa: Isa,
        indices: Indices,
        (updates, element): (&[u8], ElementType),
        result: &mut [u8],
    ) {
        taken("scatter.short_rows");
        let Self { program, operator, rows } = self;
        let row_bytes = rows.len * element.size();
        rows.for_each_batch(isa, indices, false, 0..rows.count, &mut |first, starts| {
            let updates = &updates[first * row_bytes..][..starts.len() * row_bytes];
            Batch { starts, updates, len: rows.len }.apply(*operator, program, element, result);
        });
    }
}

/// A scatter of long rows into one result.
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
        taken("scatter.rows");
        let scale = result.element_type().size() / size_of::<T>();
        let nanos = self.updates.bytes().len() / 8;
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
                        Indices::of(self.indices),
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
        let (mut picked, mut count) = ([0; Tuning::MOST_ROWS], 0);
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
