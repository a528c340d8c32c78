//! Derives what a program's results should be, and how far off each may be.

use shlo_interpreter::passes::{Argument, Pass, Pipeline};
use shlo_interpreter::{Executable, Program, with_large_stack};
use shlo_numerics::mode::in_standard;
use shlo_ops::op::Probes;
use shlo_ops::{Result, Tensor, Type, require};

use super::compare::{deviations, largest, root_mean_square};
use super::ranges::Ranges;
use super::runs::{ALTERNATIVE_RUNS, PERTURBED_RUNS, Runs};
use super::search::{Found, search};
use super::spread::Spread;
use super::suspect::Innocents;
use super::wide::{Depth, Limit, Mode, Wide, flushed, narrowed};
use super::{Allowance, Expectation, Expected, Method, Settings, Suspect};
use crate::inputs::{Generator, Trial};
use crate::normal_form::normal_form;
use crate::threads::map_in_parallel;
use shlo_files::{assemble, flatten, tensor_types};

/// Half of the perturbed evaluations do for a program that rounds so many elements, unless it is a 16-bit kernel, whose suspects need all.
const LARGE: usize = 1 << 25;
/// A large program that rounds in so many ops is a model, in which no one op's slight bug would show.
const MODEL_OPS: usize = 128;
/// How many pairs of evaluations look for decisions that rounding could flip.
const AMPLIFIED_PAIRS: u64 = 4;
/// How many of the ops that may leave elements undecided are named. The first ones upset the rest.
const NAMED_CAUSES: usize = 3;

/// A program that is prepared for judging, on any number of inputs.
pub struct Oracle {
    program: Program,
    settings: Settings,
    /// The program in its own types.
    plain: Executable,
    wide: Wide,
    generator: Generator,
}

impl Oracle {
    pub fn new(program: &Program, settings: &Settings) -> Result<Self> {
        let mut settings = settings.clone();
        settings.options.literal = false;
        settings.options.environment.print = None;
        settings.options.environment.probes = Probes::default();
        let plain = program.prepare(&settings.options)?;
        let (wide, generator) = with_large_stack(|| {
            let module = normal_form(program, settings.options.entry.as_deref())?;
            let wide = Wide::new(&module, &settings)?;
            let mut generator = Generator::of(&module).probing(wide.only_sum());
            settings.ranges.iter().try_for_each(|&(at, range)| generator.confine(at, range))?;
            Ok((wide, generator))
        })?;
        for keyword in settings.trials.iter().chain(&settings.skipped_trials) {
            let (is_known, known) =
                (Trial::KEYWORDS.contains(&&**keyword), Trial::KEYWORDS.join(", "));
            require!(_, is_known, "there is no trial {keyword:?}; the trials are {known}");
        }
        let oracle = Self { program: program.clone(), settings, plain, wide, generator };
        require!(
            _,
            !oracle.trials().is_empty() || oracle.is_chosen(Trial::SEARCHED.0),
            "none of the chosen trials suits this program"
        );
        Ok(oracle)
    }

    /// The kinds of input that are worth trying on this program, the ordinary one first.
    /// [`Self::expectations`] has the searched inputs too.
    pub fn trials(&self) -> Vec<Trial> {
        if let Ok(Some(sized)) = self.sized(Trial::ORDINARY, &[]) {
            return sized.trials();
        }
        self.suited_trials().into_iter().filter(|trial| self.is_chosen(trial.keyword())).collect()
    }

    fn suited_trials(&self) -> Vec<Trial> {
        let is_coarse = self.wide.is_narrow() && self.wide.depths().contains(&Depth::Many);
        self.generator.trials(is_coarse, self.settings.special_values || self.wide.is_single_op())
    }

    fn is_chosen(&self, keyword: &str) -> bool {
        let Settings { trials: chosen, skipped_trials, .. } = &self.settings;
        let is_in = |keywords: &[String]| keywords.iter().any(|own| own == keyword);
        (chosen.is_empty() || is_in(chosen)) && !is_in(skipped_trials)
    }

    /// Inputs for what no trial meets. One that is skipped counts too, so that its like do not come back.
    pub(super) fn search(&self, given: &[Option<Tensor>]) -> Result<Found> {
        if !self.is_chosen(Trial::SEARCHED.0) {
            return Ok(Found::default());
        }
        let sized = self.sized(Trial::ORDINARY, given)?;
        let oracle @ Self { wide, generator, settings, .. } = sized.as_ref().unwrap_or(self);
        with_large_stack(|| search(wide, generator, &oracle.suited_trials(), given, settings))
    }

    /// The inputs of a trial: those that are `given`, by position, and generated ones for the rest.
    pub fn inputs(&self, trial: Trial, given: &[Option<Tensor>]) -> Result<Vec<Tensor>> {
        let sized = self.sized(trial, given).or_else(|_| self.sized(Trial::ORDINARY, given))?;
        sized.as_ref().unwrap_or(self).generator.fill(trial, self.settings.options.seed, given)
    }

    /// The oracle for the sizes of a trial, if an argument that is not `given` leaves some open.
    fn sized(&self, trial: Trial, given: &[Option<Tensor>]) -> Result<Option<Self>> {
        let Settings { sizes, options, .. } = &self.settings;
        let program = sizes.apply(&self.program, options.entry.as_deref(), trial, given)?;
        program.map(|program| Self::new(&program, &self.settings)).transpose()
    }

    /// What the results should be for `inputs`.
    pub fn expect(&self, inputs: &[Tensor]) -> Result<Expectation> {
        let (wanted, came) = (tensor_types(self.plain.argument_types()).len(), inputs.len());
        require!(_, wanted == came, "the program has {wanted} arguments, but {came} came");
        let mut expectation =
            in_standard(|| self.refined(inputs).as_ref().unwrap_or(self).expectation(inputs))?;
        expectation.skip(&self.settings.skipped_results).map(|()| expectation)
    }

    /// The oracle for the shapes of `inputs`, if the program leaves some open and they settle it.
    fn refined(&self, inputs: &[Tensor]) -> Option<Self> {
        let types = self.plain.argument_types();
        if types.iter().all(Type::is_static) {
            return None;
        }
        let values = assemble(types, inputs.to_vec()).ok()?;
        let pipeline = Pipeline {
            passes: vec![Pass::Refine],
            entry: self.settings.options.entry.clone(),
            arguments: values.iter().map(|value| Argument::Type(value.ty())).collect(),
        };
        Self::new(&pipeline.run(&self.program).ok()?, &self.settings.for_given_inputs()).ok()
    }

    fn expectation(&self, inputs: &[Tensor]) -> Result<Expectation> {
        let mut ranges = Ranges::default();
        let (mut results, unreached) = self.as_given(inputs, &mut ranges)?;
        let may_flush = self.settings.profile.flushes_subnormals()
            && self.settings.tolerance.is_none()
            && self.wide.computes();
        if may_flush && let Some(inputs) = flushed(inputs)? {
            for (result, other) in results.iter_mut().zip(self.as_given(&inputs, &mut ranges)?.0) {
                admit(result, &other);
            }
        }
        if self.wide.is_piecewise() || self.wide.loses_signed_zeros() {
            results.iter_mut().for_each(Expected::admit_either_zero);
        }
        ranges.confine(&mut results, self.wide.longest_dimension());
        Ok(Expectation { inputs: inputs.to_vec(), results, unreached })
    }

    /// The expected results of an implementation that reads `inputs` as they are, and the ops that
    /// it does not run.
    fn as_given(
        &self,
        inputs: &[Tensor],
        ranges: &mut Ranges,
    ) -> Result<(Vec<Expected>, Vec<String>)> {
        let plain =
            flatten(&self.plain.run(assemble(self.plain.argument_types(), inputs.to_vec())?)?);
        let session = self.wide.session(inputs)?;
        let truth = session.run(Mode::Truth)?;
        ranges.add(&truth.results, false)?;
        ranges.add(&plain, false)?;
        let mut runs = Runs::new(session, &truth, ranges, self.wide.side_by_side()?);
        let depths = self.wide.depths();
        let expected = |((plain, truth), depth): ((&Tensor, &Tensor), &Depth)| {
            let (tensor, method) = match depth {
                Depth::Exact => (plain.clone(), Method::Exact),
                Depth::Once => (narrowed(truth, plain.element_type())?, Method::Bound),
                Depth::Many => (narrowed(truth, plain.element_type())?, Method::Sensitivity),
                Depth::Open => (plain.clone(), Method::Open),
            };
            let allowance = if method == Method::Open { Allowance::Any } else { Allowance::Exact };
            Ok(match self.settings.tolerance {
                Some(tolerance) => Expected::within(tensor, tolerance),
                None => Expected { allowance, method, ..Expected::exactly(tensor) },
            })
        };
        let results = map_in_parallel(plain.iter().zip(&truth.results).zip(depths), expected);
        let mut results = results.into_iter().collect::<Result<Vec<_>>>()?;
        bound(&mut runs, &mut results)?;
        if self.wide.only_sum().is_some() {
            bound_rms(&mut runs, &mut results)?;
        }
        self.measure(&mut runs, &plain, &mut results)?;
        if truth.met_open_choice && self.settings.tolerance.is_none() {
            leave_open(&mut runs, &mut results)?;
        }
        let is_unsure = |result: &Expected| {
            let size = largest(&result.tensor);
            matches!(&result.allowance, Allowance::Within { bounds, .. } if bounds.iter().any(|&bound| bound > size))
        };
        if map_in_parallel(&results, is_unsure).contains(&true) {
            runs.hazards.extend(runs.session.run(Mode::Overflows)?.hazards(&truth));
        }
        let cause = |(&site, why): (&usize, &&str)| format!("{} {why}", self.wide.describe(site));
        let causes: Vec<_> = runs.hazards.iter().take(NAMED_CAUSES).map(cause).collect();
        for result in &mut results {
            if result.method != Method::Open && result.allowance != Allowance::Exact {
                result.causes.clone_from(&causes);
            }
            // Integer kernels approximate the scales, so a value may fall on the next storage step.
            let rounds = matches!(result.method, Method::Bound | Method::Sensitivity);
            if rounds && result.tensor.element_type().is_quantized() {
                result.rms_limit = None;
                result.loosen(std::iter::repeat(1.0));
            }
            if result.method == Method::Sensitivity
                && result.causes.is_empty()
                && result.allowance.has_undecided()
            {
                result.causes.push(
                    "no one op, but larger rounding errors change it out of proportion".to_owned(),
                );
            }
        }
        Ok((results, self.wide.unreached(&truth)))
    }

    /// Sets the allowance of the results that several ops round, from perturbed evaluations.
    fn measure(&self, runs: &mut Runs, plain: &[Tensor], results: &mut [Expected]) -> Result<()> {
        let (truth, mut spreads) = (runs.truth, Vec::new());
        for (position, result) in results.iter().enumerate() {
            if result.method == Method::Sensitivity {
                spreads.push((
                    position,
                    Spread::new(
                        &result.tensor,
                        &truth.results[position],
                        &plain[position],
                        self.wide.is_deep(),
                    ),
                ));
            }
        }
        if spreads.is_empty() {
            return Ok(());
        }
        let mut first = Some(runs.attempt(Mode::Perturbed(0))?);
        let work = first.iter().flatten().next().map(|sample| sample.work).unwrap_or_default();
        let is_brief = work.elements >= LARGE && (work.ops >= MODEL_OPS || !self.wide.is_narrow());
        let mut innocents = Vec::new();
        if self.wide.is_narrow()
            && !is_brief
            && let Some(unrounded) = runs.session.attempt(Mode::Unrounded(None), truth)?
        {
            for &(at, _) in spreads.iter().filter(|(at, _)| plain[*at].element_type().is_float()) {
                if unrounded.results[at].shape() == results[at].tensor.shape() {
                    innocents.push((at, Innocents::new(&unrounded.results[at], &plain[at])?));
                }
            }
        }
        let (mut may_flip, mut has_flipped) = (false, false);
        for run in 0..if is_brief { PERTURBED_RUNS / 2 } else { PERTURBED_RUNS } {
            let Some(sample) =
                first.take().map_or_else(|| runs.attempt(Mode::Perturbed(run)), Ok)?
            else {
                continue;
            };
            may_flip |= sample.decisions != truth.decisions;
            innocents.iter_mut().for_each(|(at, innocents)| innocents.add(&sample.results[*at]));
            map_in_parallel(&mut spreads, |(at, spread)| spread.add(&sample.results[*at]));
        }
        for pair in 0..AMPLIFIED_PAIRS {
            let [up, down] = [1.0, -1.0].map(|sign| runs.attempt(Mode::Amplified(pair, sign)));
            let (Some(up), Some(down)) = (up?, down?) else { continue };
            let flips = up.flips(truth) || down.flips(truth);
            has_flipped |= flips;
            let mut ups: Vec<_> = up.results.into_iter().map(Some).collect();
            let each = spreads
                .iter_mut()
                .filter_map(|(at, spread)| Some((spread, ups[*at].take()?, &down.results[*at])));
            for widens in
                map_in_parallel(each, |(spread, up, down)| spread.add_amplified(up, down, flips))
            {
                may_flip |= widens?;
            }
            if !may_flip {
                break;
            }
        }
        let measured = results.iter_mut().filter(|result| result.method == Method::Sensitivity);
        let settle = |(result, (_, spread)): (&mut Expected, (_, Spread))| {
            result.roughness_limit = spread.roughness_limit().filter(|_| !has_flipped);
            spread.settle(self.wide.is_narrow(), self.settings.profile, result);
        };
        map_in_parallel(measured.zip(spreads), settle);
        if !innocents.is_empty()
            && self.wide.has_rounded_constants()
            && let Some(other) = runs.session.attempt(Mode::OtherConstants, truth)?
        {
            innocents
                .iter_mut()
                .for_each(|(at, innocents)| innocents.add_other_constants(&other.results[*at]));
        }
        self.accuse(runs, &innocents, results)
    }

    /// Gives the results the suspects that they could show.
    fn accuse(
        &self,
        runs: &Runs,
        innocents: &[(usize, Innocents)],
        results: &mut [Expected],
    ) -> Result<()> {
        if innocents.is_empty() {
            return Ok(());
        }
        let line =
            self.wide.last_narrowing().map(|line| format!(" at line {line}")).unwrap_or_default();
        for (at, innocents) in innocents {
            innocents.admit_overflows(&mut results[*at]);
            let bug = format!("a conversion{line} that truncates, or a scale that is slightly off");
            let suspect = innocents.truncation(&results[*at], &bug);
            results[*at].suspects.extend(suspect);
        }
        for (fault, bug) in self.wide.usual_faults() {
            let Some(faulty) = runs.session.attempt(Mode::Unrounded(Some(fault)), runs.truth)?
            else {
                continue;
            };
            for (at, innocents) in innocents {
                let suspect = innocents.giving(&results[*at], &faulty.results[*at], &bug);
                results[*at].suspects.extend(suspect);
            }
        }
        Ok(())
    }
}

/// Sets the allowance of the results that one op rounds, by taking that op to both of its limits.
fn bound(runs: &mut Runs, results: &mut [Expected]) -> Result<()> {
    let is_bounded = |result: &Expected| result.method == Method::Bound;
    for side in [-1.0, 1.0] {
        if !results.iter().any(is_bounded) {
            break;
        }
        let limit = runs.attempt(Mode::Limit(Limit { side, is_for_rms: false }))?;
        for (at, result) in results.iter_mut().enumerate().filter(|(_, result)| is_bounded(result))
        {
            let Some(limit) = &limit else {
                result.method = Method::Sensitivity;
                continue;
            };
            if limit.loses_signed_zeros && result.allowance == Allowance::Exact {
                result.allowance = Allowance::uniform(0.0);
            }
            let rounded = narrowed(&limit.results[at], result.tensor.element_type())?;
            result.loosen((0..).map(deviations(&result.tensor.clone(), &rounded)));
        }
    }
    Ok(())
}

/// Sets the RMS limit of the results that one sum rounds.
fn bound_rms(runs: &mut Runs, results: &mut [Expected]) -> Result<()> {
    let may_err = |result: &Expected| {
        result.method == Method::Bound && matches!(result.allowance, Allowance::Within { .. })
    };
    if !results.iter().any(may_err) {
        return Ok(());
    }
    let [low, high] =
        [-1.0, 1.0].map(|side| runs.attempt(Mode::Limit(Limit { side, is_for_rms: true })));
    let (Some(low), Some(high)) = (low?, high?) else { return Ok(()) };
    for (at, result) in results.iter_mut().enumerate().filter(|(_, result)| may_err(result)) {
        let [low, high] =
            [&low, &high].map(|limit| narrowed(&limit.results[at], result.tensor.element_type()));
        let limits = [low?, high?];
        let [low, high] = limits.each_ref().map(|limit| deviations(&result.tensor, limit));
        let errors = (0..result.tensor.len()).map(|at| (at, low(at).max(high(at))));
        let decided = errors.filter(|&(at, _)| result.allowance.bound(at).is_finite());
        let limit = root_mean_square(&decided.map(|(_, error)| error).collect::<Vec<_>>());
        // An error may be just at its limit, and other readers add the squares in other orders.
        result.rms_limit = Some(limit * (1.0 + 1e-6)).filter(|limit| limit.is_finite());
    }
    Ok(())
}

/// Makes undecided the elements that change with a choice that the spec leaves open.
fn leave_open(runs: &mut Runs, results: &mut [Expected]) -> Result<()> {
    let truth = runs.truth;
    for run in 0..ALTERNATIVE_RUNS {
        let Some(other) = runs.attempt(Mode::Alternative(run))? else { continue };
        for ((result, truth), other) in results.iter_mut().zip(&truth.results).zip(&other.results) {
            let changes = (0..truth.len()).map(deviations(truth, other)).enumerate();
            let matters = |(at, change): (usize, f64)| change > result.allowance.bound(at) / 4.0;
            let open: Vec<_> = changes.map(matters).collect();
            if open.contains(&true) {
                result.suspects.clear();
            }
            result
                .loosen(open.into_iter().map(|is_open| if is_open { f64::INFINITY } else { 0.0 }));
        }
    }
    Ok(())
}

/// Makes `result` accept whatever `other` does, too.
fn admit(result: &mut Expected, other: &Expected) {
    let changes: Vec<_> =
        (0..result.tensor.len()).map(deviations(&result.tensor, &other.tensor)).collect();
    let has_shape = result.tensor.shape() == other.tensor.shape();
    let reach = |(at, change): (usize, &f64)| {
        change + if has_shape { other.allowance.bound(at) } else { 0.0 }
    };
    result.loosen(changes.iter().enumerate().map(reach));
    let accuses_other =
        |suspect: &Suspect| !has_shape || suspect.score(&result.tensor, &other.tensor).abs() > 0.1;
    result.suspects.retain(|suspect| !accuses_other(suspect));
    if let Allowance::Within { signed_zeros, .. } = &mut result.allowance {
        // `min(-1e-40, 0)` becomes a zero of either sign.
        *signed_zeros &= result.method == Method::Bound;
    }
    let largest = changes.iter().copied().filter(|change| change.is_finite()).fold(0.0, f64::max);
    result.rms_limit = result.rms_limit.zip(other.rms_limit).map(|(a, b)| a.max(b + largest));
    let limits = result.roughness_limit.zip(other.roughness_limit);
    result.roughness_limit = limits.map(|(a, b)| a.max(b + 2.0 * largest));
}
