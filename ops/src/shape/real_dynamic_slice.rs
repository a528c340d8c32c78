//! `real_dynamic_slice`: `slice`, with the ranges as operands. Not in the spec.

use super::operands::{is_index_like, require_data};
use super::slice::Slice;
use crate::prelude::*;

attributes! {
    pub struct RealDynamicSlice;
}

/// The same op with its ranges as attributes, if they are known.
pub fn as_static(op: &Signature) -> Option<Slice> {
    let list = |index| Some(op.constant(index)?.integers());
    Some(Slice { start_indices: list(1)?, limit_indices: list(2)?, strides: list(3)? })
}

impl Op for RealDynamicSlice {
    const NAME: &'static str = "stablehlo.real_dynamic_slice";
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = Slice::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, start, limit, strides] = op.tensors()?;
        require_data("", operand)?;
        require!(
            _,
            is_index_like(start.element)
                && start.shape == [operand.rank()].into()
                && [limit, strides] == [start; 2],
            "the starts, limits and strides must have one type, with an integer for each dimension of {operand}; not {start}, {limit} and {strides}"
        );
        let shape = match as_static(op) {
            Some(slice) => slice.shape(operand).map_err(|error| error.in_op(Slice::NAME))?,
            None => operand.shape.iter().map(|_| Dim::DYNAMIC).collect(),
        };
        Ok(vec![Inferred::new("", operand.with_shape(shape))])
    }

    fn shape_operands(&self) -> &[usize] {
        &[1, 2, 3]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [start_indices, limit_indices, strides] =
            [1, 2, 3].map(|index| io.operand(index).integers());
        Slice { start_indices, limit_indices, strides }.evaluate(io)
    }
}

impl Costed for RealDynamicSlice {
    fn cost(&self, op: &Signature) -> Cost {
        Cost::copying_results(op)
    }
}

impl Accurate for RealDynamicSlice {
    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand == 0 { Domain::AsResult } else { Domain::POSITIVE }
    }
}

impl Differentiable for RealDynamicSlice {}
