//! Elementwise ops as the steps of a lane program.

mod arithmetic;
mod by_kind;
mod comparisons;
mod complex;
mod conversions;
mod division;
pub(crate) mod functions;
mod power;
mod rotation;
mod sigmoid;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use shlo_kernels::chain::Operator;
use shlo_ops::chlo;
use shlo_ops::elementwise::bitcast_convert::BitcastConvert;
use shlo_ops::elementwise::{self as ops, Elementwise, Pointwise};
use shlo_ops::op::AnyOp;
use shlo_ops::perturb::Perturb;
use shlo_ops::quantization::{
    Parameters, uniform_dequantize::UniformDequantize, uniform_quantize::UniformQuantize,
};
use shlo_ops::reduction::map::Map;
use shlo_ops::shape::constant::Constant;

use self::by_kind::by_kind;
pub(crate) use self::by_kind::canonical_complex;
use self::functions::{FUNCTIONS, Function};
use crate::prelude::*;

/// An elementwise op that has steps.
trait Lanes<const N: usize>: Elementwise<N> {
    /// Whether the operands may change places, unless they are complex.
    const COMMUTES: bool = false;
    /// Whether signed integers give the bits of unsigned ones, and so need no loops of their own.
    const IGNORES_SIGN: bool = false;
    /// What the op is in a chain of floats.
    const OPERATOR: Option<Operator> = None;

    /// Adds the steps for one element of the result.
    fn lanes(
        &self,
        lanes: &mut LaneBuilder,
        operands: [Lane; N],
        _result: ElementType,
    ) -> Option<Lane> {
        by_kind::<Self, N>(lanes, operands)
    }
}

#[derive(Clone, Copy)]
enum Steps {
    Own(fn(&dyn AnyOp, &mut LaneBuilder, &[Lane], ElementType) -> Option<Lane>),
    Function(&'static Function),
}

const fn entry<E: Lanes<N>, const N: usize>() -> (&'static str, Steps) {
    let steps = Steps::Own(|instance, lanes, operands, result| {
        instance.downcast::<Pointwise<E, N>>()?.0.lanes(lanes, operands.try_into().ok()?, result)
    });
    (E::NAME, steps)
}

const OPS: &[(&str, Steps)] = &[
    entry::<ops::abs::Abs, _>(),
    entry::<ops::add::Add, _>(),
    entry::<ops::and::And, _>(),
    entry::<ops::atan2::Atan2, _>(),
    entry::<ops::ceil::Ceil, _>(),
    entry::<ops::clamp::Clamp, _>(),
    entry::<ops::compare::Compare, _>(),
    entry::<ops::complex::MakeComplex, _>(),
    entry::<ops::convert::Convert, _>(),
    entry::<ops::count_leading_zeros::CountLeadingZeros, _>(),
    entry::<ops::divide::Divide, _>(),
    entry::<ops::floor::Floor, _>(),
    entry::<ops::fma::Fma, _>(),
    entry::<ops::imag::Imag, _>(),
    entry::<ops::is_finite::IsFinite, _>(),
    entry::<ops::maximum::Maximum, _>(),
    entry::<ops::minimum::Minimum, _>(),
    entry::<ops::multiply::Multiply, _>(),
    entry::<ops::negate::Negate, _>(),
    entry::<ops::not::Not, _>(),
    entry::<ops::or::Or, _>(),
    entry::<ops::popcnt::Popcnt, _>(),
    entry::<ops::power::Power, _>(),
    entry::<ops::real::Real, _>(),
    entry::<ops::reduce_precision::ReducePrecision, _>(),
    entry::<ops::remainder::Remainder, _>(),
    entry::<ops::round_nearest_afz::RoundNearestAfz, _>(),
    entry::<ops::round_nearest_even::RoundNearestEven, _>(),
    entry::<ops::select::Select, _>(),
    entry::<ops::shift_left::ShiftLeft, _>(),
    entry::<ops::shift_right_arithmetic::ShiftRightArithmetic, _>(),
    entry::<ops::shift_right_logical::ShiftRightLogical, _>(),
    entry::<ops::sign::Sign, _>(),
    entry::<ops::sqrt::Sqrt, _>(),
    entry::<ops::subtract::Subtract, _>(),
    entry::<ops::xor::Xor, _>(),
    entry::<chlo::conj::Conj, _>(),
    entry::<chlo::is_inf::IsInf, _>(),
    entry::<chlo::is_neg_inf::IsNegInf, _>(),
    entry::<chlo::is_pos_inf::IsPosInf, _>(),
    entry::<chlo::mulhi::Mulhi, _>(),
    entry::<chlo::next_after::NextAfter, _>(),
    entry::<chlo::polygamma::Polygamma, _>(),
    entry::<chlo::square::Square, _>(),
    entry::<chlo::zeta::Zeta, _>(),
];

static STEPS: LazyLock<FxHashMap<&str, Steps>> = LazyLock::new(|| {
    let functions = FUNCTIONS.iter().map(|function| (function.name, Steps::Function(function)));
    OPS.iter().copied().chain(functions).collect()
});

/// Whether each element of the op's result comes from the same element of each operand, whatever its place.
pub(crate) fn has_steps(name: &str) -> bool {
    STEPS.contains_key(name)
}

/// Whether an op that is not fused is best run as a lane program of its own.
pub(crate) fn runs_alone(name: &str) -> bool {
    has_steps(name) || [Map::NAME, Perturb::NAME].contains(&name)
}

/// The lane program of one op.
pub(crate) fn program(instance: &dyn AnyOp, op: &Signature) -> Option<LaneProgram> {
    let mut builder = LaneBuilder::default();
    let operands: Vec<_> =
        op.all_tensors().ok()?.iter().map(|ty| builder.input(ty.element)).collect();
    let result = lanes(instance, op, &mut builder, &operands)?;
    Some(builder.finish(&[result]))
}

/// Adds the steps for one element of the result of an elementwise op or a splat constant; `None` for
/// any other op.
pub(crate) fn lanes(
    instance: &dyn AnyOp,
    op: &Signature,
    lanes: &mut LaneBuilder,
    operands: &[Lane],
) -> Option<Lane> {
    let (name, to) = (instance.name(), op.result(0).ok()?.element);
    if let Some(steps) = STEPS.get(name) {
        let result = match steps {
            Steps::Own(steps) => steps(instance, lanes, operands, to)?,
            Steps::Function(function) => function.lanes(lanes, operands[0])?,
        };
        lanes.note_origin(name, operands, result);
        return Some(result);
    }
    match (name, operands) {
        (Constant::NAME, []) => {
            let Constant { value } = instance.downcast()?;
            let value = lanes.constant(value.ty().element, value.as_splat()?);
            Some(lanes.convert(value, to))
        }
        (Perturb::NAME, _) => Some(lanes.perturb(instance.downcast::<Perturb>()?.0, operands)),
        (Map::NAME, _) => lanes.region(&op.regions[0], op.module, operands)?.pop(),
        (BitcastConvert::NAME, &[x]) => (fills_its_bytes(x.element)
            && x.element.bits() == to.bits())
        .then(|| x.reinterpreted(to)),
        (UniformDequantize::NAME, &[x]) => {
            let parameters = Parameters::per_tensor(x.element)?;
            Some(lanes.map_words(operands, to, move |[word, ..]| {
                parameters.dequantize(word.decode(x.element)).encode(to)
            }))
        }
        (UniformQuantize::NAME, &[x]) if x.element.is_float() => {
            let parameters = Parameters::per_tensor(to)?;
            Some(lanes.map_words(operands, to, move |[word, ..]| {
                parameters.quantize(word.decode(x.element)).encode(to)
            }))
        }
        _ => None,
    }
}

pub(crate) fn fills_its_bytes(element: ElementType) -> bool {
    element.bits() as usize == 8 * element.size()
}

/// A step on the stored bits of a float, which leaves a NaN's other bits alone.
fn map_bits(
    lanes: &mut LaneBuilder,
    x: Lane,
    function: impl Fn(u64) -> u64 + Send + Sync + 'static,
) -> Lane {
    match x.element.size() {
        1 => lanes.map([x], x.element, move |[x]: [u8; 1]| function(x.into()) as u8),
        2 => lanes.map([x], x.element, move |[x]: [u16; 1]| function(x.into()) as u16),
        4 => lanes.map([x], x.element, move |[x]: [u32; 1]| function(x.into()) as u32),
        _ => lanes.map([x], x.element, move |[x]: [u64; 1]| function(x)),
    }
}
