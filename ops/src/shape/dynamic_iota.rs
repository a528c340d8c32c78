//! `dynamic_iota`: `iota`, with the shape as an operand.

use super::iota::Iota;
use super::operands::shaped_result;
use crate::op::Attributes;
use crate::prelude::*;

pub struct DynamicIota(pub Iota);

impl Attributes for DynamicIota {
    fn create(attributes: &Dictionary) -> Result<Self> {
        Iota::create(attributes).map(Self)
    }

    fn has(name: &str) -> bool {
        Iota::has(name)
    }
}

impl Op for DynamicIota {
    const NAME: &'static str = "stablehlo.dynamic_iota";
    const KIND: Kind = Kind::Iota;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dim", "iota_dimension", Form::I64)],
        Types::Function,
    );
    const TYPES: TypeSet = Iota::TYPES;
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [_output_shape] = op.tensors()?;
        Ok(vec![self.0.check(&shaped_result(op, 0, ("I1", "C2"))?)?])
    }

    fn shape_operands(&self) -> &[usize] {
        &[0]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.0.evaluate(io)
    }
}

impl Costed for DynamicIota {}

impl Accurate for DynamicIota {}

impl Differentiable for DynamicIota {}
