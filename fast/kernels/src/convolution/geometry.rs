//! The sizes, layouts and windows of a convolution, in the spec's terms.

/// One spatial dimension of a convolution.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Which dimension this is in the input, the kernel and the output.
    pub dimensions: [usize; 3],
    pub stride: usize,
    /// The padding before the input. That after it follows from the output's size.
    pub padding_low: i64,
    pub lhs_dilation: usize,
    pub rhs_dilation: usize,
    pub reversal: bool,
}

/// A convolution over dense, row-major arrays that meets the spec's constraints.
#[derive(Clone, Debug)]
pub struct Geometry {
    /// Of the input, the kernel and the output.
    pub shapes: [Vec<usize>; 3],
    pub input_batch_dimension: usize,
    pub input_feature_dimension: usize,
    pub kernel_input_feature_dimension: usize,
    pub kernel_output_feature_dimension: usize,
    pub output_batch_dimension: usize,
    pub output_feature_dimension: usize,
    pub windows: Vec<Window>,
    pub feature_group_count: usize,
    pub batch_group_count: usize,
}

impl Geometry {
    pub(super) fn groups(&self) -> usize {
        self.feature_group_count * self.batch_group_count
    }

    /// The dimensions of the kernel that hold its input features and its output features.
    pub(super) fn kernel_features(&self) -> [usize; 2] {
        [self.kernel_input_feature_dimension, self.kernel_output_feature_dimension]
    }
}

impl Window {
    /// Where the window of `output` puts `tap` of a kernel of `taps`, in the dilated input.
    pub fn position(&self, output: usize, tap: usize, taps: usize) -> i128 {
        let tap = if self.reversal { taps - 1 - tap } else { tap };
        output as i128 * self.stride as i128 + tap as i128 * self.rhs_dilation as i128
            - i128::from(self.padding_low)
    }
}
