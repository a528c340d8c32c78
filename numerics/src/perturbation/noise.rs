//! Errors of the size that rounding to a type makes.
//!
//! An error is a hash, not a stream, so it is the same on any number of threads. Nothing here
//! branches on the data, so loops over it are vectorised.

use std::hint::select_unpredictable as select;

use super::{Key, Phase};
use crate::{FloatType, binade};

/// An error that is uniform within this many ULPs has the variance of stochastic rounding. Unlike
/// that, it does not leave values on a lattice, where a few runs could agree by chance.
pub const ROUNDING_ULPS: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// The variance of a perturbed addition's error, over the square of epsilon times the sum.
pub const ADDITION_VARIANCE: f64 = 0.09;

/// The largest of uniform errors, over their standard deviation.
pub const SQRT_3: f64 = 1.732_050_807_568_877_2;

/// How many times larger the errors of an amplified run are; half as many in types of 16 bits or fewer.
const AMPLIFICATION: f64 = 16.0;

/// The shares of an approximation's error that differ from value to value, and that do not.
pub(super) const SCATTER: f64 = 0.9;
pub(super) const BIAS: f64 = 0.3;

const SIGN: u64 = 1 << 63;

/// The errors of one op in one evaluation.
#[derive(Clone, Copy)]
pub struct Noise {
    seed: u32,
    /// Seeds the errors that depend on an element's place.
    local_seed: u32,
    is_amplified: bool,
    gain: f64,
    pub epsilon: f64,
    min_normal: f64,
    pub max_finite: f64,
    /// Smaller results become zero.
    least_kept: f64,
    /// The bits of an f64 that are zero if it needs no rounding.
    spare_bits: u64,
    /// Those in which two numbers may differ and still be rounded the same way.
    faint_bits: u64,
}

/// 32 bits, so that a vector holds twice as many as it does numbers.
#[inline(always)]
pub(super) fn scrambled(bits: u32) -> u32 {
    let round = |bits: u32, factor: u32| (bits ^ bits >> 16).wrapping_mul(factor);
    round(round(bits, 0x21f0_aaad), 0xd35a_2d97)
}

#[inline(always)]
fn folded(bits: u64) -> u32 {
    (bits ^ bits >> 32) as u32
}

impl Noise {
    /// `site` tells the ops of a program apart.
    pub fn new(float: FloatType, key: Key, site: u32) -> Self {
        let amplification = if float.bits() <= 16 { AMPLIFICATION / 2.0 } else { AMPLIFICATION };
        let gain = match key.phase {
            Phase::Amplified => amplification,
            Phase::Opposite => -amplification,
            _ => 1.0,
        };
        // In f64 the truth has errors of its own, and any value looks as if it needed no rounding.
        let (own_gain, kept) =
            if float == FloatType::F64 { (2.0, FloatType::F32) } else { (1.0, float) };
        Self {
            seed: key.seed,
            local_seed: scrambled(scrambled(key.seed ^ site) ^ u32::from(key.turn)),
            is_amplified: gain != 1.0,
            gain: own_gain * gain,
            epsilon: float.epsilon(),
            min_normal: float.min_normal(),
            max_finite: float.max_finite(),
            least_kept: if key.flushes && float.bits() > 8 { float.min_normal() } else { 0.0 },
            spare_bits: (1 << (52 - kept.mantissa_bits())) - 1,
            faint_bits: if float.bits() <= 16 {
                (1 << (50 - float.mantissa_bits())) - 1
            } else {
                0
            },
        }
    }

    /// A number in -1..1, times the gain, from [`scrambled`] bits.
    #[inline(always)]
    pub(super) fn uniform(&self, bits: u32) -> f64 {
        self.gain / -f64::from(i32::MIN) * f64::from(bits as i32)
    }

    #[inline(always)]
    pub(super) fn by_place(&self, position: u32) -> u32 {
        self.local_seed ^ position
    }

    #[inline(always)]
    pub(super) fn by_size(&self, x: f64, position: u32) -> u32 {
        if self.is_amplified {
            self.by_place(!position)
        } else {
            self.seed ^ folded(self.coarse(x).abs().to_bits())
        }
    }

    /// A number in -1..1, times the gain, that all ops of one `kind` share.
    pub fn shared(&self, kind: u32) -> f64 {
        self.uniform(scrambled(scrambled(kind) ^ self.seed))
    }

    /// One that differs from place to place. The upper half of `position` tells uses of one place apart.
    pub fn at(&self, position: usize) -> f64 {
        self.uniform(scrambled(
            self.by_place(position as u32 ^ scrambled((position as u64 >> 32) as u32)),
        ))
    }

    /// One that is equal for equal sizes, as rounding errors are, so that they add up. Two amplified runs
    /// have different values but need opposite errors, so theirs goes by place.
    pub fn of(&self, x: f64, position: usize) -> f64 {
        self.uniform(scrambled(self.by_size(x, position as u32)))
    }

    /// `x` without the bits in which two numbers may differ and still be rounded the same way.
    #[inline(always)]
    pub(super) fn coarse(&self, x: f64) -> f64 {
        f64::from_bits(x.to_bits() & !self.faint_bits)
    }

    #[inline(always)]
    pub fn ulp(&self, size: f64) -> f64 {
        self.ulps(1.0, size)
    }

    #[inline(always)]
    pub(super) fn ulps(&self, count: f64, size: f64) -> f64 {
        binade(size, self.min_normal) * (count * self.epsilon)
    }

    #[inline(always)]
    pub fn is_representable(&self, x: f64) -> bool {
        (x.to_bits() & self.spare_bits == 0) & ((x == 0.0) | (x.abs() >= self.min_normal))
    }

    /// The nearest value of the type, which has infinities and is narrower than f64.
    #[inline(always)]
    pub fn nearest(&self, x: f64) -> f64 {
        let rounder = self.ulp(x) * (1u64 << 52) as f64;
        let size = select(x.abs() < 2.0 * self.max_finite, x.abs() + rounder - rounder, x.abs());
        select(size > self.max_finite, f64::INFINITY, size).copysign(x)
    }

    /// `x`, moved `away` from zero, or towards it but not past it.
    #[inline(always)]
    pub(super) fn moved(&self, x: f64, away: f64) -> f64 {
        let size = x.abs() + away;
        select(size < self.least_kept, 0.0, size).copysign(x)
    }

    /// `x` with the error of one rounding, from the number `of` it.
    #[inline(always)]
    pub fn rounded(&self, x: f64, of: f64) -> f64 {
        select(self.is_representable(x), x, self.moved(x, self.ulps(ROUNDING_ULPS, x) * of))
    }

    /// Whether each of `numbers` and its rounding error are normal, or with `or_zero`, zero.
    #[inline(always)]
    pub(super) fn are_normal(&self, numbers: &[f64], or_zero: bool) -> bool {
        // Sizes are ordered as their bits are, and extremes of integers are vectorised.
        let (least, most) = numbers.iter().fold((u64::MAX, 0), |(least, most), x| {
            let size = x.abs().to_bits();
            (least.min(size.wrapping_sub(or_zero.into())), most.max(size))
        });
        let is_fine = ROUNDING_ULPS * self.epsilon * self.gain.abs() < 0.5;
        is_fine
            && least >= (self.min_normal / self.epsilon).to_bits()
            && most <= f64::INFINITY.to_bits()
    }

    /// [`Self::rounded`] for numbers that [`Self::are_normal`], in fewer instructions.
    #[inline(always)]
    pub(super) fn rounded_normal(&self, x: f64, of: f64) -> f64 {
        let signed_power = f64::from_bits(x.to_bits() & f64::NEG_INFINITY.to_bits());
        let moved = x + signed_power * (ROUNDING_ULPS * self.epsilon) * of;
        select(x.to_bits() & self.spare_bits == 0, x, moved)
    }

    /// `x` with the error of an approximation that is good to `most`, where `scale` sets the last place.
    /// It errs to the side of `bias` over a stretch of arguments.
    #[inline(always)]
    pub fn approximated(&self, x: f64, of: f64, [most, scale, bias]: [f64; 3]) -> f64 {
        let (least, of) =
            (ROUNDING_ULPS * self.ulp(scale), f64::from_bits(of.to_bits() ^ x.to_bits() & SIGN));
        let moved =
            x + select(most / 2.0 > least, most / 2.0, least) * (SCATTER * of + BIAS * bias);
        select((scale > 0.0) & (scale < f64::INFINITY), moved, x)
    }

    /// The sum `x` with the error of adding its `terms` one by one, the order that errs most, from the number
    /// `at` its place. Its partial sums are taken to be a random walk from 0 to `size`. `squares` is the sum of the
    /// terms' squares, of which each adds a variance of `own` too.
    #[inline(always)]
    pub fn added(
        &self,
        x: f64,
        at: f64,
        [size, squares, terms, own]: [f64; 4],
        accumulator_epsilon: f64,
    ) -> f64 {
        let epsilon = accumulator_epsilon;
        let is_whole = is_integer(squares) & is_integer(size) & (squares * epsilon <= 2.0);
        let partial =
            select(squares == size * size, 0.0, terms) * (squares / 6.0 + size * size / 3.0);
        let deviation = (ADDITION_VARIANCE * epsilon * epsilon * partial + own * squares).sqrt();
        select(is_whole | !size.is_finite(), x, x + SQRT_3 * deviation * at)
    }

    /// Rounding takes no number past zero.
    #[inline(always)]
    pub fn kept_in_sign(&self, x: f64, moved: f64) -> f64 {
        select((moved.to_bits() ^ x.to_bits()) & SIGN == 0, self.flushed(moved), 0f64.copysign(x))
    }

    #[inline(always)]
    pub fn flushed(&self, x: f64) -> f64 {
        select(x.abs() < self.least_kept, 0f64.copysign(x), x)
    }
}

/// For a magnitude below 2⁵¹, without the call that rounding may be.
#[inline(always)]
pub(super) fn is_integer(x: f64) -> bool {
    const ROUNDER: f64 = (3u64 << 51) as f64;
    x + ROUNDER - ROUNDER == x
}
