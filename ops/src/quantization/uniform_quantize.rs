//! `uniform_quantize`: quantizes a floating-point tensor, or requantizes a quantized one.

use super::parameters::{Parameters, check_channels};
use crate::prelude::*;

attributes! {
    pub struct UniformQuantize;
}

impl Op for UniformQuantize {
    const NAME: &'static str = "stablehlo.uniform_quantize";
    const KIND: Kind = Kind::Quantize;
    const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::QUANTIZED);
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], result) = (op.tensors()?, op.result(0)?);
        require!(
            I1,
            Self::TYPES.contains(operand.element),
            "takes {} elements, not {}",
            Self::TYPES,
            operand.element
        );
        require!(_, result.element.is_quantized(), "the result must be quantized, not {result}");
        require!(
            C1,
            operand.shape.compatible(&result.shape),
            "{operand} and {result} must have one shape"
        );
        let expressed = operand.element.expressed();
        require!(
            C2,
            result.element.expressed() == expressed,
            "{} must express {expressed}",
            result.element
        );
        let inferred = operand.with_element(result.element);
        check_channels(&inferred)?;
        Ok(vec![Inferred::new("C1", inferred)])
    }

    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        if !op.tensor(0)?.element.is_quantized() {
            return Ok(None);
        }
        let float = b.op("uniform_dequantize", &[&operands[0]])?;
        b.emit(Self::NAME, &[&float], [], Vec::new(), op.results.clone()).map(Some)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, (element, shape)) = (io.operand(0), io.result_type(0)?);
        let parameters = Parameters::by_position(element, shape).expect("the result is quantized");
        io.output(Tensor::from_fn(element, shape, |at| {
            parameters(at).quantize(operand.scalar(at))
        })?)
    }

    fn decompose(&self, _: &Signature, _: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        Ok(None)
    }
}

impl Costed for UniformQuantize {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op)
            .with_flops(4.0 * op.tensor(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for UniformQuantize {}

impl Differentiable for UniformQuantize {}
