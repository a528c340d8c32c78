//! `arith.constant`, `arith.cmpi` and `arith.select`.

use super::mixin::{
    Mixin, Signless, element_of, is_signless, result_from, same_type, with_element,
};
use crate::prelude::*;
use crate::syntax::{Form, Piece, Types};

attributes! {
    pub struct Constant { value: Attribute }
}

impl Constant {
    fn scalar(&self) -> Result<(ElementType, Scalar)> {
        match self.value {
            Attribute::Bool(value) => Ok((ElementType::Bool, Scalar::Bool(value))),
            Attribute::Integer(value, element) => Ok((element, Scalar::Integer(value))),
            Attribute::Float(value, float) => Ok((ElementType::Float(float), Scalar::Float(value))),
            _ => Err(Error::invalid("attribute `value` must be a number or a dense literal")),
        }
    }
}

impl Mixin for Constant {
    const NAME: &'static str = "arith.constant";
    const KIND: Kind = Kind::Constant;
    const SYNTAX: Syntax = Syntax::CONSTANT;
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [] = op.operands()?;
        match &self.value {
            Attribute::Elements(elements) => Ok(elements.ty().into()),
            _ => Ok(Type::Scalar(self.scalar()?.0)),
        }
    }

    fn evaluate(&self, _: &Io) -> Result<Tensor> {
        match &self.value {
            Attribute::Elements(elements) => elements.to_tensor(),
            _ => self.scalar().map(|(element, value)| Tensor::from_scalar(element, value)),
        }
    }
}

attributes! {
    pub struct CmpI { predicate: i64 }
}

/// In the order of their numbers.
const PREDICATES: &[&str] = &["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

impl Mixin for CmpI {
    const NAME: &'static str = "arith.cmpi";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Bare("predicate", Form::Numbered(PREDICATES)), Piece::Operands],
        Types::Implied(|ty| with_element(ty, ElementType::Bool)),
    );
    const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::SIGNED);

    fn infer(&self, op: &Signature) -> Result<Type> {
        let ([lhs, rhs], Self { predicate }) = (op.operands()?, self);
        require!(
            _,
            (*predicate as usize) < PREDICATES.len(),
            "predicate {predicate} must be from 0 to 9"
        );
        require!(_, is_signless(element_of(lhs)?), "{lhs} must be of signless integers");
        Ok(with_element(&same_type(lhs, rhs)?, ElementType::Bool))
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let predicate = PREDICATES[self.predicate as usize];
        result_from(io, |position| {
            let [lhs, rhs] = [0, 1].map(|operand| Signless::at(io.operand(operand), position));
            let order = match predicate.starts_with('u') {
                true => lhs.unsigned.cmp(&rhs.unsigned),
                false => lhs.signed.cmp(&rhs.signed),
            };
            Ok(Scalar::Bool(match predicate.trim_start_matches(['s', 'u']) {
                "eq" => order.is_eq(),
                "ne" => order.is_ne(),
                "lt" => order.is_lt(),
                "le" => order.is_le(),
                "gt" => order.is_gt(),
                _ => order.is_ge(),
            }))
        })
    }
}

attributes! {
    pub struct Select;
}

impl Mixin for Select {
    const NAME: &'static str = "arith.select";
    const SYNTAX: Syntax = Syntax::operands(Types::Select);
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [condition, on_true, on_false] = op.operands()?;
        let result = same_type(on_true, on_false)?;
        element_of(&result)?;
        require!(
            _,
            *condition == Type::Scalar(ElementType::Bool)
                || condition.compatible(&with_element(&result, ElementType::Bool)),
            "the condition must be an i1, or one for each element of {result}, not {condition}"
        );
        Ok(result)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let (condition, mut result) = (io.operand(0), io.new_result(0)?);
        for position in 0..result.len() {
            let holds = condition.word(position % condition.len()).is_true();
            result.set_word(position, io.operand(if holds { 1 } else { 2 }).word(position));
        }
        Ok(result)
    }
}
