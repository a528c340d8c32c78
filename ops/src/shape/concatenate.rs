//! `concatenate`: joins tensors along one dimension.

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Concatenate { dimension: i64 }
}

impl Op for Concatenate {
    const NAME: &'static str = "stablehlo.concatenate";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dim", "dimension", Form::I64)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5", "C6"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (inputs, d) = (op.all_tensors()?, self.dimension as usize);
        require!(C3, !inputs.is_empty(), "there must be at least one input");
        let first = inputs[0];
        require_data("I1", first)?;
        require!(C4, d < first.rank(), "{} must be a dimension of {first}", self.dimension);
        let mut shape = first.shape.clone();
        for input in &inputs {
            require!(
                C1,
                input.element == first.element,
                "{first} and {input} must have one element type"
            );
            let mismatch = || {
                Error::constraint(
                    "C2",
                    format!("{first} and {input} may differ only in dimension {d}"),
                )
            };
            shape[d] = Dim::DYNAMIC;
            shape = shape.meet(&input.shape).ok_or_else(mismatch)?;
        }
        shape[d] = Dim::DYNAMIC;
        let bounds = inputs.iter().map(|input| Some(input.shape[d].bound()? as i128));
        if let Some(total) = bounds.sum::<Option<i128>>() {
            let is_static = inputs.iter().all(|input| input.shape[d].size().is_some());
            let kind = if is_static { Dim::Static(0) } else { Dim::Dynamic { bound: Some(0) } };
            let too_large = || Error::constraint("C6", format!("a size of {total} is too large"));
            shape[d] = kind.map(|_| total).ok_or_else(too_large)?;
        }
        Ok(vec![Inferred::tensor(("C6", shape), ("C5", first.element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (mut result, d) = (io.new_result(0)?, self.dimension as usize);
        let mut start = vec![0; result.rank()];
        for input in (0..io.operands.len()).map(|k| io.operand(k)) {
            result.update_slice(&start, input);
            start[d] += input.shape()[d];
        }
        io.output(result)
    }
}

impl Costed for Concatenate {}

impl Accurate for Concatenate {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Concatenate {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (mut limit, d) = (op.result().tensor().sizes(), self.dimension as usize);
        let (mut start, strides) = (vec![0; limit.len()], vec![1; limit.len()]);
        limit[d] = 0;
        let part = |(input, &wanted): (&Var, &bool)| {
            (start[d], limit[d]) = (limit[d], limit[d] + input.tensor().sizes()[d]);
            wanted.then(|| b.slice(op.cotangent(), &start, &limit, &strides)).transpose()
        };
        op.forward.operands.iter().zip(op.wanted).map(part).collect()
    }
}
