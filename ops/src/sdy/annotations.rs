//! The ops that only tell a compiler where a value should lie, and so change nothing here.

use std::marker::PhantomData;

use super::notation;
use crate::op::{Attributes, field};
use crate::prelude::*;

/// What sets one annotation apart from the others.
pub trait Kind: Send + Sync + 'static {
    const NAME: &'static str;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operand, Piece::Joined(&Piece::Bare("sharding", Form::Opaque("sdy.sharding")))],
        Types::Same,
    );
    /// The attribute that has the result's sharding.
    const SHARDING: Option<&'static str> = None;
    /// Whether it gives its operand back.
    const HAS_RESULT: bool = true;
}

pub struct ShardingConstraint;
pub struct Reshard;
pub struct PropagationBarrier;
pub struct ShardingGroup;
pub struct DataFlowEdge;
pub struct FuncDataFlowEdge;

impl Kind for ShardingConstraint {
    const NAME: &'static str = "sdy.sharding_constraint";
    const SHARDING: Option<&'static str> = Some("sharding");
}

impl Kind for Reshard {
    const NAME: &'static str = "sdy.reshard";
    const SHARDING: Option<&'static str> = Some("sharding");
}

impl Kind for PropagationBarrier {
    const NAME: &'static str = "sdy.propagation_barrier";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operand,
            Piece::Joined(&Piece::Named(
                "allowed_direction",
                "allowed_direction",
                Form::Numbered(&["NONE", "FORWARD", "BACKWARD", "BOTH"]),
            )),
        ],
        Types::Same,
    );
}

impl Kind for DataFlowEdge {
    const NAME: &'static str = "sdy.data_flow_edge";
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operand,
            Piece::Joined(&Piece::Optional(&Piece::Named(
                "sharding",
                "sharding",
                Form::Opaque("sdy.sharding"),
            ))),
        ],
        Types::Same,
    );
}

impl Kind for FuncDataFlowEdge {
    const NAME: &'static str = "sdy.func_data_flow_edge";
    const SYNTAX: Syntax = Syntax::USUAL;
}

impl Kind for ShardingGroup {
    const NAME: &'static str = "sdy.sharding_group";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operand, Piece::Joined(&Piece::Named("group_id", "group_id", Form::I64))],
        Types::SameOperands,
    );
    const HAS_RESULT: bool = false;
}

pub struct Annotation<K> {
    sharding: Option<Attribute>,
    kind: PhantomData<K>,
}

impl<K: Kind> Attributes for Annotation<K> {
    fn create(attributes: &Dictionary) -> Result<Self> {
        let sharding = K::SHARDING.map(|name| field(attributes, name, None)).transpose()?;
        Ok(Self { sharding, kind: PhantomData })
    }

    fn has(name: &str) -> bool {
        name.ends_with("axes")
            || [
                "sharding",
                "out_sharding",
                "allowed_direction",
                "group_id",
                "params",
                "reduction_op",
            ]
            .contains(&name)
    }
}

impl<K: Kind> Op for Annotation<K> {
    const NAME: &'static str = K::NAME;
    const SYNTAX: Syntax = K::SYNTAX;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.operands()?;
        if let Some(sharding) = &self.sharding {
            notation::sharding(sharding, op.module)?.check(operand)?;
        }
        Ok(Inferred::all("", K::HAS_RESULT.then(|| operand.clone())))
    }

    fn lower(&self, op: &Signature, _: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        let results = &operands[..usize::from(K::HAS_RESULT)];
        Ok(results.iter().map(Var::ty).eq(op.result_types()).then(|| results.to_vec()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        if K::HAS_RESULT { io.forward_operands() } else { Ok(()) }
    }
}

impl<K: Kind> Costed for Annotation<K> {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl<K: Kind> Accurate for Annotation<K> {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl<K: Kind> Differentiable for Annotation<K> {
    fn gradient(&self, _: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(op.cotangents.to_vec())
    }
}
