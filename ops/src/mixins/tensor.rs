//! The `tensor` dialect's ops between tensors and bare scalars.

use super::mixin::{INDEX, Mixin, element_of, index_below};
use crate::prelude::*;
use crate::syntax::{Piece, Types};

/// Checks that the operands after operand `tensor` are an index into it.
fn require_index<'a>(op: &'a Signature, tensor: usize) -> Result<&'a TensorType> {
    let (ty, index) = (op.tensor(tensor)?, &op.operands[tensor + 1..]);
    require!(
        _,
        index.len() == ty.rank() && index.iter().all(|ty| *ty == INDEX),
        "{ty} takes one index for each dimension, not ({})",
        joined(index)
    );
    Ok(ty)
}

/// The position in operand `tensor` that the operands after it name.
fn position(io: &Io, tensor: usize) -> Result<usize> {
    let shape = io.operand(tensor).shape();
    let index = shape.iter().zip(tensor + 1..).map(|(&size, i)| index_below(io, i, size));
    Ok(linear_index(shape, &index.collect::<Result<Index>>()?))
}

attributes! {
    pub struct Cast;
}

impl Mixin for Cast {
    const NAME: &'static str = "tensor.cast";
    const SYNTAX: Syntax = Syntax::operands(Types::Cast);
    const TYPES: TypeSet = TypeSet::ANY;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [source] = op.tensors()?;
        Ok(source.clone().into())
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        Ok(io.operand(0).clone())
    }
}

attributes! {
    pub struct DimOf;
}

impl Mixin for DimOf {
    const NAME: &'static str = "tensor.dim";
    const KIND: Kind = Kind::Size;
    const SYNTAX: Syntax = Syntax::operands(Types::Implied(|_| INDEX));
    const TYPES: TypeSet = TypeSet::ANY;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [_source, dimension] = op.operands()?;
        require!(_, *dimension == INDEX, "the dimension must be an index, not {dimension}");
        op.tensor(0).map(|_| INDEX)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let shape = io.operand(0).shape();
        let size = shape[index_below(io, 1, shape.len())?];
        Ok(Tensor::from_word(ElementType::Index, Word::new(size as i64)))
    }
}

attributes! {
    pub struct Extract;
}

impl Mixin for Extract {
    const NAME: &'static str = "tensor.extract";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operand, Piece::Indices],
        Types::Implied(|ty| element_of(ty).map_or_else(|_| ty.clone(), Type::Scalar)),
    );
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Type> {
        Ok(Type::Scalar(require_index(op, 0)?.element))
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        Ok(io.operand(0).window(position(io, 0)?, &[]))
    }
}

attributes! {
    pub struct Insert;
}

impl Mixin for Insert {
    const NAME: &'static str = "tensor.insert";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operand, Piece::Word("into"), Piece::Joined(&Piece::Operand), Piece::Indices],
        Types::Result,
    );
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let (tensor, scalar) = (require_index(op, 1)?, &op.operands[0]);
        require!(
            _,
            *scalar == Type::Scalar(tensor.element),
            "{scalar} must be an element of {tensor}"
        );
        Ok(tensor.clone().into())
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let mut result = io.operand(1).clone().into_writable()?;
        result.set_word(position(io, 1)?, io.operand(0).word(0));
        Ok(result)
    }
}

attributes! {
    pub struct FromElements;
}

impl Mixin for FromElements {
    const NAME: &'static str = "tensor.from_elements";
    const SYNTAX: Syntax = Syntax::operands(Types::Result);
    const TYPES: TypeSet = TypeSet::PLAIN;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let (result, elements) = (op.result(0)?, &op.operands);
        require!(
            _,
            result.shape.element_count() == Some(elements.len())
                && elements.iter().all(|ty| *ty == Type::Scalar(result.element)),
            "{result} must be static and have one operand for each element, not ({})",
            joined(elements)
        );
        Ok(result.clone().into())
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let mut result = io.new_result(0)?;
        (0..result.len())
            .for_each(|position| result.set_word(position, io.operand(position).word(0)));
        Ok(result)
    }
}
