//! Ops that make, move or rearrange elements without computing on them.

mod broadcast_in_dim;
mod constant;
mod reshape;
mod transpose;
mod view;

pub use self::view::ViewCopy;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<broadcast_in_dim::BroadcastInDim>(),
    Definition::of::<constant::Constant>(),
    Definition::of::<reshape::Reshape>(),
    Definition::of::<transpose::Transpose>(),
];
