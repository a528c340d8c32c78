//! A `reduce` fused with the lane program that computes its input.
//!
//! The input is made and reduced in pieces that stay in the cache. Each piece is whole slices, or
//! a power of two of the rows of one, and so a subtree of the sum.

use shlo_kernels::reduce::Axis;
use shlo_kernels::scratch::with_scratch;
use shlo_kernels::threads;

use super::kernels::Kernels;
use crate::lanes::Outputs;
use crate::prelude::*;
use shlo_ops::ir::{Module, Operation};
use shlo_ops::op::Attributes;
use shlo_ops::reduction::reduce::Reduce;

pub struct PiecewiseReduce {
    kernels: Box<dyn Kernels>,
    element: ElementType,
    axis: Axis,
    /// A *line* is this many rows of a slice, or its last few. It gives a row of partial results.
    rows: usize,
    lines_per_slice: usize,
    lines_per_piece: usize,
}

impl PiecewiseReduce {
    /// The plan for `op`, if it is a `reduce` with a common body and a large, static input.
    pub fn of(op: &Operation, module: &Module, isa: Isa) -> Option<Self> {
        let ([input, _], [result], Reduce::NAME) = (&op.operands[..], &op.results[..], &*op.name)
        else {
            return None;
        };
        let (input, element) = (input.ty().as_tensor()?, result.ty().as_tensor()?.element);
        Layout::allocatable(input)
            .ok()
            .filter(|layout| layout.element_count() > tuning().reduced_piece)?;
        let plan = Reduce::create(&op.attributes).ok()?.plan(&Signature::of(op, module), isa);
        let (kernels, axis) = plan.ok()??.into_kernels()?;
        let fitting = (tuning().reduced_piece / axis.inner).max(tuning().piece_rows);
        let rows = if axis.length <= fitting { axis.length } else { 1 << fitting.ilog2() };
        let lines_per_slice = axis.length.div_ceil(rows);
        let lines_per_piece = if lines_per_slice == 1 {
            (tuning().reduced_piece / (rows * axis.inner)).max(1)
        } else {
            1
        };
        (input.element == element && axis.inner <= tuning().reduced_piece / 2).then_some(Self {
            kernels,
            element,
            axis,
            rows,
            lines_per_slice,
            lines_per_piece,
        })
    }

    /// Runs `program` and reduces its last output. `outputs` may leave that one out.
    pub fn run(
        &self,
        (program, isa): (&LaneProgram, Isa),
        inputs: &[Source],
        outputs: &mut [&mut [u8]],
        init: Word,
        result: &mut [u8],
    ) -> Result<()> {
        if self.lines_per_slice == 1 {
            self.reduce_lines((program, isa), inputs, outputs, init, result);
            return Ok(());
        }
        let axis = Axis { length: self.lines_per_slice, ..self.axis };
        let mut partial = Tensor::allocate(self.element, &[axis.outer, axis.length, axis.inner])?;
        self.reduce_lines(
            (program, isa),
            inputs,
            outputs,
            self.kernels.identity(),
            partial.bytes_mut(),
        );
        self.kernels.reduce(partial.bytes(), axis, init, result);
        Ok(())
    }

    fn reduce_lines(
        &self,
        (program, isa): (&LaneProgram, Isa),
        inputs: &[Source],
        outputs: &mut [&mut [u8]],
        init: Word,
        results: &mut [u8],
    ) {
        taken("fusion.reduce");
        let (lines, size) = (self.axis.outer * self.lines_per_slice, self.element.size());
        let threads = threads::worth(2 * program.nanos(self.start(lines)));
        let share =
            lines.div_ceil(threads::tasks_for(threads)).next_multiple_of(self.lines_per_piece);
        let line_bytes = self.axis.inner * size;
        let mut rest: Outputs = outputs.iter_mut().map(|output| &mut **output).collect();
        let shares = (0..).step_by(share).zip(results.chunks_mut(share * line_bytes));
        let shares = shares.map(|(first, results)| {
            let len = self.start(lines.min(first + share)) - self.start(first);
            (first, results, program.split_off(&mut rest, len))
        });
        threads::for_each_part(threads, shares, &|(first, results, mut outputs)| {
            let pieces = results.chunks_mut(self.lines_per_piece * line_bytes);
            for (line, results) in (first..).step_by(self.lines_per_piece).zip(pieces) {
                let len = self.start(line + results.len() / line_bytes) - self.start(line);
                let mut stored = program.split_off(&mut outputs, len);
                self.reduce_piece((program, isa), line, inputs, &mut stored, init, results);
            }
        });
    }

    /// Computes the lines from `line` on that fill `results`, on this thread. `outputs` hold just those.
    pub fn reduce_piece(
        &self,
        (program, isa): (&LaneProgram, Isa),
        line: usize,
        inputs: &[Source],
        outputs: &mut [&mut [u8]],
        init: Word,
        results: &mut [u8],
    ) {
        let size = self.element.size();
        let (start, outer) = (self.start(line), results.len() / size / self.axis.inner);
        let len = self.start(line + outer) - start;
        let axis = Axis { outer, length: len / outer / self.axis.inner, ..self.axis };
        let in_place = |index: Option<usize>| {
            inputs[index.filter(|_| outputs.is_empty())?].run(size, &(start..start + len))
        };
        if let Some(elements) = in_place(program.forwarded_input()) {
            return self.kernels.reduce(elements, axis, init, results);
        }
        if let Some(elements) = in_place(program.squared_input())
            && self.kernels.reduce_squares(elements, axis, init, results)
        {
            return;
        }
        with_scratch(len * size, |scratch| {
            let stored = outputs.iter_mut().map(|part| &mut **part);
            let mut piece: Outputs = stored.chain([scratch]).take(program.output_count()).collect();
            program.run_range(isa, start, len, inputs, &mut piece);
            self.kernels.reduce(piece[piece.len() - 1], axis, init, results);
        });
    }

    /// How many rows it reduces, if each line is one whole row.
    pub fn whole_rows(&self) -> Option<usize> {
        (self.axis.inner == 1 && self.lines_per_slice == 1).then_some(self.axis.outer)
    }

    /// The position in the input at which a line starts.
    fn start(&self, line: usize) -> usize {
        let (slice, line) = (line / self.lines_per_slice, line % self.lines_per_slice);
        (slice * self.axis.length + line * self.rows) * self.axis.inner
    }
}
