//! Ops that compute each element of the result from the same element of each operand.

mod add;
mod convert;
mod scalar_rules;

pub use self::scalar_rules::{Elementwise, LanePlan, Pointwise, by_kind, same_baseline_type};
use crate::op::Definition;

pub(crate) const OPS: &[Definition] =
    &[Definition::elementwise::<add::Add, _>(), Definition::elementwise::<convert::Convert, _>()];
