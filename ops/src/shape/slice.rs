//! `slice`: takes evenly spaced elements between fixed limits.

use super::operands::require_data;
use crate::prelude::*;

attributes! {
    pub struct Slice { start_indices: Vec<i64>, limit_indices: Vec<i64>, strides: Vec<i64> }
}

impl Slice {
    /// Checks the ranges, and gives the result's shape.
    pub fn shape(&self, operand: &TensorType) -> Result<Shape> {
        let Self { start_indices, limit_indices, strides } = self;
        require!(
            C2,
            [start_indices, limit_indices, strides].iter().all(|list| list.len() == operand.rank()),
            "starts {start_indices:?}, limits {limit_indices:?} and strides {strides:?} must each have one entry for each dimension of {operand}"
        );
        let size = |d: usize| {
            let (start, limit, stride) = (start_indices[d], limit_indices[d], strides[d]);
            require!(
                C3,
                (0..=limit).contains(&start)
                    && operand.shape[d].bound().is_none_or(|size| limit as usize <= size),
                "the range {start}:{limit} must ascend within dimension {d} of {operand}"
            );
            require!(C4, stride > 0, "strides {strides:?} must be positive");
            Ok(((limit - start) as usize).div_ceil(stride as usize))
        };
        (0..operand.rank()).map(size).collect()
    }
}

impl Op for Slice {
    const NAME: &'static str = "stablehlo.slice";
    const SYNTAX: Syntax = Syntax::new(&[Piece::Operands, Piece::SliceRanges], Types::Function);
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4", "C5"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        require_data("I1", operand)?;
        Ok(vec![Inferred::tensor(("C5", self.shape(operand)?), ("C1", operand.element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [operand] = io.tensors();
        io.output_with(|result_index| {
            let coordinate = |d: usize| {
                self.start_indices[d] as usize + result_index[d] * self.strides[d] as usize
            };
            let operand_index: Index = (0..operand.rank()).map(coordinate).collect();
            operand.get(&operand_index)
        })
    }
}

impl Costed for Slice {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::copying_results(op)
    }
}

impl Accurate for Slice {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Slice {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, result) = (op.operand(0).tensor(), op.result().tensor().sizes());
        let interior: Vec<_> = self.strides.iter().map(|stride| stride - 1).collect();
        let high = |(d, size): (usize, usize)| {
            let taken = result[d] as i64;
            size as i64 - self.start_indices[d] - taken - (taken - 1).max(0) * interior[d]
        };
        let high: Vec<_> = operand.sizes().into_iter().enumerate().map(high).collect();
        let zero = b.splat(&TensorType::scalar(operand.element), 0.0)?;
        Ok(vec![Some(b.pad(op.cotangent(), &zero, [&self.start_indices, &high, &interior])?)])
    }
}

impl Builder<'_> {
    pub fn slice(
        &mut self,
        operand: &Var,
        start: &[usize],
        limit: &[usize],
        strides: &[usize],
    ) -> Result<Var> {
        let ranges = [("start_indices", start), ("limit_indices", limit), ("strides", strides)];
        self.op_with(
            "slice",
            &[operand],
            ranges.map(|(name, list)| (name, Attribute::dimensions(list))),
        )
    }
}
