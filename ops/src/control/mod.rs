//! Control flow, calls and tuples.

pub mod call;
pub mod case;
pub mod composite;
pub mod get_tuple_element;
pub mod if_else;
pub mod optimization_barrier;
pub mod tuple;
pub mod while_loop;

use crate::op::Definition;
use crate::types::Type;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<call::Call>(),
    Definition::of::<case::Case>(),
    Definition::of::<composite::Composite>(),
    Definition::of::<get_tuple_element::GetTupleElement>(),
    Definition::of::<if_else::If>(),
    Definition::of::<optimization_barrier::OptimizationBarrier>(),
    Definition::of::<tuple::Tuple>(),
    Definition::of::<while_loop::While>(),
];

/// The spec's `=` on lists of types.
fn compatible(a: &[Type], b: &[Type]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.compatible(b))
}
