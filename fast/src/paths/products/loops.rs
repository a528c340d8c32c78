//! A dot as nested loops over named indices, which every kind of dot and einsum comes down to.

use shlo_kernels::Isa;
use shlo_kernels::gemm::{Axis, Contraction, Operand};

use super::bilinear::{Accumulator, Bilinear};
use shlo_ops::tensor::row_major_strides;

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
        let result_loops: Vec<_> = (0..result.len()).collect();
        let mut output = vec![Axis { size: 1, strides: [0; 3] }; result.len() + summed];
        for (array, (sizes, loops)) in [lhs, rhs, (result, &result_loops)].into_iter().enumerate() {
            let is_empty = sizes.contains(&0);
            for ((&size, stride), &index) in sizes.iter().zip(row_major_strides(sizes)).zip(loops) {
                if size != 1 {
                    output[index].size = size;
                    output[index].strides[array] += if is_empty { 0 } else { stride as isize };
                }
            }
        }
        let depth = output.split_off(result.len());
        Self { output, depth, origins: [0; 3] }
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

    fn terms(&self) -> usize {
        self.loops.terms()
    }
}
