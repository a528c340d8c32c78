//! What dots and convolutions have in common: each result is a sum of products of the operands.

use shlo_kernels::Isa;
use shlo_kernels::gemm::{self, Contraction, Operand};

use shlo_ops::tensor::Element;

/// Says which products make up each result, and in which order.
pub(super) trait Bilinear {
    /// Writes every result, or returns false to leave the work to the op's `evaluate`.
    fn run<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool;

    /// `run` for operands whose values fit `i16`.
    fn run_short(
        &self,
        isa: Isa,
        lhs: Operand<i32>,
        rhs: Operand<i32>,
        result: &mut [i32],
    ) -> bool {
        self.run(isa, lhs, rhs, result)
    }

    /// The contraction that it is, if it is just one. Only such a one has ways for narrow operands.
    fn contraction(&self) -> Option<&Contraction> {
        None
    }

    /// The most products in one sum.
    fn terms(&self) -> usize;
}

/// A type that products are summed in.
pub(super) trait Accumulator: Element + gemm::Element {}

impl<T: Element + gemm::Element> Accumulator for T {}
