//! `torch_index_select`: a gather along one dimension. Deprecated, and not in the spec.

use super::dimension_numbers::DimensionNumbers;
use super::gather::{Gather, Gathering};
use crate::prelude::*;

attributes! {
    pub struct TorchIndexSelect { dim: i64, batch_dims: i64 }
}

impl TorchIndexSelect {
    /// `dim` and `batch_dims`; a negative one counts from the end.
    fn resolve(&self, operand: &TensorType, index: &TensorType) -> (usize, usize) {
        let resolve = |value: i64, rank: usize| {
            (if value < 0 { value + rank as i64 } else { value }) as usize
        };
        (resolve(self.dim, operand.rank()), resolve(self.batch_dims, index.rank()))
    }

    pub fn as_gather(&self, operand: &TensorType, index: &TensorType) -> Gathering {
        let (dim, batch) = self.resolve(operand, index);
        let selected = index.rank() - batch;
        let numbers = DimensionNumbers {
            window_dims: (batch..dim)
                .chain(dim + selected..operand.rank() - 1 + selected)
                .collect(),
            collapsed_dims: Dimensions(vec![dim]),
            operand_batching_dims: (0..batch).collect(),
            indices_batching_dims: (0..batch).collect(),
            index_map: Dimensions(vec![dim]),
            index_vector_dim: index.rank(),
        };
        Gathering { numbers, indices_are_sorted: false }
    }
}

impl Op for TorchIndexSelect {
    const NAME: &'static str = "stablehlo.torch_index_select";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = Gather::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, index] = op.tensors()?;
        let (dim, batch) = self.resolve(operand, index);
        crate::shape::operands::require_data("", operand)?;
        require!(
            _,
            TypeSet::INTEGER.contains(index.element),
            "the index must be of integers, not {index}"
        );
        require!(_, dim < operand.rank(), "dim {} must be a dimension of {operand}", self.dim);
        require!(
            _,
            batch <= dim.min(index.rank())
                && (0..batch).all(|d| operand.shape[d].compatible(index.shape[d])),
            "{operand} and {index} must share their first {} dimensions, and dim must not be one of them",
            self.batch_dims
        );
        let dims =
            [&operand.shape[..dim], &index.shape[batch..], &operand.shape[dim + 1..]].concat();
        Ok(vec![Inferred::new("", operand.with_shape(Shape::from_iter(dims)))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.as_gather(&io.operand(0).ty(), &io.operand(1).ty()).evaluate(io)
    }
}

impl Costed for TorchIndexSelect {
    fn cost(&self, op: &Signature) -> Cost {
        Gathering::cost(op)
    }
}

impl Accurate for TorchIndexSelect {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        op.tensors()
            .map_or(Domain::Any, |[whole, index]| self.as_gather(whole, index).domain(op, operand))
    }
}

impl Differentiable for TorchIndexSelect {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.as_gather(op.operand(0).tensor(), op.operand(1).tensor()).gradient(b, op)
    }
}
