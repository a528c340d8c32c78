//! `shape_assertion`: refuses arguments whose shapes a shape-polymorphic export does not allow.

use crate::prelude::*;

attributes! {
    pub(super) struct ShapeAssertion { error_message: String }
}

impl Op for ShapeAssertion {
    const NAME: &'static str = "shape_assertion";
    const TYPES: TypeSet = TypeSet::INTEGER;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let condition = op.tensor(0)?;
        require!(
            _,
            *condition == TensorType::scalar(ElementType::Bool),
            "the condition must be a tensor<i1>, not {condition}"
        );
        for input in &op.all_tensors()?[1..] {
            let is_size = input.rank() == 0 && input.element.is_integer();
            require!(_, is_size, "the message's inputs must be integers of rank 0, not {input}");
        }
        Ok(Vec::new())
    }

    /// The fault is in the arguments, so the error is one of bad input.
    fn evaluate(&self, io: &mut Io) -> Result<()> {
        if io.operand(0).word(0).is_true() {
            return Ok(());
        }
        let fill = |message: String, input: usize| {
            message
                .replace(&format!("{{{}}}", input - 1), &io.operand(input).integer(0).to_string())
        };
        Err(Error::invalid((1..io.operands.len()).fold(self.error_message.clone(), fill)))
    }
}

impl Costed for ShapeAssertion {}

impl Accurate for ShapeAssertion {}

impl Differentiable for ShapeAssertion {}
