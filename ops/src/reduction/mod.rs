//! Ops that apply a body across dimensions or windows.

pub mod combiner;

pub mod map;

mod operator;
pub mod reduce;
pub mod reduce_window;
pub mod scan;
pub mod select_and_scatter;
pub mod sort;

pub mod top_k;

pub mod window;
mod window_gradient;

pub(crate) use self::combiner::accuracy_of;

pub use self::operator::Operator;
pub(crate) use self::{reduce_window::ReduceWindow, sort::Sort, top_k::TopK};
use crate::op::Definition;

pub(crate) const OPS: &[Definition] = &[
    Definition::of::<map::Map>(),
    Definition::of::<reduce::Reduce>(),
    Definition::of::<ReduceWindow>(),
    Definition::of::<scan::Scan>(),
    Definition::of::<select_and_scatter::SelectAndScatter>(),
    Definition::of::<Sort>(),
    Definition::of::<TopK>(),
];
