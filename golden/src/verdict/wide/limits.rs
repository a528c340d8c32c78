//! Moves one op's result to an end of the range that the profile allows it.

use std::sync::OnceLock;

use shlo_ops::op::{Accuracy, Kind};
use shlo_ops::registry::kind;
use shlo_ops::{Result, Tensor, Value};

use super::numbers::{edit, narrowed, parts};
use super::rule::Rule;
use super::sums::{allowed_errors, remembered};
use super::visit::Visit;
use crate::verdict::Subject;

/// An end of the range that an op's result may be in.
#[derive(Clone, Copy, PartialEq)]
pub struct Limit {
    /// -1 or 1.
    pub side: f64,
    /// The nearer end that a sum must keep to on average.
    pub is_for_rms: bool,
}

/// Tells whether the op must also get the sign of a zero right.
pub fn take_to_limit(
    visit: &Visit,
    rule: &Rule,
    Limit { side, is_for_rms }: Limit,
    memo: Option<&OnceLock<Tensor>>,
    result: &mut Value,
) -> Result<bool> {
    let truth = result.as_tensor().expect("a bounded result is a tensor").clone();
    let accuracy = match rule {
        Rule::Sum(sum) => {
            let bounds = remembered(memo, || allowed_errors(visit, sum, &truth))?;
            let bound = |at: usize| bounds.data::<[f64; 2]>()[at][usize::from(is_for_rms)];
            shift(result, side, bound)?;
            // If the result is widened next, a kernel may round it first, or not.
            let (float, further) = (visit.float(), if side > 0.0 { f64::max } else { f64::min });
            edit(result, |numbers| {
                numbers.iter_mut().for_each(|x| *x = further(*x, float.round(*x)))
            })?;
            return Ok(false);
        }
        Rule::Elementwise(accuracy) => *accuracy,
        _ => Accuracy::Rounded,
    };
    let rounded = narrowed(&truth, visit.site.op.results[0].tensor().element)?;
    let operands: Vec<_> = visit.operands.iter().filter_map(Value::as_tensor).cloned().collect();
    let subject = Subject { accuracy, operands: &operands, truth: &rounded, magnitudes: None };
    let allowance = visit.wide.settings.profile.allowance(&subject);
    // Complex functions have no agreed values at infinities and NaN.
    let is_complex = operands.iter().any(|operand| operand.element_type().is_complex());
    let is_exceptional = |at: usize| {
        let mut values =
            operands.iter().chain([&rounded]).filter(|value| value.len() == rounded.len());
        is_complex && values.any(|value| !value.scalar(at).to_complex().is_finite())
    };
    *result = narrowed(&rounded, truth.element_type())?.into();
    let room = (kind(visit.op) == Kind::Sigmoid)
        .then(|| visit.wide.settings.profile.room_in_rows(&rounded));
    let bound = |at: usize| allowance.bound(at).max(room.as_ref().map_or(0.0, |room| room(at)));
    shift(result, side, |at| if is_exceptional(at) { f64::INFINITY } else { bound(at) })?;
    Ok(allowance.has_signed_zeros())
}

fn shift(result: &mut Value, side: f64, bound: impl Fn(usize) -> f64) -> Result<()> {
    let parts = result.as_tensor().map_or(1, |tensor| parts(tensor.element_type()));
    edit(result, |numbers| {
        for (at, number) in numbers.iter_mut().enumerate() {
            match bound(at / parts) {
                0.0 => {}
                // Whatever the truth is, one of these two is infinitely far from it.
                f64::INFINITY => *number = side * f64::INFINITY,
                bound => *number += side * bound,
            }
        }
    })
}
