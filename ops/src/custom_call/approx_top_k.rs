//! `ApproxTopK`: the first elements in a comparator's order. Exact, as it is on XLA's CPU backend.

use super::target::Resolved;
use crate::ir::dictionary;
use crate::op::Prepared;
use crate::prelude::*;
use crate::registry;

attributes! {
    pub(super) struct ApproxTopK { reduction_dim: i64, top_k: i64, aggregate_to_topk: bool = true }
}

impl Op for ApproxTopK {
    const NAME: &'static str = "ApproxTopK";
    const TYPES: TypeSet = TypeSet::PLAIN;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    /// A sort, then a slice of each of its results.
    type Plan = (Prepared, Vec<Prepared>);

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

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        let unknown = || Error::unsupported("ApproxTopK needs the shapes of its results");
        let limits = op.result(0)?.shape.sizes().ok_or_else(unknown)?;
        let attributes = dictionary([
            ("start_indices", Attribute::array(&vec![0; limits.len()])),
            ("limit_indices", Attribute::dimensions(&limits)),
            ("strides", Attribute::array(&vec![1; limits.len()])),
        ]);
        let sort = self.sort(op)?;
        let slice = |ty: &Type| {
            let signature = Signature { regions: &[], ..on_operands(op, std::slice::from_ref(ty)) };
            resolve("stablehlo.slice", &attributes, signature)?.prepare()
        };
        let slices = sort.signature.operands.iter().map(slice).collect::<Result<_>>()?;
        Ok((sort.prepare()?, slices))
    }

    fn evaluate(&self, (sort, slices): &Self::Plan, io: &mut Io) -> Result<()> {
        let mut sorted = Vec::new();
        io.operands.truncate(slices.len());
        sort.run(io.operands, &mut sorted, io.environment, io.executor)?;
        for (slice, value) in slices.iter().zip(sorted) {
            let mut sliced = Vec::new();
            slice.run(&mut vec![value], &mut sliced, io.environment, io.executor)?;
            io.output_all(sliced)?;
        }
        Ok(())
    }

    fn cost(&self, op: &Signature) -> Cost {
        self.sort(op).map_or(Cost::streaming(op), |sort| sort.op.cost(&sort.signature))
    }

    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }
}

impl ApproxTopK {
    fn sort<'a>(&self, op: &Signature<'a>) -> Result<Resolved<'a>> {
        let dimension = Attribute::integer(self.reduction_dim);
        let attributes =
            dictionary([("dimension", dimension), ("is_stable", Attribute::Bool(true))]);
        resolve(
            "stablehlo.sort",
            &attributes,
            on_operands(op, &op.operands[..op.operands.len() / 2]),
        )
    }
}

fn on_operands<'a>(op: &Signature<'a>, operands: &[Type]) -> Signature<'a> {
    Signature { operands: operands.to_vec(), results: None, values: Vec::new(), ..op.clone() }
}

fn resolve<'a>(name: &str, attributes: &Dictionary, op: Signature<'a>) -> Result<Resolved<'a>> {
    Resolved::new(registry::find(name).expect("the op is registered"), attributes, op)
}
