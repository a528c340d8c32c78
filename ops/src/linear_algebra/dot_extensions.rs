//! Block scaling and structured sparsity of `dot_general`'s operands, which further operands describe.
//!
//! The spec does not have them. Their meaning is that of `jax.lax.dot_general_ext`: an operand is
//! dequantized, then filled with zeros, and then multiplied as usual.

use crate::prelude::*;

attributes! { pub struct BlockScalingConfig as "block_scaling_config" { lhs: Option<BlockScaling>, rhs: Option<BlockScaling> } }

attributes! { pub struct SparsityConfig as "sparsity_config" { lhs: Option<Sparsity>, rhs: Option<Sparsity> } }

attributes! {
    pub struct BlockScaling as "tensor_block_scaling_config" {
        scale_idx: i64,
        zero_idx: Option<i64>,
        strides: Vec<i64> = Vec::new(),
        steps: Vec<i64> = Vec::new(),
        block_sizes: Vec<i64> = Vec::new(),
    }
}

attributes! { pub struct Sparsity as "tensor_sparsity_config" { num_non_zero: i64, block_size: i64, dimension: i64, stride: i64, idx: i64 } }

/// One side of a product.
pub struct Side<'a> {
    pub scaling: Option<&'a BlockScaling>,
    pub sparsity: Option<&'a Sparsity>,
    pub contracting: &'a [usize],
}

/// Along one dimension: a block is chunks of `step` elements that start `stride` apart.
#[derive(Clone, Copy)]
struct Blocks {
    size: usize,
    step: usize,
    stride: usize,
}

impl Blocks {
    /// The length in which `stride / step` blocks interleave.
    fn span(self) -> usize {
        (self.size / self.step).saturating_mul(self.stride)
    }

    fn of(self, position: usize) -> usize {
        position / self.span() * (self.stride / self.step) + position % self.stride / self.step
    }
}

impl Side<'_> {
    /// The positions of the further operands that it uses.
    pub fn operands(&self) -> impl Iterator<Item = i64> {
        let scaling = self
            .scaling
            .into_iter()
            .flat_map(|scaling| [Some(scaling.scale_idx), scaling.zero_idx]);
        scaling.flatten().chain(self.sparsity.map(|sparsity| sparsity.idx))
    }

    /// The shape of `stored` with its zeros.
    pub fn dense_shape(&self, stored: &TensorType, op: &Signature) -> Result<Shape> {
        if let Some(scaling) = self.scaling {
            let scale = op.tensor(scaling.scale_idx as usize)?;
            let zero = scaling.zero_idx.map_or(Ok(scale), |index| op.tensor(index as usize))?;
            require!(
                _,
                scale.rank() == stored.rank(),
                "the scales of a {stored} must have its rank, but are a {scale}"
            );
            require!(
                _,
                zero.shape.compatible(&scale.shape),
                "the zero points must have the shape of the {scale}, but are a {zero}"
            );
            let is_real = |ty: &TensorType| ty.element.is_float() || ty.element.is_integer();
            require!(
                _,
                [stored, scale, zero].into_iter().all(is_real),
                "block scaling takes integers and floats"
            );
            if let Some((stored, scale)) = stored.shape.sizes().zip(scale.shape.sizes()) {
                self.blocks(scaling, &stored, &scale)?;
            }
        }
        let mut shape = stored.shape.clone();
        let Some(&Sparsity { num_non_zero, block_size, dimension, stride, idx }) = self.sparsity
        else {
            return Ok(shape);
        };
        require!(
            _,
            num_non_zero == 1 && block_size > 1 && stride > 0,
            "sparsity keeps 1 element of several, at a positive stride"
        );
        let (dimension, indices) = (dimension as usize, op.tensor(idx as usize)?);
        require!(
            _,
            self.contracting.contains(&dimension) && dimension < stored.rank(),
            "the sparse dimension must be a contracting one"
        );
        require!(
            _,
            indices.element.is_integer() && indices.rank() == stored.rank(),
            "a {indices} cannot index a {stored}"
        );
        let size = shape[dimension];
        require!(
            _,
            size.allows(|size| size % stride as usize == 0),
            "the sparse dimension's size {size} must be a multiple of the stride {stride}"
        );
        shape[dimension] = size
            .map(|size| size * i128::from(block_size))
            .ok_or_else(|| Error::invalid("the dense operand is too large"))?;
        Ok(shape)
    }

    fn blocks(
        &self,
        scaling: &BlockScaling,
        stored: &[usize],
        scale: &[usize],
    ) -> Result<Vec<Blocks>> {
        let BlockScaling { strides, steps, block_sizes, .. } = scaling;
        let fits = |list: &Vec<i64>| {
            list.is_empty()
                || list.len() == self.contracting.len() && list.iter().all(|&item| item > 0)
        };
        require!(
            _,
            [strides, steps, block_sizes].into_iter().all(fits),
            "strides, steps and block_sizes need a positive item for each contracting dimension"
        );
        require!(_, strides.len() == steps.len(), "strides and steps must be given together");
        let along = |(dimension, (&length, &count)): (usize, (&usize, &usize))| {
            let item = |list: &[i64]| {
                Some(*list.get(self.contracting.iter().position(|&own| own == dimension)?)? as usize)
            };
            let is_even = item(block_sizes).is_some() || length.is_multiple_of(count);
            let size = item(block_sizes).unwrap_or(length.checked_div(count).unwrap_or(1).max(1));
            require!(
                _,
                is_even && size.saturating_mul(count) >= length,
                "{count} scales do not fit the {length} elements of dimension {dimension}"
            );
            let blocks = Blocks {
                size,
                step: item(steps).unwrap_or(size),
                stride: item(strides).unwrap_or(size),
            };
            let interleaves = size.is_multiple_of(blocks.step)
                && blocks.stride.is_multiple_of(blocks.step)
                && length.is_multiple_of(blocks.span());
            require!(
                _,
                item(steps).is_none() || interleaves,
                "blocks of {size} with this step and stride do not fill dimension {dimension}"
            );
            Ok(blocks)
        };
        stored.iter().zip(scale).enumerate().map(along).collect()
    }

    /// Emits the operand as a plain product takes it: in the type `wide`, if there is one.
    pub fn expanded(
        &self,
        b: &mut Builder,
        stored: &Var,
        operands: &[Var],
        wide: Option<ElementType>,
    ) -> Result<Var> {
        let (shape, mut value) = (
            stored.tensor().sizes(),
            wide.map_or(Ok(stored.clone()), |wide| b.convert(stored, wide))?,
        );
        if let Some((scaling, wide)) = self.scaling.zip(wide) {
            let blocks = self.blocks(
                scaling,
                &shape,
                &operands[scaling.scale_idx as usize].tensor().sizes(),
            )?;
            for (name, index) in
                [("subtract", scaling.zero_idx), ("multiply", Some(scaling.scale_idx))]
            {
                let Some(index) = index else { continue };
                let mut parameter = b.convert(&operands[index as usize], wide)?;
                for (dimension, (&length, blocks)) in shape.iter().zip(&blocks).enumerate() {
                    parameter = spread(b, parameter, dimension, length, *blocks)?;
                }
                value = b.op(name, &[&value, &parameter])?;
            }
        }
        let Some(&Sparsity { block_size, dimension, stride, idx, .. }) = self.sparsity else {
            return Ok(value);
        };
        let (slots, dimension, stride) = (block_size as usize, dimension as usize, stride as usize);
        let [outer, inner] = [&shape[..dimension], &shape[dimension + 1..]]
            .map(|sizes| sizes.iter().product::<usize>());
        let groups = [outer * (shape[dimension] / stride), slots, stride * inner];
        let mut in_each_slot = |var: &Var| {
            let grouped = b.reshape(var, &[groups[0], groups[2]])?;
            b.broadcast_in_dim(&grouped, &[0, 2], &groups)
        };
        let (values, indices) = (in_each_slot(&value)?, in_each_slot(&operands[idx as usize])?);
        let (indices, zeros) =
            (b.convert(&indices, ElementType::I64)?, b.splat_like(&values, 0.0)?);
        let slot = b.typed(
            "iota",
            &[],
            [("iota_dimension", Attribute::integer(1))],
            indices.tensor().clone(),
        )?;
        let is_kept = b.compare(&slot, "EQ", &indices)?;
        let (dense, mut shape) = (b.op("select", &[&is_kept, &values, &zeros])?, shape);
        shape[dimension] *= slots;
        b.reshape(&dense, &shape)
    }
}

/// `parameter` with the item of each element's block, along `dimension`.
fn spread(
    b: &mut Builder,
    parameter: Var,
    dimension: usize,
    length: usize,
    blocks: Blocks,
) -> Result<Var> {
    let mut sizes = parameter.tensor().sizes();
    if blocks.span() == 1 && sizes[dimension] == length {
        return Ok(parameter);
    }
    let indices = Tensor::from_fn(ElementType::I64, &[length], |position| {
        Scalar::Integer(blocks.of(position) as i128)
    })?;
    let indices = b.constant(Elements::Dense(indices))?;
    let fields = [
        (
            "offset_dims",
            Attribute::list(&Vec::from_iter((0..sizes.len()).filter(|&own| own != dimension))),
        ),
        ("collapsed_slice_dims", Attribute::list(&[dimension])),
        ("start_index_map", Attribute::list(&[dimension])),
        ("index_vector_dim", Attribute::integer(1)),
    ];
    sizes[dimension] = sizes[dimension].min(1);
    let attributes = [
        ("dimension_numbers", Attribute::structure("stablehlo.gather", fields)),
        ("slice_sizes", Attribute::dimensions(&sizes)),
    ];
    b.op_with("gather", &[&parameter, &indices], attributes)
}
