//! The names that nearly every op's module uses.

pub use crate::ir::{Attribute, Builder, Dictionary, Elements, Region, Var};
pub use crate::lanes::{Lane, LaneBuilder};
pub use crate::op::{
    Accuracy, Backward, Body, ByteKernel, Cost, Definition, Dimensions, Domain, Gradients,
    Inferred, Io, Op, Signature, Symbol,
};
pub use crate::syntax::{Form, Piece, Syntax, Types};
pub use crate::tensor::{Index, IndexSpace, Layout, Scalar, Tensor, Value, Word, linear_index};
pub use crate::types::{Dim, ElementType, FloatType, Shape, TensorType, Type, TypeSet, joined};
pub use crate::{Error, Isa, Result, attributes, enumeration, require};
