//! Random elementwise ops, with their operands kept where the spec defines the result.

use shlo_ops::ir::{Attribute, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::types::IntegerType;
use shlo_ops::{ElementType, Result, TensorType};

use super::values::{ANY, FLOAT, INEXACT, INTEGER, Kinds, LOGICAL, NUMBER, ORDERED, SIGNED};
use super::{Generator, Style, element, sizes};

/// Where an operand must lie.
#[derive(Clone, Copy)]
enum Guard {
    Free,
    Between(f64, f64),
    Divisor,
    ShiftAmount,
}

use Guard::{Between, Divisor, Free, ShiftAmount};

const MODERATE: Guard = Between(-4.0, 4.0);
const POSITIVE: Guard = Between(0.25, 6.0);
/// The spec leaves the order of complex numbers and the remainder of two to each backend.
const NOT_COMPLEX: Kinds = |element| !element.is_complex();

const UNARY: &[(&str, Kinds, Guard)] = &[
    ("negate", NUMBER, Free),
    ("abs", SIGNED, Free),
    ("sign", SIGNED, Free),
    ("not", LOGICAL, Free),
    ("popcnt", INTEGER, Free),
    ("count_leading_zeros", INTEGER, Free),
    ("floor", FLOAT, Free),
    ("ceil", FLOAT, Free),
    ("round_nearest_even", FLOAT, Free),
    ("round_nearest_afz", FLOAT, Free),
    ("is_finite", FLOAT, Free),
    ("exponential", INEXACT, MODERATE),
    ("exponential_minus_one", INEXACT, MODERATE),
    ("log", INEXACT, POSITIVE),
    ("log_plus_one", INEXACT, Between(-0.5, 6.0)),
    ("logistic", FLOAT, Free),
    ("tanh", FLOAT, Free),
    ("sine", INEXACT, MODERATE),
    ("cosine", INEXACT, MODERATE),
    ("tan", INEXACT, Between(-1.25, 1.25)),
    ("sqrt", INEXACT, POSITIVE),
    ("rsqrt", INEXACT, POSITIVE),
    ("cbrt", FLOAT, Free),
];

const BINARY: &[(&str, Kinds, [Guard; 2])] = &[
    ("add", ANY, [Free, Free]),
    ("add", NUMBER, [Free, Free]),
    ("subtract", NUMBER, [Free, Free]),
    ("multiply", ANY, [Free, Free]),
    ("multiply", NUMBER, [Free, Free]),
    ("maximum", NOT_COMPLEX, [Free, Free]),
    ("minimum", NOT_COMPLEX, [Free, Free]),
    ("divide", NUMBER, [Free, Divisor]),
    ("remainder", ORDERED, [Free, Divisor]),
    ("power", INEXACT, [POSITIVE, Between(-2.0, 2.0)]),
    ("power", INTEGER, [Free, Between(0.0, 5.0)]),
    ("atan2", FLOAT, [Free, Divisor]),
    ("and", LOGICAL, [Free, Free]),
    ("or", LOGICAL, [Free, Free]),
    ("xor", LOGICAL, [Free, Free]),
    ("shift_left", INTEGER, [Free, ShiftAmount]),
    ("shift_right_logical", INTEGER, [Free, ShiftAmount]),
    ("shift_right_arithmetic", INTEGER, [Free, ShiftAmount]),
];

pub(super) fn unary(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(ANY)?;
    Ok(vec![g.unary(&operand)?])
}

pub(super) fn binary(g: &mut Generator) -> Result<Vec<Var>> {
    let lhs = g.operand(ANY)?;
    let rhs = g.like(lhs.tensor())?;
    Ok(vec![g.binary(&lhs, &rhs)?])
}

/// Several ops in a row, which a compiler will fuse.
pub(super) fn chain(g: &mut Generator) -> Result<Vec<Var>> {
    let mut value = g.operand(NUMBER)?;
    for _ in 0..g.choices.within(2..=5) {
        let other = if g.choices.one_in(3) { None } else { Some(g.like(value.tensor())?) };
        value = match other {
            None => g.unary(&value)?,
            Some(other) if g.choices.one_in(2) => g.binary(&other, &value)?,
            Some(other) => g.binary(&value, &other)?,
        };
        g.visible.push(value.clone());
    }
    Ok(Vec::new())
}

pub(super) fn select(g: &mut Generator) -> Result<Vec<Var>> {
    let lhs = g.operand(ANY)?;
    let rhs = g.like(lhs.tensor())?;
    let pred = match g.choices.below(4) {
        0 => return Ok(vec![g.compare(&lhs, &rhs)?]),
        1 => g.like(&TensorType::scalar(ElementType::Bool))?,
        _ => g.compare(&lhs, &rhs)?,
    };
    let on_false = g.like(lhs.tensor())?;
    Ok(vec![g.op("select", &[&pred, &lhs, &on_false])?])
}

pub(super) fn clamp(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(ORDERED)?;
    let mut bound = || match g.choices.one_in(2) {
        true => g.like(operand.tensor()),
        false => g.like(&TensorType::scalar(element(&operand))),
    };
    let (min, max) = (bound()?, bound()?);
    Ok(vec![g.op("clamp", &[&min, &operand, &max])?])
}

pub(super) fn convert(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(ANY)?;
    let mut to = g.element(ANY)?;
    if to == element(&operand) {
        to = g.choices.pick(&[
            ElementType::F32,
            ElementType::BF16,
            ElementType::I32,
            ElementType::F64,
        ]);
    }
    Ok(vec![g.converted(&operand, to)?])
}

pub(super) fn bitcast_convert(g: &mut Generator) -> Result<Vec<Var>> {
    let from =
        g.element(|element| ORDERED(element) && element.bits() as usize == 8 * element.size())?;
    let rank = g.choices.within(0..=2);
    let mut shape = g.shape(rank, g.max_elements / 8);
    // The bits of a computed float are not certain, and the spec has no byte order.
    let operand = g.fresh(&TensorType::new(&shape[..], from))?;
    let bits = if g.style == Style::Wild {
        g.choices.pick(&[8, 16, 32, 64]).min(from.bits())
    } else {
        from.bits()
    };
    shape.extend((bits < from.bits()).then_some((from.bits() / bits) as usize));
    let to = g.choices.pick(&[IntegerType::signed(bits), IntegerType::unsigned(bits)]);
    let ty = TensorType::new(&shape[..], ElementType::Integer(to));
    Ok(vec![g.build(|b| b.typed("bitcast_convert", &[&operand], [], ty))?])
}

pub(super) fn reduce_precision(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(FLOAT)?;
    let bits = |count: usize| Attribute::Integer(count as i128, ElementType::I32);
    let attributes = [
        ("exponent_bits", bits(g.choices.within(5..=9))),
        ("mantissa_bits", bits(g.choices.within(1..=12))),
    ];
    g.emit("reduce_precision", &[operand], attributes, Vec::new())
}

pub(super) fn complex_parts(g: &mut Generator) -> Result<Vec<Var>> {
    let operand =
        g.operand(|element| matches!(element.real(), ElementType::F32 | ElementType::F64))?;
    if element(&operand).is_complex() || g.choices.one_in(6) {
        let name = g.choices.pick(&["real", "imag"]);
        return Ok(vec![g.op(name, &[&operand])?]);
    }
    let imaginary = g.like(operand.tensor())?;
    Ok(vec![g.op("complex", &[&operand, &imaginary])?])
}

impl Generator<'_> {
    pub(super) fn unary(&mut self, operand: &Var) -> Result<Var> {
        let options: Vec<_> =
            UNARY.iter().filter(|(_, kinds, _)| kinds(element(operand))).collect();
        let &(name, _, guard) = self.choices.pick(&options);
        let operand = self.guarded(operand, guard)?;
        self.op(name, &[&operand])
    }

    pub(super) fn binary(&mut self, lhs: &Var, rhs: &Var) -> Result<Var> {
        let options: Vec<_> = BINARY.iter().filter(|(_, kinds, _)| kinds(element(lhs))).collect();
        let &(name, _, guards) = self.choices.pick(&options);
        let (lhs, rhs) = (self.guarded(lhs, guards[0])?, self.guarded(rhs, guards[1])?);
        self.op(name, &[&lhs, &rhs])
    }

    pub(super) fn compare(&mut self, lhs: &Var, rhs: &Var) -> Result<Var> {
        let directions = ["EQ", "NE", "LT", "LE", "GT", "GE"];
        let direction =
            self.choices.pick(&directions[..if element(lhs).is_complex() { 2 } else { 6 }]);
        self.build(|b| b.compare(lhs, direction, rhs))
    }

    /// `operand` as another type, first brought within what that holds.
    pub(super) fn converted(&mut self, operand: &Var, to: ElementType) -> Result<Var> {
        let mut value = operand.clone();
        if element(operand).is_complex() && !to.is_complex() {
            value = self.op("real", &[&value])?;
        }
        let from = element(&value);
        if self.style == Style::Portable && from != to && ORDERED(from) && to != ElementType::Bool {
            let ([own_low, own_high], [low, high]) = (extremes(from), extremes(to.real()));
            if from.is_float() && to.is_integer() {
                let (is_finite, zero) = (
                    self.op("is_finite", &[&value])?,
                    self.splat(value.tensor(), Scalar::Float(0.0))?,
                );
                value = self.op("select", &[&is_finite, &value, &zero])?;
            }
            // Half the range stays inside it when the bounds are rounded to the operand's type.
            if own_low < low || own_high > high || from.is_float() && to.is_integer() {
                value = self.clamped(&value, low.max(own_low) / 2.0, high.min(own_high) / 2.0)?;
            }
        }
        self.build(|b| b.convert(&value, to))
    }

    fn guarded(&mut self, operand: &Var, guard: Guard) -> Result<Var> {
        let (ty, is_signed) = (operand.tensor(), SIGNED(element(operand)));
        let (low, high) = match guard {
            _ if self.style == Style::Wild && !self.choices.one_in(2) => return Ok(operand.clone()),
            Free => return Ok(operand.clone()),
            Between(low, high) => (low, high),
            Divisor if is_signed && self.choices.one_in(3) => (-7.0, -2.0),
            Divisor => (1.0, 7.0),
            ShiftAmount => (0.0, f64::from(ty.element.bits() - 1)),
        };
        if !ty.element.is_complex() {
            // A body on scalars may capture nothing.
            let is_fresh = !sizes(operand).is_empty() && self.choices.one_in(3);
            return if is_fresh {
                self.fresh_between(ty, low, high)
            } else {
                self.clamped(operand, low, high)
            };
        }
        let (real, imaginary) = (self.op("real", &[operand])?, self.op("imag", &[operand])?);
        let (real, imaginary) =
            (self.clamped(&real, low, high)?, self.clamped(&imaginary, -2.0, 2.0)?);
        self.op("complex", &[&real, &imaginary])
    }

    fn clamped(&mut self, operand: &Var, low: f64, high: f64) -> Result<Var> {
        let ty = TensorType::scalar(element(operand));
        let (min, max) =
            (self.splat(&ty, Scalar::Float(low))?, self.splat(&ty, Scalar::Float(high))?);
        self.op("clamp", &[&min, operand, &max])
    }
}

/// The least and the greatest finite value of an integer or floating-point type.
pub(super) fn extremes(element: ElementType) -> [f64; 2] {
    match element {
        ElementType::Float(float) => [-float.max_finite(), float.max_finite()],
        ElementType::Integer(integer) => [integer.min_value() as f64, integer.max_value() as f64],
        _ => [0.0, 1.0],
    }
}
