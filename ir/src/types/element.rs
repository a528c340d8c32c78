//! The types of a tensor's elements.

use std::fmt;

use super::{FloatType, QuantizedType};

/// How MLIR spells an integer type's sign. StableHLO reads a signless integer as signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

/// An integer type. A tensor holds it in the next machine integer, extended by its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct IntegerType {
    /// From 1 to 64. The spec has 2, 4, 8, 16, 32 and 64.
    pub bits: u32,
    pub signedness: Signedness,
}

impl IntegerType {
    pub const fn signed(bits: u32) -> Self {
        Self { bits, signedness: Signedness::Signless }
    }

    pub const fn unsigned(bits: u32) -> Self {
        Self { bits, signedness: Signedness::Unsigned }
    }

    pub const fn is_signed(self) -> bool {
        !matches!(self.signedness, Signedness::Unsigned)
    }

    pub const fn min_value(self) -> i128 {
        if self.is_signed() { -(1 << (self.bits - 1)) } else { 0 }
    }

    pub const fn max_value(self) -> i128 {
        self.min_value() + (1 << self.bits) - 1
    }

    /// The value of this type with the same low bits.
    pub const fn wrap(self, value: i128) -> i128 {
        (value.wrapping_sub(self.min_value()) & ((1 << self.bits) - 1)) + self.min_value()
    }

    /// Bytes that one element takes in a tensor.
    pub const fn size(self) -> usize {
        self.bits.div_ceil(8).next_power_of_two() as usize
    }
}

impl fmt::Display for IntegerType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let prefix = match self.signedness {
            Signedness::Signless => "i",
            Signedness::Signed => "si",
            Signedness::Unsigned => "ui",
        };
        write!(f, "{prefix}{}", self.bits)
    }
}

/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ElementType {
    Bool,
    Integer(IntegerType),
    Float(FloatType),
    /// A complex number whose parts have this type.
    Complex(FloatType),
    /// MLIR's `index`, which shape computations use. Held as an `i64`.
    Index,
    /// Held as its storage integers.
    Quantized(&'static QuantizedType),
}

impl ElementType {
    pub const I8: Self = Self::Integer(IntegerType::signed(8));
    pub const I16: Self = Self::Integer(IntegerType::signed(16));
    pub const I32: Self = Self::Integer(IntegerType::signed(32));
    pub const I64: Self = Self::Integer(IntegerType::signed(64));
    pub const U8: Self = Self::Integer(IntegerType::unsigned(8));
    pub const U16: Self = Self::Integer(IntegerType::unsigned(16));
    pub const U32: Self = Self::Integer(IntegerType::unsigned(32));
    pub const U64: Self = Self::Integer(IntegerType::unsigned(64));
    pub const BF16: Self = Self::Float(FloatType::BF16);
    pub const F16: Self = Self::Float(FloatType::F16);
    pub const F32: Self = Self::Float(FloatType::F32);
    pub const F64: Self = Self::Float(FloatType::F64);
    pub const C64: Self = Self::Complex(FloatType::F32);
    pub const C128: Self = Self::Complex(FloatType::F64);

    /// The type that MLIR spells `name`, such as `ui4` or `complex<f32>`; not a quantized one.
    pub fn from_name(name: &str) -> Option<Self> {
        let integer = |prefix, signedness| {
            let bits = name
                .strip_prefix(prefix)
                .filter(|bits| !bits.starts_with(['0', '+']))?
                .parse()
                .ok()?;
            (bits <= 64).then_some(Self::Integer(IntegerType { bits, signedness }))
        };
        let complex = || FloatType::from_name(name.strip_prefix("complex<")?.strip_suffix('>')?);
        match name {
            "i1" => Some(Self::Bool),
            "index" => Some(Self::Index),
            _ => (FloatType::from_name(name).map(Self::Float))
                .or_else(|| integer("i", Signedness::Signless))
                .or_else(|| integer("ui", Signedness::Unsigned))
                .or_else(|| integer("si", Signedness::Signed))
                .or_else(|| complex().map(Self::Complex)),
        }
    }

    /// Bytes that one element takes in a tensor.
    #[inline]
    pub fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Integer(integer) => integer.size(),
            Self::Float(float) => float.size(),
            Self::Complex(part) => 2 * part.size(),
            Self::Index => 8,
            Self::Quantized(quantized) => quantized.storage.size(),
        }
    }

    /// The spec's `num_bits`.
    pub fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Integer(integer) => integer.bits,
            Self::Float(float) => float.bits(),
            Self::Complex(part) => 2 * part.bits(),
            Self::Index => 64,
            Self::Quantized(quantized) => quantized.storage.bits,
        }
    }
}

#[doc(hidden)]
impl ElementType {
    pub fn is_integer(self) -> bool {
        matches!(self, Self::Integer(_))
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float(_))
    }

    /// `complex<f16>` or `complex<bf16>`.
    pub fn is_narrow_complex(self) -> bool {
        matches!(self, Self::Complex(FloatType::F16 | FloatType::BF16))
    }

    pub fn is_complex(self) -> bool {
        matches!(self, Self::Complex(_))
    }

    pub fn is_quantized(self) -> bool {
        matches!(self, Self::Quantized(_))
    }

    pub fn is_per_axis_quantized(self) -> bool {
        self.quantization_dimension().is_some()
    }

    /// The dimension along which a per-axis quantized type's parameters vary.
    pub fn quantization_dimension(self) -> Option<usize> {
        self.quantized()?.dimension
    }

    /// A per-axis quantized type moved to another dimension; any other type as it is.
    pub fn with_quantization_dimension(self, dimension: usize) -> Self {
        match self.quantized().filter(|quantized| quantized.dimension.is_some()) {
            Some(quantized) => {
                QuantizedType { dimension: Some(dimension), ..quantized.clone() }.into()
            }
            None => self,
        }
    }

    pub fn quantized(self) -> Option<&'static QuantizedType> {
        match self {
            Self::Quantized(quantized) => Some(quantized),
            _ => None,
        }
    }

    /// The integers that a tensor of this type holds, if it holds integers.
    pub fn stored_integer(self) -> Option<IntegerType> {
        match self {
            Self::Integer(integer) => Some(integer),
            Self::Index => Some(IntegerType::signed(64)),
            Self::Quantized(quantized) => Some(quantized.storage),
            _ => None,
        }
    }

    /// The plain type that a tensor of this type holds.
    pub fn storage(self) -> Self {
        self.stored_integer().map_or(self, Self::Integer)
    }

    /// The type of the values that this type stands for: itself, unless it is quantized.
    pub fn expressed(self) -> Self {
        self.quantized().map_or(self, |quantized| Self::Float(quantized.expressed))
    }

    /// The type of a complex number's parts; any other type is its own.
    pub fn real(self) -> Self {
        match self {
            Self::Complex(part) => Self::Float(part),
            _ => self,
        }
    }

    /// Whether the spec's `baseline_element_type`s are equal: all but scales and zero points.
    pub fn same_baseline(self, other: Self) -> bool {
        match (self, other) {
            (Self::Quantized(a), Self::Quantized(b)) => a.same_baseline(b),
            _ => self == other,
        }
    }

    /// The spec's `is_promotable(self, wider)`.
    pub fn is_promotable_to(self, wider: Self) -> bool {
        let same_kind = match (self, wider) {
            (Self::Quantized(a), Self::Quantized(b)) => a.expressed == b.expressed,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&wider),
        };
        same_kind && self.bits() <= wider.bits()
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("i1"),
            Self::Integer(integer) => integer.fmt(f),
            Self::Float(float) => float.fmt(f),
            Self::Complex(part) => write!(f, "complex<{part}>"),
            Self::Index => f.write_str("index"),
            Self::Quantized(quantized) => quantized.fmt(f),
        }
    }
}
