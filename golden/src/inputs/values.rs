//! Draws the elements of one argument.

use num_complex::Complex64;
use shlo_numerics::is_power_of_two;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Result, Tensor};

use super::needs::{Matrix, Need};
use super::rows::{Rows, SHORTEST_LOOP};
use super::uses::Uses;
use super::{Kind, Random, Summation, mix};

const SMALL_SCALE: f64 = 1.0 / 256.0;
const LARGE_SCALE: f64 = 128.0;
/// Ordinary integers, and the turns of a loop, are at most this.
const FEW: i128 = 8;
/// The share of its range by which a float stays away from a pole or the edge of a domain.
const CLEARANCE: f64 = 1.0 / 16.0;

/// Few enough that the largest recurs in a row, with halves of both parities.
const ROUND_NUMBERS: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 1.5, 2.5, 0.0];

pub(super) struct Argument<'a> {
    pub element: ElementType,
    pub shape: &'a [usize],
    pub need: &'a Need,
    pub uses: &'a Uses,
    /// How many arguments before it are free floats.
    pub ordinal: usize,
    pub sum: Option<&'a Summation>,
}

/// Whether it is floating-point data that a trial may fill as it likes.
pub(super) fn is_free_float(element: ElementType, need: &Need) -> bool {
    element.real().is_float()
        && need.matrix.is_none()
        && need.range.is_none_or(|(low, high)| low < high)
}

impl Argument<'_> {
    pub fn generate(&self, kind: Kind, random: &mut Random) -> Result<Tensor> {
        let drawn = self.draw(kind, random)?;
        match (kind, self.sentinel()) {
            _ if self.need.is_sorted && self.element.is_integer() => {
                let mut indices = drawn.integers();
                indices.sort_unstable();
                self.each(|at| Scalar::Integer(indices[at].into()))
            }
            (Kind::Ties, Some(sentinel)) => self.planted(&drawn, sentinel, |at| at % 4 == 1),
            (Kind::Zeros, _) if self.may_vanish() => {
                let last = (self.shape.last().copied().unwrap_or(1), 1);
                let (size, stride) = self.uses.row.unwrap_or(last);
                self.planted(&drawn, 0.0, |at| {
                    (at / stride / size * stride + at % stride).is_multiple_of(2)
                })
            }
            _ => Ok(drawn),
        }
    }

    fn planted(&self, drawn: &Tensor, value: f64, is_at: impl Fn(usize) -> bool) -> Result<Tensor> {
        let value = if self.element.is_float() {
            Scalar::Float(value)
        } else {
            Scalar::Integer(value as i128)
        };
        self.each(|at| if is_at(at) { value } else { drawn.scalar(at) })
    }

    fn draw(&self, kind: Kind, random: &mut Random) -> Result<Tensor> {
        match self.element {
            ElementType::Float(float) | ElementType::Complex(float) => {
                self.floats(float, kind, random)
            }
            ElementType::Quantized(quantized) => self.each(|_| {
                Scalar::Integer(
                    random.integer(quantized.storage_min.into(), quantized.storage_max.into()),
                )
            }),
            element => self.integers(
                element.stored_integer().unwrap_or(IntegerType::unsigned(1)),
                kind,
                random,
            ),
        }
    }

    /// Whether trials of this kind, which not every program gets, have a pattern for it.
    pub fn suits(&self, kind: Kind) -> bool {
        match kind {
            Kind::Ties => self.may_tie() || self.sentinel().is_some(),
            Kind::Limits => self.limit().is_some(),
            Kind::Zeros => self.may_vanish(),
            _ => self.rows_for(kind).is_some(),
        }
    }

    fn may_tie(&self) -> bool {
        let is_compared = self.uses.compared.is_some() || self.has_ends() || self.is_stepped();
        is_compared && !self.need.steers && !self.need.is_distinct
    }

    fn is_stepped(&self) -> bool {
        self.uses.is_stepped && self.element.is_float() && self.rows(Kind::Ties).is_some()
    }

    /// Whether a value that the program provides for may stand in it, outside its usual range.
    pub fn takes_rare_values(&self) -> bool {
        let Need { range, matrix, steers, is_distinct, is_chosen, .. } = *self.need;
        !(steers || is_distinct || is_chosen)
            && matrix.is_none()
            && range.is_none_or(|(low, high)| low < high)
    }

    fn sentinel(&self) -> Option<f64> {
        let is_held = |&sentinel: &f64| match self.element {
            ElementType::Float(float) => float.round(sentinel) == sentinel,
            // Libraries keep a divisor from zero only so as not to trap.
            ElementType::Integer(_) if sentinel == 0.0 && self.need.is_nonzero => false,
            ElementType::Integer(ty) => {
                (ty.min_value()..=ty.max_value()).contains(&(sentinel as i128))
            }
            _ => false,
        };
        self.uses.guards.sentinel.filter(is_held).filter(|_| self.takes_rare_values())
    }

    /// The magnitude that it must pass, if other trials leave most of its elements short of that.
    fn limit(&self) -> Option<f64> {
        let limit = self.uses.guards.limit;
        let ElementType::Float(float) = self.element else {
            // Ordinary integers fall short of it, and large ones are far beyond.
            return (self.element.is_integer() && self.is_free_integer() && limit > FEW as f64)
                .then_some(limit);
        };
        let is_unreached =
            limit > LARGE_SCALE / 2.0 || limit > 0.0 && self.is_held_in_by_a_conversion();
        (is_unreached && self.takes_rare_values()).then(|| limit.min(float.max_finite() / 2.0))
    }

    fn is_free_integer(&self) -> bool {
        !self.need.steers && !self.need.indexes && self.need.range.is_none()
    }

    /// The domains of functions are open or endless; the range of an integer type is neither.
    fn is_held_in_by_a_conversion(&self) -> bool {
        !self.need.is_open && self.need.range.is_some_and(|(low, high)| (high - low).is_finite())
    }

    fn may_vanish(&self) -> bool {
        let has_rows = match self.element {
            ElementType::Float(float) => {
                let is_projected = self.uses.contracted.is_some() && self.need.fan_in.is_none();
                float.has_sign() && (self.uses.row.is_some() || is_projected)
            }
            element => element == ElementType::Bool && !self.shape.is_empty(),
        };
        self.uses.may_vanish && has_rows && self.takes_rare_values()
    }

    /// Whether it is an index, a length or a predicate, whose least and most values some trials take.
    fn has_ends(&self) -> bool {
        self.element.is_integer() && self.need.range.is_some()
            || self.element == ElementType::Bool && self.shape.is_empty()
    }

    fn rows_for(&self, kind: Kind) -> Option<Rows<'_>> {
        self.rows(kind).filter(|rows| rows.suits(kind))
    }

    fn rows(&self, kind: Kind) -> Option<Rows<'_>> {
        let (ElementType::Float(float) | ElementType::Complex(float)) = self.element else {
            return None;
        };
        let Self { shape, uses, need, .. } = *self;
        // A conversion to integers is no reason to do without round numbers, or those that the program tests for.
        let is_waived = matches!(kind, Kind::Ties | Kind::Nonfinite(_))
            && self.is_held_in_by_a_conversion()
            && !need.indexes
            && self.takes_rare_values();
        let is_free =
            (need.range.is_none() || is_waived) && need.matrix.is_none() && float.has_sign();
        is_free.then_some(Rows { shape, float, uses, is_weight: need.fan_in.is_some() })
    }

    /// Every other element equals what it is compared with: a constant, or what all arguments have there.
    fn tie(&self, at: usize) -> Option<f64> {
        let shared = || (mix(at as u64) % 2 + 1) as f64;
        at.is_multiple_of(2)
            .then(|| self.uses.compared.map(|constant| constant.unwrap_or_else(shared)))?
    }

    /// A divisor is a power of two, which keeps a quotient exact.
    fn round_number(&self, random: &mut Random) -> f64 {
        let last = if self.need.is_nonzero { 3 } else { ROUND_NUMBERS.len() - 1 };
        let number = ROUND_NUMBERS[random.integer(0, last as i128) as usize];
        // Under another scale, a half is not exact.
        let step = self.uses.guards.step.filter(|&step| is_power_of_two(step)).unwrap_or(1.0);
        // Adding zero makes a zero positive.
        (number * step).copysign(random.real()) + 0.0
    }

    fn count(&self) -> usize {
        self.shape.iter().fold(1, |count, &size| count.saturating_mul(size))
    }

    pub fn each(&self, value: impl FnMut(usize) -> Scalar) -> Result<Tensor> {
        Tensor::from_fn(self.element, self.shape, value)
    }

    /// Draws each part of each element.
    pub fn each_part(&self, mut part: impl FnMut(usize) -> f64) -> Result<Tensor> {
        if self.element.is_complex() {
            self.each(|at| Scalar::Complex(Complex64::new(part(at), part(at))))
        } else {
            self.each(|at| Scalar::Float(part(at)))
        }
    }

    fn integers(&self, ty: IntegerType, kind: Kind, random: &mut Random) -> Result<Tensor> {
        let (need, is_free) = (self.need, self.is_free_integer());
        let (mut low, mut high) = match kind {
            _ if ty.bits == 1 => (0, 1),
            _ if need.steers => (1, FEW),
            Kind::Large | Kind::Special if is_free => (ty.min_value(), ty.max_value()),
            Kind::Limits if let Some(limit) = self.limit() => {
                (-2 * limit as i128, 2 * limit as i128)
            }
            _ if need.is_small => (0, FEW - 1),
            _ => (-FEW, FEW),
        };
        if let Some((least, most)) = need.range {
            let inward = i128::from(need.is_open);
            let (least, most) = (
                least.is_finite().then(|| least.ceil() as i128 + inward),
                most.is_finite().then(|| most.floor() as i128 - inward),
            );
            let (first, last) = match (least, most) {
                (Some(least), Some(most)) => (least, most),
                (Some(least), None) => (least, least + FEW),
                (None, Some(most)) => (most - FEW, most),
                (None, None) => (low, high),
            };
            let meets = need.steers && first <= high && low <= last;
            (low, high) = if meets { (low.max(first), high.min(last)) } else { (first, last) };
        }
        let clamp = |value: i128| value.clamp(ty.min_value(), ty.max_value());
        let (low, high) = (clamp(low), clamp(high).max(clamp(low)));
        let count = self.count();
        let places = (need.is_distinct && high - low < 1 << 24)
            .then(|| random.permutation((high - low + 1) as usize));
        let is_ranged = self.has_ends() && !need.steers;
        // A mask whose count is a divisor needs only some elements true.
        let has_gaps = ty.bits == 1 && need.is_open && count > SHORTEST_LOOP && kind == Kind::Large;
        let edges = [low, high, 0, 1, -1, low + 1, high - 1];
        self.each(|at| {
            let value = match &places {
                // With more indices than places, each round is shifted against the last.
                Some(places) => low + places[(at + at / places.len()) % places.len()] as i128,
                None if has_gaps => i128::from(random.integer(0, 3) > 0),
                None if kind == Kind::Special && is_free && at < count.div_ceil(2) => {
                    edges[self.turn(at, edges.len(), random)].clamp(low, high)
                }
                None if is_ranged && at.is_multiple_of(2) && kind == Kind::Small => low,
                None if is_ranged && at.is_multiple_of(2) && kind == Kind::Ties => high,
                None => {
                    let tie = self.tie(at).filter(|_| kind == Kind::Ties && !need.steers);
                    let tie = tie.map(|tie| tie as i128).filter(|tie| {
                        need.range.is_none() && !need.is_small || (low..=high).contains(tie)
                    });
                    tie.unwrap_or_else(|| random.integer(low, high))
                }
            };
            Scalar::Integer(if value == 0 && need.is_nonzero { high.max(1) } else { value })
        })
    }

    fn floats(&self, float: FloatType, kind: Kind, random: &mut Random) -> Result<Tensor> {
        let need = self.need;
        let is_bound = need.steers && self.shape.is_empty();
        let scale = match kind {
            _ if is_bound => 1.0,
            Kind::Small => SMALL_SCALE.max(4.0 * float.min_normal()).min(1.0),
            Kind::Large => LARGE_SCALE.min(float.max_finite() / 4.0),
            _ => 1.0,
        };
        if let (Some(matrix), &[.., rows, columns]) = (need.matrix, self.shape) {
            let is_shuffled = matrix == Matrix::Pivoted && kind != Kind::Ordinary;
            return self.matrices(matrix, [rows, columns], scale, is_shuffled, random);
        }
        if let Some((only, _)) = need.range.filter(|(low, high)| low == high) {
            return self.each(|_| Scalar::Float(only));
        }
        if let (Some((low, high)), true) = (need.range, need.is_chosen) {
            return self.each_part(|_| {
                let fraction = random.fraction();
                low * (1.0 - fraction) + high * fraction
            });
        }
        if let (Kind::Limits, Some(limit)) = (kind, self.limit()) {
            let range = need.range.filter(|_| !self.is_held_in_by_a_conversion());
            let draw = drawing(range, need.is_nonzero, 2.0 * limit, float);
            return self.each_part(|_| draw(random));
        }
        let range = need.range.or((is_bound || !float.has_sign()).then_some((0.0, f64::INFINITY)));
        // Weights of this size keep the activations of a deep network near 1.
        let fan_in = need
            .fan_in
            .filter(|_| float.bits() > 8)
            .map_or(1.0, |terms| (terms as f64 / 3.0).max(1.0));
        let draw = drawing(range, need.is_nonzero, scale / fan_in.sqrt(), float);
        match (kind, self.sum) {
            (Kind::Probe(probe, _), Some(sum)) if range.is_none() => {
                let draw = sum.drawing(probe, float, self.ordinal == 0);
                self.each_part(|at| draw(random, self.is_at_edge(at)))
            }
            _ if let Some(rows) = self.rows_for(kind) => {
                self.each_part(|at| rows.element(kind, at, draw(random)))
            }
            (Kind::Ties, _) if (range.is_none() || self.is_stepped()) && self.may_tie() => self
                .each_part(|at| match self.tie(at) {
                    Some(tie) => tie,
                    None if self.is_stepped() => self.round_number(random),
                    None => draw(random),
                }),
            // Few enough that most sums stay finite; and none in a kernel, where padding may skip them.
            (Kind::Special, Some(sum)) => self.each_part(|_| {
                let is_special = self.ordinal == 0 && random.fraction() * (sum.terms as f64) < 0.5;
                let specials = [f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
                if is_special { specials[random.integer(0, 2) as usize] } else { draw(random) }
            }),
            (Kind::Special, None) if !need.steers => {
                let specials = special_values(float);
                let count = self.count();
                let special = (count - count / 4).min(2 * specials.len() * specials.len());
                self.each_part(|at| {
                    if at < special {
                        specials[self.turn(at, specials.len(), random)]
                    } else {
                        draw(random)
                    }
                })
            }
            _ => self.each_part(|_| draw(random)),
        }
    }

    /// Whether a position is the last along some long dimension, or the last of all.
    fn is_at_edge(&self, at: usize) -> bool {
        let (mut rest, mut is_last) = (at, true);
        for &size in self.shape.iter().rev() {
            if rest % size + 1 < size {
                is_last = false;
            } else if size > SHORTEST_LOOP {
                return true;
            }
            rest /= size;
        }
        is_last
    }

    /// Which of `count` special values stands at `at`. Two float arguments run through all pairs.
    fn turn(&self, at: usize, count: usize, random: &mut Random) -> usize {
        match self.ordinal {
            _ if !self.element.is_float() => random.integer(0, count as i128 - 1) as usize,
            0 => at % count,
            1 => (at + at / count + 3) % count,
            _ => random.integer(0, count as i128 - 1) as usize,
        }
    }

    /// A diagonal near 2, and other elements too small to bring an eigenvalue near zero. If the rows are
    /// shuffled, an elimination has to pivot.
    fn matrices(
        &self,
        matrix: Matrix,
        [rows, columns]: [usize; 2],
        scale: f64,
        is_shuffled: bool,
        random: &mut Random,
    ) -> Result<Tensor> {
        let order = if is_shuffled { random.permutation(rows) } else { Vec::from_iter(0..rows) };
        let (seed, small) = (random.bits(), 0.5 / (rows.max(columns) as f64).sqrt());
        self.each(|at| {
            let (batch, row, column) = (at / (rows * columns), at / columns % rows, at % columns);
            // Each matrix of a batch has another order.
            let row = order[(row + usize::from(is_shuffled) * batch) % rows];
            let is_mirrored = matrix == Matrix::PositiveDefinite && column > row;
            let (row, column) = if is_mirrored { (column, row) } else { (row, column) };
            let mut random = Random::new(seed ^ ((batch * rows + row) * columns + column) as u64);
            let drawn = Complex64::new(random.real(), random.real());
            Scalar::Complex(
                scale
                    * match (row == column, is_mirrored) {
                        (true, _) => (2.0 + drawn.re / 2.0).into(),
                        (false, true) => small * drawn.conj(),
                        (false, false) => small * drawn,
                    },
            )
        })
    }
}

/// Draws from `-scale..scale`, or from as much of `range` nearby as it can.
pub(super) fn drawing(
    range: Option<(f64, f64)>,
    is_nonzero: bool,
    scale: f64,
    float: FloatType,
) -> impl Fn(&mut Random) -> f64 {
    let (least, most) = range.unwrap_or((f64::NEG_INFINITY, f64::INFINITY));
    // Beside an edge away from zero, a small scale would be lost in rounding.
    let width = |edge: f64| (2.0 * scale).max(32.0 * float.epsilon() * edge.abs());
    let (low, high) = match (least.max(-scale), most.min(scale)) {
        (low, high) if high - low > scale / 2.0 || (low, high) == (least, most) => (low, high),
        _ if least + most > 0.0 => (least, most.min(least + width(least))),
        _ => (least.max(most - width(most)), most),
    };
    let clearance = CLEARANCE * (high - low);
    let (low, high) = (low.max(least + clearance), high.min(most - clearance));
    move |random| {
        let x = low + (high - low) * random.fraction();
        let least = clearance.max(float.ulp(0.0));
        if is_nonzero && x.abs() < least && low < 0.0 && high > 0.0 {
            x + least.copysign(x)
        } else {
            x
        }
    }
}

fn special_values(float: FloatType) -> Vec<f64> {
    let (tiny, large) = (float.min_normal(), float.max_finite().sqrt());
    let values = [
        f64::NAN,
        f64::INFINITY,
        -0.0,
        f64::NEG_INFINITY,
        0.0,
        1.0,
        -1.0,
        0.5,
        -2.5,
        large,
        -large,
        4.0 * tiny,
        tiny / 4.0,
    ];
    let exists = |x: &f64| {
        float.round(*x).is_nan() == x.is_nan() && float.round(*x).is_finite() == x.is_finite()
    };
    values.into_iter().filter(exists).collect()
}
