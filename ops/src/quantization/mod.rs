//! Conversions to and from quantized types.

pub mod parameters;
pub mod uniform_dequantize;
pub mod uniform_quantize;

pub use self::parameters::Parameters;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<uniform_dequantize::UniformDequantize>(),
    Definition::of::<uniform_quantize::UniformQuantize>(),
];
