//! `dynamic_conv`: a convolution whose padding is an operand.

use super::convolution::{Convolution, Windows};
use super::product::Product;
use crate::op::Attributes;
use crate::prelude::*;

pub struct DynamicConv(Convolution);

impl Attributes for DynamicConv {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Convolution::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        Convolution::has(name)
    }
}

const PADDING: usize = 2;

impl Op for DynamicConv {
    const NAME: &'static str = "stablehlo.dynamic_conv";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = Convolution::CONSTRAINTS;
    const DEQUANTIZES: bool = true;

    type Plan = (Product, Windows);

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, _, padding] = op.tensors()?;
        Convolution::check_padding(padding, lhs.rank())?;
        self.0.result_type(op, op.constant(PADDING).map(|padding| padding.integers()).as_deref())
    }

    fn shape_operands(&self) -> &[usize] {
        &[PADDING]
    }

    fn prepare(&self, op: &Signature) -> Result<Self::Plan> {
        let unknown = || Error::runtime("the padding's value is not known");
        let padding = op.constant(PADDING).ok_or_else(unknown)?.integers();
        Ok((Product::of(op, None)?, self.0.windows(op, &padding)?))
    }

    fn evaluate(&self, plan: &Self::Plan, io: &mut Io) -> Result<()> {
        self.0.evaluate(plan, io)
    }

    fn fast(&self, plan: &Self::Plan, io: &mut Io) -> Result<()> {
        self.0.fast(plan, io)
    }

    fn cost(&self, op: &Signature) -> Cost {
        self.0.cost(op)
    }

    fn accuracy(&self, op: &Signature) -> Accuracy {
        self.0.accuracy(op)
    }
}
