//! The `approx` crate's comparisons, element by element. NaN equals NaN, and integers must be equal.

use approx::{AbsDiffEq, RelativeEq, UlpsEq};

use super::{Scalar, Tensor};
use crate::types::{ElementType, FloatType};

impl Tensor {
    fn all_close(&self, other: &Self, close: impl Fn(FloatType, f64, f64) -> bool) -> bool {
        if (self.element, self.shape()) != (other.element, other.shape()) {
            return false;
        }
        let ElementType::Float(ty) = self.element.real() else { return self == other };
        let part_close = |a: f64, b: f64| a == b || (a.is_nan() && b.is_nan()) || close(ty, a, b);
        let mut pairs =
            self.scalars().map(Scalar::to_complex).zip(other.scalars().map(Scalar::to_complex));
        pairs.all(|(a, b)| part_close(a.re, b.re) && part_close(a.im, b.im))
    }
}

impl AbsDiffEq for Tensor {
    type Epsilon = f64;

    fn default_epsilon() -> f64 {
        f32::EPSILON.into()
    }

    fn abs_diff_eq(&self, other: &Self, epsilon: f64) -> bool {
        self.all_close(other, |_, a, b| a.abs_diff_eq(&b, epsilon))
    }
}

impl RelativeEq for Tensor {
    fn default_max_relative() -> f64 {
        f32::EPSILON.into()
    }

    fn relative_eq(&self, other: &Self, epsilon: f64, max_relative: f64) -> bool {
        self.all_close(other, |_, a, b| a.relative_eq(&b, epsilon, max_relative))
    }
}

/// Counts the steps of the tensor's own element type.
impl UlpsEq for Tensor {
    fn default_max_ulps() -> u32 {
        4
    }

    fn ulps_eq(&self, other: &Self, epsilon: f64, max_ulps: u32) -> bool {
        self.all_close(other, |ty, a, b| {
            a.abs_diff_eq(&b, epsilon) || ty.ulp_distance(a, b) <= max_ulps.into()
        })
    }
}

#[cfg(test)]
mod tests {
    use approx::{assert_relative_eq, assert_relative_ne, assert_ulps_eq, assert_ulps_ne};

    use super::Tensor;

    #[test]
    fn compares_in_the_tensors_own_type() {
        let tensor = |last: f32| Tensor::from_slice(&[2], &[f32::NAN, last]).unwrap();
        let (a, b) = (tensor(1024.0), tensor(1024.0f32.next_up().next_up()));
        assert_ulps_eq!(a, b, max_ulps = 2);
        assert_ulps_ne!(a, b, max_ulps = 1);
        assert_relative_eq!(a, b, max_relative = 1e-6);
        assert_relative_ne!(a, b, max_relative = 1e-7);
    }
}
