//! Random ops that take indices, some of them out of bounds.

use shlo_ops::ir::{Attribute, Var};
use shlo_ops::{ElementType, Result, TensorType};

use super::elementwise::extremes;
use super::values::ANY;
use super::{Generator, Style, element, sizes};

const INDEX_TYPES: &[(usize, ElementType)] = &[
    (8, ElementType::I32),
    (3, ElementType::I64),
    (2, ElementType::U32),
    (1, ElementType::U8),
    (1, ElementType::I16),
];

pub(super) fn dynamic_slice(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 1)?;
    let slice_sizes: Vec<_> = sizes(&operand).into_iter().map(|size| g.part_of(size)).collect();
    let operands = [vec![operand.clone()], g.start_indices(&operand)?].concat();
    g.emit(
        "dynamic_slice",
        &operands,
        [("slice_sizes", Attribute::dimensions(&slice_sizes))],
        Vec::new(),
    )
}

pub(super) fn dynamic_update_slice(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.ranked(ANY, 1)?;
    let shape: Vec<_> = sizes(&operand).into_iter().map(|size| g.part_of(size)).collect();
    let update = g.like(&operand.tensor().with_shape(&shape[..]))?;
    let operands = [vec![operand.clone(), update], g.start_indices(&operand)?].concat();
    g.emit("dynamic_update_slice", &operands, [], Vec::new())
}

pub(super) fn gather(g: &mut Generator) -> Result<Vec<Var>> {
    let operand = g.filled_operand()?;
    let windows = Windows::new(g, &sizes(&operand));
    let indices = g.indices(&windows.indices_shape, windows.last_start + 1)?;
    let names = [
        "offset_dims",
        "collapsed_slice_dims",
        "operand_batching_dims",
        "start_indices_batching_dims",
        "start_index_map",
    ];
    let attributes = [
        ("dimension_numbers", windows.attribute("stablehlo.gather", names)),
        ("slice_sizes", Attribute::dimensions(&windows.slice_sizes)),
    ];
    g.emit("gather", &[operand, indices], attributes, Vec::new())
}

pub(super) fn scatter(g: &mut Generator) -> Result<Vec<Var>> {
    let input = g.filled_operand()?;
    let windows = Windows::new(g, &sizes(&input));
    let indices = g.indices(&windows.indices_shape, windows.last_start)?;
    let updates = g.like(&input.tensor().with_shape(&windows.shape[..]))?;
    // The spec does not say which of several replacements wins.
    let may_replace = g.style == Style::Wild || windows.count <= 1;
    let computation = match may_replace && g.choices.one_in(2) {
        true => g.body(&[element(&input); 2], |_, arguments| Ok(vec![arguments[1].clone()]))?,
        false => g.monoid(element(&input), windows.count)?.0,
    };
    let names = [
        "update_window_dims",
        "inserted_window_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
        "scatter_dims_to_operand_dims",
    ];
    let attributes = [
        ("scatter_dimension_numbers", windows.attribute("stablehlo.scatter", names)),
        ("unique_indices", Attribute::Bool(windows.count <= 1 && g.choices.one_in(2))),
    ];
    g.emit("scatter", &[input, indices, updates], attributes, vec![computation])
}

/// The dimension numbers of a gather, or of the scatter that mirrors it.
#[derive(Default)]
struct Windows {
    offset_dims: Vec<usize>,
    collapsed_dims: Vec<usize>,
    operand_batching_dims: Vec<usize>,
    indices_batching_dims: Vec<usize>,
    index_map: Vec<usize>,
    index_vector_dim: usize,
    slice_sizes: Vec<usize>,
    indices_shape: Vec<usize>,
    /// Of the gather's result, or of the scatter's updates.
    shape: Vec<usize>,
    /// How many windows each batch has.
    count: usize,
    /// The greatest index that keeps a window in bounds in every dimension.
    last_start: usize,
}

impl Windows {
    fn new(g: &mut Generator, operand: &[usize]) -> Self {
        let mut own = Self::default();
        let mut order = g.choices.permutation(operand.len());
        if order.len() > 1 && g.choices.one_in(4) {
            own.operand_batching_dims.extend(order.pop());
        }
        own.index_map = order[..g.choices.within(1..=order.len().min(2))].to_vec();
        let mut offset_sizes = Vec::new();
        for (dimension, &size) in operand.iter().enumerate() {
            let collapses = if own.index_map.contains(&dimension) {
                !g.choices.one_in(3)
            } else {
                g.choices.one_in(8)
            };
            if own.operand_batching_dims.contains(&dimension) {
                own.slice_sizes.push(1);
            } else if collapses {
                own.slice_sizes.push(1);
                own.collapsed_dims.push(dimension);
            } else {
                own.slice_sizes.push(g.part_of(size));
                offset_sizes.push(own.slice_sizes[dimension]);
            }
        }
        let slack =
            own.index_map.iter().map(|&dimension| operand[dimension] - own.slice_sizes[dimension]);
        own.last_start = slack.min().unwrap_or(0);

        let batching: Vec<_> =
            own.operand_batching_dims.iter().map(|&dimension| operand[dimension]).collect();
        let (rank, room) =
            (g.choices.pick(&[1, 1, 2, 0]), g.room(&[&offset_sizes[..], &batching].concat()));
        let mut batch = g.shape(rank, room.clamp(3, if g.is_large() { 1100 } else { 70 }));
        own.count = batch.iter().product();
        for size in batching {
            own.indices_batching_dims.push(g.choices.within(0..=batch.len()));
            batch.insert(own.indices_batching_dims[0], size);
        }
        (own.indices_shape, own.index_vector_dim) = (batch.clone(), batch.len());
        if own.index_map.len() > 1 || !g.choices.one_in(3) {
            own.index_vector_dim -= g.choices.within(0..=batch.len());
            own.indices_shape.insert(own.index_vector_dim, own.index_map.len());
            let moved = own
                .indices_batching_dims
                .iter_mut()
                .filter(|dimension| **dimension >= own.index_vector_dim);
            moved.for_each(|dimension| *dimension += 1);
        }

        own.offset_dims = g.choices.some(offset_sizes.len(), offset_sizes.len() + batch.len());
        own.offset_dims.sort_unstable();
        own.shape = batch;
        own.offset_dims
            .iter()
            .zip(offset_sizes)
            .for_each(|(&dimension, size)| own.shape.insert(dimension, size));
        own
    }

    fn attribute(&self, kind: &str, names: [&str; 5]) -> Attribute {
        let lists = [
            &self.offset_dims,
            &self.collapsed_dims,
            &self.operand_batching_dims,
            &self.indices_batching_dims,
            &self.index_map,
        ];
        let lists = names.into_iter().zip(lists).filter(|(_, list)| !list.is_empty());
        let fields = lists.map(|(name, list)| (name, Attribute::list(list)));
        Attribute::structure(
            kind,
            fields.chain([("index_vector_dim", Attribute::integer(self.index_vector_dim as i64))]),
        )
    }
}

impl Generator<'_> {
    /// An operand that has dimensions and elements.
    pub(super) fn filled_operand(&mut self) -> Result<Var> {
        let operand = self.ranked(ANY, 1)?;
        let shape: Vec<_> = sizes(&operand).into_iter().map(|size| size.max(1)).collect();
        if shape == sizes(&operand) {
            Ok(operand)
        } else {
            self.fresh(&operand.tensor().with_shape(&shape[..]))
        }
    }

    /// Indices up to `last`, and now and then past either end.
    fn indices(&mut self, shape: &[usize], last: usize) -> Result<Var> {
        let ty = TensorType::new(shape, self.choices.weighted(INDEX_TYPES));
        self.indices_of_type(&ty, last)
    }

    fn indices_of_type(&mut self, ty: &TensorType, last: usize) -> Result<Var> {
        let [least, greatest] = extremes(ty.element);
        match self.choices.below(6) {
            5 => self.like(ty),
            4 => self.fresh_between(ty, least.max(-2.0), greatest.min(last as f64 + 2.0)),
            _ => self.fresh_between(ty, 0.0, greatest.min(last as f64)),
        }
    }

    fn start_indices(&mut self, operand: &Var) -> Result<Vec<Var>> {
        let ty = TensorType::scalar(self.choices.weighted(INDEX_TYPES));
        // In a loop, this finds the counter.
        let computed = self.earlier(|own| *own == ty);
        let index = |size: usize| match computed.clone().filter(|_| self.choices.one_in(2)) {
            Some(index) => Ok(index),
            None => self.indices_of_type(&ty, size / 2),
        };
        sizes(operand).into_iter().map(index).collect()
    }
}
