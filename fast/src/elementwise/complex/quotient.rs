//! Complex quotients in vectors.

use num_complex::{Complex32, Complex64};
use shlo_numerics::complex::{narrow, widen};
use shlo_ops::elementwise::divide::Divide;

use crate::elementwise::canonical_complex;
use crate::prelude::*;

/// `None` for any other type.
#[expect(clippy::redundant_closure, reason = "a long function by its name is not inlined")]
pub fn quotient(lanes: &mut LaneBuilder, operands: [Lane; 2]) -> Option<Lane> {
    let lane = match operands[0].element {
        ElementType::C64 => lanes.map_patched(operands, single, canonical_complex::<Divide, _, 2>),
        ElementType::C128 => lanes.map_patched(
            operands,
            #[inline(always)]
            |operands| double(operands),
            canonical_complex::<Divide, _, 2>,
        ),
        _ => return None,
    };
    lanes.add_nanos(2.0);
    Some(lane)
}

#[inline(always)]
fn single(operands: [Complex32; 2]) -> (Complex32, bool) {
    let [z, w] = operands.map(widen);
    let quotient = z * w.conj() / w.norm_sqr();
    (narrow(quotient), quotient.re.is_finite() & quotient.im.is_finite())
}

/// Computes with twice the digits. A part stands if both ends of its error's interval round alike.
#[inline(always)]
fn double([z, w]: [Complex64; 2]) -> (Complex64, bool) {
    let (norm, _) = sum_of_products([w.re, w.re], [w.im, w.im]);
    let (re, is_re_sure) = divided(sum_of_products([z.re, w.re], [z.im, w.im]), norm);
    let (im, is_im_sure) = divided(sum_of_products([z.im, w.re], [-z.re, w.im]), norm);
    let is_ordinary = |x: f64| (x == 0.0) | (x.abs() > 1e-50) & (x.abs() < 1e50);
    let are_ordinary =
        is_ordinary(z.re) & is_ordinary(z.im) & is_ordinary(w.re) & is_ordinary(w.im);
    (Complex64::new(re, im), is_re_sure & is_im_sure & are_ordinary)
}

#[inline(always)]
fn divided(([large, small], size): ([f64; 2], f64), [norm, rest]: [f64; 2]) -> (f64, bool) {
    const ERROR: f64 = 1e-28;
    let reciprocal = 1.0 / norm;
    let rough = large * reciprocal;
    let correction = ((-rough).mul_add(norm, large) + small - rough * rest) * reciprocal;
    let error = size * reciprocal * ERROR;
    let (low, high) = (rough + (correction - error), rough + (correction + error));
    // A zero keeps its sign.
    (if size == 0.0 { rough } else { low }, low == high)
}

/// `ab + cd` as a large part and a small one, and the size of its terms.
#[inline(always)]
fn sum_of_products([a, b]: [f64; 2], [c, d]: [f64; 2]) -> ([f64; 2], f64) {
    let (first, second) = (a * b, c * d);
    let sum = first + second;
    let from_second = sum - first;
    let lost = (first - (sum - from_second)) + (second - from_second);
    ([sum, lost + a.mul_add(b, -first) + c.mul_add(d, -second)], first.abs() + second.abs())
}
