//! The order in which a convolution is fastest to read its kernel.

use super::Geometry;
use crate::Isa;
use crate::copy::dense_strides;
use crate::gemm::{OUT, RHS, panel_columns};

/// A kernel cut into panels of `width` output features. Each panel runs along the chain, through the
/// spatial dimensions and then the input features, with its output features side by side.
#[derive(Clone, Copy, Debug)]
pub struct Panels {
    pub(super) width: usize,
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
            return is_scattered.then_some(Self { width: 1 });
        }
        let columns = panel_columns(isa, sum_bytes);
        let is_whole = (shape[output] / geometry.groups()).is_multiple_of(columns);
        // The contraction packs such a kernel itself, a panel at a time.
        let is_by_features = output == 0
            && shape[output] > geometry.groups()
            && geometry.windows.iter().all(|window| !window.reversal && window.lhs_dilation == 1);
        (is_constant || !(is_adjacent(input) || is_adjacent(output) || is_by_features))
            .then_some(Self { width: if is_whole { columns } else { shape[output] } })
    }

    /// The sizes of the loops that visit the kernel in this order, and their strides in it.
    pub fn loops(self, geometry: &Geometry) -> (Vec<usize>, Vec<isize>) {
        let (shape, strides) = (&geometry.shapes[RHS], dense_strides(&geometry.shapes[RHS]));
        let [_, output] = geometry.kernel_features();
        let panels = (shape[output] / self.width, strides[output] * self.width as isize);
        let chain = chain(geometry).map(|dimension| (shape[dimension], strides[dimension]));
        [panels].into_iter().chain(chain).chain([(self.width, strides[output])]).unzip()
    }

    /// The stride of each dimension of the kernel within a panel, and that from one panel to the next.
    pub(super) fn strides(self, geometry: &Geometry) -> (Vec<isize>, isize) {
        let shape = &geometry.shapes[RHS];
        let (mut strides, mut length) = (vec![1; shape.len()], self.width);
        for dimension in chain(geometry).rev() {
            strides[dimension] = length as isize;
            length *= shape[dimension];
        }
        (strides, length as isize)
    }
}

/// The dimensions of the kernel that each sum runs through, outermost first.
fn chain(geometry: &Geometry) -> impl DoubleEndedIterator<Item = usize> {
    let spatial = geometry.windows.iter().map(|window| window.dimensions[RHS]);
    spatial.chain([geometry.kernel_input_feature_dimension])
}
