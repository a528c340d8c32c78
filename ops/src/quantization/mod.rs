//! Conversions to and from quantized types.

mod parameters;
mod uniform_dequantize;
mod uniform_quantize;

pub(crate) use self::parameters::Parameters;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<uniform_dequantize::UniformDequantize>(),
    Definition::of::<uniform_quantize::UniformQuantize>(),
];
