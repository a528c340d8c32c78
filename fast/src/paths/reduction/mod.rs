//! The ops that apply a body across dimensions or windows, for bodies that are lane programs.

mod arg_extreme;
mod body;
mod kernels;
mod lane_folds;
mod meaning;
mod permutation;
mod piecewise;
mod reduce;
mod reduce_window;
mod select_and_scatter;
mod sort;
mod sort_keys;

pub(crate) use self::arg_extreme::ArgExtreme;
pub(crate) use self::meaning::extreme_of;
pub(crate) use self::piecewise::PiecewiseReduce;
pub(crate) use self::sort_keys::SortKeys;
