//! The dimension numbers that `gather` and `scatter` share under different names.
//!
//! Both relate three tensors: the *operand* that is indexed, the *indices*, and the *windows*
//! (gather's result, scatter's updates), which hold one window of the operand for each index vector.

use crate::op::{field, fields_of};
use crate::prelude::*;
use smallvec::SmallVec;

#[derive(Clone, Default)]
pub struct DimensionNumbers {
    /// The dimensions of the windows that run along the operand; the others follow the indices.
    pub window_dims: Dimensions,
    /// The dimensions of the operand along which a window has one element, and no dimension.
    pub collapsed_dims: Dimensions,
    pub operand_batching_dims: Dimensions,
    pub indices_batching_dims: Dimensions,
    /// The dimension of the operand that each component of an index vector indexes.
    pub index_map: Dimensions,
    pub index_vector_dim: usize,
}

/// What an op calls its attribute and the five lists in it, in the order above.
pub struct Names(&'static str, [&'static str; 5]);

pub const GATHER: Names = Names(
    "stablehlo.gather",
    [
        "offset_dims",
        "collapsed_slice_dims",
        "operand_batching_dims",
        "start_indices_batching_dims",
        "start_index_map",
    ],
);

pub const SCATTER: Names = Names(
    "stablehlo.scatter",
    [
        "update_window_dims",
        "inserted_window_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
        "scatter_dims_to_operand_dims",
    ],
);

/// The fields of the struct `kind`, if it is that of `gather` or of `scatter`.
pub fn dimension_number_fields(kind: &str) -> Option<Vec<&'static str>> {
    let Names(_, lists) = [GATHER, SCATTER].into_iter().find(|names| names.0 == kind)?;
    Some([&lists[..], &["index_vector_dim"]].concat())
}

/// An op's label for each rule that [`DimensionNumbers::check`] checks.
pub struct Labels {
    pub operand_rank: &'static str,
    pub index_vector_dim: &'static str,
    pub index_map_size: &'static str,
    pub index_map_unique: &'static str,
    pub index_map_range: &'static str,
    pub window_sorted: &'static str,
    pub window_range: &'static str,
    pub collapsed_unique: &'static str,
    pub collapsed_sorted: &'static str,
    pub collapsed_range: &'static str,
    /// Seven in a row in the spec: the operand's are sorted and in range; those of the indices are
    /// unique, in range and not the index vector's; the two match in number and in size.
    pub batching: [&'static str; 7],
}

impl DimensionNumbers {
    pub fn read(attributes: &Dictionary, key: &str, Names(kind, names): &Names) -> Result<Self> {
        let read = |attribute: &Attribute| {
            let known = [&names[..], &["index_vector_dim"]].concat();
            let fields = fields_of(attribute, Some(crate::op::mnemonic(kind)), &known)?;
            let list = |i: usize| field(fields, names[i], Some(Dimensions::default()));
            Ok(Self {
                window_dims: list(0)?,
                collapsed_dims: list(1)?,
                operand_batching_dims: list(2)?,
                indices_batching_dims: list(3)?,
                index_map: list(4)?,
                index_vector_dim: field(fields, "index_vector_dim", Some(0i64))? as usize,
            })
        };
        read(&field::<Attribute>(attributes, key, None)?)
            .map_err(|error: Error| error.context(format_args!("attribute `{key}`")))
    }

    pub fn to_attribute(&self, Names(kind, names): &Names) -> Attribute {
        let lists = names.iter().zip(self.lists()).filter(|(_, list)| !list.is_empty());
        let index_vector_dim =
            ("index_vector_dim", Attribute::integer(self.index_vector_dim as i64));
        Attribute::structure(
            kind,
            lists.map(|(&name, list)| (name, Attribute::list(list))).chain([index_vector_dim]),
        )
    }

    fn lists(&self) -> [&Dimensions; 5] {
        [
            &self.window_dims,
            &self.collapsed_dims,
            &self.operand_batching_dims,
            &self.indices_batching_dims,
            &self.index_map,
        ]
    }

    pub fn check(
        &self,
        (Names(_, names), labels): (&Names, &Labels),
        operand: &TensorType,
        indices: &TensorType,
    ) -> Result<()> {
        let lists = self.lists();
        let [window, collapsed, operand_batching, indices_batching, index_map] = [0, 1, 2, 3, 4];
        let show = |list: usize| format!("{} {}", names[list], lists[list]);
        let sorted = |label: &str, list: usize| {
            require!((label), lists[list].is_sorted(), "{} must be sorted", show(list));
            Ok(())
        };
        let unique = |label: &str, which: &[usize]| {
            let all: Dimensions =
                which.iter().flat_map(|&list| lists[list].iter().copied()).collect();
            let shown =
                which.iter().filter(|&&list| !lists[list].is_empty()).map(|&list| show(list));
            require!(
                (label),
                all.are_unique(),
                "{} must not repeat a dimension",
                shown.collect::<Vec<_>>().join(" and ")
            );
            Ok(())
        };
        let within = |label: &str, list: usize, rank: usize| {
            require!(
                (label),
                lists[list].are_below(rank),
                "{} must be dimensions of a tensor of rank {rank}",
                show(list)
            );
            Ok(())
        };

        let (rank, vector) = (operand.rank(), self.index_vector_dim);
        require!(
            (labels.operand_rank),
            rank == lists[..3].iter().map(|list| list.len()).sum(),
            "{}, {} and {} must together have one entry for each dimension of {operand}",
            show(window),
            show(collapsed),
            show(operand_batching)
        );
        require!(
            (labels.index_vector_dim),
            vector <= indices.rank(),
            "index_vector_dim {} must be from 0 to the rank of {indices}",
            vector as i64
        );
        let components = indices.shape.get(vector).copied().unwrap_or(Dim::Static(1));
        require!(
            (labels.index_map_size),
            components.compatible(self.index_map.len()),
            "{} must have one entry for each of the {components} components of an index vector",
            show(index_map)
        );
        within(
            labels.window_range,
            window,
            self.batch_dims(indices.rank()).len() + self.window_dims.len(),
        )?;
        unique(labels.window_sorted, &[window])?;
        sorted(labels.window_sorted, window)?;
        unique(labels.collapsed_unique, &[collapsed, operand_batching])?;
        within(labels.collapsed_range, collapsed, rank)?;
        sorted(labels.collapsed_sorted, collapsed)?;

        let [order, range, distinct, indices_range, not_vector, count, sizes] = labels.batching;
        within(range, operand_batching, rank)?;
        sorted(order, operand_batching)?;
        unique(distinct, &[indices_batching])?;
        within(indices_range, indices_batching, indices.rank())?;
        require!(
            (not_vector),
            !self.indices_batching_dims.contains(&vector),
            "{} must not include index_vector_dim {vector}",
            show(indices_batching)
        );
        require!(
            (count),
            self.operand_batching_dims.len() == self.indices_batching_dims.len(),
            "{} and {} must have one length",
            show(operand_batching),
            show(indices_batching)
        );
        require!(
            (sizes),
            operand
                .shape
                .select(&self.operand_batching_dims)
                .compatible(&indices.shape.select(&self.indices_batching_dims)),
            "{} of {operand} and {} of {indices} must have the same sizes",
            show(operand_batching),
            show(indices_batching)
        );
        unique(labels.index_map_unique, &[index_map, operand_batching])?;
        within(labels.index_map_range, index_map, rank)
    }

    /// The dimensions of the indices, other than the index vector's.
    pub fn batch_dims(&self, indices_rank: usize) -> Dimensions {
        (0..indices_rank).filter(|&d| d != self.index_vector_dim).collect()
    }

    /// The dimension of the operand that each of `window_dims` runs along.
    pub fn spanned_dims(&self, operand_rank: usize) -> Dimensions {
        Dimensions([&self.collapsed_dims[..], &self.operand_batching_dims].concat())
            .complement(operand_rank)
    }

    /// The spec's `combine`: the shape of windows that have the sizes `window` along `window_dims`.
    pub fn combine(&self, indices: &Shape, window: &[Dim]) -> Shape {
        let mut dims = indices.without(&[self.index_vector_dim]).to_vec();
        self.window_dims.iter().zip(window).for_each(|(&d, &dim)| dims.insert(d, dim));
        dims.into_iter().collect()
    }

    /// A window's size along each dimension of the operand.
    pub fn extents(&self, operand_rank: usize, windows: &[usize]) -> Vec<usize> {
        let mut extents = vec![1; operand_rank];
        for (&spanned, &d) in self.spanned_dims(operand_rank).iter().zip(self.window_dims.iter()) {
            extents[spanned] = windows[d];
        }
        extents
    }

    /// The largest start that keeps a window inside the operand, along each indexed dimension.
    pub fn last_starts(&self, operand: &[usize], windows: &[usize]) -> Vec<usize> {
        let extents = self.extents(operand.len(), windows);
        self.index_map.iter().map(|&d| operand[d].saturating_sub(extents[d])).collect()
    }

    /// The spec's `indices[bi0, ..., :, ..., biN]`, with the `:` at `index_vector_dim`.
    pub fn index_vector(&self, indices: &Tensor, batch_index: &[usize]) -> SmallVec<[i64; 8]> {
        let component = |i: usize| {
            let mut index = Index::from_slice(batch_index);
            if self.index_vector_dim < indices.rank() {
                index.insert(self.index_vector_dim, i);
            }
            indices.get(&index).to_index(indices.element_type())
        };
        (0..self.index_map.len()).map(component).collect()
    }
}
