//! SIMD and threaded kernels behind shlo's fast backend.

mod isa;
pub mod threads;

pub use fearless_simd;
pub use isa::Isa;
