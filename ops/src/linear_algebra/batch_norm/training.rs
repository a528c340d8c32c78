//! `batch_norm_training`: normalises each feature with its own mean and variance, and gives those.

use super::{
    Steps, cost, features, is_quantized, only_lowered, per_feature, result, summing_accuracy,
};
use crate::prelude::*;

attributes! {
    pub struct BatchNormTraining { epsilon: f64, feature_index: i64 }
}

impl Op for BatchNormTraining {
    const NAME: &'static str = "stablehlo.batch_norm_training";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = super::TYPES;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "I3", "C1", "C2", "C3", "C4", "C5", "C6", "C7"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, scale, offset] = op.tensors()?;
        let features =
            per_feature(["I2", "C3"], "scale", scale, features(op, self.feature_index)?)?;
        let features = per_feature(["I3", "C4"], "offset", offset, features)?;
        Ok(vec![
            result("C7", operand.shape.iter().copied(), operand),
            result("C5", [features], operand),
            result("C6", [features], operand),
        ])
    }

    fn lower(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if is_quantized(operands) {
            return Ok(None);
        }
        let [operand, scale, offset] = [0, 1, 2].map(|index| &operands[index]);
        let mut steps = Steps::new(b, operand, self.feature_index, self.epsilon);
        let mean = steps.mean(operand)?;
        let centered = steps.apply("subtract", operand, &mean)?;
        let squares = steps.apply("multiply", &centered, &centered)?;
        let variance = steps.mean(&squares)?;
        Ok(Some(vec![steps.inference([scale, offset, &mean, &variance])?, mean, variance]))
    }

    fn decompose(&self, _: &Signature, _: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok(None)
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        only_lowered()
    }
}

impl Costed for BatchNormTraining {
    fn cost(&self, op: &Signature) -> Cost {
        cost(op, 7.0)
    }
}

impl Accurate for BatchNormTraining {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        summing_accuracy(op, self.feature_index)
    }
}

impl Differentiable for BatchNormTraining {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, results) = (op.operand(0), &op.forward.results);
        let mut cotangent = |index: usize| match &op.cotangents[index] {
            Some(cotangent) => Ok(cotangent.clone()),
            None => b.splat_like(&results[index], 0.0),
        };
        let (output, mean, variance) = (cotangent(0)?, cotangent(1)?, cotangent(2)?);
        let attributes =
            op.forward.attributes.iter().map(|(name, value)| (&name[..], value.clone()));
        let operands = [operand, op.operand(1), &results[1], &results[2], &output];
        let mut gradients = b.emit("batch_norm_grad", &operands, attributes, Vec::new(), None)?;

        // An element moves the mean by 1 / n, and the variance by 2 (element - mean) / n.
        let mut steps = Steps::new(b, operand, self.feature_index, self.epsilon);
        let centered = steps.apply("subtract", operand, &results[1])?;
        let twice = steps.apply("add", &variance, &variance)?;
        let moved = steps.apply("multiply", &centered, &twice)?;
        let (moved, count) = (steps.apply("add", &moved, &mean)?, steps.elements_per_feature()?);
        let moved = steps.apply("divide", &moved, &count)?;
        gradients[0] = steps.apply("add", &gradients[0], &moved)?;
        Ok(gradients.into_iter().map(Some).collect())
    }
}
