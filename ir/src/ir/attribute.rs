//! Attributes, as MLIR's generic form has them.

use litemap::LiteMap;

use crate::tensor::{Scalar, Tensor, Word};
use crate::types::{ElementType, FloatType, TensorType, Type};
use crate::{Error, Result};

/// Attributes by name. Properties and discardable attributes share one.
/// A sorted list: most have one or two entries, where a tree node would have room for eleven.
pub type Dictionary = LiteMap<String, Attribute>;

/// The value of an attribute.
#[derive(Clone, Debug, PartialEq)]
pub enum Attribute {
    Unit,
    Bool(bool),
    Integer(i128, ElementType),
    Float(f64, FloatType),
    String(String),
    /// A string that is not UTF-8.
    Bytes(Vec<u8>),
    /// `@name`, without the `@`.
    Symbol(String),
    Type(Type),
    /// `[a, b]`.
    List(Vec<Attribute>),
    /// `array<i64: 1, 2>`: a tensor of rank 1.
    Array(Tensor),
    Dictionary(Dictionary),
    /// `dense<…> : tensor<…>`, or a `dense_resource`.
    Elements(Elements),
    /// `#stablehlo<precision HIGH>` has the kind `stablehlo.precision` and the case `HIGH`.
    Enum {
        kind: String,
        case: String,
    },
    /// `#stablehlo.gather<offset_dims = [1]>` has the kind `stablehlo.gather`. Lists of numbers are
    /// `List`s. Convolution's `[b, 0, f]x…` has the fields of its `raw` form.
    Struct {
        kind: String,
        fields: Dictionary,
    },
    /// An attribute of another dialect, as it was written.
    Opaque(String),
}

/// The elements of a constant of static type.
#[derive(Clone, Debug, PartialEq)]
pub enum Elements {
    Dense(Tensor),
    /// The element, a tensor of rank 0, repeated to fill the shape.
    Splat(Tensor, Vec<usize>),
    /// Left out by the printer, so the program can be verified but not run.
    Elided(TensorType),
}

impl Elements {
    /// `value`, converted, in every position of `shape`.
    pub fn splat(element: ElementType, shape: &[usize], value: Scalar) -> Self {
        Self::Splat(Tensor::from_scalar(element, value), shape.to_vec())
    }

    pub fn ty(&self) -> TensorType {
        match self {
            Self::Dense(tensor) => tensor.ty(),
            Self::Splat(element, shape) => TensorType::new(&shape[..], element.element_type()),
            Self::Elided(ty) => ty.clone(),
        }
    }

    /// The one element, if there is only one or it is repeated.
    pub fn as_splat(&self) -> Option<Word> {
        match self {
            Self::Splat(element, _) => Some(element.word(0)),
            Self::Dense(tensor) if tensor.len() == 1 => Some(tensor.word(0)),
            _ => None,
        }
    }

    /// All the elements, with a splat expanded.
    pub fn to_tensor(&self) -> Result<Tensor> {
        match self {
            Self::Dense(tensor) => Ok(tensor.clone()),
            Self::Splat(element, shape) => {
                Tensor::filled(element.element_type(), shape, element.word(0))
            }
            Self::Elided(ty) => Err(Error::unsupported(format!(
                "the elements of this {ty} were elided when the program was printed; export it again \
                 without eliding large constants, or pass them as arguments"
            ))),
        }
    }
}

impl Attribute {
    /// `value : i64`.
    pub fn integer(value: i64) -> Self {
        Self::Integer(value.into(), ElementType::I64)
    }

    /// `array<i64: …>`.
    pub fn array(values: &[i64]) -> Self {
        Self::Array(
            Tensor::from_slice(&[values.len()], values)
                .expect("a list of attributes fits in memory"),
        )
    }

    /// `array<i64: …>` of dimension numbers or sizes.
    pub fn dimensions(values: &[usize]) -> Self {
        Self::array(&values.iter().map(|&value| value as i64).collect::<Vec<_>>())
    }

    /// `[…]` of dimension numbers, as a field of a struct.
    pub fn list(values: &[usize]) -> Self {
        Self::List(values.iter().map(|&value| Self::integer(value as i64)).collect())
    }

    pub fn enumeration(kind: &str, case: &str) -> Self {
        Self::Enum { kind: kind.to_owned(), case: case.to_owned() }
    }

    pub fn structure<'a>(kind: &str, fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Struct { kind: kind.to_owned(), fields: dictionary(fields) }
    }
}

/// A dictionary of the given entries.
pub fn dictionary<'a>(entries: impl IntoIterator<Item = (&'a str, Attribute)>) -> Dictionary {
    entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
