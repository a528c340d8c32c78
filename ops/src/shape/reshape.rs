//! `reshape`: gives the same elements, in the same order, another shape.

use crate::prelude::*;

attributes! {
    pub struct Reshape;
}

impl Reshape {
    /// Checks the constraints, which `dynamic_reshape` numbers alike.
    pub fn check(&self, operand: &TensorType, result: &TensorType) -> Result<Inferred> {
        if let (Some(from), Some(to)) =
            (operand.shape.element_count(), result.shape.element_count())
        {
            require!(C2, from == to, "{operand} has {from} elements, but {result} has {to}");
        }
        let mut element = operand.element;
        if let (Some(from), Some(to)) =
            (element.quantization_dimension(), result.element.quantization_dimension())
        {
            let before = |ty: &TensorType, axis| {
                ty.shape[..axis].iter().copied().collect::<Shape>().element_count()
            };
            let same_before =
                before(operand, from).zip(before(result, to)).is_none_or(|(a, b)| a == b);
            require!(
                C3,
                same_before && operand.shape[from].compatible(result.shape[to]),
                "the quantization dimension must keep its size and its place, but {operand} becomes {result}"
            );
            element = element.with_quantization_dimension(to);
        }
        Ok(Inferred::new("C1", result.with_element(element)))
    }
}

impl Op for Reshape {
    const NAME: &'static str = "stablehlo.reshape";
    const KIND: Kind = Kind::Broadcast;
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], result) = (op.tensors()?, op.result(0)?);
        require_fixed_shape(result)?;
        Ok(vec![self.check(operand, result)?])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        let result = io.take(0).reinterpreted(element, shape);
        io.output(result)
    }
}

impl Costed for Reshape {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Reshape {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Reshape {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(vec![Some(b.reshape(op.cotangent(), &op.operand(0).tensor().sizes())?)])
    }
}

/// With no operand for the result's shape, one bounded size is all that the operand can decide.
pub(super) fn require_fixed_shape(result: &TensorType) -> Result<()> {
    let dynamic: Vec<_> = result.shape.iter().filter(|dim| dim.size().is_none()).collect();
    require!(
        _,
        matches!(dynamic[..], [] | [Dim::Dynamic { bound: Some(_) }]),
        "the result must be static or have one bounded dimension, not {result}"
    );
    Ok(())
}
