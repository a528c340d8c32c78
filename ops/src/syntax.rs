//! The pieces from which an op declares its custom form.
//!
//! One declaration serves both the parser and the printer. `transpose %a, dims = [1, 0] : (…) -> …` is
//! `Syntax::new(&[Operands, Named("dims", "permutation", Form::Integers)], Types::Function)`.

use crate::types::{ElementType, Type};

/// How an op is written: its name, its pieces, a dictionary of the other attributes, then its types.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    pub pieces: &'static [Piece],
    pub types: Types,
    /// Whether the official parser knows a custom form of the op at all.
    pub is_custom: bool,
}

impl Syntax {
    /// `%a, %b : type`, or a function type if the types differ.
    pub const USUAL: Self = Self::operands(Types::Same);
    /// `%a, %b : (types) -> types`.
    pub const FUNCTIONAL: Self = Self::operands(Types::Function);
    /// `%a, %b : type, type -> type`, as CHLO has it.
    pub const ARROW: Self = Self::operands(Types::Arrow);
    /// `dense<…> : type`.
    pub const CONSTANT: Self = Self::new(&[Piece::Bare("value", Form::Any)], Types::OfValue);
    /// For an op that has only the generic form, or a rule of its own in the grammar.
    pub const GENERIC: Self = Self { is_custom: false, ..Self::USUAL };

    pub const fn new(pieces: &'static [Piece], types: Types) -> Self {
        Self { pieces, types, is_custom: true }
    }

    /// Nothing but operands before the types.
    pub const fn operands(types: Types) -> Self {
        Self::new(&[Piece::Operands], types)
    }
}

/// A part of a custom form. Commas separate the pieces, except before one in brackets.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    /// `%a, %b`: all the remaining operands.
    Operands,
    /// `%a`: the next operand.
    Operand,
    /// `keyword = value`: the keyword, the attribute that it stands for, and how the value is written.
    Named(&'static str, &'static str, Form),
    /// The value of the named attribute alone.
    Bare(&'static str, Form),
    /// A `Named` or `Bare` piece that may be left out.
    Optional(&'static Piece),
    /// A piece with no comma before it.
    Joined(&'static Piece),
    /// A fixed word, with no comma before it.
    Word(&'static str),
    /// Pieces in parentheses.
    Group(&'static [Piece]),
    /// `[0]`: the named `i32` attribute.
    Index(&'static str),
    /// `[%i, %j]`: all the remaining operands.
    Indices,
    /// `({…}, {…})`, if the op has regions.
    Regions,
    /// `[0:4, 1:9:2]`: `start_indices`, `limit_indices` and `strides`.
    SliceRanges,
    /// `batching_dims = [0] x [0], contracting_dims = [2] x [1]`: `dot_dimension_numbers`.
    DotDimensions,
    /// `format = e5m10`: `exponent_bits` and `mantissa_bits`.
    FloatFormat,
}

impl Piece {
    /// `precision = [DEFAULT, HIGH]`.
    pub const PRECISION: Self = Self::Optional(&Self::Named(
        "precision",
        "precision_config",
        Form::Enums("stablehlo.precision"),
    ));
    /// `(%a, %b)`.
    pub const ARGUMENTS: Self = Self::Group(&[Self::Operands]);

    /// Whether a comma separates this piece from the one before it.
    pub fn follows_comma(self) -> bool {
        match self {
            Self::Optional(piece) => piece.follows_comma(),
            Self::Operands | Self::Operand | Self::Named(..) | Self::Bare(..) => true,
            Self::DotDimensions | Self::FloatFormat => true,
            Self::Joined(_) | Self::Word(_) | Self::Group(_) | Self::Index(_) => false,
            Self::Indices | Self::Regions | Self::SliceRanges => false,
        }
    }
}

/// How a custom form shortens an attribute's value.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// As in the generic form.
    Any,
    /// `3` for `3 : type`.
    Number(ElementType),
    /// `[1, 2]` for `array<i64: 1, 2>`.
    Integers,
    /// `[1, 2]` for `dense<[1, 2]> : tensor<2xindex>`.
    Extents,
    /// `LT` for a case of the enumeration of this kind.
    Enum(&'static str),
    /// A list of such cases.
    Enums(&'static str),
    /// One of these words, for its position among them.
    Numbered(&'static [&'static str]),
    /// `<a = 1>` for a struct of this kind.
    Struct(&'static str),
    /// `<…>` for `#kind<…>` of another dialect.
    Opaque(&'static str),
    /// `@name` for the string `"name"`.
    Name,
}

impl Form {
    pub const I64: Self = Self::Number(ElementType::I64);
}

/// Which types a custom form spells out. The parser takes a function type in place of any of them.
#[derive(Clone, Copy, Debug)]
pub enum Types {
    /// `(a, b) -> c`.
    Function,
    /// One type for all operands and the result, or else a function type.
    Same,
    /// `a, b -> c`.
    Arrow,
    /// `a to b`.
    Cast,
    /// The type of the one result.
    Result,
    /// Each operand's type; there is no result.
    Operands,
    /// One type for all operands; there is no result.
    SameOperands,
    /// Each operand's type, which is also that of a result.
    Pairwise,
    /// The type of the first operand, then one for the others and the result.
    Select,
    /// The complex result's type; the operands are its parts.
    Complex,
    /// The result's type, a tuple of the operands.
    Tuple,
    /// None: the type of the attribute `value` is that of the operand, or else of the result.
    OfValue,
    /// The first operand's type, from which this function gives the result's.
    Implied(fn(&Type) -> Type),
    /// Each operand's type, or none. The result always has the type that this function gives.
    Giving(fn() -> Type),
}
