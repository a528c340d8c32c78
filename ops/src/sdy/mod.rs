//! Shardy, the dialect in which JAX says how a program is spread over a mesh of devices.

mod annotations;
mod collectives;
mod manual_computation;
mod mesh;
mod named_computation;
mod notation;
mod tiling;

pub(crate) use self::notation::parse_mesh;
pub use self::tiling::Tiling;
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<manual_computation::ManualComputation>(),
    Definition::of::<mesh::MeshDeclaration>(),
    Definition::of::<collectives::UnfoldedConstant>(),
    Definition::of::<annotations::Annotation<collectives::AllGather>>(),
    Definition::of::<annotations::Annotation<collectives::AllReduce>>(),
    Definition::of::<annotations::Annotation<collectives::AllSlice>>(),
    Definition::of::<annotations::Annotation<collectives::AllToAll>>(),
    Definition::of::<annotations::Annotation<collectives::CollectivePermute>>(),
    Definition::of::<annotations::Annotation<collectives::ReduceScatter>>(),
    Definition::of::<annotations::Annotation<collectives::ReplicatedToUnreduced>>(),
    Definition::of::<annotations::Annotation<collectives::ShardedToUnreduced>>(),
    Definition::of::<annotations::Annotation<annotations::DataFlowEdge>>(),
    Definition::of::<annotations::Annotation<annotations::FuncDataFlowEdge>>(),
    Definition::of::<named_computation::NamedComputation>(),
    Definition::of::<annotations::Annotation<annotations::PropagationBarrier>>(),
    Definition::of::<annotations::Annotation<annotations::Reshard>>(),
    Definition::of::<annotations::Annotation<annotations::ShardingConstraint>>(),
    Definition::of::<annotations::Annotation<annotations::ShardingGroup>>(),
];
