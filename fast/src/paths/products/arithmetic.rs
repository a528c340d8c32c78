//! The types in which a dot or a convolution computes, and the conversions on either side.
//!
//! Operands are converted to an accumulator (`f32`, `f64`, `i32` or `i64`), and the sums are
//! converted to the result type, once. A complex operand is two real parts, and so is an operand
//! that an algorithm splits into components; the result then combines several real products.

use crate::prelude::*;
use shlo_ops::elementwise::Float;
use shlo_ops::linear_algebra::algorithm::DotAlgorithm;
use shlo_ops::linear_algebra::arithmetic::{accumulator, real_parts};

pub(super) struct Arithmetic {
    pub accumulator: ElementType,
    /// Whether every operand value fits `i16`.
    pub is_short: bool,
    pub has_algorithm: bool,
    /// The parts of each operand.
    pub parts: [Vec<Conversion>; 2],
    /// Which parts are multiplied.
    pub passes: Vec<[usize; 2]>,
    /// From the sums of the passes to the result.
    pub combination: Conversion,
    pub result: ElementType,
}

/// An elementwise step; `None` if it would change no bit.
pub(super) type Conversion = Option<LaneProgram>;

impl Arithmetic {
    pub fn new(
        operands: [ElementType; 2],
        result: ElementType,
        algorithm: Option<&DotAlgorithm>,
    ) -> Self {
        let accumulator = accumulator(operands, result, algorithm);
        let components = algorithm.map_or(1, DotAlgorithm::components);
        let component_pairs = algorithm.map_or(&[[0, 0]][..], DotAlgorithm::component_pairs);
        let parts = [0, 1].map(|side| {
            let precision = algorithm.map(|algorithm| algorithm.precision_types()[side]);
            (0..real_parts(operands[side]) * components)
                .map(|index| {
                    let (is_imaginary, component) = (index >= components, index % components);
                    part(operands[side], is_imaginary, precision, component, accumulator)
                })
                .collect()
        });

        let mut lanes = LaneBuilder::default();
        let (mut passes, mut sums) = (Vec::new(), [None; 2]);
        for index in IndexSpace::new(&operands.map(real_parts)) {
            let (a, b) = (index[0], index[1]);
            passes.extend(
                component_pairs.iter().map(|[i, j]| [a * components + i, b * components + j]),
            );
            let terms: Vec<_> = component_pairs.iter().map(|_| lanes.input(accumulator)).collect();
            let mut sum = sum_of_components(&mut lanes, &terms);
            if let Some(algorithm) = algorithm {
                sum = rounded(&mut lanes, sum, algorithm.accumulation_type.0);
            }
            // The product of the two imaginary parts is real, and negative.
            let total: &mut Option<Lane> = &mut sums[(a + b) % 2];
            *total = Some(total.map_or(sum, |total| add(&mut lanes, total, sum, a + b == 2)));
        }
        let is_identity =
            passes.len() == 1 && algorithm.is_none() && stores_alike(accumulator, result);
        let combination = (!is_identity).then(|| {
            let output = assemble(&mut lanes, sums, result);
            lanes.finish(&[output])
        });
        let fits_i16 = |element: ElementType| element.bits() <= 8 || element == ElementType::I16;
        let is_short = accumulator == ElementType::I32 && operands.into_iter().all(fits_i16);
        Self {
            accumulator,
            is_short,
            has_algorithm: algorithm.is_some(),
            parts,
            passes,
            combination,
            result,
        }
    }
}

/// Whether converting between the two keeps the bits.
fn stores_alike(accumulator: ElementType, other: ElementType) -> bool {
    let are_integers = accumulator.is_integer() && other.is_integer();
    accumulator == other || (are_integers && accumulator.bits() == other.bits())
}

/// One component of the real or the imaginary part of an operand, in the accumulator's type. Each
/// component is what the earlier ones left over, rounded to `precision`.
fn part(
    element: ElementType,
    is_imaginary: bool,
    precision: Option<FloatType>,
    component: usize,
    accumulator: ElementType,
) -> Conversion {
    if precision.is_none() && stores_alike(accumulator, element) {
        return None;
    }
    let mut lanes = LaneBuilder::default();
    let (mut x, half) = (lanes.input(element), usize::from(is_imaginary));
    x = match element {
        ElementType::C64 => lanes.map([x], ElementType::F32, move |[z]: [[f32; 2]; 1]| z[half]),
        ElementType::C128 => lanes.map([x], ElementType::F64, move |[z]: [[f64; 2]; 1]| z[half]),
        _ => x,
    };
    if let Some(precision) = precision {
        for _ in 0..component {
            x = if x.element == ElementType::F64 { x } else { lanes.convert(x, accumulator) };
            let leading = rounded(&mut lanes, x, precision);
            x = add(&mut lanes, x, leading, true);
        }
        x = lanes.convert(x, ElementType::Float(precision));
    }
    let output = lanes.convert(x, accumulator);
    Some(lanes.finish(&[output]))
}

fn rounded(lanes: &mut LaneBuilder, x: Lane, precision: FloatType) -> Lane {
    let narrow = lanes.convert(x, ElementType::Float(precision));
    lanes.convert(narrow, x.element)
}

/// `a + b`, or `a - b`, of `f32` or `f64`.
fn add(lanes: &mut LaneBuilder, a: Lane, b: Lane, subtracts: bool) -> Lane {
    fn step<T: Float>(lanes: &mut LaneBuilder, operands: [Lane; 2], subtracts: bool) -> Lane {
        let sign = if subtracts { -T::one() } else { T::one() };
        lanes.map(operands, T::TYPE, move |[a, b]: [T; 2]| (a + sign * b).canonical())
    }
    match a.element {
        ElementType::F32 => step::<f32>(lanes, [a, b], subtracts),
        _ => step::<f64>(lanes, [a, b], subtracts),
    }
}

/// Adds the sums of an algorithm's passes, smallest first. An infinite operand makes the small ones
/// NaN, and they are then dropped.
fn sum_of_components(lanes: &mut LaneBuilder, terms: &[Lane]) -> Lane {
    let (&leading, small) = terms.split_first().expect("there is a pass");
    match small.iter().copied().rev().reduce(|sum, term| add(lanes, sum, term, false)) {
        Some(small) => {
            lanes.map([leading, small], ElementType::F32, |[leading, small]: [f32; 2]| {
                if small.is_finite() { leading + small } else { leading }
            })
        }
        None => leading,
    }
}

/// The result from its real part and, if it has one, its imaginary part.
fn assemble(lanes: &mut LaneBuilder, parts: [Option<Lane>; 2], result: ElementType) -> Lane {
    let value = match parts {
        [Some(re), Some(im)] if re.element == ElementType::F32 => {
            lanes.map([re, im], ElementType::C64, |parts: [f32; 2]| parts)
        }
        [Some(re), Some(im)] => lanes.map([re, im], ElementType::C128, |parts: [f64; 2]| parts),
        [real, _] => real.expect("there is a real part"),
    };
    lanes.convert(value, result)
}
