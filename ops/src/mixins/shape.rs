//! The `shape` dialect, on shapes that are tensors of `index`.

use super::mixin::{INDEX, Mixin, index_below, result_from};
use crate::prelude::*;
use crate::syntax::{Form, Piece, Types};

/// The type of a shape of this rank.
pub(super) fn extents(rank: Dim) -> Type {
    TensorType::new(Shape::from_iter([rank]), ElementType::Index).into()
}

/// The rank of the shape that `ty` holds.
pub(super) fn rank_of(ty: &Type) -> Result<Dim> {
    let shape = ty.as_tensor().filter(|ty| ty.rank() == 1 && ty.element == ElementType::Index);
    let misfit =
        || Error::invalid(format!("a shape must be a 1-dimensional tensor of index, not {ty}"));
    Ok(shape.ok_or_else(misfit)?.shape[0])
}

attributes! {
    pub struct ShapeOf;
}

impl Mixin for ShapeOf {
    const NAME: &'static str = "shape.shape_of";
    const KIND: Kind = Kind::Size;
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::ANY;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [operand] = op.tensors()?;
        Ok(extents(operand.rank().into()))
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        result_from(io, |d| Ok(Scalar::Integer(io.operand(0).shape()[d] as i128)))
    }
}

attributes! {
    pub struct ConstShape { shape: Vec<i64> }
}

impl Mixin for ConstShape {
    const NAME: &'static str = "shape.const_shape";
    const SYNTAX: Syntax = Syntax::new(&[Piece::Bare("shape", Form::Extents)], Types::Result);
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [] = op.operands()?;
        Ok(extents(self.shape.len().into()))
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        result_from(io, |d| Ok(Scalar::Integer(self.shape[d].into())))
    }
}

attributes! {
    pub struct NumElements;
}

impl Mixin for NumElements {
    const NAME: &'static str = "shape.num_elements";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [shape] = op.operands()?;
        rank_of(shape).map(|_| INDEX)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let shape = io.operand(0).integers();
        let count = shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size));
        let count = count
            .ok_or_else(|| Error::runtime(format!("the shape {shape:?} has too many elements")))?;
        Ok(Tensor::from_word(ElementType::Index, Word::new(count)))
    }
}

attributes! {
    pub struct GetExtent;
}

impl Mixin for GetExtent {
    const NAME: &'static str = "shape.get_extent";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [shape, dimension] = op.operands()?;
        require!(_, *dimension == INDEX, "the dimension must be an index, not {dimension}");
        rank_of(shape).map(|_| INDEX)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let shape = io.operand(0);
        Ok(shape.window(index_below(io, 1, shape.len())?, &[]))
    }
}

attributes! {
    pub struct ToExtentTensor;
}

impl Mixin for ToExtentTensor {
    const NAME: &'static str = "shape.to_extent_tensor";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [shape] = op.operands()?;
        rank_of(shape).map(extents)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        Ok(io.operand(0).clone())
    }
}

attributes! {
    pub struct Broadcast;
}

impl Mixin for Broadcast {
    const NAME: &'static str = "shape.broadcast";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let ranks: Shape = op.operands.iter().map(rank_of).collect::<Result<_>>()?;
        Ok(extents(
            ranks
                .sizes()
                .map_or(Dim::DYNAMIC, |ranks| ranks.into_iter().fold(0, usize::max).into()),
        ))
    }

    /// NumPy's rule: shapes line up at their ends, and a size of 1 gives way.
    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let shapes: Vec<_> = (0..io.operands.len()).map(|i| io.operand(i).integers()).collect();
        let rank = io.result_type(0)?.1[0];
        result_from(io, |d| {
            let sizes = shapes.iter().filter_map(|shape| shape.iter().rev().nth(rank - 1 - d));
            let mut sizes = sizes.copied().filter(|&size| size != 1);
            let size = sizes.next().unwrap_or(1);
            if sizes.any(|other| other != size) {
                return Err(Error::runtime(format!(
                    "the shapes {shapes:?} cannot be broadcast together"
                )));
            }
            Ok(Scalar::Integer(size.into()))
        })
    }
}
