//! A dot as nested loops over named indices, which every kind of dot and einsum comes down to.

use shlo_kernels::Isa;
use shlo_kernels::gemm::{Axis, Contraction, Operand};

use super::bilinear::{Accumulator, Bilinear};
use shlo_interpreter::passes::Layout;

/// `result[output] = Σ lhs[output, depth] · rhs[output, depth]`, the depth in row-major order.
#[derive(Clone)]
pub(super) struct Loops {
    pub output: Vec<Axis>,
    pub depth: Vec<Axis>,
    /// Where the loops start in the two operands and the result.
    pub origins: [usize; 3],
}

/// A tensor's sizes, with the loop that runs along each dimension.
pub(super) type Indexed<'a> = (&'a [usize], &'a [usize]);

impl Loops {
    /// Loop `i` runs along dimension `i` of the result; the `summed` loops after those are the
    /// depth. An operand's dimension of size one is broadcast.
    pub fn new(lhs: Indexed, rhs: Indexed, result: &[usize], summed: usize) -> Self {
        Self::strided(
            [&Layout::dense(lhs.0), &Layout::dense(rhs.0), &Layout::dense(result)],
            [lhs.1, rhs.1],
            summed,
        )
    }

    /// The same for operands and a result that lie in any order.
    pub fn strided(layouts: [&Layout; 3], [lhs, rhs]: [&[usize]; 2], summed: usize) -> Self {
        let result: Vec<_> = (0..layouts[2].shape.len()).collect();
        let mut output = vec![Axis { size: 1, strides: [0; 3] }; result.len() + summed];
        for (array, (layout, loops)) in layouts.into_iter().zip([lhs, rhs, &result]).enumerate() {
            for ((&size, stride), &index) in layout.shape.iter().zip(&layout.strides).zip(loops) {
                if size != 1 {
                    output[index].size = size;
                    output[index].strides[array] += stride;
                }
            }
        }
        let depth = output.split_off(result.len());
        Self { output, depth, origins: layouts.map(|layout| layout.offset) }
    }

    pub fn contraction(&self) -> Contraction {
        Contraction::new(&self.output, &self.depth, self.origins)
    }

    pub fn terms(&self) -> usize {
        self.depth.iter().fold(1, |terms, axis| terms.saturating_mul(axis.size))
    }
}

/// Loops that reach the whole result, with their kernel.
pub struct PlannedLoops {
    loops: Loops,
    contraction: Contraction,
}

impl PlannedLoops {
    pub(super) fn new(loops: Loops) -> Self {
        Self { contraction: loops.contraction(), loops }
    }
}

impl Bilinear for PlannedLoops {
    fn run<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool {
        self.contraction.run(isa, lhs, rhs, result);
        true
    }

    fn run_short(
        &self,
        isa: Isa,
        lhs: Operand<i32>,
        rhs: Operand<i32>,
        result: &mut [i32],
    ) -> bool {
        self.contraction.run_short(isa, lhs, rhs, result);
        true
    }

    fn contraction(&self) -> Option<&Contraction> {
        Some(&self.contraction)
    }

    fn terms(&self) -> usize {
        self.loops.terms()
    }
}
