//! Random ops that move data.

use shlo_ops::ir::{Attribute, Var};
use shlo_ops::{Result, TensorType};

use super::values::ANY;
use super::{Generator, element, sizes};

pub(super) fn broadcast_in_dim(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(ANY)?;
    let own = sizes(&operand);
    let added = g.choices.within(0..=2);
    let mut shape = g.shape(added, g.room(&own));
    let mut dimensions = g.choices.some(own.len(), own.len() + added);
    if !g.choices.one_in(3) {
        dimensions.sort_unstable();
    }
    let size = |dimension| match dimensions.iter().position(|&mapped| mapped == dimension) {
        Some(index) if own[index] == 1 => g.choices.within(1..=3),
        Some(index) => own[index],
        None => shape.remove(0),
    };
    let result: Vec<_> = (0..own.len() + added).map(size).collect();
    Ok(vec![g.build(|b| b.broadcast_in_dim(&operand, &dimensions, &result))?])
}

pub(super) fn transpose(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 2)?;
    let permutation = Attribute::dimensions(&g.choices.permutation(sizes(&operand).len()));
    g.emit("transpose", &[operand], [("permutation", permutation)], Vec::new())
}

pub(super) fn reshape(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.operand(ANY)?;
    let (mut left, mut shape) = (operand.tensor().element_count(), Vec::new());
    for _ in 0..g.choices.within(0..=3) {
        let factors: Vec<_> = (1..=17).filter(|&factor| left.is_multiple_of(factor)).collect();
        let factor = if left == 0 { 2 } else { g.choices.pick(&factors) };
        left /= factor;
        shape.push(factor);
    }
    shape.insert(g.choices.within(0..=shape.len()), left);
    let ty = operand.tensor().with_shape(&shape[..]);
    Ok(vec![g.build(|b| b.typed("reshape", &[&operand], [], ty))?])
}

pub(super) fn slice(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 1)?;
    let (mut starts, mut limits, mut strides) = (Vec::new(), Vec::new(), Vec::new());
    for size in sizes(&operand) {
        let length = g.part_of(size);
        let start = g.choices.within(0..=size - length);
        starts.push(start);
        limits.push(start + length);
        strides.push(g.choices.stride());
    }
    let attributes = [("start_indices", starts), ("limit_indices", limits), ("strides", strides)];
    g.emit(
        "slice",
        &[operand],
        attributes.map(|(name, values)| (name, Attribute::dimensions(&values))),
        Vec::new(),
    )
}

pub(super) fn reverse(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 1)?;
    let rank = sizes(&operand).len();
    let count = g.choices.within(1..=rank);
    let dimensions = Attribute::dimensions(&g.choices.some(count, rank));
    g.emit("reverse", &[operand], [("dimensions", dimensions)], Vec::new())
}

pub(super) fn pad(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 1)?;
    let value = g.like(&TensorType::scalar(element(&operand)))?;
    let (mut lows, mut highs, mut interiors) = (Vec::new(), Vec::new(), Vec::new());
    for size in sizes(&operand) {
        let interior = g.choices.pick(&[0, 0, 0, 0, 1, 2]);
        let spread = size as i64 + interior * (size as i64 - 1).max(0);
        let low = g.choices.pick(&[0, 0, 1, 2, -1, -2]).max(-spread);
        highs.push(g.choices.pick(&[0, 0, 1, 3, -1, -2]).max(-spread - low));
        lows.push(low);
        interiors.push(interior);
    }
    let attributes =
        [("edge_padding_low", lows), ("edge_padding_high", highs), ("interior_padding", interiors)];
    g.emit(
        "pad",
        &[operand, value],
        attributes.map(|(name, values)| (name, Attribute::array(&values))),
        Vec::new(),
    )
}

pub(super) fn concatenate(g: &mut Generator) -> Result<Vec<Var>> {
    let first = g.ranked(ANY, 1)?;
    let (mut shape, mut inputs) = (sizes(&first), vec![first.clone()]);
    let dimension = g.choices.below(shape.len());
    for _ in 0..g.choices.pick(&[1, 1, 2, 3, 0]) {
        shape[dimension] = g.choices.pick(&[shape[dimension], shape[dimension], 1, 2, 3, 0]);
        let input = g.like(&first.tensor().with_shape(&shape[..]))?;
        inputs.insert(g.choices.within(0..=inputs.len()), input);
    }
    g.emit(
        "concatenate",
        &inputs,
        [("dimension", Attribute::integer(dimension as i64))],
        Vec::new(),
    )
}

impl Generator<'_> {
    /// The length of a slice of a dimension: often all of it, and seldom none.
    pub(super) fn part_of(&mut self, size: usize) -> usize {
        match self.choices.below(30) {
            0..10 => size,
            29 => 0,
            _ => self.choices.within(size.min(1)..=size),
        }
    }
}
