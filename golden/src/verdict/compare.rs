//! Compares a tensor with the expected one, element by element.

use std::fmt;

use serde::Serialize;
use shlo_ops::tensor::{Scalar, row_major_strides};
use shlo_ops::{ElementType, Tensor};

use super::wide::{Reader, float_of};

/// How many of the wrong elements are kept, to be shown.
const KEPT: usize = 8;
/// So many elements are read as f64 at a time, so that loops over them are vectorised.
pub(super) const BLOCK: usize = 256;

/// How far each element of a tensor may be from the expected one. Any NaN equals any NaN.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowance {
    /// Not at all, the sign of zero included.
    Exact,
    Within {
        /// One for all elements, or one for each; for each part of a complex number, and in
        /// storage steps for a quantized one. An infinite bound accepts anything.
        bounds: Vec<f64>,
        /// Whether a zero where a zero is expected must have its sign.
        signed_zeros: bool,
    },
    Any,
}

/// The elements that are further off than allowed.
#[derive(Clone, Debug)]
pub struct Differences {
    pub count: usize,
    pub total: usize,
    /// The first few.
    pub first: Vec<Difference>,
}

/// One wrong element.
#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    pub index: Vec<usize>,
    pub expected: String,
    pub actual: String,
    pub allowed: f64,
    /// For an undecided element, the range that it left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[f64; 2]>,
}

impl Allowance {
    pub fn uniform(bound: f64) -> Self {
        Self::Within { bounds: vec![bound], signed_zeros: false }
    }

    /// The error allowed at a row-major position.
    #[inline(always)]
    pub fn bound(&self, position: usize) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::Within { bounds, .. } => bounds[if bounds.len() == 1 { 0 } else { position }],
            Self::Any => f64::INFINITY,
        }
    }

    pub(super) fn has_undecided(&self) -> bool {
        matches!(self, Self::Any)
            || matches!(self, Self::Within { bounds, .. } if bounds.contains(&f64::INFINITY))
    }

    #[inline(always)]
    pub fn has_signed_zeros(&self) -> bool {
        matches!(self, Self::Exact | Self::Within { signed_zeros: true, .. })
    }

    /// Whether `actual` will do for `expected` at a row-major position.
    #[inline(always)]
    pub fn accepts(&self, position: usize, expected: Scalar, actual: Scalar) -> bool {
        let bound = self.bound(position);
        let part = |expected: f64, actual: f64| {
            // Right results are equal about half of the time, so a branch would be mispredicted.
            let is_same = (expected.to_bits() == actual.to_bits()) | !self.has_signed_zeros();
            let is_near =
                expected.is_nan() & actual.is_nan() | ((expected - actual).abs() <= bound);
            std::hint::select_unpredictable(expected == actual, is_same, is_near)
        };
        match (expected, actual) {
            _ if bound == f64::INFINITY => true,
            (Scalar::Float(expected), Scalar::Float(actual)) => part(expected, actual),
            (Scalar::Integer(expected), Scalar::Integer(actual)) => {
                expected.abs_diff(actual) as f64 <= bound
            }
            _ => {
                let (expected, actual) = (expected.to_complex(), actual.to_complex());
                part(expected.re, actual.re) && part(expected.im, actual.im)
            }
        }
    }

    /// Where `actual` is further from `expected` than allowed, if anywhere. Their shapes are equal.
    pub fn differences(&self, expected: &Tensor, actual: &Tensor) -> Option<Differences> {
        assert_eq!(expected.shape(), actual.shape(), "the caller compares the shapes");
        let pairs = expected.scalars().zip(actual.scalars()).enumerate();
        let mut wrong = pairs
            .filter(|&(position, (expected, actual))| !self.accepts(position, expected, actual));
        let describe = |(position, _)| self.difference(position, expected, actual);
        let first: Vec<_> = wrong.by_ref().take(KEPT).map(describe).collect();
        let count = first.len() + wrong.count();
        (count > 0).then(|| Differences { count, total: expected.len(), first })
    }

    /// Describes the element at a row-major position.
    pub(super) fn difference(
        &self,
        position: usize,
        expected: &Tensor,
        actual: &Tensor,
    ) -> Difference {
        let shown =
            |tensor: &Tensor| tensor.scalar(position).display(tensor.element_type()).to_string();
        let strides = row_major_strides(expected.shape());
        let index =
            strides.iter().zip(expected.shape()).map(|(stride, size)| position / stride % size);
        Difference {
            index: index.collect(),
            expected: shown(expected),
            actual: shown(actual),
            allowed: self.bound(position),
            range: None,
        }
    }
}

/// How far apart two numbers are: 0 for two NaNs or equal infinities, infinite for only one.
#[inline(always)]
pub(super) fn gap(a: f64, b: f64) -> f64 {
    let gap = (a - b).abs();
    match gap.is_nan() {
        false => gap,
        true if a == b || a.is_nan() && b.is_nan() => 0.0,
        true => f64::INFINITY,
    }
}

/// The [`gap`] between two elements; the larger of the two, for complex ones.
#[inline(always)]
pub(super) fn distance(a: Scalar, b: Scalar) -> f64 {
    match (a, b) {
        (Scalar::Float(a), Scalar::Float(b)) => gap(a, b),
        (Scalar::Integer(a), Scalar::Integer(b)) => a.abs_diff(b) as f64,
        _ => {
            let (a, b) = (a.to_complex(), b.to_complex());
            gap(a.re, b.re).max(gap(a.im, b.im))
        }
    }
}

/// How far the element of `other` at a position is from that of `center`. Another integer is infinitely far,
/// since no index is nearly right; so is everything, if the shapes differ.
pub(super) fn deviations(center: &Tensor, other: &Tensor) -> impl Fn(usize) -> f64 + Sync {
    let (element, is_alike) = (center.element_type(), center.shape() == other.shape());
    let step =
        if float_of(element).is_some() || element.is_quantized() { 1.0 } else { f64::INFINITY };
    let (center, other) = (Reader::of(center), Reader::of(other));
    move |at| match if is_alike {
        distance(center.scalar(at), other.scalar(at))
    } else {
        f64::INFINITY
    } {
        0.0 => 0.0,
        steps => steps * step,
    }
}

/// The [`deviations`] of the elements from `start` on, at most a [`BLOCK`] of them.
pub(super) fn deviations_from(center: &Tensor, other: &Tensor, start: usize, gaps: &mut [f64]) {
    let both = |holds: fn(ElementType) -> bool| {
        holds(center.element_type())
            && holds(other.element_type())
            && center.shape() == other.shape()
    };
    let of_parts = |start: usize, gaps: &mut [f64], others: &mut [f64]| {
        Reader::of_parts(center).read(start, gaps);
        Reader::of_parts(other).read(start, others);
        gaps.iter_mut().zip(others).for_each(|(a, b)| *a = gap(*a, *b));
    };
    if both(ElementType::is_float) {
        of_parts(start, gaps, &mut [0.0; BLOCK][..gaps.len()]);
    } else if both(ElementType::is_complex) {
        let ([parts, others], len) = (&mut [[0.0; 2 * BLOCK]; 2], 2 * gaps.len());
        of_parts(2 * start, &mut parts[..len], &mut others[..len]);
        gaps.iter_mut()
            .zip(parts.as_chunks().0)
            .for_each(|(gap, &[re, im])| *gap = at_least(re, im));
    } else {
        let deviation = deviations(center, other);
        gaps.iter_mut().zip(start..).for_each(|(gap, at)| *gap = deviation(at));
    }
}

/// `max` for a `number` that is no NaN. It is one instruction, where `max` is several.
#[inline(always)]
pub(super) fn at_least(number: f64, least: f64) -> f64 {
    if least > number { least } else { number }
}

/// The same for `min`.
#[inline(always)]
pub(super) fn at_most(number: f64, most: f64) -> f64 {
    if most < number { most } else { number }
}

/// The size of the larger part.
#[inline(always)]
pub(super) fn magnitude(value: Scalar) -> f64 {
    if let Scalar::Float(x) = value {
        return x.abs();
    }
    let value = value.to_complex();
    value.re.abs().max(value.im.abs())
}

/// The [`magnitude`] of each element from `start` on, as many as fill `sizes`.
pub(super) fn magnitudes_from(tensor: &Tensor, start: usize, sizes: &mut [f64]) {
    if tensor.element_type().is_complex() {
        return sizes
            .iter_mut()
            .zip(start..)
            .for_each(|(size, at)| *size = magnitude(tensor.scalar(at)));
    }
    Reader::of(tensor).read(start, sizes);
    sizes.iter_mut().for_each(|size| *size = size.abs());
}

/// The largest finite [`magnitude`] in a tensor.
pub(super) fn largest(tensor: &Tensor) -> f64 {
    match Reader::of(tensor) {
        Reader::F32(data) => {
            // Sizes are ordered as their bits are, and a maximum of integers is vectorised.
            let sizes =
                data.iter().map(|x| if x.is_finite() { x.abs().to_bits() as i32 } else { 0 });
            f32::from_bits(sizes.fold(0, i32::max) as u32).into()
        }
        reader => (0..tensor.len()).map(|at| magnitude(reader.scalar(at))).fold(0.0, larger),
    }
}

/// `size` if it is finite and above `most`.
#[inline(always)]
pub(super) fn larger(most: f64, size: f64) -> f64 {
    if size > most && size < f64::INFINITY { size } else { most }
}

/// The mean step from each element's error to the next one's, which an error that a whole row shares
/// does not raise. A step that is not finite counts for nothing.
pub(super) fn roughness(errors: impl ExactSizeIterator<Item = f64>) -> f64 {
    let (count, mut last) = (errors.len().max(1) as f64, f64::NAN);
    let steps = errors.map(|error| (error - std::mem::replace(&mut last, error)).abs());
    steps.filter(|step| step.is_finite()).sum::<f64>() / count
}

/// Each real element's error.
pub(super) fn errors(expected: &Tensor, actual: &Tensor) -> impl ExactSizeIterator<Item = f64> {
    let (want, got) = (Reader::of(expected), Reader::of(actual));
    (0..expected.len().min(actual.len())).map(move |at| got.number(at) - want.number(at))
}

/// 0 for no numbers. No square overflows.
pub(super) fn root_mean_square(numbers: &[f64]) -> f64 {
    let unit = numbers.iter().fold(f64::MIN_POSITIVE, |unit, x| at_least(unit, x.abs()));
    let squares: f64 = numbers.iter().map(|x| (x / unit) * (x / unit)).sum();
    (squares / numbers.len().max(1) as f64).sqrt() * unit
}

/// How many elements are wrong, and the first of them.
impl fmt::Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {} elements wrong, first {}", self.count, self.total, self.first[0])
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "at {:?}: expected {}", self.index, self.expected)?;
        match self.range {
            Some([_, f64::MAX]) => write!(f, " or another finite value")?,
            Some([low, high]) => write!(f, " or another value from {low:.2e} to {high:.2e}")?,
            None if self.allowed > 0.0 => write!(f, " ± {:.1e}", self.allowed)?,
            None => {}
        }
        write!(f, ", but got {}", self.actual)
    }
}
