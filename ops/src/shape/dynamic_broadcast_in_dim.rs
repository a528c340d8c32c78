//! `dynamic_broadcast_in_dim`: `broadcast_in_dim`, with the shape as an operand.

use super::broadcast_in_dim::BroadcastInDim;
use super::operands::shaped_result;
use crate::prelude::*;

attributes! {
    pub struct DynamicBroadcastInDim {
        broadcast_dimensions: Dimensions,
        known_expanding_dimensions: Dimensions = Dimensions::default(),
        known_nonexpanding_dimensions: Dimensions = Dimensions::default(),
    }
}

impl DynamicBroadcastInDim {
    pub fn as_static(&self) -> BroadcastInDim {
        BroadcastInDim { broadcast_dimensions: self.broadcast_dimensions.clone() }
    }
}

impl Op for DynamicBroadcastInDim {
    const NAME: &'static str = "stablehlo.dynamic_broadcast_in_dim";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dims", "broadcast_dimensions", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] =
        &["I2", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, _output_dimensions] = op.tensors()?;
        let result = self.as_static().check(operand, &shaped_result(op, 1, ("I2", "C7"))?)?;
        let (expanding, others) =
            (&self.known_expanding_dimensions, &self.known_nonexpanding_dimensions);
        require!(
            C8,
            Dimensions([&expanding[..], others].concat()).are_unique(),
            "the known expanding {expanding} and nonexpanding {others} must not repeat a dimension"
        );
        require!(
            C9,
            expanding.are_below(operand.rank()),
            "the known expanding {expanding} must be dimensions of {operand}"
        );
        require!(
            C10,
            others.are_below(operand.rank()),
            "the known nonexpanding {others} must be dimensions of {operand}"
        );
        Ok(vec![result])
    }

    fn shape_operands(&self) -> &[usize] {
        &[1]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.as_static().evaluate(io)
    }
}

impl Costed for DynamicBroadcastInDim {}

impl Accurate for DynamicBroadcastInDim {
    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == 0 { Domain::AsResult } else { Domain::POSITIVE }
    }
}

impl Differentiable for DynamicBroadcastInDim {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.as_static().gradient(b, op)
    }
}
