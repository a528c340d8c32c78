//! `select`: picks each element from one of two tensors.

use super::{Elementwise, backward, operand_of};
use crate::prelude::*;
use crate::syntax::Types;

attributes! {
    pub struct Select;
}

impl Elementwise<3> for Select {
    const NAME: &'static str = "stablehlo.select";
    const SYNTAX: Syntax = Syntax::operands(Types::Select);
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const KIND: Kind = Kind::Select;
    const ACCURACY: Accuracy = Accuracy::Exact;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "I3", "C1", "C2"];
    const DOMAINS: [Domain; 3] = [Domain::Any, Domain::AsResult, Domain::AsResult];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [pred, on_true, on_false] = op.tensors()?;
        require!(
            I1,
            pred.element == ElementType::Bool,
            "pred must have i1 elements, not {}",
            pred.element
        );
        operand_of("I2", on_true, Self::TYPES)?;
        operand_of("I3", on_false, Self::TYPES)?;
        let shape = on_true
            .shape
            .meet(&on_false.shape)
            .filter(|_| on_true.element.same_baseline(on_false.element));
        let Some(shape) = shape else {
            return Err(Error::constraint(
                "C2",
                format!(
                    "on_true and on_false must have one type, but are {on_true} and {on_false}"
                ),
            ));
        };
        let Some(shape) = scalar_or_meet(pred, &shape) else {
            return Err(Error::constraint(
                "C1",
                format!("pred must be a scalar or have the shape {shape}, but is {pred}"),
            ));
        };
        Ok(Inferred::new("C2", on_true.with_shape(shape)).baseline())
    }

    fn element(
        &self,
        [pred, on_true, on_false]: [Word; 3],
        _: ElementType,
        _: ElementType,
    ) -> Word {
        if pred.is_true() { on_true } else { on_false }
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        backward(b, op, |[pred, _, _], _, g| [pred, pred.select(g, 0.0), g.unless(pred, 0.0)])
    }
}

/// The most exact `shape`, given an operand that has it too unless it is a scalar.
pub(super) fn scalar_or_meet(operand: &TensorType, shape: &Shape) -> Option<Shape> {
    if operand.rank() == 0 { Some(shape.clone()) } else { operand.shape.meet(shape) }
}
