//! The ways in which a check compares two tensors.

use std::fmt;

use crate::prelude::*;

/// In each, NaN equals NaN, complex numbers go part by part, and integers must be equal.
#[derive(Clone, Copy)]
pub enum Comparison {
    Equal,
    /// An absolute tolerance.
    Within(f64),
    Ulps {
        min: u64,
        max: u64,
    },
}

impl Comparison {
    /// [`Comparison::check`], counted as one of the run's checks.
    pub fn run(self, io: &Io, actual: &Tensor, expected: &Tensor) -> Result<()> {
        io.scope.environment.checks.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        self.check(actual, expected)
    }

    pub(super) fn check(self, actual: &Tensor, expected: &Tensor) -> Result<()> {
        let element = actual.element_type();
        if (element.storage(), actual.shape())
            != (expected.element_type().storage(), expected.shape())
        {
            return Err(Error::mismatch(format!(
                "the value is a {}, but a {} is expected",
                actual.ty(),
                expected.ty()
            )));
        }
        let pairs = actual.scalars().zip(expected.scalars()).enumerate();
        let mut wrong =
            pairs.filter(|&(_, (actual, expected))| !self.holds(element, actual, expected));
        let Some((position, (found, wanted))) = wrong.next() else { return Ok(()) };
        let index = IndexSpace::new(actual.shape()).nth(position).unwrap_or_default();
        Err(Error::mismatch(format!(
            "{} of {} elements are not {self}; the first, at {index:?}, is {} where {} is expected",
            1 + wrong.count(),
            actual.len(),
            found.display(element),
            wanted.display(element)
        )))
    }

    fn holds(self, element: ElementType, actual: Scalar, expected: Scalar) -> bool {
        let ElementType::Float(ty) = element.real() else { return actual == expected };
        let (a, b) = (actual.to_complex(), expected.to_complex());
        let same = |a: f64, b: f64| a == b || (a.is_nan() && b.is_nan());
        // An infinity is close to nothing but itself.
        let ulps = |a: f64, b: f64| match same(a, b) {
            true => 0,
            false if a.is_finite() && b.is_finite() => ty.ulp_distance(a, b),
            false => u64::MAX,
        };
        let within = |a: f64, b: f64, tolerance| {
            same(a, b) || ((a - b).is_finite() && (a - b).abs() <= tolerance)
        };
        match self {
            Self::Equal => same(a.re, b.re) && same(a.im, b.im),
            Self::Within(tolerance) => {
                within(a.re, b.re, tolerance) && within(a.im, b.im, tolerance)
            }
            Self::Ulps { min, max } => {
                (min..=max).contains(&ulps(a.re, b.re).max(ulps(a.im, b.im)))
            }
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Equal => f.write_str("equal"),
            Self::Within(tolerance) => write!(f, "within {tolerance}"),
            Self::Ulps { min: 0, max } => write!(f, "within {max} ULP"),
            Self::Ulps { min, max } => write!(f, "{min} to {max} ULP apart"),
        }
    }
}
