//! Looks for inputs that meet the cases of a program's ops which the usual trials leave out.
//!
//! The usual trials are aimed by reading the program, which cannot tell what a long one does with them. Here
//! they are run, and then arguments are filled in other styles for as long as that meets new cases.

mod cases;
mod meter;
mod progress;

use std::collections::HashSet;

use shlo_ops::ir::{Module, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use shlo_ops::{Result, Tensor};

use self::cases::Cases;
use self::meter::Meter;
use self::progress::{DIFFERS, Progress, shared, without};
use super::Settings;
use super::wide::Wide;
use crate::inputs::{Generator, Random, Style, Trial};
use crate::normal_form::splats;

/// What no trial reached if a kernel that ignores its inputs would pass.
pub(crate) const SECOND_ANSWER: &str = "a second value of any result";

/// With more input elements than this and more targets than that, a program is a whole model. Each further
/// trial would take long, and one op's rare case would hardly show in it.
const MODEL: (usize, usize) = (1 << 23, 64);
/// A search ends after so many runs in a row have met nothing new.
const PATIENCE: usize = 256;
const MOST_TRIALS: usize = 8;
/// How many cases that no trial met are named.
const NAMED: usize = 6;

#[derive(Default)]
pub(super) struct Found {
    /// The inputs of further trials.
    pub trials: Vec<Vec<Tensor>>,
    /// The cases that no trial meets, in words.
    pub unreached: Vec<String>,
}

/// `usual` are the trials that are made anyway.
pub(super) fn search(
    wide: &Wide,
    generator: &Generator,
    usual: &[Trial],
    given: &[Option<Tensor>],
    settings: &Settings,
) -> Result<Found> {
    let (module, seed, free) = (wide.module(), settings.options.seed, generator.free(given));
    if free.is_empty() {
        return Ok(Found::default());
    }
    let meter = Meter::new(module, arguments_at(module, &free), settings)?;
    if generator.elements(given) > MODEL.0 && meter.targets.len() > MODEL.1 {
        return Ok(Found::default());
    }
    let ordinary = generator.fill(Trial::ORDINARY, seed, given)?;
    let mut progress = Progress::start(wide, &meter, &ordinary)?;
    for &trial in usual.iter().filter(|&&trial| trial != Trial::ORDINARY) {
        if progress.wanted.iter().any(|&cases| cases != 0) {
            progress.add_usual(trial, &generator.fill(trial, seed, given)?);
        }
    }

    let (mut random, constants) = (Random::new(seed), constants(module));
    let (mut pool, mut kept, mut fruitless) = (vec![ordinary], Vec::new(), 0);
    let wanted = progress.wanted.clone();
    while !progress.is_over() && fruitless < PATIENCE {
        let mut inputs = random.choose(&pool).clone();
        // Mild inputs come first, since honest kernels differ least on those.
        let draw = |random: &mut Random| Style::draw(random, &constants, 2 + fruitless / 4);
        let (common, one) = (draw(&mut random), *random.choose(&free));
        let is_for_all = random.integer(0, 3) == 0;
        for &at in &free {
            // A scalar, such as a step or a rate, decides much and costs little.
            let odds = if inputs[at].len() == 1 { 1 } else { 2 * free.len() };
            if is_for_all || at == one || random.integer(0, odds as i128) == 0 {
                let style = if is_for_all { common } else { draw(&mut random) };
                generator.restyle(&mut inputs, at, style, &mut random)?;
            }
        }
        fruitless += 1;
        if let Some(met) = progress.try_new(&inputs) {
            fruitless = 0;
            pool.push(inputs.clone());
            kept.push((inputs, met));
        }
    }
    let mut unseen = progress.unseen;
    let trials = cover(kept, wanted, &mut unseen);
    let mut unreached = describe(&meter, &unseen);
    // With every case met, the program may well be a constant.
    let has_one_answer = unseen.last().is_some_and(|whole| whole & DIFFERS != 0);
    if has_one_answer && !unreached.is_empty() && !is_degenerate(module) {
        unreached.push(SECOND_ANSWER.to_owned());
    }
    Ok(Found { trials, unreached })
}

/// The arguments that hold the tensors at some sorted `positions`, where tuples are flattened.
fn arguments_at(module: &Module, positions: &[usize]) -> HashSet<Var> {
    let arguments = module.functions[0].body.arguments.iter();
    let owners = arguments.flat_map(|var| std::iter::repeat_n(var, var.ty().tensors().len()));
    let chosen = owners.enumerate().filter(|(at, _)| positions.binary_search(at).is_ok());
    chosen.map(|(_, var)| var.clone()).collect()
}

/// The magnitudes of the program's numbers, in order. Thresholds are among them.
fn constants(module: &Module) -> Vec<f64> {
    let sizes = splats(&module.functions[0].body).into_values().map(f64::abs);
    let mut sizes = Vec::from_iter(sizes.filter(|size| size.is_normal()));
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    sizes
}

/// Few of the `kept` inputs that together meet most of what is `wanted`. Their cases leave `unseen`.
fn cover(
    mut kept: Vec<(Vec<Tensor>, Vec<Cases>)>,
    mut wanted: Vec<Cases>,
    unseen: &mut [Cases],
) -> Vec<Vec<Tensor>> {
    let mut trials = Vec::new();
    while trials.len() < MOST_TRIALS
        && let Some(best) = (0..kept.len()).rev().max_by_key(|&at| shared(&wanted, &kept[at].1))
        && shared(&wanted, &kept[best].1) > 0
    {
        let (inputs, met) = kept.remove(best);
        without(&mut wanted, &met);
        without(unseen, &met);
        trials.push(inputs);
    }
    trials
}

fn describe(meter: &Meter, unseen: &[Cases]) -> Vec<String> {
    let mut all = Vec::new();
    for (target, cases) in meter.targets.iter().zip(unseen) {
        let unseen = target.cases.iter().enumerate().filter(|(bit, _)| cases >> bit & 1 == 1);
        let names = unseen.filter_map(|(_, case)| case.name(target.kind));
        all.extend(names.map(|name| format!("{name} of {}", target.place)));
    }
    // A function that is called twice has its ops twice.
    let mut seen = HashSet::new();
    all.retain(|case| seen.insert(case.clone()));
    let more = all.split_off(NAMED.min(all.len())).len();
    all.extend((more > 0).then(|| format!("{more} more of such cases")));
    all
}

/// Whether it reduces rows of one element. A softmax or a norm of those is rightly a constant.
fn is_degenerate(module: &Module) -> bool {
    let count = |var: &Var| var.tensor().shape.element_count();
    let mut found = false;
    module.functions[0].body.walk(&mut |op| {
        found |= kind(op) == Kind::Reduce && count(&op.operands[0]) == count(&op.results[0]);
    });
    found
}
