//! The `arith` ops that change an element type.

use super::mixin::{Mixin, Signless, declared, element_of, is_signless, result_from, with_element};
use super::rounding_mode::RoundingMode;
use crate::prelude::*;
use crate::syntax::Types;

/// `Name "spelling" read, "what it does", |from, to| whether it does that;` for each op.
macro_rules! cast_ops {
    ($($op:ident $name:literal $read:expr, $job:literal, $allows:expr;)*) => {$(
        attributes! {
            pub struct $op;
        }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = Syntax::operands(Types::Cast);
            const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::SIGNED).or(TypeSet::FLOAT);

            fn infer(&self, op: &Signature) -> Result<Type> {
                infer(op, $job, $allows)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                result_from(io, |position| Ok($read(io.operand(0), position)))
            }
        }
    )*};
}

cast_ops! {
    IndexCast "arith.index_cast" signed, "convert between index and an integer", crosses_index;
    IndexCastUI "arith.index_castui" unsigned, "convert between index and an integer", crosses_index;
    ExtSI "arith.extsi" signed, "widen an integer", widens_integer;
    ExtUI "arith.extui" unsigned, "widen an integer", widens_integer;
    TruncI "arith.trunci" signed, "narrow an integer", |from, to| widens_integer(to, from);
    ExtF "arith.extf" Tensor::scalar, "widen a float", widens_float;
    SIToFp "arith.sitofp" signed, "convert an integer to a float", |from, to| is_integer(from) && to.is_float();
    FpToSI "arith.fptosi" Tensor::scalar, "convert a float to an integer", |from, to| from.is_float() && is_integer(to);
}

attributes! {
    pub struct TruncF { roundingmode: RoundingMode }
}

impl Mixin for TruncF {
    const NAME: &'static str = "arith.truncf";
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operand, RoundingMode::PIECE], Types::Cast);
    const TYPES: TypeSet = TypeSet::FLOAT;

    fn infer(&self, op: &Signature) -> Result<Type> {
        infer(op, "narrow a float", |from, to| widens_float(to, from))
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let (ElementType::Float(to), _) = io.result_type(0)? else {
            unreachable!("the result is of floats");
        };
        result_from(io, |position| {
            Ok(Scalar::Float(self.roundingmode.round(io.operand(0).scalar(position).to_f64(), to)))
        })
    }
}

fn infer(op: &Signature, job: &str, allows: fn(ElementType, ElementType) -> bool) -> Result<Type> {
    let ([operand], to) = (op.operands()?, element_of(declared(op)?)?);
    let from = element_of(operand)?;
    require!(_, allows(from, to), "this cast must {job}, not make {to} of {from}");
    Ok(with_element(operand, to))
}

fn is_integer(element: ElementType) -> bool {
    is_signless(element) && element != ElementType::Index
}

fn crosses_index(from: ElementType, to: ElementType) -> bool {
    is_signless(from) && is_signless(to) && is_integer(from) != is_integer(to)
}

fn widens_integer(from: ElementType, to: ElementType) -> bool {
    is_integer(from) && is_integer(to) && from.bits() < to.bits()
}

fn widens_float(from: ElementType, to: ElementType) -> bool {
    from.is_float() && to.is_float() && from.bits() < to.bits()
}

fn signed(tensor: &Tensor, position: usize) -> Scalar {
    Scalar::Integer(Signless::at(tensor, position).signed)
}

fn unsigned(tensor: &Tensor, position: usize) -> Scalar {
    Scalar::Integer(Signless::at(tensor, position).unsigned)
}
