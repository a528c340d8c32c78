//! `set_dimension_size`: gives one dimension another size, within its bound. Not in the spec.

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct SetDimensionSize { dimension: i64 }
}

impl Op for SetDimensionSize {
    const NAME: &'static str = "stablehlo.set_dimension_size";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dim", "dimension", Form::I64)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand, size], d) = (op.tensors()?, self.dimension as usize);
        require_data("", operand)?;
        require!(
            _,
            *size == TensorType::scalar(ElementType::I32),
            "the size must be a tensor<i32>, not {size}"
        );
        require!(_, d < operand.rank(), "{} must be a dimension of {operand}", self.dimension);
        // At run time the operand has its actual size, and only the result still tells the bound.
        let declared = op.result(0).ok().and_then(|result| result.shape.get(d)?.bound());
        let bound = operand.shape[d].bound().map(|bound| bound.max(declared.unwrap_or(0)));
        let mut result = operand.clone();
        result.shape[d] = Dim::Dynamic { bound };
        if let Some(size) = op.constant(1).map(|size| size.integer(0)) {
            require!(
                _,
                size >= 0 && result.shape[d].compatible(size as usize),
                "the size must be from 0 to {}, not {size}",
                bound.unwrap_or(i32::MAX as usize)
            );
            result.shape[d] = Dim::Static(size as usize);
        }
        Ok(vec![Inferred::new("", result)])
    }

    fn shape_operands(&self) -> &[usize] {
        &[1]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        // A dimension that grows is extended with zeros.
        let ([operand], d) = (io.tensors(), self.dimension as usize);
        io.output_with(|index| {
            if index[d] < operand.shape()[d] { operand.get(index) } else { Word::default() }
        })
    }
}

impl Costed for SetDimensionSize {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::copying_results(op)
    }
}

impl Accurate for SetDimensionSize {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        match op.tensor(0) {
            Ok(ty) if operand == 1 => {
                Domain::Range { low: 0.0, high: ty.sizes()[self.dimension as usize] as f64 }
            }
            _ => Domain::AsResult,
        }
    }
}

impl Differentiable for SetDimensionSize {}
