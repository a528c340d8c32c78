//! `iota`: counts up from zero along one dimension.

use crate::prelude::*;

attributes! {
    pub struct Iota { iota_dimension: i64 }
}

impl Iota {
    /// Checks the constraints, which `dynamic_iota` numbers alike.
    pub fn check(&self, output: &TensorType) -> Result<Inferred> {
        let (dimension, types) = (self.iota_dimension, Self::TYPES);
        require!(_, types.contains(output.element), "the elements of {output} must be {types}");
        require!(
            C1,
            (dimension as usize) < output.rank(),
            "{dimension} must be a dimension of {output}"
        );
        Ok(Inferred::new("", output.clone()))
    }
}

impl Op for Iota {
    const NAME: &'static str = "stablehlo.iota";
    const KIND: Kind = Kind::Iota;
    const SYNTAX: Syntax =
        Syntax::new(&[Piece::Named("dim", "iota_dimension", Form::I64)], Types::Result);
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT).or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &["C1"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([], output) = (op.operands()?, op.result(0)?);
        require!(
            _,
            output.shape.is_static(),
            "the output must be static, not {output}; use dynamic_iota"
        );
        Ok(vec![self.check(output)?])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let ((element, _), d) = (io.result_type(0)?, self.iota_dimension as usize);
        io.output_with(|output_index| Scalar::Integer(output_index[d] as i128).encode(element))
    }
}

impl Costed for Iota {}

impl Accurate for Iota {}

impl Differentiable for Iota {}
