//! Looks for inputs that meet the cases of a program's ops which the usual trials leave out.
//!
//! The usual trials are aimed by reading the program, which cannot tell what a long one does with them. Here
//! they are run, and then arguments are filled in other styles for as long as that meets new cases.

mod cases;
mod meter;

use shlo_ops::ir::Module;
use shlo_ops::{ErrorKind, Result, Tensor};

use self::cases::Cases;
use self::meter::{Meter, Reading};
use super::Settings;
use super::compare::{deviations, magnitude};
use super::wide::{Depth, Reader, Wide, float_of, parts};
use crate::inputs::{Generator, Random, Style, Trial};
use crate::normal_form::splats;

/// The elements that all runs of a search may read together.
const BUDGET: usize = 1 << 26;
/// A program that the budget lets run fewer times is not searched.
const FEWEST_RUNS: usize = 8;
/// A search ends after so many runs in a row have met nothing new.
const PATIENCE: usize = 256;
/// A run is given up after this many times the work of the ordinary one.
const LONGEST_RUN: usize = 16;
const MOST_TRIALS: usize = 8;
/// How many cases that no trial met are named.
const NAMED: usize = 6;
/// Where rounding moves results by more ULPs than this, or by more than this share, the allowance hides bugs.
const NOISIEST: (f64, f64) = (1024.0, 1.0 / 32.0);

#[derive(Default)]
pub(super) struct Found {
    /// The inputs of further trials.
    pub trials: Vec<Vec<Tensor>>,
    /// The cases that no trial meets, in words.
    pub unreached: Vec<String>,
}

/// `usual` are the trials that are made anyway, the ordinary one first.
pub(super) fn search(
    wide: &Wide,
    generator: &Generator,
    usual: &[Trial],
    given: &[Option<Tensor>],
    settings: &Settings,
) -> Result<Found> {
    let (module, seed) = (wide.module(), settings.options.seed);
    let free = Vec::from_iter(
        (0..generator.len()).filter(|&at| given.get(at).is_none_or(Option::is_none)),
    );
    if free.is_empty() || generator.elements(given) > BUDGET / FEWEST_RUNS {
        return Ok(Found::default());
    }
    let mut positions = 0..;
    let generated = module.functions[0].body.arguments.iter().filter(|var| {
        let own = positions.by_ref().take(var.ty().tensors().len());
        own.filter(|at| free.binary_search(at).is_ok()).count() > 0
    });
    let meter = Meter::new(module, generated.cloned().collect(), &settings.options)?;
    let ordinary = generator.fill(Trial::ORDINARY, seed, given)?;
    let all = Vec::from_iter(meter.targets.iter().map(|target| target.wanted));
    let Some(first) = attempt(meter.read(&ordinary, &all, BUDGET / FEWEST_RUNS))? else {
        return Ok(Found::default());
    };
    let mut search = Search {
        wide,
        meter: &meter,
        most_work: LONGEST_RUN * first.work,
        left: BUDGET,
        wanted: [&all[..], &[1]].concat(),
        unseen: all,
    };
    search.take(&ordinary, first, true)?;
    for &trial in usual.iter().filter(|&&trial| trial != Trial::ORDINARY) {
        if !search.is_over() {
            search.try_usual(trial, &generator.fill(trial, seed, given)?)?;
        }
    }

    let (mut random, constants) = (Random::new(seed), constants(module));
    let (mut pool, mut kept, mut fruitless) = (vec![ordinary], Vec::new(), 0);
    let before = search.wanted.clone();
    while !search.is_over() && fruitless < PATIENCE {
        let mut inputs = random.choose(&pool).clone();
        // Mild inputs come first, since honest kernels differ least on those.
        let boldness = 2 + fruitless as i128 / 4;
        let mut style = Style::draw(&mut random, &constants, boldness.min(20));
        let (is_for_all, one) = (random.integer(0, 3) == 0, *random.choose(&free));
        for &at in &free {
            if is_for_all || at == one || random.integer(0, 2 * free.len() as i128) == 0 {
                generator.restyle(&mut inputs, at, style, &mut random)?;
                if !is_for_all {
                    style = Style::draw(&mut random, &constants, boldness.min(20));
                }
            }
        }
        fruitless += 1;
        if let Some(met) = search.try_new(&inputs)? {
            fruitless = 0;
            pool.push(inputs.clone());
            kept.push((inputs, met));
        }
    }
    let (trials, unreached) = cover(kept, before, search.unseen);
    Ok(Found { trials, unreached: describe(&meter, &unreached) })
}

struct Search<'a> {
    wide: &'a Wide,
    meter: &'a Meter,
    most_work: usize,
    /// Of the budget.
    left: usize,
    /// For each target, the cases that no telling run has met. The last entry is for any such run at all.
    wanted: Vec<Cases>,
    /// For each target, the cases that none of the usual trials has met in any way.
    unseen: Vec<Cases>,
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.left == 0 || self.wanted.iter().all(|&cases| cases == 0)
    }

    fn read(&mut self, inputs: &[Tensor]) -> Result<Option<Reading>> {
        let reading = attempt(self.meter.read(inputs, &self.wanted, self.most_work))?;
        let work = reading.as_ref().map_or(self.most_work, |reading| reading.work);
        self.left = self.left.saturating_sub(work);
        Ok(reading)
    }

    fn try_usual(&mut self, trial: Trial, inputs: &[Tensor]) -> Result<()> {
        let Some(reading) = self.read(inputs)? else { return Ok(()) };
        if trial.is_exceptional() {
            without(&mut self.wanted, &reading.met);
        }
        self.take(inputs, reading, true).map(drop)
    }

    fn try_new(&mut self, inputs: &[Tensor]) -> Result<Option<Vec<Cases>>> {
        self.read(inputs)?.map_or(Ok(None), |reading| self.take(inputs, reading, false))
    }

    /// The cases that a run met, if it is telling and some are new.
    fn take(
        &mut self,
        inputs: &[Tensor],
        reading: Reading,
        is_usual: bool,
    ) -> Result<Option<Vec<Cases>>> {
        let Reading { results, mut met, .. } = reading;
        if is_usual {
            without(&mut self.unseen, &met);
        }
        met.push(1);
        if shared(&self.wanted, &met) == 0 || !self.is_telling(inputs, &results)? {
            return Ok(None);
        }
        without(&mut self.wanted, &met);
        Ok(Some(met))
    }

    /// Whether the results are numbers, and so little moved by rounding that a bug would show.
    fn is_telling(&self, inputs: &[Tensor], results: &[Tensor]) -> Result<bool> {
        let is_number = |result: &Tensor| {
            let (reader, float) = (Reader::of_parts(result), float_of(result.element_type()));
            // A mask is -∞.
            float.is_none()
                || (0..result.len() * parts(result.element_type()))
                    .all(|at| reader.number(at) < f64::INFINITY)
        };
        if !results.iter().all(is_number) {
            return Ok(false);
        }
        let Some(truth) = self.wide.session(inputs)?.attempt_truth(self.most_work as u64)? else {
            return Ok(false);
        };
        let is_steady = |((result, truth), &depth): ((&Tensor, &Tensor), &Depth)| {
            let epsilon = float_of(result.element_type()).map_or(0.0, |float| float.epsilon());
            let share = (NOISIEST.0 * epsilon).min(NOISIEST.1).max(epsilon);
            let (error, sizes) = (deviations(truth, result), Reader::of(truth));
            let is_near = |&at: &usize| error(at) <= share * magnitude(sizes.scalar(at));
            depth != Depth::Many || 2 * (0..truth.len()).filter(is_near).count() >= truth.len()
        };
        Ok(results.iter().zip(&truth.results).zip(self.wide.depths()).all(is_steady))
    }
}

/// `None` for inputs that break an assumption of the program's own, or keep it running.
fn attempt(reading: Result<Reading>) -> Result<Option<Reading>> {
    match reading {
        Err(error) if error.message() == meter::GIVEN_UP || error.kind() == ErrorKind::Mismatch => {
            Ok(None)
        }
        reading => reading.map(Some),
    }
}

/// The magnitudes of the program's numbers, in order. Thresholds are among them.
fn constants(module: &Module) -> Vec<f64> {
    let sizes = splats(&module.functions[0].body).into_values().map(f64::abs);
    let mut sizes = Vec::from_iter(sizes.filter(|size| size.is_normal()));
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    sizes
}

fn without(cases: &mut [Cases], met: &[Cases]) {
    cases.iter_mut().zip(met).for_each(|(cases, met)| *cases &= !met);
}

fn shared(a: &[Cases], b: &[Cases]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

/// Few of the `kept` inputs that together meet most of what is `wanted`, and what they leave `unseen`.
fn cover(
    mut kept: Vec<(Vec<Tensor>, Vec<Cases>)>,
    mut wanted: Vec<Cases>,
    mut unseen: Vec<Cases>,
) -> (Vec<Vec<Tensor>>, Vec<Cases>) {
    let mut trials = Vec::new();
    while trials.len() < MOST_TRIALS
        && let Some(best) = (0..kept.len()).rev().max_by_key(|&at| shared(&wanted, &kept[at].1))
        && shared(&wanted, &kept[best].1) > 0
    {
        let (inputs, met) = kept.remove(best);
        without(&mut wanted, &met);
        without(&mut unseen, &met);
        trials.push(inputs);
    }
    (trials, unseen)
}

fn describe(meter: &Meter, unseen: &[Cases]) -> Vec<String> {
    let mut all = Vec::new();
    for (target, cases) in meter.targets.iter().zip(unseen) {
        let unseen = target.cases.iter().enumerate().filter(|(bit, _)| cases >> bit & 1 == 1);
        let names = unseen.filter_map(|(_, case)| case.name(target.kind));
        all.extend(names.map(|name| format!("{name} of {}", target.place)));
    }
    // A function that is called twice has its ops twice.
    let mut seen = std::collections::HashSet::new();
    all.retain(|case| seen.insert(case.clone()));
    let more = all.split_off(NAMED.min(all.len())).len();
    all.extend((more > 0).then(|| format!("{more} more such cases")));
    all
}
