//! The error that each profile allows in one op's result, given the op's accuracy rule.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use shlo_ops::op::Accuracy;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Tensor};

use super::Allowance;
use super::compare::{largest, magnitude, magnitudes_from, root_mean_square};

/// What compilers' approximations of `÷` and `sqrt` stay within.
const DIVISION_ULPS: f64 = 3.0;
/// A complex op is a formula of several real ones, even in a libm.
const COMPLEX_ULPS: f64 = 4.0;
/// How many f32 ULPs of its row's RMS an element may be off for having been computed another way.
const ROW_ULPS: f64 = 4.0;
/// How many times the least normal number a result may be off, for what underflowed on the way.
const UNDERFLOWS: f64 = 4096.0;

/// How accurate an implementation claims to be. The spec itself promises nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Profile {
    /// A libm: correctly rounded arithmetic, functions within 1 ULP, subnormals kept.
    Precise,
    /// A production compiler: a few ULP, and subnormals may be flushed.
    #[default]
    Portable,
    /// GPU fast math: functions keep about half the significand.
    Fast,
}

/// One result of one op, as far as its allowed error depends on it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub accuracy: Accuracy,
    pub operands: &'a [Tensor],
    /// The true result, rounded to its type.
    pub truth: &'a Tensor,
    /// For [`Accuracy::Accumulation`]: each element's `Σ|term|`. Without it, no terms may cancel.
    pub magnitudes: Option<&'a Tensor>,
}

impl Profile {
    pub fn flushes_subnormals(self) -> bool {
        self != Self::Precise
    }

    /// How far each element may be from the truth.
    pub fn allowance(self, subject: &Subject) -> Allowance {
        let Subject { accuracy, operands, truth, magnitudes } = *subject;
        let float = match (accuracy, truth.element_type().real()) {
            (Accuracy::Open, _) => return Allowance::Any,
            (Accuracy::Exact, _) => return Allowance::Exact,
            (_, ElementType::Float(float)) => float,
            // A value that is a little off may fall on the next storage step.
            (_, ElementType::Quantized(_)) => return Allowance::uniform(1.0),
            _ => return Allowance::Exact,
        };
        let is_complex = operands.iter().any(|operand| operand.element_type().is_complex());
        let largest = largest(truth);
        let argument = operands.first().filter(|operand| operand.shape() == truth.shape());

        let bound = |(position, value): (usize, Scalar)| {
            let size = magnitude(value);
            // The spacing of values is of no use beside an infinity or a NaN, which must be matched.
            let size = if size.is_finite() { size } else { 0.0 };
            let error = match accuracy {
                Accuracy::Accumulation { terms, accumulator } => {
                    let sum = magnitudes.map_or(size, |sums| magnitude(sums.scalar(position)));
                    accumulation_bound(terms, accumulator, sum) + float.ulp(size)
                }
                Accuracy::Normwise { growth } => growth * float.epsilon() * largest,
                Accuracy::Tolerance { atol, rtol, ulps } => {
                    atol.max(rtol * size).max(ulps * float.ulp(size))
                }
                _ => {
                    // The floor is for zeros away from the origin: sin(1e-9) must not be 0.
                    let distance =
                        argument.map_or(f64::INFINITY, |x| magnitude(x.scalar(position)));
                    let scale = size.max(self.floor(accuracy, float).min(distance));
                    self.ulps(accuracy, float, is_complex) * float.ulp(scale)
                }
            };
            let may_flush =
                self.flushes_subnormals() && float.bits() > 8 && size < float.min_normal();
            if may_flush { error.max(size) } else { error }
        };
        let bounds = truth.scalars().enumerate().map(bound).collect();
        let is_elementwise = matches!(
            accuracy,
            Accuracy::Rounded | Accuracy::Division | Accuracy::Elementary { .. }
        );
        Allowance::Within {
            bounds,
            signed_zeros: is_elementwise && !is_complex && self != Self::Fast,
        }
    }

    /// The table of ULPs for an elementwise op; of the larger part, for a complex result.
    pub fn ulps(self, accuracy: Accuracy, float: FloatType, is_complex: bool) -> f64 {
        let usual = match (self, accuracy) {
            (Self::Precise, Accuracy::Elementary { .. }) => 1.0,
            (Self::Portable, Accuracy::Elementary { ulps, .. }) => ulps,
            (Self::Fast, Accuracy::Elementary { ulps, .. }) => {
                ulps.max(f64::from(1 << (float.mantissa_bits() / 2 + 1)))
            }
            (Self::Portable | Self::Fast, Accuracy::Division) => DIVISION_ULPS,
            _ => 0.0,
        };
        // Narrow types are computed in a wider one, so they do better. And they must: four steps
        // span most of an 8-bit type's significand.
        match float.bits() {
            _ if is_complex => COMPLEX_ULPS.max(2.0 * usual),
            ..=8 => usual.min(1.0),
            9..32 => (usual / 2.0).ceil(),
            _ => usual,
        }
    }

    /// For each element of a result that has several usual formulas, the error that the size of its
    /// row excuses. `x · (1 + erf) / 2` gives 0 where GELU is -8e-15.
    pub(super) fn room_in_rows(self, result: &Tensor) -> impl Fn(usize) -> f64 + use<> {
        let columns = result.shape().last().map_or(1, |&size| size.max(1));
        let epsilon = match result.element_type().real() {
            ElementType::Float(float) if self != Self::Precise => {
                float.epsilon().min(f32::EPSILON.into())
            }
            _ => 0.0,
        };
        let mut sizes = Vec::new();
        let row = |first: usize| {
            sizes.resize(columns, 0.0);
            magnitudes_from(result, first, &mut sizes);
            if !sizes.iter().fold(true, |all, size| all & size.is_finite()) {
                sizes.retain(|size| size.is_finite());
            }
            root_mean_square(&sizes)
        };
        let sizes: Vec<_> = (0..result.len()).step_by(columns).map(row).collect();
        move |at| ROW_ULPS * epsilon * sizes[at / columns]
    }

    /// The error that any element of a result of several ops may have, since kernels lose tiny
    /// intermediates in different ways: they flush subnormals, or clamp an exponent above them.
    pub(super) fn underflow(self, result: &Tensor) -> f64 {
        match result.element_type().real() {
            ElementType::Float(float) if self != Self::Precise => {
                UNDERFLOWS * float.min_normal().min(f32::MIN_POSITIVE.into())
            }
            _ => 0.0,
        }
    }

    /// Results smaller than this may be as far off as if they were this large.
    pub(super) fn floor(self, accuracy: Accuracy, float: FloatType) -> f64 {
        match accuracy {
            Accuracy::Elementary { floor, .. } if self != Self::Precise && float.bits() > 8 => {
                floor
            }
            _ => 0.0,
        }
    }
}

/// The worst error of adding `terms` terms in any order in `accumulator`, if their magnitudes sum
/// to `magnitude`: `((1 + u)ⁿ − 1) · Σ|term|`, which is about `n · u · Σ|term|`.
pub fn accumulation_bound(terms: usize, accumulator: ElementType, magnitude: f64) -> f64 {
    let ElementType::Float(float) = accumulator.real() else { return 0.0 };
    let growth = shlo_numerics::real::expm1_f64(terms as f64 * float.epsilon() / 2.0);
    if magnitude == 0.0 { 0.0 } else { growth * magnitude }
}

impl FromStr for Profile {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut profiles = [Self::Precise, Self::Portable, Self::Fast].into_iter();
        profiles
            .find(|profile| profile.to_string() == name)
            .ok_or("expected precise, portable or fast")
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Precise => "precise",
            Self::Portable => "portable",
            Self::Fast => "fast",
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use shlo_interpreter::syntax::parse_literal;
    use shlo_ops::op::Accuracy;
    use shlo_ops::{ElementType, TensorType};

    use super::Profile::{self, Fast, Portable, Precise};
    use super::Subject;

    const SINE: Accuracy = Accuracy::Elementary { ulps: 4.0, floor: 1.0 };
    const SUM: Accuracy = Accuracy::Accumulation { terms: 100, accumulator: ElementType::F32 };

    #[rstest]
    #[case::rounded_is_exact(Fast, Accuracy::Rounded, "f32", ["1", "1", "0x3F800001"], false)]
    #[case::one_ulp(Precise, SINE, "f32", ["2", "1", "0x3F800001"], true)]
    #[case::two_ulps(Precise, SINE, "f32", ["2", "1", "0x3F800002"], false)]
    #[case::four_ulps(Portable, SINE, "f32", ["2", "1", "0x3F800004"], true)]
    #[case::five_ulps(Portable, SINE, "f32", ["2", "1", "0x3F800005"], false)]
    #[case::half_the_bits(Fast, SINE, "f32", ["2", "1", "1.0004"], true)]
    #[case::fewer_than_half(Fast, SINE, "f32", ["2", "1", "1.001"], false)]
    #[case::floor_at_pi(Portable, SINE, "f32", ["3.1415927", "-8.7e-8", "0"], true)]
    #[case::no_floor_in_a_libm(Precise, SINE, "f32", ["3.1415927", "-8.7e-8", "0"], false)]
    #[case::no_floor_at_the_origin(Portable, SINE, "f32", ["1e-9", "1e-9", "0"], false)]
    #[case::flushed(Portable, Accuracy::Rounded, "f32", ["1", "1e-40", "0"], true)]
    #[case::kept(Precise, Accuracy::Rounded, "f32", ["1", "1e-40", "0"], false)]
    #[case::sign_of_zero(Portable, SINE, "f32", ["-0.0", "-0.0", "0"], false)]
    #[case::infinity(Fast, SINE, "f32", ["1", "inf", "3e38"], false)]
    #[case::nan(Precise, SINE, "f32", ["1", "nan", "-nan"], true)]
    #[case::exact_division(Precise, Accuracy::Division, "f32", ["1", "1", "0x3F800001"], false)]
    #[case::approximate_division(Portable, Accuracy::Division, "f32", ["1", "1", "0x3F800003"], true)]
    #[case::narrow_types_get_one_step(Portable, SINE, "f8E4M3FN", ["2", "1", "1.25"], false)]
    #[case::small_part(Portable, SINE, "complex<f32>", ["2", "(1, 1e-9)", "(1, 0)"], true)]
    #[case::any_order(Precise, SUM, "f32", ["1", "1", "1.000005"], true)]
    #[case::a_lost_term(Fast, SUM, "f32", ["1", "1", "0.99"], false)]
    #[case::requested(Fast, Accuracy::Tolerance { atol: 0.0, rtol: 1e-6, ulps: 0.0 }, "f32", ["1", "1", "1.00001"], false)]
    fn a_profile_accepts_what_it_promises(
        #[case] profile: Profile,
        #[case] accuracy: Accuracy,
        #[case] element: &str,
        #[case] values: [&str; 3],
        #[case] is_accepted: bool,
    ) {
        let ty = TensorType::scalar(ElementType::from_name(element).unwrap());
        let [operand, truth, actual] = values.map(|value| parse_literal(value, &ty).unwrap());
        let subject = Subject { accuracy, operands: &[operand], truth: &truth, magnitudes: None };
        assert_eq!(profile.allowance(&subject).differences(&truth, &actual).is_none(), is_accepted);
    }
}
