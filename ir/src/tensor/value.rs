//! Any value that a program takes, computes or returns.

use std::fmt;

use super::Tensor;
use crate::types::{Type, joined};
use crate::{Error, Result};

/// A value of one of the spec's types.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    Tensor(Tensor),
    Token,
    Tuple(Vec<Value>),
    /// The results of an asynchronous op, not yet awaited.
    Future(Vec<Value>),
}

impl Value {
    #[inline]
    pub fn as_tensor(&self) -> Option<&Tensor> {
        match self {
            Self::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }

    #[inline]
    pub fn into_tensor(self) -> Option<Tensor> {
        match self {
            Self::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }

    pub fn ty(&self) -> Type {
        match self {
            Self::Tensor(tensor) => Type::Tensor(tensor.ty()),
            Self::Token => Type::Token,
            Self::Tuple(values) => Type::Tuple(values.iter().map(Self::ty).collect()),
            Self::Future(values) => Type::Future(values.iter().map(Self::ty).collect()),
        }
    }
}

#[doc(hidden)]
impl Value {
    /// The tensors in this value, in order: tuples flattened, tokens left out.
    pub fn tensors(&self) -> Vec<&Tensor> {
        match self {
            Self::Tensor(tensor) => vec![tensor],
            Self::Token => Vec::new(),
            Self::Tuple(values) | Self::Future(values) => {
                values.iter().flat_map(Self::tensors).collect()
            }
        }
    }

    /// The inverse of [`Value::tensors`]: a value of the form of `ty` from the next `tensors`.
    pub fn assemble(ty: &Type, tensors: &mut impl Iterator<Item = Tensor>) -> Result<Self> {
        let mut assemble_all = |types: &[Type]| {
            types.iter().map(|ty| Self::assemble(ty, tensors)).collect::<Result<_>>()
        };
        match ty {
            Type::Token => Ok(Self::Token),
            Type::Tuple(types) => assemble_all(types).map(Self::Tuple),
            Type::Future(types) => assemble_all(types).map(Self::Future),
            _ => tensors
                .next()
                .map(Self::Tensor)
                .ok_or_else(|| Error::invalid(format!("no value came for {ty}"))),
        }
    }

    /// This value's type, spelt as a buffer or a bare scalar wherever `declared` is one.
    pub fn ty_like(&self, declared: &Type) -> Type {
        match (self, declared) {
            (Self::Tensor(tensor), Type::Buffer(_)) => Type::Buffer(tensor.ty()),
            (Self::Tensor(tensor), Type::Scalar(_)) if tensor.rank() == 0 => {
                Type::Scalar(tensor.element_type())
            }
            (Self::Tuple(values), Type::Tuple(types)) if values.len() == types.len() => {
                Type::Tuple(values.iter().zip(types).map(|(value, ty)| value.ty_like(ty)).collect())
            }
            (_, Type::Opaque(_)) => declared.clone(),
            _ => self.ty(),
        }
    }

    /// Whether this is a value of type `ty`.
    pub fn has_type(&self, ty: &Type) -> bool {
        match (self, ty) {
            (Self::Tensor(tensor), Type::Tensor(ty)) => {
                (tensor.element_type(), tensor.rank()) == (ty.element, ty.rank())
                    && ty.shape.iter().zip(tensor.shape()).all(|(dim, &size)| dim.compatible(size))
            }
            _ => self.ty_like(ty).compatible(ty),
        }
    }
}

impl From<Tensor> for Value {
    #[inline]
    fn from(tensor: Tensor) -> Self {
        Self::Tensor(tensor)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let summaries = |values: &[Self]| joined(values.iter().map(|value| format!("{value:#}")));
        match self {
            Self::Tensor(tensor) => tensor.fmt(f),
            Self::Token => f.write_str("token"),
            Self::Tuple(values) => write!(f, "({})", summaries(values)),
            Self::Future(values) => write!(f, "future({})", summaries(values)),
        }
    }
}
