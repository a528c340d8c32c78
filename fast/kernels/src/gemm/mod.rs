//! General matrix multiplication: sums of products over operands of any strided layout.
//!
//! Each output is one chain of fused multiply-adds that starts from +0 and takes the depth in
//! ascending order; a NaN result is the canonical one. Vectors and threads run across outputs only,
//! so the bits do not depend on the instruction set or the number of threads.
#![allow(unsafe_code)]

mod axes;
#[cfg(target_arch = "x86_64")]
mod bf16_pairs;
mod blocked;
#[cfg(target_arch = "x86_64")]
mod byte_quads;
mod element;
mod epilogue;
#[cfg(target_arch = "x86_64")]
mod groups;
mod in_place;
mod lanewise;
mod narrow;
mod pack;
mod pairs;
mod panelwise;
mod partial;
mod registers;
mod shape;
mod square;
mod stream;
mod strips;
mod tasks;
#[cfg(test)]
mod tests;
mod tile;
mod tiny;
mod transposed;
mod upcoming;
mod workspace;
mod zero_steps;
#[cfg(target_arch = "x86_64")]
mod zmm;

use crate::taken;
pub use axes::Axis;
pub(crate) use axes::{LHS, OUT, RHS};
pub use element::Element;
pub use epilogue::{Epilogue, Term};
pub use narrow::{Factor, Narrow};
use shape::{Method, Shape};
pub(crate) use square::transpose_rows;
pub(crate) use strips::add_strip_product;
pub use tile::fixed_panel_columns;
pub(crate) use tile::panel_columns;

use crate::scratch::with_scratch;
use crate::{Isa, threads, tuning};

/// The elements of an operand, as the type that the contraction computes in.
#[derive(Clone, Copy)]
pub enum Operand<'a, T> {
    Direct(&'a [T]),
    /// Stored as another type. The function converts the elements from an index on into a slice;
    /// it is called for a block at a time, and must not use threads.
    Converted(&'a (dyn Fn(usize, &mut [T]) + Sync)),
}

impl<T: Element> Operand<'_, T> {
    /// Fills `into` with the elements from `start` on.
    fn read(self, start: usize, into: &mut [T]) {
        match self {
            Self::Direct(data) => into.copy_from_slice(&data[start..][..into.len()]),
            Self::Converted(convert) => convert(start, into),
        }
    }

    /// Lends `body` the first `length` elements, converted all at once if need be.
    pub(crate) fn with_whole<R>(self, length: usize, body: &mut dyn FnMut(&[T]) -> R) -> R {
        match self {
            Self::Direct(data) => body(&data[..length]),
            Self::Converted(convert) => with_scratch(length, |data| {
                threads::for_each_chunk(data, 64, length / 4, convert);
                body(data)
            }),
        }
    }

    /// Cut to `length` if direct, which checks that the elements are there.
    fn checked(self, length: usize) -> Self {
        if let Self::Direct(data) = self { Self::Direct(&data[..length]) } else { self }
    }
}

/// A planned `out[i] = Σₖ lhs[i, k] · rhs[i, k]`, where `i` and `k` each count through nested
/// loops that move through the three arrays by strides. Transposes, batches, broadcasts and
/// sliding windows are all choices of strides.
#[derive(Clone, Debug)]
pub struct Contraction {
    shape: Shape,
    /// The elements that each array must have.
    lengths: [usize; 3],
}

impl Contraction {
    /// `output` are the loops over `i`, in any order, and `depth` those over `k`, outermost first.
    /// `origins` are the indices in the three arrays at which the loops start.
    ///
    /// # Panics
    /// If an index would be negative, or two outputs could fall on one element.
    pub fn new(output: &[Axis], depth: &[Axis], origins: [usize; 3]) -> Self {
        Self::with_start(output, depth, origins, false)
    }

    /// One whose chains go on from what the output holds.
    pub(crate) fn resuming(output: &[Axis], depth: &[Axis]) -> Self {
        Self::with_start(output, depth, [0; 3], true)
    }

    fn with_start(output: &[Axis], depth: &[Axis], origins: [usize; 3], resumes: bool) -> Self {
        let is_empty = |axes: &[Axis]| axes.iter().any(|axis| axis.size == 0);
        // The other sizes beside an empty loop may be too large to multiply.
        let nothing = [Axis { size: 0, strides: [0; 3] }];
        if is_empty(output) {
            return Self { shape: Shape::new(&nothing, &[], [0; 3], resumes), lengths: [0; 3] };
        }
        assert!(writes_once(output) && depth.iter().all(|axis| axis.strides[OUT] == 0));
        let origins = origins.map(|origin| isize::try_from(origin).expect("an index fits isize"));
        let length = |array: usize| match is_empty(depth) {
            true if array == OUT => reach(output.iter(), OUT, origins[OUT]),
            true => 0,
            false => reach(output.iter().chain(depth), array, origins[array]),
        };
        let lengths = [LHS, RHS, OUT].map(length);
        let depth = if is_empty(depth) { &nothing } else { depth };
        Self { shape: Shape::new(output, depth, origins, resumes), lengths }
    }

    /// Writes every output that the loops reach, and nothing else.
    ///
    /// # Panics
    /// If an array is shorter than the loops need.
    pub fn run<T: Element>(&self, isa: Isa, lhs: Operand<T>, rhs: Operand<T>, out: &mut [T]) {
        self.run_any(isa, [lhs, rhs], &[], out);
    }

    /// The length of a row of the output, which must be dense, if its sums can have an epilogue.
    pub fn epilogue_row(&self) -> Option<usize> {
        let rows = &self.shape.rows;
        (self.shape.takes_epilogue() && rows.count() > tuning().few_rows)
            .then(|| rows.innermost().strides[OUT] as usize)
    }

    /// [`Self::run`], and then `epilogue` on each sum.
    ///
    /// # Panics
    /// If there is no [`Self::epilogue_row`], or a term is too short.
    pub fn run_then(
        &self,
        isa: Isa,
        factors: [Operand<f32>; 2],
        epilogue: Epilogue,
        out: &mut [f32],
    ) {
        assert!(self.shape.takes_epilogue());
        self.run_any(isa, factors, epilogue, out);
    }

    fn run_any<T: Element>(
        &self,
        isa: Isa,
        [lhs, rhs]: [Operand<T>; 2],
        epilogue: Epilogue,
        out: &mut [T],
    ) {
        let (shape, lengths) = (&self.shape, self.lengths);
        let out = &mut out[..lengths[OUT]];
        // Only an empty depth reads nothing.
        let is_zero = lengths[LHS] == 0;
        if out.is_empty() || shape.resumes && is_zero {
            return;
        }
        if is_zero {
            return self.write_zeros(out);
        }
        let (lhs, rhs) = (lhs.checked(lengths[LHS]), rhs.checked(lengths[RHS]));
        let (lhs, rhs) = if shape.is_swapped { (rhs, lhs) } else { (lhs, rhs) };
        let isa = if T::ARITHMETIC.is_some() { isa } else { isa.without_avx512f() };
        let job = Job { isa, shape, lhs, rhs, epilogue, out: Output(out.as_mut_ptr()) };
        // The constants spare the build a copy for each integer type.
        if const { T::IS_FLOAT }
            && let (Operand::Direct(lhs), Operand::Direct(rhs), []) = (lhs, rhs, epilogue)
            && let Some(batch) = tiny::Batch::of(shape, isa.vector_bytes() / size_of::<T>())
        {
            return batch.run(&job, [lhs, rhs]);
        }
        match shape.method {
            Method::Blocked => match (shape.simple, lhs, rhs) {
                (Some(loops), Operand::Direct(lhs), Operand::Direct(rhs))
                    if const { T::IS_FLOAT } && epilogue.is_empty() && loops.are_brief(shape) =>
                {
                    in_place::run_brief(&job, loops, [lhs, rhs]);
                }
                (Some(loops), Operand::Direct(lhs), Operand::Direct(rhs))
                    if const { T::IS_FLOAT } && epilogue.is_empty() && loops.suit(&job) =>
                {
                    in_place::run(&job, loops, [lhs, rhs]);
                }
                _ if panelwise::suits(shape) => panelwise::run(&job),
                _ => blocked::run(&job),
            },
            Method::Transposed => {
                taken("gemm.transposed");
                transposed::run(&job);
            }
            Method::Lanewise => {
                taken("gemm.lanewise");
                let [left, right] = if shape.is_swapped { [RHS, LHS] } else { [LHS, RHS] };
                lhs.with_whole(lengths[left], &mut |lhs| {
                    rhs.with_whole(lengths[right], &mut |rhs| lanewise::run(&job, [lhs, rhs]));
                });
            }
        }
    }

    fn write_zeros<T: Element>(&self, out: &mut [T]) {
        let (shape, [batch, rows, columns, _]) = (&self.shape, self.shape.counts());
        for index in 0..batch * rows {
            let row =
                shape.origins_at(index / rows)[OUT] + shape.rows.offsets_at(index % rows)[OUT];
            for column in 0..columns {
                out[(row + shape.columns.offsets_at(column)[OUT]) as usize] = T::zeroed();
            }
        }
    }
}

/// Whether each loop over the output steps forwards, past all that the finer ones reach.
fn writes_once(output: &[Axis]) -> bool {
    let mut axes: Vec<_> = output.iter().filter(|axis| axis.size > 1).collect();
    axes.sort_by_key(|axis| axis.strides[OUT]);
    (0..axes.len()).all(|index| {
        axes[index].strides[OUT] >= reach(axes[..index].iter().copied(), OUT, 0) as isize
    })
}

/// One more than the largest index in `array` that the loops visit.
fn reach<'a>(axes: impl Iterator<Item = &'a Axis>, array: usize, origin: isize) -> usize {
    let (mut first, mut last) = (origin as i128, origin as i128);
    for axis in axes {
        let span = (axis.size as i128 - 1) * axis.strides[array] as i128;
        (first, last) = (first + span.min(0), last + span.max(0));
        assert!(first >= 0 && last < isize::MAX as i128, "the loops leave the array");
    }
    last as usize + 1
}

/// A contraction under way. Every offset that `shape` yields lies within the direct operands and
/// the output, and no two outputs share an element.
struct Job<'a, T> {
    isa: Isa,
    shape: &'a Shape,
    lhs: Operand<'a, T>,
    rhs: Operand<'a, T>,
    /// Empty unless the sums are f32, and the shape takes one.
    epilogue: Epilogue<'a>,
    out: Output<T>,
}

impl<T> Job<'_, T> {
    /// Roughly the time on one thread: the arithmetic, and one pass over each array.
    fn nanos(&self) -> usize {
        let [batch, rows, columns, depth] = self.shape.counts().map(|count| count as f64);
        let size = size_of::<T>() as f64;
        let vectors = rows * columns * depth * size / self.isa.register_bytes() as f64;
        let bytes = (rows * depth + depth * columns + rows * columns) * size;
        let vectors_per_nano = if self.shape.method == Method::Blocked { 6.0 } else { 2.0 };
        (batch * (vectors / vectors_per_nano + bytes / 48.0)) as usize
    }
}

/// The output, of which each thread writes its own blocks.
#[derive(Clone, Copy)]
struct Output<T>(*mut T);

// SAFETY: threads use the pointer for disjoint elements only.
unsafe impl<T: Send> Sync for Output<T> {}

impl<T> Output<T> {
    fn at(&self, offset: isize) -> *mut T {
        self.0.wrapping_offset(offset)
    }
}
