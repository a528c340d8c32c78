//! StableHLO's types, tensors, IR and ops.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

// What ops are made of.
mod error;
pub mod ir;
pub mod lanes;
pub mod op;
pub mod prelude;
pub mod registry;
pub mod syntax;
pub mod tensor;
pub mod types;

// The ops, by family.
pub mod checks;
mod chlo;
mod control;
pub mod custom_call;
pub mod distributed;
pub mod elementwise;
pub mod indexing;
pub mod linear_algebra;
mod mixins;
mod quantization;
mod random;
pub mod reduction;
mod sdy;
pub mod shape;
mod solvers;

pub use error::{Error, ErrorKind, Result};
pub use shlo_kernels::Isa;
pub use tensor::{Tensor, Value};
pub use types::{ElementType, TensorType, Type};
