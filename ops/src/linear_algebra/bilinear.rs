//! What dots and convolutions have in common: each result is a sum of products of the operands.

use shlo_kernels::Isa;
use shlo_kernels::gemm::{self, Operand};

use crate::lanes::Float;
use crate::tensor::Element;

/// Says which products make up each result, and in which order. Both methods write every result.
pub(super) trait Bilinear {
    /// Starts each sum from zero, and continues it with [`Accumulator::multiply_add`].
    fn evaluate<T: Accumulator>(&self, lhs: &[T], rhs: &[T], result: &mut [T]);

    /// The same bits, sooner. Returns false to leave the work to `evaluate`.
    fn fast<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool;

    /// `fast` for operands whose values fit `i16`.
    fn fast_short(
        &self,
        isa: Isa,
        lhs: Operand<i32>,
        rhs: Operand<i32>,
        result: &mut [i32],
    ) -> bool {
        self.fast(isa, lhs, rhs, result)
    }

    /// The most products in one sum.
    fn terms(&self) -> usize;
}

/// A type that products are summed in.
pub(super) trait Accumulator: Element + gemm::Element {
    /// `a * b + self`: rounded once for floats, wrapping for integers.
    fn multiply_add(self, a: Self, b: Self) -> Self;
}

impl Accumulator for f32 {
    fn multiply_add(self, a: Self, b: Self) -> Self {
        Float::canonical(shlo_numerics::fma_f32(a, b, self))
    }
}

impl Accumulator for f64 {
    fn multiply_add(self, a: Self, b: Self) -> Self {
        Float::canonical(a.mul_add(b, self))
    }
}

impl Accumulator for i32 {
    fn multiply_add(self, a: Self, b: Self) -> Self {
        a.wrapping_mul(b).wrapping_add(self)
    }
}

impl Accumulator for i64 {
    fn multiply_add(self, a: Self, b: Self) -> Self {
        a.wrapping_mul(b).wrapping_add(self)
    }
}
