//! The names that nearly every op's module uses.

pub use crate::ir::{Attribute, Builder, Dictionary, Elements, Region, Var};

pub use crate::op::{
    Accuracy, Accurate, Backward, Body, Cost, Costed, Definition, Differentiable, Dimensions,
    Domain, Gradients, Inferred, Io, Kind, Op, Signature, Symbol,
};
pub use crate::syntax::{Form, Piece, Syntax, Types};
pub use crate::tensor::{Index, IndexSpace, Scalar, Tensor, Value, Word, linear_index, select};
pub use crate::types::{Dim, ElementType, FloatType, Shape, TensorType, Type, TypeSet, joined};
pub use crate::{Error, Result, attributes, enumeration, require};
