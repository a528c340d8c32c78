//! Factorizations, linear systems and Fourier transforms.

pub mod batch;
pub mod cholesky;
pub mod fft;
pub mod triangular_solve;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<cholesky::Cholesky>(),
    Definition::of::<fft::Fft>(),
    Definition::of::<triangular_solve::TriangularSolve>(),
];
