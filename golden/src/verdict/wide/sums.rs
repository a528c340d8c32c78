//! The terms of a dot, a convolution or a reduction, measured by running the op on other operands.

use std::sync::OnceLock;

use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Result, Tensor, Value};

use super::numbers::{edit, float_of, measured, narrowed, parts, quantum, widened};
use super::orders::{Partials, partials};
use super::rule::Sum;
use super::terms::Terms;
use super::visit::Visit;
use crate::verdict::accumulation_bound;
use crate::verdict::compare::largest;

/// How many standard deviations an element of a sum may be off, and how many their RMS may be.
const MARGINS: [f64; 2] = [16.0, 4.0];
/// A tensor core truncates once for so many terms.
const TRUNCATED_BLOCK: f64 = 8.0;
/// Below this, squares may have underflowed.
const LEAST_SQUARES: f64 = 1e-250;

/// `compute()`, kept in `memo` if there is one.
pub fn remembered(
    memo: Option<&OnceLock<Tensor>>,
    compute: impl FnOnce() -> Result<Tensor>,
) -> Result<Tensor> {
    if let Some(known) = memo.and_then(OnceLock::get) {
        return Ok(known.clone());
    }
    let computed = compute()?;
    Ok(memo.map_or(&computed, |memo| memo.get_or_init(|| computed.clone())).clone())
}

/// The op's result for these two in place of the operands that give the terms.
fn with_data(visit: &Visit, sum: &Sum, data: [Tensor; 2], like: &Tensor) -> Result<Tensor> {
    let mut operands = visit.operands.to_vec();
    sum.data.into_iter().zip(data).for_each(|(index, tensor)| operands[index] = tensor.into());
    let result = visit.again(operands, &[like.clone().into()])?.remove(0);
    Ok(result.into_tensor().expect("a sum is a tensor"))
}

/// For each element, the sum of its terms once `measure` has replaced each number in the operands.
/// It is given the side, and the real and imaginary parts.
pub fn total(
    visit: &Visit,
    sum: &Sum,
    like: &Tensor,
    measure: impl Fn(usize, f64, f64) -> f64,
) -> Result<Vec<f64>> {
    let [lhs, rhs] =
        [0, 1].map(|side| measured(visit.operand(sum.data[side]), |re, im| measure(side, re, im)));
    let totals = with_data(visit, sum, [lhs?, rhs?], like)?;
    Ok(totals.data::<f64>().iter().step_by(parts(like.element_type())).copied().collect())
}

pub fn count_terms(visit: &Visit, sum: &Sum, like: &Tensor) -> Result<Vec<f64>> {
    total(visit, sum, like, |_, re, im| f64::from(u8::from(re != 0.0 || im != 0.0)))
}

/// The size of each element's larger part.
pub fn sizes(result: &Tensor) -> impl Iterator<Item = f64> {
    let elements = result.data::<f64>().chunks_exact(parts(result.element_type()));
    elements.map(|parts| parts.iter().fold(0.0, |size: f64, part| size.max(part.abs())))
}

/// For each element, the errors of honest orders of adding at each of the [`MARGINS`]. They are
/// infinite or NaN where they cannot be told.
fn honest_errors(visit: &Visit, sum: &Sum, result: &Tensor) -> Result<Option<Vec<[f64; 2]>>> {
    let Some(terms) = Terms::of(visit.op, sum.data.map(|index| visit.operand(index)), result)?
    else {
        return Ok(None);
    };
    let own_squares = total(visit, sum, result, |_, re, _| re * re)?;
    let fits_16_bits = |side: usize| fits(visit.operand(side), FloatType::F16);
    let truncates = sum.is_bilinear && (sum.cut.is_some() || fits_16_bits(0) && fits_16_bits(1));
    let (count, epsilon) = (sum.terms as f64, sum.accumulator.epsilon());
    let errors = |((Partials { squares, drift }, own), size): ((_, &f64), f64)| {
        // In a shuffled order, the partial sums are a random walk from 0 to the sum.
        let shuffled = count * (own / 6.0 + size * size / 3.0);
        let squares = squares.max(shuffled) + own;
        if squares < LEAST_SQUARES {
            return [f64::INFINITY; 2];
        }
        let deviation = (epsilon / 2.0 * (squares / 3.0).sqrt()).max(drift / 2.0);
        let bias = epsilon * (count * squares).sqrt() / TRUNCATED_BLOCK;
        MARGINS.map(|margin| margin * deviation + if truncates { bias } else { 0.0 })
    };
    let elements = partials(&terms, sum.accumulator).into_iter().zip(&own_squares);
    Ok(Some(elements.zip(sizes(result)).map(errors).collect()))
}

/// Whether no number needs more of a significand than `float` has.
fn fits(tensor: &Tensor, float: FloatType) -> bool {
    tensor.scalars().all(|x| x.to_f64().to_bits() << (12 + float.mantissa_bits()) == 0)
}

/// How far adding can take each element of `result`, before the last rounding, and then its share
/// of the RMS limit: nothing where every partial sum is exact, and infinity where one may overflow.
pub fn allowed_errors(visit: &Visit, sum: &Sum, result: &Tensor) -> Result<Tensor> {
    let magnitudes = total(visit, sum, result, |_, re, im| re.abs() + im.abs())?;
    let counts = count_terms(visit, sum, result)?;
    let finite = |x: f64| if x.is_finite() { x.abs() } else { 0.0 };
    let finite_magnitudes = match magnitudes.iter().all(|x| x.is_finite()) {
        true => magnitudes.clone(),
        false => total(visit, sum, result, |_, re, im| finite(re) + finite(im))?,
    };
    let after_cut = match sum.cut {
        Some(cut) => total(visit, sum, result, |side, re, im| {
            re.abs() + im.abs() + cut.error(side, re) + cut.error(side, im)
        })?,
        None => magnitudes.clone(),
    };
    let [lhs, rhs] = sum.data.map(|index| {
        let operand = visit.operand(index);
        if float_of(operand.element_type()).is_some() {
            widened(operand).map(|wide| quantum(&wide))
        } else {
            Ok(1.0)
        }
    });
    let step = if sum.is_bilinear { lhs? * rhs? } else { lhs?.min(rhs?) };

    let (accumulator, float, parts) =
        (sum.accumulator, visit.float(), parts(result.element_type()));
    let flushes =
        |float: FloatType| visit.wide.settings.profile.flushes_subnormals() && float.bits() > 8;
    let underflow =
        if flushes(accumulator) { accumulator.min_normal() } else { accumulator.ulp(0.0) };
    let exact_up_to = if step < underflow { 0.0 } else { 2.0 / accumulator.epsilon() * step };
    let is_all_exact = sum.cut.is_none() && magnitudes.iter().all(|&sum| sum <= exact_up_to);
    let honest = if is_all_exact { None } else { honest_errors(visit, sum, result)? };
    let bound = |at: usize, size: f64, margin: usize| {
        let (magnitude, count) = (magnitudes[at], counts[at]);
        // No partial sum is beyond the sum of the terms of one sign.
        let reach = if parts == 1 && magnitude.is_finite() {
            magnitude / 2.0 + size / 2.0
        } else {
            finite_magnitudes[at]
        };
        if reach > accumulator.max_finite() && count > 1.0 {
            return f64::INFINITY;
        }
        if !magnitude.is_finite() {
            // A 16-bit kernel may pad its operands with zeros, and turn an infinity into NaN.
            let is_narrow = float.bits() <= 16 || visit.site.storage.is_some();
            let may_be_nan =
                sum.is_bilinear && is_narrow && result.scalar(at).to_f64().is_infinite();
            return if parts == 1 && !may_be_nan { 0.0 } else { f64::INFINITY };
        }
        let cut = after_cut[at] - magnitude;
        let is_exact =
            cut == 0.0 && reach <= exact_up_to || count <= f64::from(u8::from(!sum.is_bilinear));
        let roundings = parts * count as usize + 1;
        let adding = accumulation_bound(roundings, ElementType::Float(accumulator), after_cut[at]);
        let adding = honest.as_ref().map_or(adding, |errors| adding.min(errors[at][margin]));
        let error = if is_exact { 0.0 } else { (cut + adding + count * underflow).min(f64::MAX) };
        if flushes(float) && size < float.min_normal() { error.max(size) } else { error }
    };
    let both = |(at, size)| [0, 1].map(|margin| bound(at, size, margin));
    let bounds: Vec<_> = sizes(result).enumerate().flat_map(both).collect();
    Tensor::from_slice(&[result.len(), 2], &bounds)
}

/// The type of the program's arguments, if a kernel may keep a dot's operands in it and they do not fit.
pub fn stored_type(visit: &Visit, sum: &Sum) -> Option<FloatType> {
    let is_real = |&index: &usize| visit.operand(index).element_type().is_float();
    let is_rounded =
        |float: FloatType| sum.data.iter().any(|&index| !fits(visit.operand(index), float));
    visit.site.storage.filter(|&float| {
        sum.is_bilinear
            && visit.float().bits() > float.bits()
            && sum.data.iter().all(is_real)
            && is_rounded(float)
    })
}

/// Makes a sum in f64 more accurate than f64 can add. Each operand is split into a coarse part,
/// whose sum is exact in any order, and a remainder, whose errors are too small to matter.
pub fn compensate(visit: &Visit, sum: &Sum, results: &mut [Value]) -> Result<()> {
    let Some(result) = results[0].as_tensor().filter(|_| visit.float() == FloatType::F64) else {
        return Ok(());
    };
    let spare = 50u32.saturating_sub(sum.terms.max(1).ilog2() + 1);
    let bits = if sum.is_bilinear { spare / 2 } else { spare };
    let wide = |side: usize| {
        let operand = visit.operand(sum.data[side]);
        narrowed(
            operand,
            if operand.element_type().is_complex() { ElementType::C128 } else { ElementType::F64 },
        )
    };
    let whole = [wide(0)?, wide(1)?];
    let sizes = whole.each_ref().map(largest);
    let split = |side: usize| -> Result<[Tensor; 2]> {
        let size = if sum.is_bilinear { sizes[side] } else { sizes[0].max(sizes[1]) };
        let grid = FloatType::F64.ulp(size) * (1u64 << (53 - bits)) as f64;
        let (mut coarse, mut rest) =
            (whole[side].clone().into_writable()?, whole[side].clone().into_writable()?);
        for (coarse, rest) in coarse.data_mut::<f64>().iter_mut().zip(rest.data_mut::<f64>()) {
            *coarse = (*coarse / grid).trunc() * grid;
            *rest -= *coarse;
        }
        Ok([coarse, rest])
    };
    let ([lhs, lhs_rest], [rhs, rhs_rest]) = (split(0)?, split(1)?);
    let small = match sum.is_bilinear {
        true => vec![[lhs.clone(), rhs_rest], [lhs_rest, whole[1].clone()]],
        false => vec![[lhs_rest, rhs_rest]],
    };
    let pieces =
        small.into_iter().chain([[lhs, rhs]]).map(|data| with_data(visit, sum, data, result));
    let pieces = pieces.collect::<Result<Vec<_>>>()?;
    edit(&mut results[0], |numbers| {
        for (at, number) in numbers.iter_mut().enumerate() {
            let better: f64 = pieces.iter().map(|piece| piece.data::<f64>()[at]).sum();
            if better.is_finite() && number.is_finite() {
                *number = better;
            }
        }
    })
}
