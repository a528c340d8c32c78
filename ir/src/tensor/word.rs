//! One element, as bits and as a number.

use std::fmt;

use bytemuck::{Pod, Zeroable};
use num_complex::Complex64;

use crate::types::{ElementType, FloatType};

/// One element of any type, as a tensor stores it. The bytes past its size mean nothing.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Word([u8; 16]);

impl Word {
    #[inline]
    pub fn new<T: Pod>(value: T) -> Self {
        Self::from_bytes(bytemuck::bytes_of(&value))
    }

    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        // Written in parts, a word would stall the next instruction that reads it whole.
        let bits = match *bytes {
            [byte] => byte.into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
            _ => {
                let mut padded = [0; 16];
                padded[..bytes.len()].copy_from_slice(bytes);
                u128::from_le_bytes(padded)
            }
        };
        Self(bits.to_le_bytes())
    }

    #[inline]
    pub fn get<T: Pod>(&self) -> T {
        bytemuck::pod_read_unaligned(&self.0[..size_of::<T>()])
    }

    #[inline]
    pub fn set<T: Pod>(&mut self, value: T) {
        self.0[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
    }

    /// An integer of type `ty` as an index; a `ui64` too large for one gives `i64::MAX`.
    #[inline]
    pub fn to_index(self, ty: ElementType) -> i64 {
        match ty {
            ElementType::I32 => self.get::<i32>().into(),
            _ => self.decode(ty).to_i128().min(i64::MAX.into()) as i64,
        }
    }

    /// The value of an `i1`.
    #[inline]
    pub fn is_true(&self) -> bool {
        self.0[0] != 0
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }

    /// Writes this element to `out`, which has its size.
    #[inline]
    pub fn store(&self, out: &mut [u8]) {
        copy_element(&self.0[..out.len()], out);
    }

    /// Writes this element to every element of `out`, each `size` bytes long.
    pub fn fill(&self, size: usize, out: &mut [u8]) {
        fn fill<const SIZE: usize>(word: &Word, out: &mut [u8]) {
            out.as_chunks_mut::<SIZE>().0.fill(word.get());
        }
        match size {
            1 => fill::<1>(self, out),
            2 => fill::<2>(self, out),
            4 => fill::<4>(self, out),
            8 => fill::<8>(self, out),
            _ => fill::<16>(self, out),
        }
    }

    /// The spec's `convert` of an element of type `from`. Every NaN that it gives is the canonical
    /// one, but a 16-bit NaN keeps its sign in f32, where JAX's `signbit` reads it.
    #[inline]
    pub fn convert(self, from: ElementType, to: ElementType) -> Self {
        if from.storage() == to.storage() {
            return self;
        }
        let converted = self.decode(from).encode(to);
        match (from, to) {
            (ElementType::BF16 | ElementType::F16, ElementType::F32) => {
                Self::new(converted.get::<u32>() | u32::from(self.get::<u16>() >> 15) << 31)
            }
            _ => converted,
        }
    }

    /// The number that this is, as an element of `ty`. A quantized element gives its storage integer.
    #[inline]
    pub fn decode(&self, ty: ElementType) -> Scalar {
        let bits = u128::from_le_bytes(self.0);
        let float =
            |ty: FloatType, bits: u128| ty.decode(bits as u64 & (u64::MAX >> (64 - 8 * ty.size())));
        match ty {
            ElementType::Bool => Scalar::Bool(self.is_true()),
            ElementType::Integer(integer) => Scalar::Integer(integer.wrap(bits as i128)),
            ElementType::Float(ty) => Scalar::Float(float(ty, bits)),
            ElementType::Complex(part) => Scalar::Complex(Complex64::new(
                float(part, bits),
                float(part, bits >> (8 * part.size())),
            )),
            ElementType::Index => Scalar::Integer(self.get::<i64>().into()),
            ElementType::Quantized(quantized) => {
                Scalar::Integer(quantized.storage.wrap(bits as i128))
            }
        }
    }
}

/// `copy_from_slice`, without a call to `memcpy` for the sizes that elements have.
#[inline]
pub(super) fn copy_element(from: &[u8], to: &mut [u8]) {
    match from.len() {
        1 => to[0] = from[0],
        4 => to[..4].copy_from_slice(&from[..4]),
        8 => to[..8].copy_from_slice(&from[..8]),
        _ => to.copy_from_slice(from),
    }
}

/// The exact value of an element of any type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Bool(bool),
    Integer(i128),
    Float(f64),
    Complex(Complex64),
}

impl Scalar {
    /// This value as an element of `ty`, rounded once. Every NaN becomes the canonical one.
    #[inline]
    pub fn encode(self, ty: ElementType) -> Word {
        let bits = match ty {
            ElementType::Bool => u128::from(self.to_f64() != 0.0),
            ElementType::Float(ty) => self.real_bits(ty).into(),
            ElementType::Complex(part) => {
                u128::from(self.real_bits(part))
                    | u128::from(part.encode(self.to_complex().im)) << (8 * part.size())
            }
            ElementType::Integer(_) | ElementType::Index | ElementType::Quantized(_) => {
                let integer = ty.stored_integer().expect("these types store integers");
                (match self {
                    Self::Integer(value) => integer.wrap(value),
                    _ => self.to_i128().clamp(integer.min_value(), integer.max_value()),
                }) as u128
            }
        };
        Word(bits.to_le_bytes())
    }

    /// The real part, rounded to f64.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Integer(value) => value as f64,
            Self::Float(value) => value,
            Self::Complex(value) => value.re,
        }
    }

    #[inline]
    pub fn to_complex(self) -> Complex64 {
        match self {
            Self::Complex(value) => value,
            _ => self.to_f64().into(),
        }
    }

    /// The real part, truncated; 0 for NaN.
    #[inline]
    pub fn to_i128(self) -> i128 {
        match self {
            Self::Integer(value) => value,
            _ => self.to_f64() as i128,
        }
    }

    /// The real part, rounded once to `ty`.
    #[inline]
    fn real_bits(self, ty: FloatType) -> u64 {
        match self {
            Self::Integer(value) if ty != FloatType::F64 => {
                // Keeps a trace of the bits that f64 has no room for, so they still break a tie.
                let magnitude = value.unsigned_abs();
                let dropped =
                    (128 - magnitude.leading_zeros()).saturating_sub(f64::MANTISSA_DIGITS);
                let odd = (magnitude >> dropped | u128::from(magnitude.trailing_zeros() < dropped))
                    << dropped;
                ty.encode(if value < 0 { -(odd as f64) } else { odd as f64 })
            }
            _ => ty.encode(self.to_f64()),
        }
    }

    /// For people: the fewest digits that identify the value in `ty`.
    pub fn display(self, ty: ElementType) -> impl fmt::Display {
        let part = match ty.real() {
            ElementType::Float(part) => part,
            _ => FloatType::F64,
        };
        fmt::from_fn(move |f| match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Integer(value) => write!(f, "{value}"),
            Self::Float(value) => f.write_str(&float_literal(part, value)),
            Self::Complex(value) => {
                write!(f, "({}, {})", float_literal(part, value.re), float_literal(part, value.im))
            }
        })
    }
}

/// The shortest decimal that reads back as `value` in `ty`, with the point that MLIR needs; or
/// `nan`, `inf` or `-inf`, which MLIR does not read.
pub fn float_literal(ty: FloatType, value: f64) -> String {
    if !value.is_finite() {
        return value.to_string().to_lowercase();
    }
    let shortest = match ty {
        FloatType::F64 => value,
        _ => (0..9)
            .filter_map(|digits| format!("{value:.digits$e}").parse::<f64>().ok())
            // A narrow type's whole numbers are clearer in full: 448, not 450.
            .find(|&rounded| {
                ty.round(rounded) == value
                    && (rounded == value || value.fract() != 0.0 || value.abs() > 1e7)
            })
            .unwrap_or(value),
    };
    let text = format!("{shortest:?}");
    if text.contains('.') { text } else { text.replace('e', ".0e") }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Scalar, float_literal};
    use crate::types::{ElementType, FloatType};

    #[rstest]
    #[case::integer_rounds_once(Scalar::Integer((1 << 62) + (1 << 38) + 1), "f32", Scalar::Float(((1u64 << 62) + (1 << 39)) as f64))]
    #[case::integer_wraps(Scalar::Integer(9), "i4", Scalar::Integer(-7))]
    #[case::float_saturates(Scalar::Float(9.5), "i4", Scalar::Integer(7))]
    #[case::nan_is_zero(Scalar::Float(f64::NAN), "ui64", Scalar::Integer(0))]
    #[case::nan_is_true(Scalar::Float(f64::NAN), "i1", Scalar::Bool(true))]
    fn converts(#[case] value: Scalar, #[case] ty: &str, #[case] expected: Scalar) {
        let ty = ElementType::from_name(ty).unwrap();
        assert_eq!(value.encode(ty).decode(ty), expected);
    }

    #[rstest]
    #[case(FloatType::F32, f64::from(0.1f32), "0.1")]
    #[case(FloatType::F64, 1e-7, "1.0e-7")]
    #[case(FloatType::F8E4M3FN, 448.0, "448.0")]
    #[case(FloatType::BF16, -0.0, "-0.0")]
    fn prints_the_shortest_literal(
        #[case] ty: FloatType,
        #[case] value: f64,
        #[case] expected: &str,
    ) {
        assert_eq!(float_literal(ty, value), expected);
    }
}
