//! The `roundingmode` attribute of `arith`'s floating-point ops.

use crate::op::FromAttribute;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum RoundingMode {
    ToNearestEven,
    Downward,
    Upward,
    TowardZero,
    ToNearestAway,
}

/// In the order of their numbers.
const NAMES: [&str; 5] =
    ["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"];

impl RoundingMode {
    /// The mode's name after the operands.
    pub const PIECE: Piece =
        Piece::Optional(&Piece::Joined(&Piece::Bare("roundingmode", Form::Numbered(&NAMES))));

    /// `x` rounded to the spacing of `ty`. Where that overflows, storing it in `ty` does too.
    pub fn round(self, x: f64, ty: FloatType) -> f64 {
        if !x.is_finite() {
            return x;
        }
        let steps = x / ty.ulp(x);
        let (whole, largest) = match self {
            Self::ToNearestEven => return x,
            Self::ToNearestAway => (steps.round(), f64::INFINITY),
            Self::Downward if x < 0.0 => (steps.floor(), f64::INFINITY),
            Self::Upward if x > 0.0 => (steps.ceil(), f64::INFINITY),
            Self::Downward | Self::Upward | Self::TowardZero => (steps.trunc(), ty.max_finite()),
        };
        (whole * ty.ulp(x)).clamp(-largest, largest)
    }
}

impl FromAttribute for RoundingMode {
    fn from_attribute(attribute: &Attribute) -> Result<Self> {
        let number = match attribute {
            Attribute::Integer(number, _) => usize::try_from(*number).ok(),
            Attribute::Enum { case, .. } => NAMES.iter().position(|name| name == case),
            _ => None,
        };
        let modes = [
            Self::ToNearestEven,
            Self::Downward,
            Self::Upward,
            Self::TowardZero,
            Self::ToNearestAway,
        ];
        let unknown = || Error::invalid(format!("must be one of {}", NAMES.join(", ")));
        number.and_then(|number| modes.get(number).copied()).ok_or_else(unknown)
    }

    fn absent() -> Option<Self> {
        Some(Self::ToNearestEven)
    }
}

impl std::fmt::Display for RoundingMode {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(NAMES[*self as usize])
    }
}
