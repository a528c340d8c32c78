//! Shardy's collectives and constants. A collective works on a whole tensor, and changes only where its data lies.

use super::annotations::Kind;
use crate::op::Attributes;
use crate::prelude::*;
use crate::shape::constant::Constant;

macro_rules! collectives {
    ($($op:ident $name:literal)*) => {$(
        pub struct $op;

        impl Kind for $op {
            const NAME: &'static str = $name;
            const SYNTAX: Syntax = Syntax::GENERIC;
            const SHARDING: Option<&'static str> = Some("out_sharding");
        }
    )*};
}

collectives! {
    AllGather "sdy.all_gather"
    AllReduce "sdy.all_reduce"
    AllSlice "sdy.all_slice"
    AllToAll "sdy.all_to_all"
    CollectivePermute "sdy.collective_permute"
    ReduceScatter "sdy.reduce_scatter"
    ReplicatedToUnreduced "sdy.replicated_to_unreduced"
    ShardedToUnreduced "sdy.sharded_to_unreduced"
}

/// `sdy.constant`, which is `stablehlo.constant` under a name that compilers do not fold.
pub struct UnfoldedConstant(Constant, Dictionary);

impl Attributes for UnfoldedConstant {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Ok(Self(Constant::create(attributes)?, attributes.clone()))
    }

    fn has(name: &str) -> bool {
        Constant::has(name)
    }
}

impl Op for UnfoldedConstant {
    const NAME: &'static str = "sdy.constant";
    const KIND: crate::op::Kind = Constant::KIND;
    const SYNTAX: Syntax = Syntax::CONSTANT;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = Constant::CONSTRAINTS;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        self.0.infer(op)
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        self.0.supported(op)
    }

    fn lower(&self, op: &Signature, b: &mut Builder, _: &[Var]) -> Result<Option<Vec<Var>>> {
        let value = self.1.get("value").map(|value| ("value", value.clone()));
        b.emit("constant", &[], value, Vec::new(), op.results.clone()).map(Some)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.0.evaluate(io)
    }
}

impl Costed for UnfoldedConstant {}

impl Accurate for UnfoldedConstant {}

impl Differentiable for UnfoldedConstant {}
