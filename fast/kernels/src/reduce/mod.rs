//! Reductions, windows and running folds with the common bodies.
//!
//! A [`Reducer`] holds the few inner loops of one body on one type. The drivers that tile and
//! thread the work call them through it, and so are compiled once for each type only.

mod along_axis;
mod body;
mod cumulative;
mod extremes;
mod loops;
mod pairwise;
mod select;
mod short_rows;
#[cfg(test)]
mod tests;
mod window;

pub use body::{Body, Reducible};
pub use extremes::{UNDECIDED, for_each_extreme, locate_extremes};
pub use loops::Reducer;
pub use select::{Keeps, select_and_add};
pub use window::WindowAxis;

/// A row-major tensor seen from one of its axes: as having the shape `[outer, length, inner]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    pub outer: usize,
    pub length: usize,
    pub inner: usize,
}

impl Axis {
    /// The view in which the `dimensions` of `shape` are merged into one axis.
    pub fn new(shape: &[usize], dimensions: std::ops::Range<usize>) -> Self {
        // Only an empty tensor's other dimensions can overflow.
        let size = |part: &[usize]| part.iter().fold(1, |size, &next| next.saturating_mul(size));
        Self {
            outer: size(&shape[..dimensions.start]),
            inner: size(&shape[dimensions.end..]),
            length: size(&shape[dimensions]),
        }
    }
}

/// The time that one thread takes to stream through `elements`.
fn streaming_nanos<T>(elements: &[T]) -> usize {
    size_of_val(elements) / 24
}
