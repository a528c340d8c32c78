//! Ops that read or write the places that a tensor of indices names.

mod dimension_numbers;
mod dynamic_gather;
mod gather;
mod rows;
mod scatter;
mod scatter_gradient;
mod scatter_rows;
mod torch_index_select;

pub use self::dimension_numbers::dimension_number_fields;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<dynamic_gather::DynamicGather>(),
    Definition::of::<gather::Gather>(),
    Definition::of::<scatter::Scatter>(),
    Definition::of::<torch_index_select::TorchIndexSelect>(),
];
