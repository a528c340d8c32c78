//! Conversions between f32 and the signed floats of at most eight bits, without branches or tables.

use std::hint::select_unpredictable as select;

use shlo_numerics::FloatType;

use super::{INFINITY, NAN, SIGN, shift_to_nearest_even};

/// What the conversions need to know of a type. A *code* is its bits without the sign.
#[derive(Clone, Copy)]
pub struct ByteFloat {
    /// The bits of an f32's significand that the type lacks.
    dropped: u32,
    /// As the bits of an f32.
    min_normal: u32,
    min_subnormal: f32,
    max_code: u32,
    sign: u32,
    /// The bits of these four in the type.
    infinity: u32,
    negative_infinity: u32,
    negative_zero: u32,
    nan: u32,
    has_infinity: bool,
}

impl ByteFloat {
    pub fn of(ty: FloatType) -> Option<Self> {
        let bits = |value: f64| ty.encode(value) as u32;
        (ty.size() == 1 && ty.has_sign()).then(|| Self {
            dropped: f32::MANTISSA_DIGITS - 1 - ty.mantissa_bits(),
            min_normal: (ty.min_normal() as f32).to_bits(),
            min_subnormal: ty.decode(1) as f32,
            max_code: bits(ty.max_finite()),
            sign: 1 << (ty.bits() - 1),
            infinity: bits(f64::INFINITY),
            negative_infinity: bits(f64::NEG_INFINITY),
            negative_zero: bits(-0.0),
            nan: bits(f64::NAN),
            has_infinity: ty.has_infinity(),
        })
    }

    /// The difference between the exponent biases of f32 and the type, in place.
    #[inline(always)]
    fn rebias(self) -> u32 {
        self.min_normal - f32::MIN_POSITIVE.to_bits()
    }

    /// A NaN becomes the canonical one.
    #[inline(always)]
    pub fn widen(self, bits: u8) -> f32 {
        let (code, sign) = (u32::from(bits) & (self.sign - 1), u32::from(bits) & self.sign);
        let normal = (code << self.dropped) + self.rebias();
        let subnormal = (code as i32 as f32 * self.min_subnormal).to_bits();
        let finite = select(normal < self.min_normal, subnormal, normal);
        let is_infinite = self.has_infinity & (code == self.infinity);
        let is_nan =
            (code > self.max_code) & !is_infinite | (code == 0) & (sign > self.negative_zero);
        let number = select(is_infinite, INFINITY, finite) | select(sign == 0, 0, SIGN);
        f32::from_bits(select(is_nan, NAN, number))
    }

    #[inline(always)]
    pub fn narrow(self, value: f32) -> u8 {
        let magnitude = value.to_bits() & !SIGN;
        // The spacing of f32 above this is that of the type's subnormals, so a sum with it rounds to them.
        let rounder = self.min_subnormal / f32::EPSILON;
        let subnormal = (value.abs() + rounder).to_bits().wrapping_sub(rounder.to_bits());
        let normal = shift_to_nearest_even(magnitude.wrapping_sub(self.rebias()), self.dropped);
        let code = select(magnitude < self.min_normal, subnormal, normal);
        let overflows = code > self.max_code;
        let negative = select(code == 0, self.negative_zero, code | self.sign);
        let number = select(
            value.is_sign_negative(),
            select(overflows, self.negative_infinity, negative),
            select(overflows, self.infinity, code),
        );
        select(value.is_nan(), self.nan, number) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_and_every_tie_follows_the_codec() {
        let types = FloatType::ALL.map(|ty| Some((ty, ByteFloat::of(ty)?)));
        assert_eq!(types.iter().flatten().count(), 10);
        for (ty, float) in types.into_iter().flatten() {
            for bits in 0..=u8::MAX {
                let expected = FloatType::F32.encode(ty.decode(bits.into())) as u32;
                assert_eq!(float.widen(bits).to_bits(), expected, "{bits:#x} in {ty}");
            }
            for upper in 0..=u32::from(u16::MAX) {
                for x in
                    [-1, 0, 1].map(|low| f32::from_bits((upper << 16).wrapping_add_signed(low)))
                {
                    assert_eq!(float.narrow(x), ty.encode(x.into()) as u8, "{x:e} to {ty}");
                }
            }
        }
    }
}
