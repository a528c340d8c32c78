//! How the window of a convolution slides along one spatial dimension.

/// The attributes of one spatial dimension, so wide that no arithmetic on them can overflow.
#[derive(Clone, Copy)]
pub struct Sliding {
    pub stride: i128,
    pub padding: [i128; 2],
    pub lhs_dilation: i128,
    pub rhs_dilation: i128,
    pub reversal: bool,
}

/// The extent of `size` elements that lie `dilation` apart.
pub(super) fn dilated(size: i128, dilation: i128) -> i128 {
    if size == 0 { 0 } else { (size - 1) * dilation + 1 }
}

impl Sliding {
    pub fn num_windows(&self, size: i128, taps: i128) -> i128 {
        let padded = self.padding[0] + dilated(size, self.lhs_dilation) + self.padding[1];
        let window = dilated(taps, self.rhs_dilation);
        if padded == 0 || window > padded { 0 } else { (padded - window) / self.stride + 1 }
    }
}
