//! `bitcast_convert`: reads the same bits as another type. Across widths, low bits come first.

use super::operand_of;
use crate::prelude::*;

attributes! {
    pub struct BitcastConvert;
}

impl Op for BitcastConvert {
    const NAME: &'static str = "stablehlo.bitcast_convert";
    const KIND: Kind = Kind::Representation;
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], result) = (op.tensors()?, op.result(0)?.element);
        operand_of("I1", operand, Self::TYPES)?;
        require!(_, Self::TYPES.contains(result), "cannot give {result} elements");
        require!(
            C2,
            operand.element.is_complex() == result.is_complex(),
            "both or neither of {} and {result} must be complex",
            operand.element
        );
        let (from, to) = (operand.element.bits() as usize, result.bits() as usize);
        require!(
            C1,
            from.max(to) % from.min(to) == 0,
            "the widths of {} and {result} must divide one another, but are {from} and {to}",
            operand.element
        );
        let mut shape = operand.shape.to_vec();
        if from > to {
            shape.push(Dim::Static(from / to));
        } else if from < to {
            require!(
                C1,
                shape.pop().is_some_and(|last| last.compatible(to / from)),
                "the last dimension of {operand} must have size {} to make a {result}",
                to / from
            );
        }
        Ok(vec![Inferred::new("C1", TensorType::new(Shape::from_iter(shape), result))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, mut result) = (io.take(0), io.new_result(0)?);
        let (from, to) = (operand.element_type(), result.element_type());
        let (from_bits, to_bits) = (from.bits() as usize, to.bits() as usize);
        let piece = from_bits.min(to_bits);
        for position in 0..result.len() {
            let mut bits = 0;
            for offset in (0..to_bits).step_by(piece) {
                let start = position * to_bits + offset;
                let source = operand.word(start / from_bits).get::<u128>() >> padding(from);
                bits |= (source >> (start % from_bits) & u128::MAX >> (128 - piece)) << offset;
            }
            result.set_word(position, Word::new(bits << padding(to)));
        }
        result.normalize();
        io.output(result)
    }
}

impl Costed for BitcastConvert {}

impl Accurate for BitcastConvert {}

impl Differentiable for BitcastConvert {
    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        let is_identity = op.operand(0).ty() == op.result().ty();
        Ok(vec![is_identity.then(|| op.cotangent().clone())])
    }
}

/// The unused bits below an element's own.
fn padding(element: ElementType) -> u32 {
    if element == ElementType::Float(FloatType::TF32) { 32 - element.bits() } else { 0 }
}
