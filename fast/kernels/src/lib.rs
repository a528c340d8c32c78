//! SIMD and threaded kernels behind shlo's fast backend.

#[cfg(target_arch = "x86_64")]
mod avx512f;
pub mod cache;
pub mod chain;
pub mod convert;
pub mod convolution;
pub mod copy;
pub mod fft;
pub mod gemm;
mod isa;
mod linalg;
pub mod math;
pub mod random;
pub mod reduce;
pub mod scratch;
pub mod sort;
pub mod threads;
mod tuning;

pub use fearless_simd;
pub use isa::Isa;
pub use tuning::{Tuning, taken, tuning};
