//! `ApproxTopK`: the first elements in a comparator's order. Exact, as it is on XLA's CPU backend.

use super::target::Resolved;
use crate::ir::dictionary;
use crate::prelude::*;
use crate::reduction::Sort;

attributes! {
    pub(super) struct ApproxTopK { reduction_dim: i64, top_k: i64, aggregate_to_topk: bool = true }
}

impl Op for ApproxTopK {
    const NAME: &'static str = "ApproxTopK";
    const TYPES: TypeSet = TypeSet::PLAIN;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let count = op.operands.len();
        require!(
            _,
            count.is_multiple_of(2),
            "takes inputs and their init values, not {count} operands"
        );
        let sorted = self.sort(op)?.signature;
        let shape = &sorted.result(0)?.shape;
        let dimension = self.reduction_dim as usize;
        require!(_, dimension < shape.rank(), "reduction_dim must be in 0..{}", shape.rank());
        // Without aggregation there are more candidates than `top_k`: as many as are declared.
        let declared = op.result(0)?.shape.get(dimension).copied().unwrap_or(Dim::DYNAMIC);
        let kept = if self.aggregate_to_topk { Dim::Static(self.top_k as usize) } else { declared };
        require!(
            _,
            self.top_k >= 0 && kept.allows(|kept| shape[dimension].allows(|size| kept <= size)),
            "cannot take {} of {} elements",
            self.top_k,
            shape[dimension]
        );
        let mut shape = shape.clone();
        shape[dimension] = kept;
        let results = sorted.result_types().iter();
        Ok(Inferred::all("", results.map(|ty| ty.map_tensors(&|ty| ty.with_shape(shape.clone())))))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let sort = self.sort(&io.signature())?.prepare(io)?;
        let dimension = self.reduction_dim as usize;
        let kept = io.result_type(0)?.1[dimension];
        io.operands.truncate(io.operands.len() / 2);
        let mut sorted = Vec::new();
        sort.run(io.operands, &mut sorted, io.scope, io.executor)?;
        for tensor in sorted.iter().filter_map(Value::as_tensor) {
            let mut shape = tensor.shape().to_vec();
            shape[dimension] = kept;
            io.output(tensor.slice(&vec![0; shape.len()], &shape)?)?;
        }
        Ok(())
    }
}

impl Costed for ApproxTopK {
    fn cost(&self, op: &Signature) -> Cost {
        self.sort(op).map_or(Cost::streaming(op), |sort| sort.op.cost(&sort.signature))
    }
}

impl Accurate for ApproxTopK {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }
}

impl Differentiable for ApproxTopK {}

impl ApproxTopK {
    fn sort<'a>(&self, op: &Signature<'a>) -> Result<Resolved<'a>> {
        let dimension = Attribute::integer(self.reduction_dim);
        let attributes =
            dictionary([("dimension", dimension), ("is_stable", Attribute::Bool(true))]);
        let operands = op.operands[..op.operands.len() / 2].to_vec();
        let inputs = Signature { operands, results: None, values: Vec::new(), ..op.clone() };
        Resolved::new(&Definition::of::<Sort>(), &attributes, inputs)
    }
}
