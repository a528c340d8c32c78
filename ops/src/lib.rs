//! StableHLO's ops, as the spec defines them.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

// What ops are made of.
mod builder;
pub mod lowering;
pub mod op;
pub mod prelude;
pub mod registry;
pub mod syntax;

// The ops, by family.
pub mod checks;
pub mod chlo;
pub mod control;
pub mod custom_call;
pub mod distributed;
pub mod elementwise;
pub mod indexing;
pub mod linear_algebra;
mod mixins;
pub mod perturb;
pub mod quantization;
pub mod random;
pub mod reduction;
pub mod sdy;
pub mod shape;
pub mod solvers;

pub use shlo_ir::{
    ElementType, Error, ErrorKind, Result, Tensor, TensorType, Type, Value, name_settings_as_flags,
    require, setting, tensor, types,
};

/// Programs, and the builder that emits verified ops.
pub mod ir {
    pub use shlo_ir::ir::*;

    pub use crate::builder::Builder;
}
