//! Sorts a contraction's loops into the roles that one of the methods gives them.

use crate::tuning;
use std::cmp::Reverse;

use super::axes::{Axes, Axis, LHS, OUT, RHS};
use super::element::MAX_LANES;
use super::in_place::Loops;

/// Fewer rows are not worth packing windows that cannot be streamed.
const PACKED_ROWS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Rows move in the left operand only, columns in the right only, and the batch in both.
    Blocked,
    /// There are no rows, and the depth is contiguous in both operands.
    Transposed,
    /// There is no batch, and the columns are contiguous in all three arrays, or else share
    /// one element of the left operand.
    Lanewise,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub method: Method,
    /// Whether the operands have changed places, so that the output runs along the columns.
    pub is_swapped: bool,
    pub origins: [isize; 3],
    pub batch: Axes,
    pub rows: Axes,
    pub columns: Axes,
    pub depth: Axes,
    /// The loops of the blocked method, if tiles can follow them without tables.
    pub simple: Option<Loops>,
    /// Whether the sums go on from what the output holds. Only the blocked method can do that.
    pub resumes: bool,
}

impl Shape {
    pub fn new(output: &[Axis], depth: &[Axis], mut origins: [isize; 3], resumes: bool) -> Self {
        let (mut output, mut depth) = (output.to_vec(), depth.to_vec());
        output.retain(|axis| axis.size != 1);
        output.sort_by_key(|axis| Reverse(axis.strides[OUT]));
        let is_row = |axis: &Axis| axis.strides[RHS] == 0;
        let is_column = |axis: &Axis| axis.strides[LHS] == 0 && !is_row(axis);
        let is_batch = |axis: &Axis| !is_row(axis) && !is_column(axis);

        let is_swapped = output.iter().rfind(|axis| !is_batch(axis)).is_some_and(is_row);
        if is_swapped {
            origins.swap(LHS, RHS);
            output.iter_mut().chain(&mut depth).for_each(|axis| axis.strides.swap(LHS, RHS));
        }
        let select = |role: &dyn Fn(&Axis) -> bool| Axes::new(output.iter().copied().filter(role));
        let mut shape = Self {
            method: Method::Blocked,
            is_swapped,
            origins,
            batch: select(&is_batch),
            rows: select(&is_row),
            columns: select(&is_column),
            depth: Axes::new(depth),
            simple: None,
            resumes,
        };

        // A few rows read each panel of a right operand in place, as a product of its own.
        if let ([], &[panels, line], Some(depth)) =
            (shape.batch.as_slice(), shape.columns.as_slice(), shape.depth.single())
            && shape.rows.count() <= tuning().few_rows
            && line.strides == [0, 1, 1]
            && depth.strides[RHS] == line.size as isize
        {
            (shape.batch, shape.columns) = (Axes::new([panels]), Axes::new([line]));
        }
        let [_, rows, columns, depth] = shape.counts();
        let runs_along_depth = [LHS, RHS].iter().all(|&side| shape.depth.is_contiguous(side));
        if !resumes
            && let Some((lanes, others)) = Axes::new(output).as_slice().split_last()
            && lanes.size >= MAX_LANES
            && match lanes.strides {
                [1, 1, 1] => rows.min(columns).min(depth) < tuning().square_enough,
                [0, 1, 1] => rows < PACKED_ROWS && !shape.columns.is_contiguous(RHS),
                _ => false,
            }
        {
            shape.method = Method::Lanewise;
            shape.batch = Axes::default();
            shape.rows = Axes::new(others.iter().copied());
            shape.columns = Axes::new([*lanes]);
        } else if !resumes && rows == 1 && runs_along_depth && depth > 1 {
            if columns == 1 {
                shape.method = Method::Transposed;
                shape.columns = std::mem::take(&mut shape.batch);
            } else if !shape.columns.is_contiguous(RHS) {
                shape.method = Method::Transposed;
            }
        }
        shape.simple = Loops::of(&shape);
        shape
    }

    /// The steps of the batch, the rows, the columns and the depth.
    pub fn counts(&self) -> [usize; 4] {
        [&self.batch, &self.rows, &self.columns, &self.depth].map(Axes::count)
    }

    /// Whether the right operand lies as packing would put it, in panels of `width` columns.
    pub fn has_panels(&self, width: usize) -> bool {
        let is_panel = |line: &Axis| (line.size, line.strides[RHS]) == (width, 1);
        match self.columns.as_slice() {
            [line] | [_, line] => {
                is_panel(line) && self.depth.innermost().strides[RHS] == width as isize
            }
            _ => false,
        }
    }

    /// Whether the blocked method computes rows of whole vectors, however the right operand lies.
    pub fn takes_epilogue(&self) -> bool {
        let [_, rows, columns, depth] = self.counts();
        self.method == Method::Blocked
            && rows >= PACKED_ROWS
            && depth > 0
            && self.columns.is_contiguous(OUT)
            && columns.is_multiple_of(MAX_LANES)
    }

    pub fn origins_at(&self, batch: usize) -> [isize; 3] {
        let offsets = self.batch.offsets_at(batch);
        std::array::from_fn(|array| self.origins[array] + offsets[array])
    }
}
