//! Sets of element types, as the spec's tables of inputs name them.

use std::fmt;

use super::{ElementType, FloatType};

/// Kinds of element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypeSet(u8);

impl TypeSet {
    pub const NONE: Self = Self(0);
    pub const BOOLEAN: Self = Self(1);
    pub const SIGNED: Self = Self(2);
    pub const UNSIGNED: Self = Self(4);
    pub const FLOAT: Self = Self(8);
    pub const COMPLEX: Self = Self(16);
    pub const PER_TENSOR: Self = Self(32);
    pub const PER_AXIS: Self = Self(64);
    pub const INTEGER: Self = Self::SIGNED.or(Self::UNSIGNED);
    pub const INEXACT: Self = Self::FLOAT.or(Self::COMPLEX);
    pub const QUANTIZED: Self = Self::PER_TENSOR.or(Self::PER_AXIS);
    /// The spec's plain "tensor".
    pub const PLAIN: Self = Self::BOOLEAN.or(Self::INTEGER).or(Self::INEXACT);
    /// The spec's "tensor or per-tensor quantized tensor".
    pub const PLAIN_OR_PER_TENSOR: Self = Self::PLAIN.or(Self::PER_TENSOR);
    /// The spec's "tensor or quantized tensor".
    pub const ANY: Self = Self::PLAIN.or(Self::QUANTIZED);

    /// The kinds in either set.
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The kind of `element`; none for a type that the spec lacks.
    pub fn of(element: ElementType) -> Self {
        match element {
            ElementType::Bool => Self::BOOLEAN,
            ElementType::Integer(integer)
                if integer.bits < 2 || !integer.bits.is_power_of_two() =>
            {
                Self::NONE
            }
            ElementType::Integer(integer) if integer.is_signed() => Self::SIGNED,
            ElementType::Integer(_) => Self::UNSIGNED,
            ElementType::Float(_) => Self::FLOAT,
            ElementType::Complex(
                FloatType::BF16 | FloatType::F16 | FloatType::F32 | FloatType::F64,
            ) => Self::COMPLEX,
            ElementType::Quantized(quantized) if quantized.dimension.is_some() => Self::PER_AXIS,
            ElementType::Quantized(_) => Self::PER_TENSOR,
            ElementType::Complex(_) | ElementType::Index => Self::NONE,
        }
    }

    pub fn contains(self, element: ElementType) -> bool {
        self.intersects(Self::of(element))
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Reads as "integer, floating-point or complex".
impl fmt::Display for TypeSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut left = self.0;
        let mut names = Vec::new();
        for (kinds, name) in [
            (Self::BOOLEAN, "boolean"),
            (Self::INTEGER, "integer"),
            (Self::SIGNED, "signed integer"),
            (Self::UNSIGNED, "unsigned integer"),
            (Self::FLOAT, "floating-point"),
            (Self::COMPLEX, "complex"),
            (Self::QUANTIZED, "quantized"),
            (Self::PER_TENSOR, "per-tensor quantized"),
            (Self::PER_AXIS, "per-axis quantized"),
        ] {
            if left & kinds.0 == kinds.0 {
                left &= !kinds.0;
                names.push(name);
            }
        }
        match names.split_last() {
            None => f.write_str("none"),
            Some((last, [])) => f.write_str(last),
            Some((last, others)) => write!(f, "{} or {last}", others.join(", ")),
        }
    }
}
