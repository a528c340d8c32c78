//! The maximum or minimum of 16-bit floats or short integers as that of f32, which has kernels and loses nothing.

use crate::prelude::*;
use shlo_ops::ir::Operation;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::reduce::Reduce;

/// Whether `op` reduces one long tensor of such a type.
pub fn is_narrow_reduce(op: &Operation) -> bool {
    let ([input, init], [result], Reduce::NAME) = (&op.operands[..], &op.results[..], &*op.name)
    else {
        return false;
    };
    use ElementType as E;
    let TensorType { shape, element } = input.tensor();
    matches!(*element, E::BF16 | E::F16 | E::I8 | E::I16 | E::U16)
        && result.tensor().element == *element
        && init.tensor().rank() == 0
        && shape.element_count() >= Some(tuning().widened_reduction)
}

/// Emits the result of `op` by way of f32, if it is such a maximum or minimum.
pub fn widen_extreme(op: &Operation, b: &mut Builder) -> Result<Option<Vec<Var>>> {
    let applies = is_narrow_reduce(op) && op.regions[0].operations.len() == 1;
    let body = match applies.then(|| Operator::of(&op.regions[0], b.module)).flatten() {
        Some(Operator::Maximum) => b.combiner("maximum", ElementType::F32)?,
        Some(Operator::Minimum) => b.combiner("minimum", ElementType::F32)?,
        _ => return Ok(None),
    };
    taken("fusion.widen");
    let (input, init, result) = (&op.operands[0], &op.operands[1], &op.results[0]);
    let operands = vec![b.convert(input, ElementType::F32)?, b.convert(init, ElementType::F32)?];
    let wide = result.tensor().with_element(ElementType::F32).into();
    let wide =
        b.push(Operation { operands, regions: vec![body], ..op.clone() }, Some(vec![wide]))?;
    Ok(Some(vec![b.convert(&wide[0], result.tensor().element)?]))
}
