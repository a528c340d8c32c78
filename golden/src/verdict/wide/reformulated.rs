//! Gives an op the error of the other ways in which honest kernels compute it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use shlo_ops::types::FloatType;
use shlo_ops::{Result, Value};

use super::flow::Reformulation;
use super::noise::{Draw, Noise, ROUNDING_ULPS, each_number};
use super::numbers::widened;
use super::rule::Rule;
use super::sums::total;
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
        for &way in &visit.site.reformulations {
            match (way, rule) {
                (Reformulation::ExactConstant(index), Rule::Elementwise(_)) => {
                    let mut operands = visit.operands.to_vec();
                    each_number(&mut operands[index], |at, x| {
                        x + own.ulp(x) / 2.0 * own.of(x, at)
                    })?;
                    results[0] = visit.again(operands, results)?.remove(0);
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
