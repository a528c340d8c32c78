//! The steps of complex functions, whose definitions take hundreds of nanoseconds.
//!
//! In `complex<f32>`, vector routines estimate a function in f64. If both ends of the error's interval
//! round to one f32, that is the answer; the definition redoes the rare other element.

mod estimates;
mod quotient;
mod real;

use std::cell::RefCell;

use num_complex::{Complex32, Complex64};
use shlo_numerics::complex::{narrow, widen};
use shlo_ops::elementwise::{Elementary, cosine::Cosine, exponential::Exponential, sine::Sine};

use self::estimates::{Estimate, estimate};
pub(super) use self::quotient::quotient;
use self::real::Real;
use super::by_kind::canonical;
use super::functions::Function;
use crate::prelude::*;

/// What one element costs in a definition.
const DEFINITION_NANOS: f64 = 200.0;

/// Behind a pointer, a definition shares its loops with all the others.
type Definition = Box<dyn Fn([Complex64; 2]) -> Complex64 + Send + Sync>;

/// The steps of the op `name`. One that has a single operand is given it twice.
pub(super) fn function(
    lanes: &mut LaneBuilder,
    name: &str,
    operands: [Lane; 2],
    definition: impl Fn([Complex64; 2]) -> Complex64 + Send + Sync + 'static,
) -> Lane {
    steps(lanes, name, operands, Box::new(definition))
}

fn steps(lanes: &mut LaneBuilder, name: &str, operands: [Lane; 2], function: Definition) -> Lane {
    let [z, w] = operands;
    if name == Exponential::NAME {
        return exponential(lanes, z, function);
    }
    if z.element == ElementType::C128 {
        lanes.add_nanos(DEFINITION_NANOS);
        return lanes.map(operands, z.element, move |operands| canonical(function(operands)));
    }
    let exact = move |operands: [Complex32; 2]| canonical(narrow(function(operands.map(widen))));
    let Some(rounded) = rounded_estimate(lanes, name, operands) else {
        lanes.add_nanos(DEFINITION_NANOS);
        return lanes.map(operands, z.element, exact);
    };
    taken("complex.estimate");
    let is_finite = |z: Complex32| z.re.is_finite() & z.im.is_finite();
    let usual =
        move |[rounded, z, w]: [_; 3]| (rounded, is_finite(rounded) & is_finite(z) & is_finite(w));
    lanes.map_patched([rounded, z, w], usual, move |[_, z, w]| exact([z, w]))
}

/// A part that the estimate does not settle is NaN.
fn rounded_estimate(builder: &mut LaneBuilder, name: &str, operands: [Lane; 2]) -> Option<Lane> {
    let parts = operands.map(|z| {
        let re = builder.map([z], ElementType::F64, |[z]: [Complex32; 1]| f64::from(z.re));
        [re, builder.map([z], ElementType::F64, |[z]: [Complex32; 1]| f64::from(z.im))]
    });
    let lanes = RefCell::new(std::mem::take(builder));
    let parts = parts.map(|parts| parts.map(|lane| Real { lanes: &lanes, lane }));
    let estimate = estimate(name, parts)
        .map(|Estimate { parts, sizes }| [0, 1].map(|at| [parts[at].lane, sizes[at].lane]));
    *builder = lanes.into_inner();
    let parts = estimate?.map(|part| builder.map(part, ElementType::F32, settled));
    Some(builder.map(parts, ElementType::C64, |parts: [f32; 2]| parts))
}

/// The f32 nearest to a number that is `value` but for a few ULP of `size`, or NaN if that is in doubt.
#[inline(always)]
pub(super) fn settled([value, size]: [f64; 2]) -> f32 {
    let error = size.abs() * (256.0 * f64::EPSILON);
    let [low, high] = [value - error, value + error].map(|end| end as f32);
    // The two zeros are equal, so the sign must be certain too.
    if (low == high) & (2.0 * error <= value.abs()) { value as f32 } else { f32::NAN }
}

/// `eˣ (cos y + i sin y)`, as its definition has it. `exact` takes over unless all of those are normal numbers.
fn exponential(lanes: &mut LaneBuilder, z: Lane, exact: Definition) -> Lane {
    let (real, complex) = (ElementType::F64, ElementType::C128);
    let wide = lanes.convert(z, complex);
    let x = lanes.map([wide], real, |[z]: [Complex64; 1]| z.re);
    let y = lanes.map([wide], real, |[z]: [Complex64; 1]| z.im);
    let [modulus, cos, sin] =
        [(Exponential::NAME, x), (Cosine::NAME, y), (Sine::NAME, y)].map(|(name, part)| {
            Function::find(name)
                .and_then(|function| function.lanes(lanes, part))
                .expect("it takes f64")
        });
    let product = lanes.map([modulus, cos, sin], complex, |[modulus, cos, sin]: [f64; 3]| {
        Complex64::new(modulus * cos, modulus * sin)
    });
    let usual = |[w, _]: [Complex64; 2]| (w, w.re.is_normal() & w.im.is_normal());
    let result = lanes.map_patched([product, wide], usual, move |[_, z]| canonical(exact([z, z])));
    lanes.convert(result, z.element)
}
