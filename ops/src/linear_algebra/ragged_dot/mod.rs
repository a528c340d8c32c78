//! `chlo.ragged_dot`: a dot in which one dimension of `lhs` is cut into groups of given sizes.

mod decomposition;

use super::algorithm::{Precision, check_precision_config};
use super::arithmetic::{self, Arithmetic};
use super::dot_dimensions::DotDimensions;
use crate::prelude::*;

attributes! {
    pub struct RaggedDimensions as "ragged_dot" {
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
pub enum Mode {
    /// `[b, m, k] × [g, b, k, n] → [b, m, n]`: each group of rows has its own `rhs`.
    Rows,
    /// `[b, m, k] × [b, k, n] → [g, b, m, n]`: each group of the depth has its own result.
    Depth,
    /// `[b, m, k] × [b, k, n] → [b, m, n]`: the groups make no difference.
    Batch,
}

pub const GROUP_SIZES: usize = 2;

impl Op for RaggedDot {
    const NAME: &'static str = "chlo.ragged_dot";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::PLAIN;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const DEQUANTIZES: bool = true;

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

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let ([lhs, rhs, group_sizes], mut result) = (io.tensors(), io.new_result(0)?);
        let (arithmetic, dot) = (Arithmetic::of(io, None)?, self.dot());
        if let Some(size) = group_sizes.integers().into_iter().find(|&size| size < 0) {
            return Err(Error::runtime(format!(
                "a group size is {size}, but must not be negative"
            )));
        }
        let [lhs_loops, rhs_loops] = dot.loop_numbers([lhs.rank(), rhs.rank()]);
        let leading =
            select(&lhs_loops, &self.leading_dimensions(&lhs.ty())[..group_sizes.rank() - 1]);
        let (ragged, groups) =
            (lhs_loops[self.ragged()], group_sizes.shape()[group_sizes.rank() - 1]);
        let contracting_shape = select(lhs.shape(), &dot.lhs_contracting_dimensions);
        for result_index in IndexSpace::new(result.shape()) {
            io.executor.check_interrupt()?;
            // The index that the result of the dot without groups would have.
            let mut loops = result_index.clone();
            let rhs_group = self.dimensions.rhs_group_dimensions.first().map(|&d| rhs_loops[d]);
            let own_group = rhs_group
                .inspect(|&along| loops.insert(along, 0))
                .is_none()
                .then(|| loops.remove(0));
            let ends = (0..groups).scan(0usize, |end, group| {
                let size = group_sizes.get(&[&select(&loops, &leading)[..], &[group]].concat());
                *end = end.saturating_add(size.to_index(group_sizes.element_type()) as usize);
                Some(*end)
            });
            let ends: Vec<_> = ends.collect();
            let group_of = |coordinate: usize| ends.iter().position(|&end| coordinate < end);
            let mut factors = Vec::new();
            for contracting_index in IndexSpace::new(&contracting_shape) {
                let mut loops = [&loops[..], &contracting_index].concat();
                match (group_of(loops[ragged]), rhs_group) {
                    (Some(group), Some(along)) => loops[along] = group,
                    (group, None) if group == own_group => {}
                    _ => continue,
                }
                factors.push([
                    lhs.value(&select(&loops, &lhs_loops)),
                    rhs.value(&select(&loops, &rhs_loops)),
                ]);
            }
            result.set(&result_index, arithmetic.dot_product(&factors));
        }
        io.output(result)
    }
}

impl Costed for RaggedDot {
    fn cost(&self, op: &Signature) -> Cost {
        let cost = arithmetic::cost(op, None, self.dot().terms(op));
        let sharers = if self.mode() == Mode::Depth { group_count(op) } else { 1 };
        cost.with_flops(cost.flops / sharers as f64)
    }
}

impl Accurate for RaggedDot {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        arithmetic::accuracy(op, None, self.dot().terms(op))
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        let size = op.tensor(0).map_or(0, |lhs| lhs.sizes()[self.ragged()]);
        let high = (size / group_count(op)) as f64;
        if operand == GROUP_SIZES { Domain::Range { low: 0.0, high } } else { Domain::Any }
    }
}

impl Differentiable for RaggedDot {}

/// At least one.
fn group_count(op: &Signature) -> usize {
    op.tensor(GROUP_SIZES).ok().and_then(|sizes| sizes.shape.last()?.size()).unwrap_or(1).max(1)
}

impl RaggedDot {
    /// The dot that takes no notice of the groups.
    pub fn dot(&self) -> DotDimensions {
        DotDimensions {
            lhs_batching_dimensions: self.dimensions.lhs_batching_dimensions.clone(),
            rhs_batching_dimensions: self.dimensions.rhs_batching_dimensions.clone(),
            lhs_contracting_dimensions: self.dimensions.lhs_contracting_dimensions.clone(),
            rhs_contracting_dimensions: self.dimensions.rhs_contracting_dimensions.clone(),
        }
    }

    pub fn ragged(&self) -> usize {
        self.dimensions.lhs_ragged_dimensions[0]
    }

    pub fn mode(&self) -> Mode {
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
    pub fn leading_dimensions(&self, lhs: &TensorType) -> Vec<usize> {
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
