//! Runs a program in its own types, and notes which cases its ops meet.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::time::Duration;

use shlo_files::{assemble, flatten};
use shlo_interpreter::{Executable, Observer, Program, Run, WATCHED};
use shlo_ops::ir::{Attribute, Module, Operation, Region, Var};
use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use shlo_ops::{Error, Result, Tensor, TensorType, Value};

use super::cases::{Case, Cases, bits, cases_of};
use crate::normal_form::splats;
use crate::verdict::Settings;

/// The attribute that numbers the targets.
const TARGET: &str = "shlo.target";
/// Stopping at an op takes as long as reading so many elements.
const STOP: usize = 256;

pub(super) struct Meter {
    executable: Executable,
    pub targets: Vec<Target>,
    /// The positions of the results that are judged and follow from generated inputs.
    pub variable_results: Vec<usize>,
}

/// An op that has cases.
pub(super) struct Target {
    pub cases: &'static [Case],
    /// Those that generated inputs may be able to meet.
    pub wanted: Cases,
    pub kind: Kind,
    /// The op and its line.
    pub place: String,
}

pub(super) struct Reading {
    pub results: Vec<Tensor>,
    /// For each target.
    pub met: Vec<Cases>,
    /// In elements.
    pub work: usize,
}

impl Meter {
    /// `module` is in normal form, and `generated` are those of its arguments that a search may change.
    pub fn new(module: &Module, generated: HashSet<Var>, settings: &Settings) -> Result<Self> {
        let entry = &module.functions[0];
        let (variable, splats) = (variables(&entry.body, generated), splats(&entry.body));
        let (mut marked, mut targets) = (module.clone(), Vec::new());
        for function in &mut marked.functions {
            mark(&mut function.body, &mut |op| {
                let cases = cases_of(op, module);
                let constants = [0, 1, 2].map(|at| splats.get(op.operands.get(at)?).copied());
                let wanted = bits(cases, |case, _| {
                    variable.contains(&op.results[0]) && case.is_possible(constants)
                });
                // Every loop has a test, by which one that does not end is given up.
                (wanted > 0 || cases.contains(&Case::True)).then(|| {
                    let place = format!("{} at line {}", op.name, op.location.line());
                    targets.push(Target { cases, wanted, kind: kind(op), place });
                    targets.len() - 1
                })
            });
        }
        let mut options = settings.options.clone();
        options.entry = Some(entry.name.clone());
        let returns = entry.body.returns.iter();
        let results =
            returns.flat_map(|var| var.ty().tensors().into_iter().map(move |ty| (var, ty)));
        let is_variable = |(at, (var, ty)): &(usize, (&Var, &TensorType))| {
            variable.contains(*var)
                && ty.shape.element_count() != Some(0)
                && !settings.skipped_results.contains(at)
        };
        let variable_results = results.enumerate().filter(is_variable).map(|(at, _)| at).collect();
        let executable = Program::from_module(marked)?.prepare(&options)?;
        Ok(Self { executable, targets, variable_results })
    }

    /// Looks for the `sought` cases of each target, and fails after `most_work`.
    pub fn read(&self, inputs: &[Tensor], sought: &[Cases], most_work: usize) -> Result<Reading> {
        let watch = Watch {
            targets: &self.targets,
            sought,
            met: self.targets.iter().map(|_| AtomicU8::default()).collect(),
            work: AtomicUsize::new(inputs.iter().map(Tensor::len).sum()),
            most_work,
        };
        let arguments = assemble(self.executable.argument_types(), inputs.to_vec())?;
        let run = Run { observer: Some(&watch), ..Run::default() };
        let results = flatten(&self.executable.run_with(arguments, run)?);
        let met = watch.met.into_iter().map(AtomicU8::into_inner).collect();
        Ok(Reading { results, met, work: watch.work.into_inner() })
    }
}

/// Marks the ops to which `number` gives one, outside bodies on scalars.
fn mark(region: &mut Region, number: &mut dyn FnMut(&Operation) -> Option<usize>) {
    for op in &mut region.operations {
        if let Some(number) = number(op) {
            op.attributes.insert(TARGET.to_owned(), Attribute::integer(number as i64));
            op.attributes.insert(WATCHED.to_owned(), Attribute::Bool(true));
        }
        if !kind(op).has_scalar_bodies() {
            op.regions.iter_mut().for_each(|region| mark(region, number));
        }
    }
}

/// `found`, and the values of `body` that follow from those. A loop's counter does not.
fn variables(body: &Region, mut found: HashSet<Var>) -> HashSet<Var> {
    let mut users: HashMap<Var, Vec<&Var>> = HashMap::new();
    body.walk(&mut |op| {
        let mut flow = |from: &Var, to| users.entry(from.clone()).or_default().push(to);
        if let (Kind::Loop, [cond, turn]) = (kind(op), &op.regions[..]) {
            for (at, result) in op.results.iter().enumerate() {
                for to in [result, &cond.arguments[at], &turn.arguments[at]] {
                    flow(&op.operands[at], to);
                    flow(&turn.returns[at], to);
                }
                flow(&cond.returns[0], result);
            }
        } else if kind(op) != Kind::Size {
            let inner = op.regions.iter().flat_map(|region| &region.arguments);
            let outputs = Vec::from_iter(op.results.iter().chain(inner));
            op.uses().for_each(|from| outputs.iter().for_each(|to| flow(&from, to)));
        }
    });
    let mut pending = Vec::from_iter(found.iter().cloned());
    while let Some(var) = pending.pop() {
        let next = users.remove(&var).into_iter().flatten();
        pending.extend(next.filter(|&user| found.insert(user.clone())).cloned());
    }
    found
}

struct Watch<'a> {
    targets: &'a [Target],
    sought: &'a [Cases],
    met: Vec<AtomicU8>,
    work: AtomicUsize,
    most_work: usize,
}

impl Observer for Watch<'_> {
    fn sees(&self, op: &Operation) -> bool {
        op.attributes.contains_key(TARGET)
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
        let (Some(&Attribute::Integer(number, _)), Some(result)) =
            (op.attributes.get(TARGET), results[0].as_tensor())
        else {
            return Ok(());
        };
        let operands = Vec::from_iter(operands.iter().filter_map(Value::as_tensor));
        if self.work.fetch_add(STOP + operands[0].len(), Relaxed) > self.most_work {
            return Err(Error::runtime("a run of the search takes too long"));
        }
        let number = number as usize;
        let open = self.sought[number] & !self.met[number].load(Relaxed);
        let is_new = |case: Case, bit| open & bit != 0 && case.is_met(&operands, result);
        self.met[number].fetch_or(bits(self.targets[number].cases, is_new), Relaxed);
        Ok(())
    }
}
