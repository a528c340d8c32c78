//! Ops that read or write the places that a tensor of indices names.

pub mod dimension_numbers;
pub mod dynamic_gather;
pub mod gather;

pub mod scatter;
mod scatter_gradient;

pub mod torch_index_select;

pub use self::dimension_numbers::dimension_number_fields;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<dynamic_gather::DynamicGather>(),
    Definition::of::<gather::Gather>(),
    Definition::of::<scatter::Scatter>(),
    Definition::of::<torch_index_select::TorchIndexSelect>(),
];
