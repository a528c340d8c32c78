//! `convolution`: dot products between windows of a tensor and slices of a kernel.

mod constraints;
mod dimensions;
mod gradient;
mod windows;

use self::dimensions::ConvolutionDimensions;
pub(super) use self::windows::Windows;
use super::algorithm::Precision;
use super::product::Product;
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
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[
        "I1", "C1", "C2", "C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "C11", "C12", "C13",
        "C14", "C15", "C16", "C17", "C18", "C19", "C20", "C21", "C22", "C23", "C24", "C25", "C26",
        "C27", "C28", "C29", "C30", "C31", "C32", "C33", "C34",
    ];
    const DEQUANTIZES: bool = true;

    type Plan = (Product, Windows);

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, _] = op.tensors()?;
        if let Some(padding) = &self.padding {
            Self::check_padding(&padding.ty(), lhs.rank())?;
        }
        self.result_type(op, Some(&self.padding()))
    }

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        Ok((Product::of(op, None)?, self.windows(op, &self.padding())?))
    }

    fn evaluate(&self, (product, windows): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(windows, None, io)
    }

    fn fast(&self, (product, windows): &Self::Plan, io: &mut Io) -> Result<()> {
        product.output(windows, Some(io.isa()), io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        // The holes of a dilated input cost nothing.
        let sparsity: f64 = self.lhs_dilation.iter().map(|&dilation| dilation as f64).product();
        let cost = Product::cost(op, None, self.terms(op));
        cost.with_flops(cost.flops / sparsity)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        Product::accuracy(op, None, self.terms(op))
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        self.transposes(b, op, &self.padding())
    }
}

impl Convolution {
    /// The low and the high padding of each spatial dimension in turn; empty for none.
    fn padding(&self) -> Vec<i64> {
        self.padding.as_ref().map(Tensor::integers).unwrap_or_default()
    }

    /// The products in each sum.
    fn terms(&self, op: &Signature) -> usize {
        let output_feature = [self.dimensions.kernel()[1]];
        let count = |rhs: &TensorType| rhs.shape.without(&output_feature).element_count();
        op.tensor(1).ok().and_then(count).unwrap_or(1)
    }
}
