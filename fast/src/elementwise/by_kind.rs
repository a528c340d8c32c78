//! The steps of the ops that are one scalar function for each kind of type.

use num_complex::Complex;
use shlo_kernels::chain::{Chained, Operator};
use shlo_ops::chlo::mulhi::Mulhi;
use shlo_ops::elementwise::add::Add;
use shlo_ops::elementwise::and::And;
use shlo_ops::elementwise::ceil::Ceil;
use shlo_ops::elementwise::count_leading_zeros::CountLeadingZeros;
use shlo_ops::elementwise::floor::Floor;
use shlo_ops::elementwise::maximum::Maximum;
use shlo_ops::elementwise::minimum::Minimum;
use shlo_ops::elementwise::multiply::Multiply;
use shlo_ops::elementwise::not::Not;
use shlo_ops::elementwise::or::Or;
use shlo_ops::elementwise::popcnt::Popcnt;
use shlo_ops::elementwise::round_nearest_afz::RoundNearestAfz;
use shlo_ops::elementwise::round_nearest_even::RoundNearestEven;
use shlo_ops::elementwise::shift_left::ShiftLeft;
use shlo_ops::elementwise::shift_right_arithmetic::ShiftRightArithmetic;
use shlo_ops::elementwise::shift_right_logical::ShiftRightLogical;
use shlo_ops::elementwise::subtract::Subtract;
use shlo_ops::elementwise::xor::Xor;
use shlo_ops::elementwise::{Elementwise, Float, Integer};

use super::Lanes;
use crate::lanes::with_integer;
use crate::prelude::*;

impl Lanes<2> for Add {
    const OPERATOR: Option<Operator> = Some(Operator::Add);
    const IGNORES_SIGN: bool = true;
    const COMMUTES: bool = true;
}
impl Lanes<2> for And {
    const IGNORES_SIGN: bool = true;
    const COMMUTES: bool = true;
}
impl Lanes<1> for Ceil {}
impl Lanes<1> for CountLeadingZeros {
    const IGNORES_SIGN: bool = true;
}
impl Lanes<1> for Floor {}
impl Lanes<2> for Maximum {
    const OPERATOR: Option<Operator> = Some(Operator::Maximum);
    const COMMUTES: bool = true;
}
impl Lanes<2> for Minimum {
    const OPERATOR: Option<Operator> = Some(Operator::Minimum);
    const COMMUTES: bool = true;
}
impl Lanes<2> for Multiply {
    const OPERATOR: Option<Operator> = Some(Operator::Multiply);
    const IGNORES_SIGN: bool = true;
    const COMMUTES: bool = true;
}
impl Lanes<1> for Not {
    const IGNORES_SIGN: bool = true;
}
impl Lanes<2> for Or {
    const IGNORES_SIGN: bool = true;
    const COMMUTES: bool = true;

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        super::rotation::union(lanes, operands).or_else(|| by_kind::<Self, 2>(lanes, operands))
    }
}
impl Lanes<1> for Popcnt {
    const IGNORES_SIGN: bool = true;
}
impl Lanes<1> for RoundNearestAfz {}
impl Lanes<1> for RoundNearestEven {}
impl Lanes<2> for ShiftLeft {
    const IGNORES_SIGN: bool = true;

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        shift::<Self>(lanes, operands)
    }
}
impl Lanes<2> for ShiftRightArithmetic {
    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        shift::<Self>(lanes, operands)
    }
}
impl Lanes<2> for ShiftRightLogical {
    const IGNORES_SIGN: bool = true;

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        shift::<Self>(lanes, operands)
    }
}
impl Lanes<2> for Subtract {
    const OPERATOR: Option<Operator> = Some(Operator::Subtract);
    const IGNORES_SIGN: bool = true;
}
impl Lanes<2> for Xor {
    const IGNORES_SIGN: bool = true;
    const COMMUTES: bool = true;

    fn lanes(&self, lanes: &mut LaneBuilder, operands: [Lane; 2], _: ElementType) -> Option<Lane> {
        super::rotation::difference(lanes, operands).or_else(|| by_kind::<Self, 2>(lanes, operands))
    }
}
impl Lanes<2> for Mulhi {}

/// The steps that apply the scalar function of `E` for the operands' type. Every NaN that it gives
/// is the canonical one. The constant conditions keep unused kinds from being compiled.
pub(super) fn by_kind<E: Lanes<N>, const N: usize>(
    lanes: &mut LaneBuilder,
    mut operands: [Lane; N],
) -> Option<Lane> {
    let element = operands[0].element;
    if E::COMMUTES && !element.is_complex() && lanes.is_uniform(operands[0]) {
        operands.reverse();
    }
    match element {
        ElementType::Bool if const { E::TYPES.intersects(TypeSet::BOOLEAN) } => {
            Some(lanes.map(operands, element, |x: [u8; N]| u8::from(E::boolean(x.map(|x| x != 0)))))
        }
        ElementType::Integer(_) | ElementType::Index
            if const { E::TYPES.intersects(TypeSet::INTEGER) } =>
        {
            let integer = element.stored_integer()?;
            let result = with_integer!(integer, !E::IGNORES_SIGN, T => lanes.map(operands, element, move |x: [T; N]| {
                E::integer(x, if size_of::<T>() == 1 { integer.bits } else { T::BITS })
            }));
            Some(lanes.wrap(result))
        }
        // Through f32, a subnormal tf32 result could be rounded twice.
        ElementType::Float(FloatType::F64 | FloatType::TF32)
            if const { E::TYPES.intersects(TypeSet::FLOAT) } =>
        {
            let operands = operands.map(|operand| lanes.convert(operand, ElementType::F64));
            let result = float::<E, f64, N>(lanes, operands);
            Some(lanes.convert(result, element))
        }
        ElementType::Float(_) if const { E::TYPES.intersects(TypeSet::FLOAT) } => {
            let operands = operands.map(|operand| lanes.widen(operand));
            let result = float::<E, f32, N>(lanes, operands);
            Some(lanes.convert(result, element))
        }
        ElementType::C64 if const { E::TYPES.intersects(TypeSet::COMPLEX) } => {
            Some(lanes.map(operands, element, canonical_complex::<E, f32, N>))
        }
        ElementType::C128 if const { E::TYPES.intersects(TypeSet::COMPLEX) } => {
            Some(lanes.map(operands, element, canonical_complex::<E, f64, N>))
        }
        _ => None,
    }
}

/// Vectors shift 8 or 16 bits only if all lanes move alike.
fn shift<E: Lanes<2>>(lanes: &mut LaneBuilder, [x, by]: [Lane; 2]) -> Option<Lane> {
    fn by_constant<E: Lanes<2>, T: Integer>(lanes: &mut LaneBuilder, x: Lane, by: T) -> Lane {
        taken("shift.constant");
        lanes.map([x], x.element, move |[x]| E::integer([x, by], T::BITS))
    }
    // The bits of a shift do not depend on the sign of its type.
    Some(match (x.element, lanes.constant_value(by)) {
        (ElementType::I8 | ElementType::U8, Some(by)) => by_constant::<E, i8>(lanes, x, by.get()),
        (ElementType::I16 | ElementType::U16, Some(by)) => {
            by_constant::<E, i16>(lanes, x, by.get())
        }
        _ => return by_kind::<E, 2>(lanes, [x, by]),
    })
}

/// The step of `E` on operands of the type `T`.
fn float<E: Lanes<N>, T: Float + Chained, const N: usize>(
    lanes: &mut LaneBuilder,
    operands: [Lane; N],
) -> Lane {
    let function = |x: [T; N]| E::float(x).canonical();
    if const { E::OPERATOR.is_none() } {
        return lanes.map(operands, operands[0].element, function);
    }
    lanes.arithmetic(E::OPERATOR.expect("there is one"), operands, function)
}

/// The function of `E` on complex numbers, with canonical NaNs.
#[inline(always)]
pub(crate) fn canonical_complex<E: Elementwise<N>, T: Float, const N: usize>(
    operands: [Complex<T>; N],
) -> Complex<T> {
    canonical(E::complex(operands))
}

#[inline(always)]
pub(super) fn canonical<T: Float>(z: Complex<T>) -> Complex<T> {
    Complex::new(z.re.canonical(), z.im.canonical())
}
