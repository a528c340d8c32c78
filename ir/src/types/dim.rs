//! Dimension sizes and shapes, which may be unknown until run time.

use std::fmt;
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

/// The size of one dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dim {
    Static(usize),
    /// Known at run time, and then at most `bound`.
    Dynamic {
        bound: Option<usize>,
    },
}

impl Dim {
    pub const DYNAMIC: Self = Self::Dynamic { bound: None };

    /// The size, if it is static.
    pub fn size(self) -> Option<usize> {
        match self {
            Self::Static(size) => Some(size),
            Self::Dynamic { .. } => None,
        }
    }
}

#[doc(hidden)]
impl Dim {
    /// The largest size that the dimension can have.
    pub fn bound(self) -> Option<usize> {
        match self {
            Self::Static(size) => Some(size),
            Self::Dynamic { bound } => bound,
        }
    }

    /// The most exact dimension that is both, if one size can be both.
    pub fn meet(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Static(a), Self::Static(b)) => (a == b).then_some(self),
            (Self::Static(size), Self::Dynamic { bound })
            | (Self::Dynamic { bound }, Self::Static(size)) => {
                bound.is_none_or(|bound| size <= bound).then_some(Self::Static(size))
            }
            (Self::Dynamic { bound: a }, Self::Dynamic { bound: b }) => {
                Some(Self::Dynamic { bound: a.into_iter().chain(b).min() })
            }
        }
    }

    /// The spec's `=` on sizes, where a dynamic one may be any.
    pub fn compatible(self, other: impl Into<Self>) -> bool {
        self.meet(other.into()).is_some()
    }

    /// Whether `holds` is true of the size, or the size is not known yet.
    pub fn allows(self, holds: impl FnOnce(usize) -> bool) -> bool {
        self.size().is_none_or(holds)
    }

    /// Applies an increasing function to the size or the bound. It works in `i128` so that it need
    /// not check for overflow; `None` if a static size comes out negative or too large.
    pub fn map(self, change: impl Fn(i128) -> i128) -> Option<Self> {
        let apply = |size: usize| usize::try_from(i64::try_from(change(size as i128)).ok()?).ok();
        match self {
            Self::Static(size) => apply(size).map(Self::Static),
            Self::Dynamic { bound } => Some(Self::Dynamic { bound: bound.and_then(apply) }),
        }
    }
}

impl From<usize> for Dim {
    fn from(size: usize) -> Self {
        Self::Static(size)
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Static(size) => size.fmt(f),
            Self::Dynamic { .. } => f.write_str("?"),
        }
    }
}

/// The dimensions of a tensor type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(SmallVec<[Dim; 4]>);

impl Shape {
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    pub fn is_static(&self) -> bool {
        self.iter().all(|dim| dim.size().is_some())
    }

    /// The sizes, if they are all static.
    pub fn sizes(&self) -> Option<Vec<usize>> {
        self.iter().map(|dim| dim.size()).collect()
    }
}

#[doc(hidden)]
impl Shape {
    /// The number of elements, if it is known; `usize::MAX` if it is more than that.
    pub fn element_count(&self) -> Option<usize> {
        self.iter().try_fold(1usize, |count, dim| Some(count.saturating_mul(dim.size()?)))
    }

    /// The given dimensions, in the given order.
    pub fn select(&self, dimensions: &[usize]) -> Self {
        dimensions.iter().map(|&dimension| self[dimension]).collect()
    }

    /// All but the given dimensions.
    pub fn without(&self, dimensions: &[usize]) -> Self {
        (0..self.rank())
            .filter(|dimension| !dimensions.contains(dimension))
            .map(|dimension| self[dimension])
            .collect()
    }

    /// The most exact shape that is both, if one tensor can have both.
    pub fn meet(&self, other: &Self) -> Option<Self> {
        (self.rank() == other.rank())
            .then(|| self.iter().zip(other.iter()).map(|(a, b)| a.meet(*b)).collect())?
    }

    /// The spec's `=` on shapes, where a dynamic dimension may be any size.
    pub fn compatible(&self, other: &Self) -> bool {
        self.rank() == other.rank() && self.iter().zip(other.iter()).all(|(a, b)| a.compatible(*b))
    }
}

impl Deref for Shape {
    type Target = [Dim];

    fn deref(&self) -> &[Dim] {
        &self.0
    }
}

impl DerefMut for Shape {
    fn deref_mut(&mut self) -> &mut [Dim] {
        &mut self.0
    }
}

impl<D: Into<Dim>> FromIterator<D> for Shape {
    fn from_iter<I: IntoIterator<Item = D>>(dims: I) -> Self {
        Self(dims.into_iter().map(Into::into).collect())
    }
}

impl From<&[usize]> for Shape {
    fn from(sizes: &[usize]) -> Self {
        sizes.iter().copied().collect()
    }
}

impl<const RANK: usize> From<[usize; RANK]> for Shape {
    fn from(sizes: [usize; RANK]) -> Self {
        sizes.into_iter().collect()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}]", super::joined(self.iter()))
    }
}
