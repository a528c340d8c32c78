//! Gives an op's result the kind of error that a right implementation makes.
//!
//! The error is a hash, not a stream, so it is the same on any number of threads.

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use std::sync::OnceLock;

use rayon::prelude::*;
use shlo_ops::op::Accuracy;
use shlo_ops::types::FloatType;
use shlo_ops::{Result, Tensor, Value};

use super::flow::Reformulation;
use super::numbers::{edit, float_of, parts, widened};
use super::rule::{Rule, lapack_routine};
use super::sums::{remembered, usual_error};
use super::visit::Visit;
use crate::inputs::mix;

/// An error that is uniform within this many ULPs has the variance of stochastic rounding. Unlike
/// that, it does not leave values on a lattice, where a few runs could agree by chance.
pub const ROUNDING_ULPS: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// How many times larger the errors of an amplified run are; half as many in types of 16 bits or fewer.
const AMPLIFICATION: f64 = 16.0;
pub const SQRT_3: f64 = 1.732_050_807_568_877_2;
/// The numbers that one thread takes at a time. It is even, so complex numbers stay whole.
const CHUNK: usize = 1 << 14;

/// The random numbers of one evaluation.
#[derive(Clone, Copy)]
pub struct Draw {
    seed: u64,
    /// The sign of the errors of an amplified run.
    amplified: Option<f64>,
    /// Whether subnormal results become zero, where the profile allows it.
    flushes: bool,
    /// Whether what a kernel may store in the arguments' type is rounded to it.
    pub stores: bool,
}

impl Draw {
    /// For the perturbed evaluation with the number `run`.
    pub fn usual(seed: u64, run: u64) -> Self {
        Self { seed, amplified: None, flushes: run % 2 == 1, stores: run.is_multiple_of(4) }
    }

    pub fn amplified(seed: u64, sign: f64) -> Self {
        Self { seed, amplified: Some(sign), flushes: false, stores: false }
    }
}

/// The errors of one op in one evaluation.
#[derive(Clone, Copy)]
pub struct Noise {
    seed: u64,
    /// Seeds the errors that depend on an element's place.
    local_seed: u64,
    is_amplified: bool,
    gain: f64,
    epsilon: f64,
    min_normal: f64,
    max_finite: f64,
    /// The bits of an f64 that are zero if it needs no rounding.
    spare_bits: u64,
    /// Those in which two numbers may differ and still be rounded the same way.
    faint_bits: u64,
    flushes: bool,
}

impl Noise {
    pub fn new(visit: &Visit, float: FloatType, draw: Draw) -> Self {
        let amplification = if float.bits() <= 16 { AMPLIFICATION / 2.0 } else { AMPLIFICATION };
        // In f64 the truth has errors of its own, and any value looks as if it needed no rounding.
        let (own_gain, kept) =
            if float == FloatType::F64 { (2.0, FloatType::F32) } else { (1.0, float) };
        Self {
            seed: draw.seed,
            local_seed: mix(draw.seed ^ visit.key),
            is_amplified: draw.amplified.is_some(),
            gain: own_gain * draw.amplified.map_or(1.0, |sign| sign * amplification),
            epsilon: float.epsilon(),
            min_normal: float.min_normal(),
            max_finite: float.max_finite(),
            spare_bits: (1 << (52 - kept.mantissa_bits())) - 1,
            faint_bits: if float.bits() <= 16 {
                (1 << (50 - float.mantissa_bits())) - 1
            } else {
                0
            },
            flushes: draw.flushes
                && float.bits() > 8
                && visit.wide.settings.profile.flushes_subnormals(),
        }
    }

    fn uniform(&self, bits: u64) -> f64 {
        self.gain * ((mix(bits) >> 11) as i64 as f64 * f64::EPSILON - 1.0)
    }

    /// A number in -1..1, times the gain, that differs from place to place.
    pub fn at(&self, position: usize) -> f64 {
        self.uniform(self.local_seed.wrapping_add(position as u64))
    }

    /// One that is equal for equal values, as rounding errors are, so that they add up. Two amplified runs
    /// have different values but need opposite errors, so theirs goes by place.
    pub fn of(&self, x: f64, position: usize) -> f64 {
        if self.is_amplified {
            self.at(!position)
        } else {
            self.uniform(self.seed ^ x.abs().to_bits() & !self.faint_bits) * x.signum()
        }
    }

    pub fn ulp(&self, size: f64) -> f64 {
        f64::from_bits(size.to_bits() & f64::INFINITY.to_bits()).max(self.min_normal) * self.epsilon
    }

    fn is_representable(&self, x: f64) -> bool {
        x.to_bits() & self.spare_bits == 0 && (x == 0.0 || x.abs() >= self.min_normal)
    }

    /// `x` with the error of one rounding.
    fn rounded(&self, x: f64, position: usize) -> f64 {
        if self.is_representable(x) || !x.is_finite() {
            return self.flushed(x);
        }
        self.kept_in_sign(x, x + ROUNDING_ULPS * self.ulp(x) * self.of(x, position))
    }

    /// Rounding takes no number past zero.
    pub fn kept_in_sign(&self, x: f64, moved: f64) -> f64 {
        if moved.is_sign_negative() == x.is_sign_negative() { self.flushed(moved) } else { 0.0 * x }
    }

    fn flushed(&self, x: f64) -> f64 {
        if self.flushes && x.abs() < self.min_normal { 0.0 * x } else { x }
    }
}

pub fn perturb(
    visit: &Visit,
    rule: &Rule,
    draw: Draw,
    memo: Option<&OnceLock<Tensor>>,
    results: &mut [Value],
) -> Result<()> {
    let float = visit.float();
    let noise = Noise::new(visit, float, draw);
    match *rule {
        Rule::Narrowing => each_number(&mut results[0], |at, x| {
            if x.abs() > noise.max_finite { float.round(x) } else { noise.rounded(x, at) }
        }),
        Rule::Elementwise(accuracy) => elementwise(visit, accuracy, noise, &mut results[0]),
        Rule::Sum(ref sum) => {
            let result = results[0].as_tensor().expect("a sum is a tensor");
            let parts = parts(result.element_type());
            let errors = remembered(memo, || usual_error(visit, sum, result))?;
            let errors = errors.data::<f64>();
            each_number(&mut results[0], |at, x| {
                noise.rounded(x + SQRT_3 * errors[at / parts] * noise.at(at), at)
            })
        }
        Rule::Fold { roundings, is_product } => {
            for (index, result) in results.iter_mut().enumerate() {
                let operand = visit.operands.get(index).filter(|_| !is_product);
                let least = operand.map_or(Ok(0.0), usual_size)?;
                normwise(visit, index, draw, roundings as f64, least, result)?;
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
                normwise(visit, index, draw, growth, least, result)?;
            }
            Ok(())
        }
    }
}

fn elementwise(visit: &Visit, accuracy: Accuracy, noise: Noise, result: &mut Value) -> Result<()> {
    let (profile, float, op) = (visit.wide.settings.profile, visit.float(), &visit.site.op);
    let is_complex = visit.operand(0).element_type().is_complex()
        && !matches!(kind(op), Kind::Addition | Kind::Subtraction);
    let ulps = profile.ulps(accuracy, float, is_complex);
    let first = widened(visit.operand(0))?;
    let (first_parts, first) = (parts(first.element_type()), first.data::<f64>());
    if ulps == 0.0 && !matches!(accuracy, Accuracy::Tolerance { .. }) {
        let may_fuse = visit.site.reformulations.contains(&Reformulation::Fused);
        // With a fused multiply-add, a product minus itself leaves that product's rounding error.
        return each_number(result, |at, x| match x == 0.0 && may_fuse {
            true => noise.rounded(first[at], !at) - first[at],
            false => noise.rounded(x, at),
        });
    }
    let floor = profile.floor(accuracy, float);
    // An approximation errs to one side over a stretch of arguments.
    let bias =
        noise.uniform(op.name.bytes().fold(noise.seed, |hash, byte| mix(hash ^ u64::from(byte))));
    let parts = result.as_tensor().map_or(1, |tensor| parts(tensor.element_type()));
    let divisors = (kind(op) == Kind::Division && !is_complex).then(|| widened(visit.operand(1)));
    let divisors = divisors.transpose()?;
    // Every implementation divides by a power of two exactly, even as a product with its reciprocal.
    let scales = |at: usize| divisors.as_ref().is_some_and(|by| by.data::<u64>()[at] << 12 == 0);
    let perturb = |at: usize, element: &mut [f64]| {
        if (visit.site.is_foldable || scales(at))
            && element.iter().all(|&x| noise.is_representable(x))
        {
            return;
        }
        let size = element.iter().fold(0.0, |size: f64, part| size.max(part.abs()));
        let argument = first.get(at * first_parts).map_or(0.0, |x| x.abs());
        let scale = size.max(floor.min(argument));
        if scale == 0.0 || !scale.is_finite() {
            return;
        }
        let error = match accuracy {
            Accuracy::Tolerance { atol, rtol, ulps } => {
                atol.max(rtol * size).max(ulps * noise.ulp(size))
            }
            _ => ulps * noise.ulp(scale),
        };
        let error = (error / 2.0).max(ROUNDING_ULPS * noise.ulp(scale));
        for (part, x) in element.iter_mut().enumerate() {
            let moved = *x + error * (0.9 * noise.of(*x, at * parts + part) + 0.3 * bias);
            *x = if parts == 1 && scale == size { noise.kept_in_sign(*x, moved) } else { moved };
        }
    };
    each_element(result, parts, perturb)
}

/// Adds the errors of so many roundings of each element, or of `least` where that is larger.
fn normwise(
    visit: &Visit,
    index: usize,
    draw: Draw,
    roundings: f64,
    least: f64,
    result: &mut Value,
) -> Result<()> {
    let declared = visit.site.op.results[index].ty().as_tensor();
    let Some(float) = declared.and_then(|ty| float_of(ty.element)) else { return Ok(()) };
    let noise = Noise::new(visit, float, draw);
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

pub fn each_number(value: &mut Value, change: impl Fn(usize, f64) -> f64 + Sync) -> Result<()> {
    each_element(value, 1, |at, number| number[0] = change(at, number[0]))
}

#[inline]
fn each_element(
    value: &mut Value,
    parts: usize,
    change: impl Fn(usize, &mut [f64]) + Sync,
) -> Result<()> {
    let chunk = |(index, chunk): (usize, &mut [f64])| {
        let elements = (index * CHUNK / parts..).zip(chunk.chunks_exact_mut(parts));
        elements.for_each(|(at, element)| change(at, element));
    };
    edit(value, |numbers| match numbers.len() {
        ..=CHUNK => chunk((0, numbers)),
        _ => numbers.par_chunks_mut(CHUNK).enumerate().for_each(chunk),
    })
}
