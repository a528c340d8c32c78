//! Learns which ops and types a backend runs, from those that it refuses.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Mutex;

use shlo_interpreter::Program;
use shlo_ops::ir::{Attribute, Elements, Operation};
use shlo_ops::{ElementType, Result};

use super::locked;
use crate::bisect::{Answer, Case, Prober, walk};
use crate::random_program::{element_types, short_name};

/// After so many refusals, and no success, an op or a type is taken to be missing altogether.
const REFUSALS: usize = 6;
/// The types that a backend has an op for, if it has it at all.
const PLAIN: [ElementType; 3] = [ElementType::F32, ElementType::I32, ElementType::Bool];

/// What a backend's support for an op is likely to depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Form {
    op: String,
    elements: Vec<ElementType>,
    /// The ops of a body on scalars, the attributes that are in use, and empty tensors.
    traits: BTreeSet<String>,
}

impl Form {
    fn of(op: &Operation) -> Self {
        let is_used = |value: &Attribute| match value {
            Attribute::Array(values) | Attribute::Elements(Elements::Dense(values)) => {
                values.scalars().any(|value| !(0.0..=1.0).contains(&value.to_f64()))
            }
            Attribute::Integer(value, _) => *value > 1,
            _ => false,
        };
        let is_option = |name: &str| {
            ["dilation", "padding", "stride", "group_count"].iter().any(|part| name.contains(part))
        };
        let used = op.attributes.iter().filter(|(name, value)| is_option(name) && is_used(value));
        let mut traits: BTreeSet<_> = used.map(|(name, _)| name.clone()).collect();
        if !is_control_flow(op) {
            traits.extend(
                op.regions
                    .iter()
                    .flat_map(|region| &region.operations)
                    .map(|inner| inner.name.clone()),
            );
        }
        let mut types = op.operands.iter().chain(&op.results).flat_map(|var| var.ty().tensors());
        traits.extend(types.any(|ty| ty.element_count() == 0).then(|| "empty".to_owned()));
        Self { op: short_name(op).to_owned(), elements: element_types(op).collect(), traits }
    }
}

fn is_control_flow(op: &Operation) -> bool {
    ["while", "if", "case", "call"].contains(&short_name(op))
}

#[derive(Default)]
pub(super) struct Support {
    runs: HashMap<Form, bool>,
    ops_that_run: HashSet<String>,
    elements_that_run: HashSet<ElementType>,
    /// How often each op was refused, if that was once on plain types.
    refused_ops: HashMap<String, (usize, bool)>,
    /// For each type, the ops that run on others but not on it.
    refused_elements: HashMap<ElementType, HashSet<String>>,
}

impl Support {
    pub fn may_run(&self, op: &Operation) -> bool {
        let form = Form::of(op);
        self.runs.get(&form).copied().unwrap_or_else(|| {
            !self.lacks_op(&form.op)
                && !form.elements.iter().any(|element| self.lacks_element(element))
        })
    }

    fn lacks_op(&self, op: &str) -> bool {
        let refused = self
            .refused_ops
            .get(op)
            .is_some_and(|&(count, is_plain)| count >= REFUSALS && is_plain);
        refused && !self.ops_that_run.contains(op)
    }

    fn lacks_element(&self, element: &ElementType) -> bool {
        let refused = self.refused_elements.get(element).is_some_and(|ops| ops.len() >= REFUSALS);
        refused && !self.elements_that_run.contains(element)
    }

    pub fn has_run(&mut self, program: &Program) {
        for function in &program.module().functions {
            function.body.walk(&mut |op| self.accept(Form::of(op)));
        }
    }

    fn accept(&mut self, form: Form) {
        self.ops_that_run.insert(form.op.clone());
        self.elements_that_run.extend(&form.elements);
        self.runs.insert(form, true);
    }

    /// Whether the next program will be another. A form that ran once is never given up.
    pub fn learn(&mut self, refused: &[Form]) -> bool {
        for form in refused {
            if self.runs.contains_key(form) {
                continue;
            }
            self.runs.insert(form.clone(), false);
            let (count, is_plain) = self.refused_ops.entry(form.op.clone()).or_default();
            *count += 1;
            *is_plain |= form.elements.iter().all(|element| PLAIN.contains(element));
            for element in form.elements.iter().filter(|_| self.ops_that_run.contains(&form.op)) {
                self.refused_elements.entry(*element).or_default().insert(form.op.clone());
            }
        }
        refused.iter().any(|form| !self.runs[form])
    }

    /// The ops and types that were refused whenever they were tried.
    pub fn lacking(&self) -> BTreeSet<String> {
        let ops = self.refused_ops.keys().filter(|op| !self.ops_that_run.contains(*op)).cloned();
        let elements = self
            .refused_elements
            .keys()
            .filter(|element| !self.elements_that_run.contains(element));
        ops.chain(elements.map(ElementType::to_string)).collect()
    }
}

/// The ops of `case` that the backend does not run alone. A loop is to blame only if no op is.
pub(super) fn refused_ops(
    case: &Case,
    prober: &mut Prober,
    support: &Mutex<Support>,
) -> Result<Vec<Form>> {
    let (mut refused, mut untried) = (Vec::new(), HashSet::new());
    for function in &case.program.module().functions {
        function.body.walk(&mut |op| untried.extend([Form::of(op)]));
    }
    untried.retain(|form| locked(support).runs.get(form) != Some(&true));
    let options = prober.options().clone();
    walk(case, &options, 1, &mut |evaluation| {
        let form = Form::of(evaluation.op);
        if !is_control_flow(evaluation.op) && untried.remove(&form) {
            match prober.ask(evaluation.case)? {
                Answer::Unsupported(_) => refused.push(form),
                _ => locked(support).accept(form),
            }
        }
        Ok(true)
    })?;
    if refused.is_empty() {
        // What never ran alone: constants, control flow, and the branches that were not taken.
        let is_new = |form: &Form| !locked(support).ops_that_run.contains(&form.op);
        refused.extend(untried.iter().filter(|form| is_new(form)).cloned());
    }
    Ok(refused)
}
