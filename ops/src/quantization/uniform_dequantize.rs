//! `uniform_dequantize`: the floating-point values that a quantized tensor stands for.

use super::parameters::{Parameters, check_channels};
use crate::prelude::*;

attributes! {
    pub struct UniformDequantize;
}

impl Op for UniformDequantize {
    const NAME: &'static str = "stablehlo.uniform_dequantize";
    const KIND: Kind = Kind::Dequantize;
    const TYPES: TypeSet = TypeSet::QUANTIZED;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        require!(
            I1,
            operand.element.is_quantized(),
            "the operand must be quantized, not {operand}"
        );
        check_channels(operand)?;
        Ok(vec![Inferred::tensor(
            ("C1", operand.shape.clone()),
            ("C2", operand.element.expressed()),
        )])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, (element, shape)) = (io.operand(0), io.result_type(0)?);
        let parameters = Parameters::by_position(operand.element_type(), shape)
            .expect("the operand is quantized");
        io.output(Tensor::from_fn(element, shape, |at| {
            parameters(at).dequantize(operand.scalar(at))
        })?)
    }
}

impl Costed for UniformDequantize {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op)
            .with_flops(2.0 * op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for UniformDequantize {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Rounded
    }
}

impl Differentiable for UniformDequantize {}
