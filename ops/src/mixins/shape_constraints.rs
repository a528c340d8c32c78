//! The `shape` dialect's constraints. One that fails ends the run, so a `!shape.witness` is just a true `i1`.

use super::mixin::{Mixin, giving};
use super::shape::rank_of;
use crate::prelude::*;
use crate::syntax::{Form, Piece};

const BOOLEAN: Type = Type::Scalar(ElementType::Bool);

type Shapes = [Vec<i64>];

fn are_equal(shapes: &Shapes) -> bool {
    shapes.iter().all(|shape| *shape == shapes[0])
}

fn broadcast_together(shapes: &Shapes) -> bool {
    let fit = |a: &Vec<i64>, b: &Vec<i64>| {
        a.iter().rev().zip(b.iter().rev()).all(|(&a, &b)| a == b || a == 1 || b == 1)
    };
    shapes.iter().all(|a| shapes.iter().all(|b| fit(a, b)))
}

/// `Name "spelling" predicate, complaint;` for each op on shapes. Without a complaint it only tells.
macro_rules! predicates {
    ($($op:ident $name:literal $predicate:expr, $complaint:expr;)*) => {$(
        attributes! { pub struct $op; }

        impl Mixin for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = giving(&[Piece::Operands], || BOOLEAN);
            const TYPES: TypeSet = TypeSet::NONE;
            const HAS_EFFECTS: bool = Option::<&str>::is_some(&$complaint);

            fn infer(&self, op: &Signature) -> Result<Type> {
                op.operands.iter().try_for_each(|ty| rank_of(ty).map(drop)).map(|()| BOOLEAN)
            }

            fn evaluate(&self, io: &Io) -> Result<Tensor> {
                let shapes = Vec::from_iter((0..io.operands.len()).map(|index| io.operand(index).integers()));
                witness($predicate(&shapes), $complaint.map(|complaint: &str| format!("the shapes {shapes:?} {complaint}")))
            }
        }
    )*};
}

predicates! {
    CstrBroadcastable "shape.cstr_broadcastable" broadcast_together, Some("cannot be broadcast together");
    CstrEq "shape.cstr_eq" are_equal, Some("must be equal");
    IsBroadcastable "shape.is_broadcastable" broadcast_together, None;
    ShapeEq "shape.shape_eq" are_equal, None;
}

fn witness(holds: bool, complaint: Option<String>) -> Result<Tensor> {
    match complaint {
        Some(complaint) if !holds => Err(Error::runtime(complaint)),
        _ => Ok(Tensor::from_scalar(ElementType::Bool, Scalar::Bool(holds))),
    }
}

fn infer_from_booleans(op: &Signature) -> Result<Type> {
    require!(
        _,
        op.operands.iter().all(|ty| *ty == BOOLEAN),
        "takes witnesses or i1, not ({})",
        joined(&op.operands)
    );
    Ok(BOOLEAN)
}

fn all_hold(io: &Io) -> bool {
    (0..io.operands.len()).all(|index| io.operand(index).word(0).is_true())
}

attributes! { pub struct CstrRequire { msg: String } }

impl Mixin for CstrRequire {
    const NAME: &'static str = "shape.cstr_require";
    const SYNTAX: Syntax = giving(&[Piece::Operand, Piece::Bare("msg", Form::Any)], || BOOLEAN);
    const TYPES: TypeSet = TypeSet::NONE;
    const HAS_EFFECTS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Type> {
        infer_from_booleans(op)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        witness(all_hold(io), Some(self.msg.clone()))
    }
}

attributes! { pub struct AssumingAll; }

impl Mixin for AssumingAll {
    const NAME: &'static str = "shape.assuming_all";
    const SYNTAX: Syntax = giving(&[Piece::Operands], || BOOLEAN);
    const TYPES: TypeSet = TypeSet::NONE;

    fn infer(&self, op: &Signature) -> Result<Type> {
        infer_from_booleans(op)
    }

    fn evaluate(&self, io: &Io) -> Result<Tensor> {
        witness(all_hold(io), None)
    }
}

attributes! { pub struct ConstWitness { passing: bool } }

impl Mixin for ConstWitness {
    const NAME: &'static str = "shape.const_witness";
    const SYNTAX: Syntax = giving(&[Piece::Bare("passing", Form::Any)], || BOOLEAN);
    const TYPES: TypeSet = TypeSet::NONE;
    const HAS_EFFECTS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Type> {
        op.operands().map(|[]| BOOLEAN)
    }

    fn evaluate(&self, _: &Io) -> Result<Tensor> {
        witness(self.passing, Some("a constraint on the shapes never holds".to_owned()))
    }
}

attributes! { pub struct Assuming; }

impl Op for Assuming {
    const NAME: &'static str = "shape.assuming";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::NONE;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const HAS_REGIONS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([body], _) = (op.regions()?, infer_from_booleans(op)?);
        require!(
            _,
            body.arguments.is_empty() && body.return_types() == op.result_types(),
            "the body must take nothing, and yield the results"
        );
        Ok(Inferred::all("", body.return_types()))
    }

    /// The constraints have been checked by then, so the body just runs.
    fn lower(&self, op: &Signature, b: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        let mut body = op.regions[0].duplicate(&mut Default::default());
        b.operations.append(&mut body.operations);
        Ok(Some(body.returns))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.operands.clear();
        io.executor.call_region(0, io.operands)?;
        io.forward_operands()
    }
}

impl Costed for Assuming {}

impl Accurate for Assuming {}

impl Differentiable for Assuming {}
