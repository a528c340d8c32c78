//! Typed attributes, read from an op's generic dictionary.

use std::fmt;
use std::ops::Deref;

use crate::ir::{Attribute, Dictionary, Elements};
use crate::tensor::{Scalar, Tensor};
use crate::types::{Type, joined};
use crate::{Error, Result, require};

/// The most elements that a splat may expand to as a list of sizes or indices.
const LONGEST_LIST: usize = 1 << 22;

/// An op's attributes. [`attributes!`](crate::attributes) implements it.
pub trait Attributes: Sized {
    fn create(attributes: &Dictionary) -> Result<Self>;

    /// Whether `create` reads an attribute of this name.
    fn has(name: &str) -> bool;
}

/// The type of one attribute.
pub trait FromAttribute: Sized {
    fn from_attribute(attribute: &Attribute) -> Result<Self>;

    /// The value of an attribute that is left out, if it may be.
    fn absent() -> Option<Self> {
        None
    }
}

/// Declares a struct with one field for each attribute: `name: Type`, `name: Type = default`, or
/// `name as "spelling": Type`. `struct Name as "dot"` can in turn be the type of a `#stablehlo.dot<…>`.
#[macro_export]
macro_rules! attributes {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$meta])*
        $visibility struct $name;

        impl $crate::op::Attributes for $name {
            fn create(_: &$crate::ir::Dictionary) -> $crate::Result<Self> {
                Ok(Self)
            }

            fn has(_: &str) -> bool {
                false
            }
        }
    };
    ($(#[$meta:meta])* $visibility:vis struct $name:ident $(as $mnemonic:literal)? {
        $($(#[$field_meta:meta])* $field:ident $(as $key:literal)?: $ty:ty $(= $default:expr)?),* $(,)?
    }) => {
        $(#[$meta])*
        $visibility struct $name {
            $($(#[$field_meta])* pub $field: $ty),*
        }

        impl $crate::op::Attributes for $name {
            fn create(attributes: &$crate::ir::Dictionary) -> $crate::Result<Self> {
                Ok(Self {
                    $($field: $crate::op::field(attributes, [$($key,)? stringify!($field)][0], None$(.or(Some($default)))?)?),*
                })
            }

            fn has(name: &str) -> bool {
                [$([$($key,)? stringify!($field)][0]),*].contains(&name)
            }
        }

        impl $crate::op::FromAttribute for $name {
            fn from_attribute(attribute: &$crate::ir::Attribute) -> $crate::Result<Self> {
                let known = [$([$($key,)? stringify!($field)][0]),*];
                let mnemonic = None$(.or(Some($mnemonic)))?;
                $crate::op::Attributes::create($crate::op::fields_of(attribute, mnemonic, &known)?)
            }
        }
    };
}

/// Declares the type of an attribute such as `#stablehlo<precision HIGH>`, which has a fixed set of
/// cases: `enum Name as "precision" { Variant = "HIGH" }`.
#[macro_export]
macro_rules! enumeration {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident as $mnemonic:literal { $($variant:ident = $case:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($variant),*
        }

        impl $crate::op::FromAttribute for $name {
            fn from_attribute(attribute: &$crate::ir::Attribute) -> $crate::Result<Self> {
                use $crate::ir::Attribute::Enum;
                match attribute {
                    $(Enum { kind, case } if case == $case && $crate::op::mnemonic(kind) == $mnemonic => Ok(Self::$variant),)*
                    _ => Err($crate::Error::invalid(format!("must be a {}, one of {}", $mnemonic, [$($case),*].join(", ")))),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(match self { $(Self::$variant => $case),* })
            }
        }
    };
}

/// The attribute called `name`, or `default`.
pub fn field<T: FromAttribute>(
    attributes: &Dictionary,
    name: &str,
    default: Option<T>,
) -> Result<T> {
    match attributes.get(name) {
        Some(value) => T::from_attribute(value)
            .map_err(|error| error.context(format_args!("attribute `{name}`"))),
        None => default
            .or_else(T::absent)
            .ok_or_else(|| Error::invalid(format!("attribute `{name}` is missing"))),
    }
}

/// The kind of an enumeration or a struct without its dialect, since CHLO repeats StableHLO's.
pub fn mnemonic(kind: &str) -> &str {
    kind.split_once('.').map_or(kind, |(_, mnemonic)| mnemonic)
}

/// The fields of a struct, all of which must be `known`. Its kind must be the `expected` one,
/// unless it stands inside another struct, where no kind is written.
pub fn fields_of<'a>(
    attribute: &'a Attribute,
    expected: Option<&str>,
    known: &[&str],
) -> Result<&'a Dictionary> {
    let Attribute::Struct { kind, fields } = attribute else {
        return Err(Error::invalid(format!("must have the fields {}", known.join(", "))));
    };
    if let Some(expected) = expected.filter(|_| !kind.is_empty()) {
        require!(_, mnemonic(kind) == expected, "must be a {expected}<…>, not a #{kind}<…>");
    }
    for name in fields.keys() {
        require!(
            _,
            known.contains(&name.as_str()),
            "has no field `{name}`, only {}",
            known.join(", ")
        );
    }
    Ok(fields)
}

/// Implements [`FromAttribute`] from the patterns that give a value.
macro_rules! from_attribute {
    ($ty:ty, $expected:literal, $($pattern:pat $(if $guard:expr)? => $value:expr),+) => {
        impl FromAttribute for $ty {
            fn from_attribute(attribute: &Attribute) -> Result<Self> {
                match attribute {
                    $($pattern $(if $guard)? => Ok($value),)+
                    _ => Err(Error::invalid(concat!("must be ", $expected))),
                }
            }
        }
    };
}

from_attribute!(bool, "true or false",
    Attribute::Bool(value) => *value,
    Attribute::Unit => true);
from_attribute!(i64, "a 64-bit integer",
    Attribute::Integer(value, _) if i64::try_from(*value).is_ok() => *value as i64);
from_attribute!(u64, "a 64-bit integer", Attribute::Integer(value, _) => *value as u64);
from_attribute!(f64, "a floating-point number", Attribute::Float(value, _) => *value);
from_attribute!(String, "a string", Attribute::String(value) => value.clone());
from_attribute!(Symbol, "a symbol, such as @main", Attribute::Symbol(name) => Symbol(name.clone()));
from_attribute!(Type, "a type", Attribute::Type(ty) => ty.clone());
from_attribute!(Dictionary, "a dictionary", Attribute::Dictionary(entries) => entries.clone());
from_attribute!(Elements, "a dense literal", Attribute::Elements(elements) => elements.clone());
from_attribute!(Tensor, "an array or a small dense literal",
    Attribute::Array(tensor) => tensor.clone(),
    Attribute::Elements(elements) if elements.ty().element_count() <= LONGEST_LIST => elements.to_tensor()?);

impl FromAttribute for Attribute {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        Ok(attribute.clone())
    }
}

impl<T: FromAttribute> FromAttribute for Option<T> {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        T::from_attribute(attribute).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// `[…]`, `array<…>`, or the dense literal of rank 1 that older StableHLO has.
impl<T: FromAttribute> FromAttribute for Vec<T> {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        let item =
            |item: &Attribute| T::from_attribute(item).map_err(|error| error.context("each item"));
        let tensor = match attribute {
            Attribute::List(items) => return items.iter().map(item).collect(),
            Attribute::Array(_) | Attribute::Elements(_) => Tensor::from_attribute(attribute)?,
            _ => return Err(Error::invalid("must be a list")),
        };
        require!(_, tensor.rank() == 1, "must be a list, but is a {}", tensor.ty());
        let as_attribute = |scalar| match scalar {
            Scalar::Bool(value) => Attribute::Bool(value),
            Scalar::Integer(value) => Attribute::Integer(value, tensor.element_type()),
            _ => Attribute::Float(scalar.to_f64(), crate::types::FloatType::F64),
        };
        tensor.scalars().map(|scalar| item(&as_attribute(scalar))).collect()
    }
}

/// A string that shlo does not interpret, and which need not be UTF-8.
pub struct Text;

from_attribute!(Text, "a string", Attribute::String(_) | Attribute::Bytes(_) => Text);

/// The name of a function or of another symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol(pub String);

/// A list of dimension numbers. A negative one wraps around, so it fails every check against a
/// rank, and still prints as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dimensions(pub Vec<usize>);

impl Dimensions {
    /// The spec's `0 <= dimensions < rank`.
    pub fn are_below(&self, rank: usize) -> bool {
        self.iter().all(|&dimension| dimension < rank)
    }

    /// The spec's `is_unique`.
    pub fn are_unique(&self) -> bool {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        sorted.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Whether these are a permutation of `0..rank`.
    pub fn permutes(&self, rank: usize) -> bool {
        self.len() == rank && self.are_below(rank) && self.are_unique()
    }

    /// The other dimensions of `0..rank`, ascending.
    pub fn complement(&self, rank: usize) -> Self {
        (0..rank).filter(|dimension| !self.contains(dimension)).collect()
    }

    /// The permutation that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = vec![0; self.len()];
        self.iter().enumerate().for_each(|(to, &from)| inverse[from] = to);
        Self(inverse)
    }
}

impl FromAttribute for Dimensions {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        Ok(Vec::<i64>::from_attribute(attribute)?
            .into_iter()
            .map(|dimension| dimension as usize)
            .collect())
    }
}

impl FromIterator<usize> for Dimensions {
    fn from_iter<I: IntoIterator<Item = usize>>(dimensions: I) -> Self {
        Self(dimensions.into_iter().collect())
    }
}

impl Deref for Dimensions {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.0
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", joined(self.iter().map(|&dimension| dimension as i64)))
    }
}
