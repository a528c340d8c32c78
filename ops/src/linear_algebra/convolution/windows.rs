//! Which elements of the input and the kernel meet in each result of a convolution.

use shlo_kernels::Isa;
use shlo_kernels::convolution::{self, Geometry, Window};
use shlo_kernels::gemm::Operand;

use super::Convolution;
use crate::linear_algebra::bilinear::{Accumulator, Bilinear};
use crate::prelude::*;
use crate::tensor::row_major_strides;

/// How the window slides along one spatial dimension. No arithmetic on these can overflow.
#[derive(Clone, Copy)]
pub(super) struct Sliding {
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

pub struct Windows {
    geometry: Geometry,
    kernel: Option<convolution::Convolution>,
}

impl Convolution {
    pub(in crate::linear_algebra) fn windows(
        &self,
        op: &Signature,
        padding: &[i64],
    ) -> Result<Windows> {
        let dimensions = &self.dimensions;
        let (input, kernel, output) =
            (dimensions.input(), dimensions.kernel(), dimensions.output());
        let window = |index: usize| {
            let sliding = self.sliding(index - 2, padding);
            Window {
                dimensions: [input[index], kernel[index], output[index]],
                stride: sliding.stride as usize,
                padding_low: sliding.padding[0] as i64,
                lhs_dilation: sliding.lhs_dilation as usize,
                rhs_dilation: sliding.rhs_dilation as usize,
                reversal: sliding.reversal,
            }
        };
        let geometry = Geometry {
            shapes: [op.tensor(0)?, op.tensor(1)?, op.result(0)?].map(TensorType::sizes),
            input_batch_dimension: input[0],
            input_feature_dimension: input[1],
            kernel_input_feature_dimension: kernel[0],
            kernel_output_feature_dimension: kernel[1],
            output_batch_dimension: output[0],
            output_feature_dimension: output[1],
            windows: (2..input.len()).map(window).collect(),
            feature_group_count: self.feature_group_count as usize,
            batch_group_count: self.batch_group_count as usize,
        };
        Ok(Windows { kernel: op.isa().map(|_| convolution::Convolution::new(&geometry)), geometry })
    }
}

impl Bilinear for Windows {
    /// Each sum runs through the kernel's spatial dimensions and then its input features. Padding
    /// and the holes of a dilated input are zeros that are multiplied like any other element.
    fn evaluate<T: Accumulator>(&self, lhs: &[T], rhs: &[T], result: &mut [T]) {
        let g = &self.geometry;
        let [input_shape, kernel_shape, output_shape] = &g.shapes;
        if rhs.is_empty() {
            return result.fill(T::zeroed());
        }
        let (input_strides, kernel_strides) =
            (row_major_strides(input_shape), row_major_strides(kernel_shape));
        let taps: Vec<_> =
            g.windows.iter().map(|window| kernel_shape[window.dimensions[1]]).collect();
        let group_inputs = kernel_shape[g.kernel_input_feature_dimension];
        let group_outputs = output_shape[g.output_feature_dimension]
            / (g.feature_group_count * g.batch_group_count);

        for (index, result) in IndexSpace::new(output_shape).zip(result) {
            let output_feature = index[g.output_feature_dimension];
            let group = output_feature / group_outputs;
            let batch = group % g.batch_group_count * output_shape[g.output_batch_dimension]
                + index[g.output_batch_dimension];
            let first_feature = group % g.feature_group_count * group_inputs;
            let mut sum = T::zeroed();
            for tap in IndexSpace::new(&taps) {
                // Where the tap falls in each tensor; `None` for padding or a hole.
                let mut input_at =
                    (!lhs.is_empty()).then(|| batch * input_strides[g.input_batch_dimension]);
                let mut kernel_at =
                    output_feature * kernel_strides[g.kernel_output_feature_dimension];
                for ((window, &tap), &taps) in g.windows.iter().zip(&tap).zip(&taps) {
                    let [input, kernel, output] = window.dimensions;
                    let position = window.position(index[output], tap, taps);
                    let coordinate = undilated(position, window.lhs_dilation, input_shape[input]);
                    input_at =
                        input_at.zip(coordinate).map(|(at, c)| at + c * input_strides[input]);
                    kernel_at += tap * kernel_strides[kernel];
                }
                for feature in 0..group_inputs {
                    let a = input_at.map_or(T::zeroed(), |at| {
                        lhs[at
                            + (first_feature + feature) * input_strides[g.input_feature_dimension]]
                    });
                    let b =
                        rhs[kernel_at + feature * kernel_strides[g.kernel_input_feature_dimension]];
                    sum = sum.multiply_add(a, b);
                }
            }
            *result = sum;
        }
    }

    fn fast<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool {
        self.kernel.as_ref().is_some_and(|kernel| kernel.run(isa, lhs, rhs, result))
    }

    fn terms(&self) -> usize {
        let kernel = &self.geometry.shapes[1];
        let elements = kernel.iter().fold(1, |count: usize, &size| count.saturating_mul(size));
        elements / kernel[self.geometry.kernel_output_feature_dimension].max(1)
    }
}

/// The coordinate of the element, of `size`, that lies at `position` once they are `dilation` apart.
fn undilated(position: i128, dilation: usize, size: usize) -> Option<usize> {
    let coordinate = usize::try_from(position / dilation as i128).ok()?;
    (coordinate < size && coordinate as i128 * dilation as i128 == position).then_some(coordinate)
}
