//! `chlo.ragged_dot`: a dot in which one dimension of `lhs` is cut into groups of given sizes.

mod decomposition;
mod groups;

use self::groups::Groups;
use super::algorithm::{Precision, check_precision_config};
use super::dot_dimensions::DotDimensions;
use super::product::Product;
use crate::prelude::*;

attributes! {
    struct RaggedDimensions as "ragged_dot" {
        lhs_batching_dimensions: Dimensions = Dimensions::default(),
        rhs_batching_dimensions: Dimensions = Dimensions::default(),
        lhs_contracting_dimensions: Dimensions = Dimensions::default(),
        rhs_contracting_dimensions: Dimensions = Dimensions::default(),
        lhs_ragged_dimensions: Dimensions = Dimensions::default(),
        rhs_group_dimensions: Dimensions = Dimensions::default(),
    }
}

attributes! {
    pub struct RaggedDot {
        dimensions as "ragged_dot_dimension_numbers": RaggedDimensions,
        precision_config: Vec<Precision> = Vec::new(),
    }
}

/// The role of the ragged dimension.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// `[b, m, k] × [g, b, k, n] → [b, m, n]`: each group of rows has its own `rhs`.
    Rows,
    /// `[b, m, k] × [b, k, n] → [g, b, m, n]`: each group of the depth has its own result.
    Depth,
    /// `[b, m, k] × [b, k, n] → [b, m, n]`: the groups make no difference.
    Batch,
}

const GROUP_SIZES: usize = 2;

impl Op for RaggedDot {
    const NAME: &'static str = "chlo.ragged_dot";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const DEQUANTIZES: bool = true;

    type Plan = (Product, Groups);

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, rhs, group_sizes] = op.tensors()?;
        check_precision_config("dot_general.C11", &self.precision_config)?;
        let dot = self.dot().result_shape(&lhs.shape, &rhs.shape);
        let dot = dot.map_err(|error| error.in_op("dot_general"))?;
        let RaggedDimensions {
            lhs_ragged_dimensions: ragged, rhs_group_dimensions: grouped, ..
        } = &self.dimensions;
        require!(
            _,
            ragged.len() == 1 && ragged.are_below(lhs.rank()),
            "lhs_ragged_dimensions {ragged} must be one dimension in 0..{}",
            lhs.rank()
        );
        let groups = self.check_group_sizes(lhs, group_sizes)?;

        let shape = if self.mode() == Mode::Rows {
            let own = &self.dot().roles([lhs.rank(), rhs.rank()])[1].result.clone();
            require!(
                _,
                grouped.len() == 1 && own.contains(&grouped[0]),
                "rhs_group_dimensions {grouped} must be one of {own}, which are neither batched nor contracted"
            );
            let size = rhs.shape[grouped[0]];
            require!(
                _,
                size.compatible(groups),
                "rhs has {size} groups, but group_sizes has {groups}"
            );
            dot.without(&[self.dot().loop_numbers([lhs.rank(), rhs.rank()])[1][grouped[0]]])
        } else {
            require!(
                _,
                grouped.is_empty(),
                "rhs_group_dimensions {grouped} must be empty when the ragged dimension is batched or contracted"
            );
            (self.mode() == Mode::Depth)
                .then_some(groups)
                .into_iter()
                .chain(dot.iter().copied())
                .collect()
        };
        let element = op.result_element_or(0, lhs.element);
        Ok(vec![Inferred::new("", TensorType { shape, element })])
    }

    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        // Groups that change along another contracting dimension are no block of a dot.
        let contracting = &self.dimensions.lhs_contracting_dimensions;
        let is_irregular = self.mode() == Mode::Depth
            && op.tensor(GROUP_SIZES)?.rank() > 1
            && contracting[0] != self.ragged();
        if is_irregular || self.mode() == Mode::Batch {
            self.decompose(op, b, operands)
        } else {
            Ok(None)
        }
    }

    fn decompose(
        &self,
        op: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        Ok(Some(vec![self.masked_dot(op, b, operands)?]))
    }

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        Ok((Product::of(op, None)?, Groups::new(self, op)?))
    }

    fn evaluate(&self, (product, groups): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(&groups.blocks(io.operand(GROUP_SIZES))?, None, io)
    }

    fn fast(&self, (product, groups): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(&groups.blocks(io.operand(GROUP_SIZES))?, Some(io.isa()), io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        let cost = Product::cost(op, None, self.dot().terms(op));
        let sharers = if self.mode() == Mode::Depth { group_count(op) } else { 1 };
        cost.with_flops(cost.flops / sharers as f64)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        Product::accuracy(op, None, self.dot().terms(op))
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        let size = op.tensor(0).map_or(0, |lhs| lhs.sizes()[self.ragged()]);
        let high = (size / group_count(op)) as f64;
        if operand == GROUP_SIZES { Domain::Range { low: 0.0, high } } else { Domain::Any }
    }
}

/// At least one.
fn group_count(op: &Signature) -> usize {
    op.tensor(GROUP_SIZES).ok().and_then(|sizes| sizes.shape.last()?.size()).unwrap_or(1).max(1)
}

impl RaggedDot {
    /// The dot that takes no notice of the groups.
    fn dot(&self) -> DotDimensions {
        DotDimensions {
            lhs_batching_dimensions: self.dimensions.lhs_batching_dimensions.clone(),
            rhs_batching_dimensions: self.dimensions.rhs_batching_dimensions.clone(),
            lhs_contracting_dimensions: self.dimensions.lhs_contracting_dimensions.clone(),
            rhs_contracting_dimensions: self.dimensions.rhs_contracting_dimensions.clone(),
        }
    }

    fn ragged(&self) -> usize {
        self.dimensions.lhs_ragged_dimensions[0]
    }

    fn mode(&self) -> Mode {
        if self.dimensions.lhs_batching_dimensions.contains(&self.ragged()) {
            Mode::Batch
        } else if self.dimensions.lhs_contracting_dimensions.contains(&self.ragged()) {
            Mode::Depth
        } else {
            Mode::Rows
        }
    }

    /// The dimensions of `lhs` along which the group sizes may vary: those of the batch, then those
    /// with the ragged one's role, as far as they come before it.
    fn leading_dimensions(&self, lhs: &TensorType) -> Vec<usize> {
        let dot = self.dot();
        let [roles, _] = dot.roles([lhs.rank(), 0]);
        let peers = if self.mode() == Mode::Depth { roles.contracting } else { &roles.result };
        let dimensions = roles.batching.iter().chain(peers.iter()).copied();
        dimensions.take_while(|&dimension| dimension != self.ragged()).collect()
    }

    /// Gives the number of groups.
    fn check_group_sizes(&self, lhs: &TensorType, sizes: &TensorType) -> Result<Dim> {
        let leading = lhs.shape.select(&self.leading_dimensions(lhs));
        let fits =
            |rest: &[Dim]| rest.is_empty() || leading.compatible(&rest.iter().copied().collect());
        match sizes.shape.split_last() {
            Some((&groups, rest)) if sizes.element.is_integer() && fits(rest) => Ok(groups),
            _ => Err(Error::invalid(format!(
                "group_sizes must be integers whose last dimension counts the groups, alone or \
                 after the sizes {leading}; not {sizes}"
            ))),
        }
    }
}
