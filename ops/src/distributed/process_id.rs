//! `replica_id` and `partition_id`: where the running process is in the grid.

use crate::op::Attributes;
use crate::prelude::*;

pub struct ProcessId<const IS_REPLICA: bool>;
pub type ReplicaId = ProcessId<true>;
pub type PartitionId = ProcessId<false>;

impl<const IS_REPLICA: bool> Attributes for ProcessId<IS_REPLICA> {
    fn create(_: &Dictionary) -> Result<Self> {
        Ok(Self)
    }

    fn has(_: &str) -> bool {
        false
    }
}

impl<const IS_REPLICA: bool> Op for ProcessId<IS_REPLICA> {
    const NAME: &'static str =
        if IS_REPLICA { "stablehlo.replica_id" } else { "stablehlo.partition_id" };
    const TYPES: TypeSet = TypeSet::UNSIGNED;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [] = op.operands()?;
        Ok(vec![Inferred::new("", TensorType::scalar(ElementType::U32))])
    }

    /// It has no operands and yet is no constant, so no pass may fold it.
    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (replica_id, partition_id) = io.executor.process().position();
        let id = if IS_REPLICA { replica_id } else { partition_id };
        io.output(Tensor::from_word(ElementType::U32, Word::new(id as u32)))
    }
}

impl<const IS_REPLICA: bool> Costed for ProcessId<IS_REPLICA> {}

impl<const IS_REPLICA: bool> Accurate for ProcessId<IS_REPLICA> {}

impl<const IS_REPLICA: bool> Differentiable for ProcessId<IS_REPLICA> {}
