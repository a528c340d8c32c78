//! Dots and convolutions, as contractions of the GEMM kernels.

mod arithmetic;
mod bilinear;
mod convolution;
mod dot;
pub(crate) mod epilogue;
mod fused;
mod loops;
mod product;
mod ragged_dot;

pub(crate) use self::epilogue::FusedEpilogue;
pub(crate) use self::fused::FusedDot;
