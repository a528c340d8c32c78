//! Gives their errors to the sites that no op can give them to: an observer does it as they run.

use shlo_numerics::perturbation::{ADDITION_VARIANCE, Key, Noise, Phase, ROUNDING_ULPS};
use shlo_ops::ir::Operation;
use shlo_ops::op::{Accuracy, Kind};
use shlo_ops::registry::kind;
use shlo_ops::types::FloatType;
use shlo_ops::{Result, Value};

use super::flow::Reformulation;
use super::numbers::{edit, float_of, parts, widened};
use super::rule::{Cut, Rule, Sum, lapack_routine};
use super::sums::{count_terms, sizes, stored_type, total};
use super::visit::Visit;
use crate::verdict::Profile;
use crate::verdict::compare::root_mean_square;

/// About how many roundings' worth of error a dot of a head's depth has.
pub(super) const DOT_ULPS: f64 = 4.0;
/// A dot is hardly ever this many times smaller than usual by chance.
const DEEPEST_CANCELLATION: f64 = 65536.0;

/// A number for the op's name.
pub fn op_kind(op: &Operation) -> u32 {
    op.name.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// The sites are numbered downwards, since the perturbing ops are numbered upwards.
fn noise(visit: &Visit, float: FloatType, key: Key) -> Noise {
    Noise::new(float, key, !visit.number as u32)
}

pub fn perturb(visit: &Visit, rule: &Rule, key: Key, results: &mut [Value]) -> Result<()> {
    let float = visit.float();
    let noise = noise(visit, float, key);
    match *rule {
        Rule::Narrowing => each_number(&mut results[0], |at, x| {
            if x.abs() > noise.max_finite {
                float.round(x)
            } else {
                noise.rounded(x, noise.of(x, at))
            }
        }),
        Rule::Elementwise(accuracy) => elementwise(visit, accuracy, noise, &mut results[0]),
        Rule::Sum(ref sum) => added(visit, sum, key, &mut results[0]),
        Rule::Fold { roundings, is_product } => {
            for (index, result) in results.iter_mut().enumerate() {
                let operand = visit.operands.get(index).filter(|_| !is_product);
                let least = operand.map_or(Ok(0.0), usual_size)?;
                normwise(visit, index, key, roundings as f64, least, result)?;
            }
            Ok(())
        }
        Rule::Stable { growth } => {
            let mut operands = visit.operands.to_vec();
            let size = ROUNDING_ULPS * noise.epsilon * growth.sqrt() / 2.0;
            for (index, operand) in
                operands.iter_mut().enumerate().filter(|(_, value)| is_float(value))
            {
                each_number(operand, |at, x| x * (1.0 + size * noise.at(at ^ (index + 1) << 48)))?;
            }
            let changed = visit.again(operands, results)?;
            // These hold two factors of unrelated sizes in one matrix.
            let is_packed = matches!(
                lapack_routine(visit.op),
                Some("getrf" | "geqrf" | "geqp3" | "gehrd" | "sytrd" | "hetrd")
            );
            for (index, (result, changed)) in results.iter_mut().zip(changed).enumerate() {
                let least = if is_packed { 0.0 } else { usual_size(&changed)? };
                *result = changed;
                normwise(visit, index, key, growth, least, result)?;
            }
            Ok(())
        }
    }
}

fn added(visit: &Visit, sum: &Sum, key: Key, result: &mut Value) -> Result<()> {
    let exact = result.as_tensor().expect("a sum is a tensor").clone();
    let (noise, parts) = (noise(visit, visit.float(), key), parts(exact.element_type()));
    let squares = total(visit, sum, &exact, |_, re, im| re * re + im * im)?;
    let is_regrouped = visit.site.reformulations.contains(&Reformulation::Regrouped)
        && visit.wide.settings.profile != Profile::Precise;
    if is_regrouped && key.phase == Phase::Perturbed && parts == 1 {
        let sizes: Vec<_> = squares
            .iter()
            .map(|square| if square.is_finite() { square.sqrt() } else { 0.0 })
            .collect();
        // A dot's error does not shrink where its terms happen to cancel.
        let (typical, working) =
            (root_mean_square(&sizes), visit.float().epsilon().min(f32::EPSILON.into()));
        let error =
            ROUNDING_ULPS * visit.site.storage.map_or(DOT_ULPS * working, FloatType::epsilon);
        each_number(result, |at, x| {
            x + error
                * typical.clamp(sizes[at], DEEPEST_CANCELLATION * sizes[at])
                * noise.at(at ^ 1 << 63)
        })?;
    }
    let has_uneven_counts = !sum.is_bilinear && kind(visit.op) != Kind::Reduce;
    let counts = has_uneven_counts.then(|| count_terms(visit, sum, &exact)).transpose()?;
    let stored = stored_type(visit, sum).map(|float| Cut { types: [float; 2], components: 1 });
    let cut =
        sum.cut.or(stored).map_or(0.0, |cut| cut.error(0, 4.0 / 3.0).max(cut.error(1, 4.0 / 3.0)));
    let (epsilon, sizes) = (sum.accumulator.epsilon(), Vec::from_iter(sizes(&exact)));
    let own = if sum.is_bilinear {
        ADDITION_VARIANCE * (epsilon * epsilon + 2.0 * cut * cut)
    } else {
        0.0
    };
    each_number(result, |at, x| {
        let terms = counts.as_ref().map_or(sum.terms as f64, |counts| counts[at / parts]);
        let x = noise.added(
            x,
            noise.at(at),
            [sizes[at / parts], squares[at / parts], terms, own],
            epsilon,
        );
        noise.rounded(x, noise.of(x, at))
    })
}

/// For an op on complex numbers, or with a tolerance of its own.
fn elementwise(visit: &Visit, accuracy: Accuracy, noise: Noise, result: &mut Value) -> Result<()> {
    let (profile, float, op) = (visit.wide.settings.profile, visit.float(), &visit.site.op);
    let is_complex = visit.operand(0).element_type().is_complex()
        && !matches!(kind(op), Kind::Addition | Kind::Subtraction);
    let ulps = profile.ulps(accuracy, float, is_complex);
    let first = widened(visit.operand(0))?;
    let (first_parts, first) = (parts(first.element_type()), first.data::<f64>());
    if ulps == 0.0 && !matches!(accuracy, Accuracy::Tolerance { .. }) {
        let may_fuse = visit.site.reformulations.contains(&Reformulation::Fused);
        return each_number(result, |at, x| {
            if x == 0.0 && may_fuse {
                noise.rounded(first[at], noise.of(first[at], at)) - first[at]
            } else {
                noise.rounded(x, noise.of(x, at))
            }
        });
    }
    let (floor, bias) = (profile.floor(accuracy, float), noise.shared(op_kind(op)));
    let parts = result.as_tensor().map_or(1, |tensor| parts(tensor.element_type()));
    each_element(result, parts, |at, element| {
        if visit.site.is_foldable && element.iter().all(|&x| noise.is_representable(x)) {
            return;
        }
        let size = element.iter().fold(0.0, |size: f64, part| size.max(part.abs()));
        let scale = size.max(floor.min(first.get(at * first_parts).map_or(0.0, |x| x.abs())));
        let most = match accuracy {
            Accuracy::Tolerance { atol, rtol, ulps } => {
                atol.max(rtol * size).max(ulps * noise.ulp(size))
            }
            _ => ulps * noise.ulp(scale),
        };
        for (part, x) in element.iter_mut().enumerate() {
            let moved =
                noise.approximated(*x, noise.of(*x, at * parts + part), [most, scale, bias]);
            *x = if parts == 1 && scale == size { noise.kept_in_sign(*x, moved) } else { moved };
        }
    })
}

/// Adds the errors of so many roundings of each element, or of `least` where that is larger.
fn normwise(
    visit: &Visit,
    index: usize,
    key: Key,
    roundings: f64,
    least: f64,
    result: &mut Value,
) -> Result<()> {
    let declared = visit.site.op.results[index].ty().as_tensor();
    let Some(float) = declared.and_then(|ty| float_of(ty.element)) else { return Ok(()) };
    let noise = noise(visit, float, key);
    let parts = declared.map_or(1, |ty| parts(ty.element));
    // The zeros of a triangular factor are exact. Those of a spectrum are sums that cancel.
    let keeps_zeros = kind(visit.op) != Kind::Fourier;
    each_element(result, parts, |at, element| {
        let size = element.iter().fold(0.0, |size: f64, part| size.max(part.abs()));
        if size.is_finite() && (size > 0.0 || !keeps_zeros) {
            let error = ROUNDING_ULPS * roundings.sqrt() * noise.ulp(size.max(least));
            for (part, x) in element.iter_mut().enumerate() {
                *x = noise.flushed(*x + error * noise.at((at * parts + part) ^ index << 56));
            }
        }
    })
}

fn is_float(value: &Value) -> bool {
    value.as_tensor().is_some_and(|tensor| float_of(tensor.element_type()).is_some())
}

/// The root mean square of the finite numbers; 0 if `value` has none.
fn usual_size(value: &Value) -> Result<f64> {
    let Some(tensor) = value.as_tensor().filter(|_| is_float(value)) else { return Ok(0.0) };
    let wide = widened(tensor)?;
    let squares = wide.data::<f64>().iter().map(|x| x * x).filter(|square| square.is_finite());
    Ok((squares.sum::<f64>() / tensor.len().max(1) as f64).sqrt())
}

fn each_number(value: &mut Value, change: impl Fn(usize, f64) -> f64) -> Result<()> {
    each_element(value, 1, |at, number| number[0] = change(at, number[0]))
}

fn each_element(value: &mut Value, parts: usize, change: impl Fn(usize, &mut [f64])) -> Result<()> {
    edit(value, |numbers| {
        numbers.chunks_exact_mut(parts).enumerate().for_each(|(at, element)| change(at, element))
    })
}
