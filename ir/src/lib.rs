//! StableHLO's types, tensors and programs, and the errors about them.
//!
//! Internal to shlo: the supported API is the `shlo` crate.

mod error;
pub mod ir;
mod setting;
pub mod tensor;
pub mod types;

pub use error::{Error, ErrorKind, Result};
pub use setting::{name_settings_as_flags, setting};
pub use tensor::{Tensor, Value};
pub use types::{ElementType, TensorType, Type};
