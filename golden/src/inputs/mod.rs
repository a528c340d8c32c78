//! Seeded values for the arguments that a user did not give.

use num_complex::Complex64;
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType};

/// Integers are drawn from `0..INTEGER_RANGE`, which keeps most indices in bounds.
const INTEGER_RANGE: u64 = 8;

/// The value of the argument at `position`: floats in [-1, 1), small integers, fair booleans.
pub fn random(ty: &TensorType, seed: u64, position: usize) -> Result<Tensor> {
    let shape = ty.shape.sizes().ok_or_else(|| {
        Error::invalid(format!("{ty} has no fixed shape to fill; give this argument as an input"))
    })?;
    let mut generator = SplitMix(SplitMix(seed).next() ^ SplitMix(!(position as u64)).next());
    Tensor::from_fn(ty.element, &shape, |_| generator.element(ty.element))
}

/// The SplitMix64 generator.
struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn real(&mut self) -> f64 {
        (self.next() >> 11) as f64 * f64::EPSILON - 1.0
    }

    fn integer(&mut self, low: i128, high: i128) -> Scalar {
        Scalar::Integer(low + i128::from(self.next()) % (high - low + 1))
    }

    fn element(&mut self, element: ElementType) -> Scalar {
        match element {
            ElementType::Bool => Scalar::Bool(self.next() & 1 == 1),
            ElementType::Float(float) if float.has_sign() => Scalar::Float(self.real()),
            ElementType::Float(_) => Scalar::Float(self.real() + 2.0),
            ElementType::Complex(_) => Scalar::Complex(Complex64::new(self.real(), self.real())),
            ElementType::Quantized(quantized) => {
                self.integer(quantized.storage_min.into(), quantized.storage_max.into())
            }
            _ => {
                let largest = element.stored_integer().map_or(0, |integer| integer.max_value());
                self.integer(0, largest.min(i128::from(INTEGER_RANGE - 1)))
            }
        }
    }
}
