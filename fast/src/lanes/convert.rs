//! Conversions between element types, as lane steps.

use num_traits::AsPrimitive;
use shlo_kernels::convert::{self, ByteFloat};
use shlo_kernels::taken;

use super::{Lane, LaneBuilder, truncate_small};
use crate::lanes::with_integer;
use shlo_ops::elementwise::{Float, Integer};
use shlo_ops::tensor::Word;
use shlo_ops::types::{ElementType as E, FloatType, IntegerType};

impl LaneBuilder {
    /// The spec's `convert`, as [`Word::convert`] defines it.
    /// Common pairs of types get a loop of their own.
    pub fn convert(&mut self, operand: Lane, to: E) -> Lane {
        let from = operand.element;
        if from.storage() == to.storage() {
            return operand.reinterpreted(to);
        }
        if let Some(&known) = self.conversions.get(&(operand, to)) {
            return known;
        }
        let steps = (self.round_trip(operand, to))
            .or_else(|| self.convert_directly(operand, from.storage(), to.storage()));
        let result = steps.map_or_else(
            || self.map_words(&[operand], to, move |[word, ..]| word.convert(from, to)),
            |lane| lane.reinterpreted(to),
        );
        self.conversions.insert((operand, to), result);
        if from == E::F32 {
            self.converted_f32.insert(result, operand);
        }
        result
    }

    /// One step from f32 to f32, if `narrow` was made from that type. Between two ops on 16-bit floats, it stands for both conversions.
    fn round_trip(&mut self, narrow: Lane, to: E) -> Option<Lane> {
        let &x = self.converted_f32.get(&narrow).filter(|_| to == E::F32)?;
        let rounded = match narrow.element {
            E::BF16 => self.map_vectorized(x, to, convert::rounded_to_bf16, convert::round_to_bf16),
            E::F16 => self.map_vectorized(x, to, convert::rounded_to_f16, convert::round_to_f16),
            _ => return None,
        };
        taken("lanes.round_trip");
        Some(rounded)
    }

    /// A narrow float as an f32, which holds it exactly; any other lane as it is.
    pub fn widen(&mut self, operand: Lane) -> Lane {
        match operand.element {
            E::Float(float) if float.bits() < 32 => self.convert(operand, E::F32),
            _ => operand,
        }
    }

    /// Extends the low bits of a 2- or 4-bit integer over its byte again, after arithmetic on it.
    pub fn wrap(&mut self, operand: Lane) -> Lane {
        match operand.element {
            E::Integer(integer @ IntegerType { bits: ..8, .. }) => {
                let (spare, signed) = (8 - integer.bits, integer.is_signed());
                self.map([operand], operand.element, move |[x]: [u8; 1]| {
                    if signed { ((x << spare) as i8 >> spare) as u8 } else { x << spare >> spare }
                })
            }
            _ => operand,
        }
    }

    fn convert_directly(&mut self, x: Lane, from: E, to: E) -> Option<Lane> {
        Some(match (from, to) {
            (E::BF16, E::F32) => {
                self.map_vectorized(x, to, convert::widen_bf16, convert::bf16_to_f32)
            }
            (E::F16, E::F32) => self.map_vectorized(x, to, convert::widen_f16, convert::f16_to_f32),
            (E::F32, E::BF16) => {
                self.map_vectorized(x, to, convert::narrow_bf16, convert::f32_to_bf16)
            }
            (E::F32, E::F16) => {
                self.map_vectorized(x, to, convert::narrow_f16, convert::f32_to_f16)
            }
            (E::F32, E::F64) => self.map([x], to, |[x]: [f32; 1]| f64::from(x).canonical()),
            (E::F64, E::F32) => self.map([x], to, |[x]: [f64; 1]| (x as f32).canonical()),
            (E::Float(FloatType::F8E8M0FNU), E::F32) => self.map([x], to, |[x]: [u8; 1]| {
                let power = f32::from_bits(u32::from(x) << 23).max(f32::MIN_POSITIVE / 2.0);
                if x == u8::MAX { f32::NAN } else { power }
            }),
            (E::Float(float), E::F32) if float.size() == 1 => {
                let float = ByteFloat::of(float)?;
                self.map([x], to, move |[x]| float.widen(x))
            }
            (E::F32, E::Float(float)) if float.size() == 1 => {
                let float = ByteFloat::of(float)?;
                self.map([x], to, move |[x]| float.narrow(x))
            }
            (E::Float(float), _) if float.size() < 4 => {
                let wide = self.widen(x);
                self.convert(wide, to)
            }
            (E::F64, E::Float(float)) if float.size() < 4 => {
                let odd = self.map([x], E::F32, |[x]: [f64; 1]| round_to_odd(x));
                self.convert(odd, to)
            }
            (E::I32, E::Float(float)) if float.size() < 4 => {
                let usual =
                    |[x]: [i32; 1]| (x as f32, x.unsigned_abs() <= 1 << f32::MANTISSA_DIGITS);
                let odd = self.map_patched_to([x], E::F32, usual, |[x]| round_to_odd(x.into()));
                self.convert(odd, to)
            }
            (E::Integer(IntegerType { bits: bits @ ..=32, .. }), E::Float(float))
                if float.size() < 4 =>
            {
                let exact = self.convert(x, if bits <= 16 { E::F32 } else { E::F64 });
                self.convert(exact, to)
            }
            (E::I64, E::Float(float)) if float.size() < 4 => {
                let usual = |[x]: [i64; 1]| {
                    (x as i32 as f32, x.unsigned_abs() <= 1 << f32::MANTISSA_DIGITS)
                };
                let any =
                    move |[x]: [i64; 1]| Word::new(x).convert(from, to).convert(to, E::F32).get();
                let rounded = self.map_patched_to([x], E::F32, usual, any);
                self.convert(rounded, to)
            }
            (E::F64, E::Bool) => self.map([x], to, |[x]: [f64; 1]| u8::from(x != 0.0)),
            (E::F32, E::Bool) => self.map([x], to, |[x]: [f32; 1]| u8::from(x != 0.0)),
            (E::Integer(from), E::Bool) => {
                with_integer!(from, false, T => self.map([x], to, |[x]: [T; 1]| u8::from(x != 0)))
            }
            (E::Bool, E::Float(_) | E::Integer(_)) => self.convert(x.reinterpreted(E::U8), to),
            (E::Integer(from), E::F32) => {
                with_integer!(from, T => self.map([x], to, |[x]: [T; 1]| -> f32 { x.as_() }))
            }
            (E::Integer(from), E::F64) => {
                with_integer!(from, T => self.map([x], to, |[x]: [T; 1]| -> f64 { x.as_() }))
            }
            (E::F32 | E::F64, E::Integer(integer)) if integer.bits == 64 => {
                let x = self.convert(x, E::F64);
                match integer.is_signed() {
                    true => {
                        let usual =
                            |[x]: [f64; 1]| (truncate_small(x), x.abs() < 0.5 / f64::EPSILON);
                        self.map_patched_to([x], to, usual, |[x]| x as i64)
                    }
                    false => self.map([x], to, |[x]: [f64; 1]| x as u64),
                }
            }
            (E::F32 | E::F64, E::Integer(integer)) => {
                let range = [integer.min_value(), integer.max_value()].map(|end| end as f64);
                let bits = match from {
                    E::F32 if integer.bits <= 16 => {
                        self.map([x], E::U32, move |[x]: [f32; 1]| saturate(x, range))
                    }
                    _ => {
                        let x = self.convert(x, E::F64);
                        self.map([x], E::U32, move |[x]: [f64; 1]| saturate(x, range))
                    }
                };
                self.convert(bits, [E::U8, E::U16, E::U32][integer.size().ilog2() as usize])
            }
            (E::F32, E::C64) => self.map([x], to, |[x]: [f32; 1]| [x.canonical(), 0.0]),
            (E::F64, E::C128) => self.map([x], to, |[x]: [f64; 1]| [x.canonical(), 0.0]),
            (E::C64, E::C128) => {
                self.map([x], to, |[z]: [[f32; 2]; 1]| z.map(|x| f64::from(x).canonical()))
            }
            (E::C128, E::C64) => {
                self.map([x], to, |[z]: [[f64; 2]; 1]| z.map(|x| (x as f32).canonical()))
            }
            (E::C64 | E::C128, _) if !to.is_complex() => {
                let real = match from {
                    E::C64 => self.map([x], E::F32, |[z]: [[f32; 2]; 1]| z[0].canonical()),
                    _ => self.map([x], E::F64, |[z]: [[f64; 2]; 1]| z[0].canonical()),
                };
                self.convert(real, to)
            }
            (_, E::Complex(part @ (FloatType::F32 | FloatType::F64))) if !from.is_complex() => {
                let real = self.convert(x, E::Float(part));
                self.convert(real, to)
            }
            (E::Integer(from), E::Integer(integer)) => {
                let resized = with_integer!(from, T => match integer.size() {
                    size if size == from.size() => x,
                    1 => self.map([x], to, resize::<T, u8>),
                    2 => self.map([x], to, resize::<T, u16>),
                    4 => self.map([x], to, resize::<T, u32>),
                    _ => self.map([x], to, resize::<T, u64>),
                });
                self.wrap(resized.reinterpreted(to))
            }
            _ => return None,
        })
    }
}

/// The nearest f32 with an odd last bit, unless `x` is exact. Rounding that to a type with two bits
/// fewer is the same as rounding `x`.
#[inline(always)]
fn round_to_odd(x: f64) -> f32 {
    let nearest = x as f32;
    let (magnitude, rounded) = (x.abs(), f64::from(nearest).abs());
    let (is_above, is_below) = (rounded > magnitude, rounded < magnitude);
    f32::from_bits((nearest.to_bits() - u32::from(is_above)) | u32::from(is_above | is_below))
}

/// The low bits of `x`, truncated and clamped to `range`; 0 for NaN. Rust's own cast does the same,
/// but one element at a time.
#[inline(always)]
fn saturate<T: Float>(x: T, range: [f64; 2]) -> u32 {
    let [low, high] = [T::from_f64(range[0]), T::from_f64(range[1])];
    let x = if x.is_nan() { T::zero() } else { x };
    let x = if x < low { low } else { x };
    let x = if x > high { high } else { x };
    // Adding this leaves a small integer in the low bits of the sum.
    let rounder = T::from_f64(1.5) / T::epsilon();
    let bits = |x: T| match size_of::<T>() {
        4 => bytemuck::cast::<T, u32>(x),
        _ => bytemuck::cast::<T, u64>(x) as u32,
    };
    bits(x.trunc() + rounder).wrapping_sub(bits(rounder))
}

#[inline(always)]
fn resize<From: Integer, To: Integer>([x]: [From; 1]) -> To {
    To::truncate(x.as_())
}

#[cfg(test)]
mod tests {
    use super::*;
    use shlo_ops::tensor::Scalar;

    /// Numbers at and beside the ties of every narrow type, and the ends of the ranges.
    fn samples() -> impl Iterator<Item = Scalar> {
        let powers = [
            -160, -149, -134, -133, -128, -127, -25, -24, -17, -10, -9, -2, -1, 0, 2, 3, 7, 8, 15,
            16, 24, 30, 31, 32, 50, 51, 52, 63, 127, 128,
        ];
        let floats = powers.into_iter().flat_map(|power: i64| {
            let steps =
                [0, 1 << 51, 1 << 50, 3 << 49, 13 << 48, 1 << 47, 1 << 44, 1 << 41, 0x7ff << 41];
            steps.map(|step| f64::from_bits(((1023 + power) as u64) << 52 | step))
        });
        let floats = floats.chain([0.0, f64::INFINITY, f64::NAN]).flat_map(|x| [x, -x]);
        floats.flat_map(|x| {
            let beside = [x.next_down(), x, x.next_up(), (x as f32).next_up().into()];
            beside.map(Scalar::Float).into_iter().chain([Scalar::Integer(i128::from(x as i64) + 1)])
        })
    }

    #[test]
    fn each_pair_with_a_loop_of_its_own_follows_the_definition() {
        let names = "i1 i4 ui4 i8 ui8 i16 ui16 i32 ui32 i64 ui64 f4E2M1FN f8E3M4 f8E4M3FN f8E5M2FNUZ \
            f8E8M0FNU f8E5M3FNU bf16 f16 tf32 f32 f64 complex<f32> complex<f64> complex<f16> complex<bf16>";
        let types: Vec<_> = names.split(' ').map(|name| E::from_name(name).unwrap()).collect();
        for &from in &types {
            let mut words: Vec<_> = samples().map(|value| value.encode(from)).collect();
            if let E::Float(float) = from
                && float.has_negative_zero()
                && float.has_nan()
            {
                words.push(Word::new(float.encode(f64::NAN) | float.encode(-0.0)));
            }
            if from.is_complex() {
                let parts =
                    samples().zip(samples().skip(5)).map(|(re, im)| (re.to_f64(), im.to_f64()));
                words.extend(parts.map(|(re, im)| {
                    Scalar::Complex(num_complex::Complex::new(re, im)).encode(from)
                }));
                words.push(Word::new(u128::MAX));
            }
            words.sort_by_key(Word::get::<u128>);
            words.dedup_by_key(|word| word.get::<u128>());
            for &to in &types {
                let mut lanes = LaneBuilder::default();
                let input = lanes.input(from);
                let output = lanes.convert(input, to);
                let program = lanes.finish(&[output]);
                for word in &words {
                    let (mut actual, value) = ([Word::default()], word.decode(from));
                    program.call(&[*word], &mut actual);
                    let [actual, expected] = [actual[0], word.convert(from, to)]
                        .map(|word| word.bytes()[..to.size()].to_vec());
                    assert_eq!(actual, expected, "{value:?} from {from} to {to}");
                }
            }
        }
    }
}
