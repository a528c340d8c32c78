//! `transpose`: permutes the dimensions of a tensor.

use crate::prelude::*;

attributes! {
    pub struct Transpose { permutation: Dimensions }
}

impl Op for Transpose {
    const NAME: &'static str = "stablehlo.transpose";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Named("dims", "permutation", Form::Integers)],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &["C1", "C2", "C3", "C4"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand] = op.tensors()?;
        let Self { permutation } = self;
        require!(
            C2,
            permutation.permutes(operand.rank()),
            "permutation {permutation} must reorder 0..{}",
            operand.rank()
        );
        let mut element = operand.element;
        if let Some(from) = element.quantization_dimension() {
            let to = permutation.inverse()[from];
            let declared = op
                .result_element_or(0, element.with_quantization_dimension(to))
                .quantization_dimension();
            require!(
                C4,
                declared.is_none_or(|declared| declared == to),
                "the result's quantization dimension must be {to}"
            );
            element = element.with_quantization_dimension(to);
        }
        Ok(vec![Inferred::tensor(("C3", operand.shape.select(permutation)), ("C1", element))])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (operand, mut result) = (io.operand(0), io.new_result(0)?);
        for operand_index in IndexSpace::new(operand.shape()) {
            let result_index = select(&operand_index, &self.permutation);
            result.set(&result_index, operand.get(&operand_index));
        }
        io.output(result)
    }
}

impl Costed for Transpose {}

impl Accurate for Transpose {
    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::AsResult
    }
}

impl Differentiable for Transpose {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        Ok(vec![Some(b.transpose(op.cotangent(), &self.permutation.inverse())?)])
    }
}
