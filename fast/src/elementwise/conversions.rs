//! The steps of the ops that change the type or the precision of an element.

use num_complex::{Complex32, Complex64};
use shlo_ops::chlo::conj::Conj;
use shlo_ops::elementwise::complex::MakeComplex;
use shlo_ops::elementwise::convert::Convert;
use shlo_ops::elementwise::imag::Imag;
use shlo_ops::elementwise::real::Real;
use shlo_ops::elementwise::reduce_precision::ReducePrecision;

use super::{Lanes, map_bits};
use crate::prelude::*;

impl Lanes<2> for MakeComplex {
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        parts: [Lane; 2],
        result: ElementType,
    ) -> Option<Lane> {
        Some(if result == ElementType::C64 {
            lanes.map(parts, result, |parts: [f32; 2]| parts)
        } else {
            lanes.map(parts, result, |parts: [f64; 2]| parts)
        })
    }
}

impl Lanes<1> for Convert {
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        [operand]: [Lane; 1],
        result: ElementType,
    ) -> Option<Lane> {
        Some(lanes.convert(operand, result))
    }
}

impl Lanes<1> for Imag {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], result: ElementType) -> Option<Lane> {
        Some(match x.element {
            ElementType::C64 => lanes.map([x], result, |[z]: [Complex32; 1]| z.im),
            ElementType::C128 => lanes.map([x], result, |[z]: [Complex64; 1]| z.im),
            _ => lanes.constant(result, Scalar::Float(0.0).encode(result)),
        })
    }
}

impl Lanes<1> for Real {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], result: ElementType) -> Option<Lane> {
        Some(match x.element {
            ElementType::C64 => lanes.map([x], result, |[z]: [Complex32; 1]| z.re),
            ElementType::C128 => lanes.map([x], result, |[z]: [Complex64; 1]| z.re),
            _ => x,
        })
    }
}

impl Lanes<1> for ReducePrecision {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        let ElementType::Float(ty) = x.element else { return None };
        let layout = Self::layout(ty);
        let stored = lanes.convert(x, ElementType::Float(layout));
        let reduced = map_bits(lanes, stored, self.rule(ty, layout));
        Some(lanes.convert(reduced, x.element))
    }
}

impl Lanes<1> for Conj {
    fn lanes(&self, lanes: &mut LaneBuilder, [x]: [Lane; 1], _: ElementType) -> Option<Lane> {
        Some(match x.element {
            ElementType::C64 => lanes.map([x], x.element, |[z]: [Complex32; 1]| z.conj()),
            ElementType::C128 => lanes.map([x], x.element, |[z]: [Complex64; 1]| z.conj()),
            _ => x,
        })
    }
}
