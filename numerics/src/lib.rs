//! Scalar numerics for shlo that give the same bits on every machine.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

pub mod complex;
pub mod fft;
mod float_type;
mod fma;
pub mod linalg;
pub mod mode;
pub mod perturbation;
pub mod random;
pub mod real;
mod wide;

pub use float_type::{FloatType, binade, is_power_of_two, power_of_two};
pub use fma::{fma_f32, fma_to_odd};
