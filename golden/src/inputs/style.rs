//! Random ways to fill an argument, among which a search looks for those that reach more of a program.

use shlo_numerics::power_of_two;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Result, Tensor};

use super::Random;
use super::values::{Argument, drawing};

/// Magnitudes stay between these powers of two.
const EXPONENTS: [i32; 2] = [-16, 20];

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pattern: Pattern,
    /// Positive.
    size: f64,
    /// 1 or -1 for numbers of one sign, and otherwise 0.
    sign: f64,
    /// Whether it leaves the domains of functions, which a `select` may guard.
    is_unbounded: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pattern {
    /// Evenly up to the size.
    Even,
    /// Within a quarter of the size; for integers, within 1.
    Near,
    /// Over twelve powers of two around the size.
    Magnitudes,
    /// Multiples of a sixteenth of the size, which tie and fall on halves.
    Grid,
    /// That of another argument, but for a few elements that differ by up to the size.
    Copy,
}

impl Style {
    /// The size is one of the program's positive `constants`, or up to `boldness` powers of two from 1.
    pub fn draw(random: &mut Random, constants: &[f64], boldness: usize) -> Self {
        use Pattern::{Copy, Even, Grid, Magnitudes, Near};
        let boldness = i128::from(EXPONENTS[1]).min(boldness as i128);
        let pattern = *random.choose(&[Even, Even, Even, Near, Near, Magnitudes, Grid, Copy]);
        let [least, most] = EXPONENTS.map(power_of_two);
        let size = match random.integer(0, 2) {
            0 if pattern != Grid && !constants.is_empty() => {
                let constant = random.choose(constants).clamp(least, most);
                let constant = if random.integer(0, 3) == 0 { constant.recip() } else { constant };
                if pattern == Near { constant } else { 2.0 * constant }
            }
            _ => power_of_two(random.integer(-boldness, boldness) as i32),
        };
        Self {
            pattern,
            size: size.clamp(least, most),
            sign: *random.choose(&[0.0, 1.0, 1.0, -1.0]),
            is_unbounded: random.integer(0, 3) == 0,
        }
    }

    /// `None` if the argument has to stay as it is. `twin` is the value of another one of its type.
    pub(super) fn fill(
        self,
        argument: &Argument,
        twin: Option<&Tensor>,
        random: &mut Random,
    ) -> Result<Option<Tensor>> {
        if !argument.takes_rare_values() || argument.need.is_sorted {
            return Ok(None);
        }
        let drawn = match argument.element {
            ElementType::Float(float) | ElementType::Complex(float) => {
                self.floats(argument, float, random)?
            }
            ElementType::Integer(ty) => match self.integer_range(argument, ty) {
                Some(range) => self.integers(argument, range, random)?,
                None => return Ok(None),
            },
            // Honest kernels differ where a mask leaves nothing.
            ElementType::Bool if argument.need.range.is_none() => argument.each(|_| {
                Scalar::Integer((self.size > 1.0 || !random.bits().is_multiple_of(8)).into())
            })?,
            _ => return Ok(None),
        };
        match twin.filter(|_| self.pattern == Pattern::Copy) {
            Some(twin) => self.nearly(argument, twin, &drawn, random).map(Some),
            None => Ok(Some(drawn)),
        }
    }

    fn floats(self, argument: &Argument, float: FloatType, random: &mut Random) -> Result<Tensor> {
        let size = self.size.max(4.0 * float.min_normal()).min(float.max_finite() / 4.0);
        let range = argument.need.range.filter(|_| !(self.is_unbounded && argument.need.is_open));
        let range = range.or((!float.has_sign()).then_some((0.0, f64::INFINITY)));
        let within = drawing(range, argument.need.is_nonzero, size, float);
        let (low, high) = range.unwrap_or((f64::NEG_INFINITY, f64::INFINITY));
        let fits = |x: f64| {
            low < x && x < high && x.is_finite() && (x != 0.0 || !argument.need.is_nonzero)
        };
        argument.each_part(|_| {
            let share = match self.pattern {
                Pattern::Even | Pattern::Copy => random.fraction(),
                Pattern::Near => 1.0 + random.real() / 4.0,
                Pattern::Magnitudes => {
                    power_of_two(random.integer(-6, 5) as i32) * (1.0 + random.fraction())
                }
                Pattern::Grid => random.integer(0, 16) as f64 / 16.0,
            };
            // Adding zero makes a zero positive.
            let x = float.round(self.sign_of_one(random) * share * size) + 0.0;
            if fits(x) { x } else { within(random) }
        })
    }

    fn sign_of_one(self, random: &mut Random) -> f64 {
        if self.sign == 0.0 { random.sign() } else { self.sign }
    }

    /// `None` for one that decides an index or a size in some way that is not known.
    fn integer_range(self, argument: &Argument, ty: IntegerType) -> Option<[i128; 2]> {
        let (need, inward) = (argument.need, f64::from(argument.need.is_open));
        let any = (!need.indexes).then_some((f64::NEG_INFINITY, f64::INFINITY));
        let (low, high) = need.range.or(any)?;
        let ends = [low.ceil() + inward, high.floor() - inward];
        Some(ends.map(|end| (end as i128).clamp(ty.min_value(), ty.max_value())))
            .filter(|[low, high]| low < high)
    }

    fn integers(
        self,
        argument: &Argument,
        [low, high]: [i128; 2],
        random: &mut Random,
    ) -> Result<Tensor> {
        let size = self.size.max(self.size.recip()).round() as i128;
        argument.each(|_| {
            let magnitude = match self.pattern {
                Pattern::Near => size + random.integer(-1, 1),
                Pattern::Magnitudes => random.integer(0, size) >> random.integer(0, 11),
                _ => random.integer(0, size),
            };
            let value = self.sign_of_one(random) as i128 * magnitude;
            let value =
                if (low..=high).contains(&value) { value } else { random.integer(low, high) };
            Scalar::Integer(if value == 0 && argument.need.is_nonzero {
                high.max(1)
            } else {
                value
            })
        })
    }

    /// By the sign: no element differs, one in most rows, or only the last.
    fn nearly(
        self,
        argument: &Argument,
        twin: &Tensor,
        drawn: &Tensor,
        random: &mut Random,
    ) -> Result<Tensor> {
        let (columns, mut changed) = (argument.shape.last().copied().unwrap_or(1), 0);
        argument.each(|at| {
            if at.is_multiple_of(columns) {
                // A tail is the likeliest to be dropped.
                let places = [columns - 1, random.bits() as usize % columns, columns];
                changed = match self.sign {
                    0.0 => usize::MAX,
                    1.0 => at + *random.choose(&places),
                    _ => twin.len() - 1,
                };
            }
            match (twin.scalar(at), drawn.scalar(at)) {
                (same, _) if at != changed => same,
                (Scalar::Float(x), Scalar::Float(change)) if argument.need.range.is_none() => {
                    Scalar::Float(x + change)
                }
                (_, other) => other,
            }
        })
    }
}
