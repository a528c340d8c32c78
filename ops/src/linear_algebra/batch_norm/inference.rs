//! `batch_norm_inference`: normalises each feature with a given mean and variance.

use super::{Normalized, Steps, cost, features, is_quantized, only_lowered, per_feature, result};
use crate::prelude::*;

attributes! {
    pub struct BatchNormInference { epsilon: f64, feature_index: i64 }
}

const VARIANCE: usize = 4;

impl Op for BatchNormInference {
    const NAME: &'static str = "stablehlo.batch_norm_inference";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = super::TYPES;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "I3", "I4", "I5", "C1", "C2", "C3", "C4", "C5", "C6", "C7"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, scale, offset, mean, variance] = op.tensors()?;
        let mut features = features(op, self.feature_index)?;
        features = per_feature(["I2", "C3"], "scale", scale, features)?;
        features = per_feature(["I3", "C4"], "offset", offset, features)?;
        features = per_feature(["I4", "C5"], "mean", mean, features)?;
        per_feature(["I5", "C6"], "variance", variance, features)?;
        Ok(vec![result("C7", operand.shape.iter().copied(), operand)])
    }

    fn lower(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if is_quantized(operands) {
            return Ok(None);
        }
        let mut steps = Steps::new(b, &operands[0], self.feature_index, self.epsilon);
        Ok(Some(vec![steps.inference([1, 2, 3, 4].map(|index| &operands[index]))?]))
    }

    fn decompose(&self, _: &Signature, _: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok(None)
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        only_lowered()
    }
}

impl Costed for BatchNormInference {
    fn cost(&self, op: &Signature) -> Cost {
        cost(op, 4.0)
    }
}

impl Accurate for BatchNormInference {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Normwise { growth: 8.0 }
    }

    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == VARIANCE { Domain::POSITIVE } else { Domain::Any }
    }
}

impl Differentiable for BatchNormInference {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let mut steps = Steps::new(b, op.operand(0), self.feature_index, self.epsilon);
        let Normalized { padded_variance, stddev, normalized, .. } =
            steps.normalize(op.operand(3), op.operand(VARIANCE))?;
        let slope = steps.apply("divide", op.operand(1), &stddev)?;
        let operand = steps.apply("multiply", op.cotangent(), &slope)?;
        let weighted = steps.apply("multiply", op.cotangent(), &normalized)?;
        let (scale, offset) = (steps.sum(&weighted)?, steps.sum(op.cotangent())?);
        let shift = steps.sum(&operand)?;
        let mean = steps.b.op("negate", &[&shift])?;
        let minus_half = steps.scalar(-0.5)?;
        let variance = steps.apply("multiply", &scale, op.operand(1))?;
        let variance = steps.apply("divide", &variance, &padded_variance)?;
        let variance = steps.apply("multiply", &variance, &minus_half)?;
        Ok([operand, scale, offset, mean, variance].map(Some).into())
    }
}
