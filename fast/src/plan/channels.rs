//! Runs a network whose features come before its positions, as PyTorch's do, with its features last.
//!
//! Vectors then run across features, of which there are many where an image has become small. No sum
//! changes its order, which follows the roles of the dimensions and not their places.

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_interpreter::passes::{Effects, remove_dead_code};
use shlo_ops::ir::{Module, Operation};
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::convolution::dimensions::ConvolutionDimensions;
use shlo_ops::op::{Attributes, field};
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::reduction::reduce_window::ReduceWindow;
use shlo_ops::reduction::window::Window;
use shlo_ops::shape::{concatenate::Concatenate, pad::Pad, slice::Slice, transpose::Transpose};

use super::fusion::{has_elements, is_watched};
use crate::elementwise;
use crate::prelude::*;

/// Rewrites `region` if its convolutions and the ops between them need few transposes.
pub(super) fn put_last(region: &mut Region, module: &Module, effects: &Effects) -> Result<()> {
    if !region.operations.iter().any(|op| features_first(op).is_some()) {
        return Ok(());
    }
    let mut mover = Mover { b: Builder::new(module), twins: FxHashMap::default() };
    region.operations.iter().try_for_each(|op| mover.add(op))?;
    let mut moved = Region { operations: mover.b.operations, ..region.clone() };
    remove_dead_code(&mut moved, effects);

    let convolved: usize = (region.operations.iter())
        .filter(|op| features_first(op).is_some())
        .map(|op| op.results[0].tensor().element_count())
        .sum();
    if transposed(&moved) <= transposed(region) + convolved / tuning().convolved_per_transposed {
        taken("convolution.features_last");
        *region = moved;
    }
    Ok(())
}

/// The elements that the transposes of `region` move, but for those of a repeated value.
fn transposed(region: &Region) -> usize {
    let is_repeated = |op: &&Operation| {
        op.name == "stablehlo.broadcast_in_dim"
            || op.constant_value().is_some_and(|value| value.as_splat().is_some())
    };
    let repeated: FxHashSet<_> =
        region.operations.iter().filter(is_repeated).map(|op| &op.results[0]).collect();
    (region.operations.iter())
        .filter(|op| permutation(op).is_some_and(|order| !order.is_sorted()))
        .filter(|op| !repeated.contains(&op.operands[0]))
        .map(|op| op.results[0].tensor().element_count())
        .fold(0, usize::saturating_add)
}

/// The dimensions of a convolution that has its input and its output in PyTorch's order, and enough
/// features to fill a vector.
fn features_first(op: &Operation) -> Option<ConvolutionDimensions> {
    (op.name == Convolution::NAME && is_plain(op)).then_some(())?;
    let Convolution { dimensions, feature_group_count, batch_group_count, .. } =
        Convolution::create(&op.attributes).ok()?;
    let ([inputs, outputs], groups) = (
        [&op.operands[0], &op.results[0]].map(|var| var.tensor().sizes()[1]),
        feature_group_count as usize,
    );
    // A vector runs across the features of a group, or across groups of one feature each.
    let lanes = if [inputs, outputs] == [groups; 2] { groups } else { outputs / groups };
    let is_in_order = dimensions.input().is_sorted() && dimensions.output().is_sorted();
    (is_in_order
        && op.results[0].tensor().rank() > 2
        && batch_group_count == 1
        && lanes >= tuning().moved_features)
        .then_some(dimensions)
}

fn permutation(op: &Operation) -> Option<Dimensions> {
    (op.name == Transpose::NAME && is_plain(op)).then_some(())?;
    field(&op.attributes, "permutation", None).ok()
}

fn is_plain(op: &Operation) -> bool {
    !is_watched(op) && op.operands.iter().chain(&op.results).all(has_elements)
}

struct Mover<'a> {
    b: Builder<'a>,
    /// The values that are computed with their features last. Each is also transposed back, which
    /// becomes dead code unless an op that was not moved uses it.
    twins: FxHashMap<Var, Var>,
}

impl Mover<'_> {
    fn add(&mut self, op: &Operation) -> Result<()> {
        self.b.location = op.location.clone();
        let mut moved = op.clone();
        if let Some(dimensions) = features_first(op) {
            let order = back(dimensions.input().len());
            let numbers = ConvolutionDimensions::attribute([&order, &dimensions.kernel(), &order]);
            moved.attributes.insert("dimension_numbers".into(), numbers);
            moved.operands[0] = self.twin(&op.operands[0])?;
        } else if let Some(attributes) = self.moved_attributes(op) {
            moved
                .attributes
                .extend(attributes.into_iter().map(|(name, value)| (name.into(), value)));
            for operand in moved.operands.iter_mut().filter(|var| var.tensor().rank() > 0) {
                *operand = self.twin(operand)?;
            }
        } else {
            self.b
                .operations
                .push(self.reduction(op).or_else(|| self.transposition(op)).unwrap_or(moved));
            if permutation(op).is_some_and(|order| order.len() > 2 && order == back(order.len())) {
                self.twins.insert(op.results[0].clone(), op.operands[0].clone());
            }
            return Ok(());
        }
        let ty = op.results[0].tensor();
        let (shape, order) = (last(&ty.sizes()), back(ty.rank()));
        let twin = self.b.push(moved, Some(vec![ty.with_shape(&shape[..]).into()]))?.remove(0);
        self.b.transpose(&twin, &order)?;
        let transpose = self.b.operations.last_mut().expect("the order is not the identity");
        transpose.results.clone_from(&op.results);
        self.twins.insert(op.results[0].clone(), twin);
        Ok(())
    }

    /// The attributes that change, if `op` reads a moved value and can be moved too.
    fn moved_attributes(&self, op: &Operation) -> Option<Vec<(&'static str, Attribute)>> {
        let reads_moved = op.operands.iter().any(|var| self.twins.contains_key(var));
        let ([result], true) = (&op.results[..], reads_moved) else { return None };
        let rank = result.ty().as_tensor().filter(|_| is_plain(op))?.rank();
        let lists = |names: &[&'static str]| {
            let list = |&name| {
                Some((
                    name,
                    Attribute::array(&last(&field::<Vec<i64>>(&op.attributes, name, None).ok()?)),
                ))
            };
            names.iter().map(list).collect()
        };
        match &*op.name {
            name if elementwise::has_steps(name) => Some(Vec::new()),
            Slice::NAME => lists(&["start_indices", "limit_indices", "strides"]),
            Pad::NAME => lists(&["edge_padding_low", "edge_padding_high", "interior_padding"]),
            Concatenate::NAME => {
                let dimension = field::<i64>(&op.attributes, "dimension", None).ok()?;
                Some(vec![("dimension", Attribute::integer(back(rank)[dimension as usize] as i64))])
            }
            ReduceWindow::NAME => {
                let window = ReduceWindow::create(&op.attributes).ok()?.window(rank).ok()?;
                // A window across features would fold its elements in another order.
                (window.dimensions[1] == 1).then_some(())?;
                let window = Window {
                    dimensions: last(&window.dimensions),
                    strides: last(&window.strides),
                    base_dilations: last(&window.base_dilations),
                    window_dilations: last(&window.window_dilations),
                    padding: last(&window.padding),
                };
                Some(window.attributes().ok()?.into())
            }
            _ => None,
        }
    }

    /// `op` on a moved input, if it reduces either the features or the positions. Both keep their order then.
    fn reduction(&self, op: &Operation) -> Option<Operation> {
        let ([input, init], Reduce::NAME) = (&op.operands[..], &*op.name) else { return None };
        let twin = self.twins.get(input).filter(|_| is_plain(op))?;
        let (Reduce { dimensions }, rank) =
            (Reduce::create(&op.attributes).ok()?, input.tensor().rank());
        (2..rank).all(|d| dimensions.contains(&d) != dimensions.contains(&1)).then_some(())?;
        let dimensions: Vec<_> = dimensions.iter().map(|&d| back(rank)[d]).collect();
        let mut moved = Operation { operands: vec![twin.clone(), init.clone()], ..op.clone() };
        moved.attributes.insert("dimensions".into(), Attribute::dimensions(&dimensions));
        Some(moved)
    }

    /// `op` on a moved input, if it is a transpose. It may then have nothing left to move.
    fn transposition(&self, op: &Operation) -> Option<Operation> {
        let (order, twin) = (permutation(op)?, self.twins.get(&op.operands[0])?);
        let order: Vec<_> = order.iter().map(|&d| back(order.len())[d]).collect();
        let mut moved = Operation { operands: vec![twin.clone()], ..op.clone() };
        moved.attributes.insert("permutation".into(), Attribute::dimensions(&order));
        Some(moved)
    }

    fn twin(&mut self, var: &Var) -> Result<Var> {
        match self.twins.get(var) {
            Some(twin) => Ok(twin.clone()),
            None => self.b.transpose(var, &back(var.tensor().rank()).inverse()),
        }
    }
}

/// One value for each dimension, with that of the features moved last.
fn last<T: Copy>(values: &[T]) -> Vec<T> {
    [&values[..1], &values[2..], &values[1..2]].concat()
}

/// Where the batch, the features and the spatial dimensions are once the features are last.
fn back(rank: usize) -> Dimensions {
    [0, rank - 1].into_iter().chain(1..rank - 1).collect()
}
