//! `map`: applies a computation to the inputs' elements at each index.

use super::combiner::{common_shape, cost_of_calls, elements_at, scalar_function};
use crate::prelude::*;

attributes! {
    pub struct Map { dimensions: Dimensions }
}

impl Op for Map {
    const NAME: &'static str = "stablehlo.map";
    const KIND: Kind = Kind::Nested;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4"];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let (inputs, [computation]) = (op.all_tensors()?, op.regions()?);
        require!(C2, !inputs.is_empty(), "needs at least one input");
        let shape = common_shape("C1", &inputs)?;
        require!(
            C3,
            self.dimensions.iter().copied().eq(0..shape.rank()),
            "dimensions {} must list 0..{} in order",
            self.dimensions,
            shape.rank()
        );
        let elements = inputs.iter().map(|input| input.element);
        let element = scalar_function(("C4", "the computation"), computation, elements, None)?;
        Ok(vec![Inferred::tensor(("C1", shape), ("C4", element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (computation, mut result) = (Body::new(io, 0), io.new_result(0)?);
        let inputs: Vec<_> = (0..io.operands.len()).map(|i| io.operand(i).clone()).collect();
        for result_index in IndexSpace::new(inputs[0].shape()) {
            result.set(&result_index, computation.apply(io, &elements_at(&inputs, &result_index))?);
        }
        io.output(result)
    }
}

impl Costed for Map {
    fn cost(&self, op: &Signature) -> Cost {
        cost_of_calls(op, op.result(0).map_or(0, TensorType::element_count) as f64)
    }
}

impl Accurate for Map {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        super::combiner::accuracy_of(&op.regions[0], op.regions[0].operations.len())
    }
}

impl Differentiable for Map {}
