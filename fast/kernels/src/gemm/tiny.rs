//! A long batch of tiny matrices, whose rows would leave most of a vector empty.
//!
//! Each lane takes a product of its own. The matrices are transposed into the lanes, and out again.

use fearless_simd::Simd;

use super::Job;
use super::axes::{Axes, Axis, LHS, OUT, RHS};
use super::element::{Element, MAX_LANES, lanes, splat};
use super::partial::write_first;
use super::shape::Shape;
use super::square::{read_first_transposed, transposed};
use super::tasks::{Cut, for_each_block};
use crate::{taken, tuning, with_simd};

/// The room for one matrix: whole vectors of any length.
const MOST_ELEMENTS: usize = 3 * MAX_LANES;

/// The loops of a shape that suits this method.
pub(super) struct Batch {
    products: Axis,
    /// How far one matrix reaches in each array. In the output it has no gaps.
    spans: [usize; 3],
    /// The offsets of each output in the three arrays, and of each step of the depth.
    outputs: Vec<[usize; 3]>,
    steps: Vec<[usize; 3]>,
}

impl Batch {
    /// For vectors of so many `lanes`.
    pub fn of(shape: &Shape, lanes: usize) -> Option<Self> {
        let products = shape.batch.single().filter(|axis| axis.size >= MAX_LANES)?;
        let [_, rows, columns, depth] = shape.counts();
        let is_tiny = (rows * columns).saturating_mul(depth) <= tuning().tiny_products * lanes;
        (is_tiny && !shape.resumes).then_some(())?;
        let [rows, columns, depth] =
            [&shape.rows, &shape.columns, &shape.depth].map(Axes::as_slice);
        let span = |array: usize| {
            let mut span = 1;
            for axis in rows.iter().chain(columns).chain(depth) {
                span += (axis.size - 1) * usize::try_from(axis.strides[array]).ok()?;
            }
            (span <= MOST_ELEMENTS).then_some(span)
        };
        let spans = [span(LHS)?, span(RHS)?, span(OUT)?];
        let outputs = Axes::new([rows, columns].concat());
        let table = |axes: &Axes| {
            (0..axes.count()).map(|at| axes.offsets_at(at).map(|offset| offset as usize)).collect()
        };
        (spans[OUT] == outputs.count()).then(|| Self {
            products,
            spans,
            outputs: table(&outputs),
            steps: table(&shape.depth),
        })
    }

    /// `operands` are the job's, whole.
    pub fn run<T: Element>(&self, job: &Job<T>, operands: [&[T]; 2]) {
        taken("gemm.tiny");
        let cuts = [Cut::whole(self.products.size, MAX_LANES), Cut::whole(1, 1), Cut::whole(1, 1)];
        for_each_block(cuts, job.nanos(), &|block| {
            with_simd!(job.isa, simd => self.compute(simd, job, operands, block.batch));
        });
    }

    #[inline(always)]
    fn compute<T: Element, S: Simd>(
        &self,
        simd: S,
        job: &Job<T>,
        operands: [&[T]; 2],
        products: std::ops::Range<usize>,
    ) {
        let (lanes, zero) = (lanes::<T, S>(), splat(simd, T::zeroed()));
        let (mut factors, mut sums) = ([[zero; MOST_ELEMENTS]; 2], [zero; MOST_ELEMENTS]);
        for first in products.clone().step_by(lanes) {
            let count = lanes.min(products.end - first);
            // The lanes beyond the last product repeat it.
            let origin = |array: usize, lane: usize| {
                let product = (first + lane.min(count - 1)) as isize;
                job.shape.origins[array] + product * self.products.strides[array]
            };
            for side in [LHS, RHS] {
                let mut lines = [operands[side].as_ptr(); MAX_LANES];
                for (lane, line) in lines[..lanes].iter_mut().enumerate() {
                    *line = line.wrapping_offset(origin(side, lane));
                }
                for start in (0..self.spans[side]).step_by(lanes) {
                    let steps = lanes.min(self.spans[side] - start);
                    // SAFETY: `Job` vouches for both ends of each span.
                    let square =
                        unsafe { read_first_transposed(simd, &lines, start as isize, steps) };
                    factors[side][start..][..lanes].copy_from_slice(&square[..lanes]);
                }
            }
            for output in &self.outputs {
                let mut sum = zero;
                for step in &self.steps {
                    let a = factors[LHS][output[LHS] + step[LHS]];
                    sum = T::multiply_add::<S>(a, factors[RHS][output[RHS] + step[RHS]], sum);
                }
                sums[output[OUT]] = T::canonical::<S>(sum);
            }
            for start in (0..self.spans[OUT]).step_by(lanes) {
                let (mut square, steps) = ([zero; MAX_LANES], lanes.min(self.spans[OUT] - start));
                square[..lanes].copy_from_slice(&sums[start..][..lanes]);
                for (lane, &line) in transposed::<T, S>(square)[..lanes].iter().enumerate() {
                    let to = job.out.at(origin(OUT, lane) + start as isize);
                    // SAFETY: every element of the span is an output of a product of this block.
                    unsafe { write_first::<T, S>(line, to, steps) };
                }
            }
        }
    }
}
