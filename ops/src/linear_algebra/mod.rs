//! Contractions, convolutions and batch normalisation.

// The ops.
mod batch_norm;
mod convolution;
mod dot;
mod dot_general;
mod dynamic_conv;
mod einsum;
mod einsum_gradient;
mod ragged_dot;
mod unary_einsum;

// What they share.
mod algorithm;
mod arithmetic;
mod bilinear;
mod dot_dimensions;
mod equation;
mod loops;
mod product;
mod quantized;
pub mod transposes;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<batch_norm::grad::BatchNormGrad>(),
    Definition::of::<batch_norm::inference::BatchNormInference>(),
    Definition::of::<batch_norm::training::BatchNormTraining>(),
    Definition::of::<convolution::Convolution>(),
    Definition::of::<dot::Dot>(),
    Definition::of::<dot_general::DotGeneral>(),
    Definition::of::<dynamic_conv::DynamicConv>(),
    Definition::of::<einsum::Einsum>(),
    Definition::of::<ragged_dot::RaggedDot>(),
    Definition::of::<unary_einsum::UnaryEinsum>(),
];
