//! Ops that make, move or rearrange elements without computing on them.

mod broadcast;
mod broadcast_in_dim;
mod concatenate;
mod constant;
mod dynamic_broadcast_in_dim;
mod dynamic_iota;
mod dynamic_pad;
mod dynamic_reshape;
mod dynamic_slice;
mod dynamic_update_slice;
mod get_dimension_size;
mod iota;
pub(crate) mod operands;
mod pad;
mod real_dynamic_slice;
mod reshape;
mod reverse;
mod set_dimension_size;
mod slice;
mod transpose;
mod view;

pub use self::view::ViewCopy;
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
