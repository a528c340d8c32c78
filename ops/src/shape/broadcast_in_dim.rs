//! `broadcast_in_dim`: repeats a tensor along new dimensions and along those of size 1.

use super::reshape::require_fixed_shape;
use crate::prelude::*;
use crate::types::QuantizedType;

attributes! {
    pub struct BroadcastInDim { broadcast_dimensions: Dimensions }
}

impl BroadcastInDim {
    /// Checks the constraints, which `dynamic_broadcast_in_dim` numbers alike.
    pub fn check(&self, operand: &TensorType, result: &TensorType) -> Result<Inferred> {
        let dimensions = &self.broadcast_dimensions;
        require!(
            C2,
            dimensions.len() == operand.rank(),
            "{dimensions} must name one dimension for each of {operand}"
        );
        require!(
            C3,
            dimensions.are_below(result.rank()),
            "{dimensions} must be dimensions of {result}"
        );
        require!(C4, dimensions.are_unique(), "{dimensions} must not repeat a dimension");
        for (d, (&from, &to)) in operand.shape.iter().zip(dimensions.iter()).enumerate() {
            let to = result.shape[to];
            require!(
                C5,
                from.compatible(1) || from.compatible(to),
                "dimension {d} of {operand} must have size 1 or {to}"
            );
        }
        let mut element = operand.element;
        if let (Some(from), Some(to)) = (operand.element.quantized(), result.element.quantized())
            && let (Some(from_axis), Some(to_axis)) = (from.dimension, to.dimension)
        {
            let axis = dimensions[from_axis];
            require!(
                C6,
                to_axis == axis,
                "the result's quantization dimension must be {axis}, not {to_axis}"
            );
            let repeats = if from.scales.len() == 1 { to.scales.len() } else { 1 };
            let (scales, zero_points) =
                (from.scales.repeat(repeats), from.zero_points.repeat(repeats));
            require!(
                C6,
                scales == to.scales && zero_points == to.zero_points,
                "the result must repeat the scales and zero points of {operand}"
            );
            element =
                QuantizedType { dimension: Some(axis), scales, zero_points, ..from.clone() }.into();
        }
        Ok(Inferred::new("C1", result.with_element(element)))
    }
}

impl Op for BroadcastInDim {
    const NAME: &'static str = "stablehlo.broadcast_in_dim";
    const KIND: Kind = Kind::Broadcast;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dims", "broadcast_dimensions", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4", "C5", "C6"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], result) = (op.tensors()?, op.result(0)?);
        require_fixed_shape(result)?;
        Ok(vec![self.check(operand, result)?])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [operand] = io.tensors();
        io.output_with(|result_index| {
            let coordinate = |d: usize| {
                if operand.shape()[d] == 1 { 0 } else { result_index[self.broadcast_dimensions[d]] }
            };
            let operand_index: Index = (0..operand.rank()).map(coordinate).collect();
            operand.get(&operand_index)
        })
    }
}

impl Costed for BroadcastInDim {}

impl Accurate for BroadcastInDim {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for BroadcastInDim {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let (operand, result) = (op.operand(0).tensor().sizes(), op.result().tensor().sizes());
        // The result's dimensions that hold more than copies, in the operand's order.
        let kept: Dimensions = (self.broadcast_dimensions.iter().zip(&operand))
            .filter_map(|(&to, &size)| (result[to] == size).then_some(to))
            .collect();
        let sum = b.sum(op.cotangent(), &kept.complement(result.len()))?;
        let order: Vec<_> =
            kept.iter().map(|to| kept.iter().filter(|other| *other < to).count()).collect();
        let ordered = b.transpose(&sum, &order)?;
        Ok(vec![Some(b.reshape(&ordered, &operand)?)])
    }
}
