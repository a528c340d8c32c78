//! Ops that apply a body across dimensions or windows.

mod arg_extreme;
mod combiner;
mod kernels;
mod lane_folds;
mod map;
mod meaning;
mod permutation;
mod piecewise;
mod reduce;
mod reduce_window;
mod scan;
mod select_and_scatter;
mod sort;
mod sort_keys;
mod top_k;
mod widening;
mod window;
mod window_gradient;

pub use self::arg_extreme::ArgExtreme;
pub(crate) use self::combiner::{Combiner, accuracy_of, body_elements};
pub use self::piecewise::PiecewiseReduce;
pub use self::widening::{is_narrow_reduce, widen_extreme};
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
