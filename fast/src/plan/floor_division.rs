//! Makes a shift of `x // 2^k`, and a mask of `x % 2^k`.
//!
//! StableHLO's quotient rounds towards zero, so JAX corrects it wherever the remainder is
//! negative. That condition is spelled in many ways, so it is evaluated and not matched.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use shlo_interpreter::passes::rewrite;
use shlo_ops::elementwise::compare::{Compare, Direction};
use shlo_ops::ir::{Module, Operation};
use shlo_ops::op::Attributes;

use crate::prelude::*;

/// The signs that a dividend and its remainder can have together.
const SIGNS: [[i128; 2]; 5] = [[-1, -1], [-1, 0], [0, 0], [1, 0], [1, 1]];
/// The longest chain of ops in a condition.
const DEEPEST: usize = 8;

/// Tells whether that left any dead code.
pub(super) fn simplify(body: &mut Region, module: &Module) -> Result<bool> {
    let mut has_any = false;
    body.walk(&mut |op| has_any |= op.short_name() == "remainder" && is_integral(op));
    if !has_any {
        return Ok(false);
    }
    let sources = RefCell::new(Sources::default());
    rewrite(body, module, &|op, _, b| {
        if !is_integral(op) {
            return Ok(None);
        }
        let Some((simple, x, amount)) = sources.borrow().simpler(op) else {
            sources.borrow_mut().0.insert(op.results[0].clone(), op.clone());
            return Ok(None);
        };
        taken("floor_division");
        let amount = b.splat_like(&x, amount as f64)?;
        Ok(Some(vec![b.op(simple, &[&x, &amount])?]))
    })?;
    Ok(true)
}

/// Whether it only takes and gives static tensors of booleans and signed integers.
fn is_integral(op: &Operation) -> bool {
    let suits = |ty: &TensorType| match ty.element {
        ElementType::Integer(integer) => integer.is_signed() && ty.shape.sizes().is_some(),
        other => other == ElementType::Bool,
    };
    op.results.len() == 1
        && op.regions.is_empty()
        && op.operands.iter().chain(&op.results).all(|var| var.ty().as_tensor().is_some_and(suits))
}

/// The integral ops so far, by their results.
#[derive(Default)]
struct Sources(FxHashMap<Var, Operation>);

/// What is known of a value in a condition.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    Value(i128),
    Sign(i128),
}

/// A division of `x` by `divisor`, with the signs of `x` and of the remainder.
type Case<'a> = (&'a Var, i128, [i128; 2]);

impl Sources {
    /// The op, its operand and its constant that give the result of `select`.
    fn simpler(&self, select: &Operation) -> Option<(&'static str, Var, i128)> {
        let ("select", [pred, corrected, plain]) = (select.short_name(), &select.operands[..])
        else {
            return None;
        };
        let (division, correction) = (self.0.get(plain)?, self.0.get(corrected)?);
        let ([x, divisor], [first, change]) = (&division.operands[..], &correction.operands[..])
        else {
            return None;
        };
        // The constants pass through f64.
        let is_power =
            |&divisor: &i128| (2..1 << 53).contains(&divisor) && divisor.count_ones() == 1;
        let divisor = self.constant(divisor).filter(is_power)?;
        let change = match correction.short_name() {
            "add" => self.constant(change)?,
            "subtract" => -self.constant(change)?,
            _ => return None,
        };
        let is_right = |signs @ [_, remainder]: [i128; 2]| {
            let known = self.known(pred, Some((x, divisor, signs)), DEEPEST);
            known == Some(Known::Value((remainder < 0).into()))
        };
        (first == plain && SIGNS.into_iter().all(is_right)).then_some(())?;
        match division.short_name() {
            "divide" if change == -1 => {
                Some(("shift_right_arithmetic", x.clone(), divisor.ilog2().into()))
            }
            "remainder" if change == divisor => Some(("and", x.clone(), divisor - 1)),
            _ => None,
        }
    }

    fn constant(&self, var: &Var) -> Option<i128> {
        if let Known::Value(value) = self.known(var, None, DEEPEST)? { Some(value) } else { None }
    }

    /// What holds for every element of `var` in this `case`.
    fn known(&self, var: &Var, case: Option<Case>, depth: usize) -> Option<Known> {
        if let Some((x, _, [sign, _])) = case
            && x == var
        {
            return Some(Known::Sign(sign));
        }
        let op = self.0.get(var)?;
        if let Some(elements) = op.constant_value() {
            return Some(Known::Value(
                elements.as_splat()?.decode(elements.ty().element).to_i128(),
            ));
        }
        let operand = |index: usize| self.known(&op.operands[index], case, depth.checked_sub(1)?);
        let value = |index: usize| {
            if let Known::Value(value) = operand(index)? { Some(value) } else { None }
        };
        Some(Known::Value(match op.short_name() {
            "remainder" => {
                let (x, divisor, [_, sign]) = case?;
                return (op.operands[0] == *x && value(1)? == divisor).then_some(Known::Sign(sign));
            }
            // Only a constant is the same wherever its elements go.
            "broadcast_in_dim" => {
                let Known::Value(value) =
                    self.known(&op.operands[0], None, depth.checked_sub(1)?)?
                else {
                    return None;
                };
                value
            }
            "convert" if op.operands[0].ty() == var.ty() => return operand(0),
            "select" => return operand(if value(0)? == 1 { 1 } else { 2 }),
            "sign" => {
                let (Known::Value(number) | Known::Sign(number)) = operand(0)?;
                number.signum()
            }
            "and" => value(0)? & value(1)?,
            "compare" => {
                let ((Known::Value(lhs), Known::Value(rhs))
                | (Known::Sign(lhs), Known::Value(rhs @ 0))) = (operand(0)?, operand(1)?)
                else {
                    return None;
                };
                i128::from(match Compare::create(&op.attributes).ok()?.comparison_direction {
                    Direction::Eq => lhs == rhs,
                    Direction::Ne => lhs != rhs,
                    Direction::Lt => lhs < rhs,
                    _ => return None,
                })
            }
            _ => return None,
        }))
    }
}
