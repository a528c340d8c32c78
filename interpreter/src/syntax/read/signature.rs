//! Reads the types of a custom form.

use shlo_ops::ir::{Attribute, Operation};
use shlo_ops::syntax::Types;
use shlo_ops::{Error, Result, Type, require};

use super::Reader;
use super::operation::check_types;
use crate::syntax::grammar::Rule;
use crate::syntax::spelling::scalar_type_of;
use crate::syntax::tree::{Node, Parts};

impl<'s> Reader<'s> {
    /// Checks the operands against what `signature` says of them, and returns the results' types.
    pub(super) fn signature(
        &mut self,
        signature: Option<Node<'s>>,
        style: Types,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        let Some(mut parts) = signature.map(Parts::of) else { return unwritten(style, op) };
        self.add_attributes(parts.optional(Rule::dictionary), op)?;
        let first = parts.required();
        let (operand_types, result_types) = if first.as_rule() == Rule::function_type {
            self.function_type(first)?
        } else if let Some(results) = parts.last() {
            (self.types(first)?, self.result_types(results)?)
        } else {
            abbreviated(style, self.types(first)?, op)?
        };
        check_types(&op.operands, &operand_types)?;
        Ok(result_types)
    }
}

/// The results' types of an op that has no `: types`.
fn unwritten(style: Types, op: &Operation) -> Result<Vec<Type>> {
    let ty = match (style, op.attributes.get("value")) {
        (Types::Operands | Types::Pairwise, _) if op.operands.is_empty() => return Ok(Vec::new()),
        (Types::Giving(result), _) => return Ok(vec![result()]),
        (Types::OfValue, Some(Attribute::Elements(elements))) => elements.ty().into(),
        (Types::OfValue, value) => value
            .and_then(scalar_type_of)
            .ok_or_else(|| Error::invalid("expected a value such as `dense<1> : tensor<i32>`"))?,
        _ => return Err(Error::invalid(format!("expected `:` and the types of `{}`", op.name))),
    };
    if op.operands.is_empty() {
        Ok(vec![ty])
    } else {
        check_types(&op.operands, &[ty]).map(|()| Vec::new())
    }
}

/// The operands' and results' types that a plain list of types stands for.
fn abbreviated(style: Types, written: Vec<Type>, op: &Operation) -> Result<(Vec<Type>, Vec<Type>)> {
    let each_operand = |ty: &Type| vec![ty.clone(); op.operands.len()];
    // Operands of which the text says nothing keep the types that they have.
    let first_operand = |ty: &Type, others: Option<&Type>| {
        let others = op.operands.iter().skip(1).map(|operand| others.unwrap_or(operand.ty()));
        [ty].into_iter().chain(others).cloned().collect()
    };
    Ok(match (style, &written[..]) {
        (Types::Operands, _) => (written, Vec::new()),
        (Types::Giving(result), _) => (written, vec![result()]),
        (Types::Pairwise, _) => (written.clone(), written),
        (Types::Same | Types::Arrow, [ty]) => (each_operand(ty), written),
        (Types::SameOperands, [ty]) => (each_operand(ty), Vec::new()),
        (Types::Result, [_]) | (Types::Select, [Type::Scalar(_)]) => {
            (op.operands.iter().map(|operand| operand.ty().clone()).collect(), written)
        }
        (Types::Select, [pred, ty]) => (first_operand(pred, Some(ty)), vec![ty.clone()]),
        (Types::Implied(result), [ty]) => (first_operand(ty, None), vec![result(ty)]),
        (Types::Tuple, [Type::Tuple(types)]) => (types.clone(), written),
        (Types::Complex, [Type::Tensor(ty)]) => {
            require!(
                _,
                ty.element.is_complex(),
                "expected a tensor of complex numbers, found {ty}"
            );
            (each_operand(&ty.with_element(ty.element.real()).into()), written)
        }
        _ => {
            return Err(Error::invalid(format!(
                "write the types of `{}` as `(operands) -> results`",
                op.name
            )));
        }
    })
}
