//! Converts slices between f32 and the bits of f16 or bf16, as `FloatType`'s codec does.
//!
//! Narrowing rounds to nearest even and gives the canonical NaN. Widening keeps a NaN's sign and
//! drops its payload. The element functions have no branches, so the loops vectorise.

mod byte_float;
#[cfg(target_arch = "x86_64")]
mod f16c;

pub use self::byte_float::ByteFloat;
use crate::Isa;

const SIGN: u32 = 1 << 31;
const INFINITY: u32 = 0x7f80_0000;
const NAN: u32 = 0x7fc0_0000;
/// The difference between the exponent biases of f32 and f16, in place.
const REBIAS: u32 = (127 - 15) << 23;

pub fn f16_to_f32(isa: Isa, input: &[u16], output: &mut [f32]) {
    #[cfg(target_arch = "x86_64")]
    let (input, output) = {
        let done = f16c::widen(isa, input, output);
        (&input[done..], &mut output[done..])
    };
    map(isa, input, output, widen_f16);
}

pub fn f32_to_f16(isa: Isa, input: &[f32], output: &mut [u16]) {
    #[cfg(target_arch = "x86_64")]
    let (input, output) = {
        let done = f16c::narrow(isa, input, output);
        (&input[done..], &mut output[done..])
    };
    map(isa, input, output, narrow_f16);
}

/// To f16 and back.
pub fn round_to_f16(isa: Isa, input: &[f32], output: &mut [f32]) {
    #[cfg(target_arch = "x86_64")]
    let (input, output) = {
        let done = f16c::round(isa, input, output);
        (&input[done..], &mut output[done..])
    };
    map(isa, input, output, rounded_to_f16);
}

/// To bf16 and back.
pub fn round_to_bf16(isa: Isa, input: &[f32], output: &mut [f32]) {
    map(isa, input, output, rounded_to_bf16);
}

pub fn bf16_to_f32(isa: Isa, input: &[u16], output: &mut [f32]) {
    map(isa, input, output, widen_bf16);
}

pub fn f32_to_bf16(isa: Isa, input: &[f32], output: &mut [u16]) {
    map(isa, input, output, narrow_bf16);
}

#[inline(always)]
pub(crate) fn map<A: Copy, B>(isa: Isa, input: &[A], output: &mut [B], convert: impl Fn(A) -> B) {
    assert_eq!(input.len(), output.len());
    isa.vectorize(
        #[inline(always)]
        || {
            for (to, &from) in output.iter_mut().zip(input) {
                *to = convert(from);
            }
        },
    );
}

#[inline(always)]
pub fn widen_f16(bits: u16) -> f32 {
    let code = u32::from(bits & 0x7fff);
    let subnormal = (code as i32 as f32 * (1.0 / (1 << 24) as f32)).to_bits();
    let finite = if code < 0x400 { subnormal } else { (code << 13) + REBIAS };
    let special = if code == 0x7c00 { INFINITY } else { NAN };
    let magnitude = if code < 0x7c00 { finite } else { special };
    f32::from_bits(magnitude | (u32::from(bits) << 16) & SIGN)
}

#[inline(always)]
pub fn narrow_f16(value: f32) -> u16 {
    let magnitude = value.to_bits() & !SIGN;
    // The spacing of f32 above one half is that of f16's subnormals, so this sum rounds to them.
    let subnormal = (value.abs() + 0.5).to_bits().wrapping_sub(0.5f32.to_bits());
    let normal = shift_to_nearest_even(magnitude.wrapping_sub(REBIAS), 13).min(0x7c00);
    let code = if magnitude < REBIAS + (1 << 23) { subnormal } else { normal };
    (if value.is_nan() { 0x7e00 } else { code | (value.to_bits() & SIGN) >> 16 }) as u16
}

#[inline(always)]
pub fn widen_bf16(bits: u16) -> f32 {
    let bits = u32::from(bits) << 16;
    f32::from_bits(if bits & !SIGN > INFINITY { bits & SIGN | NAN } else { bits })
}

#[inline(always)]
pub fn narrow_bf16(value: f32) -> u16 {
    (if value.is_nan() { NAN >> 16 } else { shift_to_nearest_even(value.to_bits(), 16) }) as u16
}

#[inline(always)]
pub fn rounded_to_f16(value: f32) -> f32 {
    widen_f16(narrow_f16(value))
}

#[inline(always)]
pub fn rounded_to_bf16(value: f32) -> f32 {
    f32::from_bits(if value.is_nan() {
        NAN
    } else {
        shift_to_nearest_even(value.to_bits(), 16) << 16
    })
}

#[inline(always)]
fn shift_to_nearest_even(bits: u32, shift: u32) -> u32 {
    bits.wrapping_add((1 << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use shlo_numerics::FloatType;

    use super::*;

    #[rstest]
    #[case(FloatType::F16, f16_to_f32)]
    #[case(FloatType::BF16, bf16_to_f32)]
    fn widening_decodes_every_value(
        #[case] ty: FloatType,
        #[case] widen: fn(Isa, &[u16], &mut [f32]),
    ) {
        let input: Vec<u16> = (0..=u16::MAX).chain([0x3c01, 0xfc01, 0x7fc1]).collect();
        for isa in Isa::available() {
            let mut output = vec![0.0; input.len()];
            widen(isa, &input, &mut output);
            for (&bits, actual) in input.iter().zip(output) {
                let value = ty.decode(bits.into());
                let magnitude = FloatType::F32.encode(value.abs()) as u32;
                let expected = magnitude | u32::from(value.is_sign_negative()) << 31;
                assert_eq!(actual.to_bits(), expected, "{bits:#x} on {isa:?}");
            }
        }
    }

    #[rstest]
    #[case(FloatType::F16, f32_to_f16, round_to_f16, 12)]
    #[case(FloatType::BF16, f32_to_bf16, round_to_bf16, 15)]
    fn narrowing_encodes_every_tie_and_its_neighbours(
        #[case] ty: FloatType,
        #[case] narrow: fn(Isa, &[f32], &mut [u16]),
        #[case] round: fn(Isa, &[f32], &mut [f32]),
        #[case] tie_bit: u32,
    ) {
        let input: Vec<f32> = (0..=u32::MAX >> tie_bit)
            .flat_map(|high| [-1, 0, 1].map(|low| (high << tie_bit).wrapping_add_signed(low)))
            .map(f32::from_bits)
            .chain([0.1, -f32::NAN, 7e4])
            .collect();
        let expected: Vec<u16> = input.iter().map(|&x| ty.encode(x.into()) as u16).collect();
        for isa in Isa::available() {
            let mut output = vec![0; input.len()];
            narrow(isa, &input, &mut output);
            assert!(output == expected, "{isa:?}");
            let mut rounded = vec![0.0; input.len()];
            round(isa, &input, &mut rounded);
            for (&code, actual) in expected.iter().zip(rounded) {
                let wide = FloatType::F32.encode(ty.decode(code.into()));
                assert_eq!(u64::from(actual.to_bits()), wide, "{code:#x} on {isa:?}");
            }
        }
    }
}
