//! The maximum or minimum of 16-bit floats as that of f32, which has kernels and loses nothing.

use super::meaning::Operator;
use super::reduce::Reduce;
use crate::ir::Operation;
use crate::prelude::*;

/// Shorter inputs do not repay the conversions.
const SHORTEST: usize = 1024;

/// Emits the result of `op` by way of f32, if it is such a `reduce`.
pub fn widen_extreme(op: &Operation, b: &mut Builder) -> Result<Option<Vec<Var>>> {
    let ([input, init], [result], Reduce::NAME) = (&op.operands[..], &op.results[..], &*op.name)
    else {
        return Ok(None);
    };
    let (element, count) = (input.tensor().element, input.tensor().shape.element_count());
    let applies = matches!(element, ElementType::BF16 | ElementType::F16)
        && result.tensor().element == element
        && init.tensor().rank() == 0
        && op.regions[0].operations.len() == 1
        && count >= Some(SHORTEST);
    let body = match applies.then(|| Operator::of(&op.regions[0])).flatten() {
        Some(Operator::Maximum) => b.combiner("maximum", ElementType::F32)?,
        Some(Operator::Minimum) => b.combiner("minimum", ElementType::F32)?,
        _ => return Ok(None),
    };
    let operands = vec![b.convert(input, ElementType::F32)?, b.convert(init, ElementType::F32)?];
    let wide = result.tensor().with_element(ElementType::F32).into();
    let wide =
        b.push(Operation { operands, regions: vec![body], ..op.clone() }, Some(vec![wide]))?;
    Ok(Some(vec![b.convert(&wide[0], element)?]))
}
