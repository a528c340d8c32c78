//! The ops that only pick elements of their one operand.

use shlo_ops::op::{AnyOp, Dimensions, Signature};
use shlo_ops::shape::{
    broadcast::Broadcast, broadcast_in_dim::BroadcastInDim, reshape::Reshape, reverse::Reverse,
    slice::Slice, transpose::Transpose,
};
use shlo_ops::tensor::Index;

use super::Layout;

/// Where the elements of such an op's result lie, if those of its operand lie at `operand`. Types
/// are static.
pub fn view(instance: &dyn AnyOp, op: &Signature, operand: &Layout) -> Option<Layout> {
    if let Some(instance) = instance.downcast::<Broadcast>() {
        let shape = op.result(0).ok()?.sizes();
        let dimensions: Dimensions = (instance.broadcast_sizes.len()..shape.len()).collect();
        Some(operand.broadcast(&dimensions, &shape))
    } else if let Some(instance) = instance.downcast::<BroadcastInDim>() {
        Some(operand.broadcast(&instance.broadcast_dimensions, &op.result(0).ok()?.shape.sizes()?))
    } else if let Some(instance) = instance.downcast::<Reverse>() {
        let (mut start, mut steps) = (vec![0; operand.shape.len()], vec![1; operand.shape.len()]);
        for &d in instance.dimensions.iter() {
            (start[d], steps[d]) = (operand.shape[d].saturating_sub(1), -1);
        }
        Some(operand.sliced(&start, &steps, &operand.shape))
    } else if let Some(instance) = instance.downcast::<Slice>() {
        let start: Index = instance.start_indices.iter().map(|&start| start as usize).collect();
        let steps: Vec<_> = instance.strides.iter().map(|&stride| stride as isize).collect();
        Some(operand.sliced(&start, &steps, &op.result(0).ok()?.sizes()))
    } else if let Some(instance) = instance.downcast::<Transpose>() {
        Some(operand.permuted(&instance.permutation))
    } else {
        instance.downcast::<Reshape>()?;
        operand.reshaped(&op.result(0).ok()?.sizes())
    }
}
