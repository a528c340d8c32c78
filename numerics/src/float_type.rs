//! The spec's floating-point types, and one table-driven codec for them all.

use std::fmt;

/// A floating-point type of the spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FloatType {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E3M4,
    F8E4M3,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E4M3B11FNUZ,
    F8E5M2,
    F8E5M2FNUZ,
    F8E8M0FNU,
    F8E5M3FNU,
    BF16,
    F16,
    /// Stored as the f32 of the same value.
    TF32,
    F32,
    F64,
}

/// Which bit patterns are not finite numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinities; all ones is NaN.
    NanAllOnes,
    /// No infinities; the pattern of -0 is NaN.
    NanNegativeZero,
    /// Every pattern is finite.
    None,
    /// Only an exponent: no sign, zero or infinity; all ones is NaN.
    PowersOfTwo,
    /// No sign or infinity; all ones is NaN.
    Unsigned,
}

struct Format {
    name: &'static str,
    exponent_bits: u32,
    mantissa_bits: u32,
    bias: i32,
    specials: Specials,
}

/// 2 to the power `exponent`, for -1074 to 1023.
#[inline]
pub const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(if exponent >= -1022 {
        ((exponent + 1023) as u64) << 52
    } else {
        1 << (exponent + 1074)
    })
}

/// The largest power of two that the magnitude of `x` reaches, or `least` if that is larger. It has no
/// branch, so loops vectorise. With a type's least normal number, that times its epsilon is [`FloatType::ulp`].
#[inline(always)]
pub fn binade(x: f64, least: f64) -> f64 {
    let power = f64::from_bits(x.to_bits() & f64::INFINITY.to_bits());
    std::hint::select_unpredictable(power > least, power, least)
}

/// Whether the magnitude is a power of two in the normal range.
pub fn is_power_of_two(x: f64) -> bool {
    x.is_normal() && x.to_bits() << 12 == 0
}

/// The bits that tf32 leaves unused at the bottom of an f32.
const TF32_PADDING: u32 = 13;

impl FloatType {
    /// Every type, narrowest first.
    pub const ALL: [Self; 17] = [
        Self::F4E2M1FN,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F8E3M4,
        Self::F8E4M3,
        Self::F8E4M3FN,
        Self::F8E4M3FNUZ,
        Self::F8E4M3B11FNUZ,
        Self::F8E5M2,
        Self::F8E5M2FNUZ,
        Self::F8E8M0FNU,
        Self::F8E5M3FNU,
        Self::BF16,
        Self::F16,
        Self::TF32,
        Self::F32,
        Self::F64,
    ];

    #[inline]
    const fn format(self) -> Format {
        let (name, exponent_bits, mantissa_bits, bias, specials) = match self {
            Self::F4E2M1FN => ("f4E2M1FN", 2, 1, 1, Specials::None),
            Self::F6E2M3FN => ("f6E2M3FN", 2, 3, 1, Specials::None),
            Self::F6E3M2FN => ("f6E3M2FN", 3, 2, 3, Specials::None),
            Self::F8E3M4 => ("f8E3M4", 3, 4, 3, Specials::Ieee),
            Self::F8E4M3 => ("f8E4M3", 4, 3, 7, Specials::Ieee),
            Self::F8E4M3FN => ("f8E4M3FN", 4, 3, 7, Specials::NanAllOnes),
            Self::F8E4M3FNUZ => ("f8E4M3FNUZ", 4, 3, 8, Specials::NanNegativeZero),
            Self::F8E4M3B11FNUZ => ("f8E4M3B11FNUZ", 4, 3, 11, Specials::NanNegativeZero),
            Self::F8E5M2 => ("f8E5M2", 5, 2, 15, Specials::Ieee),
            Self::F8E5M2FNUZ => ("f8E5M2FNUZ", 5, 2, 16, Specials::NanNegativeZero),
            Self::F8E8M0FNU => ("f8E8M0FNU", 8, 0, 127, Specials::PowersOfTwo),
            Self::F8E5M3FNU => ("f8E5M3FNU", 5, 3, 15, Specials::Unsigned),
            Self::BF16 => ("bf16", 8, 7, 127, Specials::Ieee),
            Self::F16 => ("f16", 5, 10, 15, Specials::Ieee),
            Self::TF32 => ("tf32", 8, 10, 127, Specials::Ieee),
            Self::F32 => ("f32", 8, 23, 127, Specials::Ieee),
            Self::F64 => ("f64", 11, 52, 1023, Specials::Ieee),
        };
        Format { name, exponent_bits, mantissa_bits, bias, specials }
    }

    /// The type that MLIR spells `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ty| ty.name() == name)
    }

    /// MLIR's spelling.
    pub const fn name(self) -> &'static str {
        self.format().name
    }

    #[inline]
    pub const fn exponent_bits(self) -> u32 {
        self.format().exponent_bits
    }

    /// The stored bits of the significand, without the leading one.
    #[inline]
    pub const fn mantissa_bits(self) -> u32 {
        self.format().mantissa_bits
    }

    /// The width that the spec calls `num_bits`.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.has_sign() as u32 + self.exponent_bits() + self.mantissa_bits()
    }

    /// Bytes that one element takes in a tensor.
    #[inline]
    pub const fn size(self) -> usize {
        self.bits().div_ceil(8).next_power_of_two() as usize
    }

    #[inline]
    pub const fn has_sign(self) -> bool {
        !matches!(self.format().specials, Specials::PowersOfTwo | Specials::Unsigned)
    }

    pub const fn has_infinity(self) -> bool {
        matches!(self.format().specials, Specials::Ieee)
    }

    pub const fn has_nan(self) -> bool {
        !matches!(self.format().specials, Specials::None)
    }

    pub const fn has_negative_zero(self) -> bool {
        !matches!(
            self.format().specials,
            Specials::NanNegativeZero | Specials::PowersOfTwo | Specials::Unsigned
        )
    }

    /// The distance from 1 to the next larger value.
    pub const fn epsilon(self) -> f64 {
        power_of_two(-(self.mantissa_bits() as i32))
    }

    /// The smallest positive value that is not subnormal.
    pub const fn min_normal(self) -> f64 {
        power_of_two(self.min_exponent())
    }

    /// The largest finite value.
    pub fn max_finite(self) -> f64 {
        self.decode(self.max_finite_code() << self.padding())
    }

    /// The spacing of this type's values around the finite `value`.
    #[inline]
    pub fn ulp(self, value: f64) -> f64 {
        power_of_two(self.exponent_of(value) - self.mantissa_bits() as i32)
    }

    /// How many steps apart two values of this type are. The zeros are one value, and so are the
    /// NaNs, which are `u64::MAX` steps from any number.
    pub fn ulp_distance(self, a: f64, b: f64) -> u64 {
        if a.is_nan() || b.is_nan() {
            return if a.is_nan() == b.is_nan() { 0 } else { u64::MAX };
        }
        let steps = |value: f64| {
            (self.encode(value.abs()) >> self.padding()) as i64 * if value < 0.0 { -1 } else { 1 }
        };
        steps(a).abs_diff(steps(b))
    }

    /// The nearest value of this type.
    pub fn round(self, value: f64) -> f64 {
        self.decode(self.encode(value))
    }

    /// The value of an element's stored bits. A NaN keeps its sign.
    #[inline]
    pub fn decode(self, bits: u64) -> f64 {
        let Format { mantissa_bits, bias, specials, .. } = self.format();
        match self {
            Self::F64 => return f64::from_bits(bits),
            Self::F32 if !f32::from_bits(bits as u32).is_nan() => {
                return f32::from_bits(bits as u32).into();
            }
            Self::F8E8M0FNU if bits as u8 == 0xff => return f64::NAN,
            Self::F8E8M0FNU => return power_of_two(i32::from(bits as u8) - bias),
            _ => {}
        }
        let bits = bits >> self.padding();
        let (negative, code) = (bits & self.sign_bit() != 0, bits & (self.sign_bit() - 1));
        if specials == Specials::NanNegativeZero && negative && code == 0 {
            return f64::NAN;
        }
        let (field, mantissa) = ((code >> mantissa_bits) as i32, code & ((1 << mantissa_bits) - 1));
        let magnitude = if code <= self.max_finite_code() {
            let significand = mantissa | u64::from(field != 0) << mantissa_bits;
            significand as f64 * power_of_two(field.max(1) - bias - mantissa_bits as i32)
        } else if specials == Specials::Ieee && mantissa == 0 {
            f64::INFINITY
        } else {
            f64::NAN
        };
        if negative { -magnitude } else { magnitude }
    }

    /// The stored bits of `value`, rounded once to nearest even.
    ///
    /// Every NaN gives the canonical one. Overflow gives infinity, or NaN in a type without
    /// infinities, or the largest value in a type with neither.
    #[inline]
    pub fn encode(self, value: f64) -> u64 {
        // The common types get a copy with their format folded in.
        match self {
            Self::BF16 => Self::BF16.encode_by_format(value),
            Self::F16 => Self::F16.encode_by_format(value),
            _ => self.encode_by_format(value),
        }
    }

    #[inline(always)]
    fn encode_by_format(self, value: f64) -> u64 {
        if value.is_nan() {
            return self.nan_code() << self.padding();
        }
        let Format { mantissa_bits, specials, .. } = self.format();
        match self {
            Self::F64 => return value.to_bits(),
            Self::F32 => return (value as f32).to_bits().into(),
            _ => {}
        }
        // The exponent comes from the bits, so an infinity lands above every finite code.
        let exponent = self.exponent_of(value);
        let steps =
            value.abs().min(f64::MAX) * power_of_two(mantissa_bits as i32 - exponent.min(1022));
        // The sum rounds to an integer in its low bits, where `round_ties_even` may need a call.
        let steps = (steps + power_of_two(52)).to_bits() as u32;
        let code = (((exponent - self.min_exponent()) as u64) << mantissa_bits) + u64::from(steps);
        if specials == Specials::PowersOfTwo {
            // Without subnormals, code 0 is the smallest normal value.
            return if value > 0.0 { code.saturating_sub(1).min(0xff) } else { 0xff };
        }
        let sign = self.sign_bit() * (value.to_bits() >> 63);
        let overflows = code > self.max_finite_code();
        let bits = match specials {
            Specials::Ieee if overflows => sign | (self.max_finite_code() + 1),
            Specials::None if overflows => sign | self.max_finite_code(),
            _ if overflows => self.nan_code(),
            Specials::Unsigned if value < 0.0 => self.nan_code(),
            Specials::Unsigned => code,
            Specials::NanNegativeZero if code == 0 => 0,
            _ => sign | code,
        };
        bits << self.padding()
    }

    #[inline]
    const fn padding(self) -> u32 {
        if matches!(self, Self::TF32) { TF32_PADDING } else { 0 }
    }

    #[inline]
    const fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits() + self.mantissa_bits())
    }

    #[inline]
    const fn min_exponent(self) -> i32 {
        !matches!(self.format().specials, Specials::PowersOfTwo) as i32 - self.format().bias
    }

    /// The exponent that this type would give `value`, were its range unbounded above.
    #[inline]
    fn exponent_of(self, value: f64) -> i32 {
        ((value.abs().to_bits() >> 52).min(2046) as i32 - 1023).max(self.min_exponent())
    }

    #[inline]
    const fn max_finite_code(self) -> u64 {
        let all_ones = self.sign_bit() - 1;
        match self.format().specials {
            Specials::Ieee => all_ones - (1 << self.mantissa_bits()),
            Specials::NanAllOnes | Specials::PowersOfTwo | Specials::Unsigned => all_ones - 1,
            Specials::NanNegativeZero | Specials::None => all_ones,
        }
    }

    /// The canonical NaN; in a type without NaN, -0, as in XLA.
    const fn nan_code(self) -> u64 {
        match self.format().specials {
            Specials::Ieee => self.max_finite_code() + 1 + (1 << (self.mantissa_bits() - 1)),
            Specials::NanAllOnes | Specials::PowersOfTwo | Specials::Unsigned => {
                self.sign_bit() - 1
            }
            Specials::NanNegativeZero | Specials::None => self.sign_bit(),
        }
    }
}

impl fmt::Display for FloatType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use super::FloatType::{self, *};

    #[rstest]
    #[case::rounds_once(F16, 1.0 + 1.0 / 2048.0 + 1.0 / (1u64 << 40) as f64, 0x3c01)]
    #[case::tie_at_the_top_goes_to_even(F8E4M3FN, 464.0, 0x7e)]
    #[case::overflow_without_infinity_is_nan(F8E4M3FN, 465.0, 0x7f)]
    #[case::overflow_without_nan_saturates(F4E2M1FN, f64::NEG_INFINITY, 0xf)]
    #[case::overflow_is_infinity(F8E5M2, 1e300, 0x7c)]
    #[case::unsigned_zero(F8E4M3FNUZ, -0.0, 0)]
    #[case::power_of_two(F8E8M0FNU, 1.0, 127)]
    #[case::negative_power_of_two(F8E8M0FNU, -2.0, 0xff)]
    #[case::tf32_is_stored_as_f32(TF32, 1.0001, 0x3f80_0000)]
    fn encodes(#[case] ty: FloatType, #[case] value: f64, #[case] bits: u64) {
        assert_eq!(ty.encode(value), bits);
    }

    proptest! {
        #[test]
        fn f32_agrees_with_the_hardware(value: f64, scale in -160..140) {
            for value in [value, (value % 2.0) * super::power_of_two(scale)] {
                prop_assert_eq!(F32.encode(value), u64::from((value as f32).to_bits()));
                prop_assert_eq!(F32.round(value).to_bits(), f64::from(value as f32).to_bits());
            }
        }
    }
}
