//! `dynamic_conv`: a convolution whose padding is an operand.

use super::convolution::Convolution;
use crate::op::Attributes;
use crate::prelude::*;

pub struct DynamicConv(pub Convolution);

impl Attributes for DynamicConv {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Convolution::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        Convolution::has(name)
    }
}

pub const PADDING: usize = 2;

impl Op for DynamicConv {
    const NAME: &'static str = "stablehlo.dynamic_conv";
    const SYNTAX: Syntax = Syntax::GENERIC;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = Convolution::CONSTRAINTS;
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [lhs, _, padding] = op.tensors()?;
        Convolution::check_padding(padding, lhs.rank())?;
        self.0.result_type(op, op.constant(PADDING).map(|padding| padding.integers()).as_deref())
    }

    fn shape_operands(&self) -> &[usize] {
        &[PADDING]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.0.convolve(&io.operand(PADDING).integers(), io)
    }
}

impl Costed for DynamicConv {
    fn cost(&self, op: &Signature) -> Cost {
        self.0.cost(op)
    }
}

impl Accurate for DynamicConv {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        self.0.accuracy(op)
    }
}

impl Differentiable for DynamicConv {}
