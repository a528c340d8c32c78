//! The type of a tensor.

use std::fmt;

use super::{Dim, ElementType, Shape};

/// A shape and an element type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    pub shape: Shape,
    pub element: ElementType,
}

impl TensorType {
    pub fn new(shape: impl Into<Shape>, element: ElementType) -> Self {
        Self { shape: shape.into(), element }
    }

    /// The type of rank 0.
    pub fn scalar(element: ElementType) -> Self {
        Self { shape: Shape::default(), element }
    }

    pub fn rank(&self) -> usize {
        self.shape.rank()
    }
}

#[doc(hidden)]
impl TensorType {
    pub fn with_shape(&self, shape: impl Into<Shape>) -> Self {
        Self::new(shape, self.element)
    }

    pub fn with_element(&self, element: ElementType) -> Self {
        Self::new(self.shape.clone(), element)
    }

    /// The sizes of a static type. Every type that `prepare` and `cost` see is one.
    ///
    /// # Panics
    /// If a dimension is dynamic.
    pub fn sizes(&self) -> Vec<usize> {
        self.shape.sizes().expect("the type is static")
    }

    /// The number of elements of a static type, saturating.
    ///
    /// # Panics
    /// If a dimension is dynamic.
    pub fn element_count(&self) -> usize {
        self.shape.element_count().expect("the type is static")
    }

    /// The most exact type that is both, if one tensor can have both.
    pub fn meet(&self, other: &Self) -> Option<Self> {
        (self.element == other.element)
            .then(|| Some(self.with_shape(self.shape.meet(&other.shape)?)))?
    }

    /// The spec's `=` on types, where a dynamic dimension may be any size.
    pub fn compatible(&self, other: &Self) -> bool {
        self.element == other.element && self.shape.compatible(&other.shape)
    }

    pub(super) fn write_as(&self, f: &mut fmt::Formatter, keyword: &str) -> fmt::Result {
        write!(f, "{keyword}<")?;
        self.shape.iter().try_for_each(|dim| write!(f, "{dim}x"))?;
        write!(f, "{}", self.element)?;
        if self.shape.iter().any(|dim| matches!(dim, Dim::Dynamic { bound: Some(_) })) {
            let bounds = self.shape.iter().map(|dim| match dim {
                Dim::Dynamic { bound: Some(bound) } => Dim::Static(*bound),
                _ => Dim::DYNAMIC,
            });
            write!(f, ", #stablehlo.bounds<{}>", super::joined(bounds))?;
        }
        f.write_str(">")
    }
}

impl fmt::Display for TensorType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_as(f, "tensor")
    }
}
