//! `batch_norm_grad`: the gradients of `batch_norm_training`.

use super::{
    Normalized, Steps, cost, features, is_quantized, only_lowered, per_feature, result,
    summing_accuracy,
};
use crate::prelude::*;

attributes! {
    pub struct BatchNormGrad { epsilon: f64, feature_index: i64 }
}

const VARIANCE: usize = 3;

impl Op for BatchNormGrad {
    const NAME: &'static str = "stablehlo.batch_norm_grad";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = super::TYPES;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "I3", "I4", "C1", "C2", "C3", "C4", "C5"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, scale, mean, variance, grad_output] = op.tensors()?;
        let mut features = features(op, self.feature_index)?;
        require!(
            C3,
            operand.shape.compatible(&grad_output.shape),
            "grad_output must have the operand's shape {}, not {}",
            operand.shape,
            grad_output.shape
        );
        features = per_feature(["I2", "C5"], "scale", scale, features)?;
        features = per_feature(["I3", "C4"], "mean", mean, features)?;
        features = per_feature(["I4", "C4"], "variance", variance, features)?;
        Ok(vec![
            result("C3", operand.shape.iter().copied(), operand),
            result("C4", [features], operand),
            result("C4", [features], operand),
        ])
    }

    fn lower(&self, _: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if is_quantized(operands) {
            return Ok(None);
        }
        let [operand, scale, mean, variance, grad_output] = [0, 1, 2, 3, 4].map(|i| &operands[i]);
        let mut steps = Steps::new(b, operand, self.feature_index, self.epsilon);
        let Normalized { centered, padded_variance, stddev, normalized } =
            steps.normalize(mean, variance)?;
        let elements_per_feature = steps.elements_per_feature()?;

        let i1 = steps.apply("multiply", grad_output, &elements_per_feature)?;
        let i2 = steps.sum(grad_output)?;
        let i3 = steps.apply("multiply", grad_output, &centered)?;
        let i3 = steps.sum(&i3)?;
        let i4 = steps.apply("multiply", &centered, &i3)?;
        let i5 = steps.apply("divide", &i4, &padded_variance)?;
        let i6 = steps.apply("subtract", &i1, &i2)?;
        let i6 = steps.apply("subtract", &i6, &i5)?;

        let factor = steps.apply("divide", scale, &stddev)?;
        let factor = steps.apply("divide", &factor, &elements_per_feature)?;
        let grad_operand = steps.apply("multiply", &i6, &factor)?;
        let weighted = steps.apply("multiply", grad_output, &normalized)?;
        Ok(Some(vec![grad_operand, steps.sum(&weighted)?, i2]))
    }

    fn decompose(&self, _: &Signature, _: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok(None)
    }

    fn evaluate(&self, _: &mut Io) -> Result<()> {
        only_lowered()
    }
}

impl Costed for BatchNormGrad {
    fn cost(&self, op: &Signature) -> Cost {
        cost(op, 13.0)
    }
}

impl Accurate for BatchNormGrad {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        summing_accuracy(op, self.feature_index)
    }

    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == VARIANCE { Domain::POSITIVE } else { Domain::Any }
    }
}

impl Differentiable for BatchNormGrad {}
