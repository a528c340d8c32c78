//! The spec's types.

mod dim;
mod element;
mod quantized;
mod set;
mod tensor;

use std::fmt;

pub use dim::{Dim, Shape};
pub use element::{ElementType, IntegerType, Signedness};
pub use quantized::QuantizedType;
pub use set::TypeSet;
pub use shlo_numerics::FloatType;
pub use tensor::TensorType;

/// The type of a value in a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    Tensor(TensorType),
    Token,
    Tuple(Vec<Type>),
    /// The pending results of an asynchronous op.
    Future(Vec<Type>),
    /// A `memref`. At run time it is a tensor.
    Buffer(TensorType),
    /// A bare `index` or `i32`, as the `arith` dialect has. At run time it is a tensor of rank 0.
    Scalar(ElementType),
    /// A type that is no part of StableHLO, as it was written.
    Opaque(String),
}

impl Type {
    pub fn as_tensor(&self) -> Option<&TensorType> {
        match self {
            Self::Tensor(tensor) => Some(tensor),
            _ => None,
        }
    }
}

#[doc(hidden)]
impl Type {
    /// Whether every dimension in the type is known.
    pub fn is_static(&self) -> bool {
        match self {
            Self::Tensor(tensor) | Self::Buffer(tensor) => tensor.shape.is_static(),
            Self::Tuple(types) | Self::Future(types) => types.iter().all(Self::is_static),
            Self::Token | Self::Scalar(_) | Self::Opaque(_) => true,
        }
    }

    /// The most exact type that is both `self` and `other`, if one value can have both.
    pub fn meet(&self, other: &Self) -> Option<Self> {
        let meet_all = |a: &[Self], b: &[Self]| {
            (a.len() == b.len())
                .then(|| a.iter().zip(b).map(|(a, b)| a.meet(b)).collect::<Option<_>>())?
        };
        match (self, other) {
            (Self::Tensor(a), Self::Tensor(b)) => a.meet(b).map(Self::Tensor),
            (Self::Buffer(a), Self::Buffer(b)) => a.meet(b).map(Self::Buffer),
            (Self::Tuple(a), Self::Tuple(b)) => meet_all(a, b).map(Self::Tuple),
            (Self::Future(a), Self::Future(b)) => meet_all(a, b).map(Self::Future),
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// The spec's `=` on types, where a dynamic dimension may be any size.
    pub fn compatible(&self, other: &Self) -> bool {
        self == other || self.meet(other).is_some()
    }

    /// The tensors in this type, in order: tuples flattened, tokens left out.
    pub fn tensors(&self) -> Vec<&TensorType> {
        match self {
            Self::Tensor(tensor) | Self::Buffer(tensor) => vec![tensor],
            Self::Tuple(types) | Self::Future(types) => {
                types.iter().flat_map(Self::tensors).collect()
            }
            Self::Token | Self::Scalar(_) | Self::Opaque(_) => Vec::new(),
        }
    }

    /// This type with `change` applied to each tensor in it.
    pub fn map_tensors(&self, change: &impl Fn(&TensorType) -> TensorType) -> Self {
        let map_all = |types: &[Self]| types.iter().map(|ty| ty.map_tensors(change)).collect();
        match self {
            Self::Tensor(tensor) => Self::Tensor(change(tensor)),
            Self::Buffer(tensor) => Self::Buffer(change(tensor)),
            Self::Tuple(types) => Self::Tuple(map_all(types)),
            Self::Future(types) => Self::Future(map_all(types)),
            Self::Token | Self::Scalar(_) | Self::Opaque(_) => self.clone(),
        }
    }
}

impl From<TensorType> for Type {
    fn from(tensor: TensorType) -> Self {
        Self::Tensor(tensor)
    }
}

/// As MLIR prints it.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tensor(tensor) => tensor.fmt(f),
            Self::Token => f.write_str("!stablehlo.token"),
            Self::Tuple(types) => write!(f, "tuple<{}>", joined(types)),
            Self::Future(types) => write!(f, "!stablehlo.future<{}>", joined(types)),
            Self::Buffer(tensor) => tensor.write_as(f, "memref"),
            Self::Scalar(element) => element.fmt(f),
            Self::Opaque(text) => f.write_str(text),
        }
    }
}

/// The items, separated by commas.
pub fn joined<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
