//! Contractions, convolutions and batch normalisation.

// The ops.
pub mod batch_norm;
pub mod convolution;
pub mod dot;
mod dot_extensions;
pub mod dot_general;
pub mod dynamic_conv;
pub mod einsum;
mod einsum_gradient;
pub mod ragged_dot;
pub mod unary_einsum;

// What they share.
pub mod algorithm;
pub mod arithmetic;

pub mod dot_dimensions;
pub mod equation;

mod quantized;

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
