//! `get_dimension_size`: the size of one dimension of a tensor.

use crate::prelude::*;

attributes! {
    pub struct GetDimensionSize { dimension: i64 }
}

impl Op for GetDimensionSize {
    const NAME: &'static str = "stablehlo.get_dimension_size";
    const KIND: Kind = Kind::Size;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dim", "dimension", Form::I64)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let ([operand], Self { dimension }) = (op.tensors()?, self);
        require!(
            C1,
            (*dimension as usize) < operand.rank(),
            "{dimension} must be a dimension of {operand}"
        );
        Ok(vec![Inferred::new("", TensorType::scalar(ElementType::I32))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let size = io.operand(0).shape()[self.dimension as usize];
        let too_large = |_| Error::runtime(format!("the size {size} does not fit in an i32"));
        io.output(Tensor::from_word(
            ElementType::I32,
            Word::new(i32::try_from(size).map_err(too_large)?),
        ))
    }
}

impl Costed for GetDimensionSize {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for GetDimensionSize {}

impl Differentiable for GetDimensionSize {}
