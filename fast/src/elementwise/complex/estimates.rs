//! The complex functions in plain f64, for operands whose parts are f32.
//!
//! The square of such a part is exact, and nothing but an exponential overflows.

use std::f64::consts::{LN_2, LOG2_E};

use super::real::Real;

const ASINH: &str = "chlo.asinh";
const COS: &str = "stablehlo.cosine";
const COSH: &str = "chlo.cosh";
const EXP: &str = "stablehlo.exponential";
const EXPM1: &str = "stablehlo.exponential_minus_one";
const LOG: &str = "stablehlo.log";
const LOG1P: &str = "stablehlo.log_plus_one";
const SIN: &str = "stablehlo.sine";
const SINH: &str = "chlo.sinh";

/// The real part and the imaginary one.
pub(super) type Parts<'a> = [Real<'a>; 2];

pub(super) struct Estimate<'a> {
    pub parts: Parts<'a>,
    /// Each part is off by a few ULP of its size here. Where no terms cancel, that is the part itself.
    pub sizes: Parts<'a>,
}

/// That of the op `name`, if it has one.
pub(super) fn estimate<'a>(name: &str, operands: [Parts<'a>; 2]) -> Option<Estimate<'a>> {
    let z @ [x, y] = operands[0];
    let parts = match name.split_once('.')?.1 {
        "acos" => acos(z),
        "acosh" => {
            let [re, im] = acos(z);
            [im.abs(), re.copysign(y)]
        }
        "asin" => asin(z),
        "asinh" => rotated(asin, z),
        "atan" => rotated(atanh, z),
        "atanh" => atanh(z),
        "cbrt" => return Some(exp_of_product(log(z), [x.constant(1.0 / 3.0), x.constant(0.0)])),
        "cosh" => cosh(z),
        "cosine" => cosh([-y, x]),
        "exp2" => return Some(exp_of_product(z, [x.constant(LN_2), x.constant(0.0)])),
        "exponential_minus_one" => return Some(expm1(z)),
        "log" => log(z),
        "log2" => log(z).map(|part| part * LOG2_E),
        "log_plus_one" => return Some(log1p(z)),
        "logistic" => return Some(logistic(z)),
        "power" => return Some(exp_of_product(log(z), operands[1])),
        "rsqrt" => {
            let ([re, im], modulus) = (sqrt(z), modulus(z));
            [re / modulus, -im / modulus]
        }
        "sign" => {
            let modulus = modulus(z);
            [x / modulus, y / modulus]
        }
        "sine" => rotated(sinh, z),
        "sinh" => sinh(z),
        "sqrt" => sqrt(z),
        "square" => [(x - y) * (x + y), x * y * 2.0],
        "tan" => rotated(tanh, z),
        "tanh" => tanh(z),
        _ => return None,
    };
    Some(Estimate { parts, sizes: parts })
}

/// `f(iz) / i`.
fn rotated<'a>(f: fn(Parts<'a>) -> Parts<'a>, [x, y]: Parts<'a>) -> Parts<'a> {
    let [re, im] = f([-y, x]);
    [im, -re]
}

fn modulus([x, y]: Parts) -> Real {
    (x * x + y * y).sqrt()
}

/// The larger square of a part, and the smaller.
fn squares([x, y]: Parts) -> Parts {
    let (a, b) = (x * x, y * y);
    [a.max(b), a.min(b)]
}

fn sqrt(z @ [x, y]: Parts) -> Parts {
    let larger = ((modulus(z) + x.abs()) * 0.5).sqrt();
    let smaller = y.abs() / larger * 0.5;
    [x.if_negative(smaller, larger), x.if_negative(larger, smaller).copysign(y)]
}

fn log(z @ [x, y]: Parts) -> Parts {
    let [larger, smaller] = squares(z);
    let norm = larger + smaller;
    // What the sum has lost matters near the unit circle.
    let lost = smaller - (norm - larger);
    [(norm.apply(LOG) + lost / norm) * 0.5, y.atan2(x)]
}

fn log1p([x, y]: Parts) -> Estimate {
    let (twice, norm) = (x * 2.0, x * x + y * y);
    let (excess, im) = (twice + norm, y.atan2(x + 1.0));
    let re = excess.apply(LOG1P) * 0.5;
    Estimate { parts: [re, im], sizes: [re.abs() + (twice.abs() + norm) / (excess + 1.0), im] }
}

fn expm1([x, y]: Parts) -> Estimate {
    let half = (y * 0.5).apply(SIN);
    let (first, versine) = (x.apply(EXPM1) * y.apply(COS), half * half * 2.0);
    let im = x.apply(EXP) * y.apply(SIN);
    Estimate { parts: [first - versine, im], sizes: [first.abs() + versine, im] }
}

fn logistic([x, y]: Parts) -> Estimate {
    let modulus = (-x).apply(EXP);
    let (re, im) = (modulus * y.apply(COS) + 1.0, modulus * y.apply(SIN));
    let (norm, terms) = (re * re + im * im, modulus + 1.0);
    let parts = [re / norm, im / norm];
    Estimate { parts, sizes: [terms / norm, parts[1] * terms / norm.sqrt()] }
}

fn exp_of_product<'a>([a, b]: Parts<'a>, [c, d]: Parts<'a>) -> Estimate<'a> {
    let [ac, bd, ad, bc] = [a * c, b * d, a * d, b * c];
    let (modulus, angle) = ((ac - bd).apply(EXP), ad + bc);
    let parts = [COS, SIN].map(|name| modulus * angle.apply(name));
    let (growth, drift) = (ac.abs() + bd.abs() + 1.0, (ad.abs() + bc.abs()) * modulus);
    // The sign of a zero is not to be trusted here.
    Estimate { parts, sizes: parts.map(|part| part.abs() * growth + drift + 1e-200) }
}

fn sinh([x, y]: Parts) -> Parts {
    [x.apply(SINH) * y.apply(COS), x.apply(COSH) * y.apply(SIN)]
}

fn cosh([x, y]: Parts) -> Parts {
    [x.apply(COSH) * y.apply(COS), x.apply(SINH) * y.apply(SIN)]
}

fn tanh([x, y]: Parts) -> Parts {
    let (sinh, cos) = (x.apply(SINH), y.apply(COS));
    let (square, sin) = (sinh * sinh, y.apply(SIN));
    let scale = square + cos * cos;
    [sinh * (square + 1.0).sqrt() / scale, sin * cos / scale]
}

/// By Kahan's formulas: the cosine of the real part of `asin z`, in proportion to `x`; and its imaginary part.
fn asin_parts([x, y]: Parts) -> Parts {
    let ([a, b], [c, d]) = (sqrt([-x + 1.0, -y]), sqrt([x + 1.0, y]));
    [a * c - b * d, (a * d - b * c).apply(ASINH).copysign(y)]
}

fn asin(z @ [x, _]: Parts) -> Parts {
    let [cosine, im] = asin_parts(z);
    [x.atan2(cosine), im]
}

fn acos(z @ [x, _]: Parts) -> Parts {
    let [cosine, im] = asin_parts(z);
    [cosine.atan2(x), -im]
}

fn atanh(z @ [x, y]: Parts) -> Parts {
    let (size, [larger, smaller]) = (x.abs(), squares(z));
    let gap = size - 1.0;
    let re = (size * 4.0 / (gap * gap + y * y)).apply(LOG1P) * 0.25;
    [re.copysign(x), (y * 2.0).atan2(-larger + 1.0 - smaller) * 0.5]
}
