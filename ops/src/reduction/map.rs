//! `map`: applies a computation to the inputs' elements at each index.

use super::combiner::{common_shape, cost_of_calls, scalar_function};
use crate::lanes::Source;
use crate::prelude::*;

attributes! {
    pub struct Map { dimensions: Dimensions }
}

impl Op for Map {
    const NAME: &'static str = "stablehlo.map";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN_OR_PER_TENSOR;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3", "C4"];
    const HAS_REGIONS: bool = true;

    type Plan = Body;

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

    fn lanes(&self, op: &Signature, lanes: &mut LaneBuilder, operands: &[Lane]) -> Option<Lane> {
        lanes.region(&op.regions[0], op.module, operands)?.pop()
    }

    fn prepare(&self, op: &Signature) -> Result<Body> {
        Ok(Body::new(op, 0))
    }

    fn evaluate(&self, computation: &Body, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let (mut arguments, mut returned) = (Vec::new(), [Word::default()]);
        for position in 0..result.len() {
            arguments.clear();
            arguments.extend((0..io.operands.len()).map(|index| io.operand(index).word(position)));
            computation.call(io, &arguments, &mut returned)?;
            result.set_word(position, returned[0]);
        }
        io.output(result)
    }

    fn fast(&self, computation: &Body, io: &mut Io) -> Result<()> {
        let Some(program) = computation.program() else { return self.evaluate(computation, io) };
        let mut result = io.new_result(0)?;
        let inputs: Vec<Source> =
            (0..io.operands.len()).map(|index| io.operand(index).into()).collect();
        program.run(io.isa(), result.len(), &inputs, &mut [result.bytes_mut()]);
        io.output(result)
    }

    fn cost(&self, op: &Signature) -> Cost {
        cost_of_calls(op, op.result(0).map_or(0, TensorType::element_count) as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        super::combiner::accuracy_of(&op.regions[0], op.regions[0].operations.len())
    }
}
