//! The order in which a convolution is fastest to read its kernel.

use super::Geometry;
use crate::Isa;
use crate::copy::dense_strides;
use crate::gemm::{OUT, RHS, panel_columns};

/// A kernel cut into panels of `width` output features, which lie side by side.
#[derive(Clone, Copy, Debug)]
pub struct Panels {
    pub(super) width: usize,
    /// Whether a panel runs along the chain. If it keeps the kernel's own order, it is a plain transpose
    /// of the kernel, which is faster to make and slower to read.
    is_chained: bool,
}

impl Panels {
    /// Those that repay a copy of the kernel, for sums of `sum_bytes` each. A kernel that `is_constant`
    /// is copied only once.
    pub fn of(geometry: &Geometry, isa: Isa, sum_bytes: usize, is_constant: bool) -> Option<Self> {
        let (shape, strides) = (&geometry.shapes[RHS], dense_strides(&geometry.shapes[RHS]));
        let [input, output] = geometry.kernel_features();
        let is_adjacent = |dimension: usize| shape[dimension] > 1 && strides[dimension] == 1;
        if shape.contains(&0) {
            return None;
        }
        if geometry.output_feature_dimension + 1 < geometry.shapes[OUT].len() || shape[output] == 1
        {
            // Vectors run across the positions, and each takes one weight at a time.
            let is_scattered = shape[input] > 1 && !is_adjacent(input) && !is_adjacent(output);
            return is_scattered.then_some(Self { width: 1, is_chained: true });
        }
        let columns = panel_columns(isa, sum_bytes);
        let is_whole = (shape[output] / geometry.groups()).is_multiple_of(columns);
        (is_constant || !is_adjacent(input) && !is_adjacent(output)).then_some(Self {
            width: if is_whole { columns } else { shape[output] },
            is_chained: is_constant,
        })
    }

    /// The sizes of the loops that visit the kernel in this order, and their strides in it.
    pub fn loops(self, geometry: &Geometry) -> (Vec<usize>, Vec<isize>) {
        let (shape, strides) = (&geometry.shapes[RHS], dense_strides(&geometry.shapes[RHS]));
        let [_, output] = geometry.kernel_features();
        let panels = (shape[output] / self.width, strides[output] * self.width as isize);
        let steps = self
            .order(geometry)
            .into_iter()
            .map(|dimension| (shape[dimension], strides[dimension]));
        [panels].into_iter().chain(steps).chain([(self.width, strides[output])]).unzip()
    }

    /// The stride of each dimension of the kernel within a panel, and that from one panel to the next.
    pub(super) fn strides(self, geometry: &Geometry) -> (Vec<isize>, isize) {
        let shape = &geometry.shapes[RHS];
        let (mut strides, mut length) = (vec![1; shape.len()], self.width);
        for dimension in self.order(geometry).into_iter().rev() {
            strides[dimension] = length as isize;
            length *= shape[dimension];
        }
        (strides, length as isize)
    }

    /// The kernel's other dimensions as they lie in a panel, outermost first.
    fn order(self, geometry: &Geometry) -> Vec<usize> {
        let spatial = geometry.windows.iter().map(|window| window.dimensions[RHS]);
        let mut order: Vec<_> = spatial.chain([geometry.kernel_input_feature_dimension]).collect();
        if !self.is_chained {
            order.sort_unstable();
        }
        order
    }
}
