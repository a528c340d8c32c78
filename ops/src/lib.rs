//! StableHLO's types, tensors, IR and ops.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod error;
pub mod ir;
pub mod syntax;
pub mod tensor;
pub mod types;

pub use error::{Error, ErrorKind, Result};
pub use tensor::{Tensor, Value};
pub use types::{ElementType, TensorType, Type};
