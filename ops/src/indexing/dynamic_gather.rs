//! `dynamic_gather`: `gather`, with the slice sizes as an operand.

use super::dimension_numbers::Labels;
use super::gather::{Gather, Gathering};
use crate::op::Attributes;
use crate::prelude::*;
use crate::shape::operands::integer_list;

pub struct DynamicGather(pub Gathering);

impl Attributes for DynamicGather {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Gathering::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        Gathering::has(name)
    }
}

/// The dialect has batching dimensions here too, though the spec gives their rules only for `gather`.
const LABELS: Labels = Labels {
    operand_rank: "C1",
    index_vector_dim: "C2",
    index_map_size: "C3",
    window_sorted: "C4",
    window_range: "C5",
    collapsed_unique: "C6",
    collapsed_sorted: "C6",
    collapsed_range: "C7",
    batching: [
        "gather.C10",
        "gather.C11",
        "gather.C13",
        "gather.C14",
        "gather.C15",
        "gather.C16",
        "gather.C17",
    ],
    index_map_unique: "C9",
    index_map_range: "C10",
};

impl Op for DynamicGather {
    const NAME: &'static str = "stablehlo.dynamic_gather";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = Gather::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "I2", "I3", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11",
        "C12", "C13", "C14",
    ];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand, start_indices, _slice_sizes], numbers) = (op.tensors()?, &self.0.numbers);
        self.0.check(op, &LABELS)?;
        let shape = match integer_list(op, 2, operand.rank(), ("I3", "C11"))? {
            Some(sizes) => self.0.shape(op, &sizes, ["C8", "gather.C12", "C12"])?,
            None => numbers
                .combine(&start_indices.shape, &vec![Dim::DYNAMIC; numbers.window_dims.len()]),
        };
        Ok(vec![Inferred::tensor(("C13", shape), ("C14", operand.element))])
    }

    fn shape_operands(&self) -> &[usize] {
        &[2]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.0.evaluate(io)
    }
}

impl Costed for DynamicGather {
    fn cost(&self, op: &Signature) -> Cost {
        Gathering::cost(op)
    }
}

impl Accurate for DynamicGather {
    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        self.0.domain(op, operand)
    }
}

impl Differentiable for DynamicGather {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.0.gradient(b, op)
    }
}
