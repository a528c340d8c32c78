//! Ops that make, move or rearrange elements without computing on them.

pub mod broadcast;
pub mod broadcast_in_dim;
pub mod concatenate;
pub mod constant;
pub mod dynamic_broadcast_in_dim;
pub mod dynamic_iota;
pub mod dynamic_pad;
pub mod dynamic_reshape;
pub mod dynamic_slice;
pub mod dynamic_update_slice;
pub mod get_dimension_size;
pub mod iota;
pub mod operands;
pub mod pad;
pub mod real_dynamic_slice;
pub mod reshape;
pub mod reverse;
pub mod set_dimension_size;
pub mod slice;
pub mod transpose;

use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<broadcast::Broadcast>(),
    Definition::of::<broadcast_in_dim::BroadcastInDim>(),
    Definition::of::<concatenate::Concatenate>(),
    Definition::of::<constant::Constant>(),
    Definition::of::<dynamic_broadcast_in_dim::DynamicBroadcastInDim>(),
    Definition::of::<dynamic_iota::DynamicIota>(),
    Definition::of::<dynamic_pad::DynamicPad>(),
    Definition::of::<dynamic_reshape::DynamicReshape>(),
    Definition::of::<dynamic_slice::DynamicSlice>(),
    Definition::of::<dynamic_update_slice::DynamicUpdateSlice>(),
    Definition::of::<get_dimension_size::GetDimensionSize>(),
    Definition::of::<iota::Iota>(),
    Definition::of::<pad::Pad>(),
    Definition::of::<real_dynamic_slice::RealDynamicSlice>(),
    Definition::of::<reshape::Reshape>(),
    Definition::of::<reverse::Reverse>(),
    Definition::of::<set_dimension_size::SetDimensionSize>(),
    Definition::of::<slice::Slice>(),
    Definition::of::<transpose::Transpose>(),
];
