//! The errors that right implementations make, for verdicts to give to a program that runs in f64.

mod noise;

use std::f64::consts::LN_2;
use std::hint::select_unpredictable as select;

pub use self::noise::{ADDITION_VARIANCE, Noise, ROUNDING_ULPS, SQRT_3};
use self::noise::{BIAS, SCATTER, is_integer, scrambled};
use crate::FloatType;

/// A maximum whose ULP is above this is a mask, which kernels subtract exactly.
const COARSEST_CENTER: f64 = 1.0 / 32.0;

/// Random bits are drawn for so many numbers, and then used: one loop for both would wait on its long chain.
const CHUNK: usize = 256;

/// Declares an enum with `ALL`, by which a variant is stored as a number.
macro_rules! numbered {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$doc])* $variant),* }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

numbered! {
    /// A kind of evaluation.
    Phase {
        /// Only conversions round.
        Truth,
        /// Nothing rounds.
        Unrounded,
        /// Nothing rounds, and each 16-bit constant is as far off as its rounding may have put it.
        OtherConstants,
        /// Each op has an error such as an implementation might make.
        Perturbed,
        /// Each op has a much larger error.
        Amplified,
        /// The same with the other sign.
        Opposite,
    }
}

/// What differs from one evaluation to the next, or from turn to turn of a loop. A program holds it as a `ui64`.
#[derive(Clone, Copy)]
pub struct Key {
    pub phase: Phase,
    pub seed: u32,
    pub turn: u16,
    /// The number of the [`Effect::Fault`] that is made, or 0.
    pub fault: u8,
    /// Whether subnormal results become zero.
    pub flushes: bool,
    /// Whether what a kernel may store in the arguments' type is really rounded to it.
    pub stores: bool,
}

impl Key {
    pub fn to_bits(self) -> u64 {
        let flags = (self.phase as u8) << 2 | u8::from(self.flushes) << 1 | u8::from(self.stores);
        u64::from(self.seed) << 32
            | u64::from(self.turn) << 16
            | u64::from(self.fault) << 8
            | u64::from(flags)
    }

    pub fn from_bits(bits: u64) -> Self {
        Self {
            phase: Phase::ALL[usize::from(bits as u8 >> 2) % Phase::ALL.len()],
            seed: (bits >> 32) as u32,
            turn: (bits >> 16) as u16,
            fault: (bits >> 8) as u8,
            flushes: bits & 2 != 0,
            stores: bits & 1 != 0,
        }
    }
}

numbered! {
    /// What is done to each number `x`. Some read a number `y` beside it, and the `sizes` in brackets.
    Effect {
        // What the program's own ops do. These are amplified.
        /// One rounding.
        Rounding,
        /// That of adding a product `y`. With a fused multiply-add, `y - y` leaves its rounding error.
        FusedRounding,
        /// A conversion, which rounds in the truth too.
        Narrowing,
        /// A function of `y` within `[ulps, floor]` of the profile, and `[.., kind]` of op.
        Approximation,
        /// The same, but exact if `x` needs no rounding: a compiler folds it.
        Folded,
        /// The same, but exact for a divisor `y` that is a power of two.
        Quotient,
        /// A sum of `[terms, epsilon of the accumulator]`, whose squares add up to `y`, before its last rounding.
        Sum,
        /// A relative error of `[deviation, largest whole]`, for a factor or the result of a dot. A whole number up to that size has none.
        Factor,
        /// A relative error of `[deviation]` for a factor that is cut to `stored`, unless it fits.
        Cut,

        // What kernels do that compute the op another way.
        /// A factor is rounded to `stored`, in the runs that store.
        StoredFactor,
        /// A constant of the type is held more exactly.
        ExactConstant,
        /// The value is read back from `stored`.
        StoredResult,
        /// The value is made again from its logarithm, which was `stored`, and is up to `[size]` further from 0.
        StoredLogarithm,
        /// A statistic of a row or an activation is rounded to `stored`, unless that gives less than `[_, least]`.
        Stored,
        /// A running mean rounds, even where the sum and the division are exact.
        RunningMean,
        /// A difference rounds at the size of the statistic `y` that is subtracted.
        Centered,
        /// A sum of exponentials is saved as its logarithm plus the maximum `y`, or an exponential is made again from that, with `[roundings]`.
        SavedLogSum,
        /// The terms of a dot are added to `y` one by one, for an error of `[deviation]` times that. Whole numbers have none.
        Started,
        /// A sum of squares is taken from a running mean, for an error of `[deviation]` times its root and the sum `y` of that mean.
        RunningVariance,
        /// It is computed as a difference from 1, as in `exp(x) - 1`, where `y` is within `[size]`.
        Subtracted,

        /// A suspected bug: `[number, scale]`.
        Fault,
    }
}

/// One effect at one place of a program.
#[derive(Clone, Copy)]
pub struct Perturbation {
    pub effect: Effect,
    /// The type that the op computes in.
    pub float: FloatType,
    pub stored: FloatType,
    /// Tells it from the others of the program.
    pub number: u32,
    pub sizes: [f64; 3],
}

impl Perturbation {
    pub fn to_numbers(self) -> [f64; 7] {
        let [a, b, c] = self.sizes;
        [
            (self.effect as u8).into(),
            (self.float as u8).into(),
            (self.stored as u8).into(),
            self.number.into(),
            a,
            b,
            c,
        ]
    }

    pub fn from_numbers(numbers: &[f64]) -> Option<Self> {
        let &[effect, float, stored, number, a, b, c] = numbers else { return None };
        let [float, stored] =
            [float, stored].map(|index| FloatType::ALL.get(index as usize).copied());
        let effect = *Effect::ALL.get(effect as usize)?;
        Some(Self {
            effect,
            float: float?,
            stored: stored?,
            number: number as u32,
            sizes: [a, b, c],
        })
    }

    fn acts(&self, key: Key) -> bool {
        match (self.effect, key.phase) {
            (Effect::Fault, _) => f64::from(key.fault) == self.sizes[0],
            (Effect::StoredFactor, _) => key.stores,
            (Effect::Narrowing, Phase::Truth)
            | (Effect::ExactConstant, Phase::OtherConstants)
            | (_, Phase::Perturbed) => true,
            (effect, phase) => {
                effect as u8 <= Effect::Cut as u8
                    && matches!(phase, Phase::Amplified | Phase::Opposite)
            }
        }
    }

    /// Sets `results` from the numbers `x` and `y`, whose first has the row-major position `start`.
    #[inline(always)]
    pub fn apply(&self, key: Key, start: usize, [x, y]: [&[f64]; 2], results: &mut [f64]) {
        if !self.acts(key) {
            return results.copy_from_slice(x);
        }
        let [noise, stored] =
            [self.float, self.stored].map(|float| Noise::new(float, key, self.number));
        let ([a, b, c], mut draws) = (self.sizes, [0; CHUNK]);
        let is_zero = |x: &f64| *x == 0.0;
        let finite_or = |moved: f64, x: f64| select(moved.is_finite(), moved, x);
        // `u` is a random number in -1..1 for the place, or for the size of a value. Masks make long runs that an effect `keeps`.
        macro_rules! each {
            (|$x:ident, $y:pat_param| $result:expr) => {
                for ((result, &$x), &$y) in results.iter_mut().zip(x).zip(y) {
                    *result = canonical($result);
                }
            };
            (
                |$x:ident, $y:pat_param, $u:ident = $draw:ident($($value:expr)?)| $result:expr
                $(, keeps $is_kept:expr)?
                $(, unless $is_simple:expr => $simple:expr)?
            ) => {
                for (chunk, results) in results.chunks_mut(CHUNK).enumerate() {
                    let first = chunk * CHUNK;
                    let [x, y] = [x, y].map(|all| &all[first..][..results.len()]);
                    // The fold does not stop early, and so is vectorised.
                    $(if $is_kept(&x[0]) && x.iter().fold(true, |all, x| all & $is_kept(x)) {
                        results.copy_from_slice(x);
                        continue;
                    })?
                    #[allow(unused_variables)]
                    for (at, (draw, (&$x, &$y))) in draws.iter_mut().zip(x.iter().zip(y)).enumerate() {
                        *draw = noise.$draw($($value,)? ((start + first) as u32).wrapping_add(at as u32));
                    }
                    draws[..x.len()].iter_mut().for_each(|draw| *draw = scrambled(*draw));
                    $(if $is_simple(x) {
                        for ((result, draw), &$x) in results.iter_mut().zip(&draws).zip(x) {
                            let $u = noise.uniform(*draw);
                            *result = $simple;
                        }
                        continue;
                    })?
                    for ((result, draw), (&$x, &$y)) in results.iter_mut().zip(&draws).zip(x.iter().zip(y)) {
                        let $u = noise.uniform(*draw);
                        *result = canonical($result);
                    }
                }
            };
        }
        match self.effect {
            Effect::Rounding => each!(
                |x, _, u = by_size(x)| noise.rounded(x, u),
                keeps is_zero,
                unless |x| noise.are_normal(x, true) => noise.rounded_normal(x, u)
            ),
            Effect::FusedRounding => each!(
                |x, y, u = by_size(select(x == 0.0, y, x))| {
                    noise.rounded(select(x == 0.0, y, x), u) - select(x == 0.0, y, 0.0)
                },
                unless |x| noise.are_normal(x, false) => noise.rounded_normal(x, u)
            ),
            Effect::Narrowing if key.phase == Phase::Truth => each!(|x, _| noise.nearest(x)),
            Effect::Narrowing => {
                each!(|x, _, u = by_size(x)| select(x.abs() > noise.max_finite, noise.nearest(x), noise.rounded(x, u)))
            }
            Effect::Approximation | Effect::Folded | Effect::Quotient => {
                let (is_folded, is_quotient) =
                    (self.effect == Effect::Folded, self.effect == Effect::Quotient);
                let (bias, ulps) = (noise.shared(c as u32), ROUNDING_ULPS.max(a / 2.0));
                let is_exact = |x: f64, y: f64| {
                    (is_folded | is_quotient & (y.to_bits() << 12 == 0)) & noise.is_representable(x)
                };
                if b == 0.0 {
                    return each!(|x, y, u = by_size(x)| {
                        let moved = noise.moved(x, noise.ulps(ulps, x) * (SCATTER * u + BIAS * bias));
                        select(is_exact(x, y) | (x == 0.0) | (x.abs() == f64::INFINITY), x, moved)
                    }, keeps is_zero);
                }
                each!(|x, y, u = by_size(x)| {
                    let floor = select(y.abs() < b, y.abs(), b);
                    let scale = select(floor > x.abs(), floor, x.abs());
                    let moved = noise.approximated(x, u, [a * noise.ulp(scale), scale, bias]);
                    select(is_exact(x, y), x, select(scale == x.abs(), noise.kept_in_sign(x, moved), moved))
                })
            }
            Effect::Sum => each!(|x, y, u = by_place()| noise.added(x, u, [x.abs(), y, a, 0.0], b)),
            Effect::Factor => each!(|x, _, u = by_place()| relative(x, u, [a, b]), keeps is_zero),
            Effect::Cut => {
                each!(|x, _, u = by_place()| select(stored.is_representable(x), x, relative(x, u, [a, 0.0])))
            }
            Effect::StoredFactor => each!(|x, _| finite_or(stored.nearest(x), x)),
            Effect::ExactConstant if key.phase == Phase::OtherConstants => {
                each!(|x, _| x + noise.ulp(x) / 2.0)
            }
            Effect::ExactConstant | Effect::StoredResult => {
                each!(|x, _, u = by_size(stored.coarse(x))| finite_or(x + (stored.ulp(x) / 2.0).copysign(x) * u, x))
            }
            Effect::StoredLogarithm => {
                // The bits of a number are nearly its logarithm.
                let size = |x: f64| {
                    a + f64::from(0x3ff0_0000 - (x.abs().to_bits() >> 32) as i32).abs()
                        * (LN_2 / f64::from(1 << 20))
                };
                each!(|x, _, u = by_size(stored.coarse(size(x)))| finite_or(x * (1.0 + stored.ulp(size(x)) / 2.0 * u), x))
            }
            // Some runs round as the kernel would. The others show how else it might err.
            Effect::Stored => each!(|x, _, u = by_place()| {
                let (nearest, share) = (stored.nearest(x), if key.stores { 1.0 } else { SQRT_3 * u });
                select(nearest.abs() < self.sizes[1], x, finite_or(x + (nearest - x) * share, x))
            }),
            Effect::RunningMean => each!(|x, _, u = by_place()| {
                let moved = x + ROUNDING_ULPS * noise.ulp(x) * u;
                select((x != 0.0) & x.is_finite() & noise.is_representable(x), moved, x)
            }),
            Effect::Centered => each!(|x, y, u = by_size(x)| {
                let moved = noise.moved(x, ROUNDING_ULPS * noise.ulp(y) * u);
                select((noise.ulp(y) < COARSEST_CENTER) & (x != 0.0), moved, x)
            }),
            Effect::SavedLogSum => each!(|x, y, u = by_place()| {
                let ulp = noise.ulp(y.abs() + 1.0);
                select(ulp < COARSEST_CENTER, x * (1.0 + a * ROUNDING_ULPS * ulp * u), x)
            }),
            Effect::Started => each!(|x, y, u = by_place()| {
                select(is_integer(x) & is_integer(y), x, finite_or(x + SQRT_3 * a * y * u, x))
            }),
            Effect::RunningVariance => each!(|x, y, u = by_place()| {
                finite_or(noise.moved(x, SQRT_3 * a * y * x.sqrt() * u), x)
            }),
            Effect::Subtracted => {
                each!(|x, y, u = by_size(x)| select((x == 0.0) | (y.abs() > a), x, noise.moved(x, noise.epsilon * u)))
            }
            Effect::Fault => each!(|x, _| x * b),
        }
    }
}

#[inline(always)]
fn canonical(x: f64) -> f64 {
    select(x.is_nan(), f64::NAN, x)
}

#[inline(always)]
fn relative(x: f64, random: f64, [deviation, largest_whole]: [f64; 2]) -> f64 {
    select(is_integer(x) & (x.abs() <= largest_whole), x, x * (1.0 + SQRT_3 * deviation * random))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(float: FloatType, seed: u32, site: u32) -> Noise {
        let key =
            Key { phase: Phase::Perturbed, seed, turn: 0, fault: 0, flushes: false, stores: false };
        Noise::new(float, Key::from_bits(key.to_bits()), site)
    }

    #[test]
    fn the_nearest_value_is_that_of_the_codec() {
        for float in [FloatType::BF16, FloatType::F16, FloatType::TF32, FloatType::F32] {
            let ties = [
                float.ulp(0.0) / 2.0,
                1.0 + float.epsilon() / 2.0,
                1.0 + 1.5 * float.epsilon(),
                float.max_finite() + float.ulp(float.max_finite()) / 2.0,
            ];
            let others = [
                0.0,
                1e-300,
                0.3,
                float.min_normal() * 0.7,
                float.max_finite(),
                1e305,
                f64::INFINITY,
            ];
            for x in ties
                .into_iter()
                .chain(others)
                .flat_map(|x| [x.next_down(), x, x.next_up()])
                .flat_map(|x| [x, -x])
            {
                assert_eq!(
                    noise(float, 0, 0).nearest(x).to_bits(),
                    float.round(x).to_bits(),
                    "{x:e} in {float:?}"
                );
            }
        }
    }

    #[test]
    fn errors_are_uniform_and_unrelated_between_places_sites_and_runs() {
        const COUNT: usize = 1 << 18;
        let mean = |term: &dyn Fn(usize) -> f64| (0..COUNT).map(term).sum::<f64>() / COUNT as f64;
        let [own, other_site, other_run] =
            [(7, 1), (7, 2), (8, 1)].map(|(seed, site)| noise(FloatType::F32, seed, site));
        let by_value = |noise: Noise, at: usize| noise.of(1.0 + at as f64 / COUNT as f64, 0);
        assert!((mean(&|at| own.at(at) * own.at(at)) - 1.0 / 3.0).abs() < 0.003);
        let zeros = [
            mean(&|at| own.at(at)),
            mean(&|at| own.at(at) * own.at(at + 1)),
            mean(&|at| own.at(at) * own.at(at + 512)),
            mean(&|at| own.at(at) * other_site.at(at)),
            mean(&|at| own.at(at) * other_run.at(at)),
            mean(&|at| by_value(own, at) * by_value(own, at + 1)),
            mean(&|at| by_value(own, at) * by_value(other_run, at)),
        ];
        assert!(zeros.iter().all(|mean| mean.abs() < 0.004), "{zeros:?}");
    }
}
