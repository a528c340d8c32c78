//! Dense linear algebra with LAPACK's conventions: pivots, signs and orderings.
//!
//! Each routine is written once over [`Field`], which is `f64` or `Complex<f64>`; narrower types
//! are widened, and their results rounded once. Every routine ends on NaN and infinite input.
//! The sizes of blocks decide the order of some sums, so they are constants, and part of the definition.

mod balance;
mod bidiagonal;
mod bisection;
mod block;
mod cholesky;
mod eigenvectors;
mod field;
mod hermitian;
mod householder;
mod lu;
mod matrix;
mod processor;
mod qr;
mod rotation;
mod rows;
mod schur;
mod strips;
mod svd;
#[cfg(test)]
mod tests;
mod triangular;
mod tridiagonal;

pub use block::Block;
pub use cholesky::cholesky;
pub use eigenvectors::{Eigen, eigen};
pub use field::Field;
pub use hermitian::{hermitian_eigen, tridiagonalize};
pub use lu::lu;
pub use matrix::{Matrix, transpose};
pub use processor::{Plain, Processor};
pub use qr::{form_q, multiply_by_q, pivoted_qr, qr};
pub use rows::{Row, WIDTH};
pub use schur::{Schur, hessenberg, schur};
pub use strips::{Orientation, Strips};
pub use svd::{SingularVectors, Svd, svd};
pub use triangular::{Transpose, TriangularSystem};
pub use tridiagonal::TridiagonalSystem;

/// The unit roundoff of `f64`.
const ROUNDOFF: f64 = f64::EPSILON / 2.0;
