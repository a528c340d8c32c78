//! `convert`: changes the element type, rounding once.

use super::Elementwise;
use crate::prelude::*;

attributes! {
    pub struct Convert;
}

impl Elementwise<1> for Convert {
    const NAME: &'static str = "stablehlo.convert";
    const KIND: Kind = Kind::Conversion;
    const TYPES: TypeSet = TypeSet::PLAIN;
    const CONSTRAINTS: &'static [&'static str] = &["C1"];
    // The spec has no quantized `convert`, but the dialect accepts one.
    const DEQUANTIZES: bool = true;
    const ACCURACY: Accuracy = Accuracy::Rounded;
    const DOMAINS: [Domain; 1] = [Domain::AsResult];

    fn infer(&self, op: &Signature) -> Result<Inferred> {
        let [operand] = op.tensors()?;
        Ok(Inferred::new("C1", operand.with_element(op.result(0)?.element)))
    }

    fn element(&self, [operand]: [Word; 1], ty: ElementType, result: ElementType) -> Word {
        operand.convert(ty, result)
    }

    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(vec![Some(b.convert(op.cotangent(), op.operand(0).tensor().element)?)])
    }
}
