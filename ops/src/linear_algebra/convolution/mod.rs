//! `convolution`: dot products between windows of a tensor and slices of a kernel.

mod constraints;
pub mod dimensions;
mod gradient;
pub mod sliding;

use self::dimensions::ConvolutionDimensions;
use super::arithmetic::{self, Arithmetic};
use crate::shape::pad::unpadded;

use super::algorithm::Precision;
use crate::prelude::*;

attributes! {
    /// A list that is empty or left out has the neutral value for every dimension.
    pub struct Convolution {
        dimensions as "dimension_numbers": ConvolutionDimensions,
        window_strides: Vec<i64> = Vec::new(),
        padding: Option<Tensor>,
        lhs_dilation: Vec<i64> = Vec::new(),
        rhs_dilation: Vec<i64> = Vec::new(),
        window_reversal: Vec<bool> = Vec::new(),
        feature_group_count: i64,
        batch_group_count: i64,
        precision_config: Vec<Precision> = Vec::new(),
    }
}

impl Op for Convolution {
    const NAME: &'static str = "stablehlo.convolution";
    const KIND: Kind = Kind::Contraction;
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12", "C13",
        "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23", "C24", "C25", "C26",
        "C27", "C28", "C29", "C30", "C31", "C32", "C33", "C34",
    ];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, _] = op.tensors()?;
        if let Some(padding) = &self.padding {
            Self::check_padding(&padding.ty(), lhs.rank())?;
        }
        self.result_type(op, Some(&self.padding()))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.convolve(&self.padding(), io)
    }
}

impl Costed for Convolution {
    fn cost(&self, op: &Signature) -> Cost {
        // The holes of a dilated input cost nothing.
        let sparsity: f64 = self.lhs_dilation.iter().map(|&dilation| dilation as f64).product();
        let cost = arithmetic::cost(op, None, self.terms(op));
        cost.with_flops(cost.flops / sparsity)
    }
}

impl Accurate for Convolution {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        arithmetic::accuracy(op, None, self.terms(op))
    }
}

impl Differentiable for Convolution {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.transposes(b, op, &self.padding())
    }
}

impl Convolution {
    /// The spec's formula. Each sum runs through the kernel's spatial dimensions, and within those
    /// through its input features.
    pub(super) fn convolve(&self, padding: &[i64], io: &mut Io) -> Result<()> {
        let ([lhs, rhs], mut result) = (io.tensors(), io.new_result(0)?);
        let arithmetic = Arithmetic::of(io, None)?;
        // In these layouts the two dimensions that are not spatial come first.
        let (input, kernel, output) =
            (self.dimensions.input(), self.dimensions.kernel(), self.dimensions.output());
        let (input_shape, kernel_shape, output_shape) = (
            select(lhs.shape(), &input),
            select(rhs.shape(), &kernel),
            select(result.shape(), &output),
        );
        let slidings: Vec<_> = (0..lhs.rank() - 2).map(|d| self.sliding(d, padding)).collect();
        let (feature_group_count, batch_group_count) =
            (self.feature_group_count as usize, self.batch_group_count as usize);
        let (mut lhs_index, mut rhs_index) =
            (Index::from_elem(0, lhs.rank()), Index::from_elem(0, rhs.rank()));
        for result_index in IndexSpace::new(result.shape()) {
            io.executor.check_interrupt()?;
            let output_index = select(&result_index, &output);
            let (batch, output_feature, output_spatial_index) =
                (output_index[0], output_index[1], &output_index[2..]);

            // Each group of output features reads its own group of input features, or of batches.
            let group =
                output_feature / (output_shape[1] / (feature_group_count * batch_group_count));
            let first_feature = group % feature_group_count * kernel_shape[0];
            lhs_index[input[0]] = group % batch_group_count * output_shape[0] + batch;
            rhs_index[kernel[1]] = output_feature;

            let mut factors = Vec::new();
            for window_index in IndexSpace::new(&kernel_shape[2..]).take_while(|_| !rhs.is_empty())
            {
                let mut is_padding = false;
                for (d, sliding) in slidings.iter().enumerate() {
                    let reversed = kernel_shape[d + 2] - 1 - window_index[d];
                    let offset = if sliding.reversal { reversed } else { window_index[d] };
                    let lhs_window_start = output_spatial_index[d] as i128 * sliding.stride;
                    let padded = lhs_window_start + offset as i128 * sliding.rhs_dilation;
                    match unpadded(
                        padded,
                        sliding.padding[0],
                        sliding.lhs_dilation,
                        input_shape[d + 2],
                    ) {
                        Some(coordinate) => lhs_index[input[d + 2]] = coordinate,
                        None => is_padding = true,
                    }
                    rhs_index[kernel[d + 2]] = window_index[d];
                }
                for feature in 0..kernel_shape[0] {
                    (lhs_index[input[1]], rhs_index[kernel[0]]) =
                        (first_feature + feature, feature);
                    // The zeros of `padded_lhs` are multiplied like any other element.
                    let padded_lhs =
                        if is_padding { Scalar::Integer(0) } else { lhs.value(&lhs_index) };
                    factors.push([padded_lhs, rhs.value(&rhs_index)]);
                }
            }
            result.set(&result_index, arithmetic.dot_product(&factors));
        }
        io.output(result)
    }

    /// The low and the high padding of each spatial dimension in turn; empty for none.
    pub fn padding(&self) -> Vec<i64> {
        self.padding.as_ref().map(Tensor::integers).unwrap_or_default()
    }

    /// The products in each sum.
    fn terms(&self, op: &Signature) -> usize {
        let output_feature = [self.dimensions.kernel()[1]];
        let count = |rhs: &TensorType| rhs.shape.without(&output_feature).element_count();
        op.tensor(1).ok().and_then(count).unwrap_or(1)
    }
}
