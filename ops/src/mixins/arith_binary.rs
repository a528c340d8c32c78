//! The `arith` ops that compute on two numbers of one type.

use super::mixin::{Mixin, Signless, element_of, is_signless, result_from, same_type};
use super::rounding_mode::RoundingMode;
use crate::prelude::*;

/// `Name "spelling" |lhs, rhs| formula;` for each op on integers.
macro_rules! integer_ops {
    ($($op:ident $name:literal $formula:expr;)*) => {$(
        attributes! {
            pub struct $op;
        }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = Syntax::USUAL;
            const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::SIGNED);

            fn infer(&self, op: &Signature) -> Result<Type> {
                infer_integers(op)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                on_integers(io, $formula)
            }
        }
    )*};
}

/// The same for each op on floats.
macro_rules! float_ops {
    ($($op:ident $name:literal $formula:expr;)*) => {$(
        attributes! {
            pub struct $op { roundingmode: RoundingMode }
        }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, RoundingMode::PIECE], Types::Same);
            const TYPES: TypeSet = TypeSet::FLOAT;

            fn infer(&self, op: &Signature) -> Result<Type> {
                infer_floats(op, self.roundingmode)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                on_floats(io, $formula)
            }
        }
    )*};
}

integer_ops! {
    AddI "arith.addi" |a, b| Some(a.signed + b.signed);
    SubI "arith.subi" |a, b| Some(a.signed - b.signed);
    MulI "arith.muli" |a, b| Some(a.signed * b.signed);
    DivSI "arith.divsi" |a, b| a.signed.checked_div(b.signed);
    DivUI "arith.divui" |a, b| a.unsigned.checked_div(b.unsigned);
    RemSI "arith.remsi" |a, b| a.signed.checked_rem(b.signed);
    RemUI "arith.remui" |a, b| a.unsigned.checked_rem(b.unsigned);
    FloorDivSI "arith.floordivsi" |a, b| floor_divide(a.signed, b.signed);
    CeilDivSI "arith.ceildivsi" |a, b| Some(-floor_divide(-a.signed, b.signed)?);
    MaxSI "arith.maxsi" |a, b| Some(a.signed.max(b.signed));
    MinSI "arith.minsi" |a, b| Some(a.signed.min(b.signed));
    AndI "arith.andi" |a, b| Some(a.signed & b.signed);
    OrI "arith.ori" |a, b| Some(a.signed | b.signed);
    XOrI "arith.xori" |a, b| Some(a.signed ^ b.signed);
}

float_ops! {
    AddF "arith.addf" |a, b| a + b;
    SubF "arith.subf" |a, b| a - b;
    MulF "arith.mulf" |a, b| a * b;
    DivF "arith.divf" |a, b| a / b;
}

fn floor_divide(a: i128, b: i128) -> Option<i128> {
    (a * b.signum()).checked_div_euclid(b.abs())
}

fn infer_integers(op: &Signature) -> Result<Type> {
    let [lhs, rhs] = op.operands()?;
    require!(_, is_signless(element_of(lhs)?), "{lhs} must be of signless integers");
    same_type(lhs, rhs)
}

fn infer_floats(op: &Signature, mode: RoundingMode) -> Result<Type> {
    if mode != RoundingMode::ToNearestEven {
        return Err(Error::unsupported(format!(
            "shlo's arithmetic rounds to nearest even, not {mode}"
        )));
    }
    let [lhs, rhs] = op.operands()?;
    require!(_, element_of(lhs)?.is_float(), "{lhs} must be of floating-point numbers");
    same_type(lhs, rhs)
}

/// `formula` gives `None` for a division by zero, which MLIR leaves undefined.
fn on_integers(io: &Io, formula: fn(Signless, Signless) -> Option<i128>) -> Result<Tensor> {
    result_from(io, |position| {
        let [lhs, rhs] = [0, 1].map(|operand| Signless::at(io.operand(operand), position));
        let undefined = || Error::runtime(format!("{} is divided by zero", lhs.signed));
        formula(lhs, rhs).map(Scalar::Integer).ok_or_else(undefined)
    })
}

/// f64 has more than twice the digits of any narrower type, so rounding twice does no harm here.
fn on_floats(io: &Io, formula: fn(f64, f64) -> f64) -> Result<Tensor> {
    result_from(io, |position| {
        let [lhs, rhs] = [0, 1].map(|operand| io.operand(operand).scalar(position).to_f64());
        Ok(Scalar::Float(formula(lhs, rhs)))
    })
}
