//! Gives an op the error of the other ways in which honest kernels compute it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use shlo_ops::types::FloatType;
use shlo_ops::{Result, Value};

use super::flow::Reformulation;
use super::noise::{Draw, Noise, ROUNDING_ULPS, SQRT_3, each_number};
use super::numbers::widened;
use super::rule::Rule;
use super::sums::{stored_type, total};
use super::visit::Visit;
use crate::verdict::Profile;
use crate::verdict::compare::root_mean_square;

/// A maximum whose ULP is above this is a mask, which kernels subtract exactly.
const COARSEST_CENTER: f64 = 1.0 / 32.0;
/// About how many roundings' worth of error a dot of a head's depth has.
const DOT_ULPS: f64 = 4.0;

/// For one evaluation.
#[derive(Default)]
pub struct Reformulator {
    /// The bits of the largest ULP among the statistics that were last subtracted.
    center_ulp: AtomicU64,
}

impl Reformulator {
    pub fn perturb(
        &self,
        visit: &Visit,
        rule: &Rule,
        draw: Draw,
        results: &mut [Value],
    ) -> Result<()> {
        let is_real = results[0].as_tensor().is_some_and(|result| result.element_type().is_float());
        if visit.wide.settings.profile == Profile::Precise || !is_real {
            return Ok(());
        }
        let float = visit.float();
        // Kernels for narrower types compute in f32.
        let working = if float == FloatType::F64 { float } else { FloatType::F32 };
        let (own, noise) = (Noise::new(visit, float, draw), Noise::new(visit, working, draw));
        // Equal operands round the same way, which noise does not show.
        if let (Rule::Sum(sum), true) = (rule, draw.stores)
            && let Some(storage) = stored_type(visit, sum)
        {
            let mut operands = visit.operands.to_vec();
            for index in sum.data {
                each_number(&mut operands[index], |_, x| {
                    Some(storage.round(x)).filter(|x| x.is_finite()).unwrap_or(x)
                })?;
            }
            results[0] = visit.again(operands, results)?.remove(0);
        }
        for &way in &visit.site.reformulations {
            match (way, rule) {
                (Reformulation::ExactConstant(index), Rule::Elementwise(_)) => {
                    move_operand(visit, index, results, &|at, x| own.ulp(x) / 2.0 * own.of(x, at))?;
                }
                (Reformulation::StoredSigmoid, Rule::Elementwise(_)) => {
                    if let Some(storage) = visit.wide.storage {
                        let stored = Noise::new(visit, storage, draw);
                        each_number(&mut results[0], |at, y| {
                            y + stored.ulp(y) / 2.0 * stored.of(y, at)
                        })?;
                    }
                }
                (Reformulation::StoredStatistic, _) => {
                    if visit.site.scales {
                        // A running mean rounds even where the sum and the division are exact.
                        each_number(&mut results[0], |at, x| {
                            match x != 0.0 && x.is_finite() && working.round(x) == x {
                                true => x + ROUNDING_ULPS * noise.ulp(x) * noise.at(!at),
                                false => x,
                            }
                        })?;
                    }
                    if let Some(storage) =
                        visit.wide.storage.filter(|storage| storage.bits() < float.bits())
                    {
                        // Some runs round as the kernel would. The others show how else it might err.
                        let share =
                            |at: usize| if draw.stores { 1.0 } else { SQRT_3 * noise.at(!at) };
                        each_number(&mut results[0], |at, x| {
                            Some(x + (storage.round(x) - x) * share(at))
                                .filter(|x| x.is_finite())
                                .unwrap_or(x)
                        })?;
                    }
                }
                (Reformulation::Centered, _) => {
                    let centers = widened(visit.operand(1))?;
                    let centers = centers.data::<f64>();
                    let ulp = |at: usize| {
                        Some(noise.ulp(centers[at])).filter(|&ulp| ulp < COARSEST_CENTER)
                    };
                    let largest = (0..centers.len()).filter_map(ulp).fold(0.0, f64::max);
                    self.center_ulp.store(largest.to_bits(), Relaxed);
                    each_number(&mut results[0], |at, x| match ulp(at) {
                        Some(ulp) if x != 0.0 => {
                            noise.kept_in_sign(x, x + ROUNDING_ULPS * ulp * noise.of(x, at))
                        }
                        _ => x,
                    })?;
                }
                (Reformulation::SavedLogSum, Rule::Sum(_)) => {
                    let ulp = f64::from_bits(self.center_ulp.load(Relaxed));
                    each_number(&mut results[0], |at, x| {
                        x * (1.0 + ROUNDING_ULPS * ulp * noise.at(!at))
                    })?;
                }
                (Reformulation::Regrouped, Rule::Sum(sum)) => {
                    let result = results[0].as_tensor().expect("a sum is a tensor");
                    let squares = total(visit, sum, result, |_, x, _| x * x)?;
                    let finite =
                        |square: &f64| if square.is_finite() { square.sqrt() } else { 0.0 };
                    let sizes: Vec<_> = squares.iter().map(finite).collect();
                    // A dot's error does not shrink where its terms happen to cancel.
                    let typical = root_mean_square(&sizes);
                    let epsilon =
                        visit.wide.storage.map_or(DOT_ULPS * working.epsilon(), FloatType::epsilon);
                    let error = |at: usize| {
                        ROUNDING_ULPS * epsilon * typical.clamp(sizes[at], 64.0 * sizes[at])
                    };
                    each_number(&mut results[0], |at, x| x + error(at) * noise.at(!at))?;
                }
                (Reformulation::Subtracted, _) => {
                    each_number(&mut results[0], |at, x| match x == 0.0 {
                        true => x,
                        false => noise.kept_in_sign(x, x + working.epsilon() * noise.of(x, at)),
                    })?
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Computes the op again with each of its rounded constants half a ULP larger.
pub fn raise_constants(visit: &Visit, results: &mut [Value]) -> Result<()> {
    visit.site.reformulations.iter().try_for_each(|way| match *way {
        Reformulation::ExactConstant(index) => {
            let float = visit.float();
            move_operand(visit, index, results, &|_, x| float.ulp(x.abs()) / 2.0)
        }
        _ => Ok(()),
    })
}

/// Computes the op again with a `change` added to each number of one operand.
fn move_operand(
    visit: &Visit,
    index: usize,
    results: &mut [Value],
    change: &(dyn Fn(usize, f64) -> f64 + Sync),
) -> Result<()> {
    let mut operands = visit.operands.to_vec();
    each_number(&mut operands[index], |at, x| x + change(at, x))?;
    results[0] = visit.again(operands, results)?.remove(0);
    Ok(())
}
