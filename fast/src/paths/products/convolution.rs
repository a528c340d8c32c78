//! `convolution` and `dynamic_conv`, whose windows are the rows of a contraction.

use shlo_kernels::convolution::{self, Geometry, Window};
use shlo_kernels::gemm::Operand;

use super::bilinear::{Accumulator, Bilinear};
use super::product::Product;
use crate::prelude::*;
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::dynamic_conv::{DynamicConv, PADDING};

impl FastPath for Convolution {
    type Plan = (Product, Windows);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Ok(Some((Product::of(op, None)?, Windows::new(self, op, &self.padding())?)))
    }

    fn run(&self, (product, windows): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, windows, isa, io)
    }
}

impl FastPath for DynamicConv {
    type Plan = (Product, Windows);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let padding = op.constant(PADDING).expect("shape operands are known").integers();
        Ok(Some((Product::of(op, None)?, Windows::new(&self.0, op, &padding)?)))
    }

    fn run(&self, (product, windows): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, windows, isa, io)
    }
}

pub struct Windows {
    geometry: Geometry,
    kernel: convolution::Convolution,
}

impl Windows {
    fn new(instance: &Convolution, op: &Signature, padding: &[i64]) -> Result<Windows> {
        let dimensions = &instance.dimensions;
        let (input, kernel, output) =
            (dimensions.input(), dimensions.kernel(), dimensions.output());
        let window = |index: usize| {
            let sliding = instance.sliding(index - 2, padding);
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
            feature_group_count: instance.feature_group_count as usize,
            batch_group_count: instance.batch_group_count as usize,
        };
        Ok(Windows { kernel: convolution::Convolution::new(&geometry), geometry })
    }
}

impl Bilinear for Windows {
    fn run<T: Accumulator>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        result: &mut [T],
    ) -> bool {
        self.kernel.run(isa, lhs, rhs, result)
    }

    fn terms(&self) -> usize {
        let kernel = &self.geometry.shapes[1];
        let elements = kernel.iter().fold(1, |count: usize, &size| count.saturating_mul(size));
        elements / kernel[self.geometry.kernel_output_feature_dimension].max(1)
    }
}
