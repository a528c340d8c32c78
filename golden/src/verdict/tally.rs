//! Holds each element of a result to its allowance, and counts what came of it.

use std::hint::select_unpredictable;
use std::ops::Range;

use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;

use super::compare::{at_least, distance, largest};
use super::wide::Reader;
use super::{Expected, Method};
use crate::threads::map_in_parallel;

/// A result this many times smaller than its allowance is a residual: that it is small is the point.
const RESIDUAL: f64 = 1e3;
/// The elements of one task. It is fixed, so that no sum depends on the threads.
const TASK: usize = 1 << 16;

/// The fields are those of a [`Finding`](super::Finding).
#[derive(Default)]
pub(super) struct Tally {
    pub undecided: usize,
    pub loose: usize,
    pub used: f64,
    /// Their row-major positions, in order.
    pub wrong: Vec<usize>,
    /// Its position, and then its share of the allowance and its error.
    pub worst: Option<(usize, (f64, f64))>,
    /// Of the decided elements' finite errors, as multiples of `unit`.
    squares: f64,
    unit: f64,
}

impl Tally {
    /// `actual` has the expected shape.
    pub fn of(expected: &Expected, actual: &Tensor) -> Self {
        let (tensor, size) = (&expected.tensor, largest(&expected.tensor));
        let loose = match expected.method {
            Method::Sensitivity => size..RESIDUAL * size,
            Method::Bound
                if size >= f32::MIN_POSITIVE.into() && tensor.element_type().bits() > 8 =>
            {
                size..f64::INFINITY
            }
            _ => 0.0..0.0,
        };
        let unit = if size > 0.0 { size } else { 1.0 };
        let task = |start: usize| {
            let (mut tally, positions) =
                (Self { unit, ..Self::default() }, start..tensor.len().min(start + TASK));
            match [tensor, actual].map(Reader::of) {
                // The same, but compiled without a choice of type for each element.
                [Reader::F32(want), Reader::F32(got)] => positions.for_each(|at| {
                    let pair = [want[at], got[at]].map(|x| Scalar::Float(x.into()));
                    tally.count(expected, &loose, at, pair);
                }),
                [want, got] => positions.for_each(|at| {
                    tally.count(expected, &loose, at, [want.scalar(at), got.scalar(at)])
                }),
            }
            tally
        };
        let tasks = map_in_parallel((0..tensor.len()).step_by(TASK), task);
        tasks.into_iter().fold(Self { unit, ..Self::default() }, Self::and)
    }

    /// Of the decided ones among `total` elements.
    pub fn rms_error(&self, total: usize) -> f64 {
        (self.squares / (total - self.undecided).max(1) as f64).sqrt() * self.unit
    }

    /// A bound strictly within `loose` says little.
    #[inline(always)]
    fn count(&mut self, expected: &Expected, loose: &Range<f64>, at: usize, pair: [Scalar; 2]) {
        let [want, got] = pair;
        let (bound, error) = (expected.allowance.bound(at), distance(want, got));
        if bound == f64::INFINITY {
            self.undecided += 1;
            if !expected.accepts(at, got) {
                self.reject(at, (0.0, error));
            }
            return;
        }
        self.loose += usize::from((bound > loose.start) & (bound < loose.end));
        if error.is_finite() {
            self.squares += (error / self.unit) * (error / self.unit);
        }
        let share = select_unpredictable(error == 0.0, 0.0, error / bound);
        if expected.allowance.accepts(at, want, got) {
            self.used = at_least(self.used, share);
        } else {
            self.reject(at, (share, error));
        }
    }

    #[cold]
    fn reject(&mut self, at: usize, rank: (f64, f64)) {
        self.wrong.push(at);
        self.rank((at, rank));
    }

    fn rank(&mut self, wrong: (usize, (f64, f64))) {
        if self.worst.is_none_or(|(_, rank)| wrong.1 > rank) {
            self.worst = Some(wrong);
        }
    }

    /// With that of the elements that follow.
    fn and(mut self, later: Self) -> Self {
        self.undecided += later.undecided;
        self.loose += later.loose;
        self.used = at_least(self.used, later.used);
        self.wrong.extend(later.wrong);
        later.worst.into_iter().for_each(|worst| self.rank(worst));
        self.squares += later.squares;
        self
    }
}
