//! The `shape` dialect's ops on sizes, and those that put shapes together. A `!shape.size` is an `index` here.

use super::mixin::{INDEX, Mixin, giving, index_below, result_from};
use super::shape::{extents, rank_of};
use crate::prelude::*;
use crate::syntax::{Form, Piece};

fn require_sizes(op: &Signature) -> Result<()> {
    require!(
        _,
        op.operands.iter().all(|ty| *ty == INDEX),
        "takes sizes, not ({})",
        joined(&op.operands)
    );
    Ok(())
}

/// `Name "spelling" syntax, |sizes| formula;` for each op that makes one size of others.
macro_rules! size_ops {
    ($($op:ident $name:literal $syntax:expr, $formula:expr;)*) => {$(
        attributes! { pub struct $op; }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = $syntax;
            const TYPES: TypeSet = TypeSet::NONE;

            fn infer(&self, op: &Signature) -> Result<Type> {
                require_sizes(op).map(|()| INDEX)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                on_sizes(io, $formula)
            }
        }
    )*};
}

size_ops! {
    Add "shape.add" Syntax::ARROW, |[a, b]| a.checked_add(b);
    Mul "shape.mul" Syntax::ARROW, |[a, b]| a.checked_mul(b);
    Div "shape.div" Syntax::ARROW, |[a, b]| a.checked_mul(b.signum())?.checked_div_euclid(b.checked_abs()?);
    Max "shape.max" Syntax::ARROW, |[a, b]| Some(a.max(b));
    Min "shape.min" Syntax::ARROW, |[a, b]| Some(a.min(b));
    IndexToSize "shape.index_to_size" giving(&[Piece::Operands], || INDEX), |[a]| Some(a);
    SizeToIndex "shape.size_to_index" giving(&[Piece::Operands], || INDEX), |[a]| Some(a);
}

fn on_sizes<const N: usize>(io: &Io, formula: fn([i64; N]) -> Option<i64>) -> Result<Tensor> {
    let sizes = Vec::from_iter((0..io.operands.len()).map(|index| io.operand(index).integers()[0]));
    let size = sizes[..].try_into().ok().and_then(formula);
    let size = size.ok_or_else(|| Error::runtime(format!("the sizes {sizes:?} give none")))?;
    Ok(Tensor::from_word(ElementType::Index, Word::new(size)))
}

attributes! { pub struct ConstSize { value: i64 } }

impl Mixin for ConstSize {
    const NAME: &'static str = "shape.const_size";
    const SYNTAX: Syntax =
        giving(&[Piece::Bare("value", Form::Number(ElementType::Index))], || INDEX);
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        op.operands().map(|[]| INDEX)
    }

    fn evaluate(&self, _: &Io) -> Result<Tensor> {
        Ok(Tensor::from_word(ElementType::Index, Word::new(self.value)))
    }
}

attributes! { pub struct Rank; }

impl Mixin for Rank {
    const NAME: &'static str = "shape.rank";
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [shape] = op.operands()?;
        rank_of(shape).map(|_| INDEX)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        Ok(Tensor::from_word(ElementType::Index, Word::new(io.operand(0).len() as i64)))
    }
}

attributes! { pub struct DimOf; }

impl Mixin for DimOf {
    const NAME: &'static str = "shape.dim";
    const KIND: Kind = Kind::Size;
    const SYNTAX: Syntax = Syntax::ARROW;
    const TYPES: TypeSet = TypeSet::ANY;

    fn infer(&self, op: &Signature) -> Result<Type> {
        let [_, dimension] = op.operands()?;
        require!(_, *dimension == INDEX, "the dimension must be an index, not {dimension}");
        op.tensor(0).map(|_| INDEX)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        let shape = io.operand(0).shape();
        Ok(Tensor::from_word(
            ElementType::Index,
            Word::new(shape[index_below(io, 1, shape.len())?] as i64),
        ))
    }
}

/// `Name "spelling" syntax;` for each op whose result lists the sizes of all its operands in turn.
macro_rules! joining_ops {
    ($($op:ident $name:literal $syntax:expr;)*) => {$(
        attributes! { pub struct $op; }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = $syntax;
            const TYPES: TypeSet = TypeSet::NONE;

            fn infer(&self, op: &Signature) -> Result<Type> {
                infer_joined(op)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                evaluate_joined(io)
            }
        }
    )*};
}

joining_ops! {
    Concat "shape.concat" Syntax::ARROW;
    FromExtents "shape.from_extents" giving(&[Piece::Operands], || extents(Dim::DYNAMIC));
    FromExtentTensor "shape.from_extent_tensor" giving(&[Piece::Operands], || extents(Dim::DYNAMIC));
}

fn infer_joined(op: &Signature) -> Result<Type> {
    let ranks: Shape = op
        .operands
        .iter()
        .map(|ty| if *ty == INDEX { Ok(1.into()) } else { rank_of(ty) })
        .collect::<Result<_>>()?;
    Ok(extents(
        ranks
            .sizes()
            .map_or(Dim::DYNAMIC, |ranks| ranks.into_iter().fold(0, usize::saturating_add).into()),
    ))
}

fn evaluate_joined(io: &Io) -> Result<Tensor> {
    let sizes =
        Vec::from_iter((0..io.operands.len()).flat_map(|index| io.operand(index).integers()));
    result_from(io, |d| Ok(Scalar::Integer(sizes[d].into())))
}
