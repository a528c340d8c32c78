//! Factorizations, linear systems and Fourier transforms.

pub(crate) mod batch;
mod cholesky;
mod fft;
pub(crate) mod triangular_solve;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<cholesky::Cholesky>(),
    Definition::of::<fft::Fft>(),
    Definition::of::<triangular_solve::TriangularSolve>(),
];
