//! The wide evaluations of one set of inputs.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use shlo_interpreter::{Observer, Run, WATCHED};
use shlo_numerics::perturbation::{Key, Phase};
use shlo_ops::ir::{Attribute, Operation};
use shlo_ops::tensor::Word;
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, Value};

use super::limits::Limit;
use super::numbers::{edit, float_of, narrowed, widened};
use super::rule::Rule;
use super::visit::Visit;
use super::{Fault, KEY, REGION, SITE, Wide, Work, limits, noise, sums};
use crate::inputs::mix;
use shlo_files::{assemble, flatten, tensor_types};

/// A changed evaluation is given up after this many times the marked ops that the truth ran.
const PATIENCE: u64 = 16;
const GIVEN_UP: &str = "a perturbed loop does not end";

/// What an evaluation does at each site.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Truth,
    /// The truth, with a look at every site for a result that its type cannot hold.
    Overflows,
    /// Not even a conversion rounds, but one op may be at fault.
    Unrounded(Option<Fault>),
    /// Nothing rounds, and each 16-bit constant is as far off as its rounding may have put it.
    OtherConstants,
    /// Puts the first op that rounds at an end of what it may give.
    Limit(Limit),
    /// Gives each op an error such as an implementation might make. The number seeds it.
    Perturbed(u64),
    /// Gives each op a much larger error, with the sign given.
    Amplified(u64, f64),
    /// Chooses otherwise wherever the spec leaves a choice.
    Alternative(u64),
}

/// The results of one evaluation, and what it met on the way.
pub struct Evaluation {
    pub results: Vec<Tensor>,
    /// A hash of the operands of all ops that decide.
    pub decisions: u64,
    /// For each site that decides, a hash of its results.
    outcomes: Vec<u64>,
    /// The sites that may leave elements undecided, and why.
    hazards: BTreeMap<usize, &'static str>,
    pub met_open_choice: bool,
    /// Whether it made up a value that the spec leaves open, rather than an order or a sign.
    pub invents: bool,
    pub loses_signed_zeros: bool,
    /// Whether each numbered region ran to its end.
    pub reached: Vec<bool>,
    /// What has run, if the program is the perturbed one.
    pub work: Work,
    steps: u64,
}

impl Evaluation {
    /// Whether some op that decides gave other results than in the truth.
    pub fn flips(&self, truth: &Self) -> bool {
        self.outcomes != truth.outcomes
    }

    /// Its own, and the sites that decided otherwise than in the truth.
    pub fn hazards(&self, truth: &Self) -> impl Iterator<Item = (usize, &'static str)> {
        let outcomes = self.outcomes.iter().zip(&truth.outcomes).enumerate();
        let flipped = outcomes.filter(|(_, (own, truth))| **own != 0 && own != truth);
        let flipped = flipped.map(|(site, _)| (site, "decides otherwise after a rounding error"));
        self.hazards.iter().map(|(&site, &why)| (site, why)).chain(flipped)
    }
}

/// A changed evaluation: `None` if the change keeps a loop from ending, or fails a check of the program's own.
pub type Attempt = Result<Option<Evaluation>>;

pub struct Session<'a> {
    wide: &'a Wide,
    arguments: Vec<Value>,
    /// The bounds of each sum that runs once. They take far longer than the sum.
    memos: Vec<OnceLock<Tensor>>,
}

impl<'a> Session<'a> {
    pub(super) fn new(wide: &'a Wide, inputs: &[Tensor]) -> Result<Self> {
        let types = wide.exact.argument_types();
        let widen = |(input, ty): (&Tensor, shlo_ops::TensorType)| {
            if input.element_type() == ty.element { Ok(input.clone()) } else { widened(input) }
        };
        let inputs = inputs.iter().zip(tensor_types(types)).map(widen).collect::<Result<_>>()?;
        let memos = wide.sites.iter().map(|_| Default::default()).collect();
        Ok(Self { wide, arguments: assemble(types, inputs)?, memos })
    }

    pub fn run(&self, mode: Mode) -> Result<Evaluation> {
        self.evaluate(mode, u64::MAX, false)
    }

    /// For inputs on which a loop may not end.
    pub fn truth_within(&self, most_steps: u64) -> Result<Evaluation> {
        self.evaluate(Mode::Truth, most_steps, false)
    }

    fn evaluate(&self, mode: Mode, most_steps: u64, is_one_of_several: bool) -> Result<Evaluation> {
        let pass = Pass {
            session: self,
            mode,
            most_steps,
            steps: AtomicU64::default(),
            decisions: AtomicU64::default(),
            outcomes: self.wide.sites.iter().map(|_| AtomicU64::default()).collect(),
            hazards: Mutex::default(),
            met_open_choice: AtomicBool::default(),
            invents: AtomicBool::default(),
            loses_signed_zeros: AtomicBool::default(),
            turns: self.wide.keys.iter().map(|_| AtomicU64::default()).collect(),
            reached: self.wide.regions.iter().map(|_| AtomicBool::default()).collect(),
            visits: self.wide.sites.iter().map(|_| AtomicU64::default()).collect(),
        };
        let run = Run { observer: Some(&pass), is_one_of_several, ..Run::default() };
        let results = flatten(&self.wide.executable(mode)?.run_with(self.arguments.clone(), run)?);
        Ok(Evaluation {
            results,
            decisions: pass.decisions.into_inner(),
            outcomes: pass.outcomes.into_iter().map(AtomicU64::into_inner).collect(),
            hazards: pass.hazards.into_inner().unwrap_or_default(),
            met_open_choice: pass.met_open_choice.into_inner(),
            invents: pass.invents.into_inner(),
            loses_signed_zeros: pass.loses_signed_zeros.into_inner(),
            reached: pass.reached.into_iter().map(AtomicBool::into_inner).collect(),
            work: pass.turns.into_iter().zip(&self.wide.keys).fold(
                Work::default(),
                |all, (turns, each)| {
                    let turns = turns.into_inner() as usize;
                    Work {
                        ops: all.ops + turns * each.ops,
                        elements: all.elements.saturating_add(turns.saturating_mul(each.elements)),
                    }
                },
            ),
            steps: pass.steps.into_inner(),
        })
    }

    pub fn attempt(&self, mode: Mode, truth: &Evaluation) -> Attempt {
        self.attempt_one(mode, truth, false)
    }

    /// [`Self::attempt`] for each of `modes` at once, on a core each.
    pub fn attempt_each(&self, modes: &[Mode], truth: &Evaluation) -> Result<Vec<Attempt>> {
        let mut attempts = Vec::from_iter(modes.iter().map(|_| Ok(None)));
        let attempt = |(&mode, outcome): (&Mode, &mut Attempt)| {
            *outcome = self.attempt_one(mode, truth, modes.len() > 1);
        };
        shlo_fast::thread_pool()?.in_place_scope(|scope| {
            let mut jobs = modes.iter().zip(&mut attempts);
            // Only this thread may be able to see an interrupt.
            let own = jobs.next();
            jobs.for_each(|job| scope.spawn(move |_| attempt(job)));
            own.into_iter().for_each(attempt);
        });
        Ok(attempts)
    }

    fn attempt_one(&self, mode: Mode, truth: &Evaluation, is_one_of_several: bool) -> Attempt {
        match self.evaluate(mode, PATIENCE * (truth.steps + 1000), is_one_of_several) {
            Err(error) if error.message() == GIVEN_UP || error.kind() == ErrorKind::Mismatch => {
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }
}

/// Watches one evaluation. Its ops run in one order, whatever the threads, so counting is safe.
struct Pass<'a> {
    session: &'a Session<'a>,
    mode: Mode,
    most_steps: u64,
    steps: AtomicU64,
    decisions: AtomicU64,
    outcomes: Vec<AtomicU64>,
    hazards: Mutex<BTreeMap<usize, &'static str>>,
    met_open_choice: AtomicBool,
    invents: AtomicBool,
    loses_signed_zeros: AtomicBool,
    visits: Vec<AtomicU64>,
    reached: Vec<AtomicBool>,
    /// How often the region of each key has run.
    turns: Vec<AtomicU64>,
}

impl Observer for Pass<'_> {
    fn sees(&self, op: &Operation) -> bool {
        op.attributes.contains_key(WATCHED)
    }

    fn is_timing(&self) -> bool {
        false
    }

    fn after(
        &self,
        op: &Operation,
        operands: &[Value],
        results: &mut [Value],
        _: Duration,
    ) -> Result<()> {
        if self.steps.fetch_add(1, Relaxed) > self.most_steps {
            return Err(Error::runtime(GIVEN_UP));
        }
        if let Some(&Attribute::Integer(number, _)) = op.attributes.get(REGION) {
            self.reached[number as usize].store(true, Relaxed);
        }
        if let Some(&Attribute::Integer(number, _)) = op.attributes.get(KEY) {
            let key = self.key(self.turns[number as usize].fetch_add(1, Relaxed));
            results[0] = Tensor::from_word(ElementType::U64, Word::new(key.to_bits())).into();
        }
        let Some(&Attribute::Integer(number, _)) = op.attributes.get(SITE) else { return Ok(()) };
        let (wide, number) = (self.session.wide, number as usize);
        let site = &wide.sites[number];
        let count = self.visits[number].fetch_add(1, Relaxed);
        let visit =
            Visit { wide, site, number, op, operands, key: mix(mix(number as u64) ^ count) };
        if site.decides && matches!(self.mode, Mode::Truth | Mode::Perturbed(_)) {
            self.decisions.fetch_add(fingerprint(operands), Relaxed);
        }
        if site.decides
            && matches!(self.mode, Mode::Truth | Mode::Perturbed(_) | Mode::Amplified(..))
        {
            let mut hasher = DefaultHasher::new();
            results
                .iter()
                .filter_map(Value::as_tensor)
                .for_each(|result| hasher.write(result.bytes()));
            self.outcomes[number].fetch_add(hasher.finish(), Relaxed);
        }
        if self.mode == Mode::Overflows && site.rule.is_some() && overflows(&visit, &results[0]) {
            self.note(number, "overflows its type");
        }
        match (visit.rule(results), self.mode) {
            (None, _) | (_, Mode::Unrounded(_) | Mode::OtherConstants) => {}
            (_, Mode::Perturbed(_) | Mode::Amplified(..)) if site.has_perturbations => {}
            (Some(rule), Mode::Perturbed(_) | Mode::Amplified(..)) => {
                noise::perturb(&visit, &rule, self.key(count), results)?
            }
            (Some(rule), _) => self.round(&visit, &rule, results)?,
        }
        match (site.open_choice, self.mode) {
            (Some(open_choice), Mode::Truth) if open_choice.is_met(&visit, results)? => {
                self.met_open_choice.store(true, Relaxed);
                self.note(number, open_choice.why());
            }
            (Some(open_choice), Mode::Alternative(run)) => {
                self.invents.fetch_or(open_choice.choose_otherwise(&visit, run, results)?, Relaxed);
            }
            _ => {}
        }
        Ok(())
    }

    fn keeps_operands(&self, op: &Operation) -> bool {
        op.attributes.contains_key(SITE)
    }
}

impl Pass<'_> {
    fn note(&self, site: usize, why: &'static str) {
        self.hazards.lock().expect("no holder panics").insert(site, why);
    }

    fn key(&self, turn: u64) -> Key {
        let settings = &self.session.wide.settings;
        let (phase, run) = match self.mode {
            Mode::Truth | Mode::Overflows | Mode::Limit(_) | Mode::Alternative(_) => {
                (Phase::Truth, 0)
            }
            Mode::Unrounded(_) => (Phase::Unrounded, 0),
            Mode::OtherConstants => (Phase::OtherConstants, 0),
            Mode::Perturbed(run) => (Phase::Perturbed, run),
            Mode::Amplified(pair, sign) => {
                (if sign > 0.0 { Phase::Amplified } else { Phase::Opposite }, !pair)
            }
        };
        Key {
            phase,
            seed: mix(mix(settings.options.seed) ^ run) as u32,
            turn: turn as u16,
            fault: if let Mode::Unrounded(Some(fault)) = self.mode { fault.number } else { 0 },
            flushes: phase == Phase::Perturbed
                && run % 2 == 1
                && settings.profile.flushes_subnormals(),
            stores: phase == Phase::Perturbed && run.is_multiple_of(4),
        }
    }

    fn round(&self, visit: &Visit, rule: &Rule, results: &mut [Value]) -> Result<()> {
        match rule {
            Rule::Narrowing => {
                let float = visit.float();
                edit(&mut results[0], |numbers| {
                    numbers.iter_mut().for_each(|x| *x = float.round(*x))
                })?;
            }
            Rule::Sum(sum) => sums::compensate(visit, sum, results)?,
            _ => {}
        }
        if let (Mode::Limit(limit), true) = (self.mode, visit.site.rounds_first) {
            let memo = visit.site.runs_once.then(|| &self.session.memos[visit.number]);
            let keeps_signed_zeros =
                limits::take_to_limit(visit, rule, limit, memo, &mut results[0])?;
            self.loses_signed_zeros.fetch_or(!keeps_signed_zeros, Relaxed);
        }
        Ok(())
    }
}

fn overflows(visit: &Visit, result: &Value) -> bool {
    let wide = result.as_tensor().filter(|result| result.element_type().real() == ElementType::F64);
    let most = visit.float().max_finite();
    wide.is_some_and(|wide| wide.data::<f64>().iter().any(|x| x.is_finite() && x.abs() > most))
}

fn fingerprint(operands: &[Value]) -> u64 {
    let tensors = operands.iter().filter_map(Value::as_tensor);
    let floats = tensors.filter(|tensor| float_of(tensor.element_type()).is_some());
    let hash = |tensor: &Tensor| {
        let wide = narrowed(tensor, super::numbers::wide_element(tensor.element_type()));
        wide.map_or(0, |wide| {
            wide.data::<u64>().iter().fold(0u64, |sum, &bits| sum.wrapping_add(mix(bits)))
        })
    };
    floats.map(hash).fold(0, u64::wrapping_add)
}
