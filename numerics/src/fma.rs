//! A fused multiply-add for f32 that is right with or without hardware support.

/// `a * b + c`, rounded once.
#[inline]
pub fn fma_f32(a: f32, b: f32, c: f32) -> f32 {
    fma_to_odd(a, b, c) as f32
}

/// `a * b + c` with an odd last bit unless it is exact. Rounding that to f32 or a narrower type is
/// the same as rounding the exact value.
#[inline]
pub fn fma_to_odd(a: f32, b: f32, c: f32) -> f64 {
    let (product, addend) = (f64::from(a) * f64::from(b), f64::from(c));
    let sum = product + addend;
    let addend_part = sum - product;
    let error = (product - (sum - addend_part)) + (addend - addend_part);
    let bits = sum.to_bits();
    let adjust = sum.is_finite() && error != 0.0 && bits & 1 == 0;
    let odd =
        if (error > 0.0) == (sum > 0.0) { bits.wrapping_add(1) } else { bits.wrapping_sub(1) };
    f64::from_bits(if adjust { odd } else { bits })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::fma_f32;

    #[test]
    fn a_subnormal_result_is_rounded_once() {
        let [a, b, c] = [0x9700_0800, 0x1cff_f001, 0x0001_0002].map(f32::from_bits);
        assert_eq!(fma_f32(a, b, c).to_bits(), 0x0001_0001);
    }

    proptest! {
        #[test]
        fn recovers_the_rounding_error_of_a_product(a in 0.5f32..2.0, b in 0.5f32..2.0) {
            let error = f64::from(a) * f64::from(b) - f64::from(a * b);
            prop_assert_eq!(f64::from(fma_f32(a, b, -(a * b))), error);
        }
    }
}
