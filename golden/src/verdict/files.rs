//! Verdicts on results that lie in files.

use shlo_ops::setting;
use std::collections::HashMap;
use std::fmt;
use std::path::Path;

use serde_json::{Value as Json, json};
use shlo_interpreter::Program;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

use super::validation::GIVEN;
use super::{Expected, Finding, Oracle, Outcome, Settings, Tolerance, Validation};
use crate::html::PICTURED;
use crate::inputs::Trial;
use crate::threads::join;
use shlo_files::{self as files, Binding, Role, StoredTensor};

/// Judges the results in a file. The inputs that are not `given` are those of `run --random`.
pub fn validate_file(
    program: &Program,
    given: &[Option<Tensor>],
    results: &Path,
    settings: &Settings,
) -> Result<Validation> {
    let types = &program.entry(settings.options.entry.as_deref())?.result_types;
    let read = || Binding::read(Role::Result, types, &[results], false)?.complete();
    let (results, oracle) = join(read, || Oracle::new(program, settings))?;
    let (results, oracle) = (results?, oracle?);
    let inputs = oracle.inputs(Trial::ORDINARY, given)?;
    let name = match inputs.len() == given.iter().flatten().count() {
        true => GIVEN.to_owned(),
        false => format!("the inputs of `shlo run --random --seed {}`", settings.options.seed),
    };
    Ok(Validation::of(&name, oracle.expect(&inputs)?, results))
}

/// How the tensors of two files compare: for each name, a finding or why there is none.
pub struct Comparison {
    pub(crate) findings: Vec<(String, Result<Finding, String>)>,
    /// The tensors of the first few findings, and of the first few that fail, by their place.
    pub(crate) evidence: Vec<(usize, Expected, Tensor)>,
}

/// Holds each tensor of `actual` to the one of the same name in `expected`; to the only one, if
/// each file has one. Without a `tolerance` they must be equal. `element` types raw bytes.
pub fn compare_files(
    actual: &Path,
    expected: &Path,
    tolerance: Option<Tolerance>,
    element: Option<ElementType>,
) -> Result<Comparison> {
    let (ours, theirs) = (files::read(actual)?, files::read(expected)?);
    require!(_, ours.len() + theirs.len() > 0, "neither file holds a tensor");
    let typed = |stored: &StoredTensor, path: &Path| {
        let tensor = match (stored.as_stored(), element) {
            (Some(tensor), _) => Ok(tensor),
            (None, Some(element)) => stored.typed(&TensorType::new(stored.shape(), element), false),
            (None, None) => Err(Error::invalid(format!(
                "one-byte elements (NumPy's V1) may be of many types; name theirs with {}",
                setting("type")
            ))),
        };
        tensor.map_err(|error| error.context(path.display()))
    };
    let name = |stored: &StoredTensor| stored.key.clone().unwrap_or_else(|| "tensor".to_owned());
    let position = |stored: &StoredTensor| Role::Result.position(stored.key.as_deref()?);
    let is_single = ours.len() == 1 && theirs.len() == 1;
    let (mut compared, mut evidence) = (Vec::new(), Vec::new());
    let (mut by_key, mut by_position) = (HashMap::new(), HashMap::new());
    for (index, own) in ours.iter().enumerate().rev() {
        by_key.insert(own.key.clone(), index);
        by_position.extend(position(own).map(|position| (position, index)));
    }
    let mut ours: Vec<_> = ours.into_iter().map(Some).collect();
    for wanted in &theirs {
        let by_position = position(wanted).and_then(|position| by_position.get(&position));
        let places = [is_single.then_some(&0), by_key.get(&wanted.key), by_position];
        let Some(own) = places.into_iter().flatten().find_map(|&index| ours[index].take()) else {
            compared.push((name(wanted), Err(format!("missing from {}", actual.display()))));
            continue;
        };
        let (got, want) = (typed(&own, actual)?, typed(wanted, expected)?);
        let finding = expect(&got, want, tolerance).map(|expected| {
            let finding = Finding::new(&expected, &got, &[]);
            let room = if finding.outcome == Outcome::Fail { 2 * PICTURED } else { PICTURED };
            if evidence.len() < room {
                evidence.push((compared.len(), expected, got));
            }
            finding
        });
        compared.push((name(wanted), finding));
    }
    compared.extend(
        ours.iter()
            .flatten()
            .map(|own| (name(own), Err(format!("missing from {}", expected.display())))),
    );
    Ok(Comparison { findings: compared, evidence })
}

/// Floats of two types compare by value, in the last places of the one that is judged.
fn expect(
    actual: &Tensor,
    expected: Tensor,
    tolerance: Option<Tolerance>,
) -> Result<Expected, String> {
    let (got, want) = (actual.element_type(), expected.element_type());
    let are_alike =
        got == want || got.is_float() && want.is_float() || got.is_complex() && want.is_complex();
    if actual.shape() != expected.shape() || !are_alike {
        return Err(format!("expected {}, but got {}", expected.ty(), actual.ty()));
    }
    Ok(match tolerance {
        Some(tolerance) => Expected {
            allowance: tolerance.allowance_in(got, &expected),
            method: super::Method::Tolerance,
            ..Expected::exactly(expected)
        },
        None => Expected::exactly(expected),
    })
}

impl Comparison {
    pub fn is_pass(&self) -> bool {
        self.findings.iter().all(|(_, finding)| outcome(finding) == Outcome::Pass)
    }

    pub fn to_json(&self) -> Json {
        let tensor = |(name, finding): &(String, Result<Finding, String>)| {
            let mut json = match finding {
                Ok(finding) => json!(finding),
                Err(why) => json!({ "outcome": Outcome::Fail, "mismatch": why }),
            };
            json["name"] = json!(name);
            json
        };
        let outcome = if self.is_pass() { Outcome::Pass } else { Outcome::Fail };
        json!({ "outcome": outcome, "tensors": self.findings.iter().map(tensor).collect::<Vec<_>>() })
    }
}

fn outcome(finding: &Result<Finding, String>) -> Outcome {
    finding.as_ref().map_or(Outcome::Fail, |finding| finding.outcome)
}

/// Whole lines, one for each tensor and more under those that differ.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.findings.iter().try_for_each(|(name, finding)| {
            let text = finding.as_ref().map_or_else(Clone::clone, Finding::to_string);
            writeln!(f, "{} {}: {text}", outcome(finding), name.escape_debug())
        })
    }
}
