//! `convolution` and `dynamic_conv`, whose windows are the rows of a contraction.

use std::sync::OnceLock;

use shlo_kernels::convolution::{self, Geometry, Panels, Window};
use shlo_kernels::gemm::{Epilogue, Operand};

use super::bilinear::{Accumulator, Bilinear};
use super::product::Product;
use crate::prelude::*;
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::dynamic_conv::{DynamicConv, PADDING};

impl FastPath for Convolution {
    type Plan = Windows;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Windows>> {
        Windows::new(self, op, &self.padding(), isa).map(Some)
    }

    fn run(&self, windows: &Windows, isa: Isa, io: &mut Io) -> Result<()> {
        windows.output(self, isa, io)
    }
}

impl FastPath for DynamicConv {
    type Plan = Windows;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Windows>> {
        let padding = op.constant(PADDING).expect("shape operands are known").integers();
        Windows::new(&self.0, op, &padding, isa).map(Some)
    }

    fn run(&self, windows: &Windows, isa: Isa, io: &mut Io) -> Result<()> {
        windows.output(self, isa, io)
    }
}

pub struct Windows {
    product: Product,
    geometry: Geometry,
    sums: convolution::Convolution,
    kernel: Kernel,
}

/// How the kernel comes into the order that the sums read.
enum Kernel {
    AsGiven,
    /// It is copied from this layout in every run.
    Copied(Layout),
    /// It is copied in the first run, and the copy is kept.
    Constant(Layout, OnceLock<Tensor>),
}

impl Windows {
    pub(super) fn new(
        instance: &Convolution,
        op: &Signature,
        padding: &[i64],
        isa: Isa,
    ) -> Result<Windows> {
        let product = Product::of(op, None)?;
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
        let is_constant = op.values.get(1).is_some_and(Option::is_some);
        let panels = Panels::of(&geometry, isa, product.sum_bytes(), is_constant);
        let kernel = panels.map_or(Kernel::AsGiven, |panels| {
            let (shape, strides) = panels.loops(&geometry);
            let layout = Layout { shape, strides, offset: 0 };
            if is_constant {
                Kernel::Constant(layout, OnceLock::new())
            } else {
                Kernel::Copied(layout)
            }
        });
        Ok(Windows {
            product,
            sums: convolution::Convolution::new(&geometry, panels),
            geometry,
            kernel,
        })
    }

    fn kernel(&self, given: &Tensor, isa: Isa) -> Result<Tensor> {
        Ok(match &self.kernel {
            Kernel::AsGiven => given.clone(),
            Kernel::Copied(layout) => given.part(layout, isa)?,
            Kernel::Constant(layout, kept) => match kept.get() {
                Some(copy) => copy.clone(),
                None => {
                    taken("convolution.constant_kernel");
                    let copy = given.part(layout, isa)?;
                    kept.get_or_init(|| copy).clone()
                }
            },
        })
    }

    pub(super) fn epilogue_row(&self) -> Option<usize> {
        self.sums.epilogue_row()
    }

    /// For operands and a result in f32.
    pub(super) fn run_then(
        &self,
        isa: Isa,
        operands: &[&Tensor],
        epilogue: Epilogue,
        result: &mut [f32],
    ) -> Result<()> {
        let kernel = self.kernel(operands[1], isa)?;
        let factors = [operands[0], &kernel].map(|factor| Operand::Direct(factor.data()));
        self.sums.run_then(isa, factors, epilogue, result);
        Ok(())
    }

    fn output(&self, op: &impl Op, isa: Isa, io: &mut Io) -> Result<()> {
        let kernel = self.kernel(io.operand(1), isa)?;
        self.product.output_with(op, self, isa, Some(&kernel), io)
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
        self.sums.run(isa, lhs, rhs, result)
    }

    fn terms(&self) -> usize {
        let kernel = &self.geometry.shapes[1];
        let elements = kernel.iter().fold(1, |count: usize, &size| count.saturating_mul(size));
        elements / kernel[self.geometry.kernel_output_feature_dimension].max(1)
    }
}
