//! `dynamic_reshape`: `reshape`, with the shape as an operand.

use super::operands::shaped_result;
use super::reshape::Reshape;
use crate::prelude::*;

attributes! {
    pub struct DynamicReshape;
}

impl Op for DynamicReshape {
    const NAME: &'static str = "stablehlo.dynamic_reshape";
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["I2", "C1", "C2", "C3", "C4"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, _output_shape] = op.tensors()?;
        Ok(vec![Reshape.check(operand, &shaped_result(op, 1, ("I2", "C4"))?)?])
    }

    fn shape_operands(&self) -> &[usize] {
        &[1]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        Reshape.evaluate(io)
    }
}

impl Costed for DynamicReshape {
    fn cost(&self, op: &Signature) -> Cost {
        Reshape.cost(op)
    }
}

impl Accurate for DynamicReshape {
    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == 0 { Domain::AsResult } else { Domain::POSITIVE }
    }
}

impl Differentiable for DynamicReshape {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        Reshape.gradient(b, op)
    }
}
