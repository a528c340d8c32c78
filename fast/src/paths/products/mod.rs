//! Dots and convolutions, as contractions of the GEMM kernels.

mod arithmetic;
mod bilinear;
mod convolution;
mod dot;
mod loops;
mod product;
mod ragged_dot;
