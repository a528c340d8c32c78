//! `dynamic_pad`: `pad`, with the amounts as operands.

use super::operands::integer_list;
use super::pad::Pad;
use crate::prelude::*;

attributes! {
    pub struct DynamicPad;
}

/// Checks the amounts, and gives the same op with them as attributes if they are known.
pub fn as_static(op: &Signature) -> Result<Option<Pad>> {
    let [operand, _, low, high, interior] = op.tensors()?;
    let list = |index, label| integer_list(op, index, operand.rank(), (label, "C2"));
    let amounts = (list(2, "I3")?, list(3, "I4")?, list(4, "I5")?);
    require!(
        _,
        [high, interior] == [low; 2],
        "the amounts must have one type, not {low}, {high} and {interior}"
    );
    Pad::check_interior(amounts.2.as_deref().unwrap_or_default())?;
    Ok(match amounts {
        (Some(low), Some(high), Some(interior)) => Some(Pad { low, high, interior }),
        _ => None,
    })
}

impl Op for DynamicPad {
    const NAME: &'static str = "stablehlo.dynamic_pad";
    const SYNTAX: Syntax = Syntax::FUNCTIONAL;
    const TYPES: TypeSet = Pad::TYPES;
    const CONSTRAINTS: &'static [&'static str] =
        &["I1", "I2", "I3", "I4", "I5", "C1", "C2", "C3", "C4"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [operand, padding_value, _, _, _] = op.tensors()?;
        Pad::check_operands(operand, padding_value)?;
        let shape = match as_static(op)? {
            Some(pad) => pad.shape(operand)?,
            None => operand.shape.iter().map(|_| Dim::DYNAMIC).collect(),
        };
        Ok(vec![Inferred::tensor(("C4", shape), ("C1", operand.element))])
    }

    fn shape_operands(&self) -> &[usize] {
        &[2, 3, 4]
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [low, high, interior] = [2, 3, 4].map(|index| io.operand(index).integers());
        Pad { low, high, interior }.evaluate(io)
    }
}

impl Costed for DynamicPad {}

impl Accurate for DynamicPad {
    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        if operand < 2 { Domain::AsResult } else { Domain::POSITIVE }
    }
}

impl Differentiable for DynamicPad {}
