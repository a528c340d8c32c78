//! `e^x` from a table of the sixteenth roots of powers of two, and a short series.

use std::f64::consts::{LN_2, LOG2_E, SQRT_2};

use super::sums::*;
use crate::math::lanes::Lanes;
use crate::math::vectors::Vectors;

/// What `LN_2` lacks.
pub(super) const LN_2_REST: f64 = 2.3190468138462996e-17;

/// `2^(j/16)`, rounded.
const ROOTS: [f64; 16] = [
    1.0,
    1.0442737824274138,
    1.0905077326652577,
    1.1387886347566916,
    1.189207115002721,
    1.241857812073484,
    1.2968395546510096,
    1.3542555469368927,
    SQRT_2,
    1.4768261459394993,
    1.5422108254079407,
    1.6104903319492543,
    1.681792830507429,
    1.7562521603732995,
    1.8340080864093424,
    1.9152065613971474,
];
/// What each lacks, as a share of it.
const ROOTS_REST: [f64; 16] = [
    0.0,
    8.189317638195515e-17,
    -2.7939114859515733e-17,
    7.826573258636076e-17,
    3.3484623336251524e-17,
    3.750854201303127e-17,
    1.9572585293112036e-17,
    5.68648095791174e-17,
    -6.835808657661922e-17,
    -2.3591094770850053e-17,
    5.1548301170786783e-17,
    1.5341410053603723e-17,
    4.875160526227062e-17,
    1.685487290628973e-17,
    1.790126907604513e-17,
    -5.545065618639427e-17,
];

/// `e^x` is `scale · root · e^r · (1 + rest)`, where `r` is at most 2^-5.5 and `rest` 2^-45.
struct Reduced<S: Vectors> {
    scale: Lanes<S>,
    root: Lanes<S>,
    r: Lanes<S>,
    rest: Lanes<S>,
}

#[inline(always)]
fn reduced<S: Vectors>(x: Lanes<S>) -> Reduced<S> {
    let (minus_n, bits, scale) = x.round_to_sixteenths(LOG2_E);
    Reduced {
        scale,
        root: bits.look_up(&ROOTS),
        // This is exact.
        r: minus_n.times_plus(x.splat(LN_2 / 16.0), x),
        rest: minus_n.times_plus(x.splat(LN_2_REST / 16.0), bits.look_up(&ROOTS_REST)),
    }
}

/// A sum and a power of two. The relative error is below 2^-62.4, and the small part may be 2^-12 of the large one.
#[inline(always)]
pub(super) fn exponential<S: Vectors>(x: Lanes<S>) -> (Sum<S>, Lanes<S>) {
    let (_, series) = const { coefficients::<0, 7>(&fractions!(7, |n| (1.0, factorial(n + 2)))) };
    let Reduced { scale, root, r, rest } = reduced(x);
    let large = root.times_plus(r, root);
    let small = root.times_plus(r * r * r.polynomial(series), root.times_plus(r, root - large));
    ((large, rest.times_plus(large + small, small)), scale)
}

/// Two parts that add up to `e^x`. Near 0 the first is 1. The error is below 2^-70 of the first, and then 2^-65 of the second.
#[inline(always)]
pub(super) fn exponential_in_parts<S: Vectors>(x: Lanes<S>) -> (Lanes<S>, Sum<S>) {
    let (first, others) =
        const { coefficients::<2, 7>(&fractions!(9, |n| (1.0, factorial(n + 1)))) };
    let Reduced { scale, root, r, rest } = reduced(x);
    let series = times(r, plus_constant(first[1], whole(r * r.polynomial(others))));
    let (large, small) = times(r, plus_constant(first[0], series));
    let near = root * scale;
    (near, times(near, (large, rest.times_plus(large + 1.0, small))))
}

/// For `x` from 0 to 18, a power `p` such that `p - 1` and `p + 1` are exact, and two parts that add up
/// to `x - log(p) / 2`. The first is at most 2^-6.5.
#[inline(always)]
pub(super) fn less_half_a_logarithm<S: Vectors>(x: Lanes<S>) -> (Lanes<S>, Sum<S>) {
    /// The roots without their last bit, and half of what each then lacks.
    const TABLES: [[f64; 16]; 2] = {
        let (mut tables, mut j) = ([[0.0; 16]; 2], 0);
        while j < 16 {
            let root = f64::from_bits(ROOTS[j].to_bits() & !1);
            (tables[0][j], tables[1][j]) = (root, (ROOTS_REST[j] + (ROOTS[j] - root) / root) / 2.0);
            j += 1;
        }
        tables
    };
    let (minus_n, bits, scale) = x.round_to_sixteenths(2.0 * LOG2_E);
    let large = minus_n.times_plus(x.splat(LN_2 / 32.0), x);
    let small = minus_n.times_plus(x.splat(LN_2_REST / 32.0), bits.look_up(&TABLES[1]));
    (bits.look_up(&TABLES[0]) * scale, (large, small))
}
