//! The functions of two f32.

use std::f64::consts::{FRAC_PI_2, LOG2_E};

use shlo_numerics::real;

use super::functions::{Exp, logarithm, power_of_two};
use super::inverse::{Atan, angle_from_half_tangent};
use super::lanes::{Lanes, VECTORS};
use super::vectors::Vectors;
use super::{Blockwise, Function, map};
use crate::Isa;

/// Has the bits of the scalar function. The slices must have one length.
pub fn pow_f32(isa: Isa, operands: [&[f32]; 2], output: &mut [f32]) {
    map::<Pow, 2>(isa, operands, output);
}

/// Has the bits of the scalar function. The slices must have one length.
pub fn atan2_f32(isa: Isa, operands: [&[f32]; 2], output: &mut [f32]) {
    map::<Atan2, 2>(isa, operands, output);
}

struct Pow;

impl Blockwise<2> for Pow {
    fn scalar([x, y]: [f32; 2]) -> f32 {
        real::pow_f32(x, y)
    }

    #[inline(always)]
    fn round_block<S: Vectors>(simd: S, [x, y]: [&[f32]; 2], output: &mut [f32]) -> u64 {
        /// An exponent of up to 104 multiplies the logarithm's relative error of 3.5e-14.
        const ERROR: f64 = Exp::ERROR + 4e-12;
        const TAYLOR: [f64; 8] =
            [2.0, 2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0, 2.0 / 13.0, 2.0 / 15.0];
        let (x, y) = (widen(simd, x), widen(simd, y));
        let exponent = y * logarithm(x.abs(), TAYLOR) * LOG2_E;
        let magnitude = power_of_two(exponent.clamp(-160.0, 130.0), 1.0);

        let (one, sign, (nearest, parity)) = (x.splat(1.0), x.sign(), y.round_with_parity());
        let result = magnitude * ((one - sign) * (one - parity)).times_plus(x.splat(-0.5), one);
        let is_real = sign.equal(one) | nearest.equal(y);
        let is_finite = x.abs().at_most(f32::MAX.into()) & y.abs().at_most(1e15);
        // The logarithm of 0 comes out as that of 2^-1023, whose small powers do not saturate.
        let is_near_one = x.equal(x.splat(0.0)) & y.abs().at_most(0.25);
        narrow(simd, result, ERROR, output) & is_real & is_finite & !is_near_one
    }
}

struct Atan2;

impl Blockwise<2> for Atan2 {
    fn scalar([y, x]: [f32; 2]) -> f32 {
        real::atan2_f32(y, x)
    }

    /// Two zeros or an infinite `y` give NaN, which never counts as sure.
    #[inline(always)]
    fn round_block<S: Vectors>(simd: S, [y, x]: [&[f32]; 2], output: &mut [f32]) -> u64 {
        let (y, x) = (widen(simd, y), widen(simd, x));
        let acute = angle_from_half_tangent(y.abs() / (x.times_plus(x, y * y).sqrt() + x.abs()));
        let angle = x.sign().times_plus(acute, (x.splat(1.0) - x.sign()) * FRAC_PI_2);
        narrow(simd, angle * y.sign(), Atan::ERROR, output)
    }
}

#[inline(always)]
fn widen<S: Vectors>(simd: S, block: &[f32]) -> Lanes<S> {
    let (width, mut wide) = (2 * S::WIDTH, Lanes::zeros(simd));
    for i in 0..VECTORS / 2 {
        (wide.0[2 * i], wide.0[2 * i + 1]) =
            simd.widen(simd.load_singles(&block[i * width..][..width]));
    }
    wide
}

/// Returns a bit for each lane whose rounding a relative `error` cannot change.
#[inline(always)]
fn narrow<S: Vectors>(simd: S, y: Lanes<S>, error: f64, output: &mut [f32]) -> u64 {
    let (inner, outer) = (y * (1.0 - error), y * (1.0 + error));
    let (width, mut sure) = (2 * S::WIDTH, 0);
    for i in 0..VECTORS / 2 {
        let y = S::narrow(inner.0[2 * i], inner.0[2 * i + 1]);
        sure |= simd.equal_singles(y, S::narrow(outer.0[2 * i], outer.0[2 * i + 1])) << (i * width);
        simd.store_singles(y, &mut output[i * width..][..width]);
    }
    sure
}
