//! Contractions, convolutions and batch normalisation.

// The ops.
mod convolution;
mod dot;
mod dot_general;
mod dynamic_conv;

// What they share.
mod algorithm;
mod arithmetic;
mod bilinear;
mod dot_dimensions;
mod loops;
mod product;
mod quantized;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<convolution::Convolution>(),
    Definition::of::<dot::Dot>(),
    Definition::of::<dot_general::DotGeneral>(),
    Definition::of::<dynamic_conv::DynamicConv>(),
];
