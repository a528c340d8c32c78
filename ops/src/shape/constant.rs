//! `constant`: a tensor that is written in the program.

use crate::prelude::*;
use crate::types::IntegerType;

attributes! {
    pub struct Constant { value: Elements }
}

impl Op for Constant {
    const NAME: &'static str = "stablehlo.constant";
    const KIND: Kind = Kind::Constant;
    const SYNTAX: Syntax = Syntax::CONSTANT;
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [] = op.operands()?;
        let value = self.value.ty();
        // A quantized constant is written as its storage integers, or as signless ones.
        let stores = |element: &ElementType| {
            let signless = ElementType::Integer(IntegerType::signed(element.bits()));
            [element.storage(), signless].contains(&value.element)
        };
        let quantized =
            Some(op.result_element_or(0, value.element)).filter(|element| element.is_quantized());
        Ok(vec![Inferred::new(
            "C1",
            value.with_element(quantized.filter(stores).unwrap_or(value.element)),
        )])
    }

    fn supported(&self, _: &Signature) -> Result<()> {
        if matches!(self.value, Elements::Elided(_)) {
            self.value.to_tensor().map(drop)
        } else {
            Ok(())
        }
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        let mut value = self.value.to_tensor()?;
        if value.element_type() != element {
            value = value.reinterpreted(element, shape).into_writable()?;
            value.normalize();
        }
        io.output(value)
    }
}

impl Costed for Constant {
    fn cost(&self, op: &Signature) -> Cost {
        if matches!(self.value, Elements::Splat(..)) {
            Cost::streaming(op)
        } else {
            Cost::default()
        }
    }
}

impl Accurate for Constant {}

impl Differentiable for Constant {}
