//! Inputs for one dot, convolution or reduction on which every order of adding gives the same bits.

use shlo_ops::types::FloatType;

use super::Random;

const SUMS_PER_PROBE: usize = 24;

/// The sum that probes aim at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summation {
    pub terms: usize,
    /// How many such sums the op gives.
    pub results: usize,
    pub accumulator: FloatType,
    pub result: FloatType,
    /// Whether its terms are products.
    pub is_bilinear: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Probe {
    /// Small integers of both signs, few enough that the result's type shows a change by one term.
    Signed,
    /// Positive ones, so that lost terms cannot cancel.
    Positive,
    /// Integers whose sums need the whole accumulator.
    Heavy,
    /// About one term for each result, with the whole significand.
    Lone,
}

impl Probe {
    pub fn name(self) -> &'static str {
        match self {
            Self::Signed => "exact probe (small integers)",
            Self::Positive => "exact probe (positive integers)",
            Self::Heavy => "accumulator probe (large sums)",
            Self::Lone => "operand probe (few terms, all bits)",
        }
    }
}

impl Summation {
    /// Each probe with the number of its round. One sum may come out right by luck, so an op with
    /// few results gets more rounds.
    pub(super) fn probes(&self) -> impl Iterator<Item = (Probe, usize)> {
        let rounds = SUMS_PER_PROBE.div_ceil(self.results.max(1));
        let probes = [
            (Probe::Signed, rounds.min(4)),
            (Probe::Positive, 1),
            (Probe::Heavy, rounds),
            (Probe::Lone, rounds.min(4)),
        ];
        probes.into_iter().flat_map(|(probe, rounds)| (0..rounds).map(move |round| (probe, round)))
    }

    /// Draws the numbers of an operand of type `float`. Only the first operand is made sparse.
    /// It keeps every place `at_edge`, where loops end and bugs are.
    pub(super) fn drawing(
        &self,
        probe: Probe,
        float: FloatType,
        is_first: bool,
    ) -> impl Fn(&mut Random, bool) -> f64 + use<> {
        let terms = self.terms.max(1) as f64;
        let factors = if self.is_bilinear { 2 } else { 1 };
        // The mean size of a term, if its factors are drawn from 1 to `most`.
        let mean_term = |most: f64| (0..factors).map(|_| (most + 1.0) / 2.0).product::<f64>();
        let room = (2.0 / self.accumulator.epsilon()).min(self.result.max_finite()) / 2.0;
        let exact = (2.0 / float.epsilon()).min(float.max_finite());
        let most = match probe {
            Probe::Heavy => {
                let sizes = std::iter::successors(Some(exact), |most| Some((most / 2.0).floor()));
                sizes
                    .take_while(|&most| most >= 2.0)
                    .find(|&most| terms * mean_term(most) <= room)
                    .unwrap_or(2.0)
            }
            _ => exact.min(3.0),
        };
        let density = match probe {
            _ if !is_first => 1.0,
            Probe::Lone => 3.0 / terms,
            Probe::Signed => {
                // A sum of both signs grows as the root of the number of its terms.
                let shown = 2.0 / self.result.epsilon() / (3.0 * mean_term(most));
                (shown * shown).min(room / mean_term(most)) / terms
            }
            _ => room / (terms * mean_term(most)),
        };
        move |random, at_edge| {
            if !at_edge && random.fraction() >= density {
                return 0.0;
            }
            match probe {
                Probe::Lone => random.sign() * (1.0 + random.fraction()),
                Probe::Positive => random.integer(1, most as i128) as f64,
                Probe::Signed | Probe::Heavy => {
                    random.sign() * random.integer(1, most as i128) as f64
                }
            }
        }
    }
}
