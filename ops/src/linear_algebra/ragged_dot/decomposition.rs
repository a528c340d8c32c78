//! A ragged dot in core StableHLO: a dot for every group, with what lies outside the group masked.

use super::{GROUP_SIZES, Mode, RaggedDot};
use crate::linear_algebra::dot_dimensions::DotDimensions;
use crate::prelude::*;

impl RaggedDot {
    pub(super) fn masked_dot(
        &self,
        op: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Var> {
        let (lhs, rhs, dot) = (&operands[0], &operands[1], self.dot());
        let element = op.result(0)?.element;
        if self.mode() == Mode::Batch {
            return dot.emit(b, [lhs, rhs], element);
        }
        if !operands.iter().all(|operand| operand.ty().is_static()) {
            return Err(Error::unsupported(
                "this ragged_dot needs static shapes to be decomposed; refine the shapes first",
            ));
        }
        let mut dimensions = self.leading_dimensions(lhs.tensor());
        dimensions.truncate(operands[GROUP_SIZES].tensor().rank() - 1);
        dimensions.push(self.ragged());
        let is_member = membership(b, &operands[GROUP_SIZES], lhs.tensor().sizes()[self.ragged()])?;
        let numbers = dot.loop_numbers([lhs, rhs].map(|operand| operand.tensor().rank()));
        let loops: Vec<_> = dimensions.iter().map(|&dimension| numbers[0][dimension]).collect();

        if self.mode() == Mode::Rows {
            let group = numbers[1][self.dimensions.rhs_group_dimensions[0]];
            let every_group = dot.emit(b, [lhs, rhs], element)?;
            let own_group = masked(b, &every_group, &is_member, &[&[group], &loops[..]].concat())?;
            return b.sum(&own_group, &[group]);
        }
        // Masking both operands keeps an infinity from reaching the other groups.
        let mut for_each_group = |operand: &Var, numbers: &[usize]| {
            let shape = [&is_member.tensor().sizes()[..1], &operand.tensor().sizes()].concat();
            let copies =
                b.broadcast_in_dim(operand, &(1..shape.len()).collect::<Vec<_>>(), &shape)?;
            let along = loops.iter().filter_map(|index| numbers.iter().position(|n| n == index));
            masked(b, &copies, &is_member, &after_group(along))
        };
        let (lhs, rhs) = (for_each_group(lhs, &numbers[0])?, for_each_group(rhs, &numbers[1])?);
        let shifted = |dimensions: &Dimensions| dimensions.iter().map(|d| d + 1).collect();
        let batched = DotDimensions {
            lhs_batching_dimensions: after_group(dot.lhs_batching_dimensions.iter().copied()),
            rhs_batching_dimensions: after_group(dot.rhs_batching_dimensions.iter().copied()),
            lhs_contracting_dimensions: shifted(&dot.lhs_contracting_dimensions),
            rhs_contracting_dimensions: shifted(&dot.rhs_contracting_dimensions),
        };
        batched.emit(b, [&lhs, &rhs], element)
    }
}

/// A new first dimension for the groups, then `dimensions`, which have moved up by one.
fn after_group(dimensions: impl Iterator<Item = usize>) -> Dimensions {
    [0].into_iter().chain(dimensions.map(|dimension| dimension + 1)).collect()
}

/// `[g, …, length]` from sizes `[…, g]`: whether each position belongs to each group.
fn membership(b: &mut Builder, group_sizes: &Var, length: usize) -> Result<Var> {
    let mut leading = group_sizes.tensor().sizes();
    let groups = leading.pop().expect("group_sizes has a dimension");
    let last = leading.len() + 1;
    let shape = |size: usize| [&[groups], &leading[..], &[size]].concat();
    let iota = |b: &mut Builder, size: usize, dimension: usize| {
        let ty = TensorType::new(&shape(size)[..], ElementType::I64);
        b.typed("iota", &[], [("iota_dimension", Attribute::integer(dimension as i64))], ty)
    };
    let sizes = b.convert(group_sizes, ElementType::I64)?;
    let sizes = b.broadcast_in_dim(&sizes, &(1..=last).collect::<Vec<_>>(), &shape(groups))?;
    let (group, other, position) =
        (iota(b, groups, 0)?, iota(b, groups, last)?, iota(b, length, last)?);
    let mut edge = |counted: &str, side: &str| {
        let is_counted = b.compare(&other, counted, &group)?;
        let counted = masked(b, &sizes, &is_counted, &(0..=last).collect::<Vec<_>>())?;
        let edge = b.sum(&counted, &[last])?;
        let edge = b.broadcast_in_dim(&edge, &(0..last).collect::<Vec<_>>(), &shape(length))?;
        b.compare(&position, side, &edge)
    };
    let (from_start, before_end) = (edge("LT", "GE")?, edge("LE", "LT")?);
    b.op("and", &[&from_start, &before_end])
}

/// `operand` where `mask`, broadcast along `dimensions`, is true, and zero elsewhere.
fn masked(b: &mut Builder, operand: &Var, mask: &Var, dimensions: &[usize]) -> Result<Var> {
    let mask = b.broadcast_in_dim(mask, dimensions, &operand.tensor().sizes())?;
    let zeros = b.splat_like(operand, 0.0)?;
    b.op("select", &[&mask, operand, &zeros])
}
