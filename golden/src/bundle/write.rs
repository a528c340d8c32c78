//! Makes a bundle. Its bytes depend only on the program's text, the inputs and the settings.

use shlo_ops::setting;
use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use shlo_backends::Backend;
use shlo_interpreter::{Program, Run};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Error, Result, Tensor};

use super::c_header::CHeader;
use super::folder::StagedFolder;
use super::manifest::Manifest;
use super::table::table;
use super::{MANIFEST, PROGRAM, checksums, trial_files};
use crate::verdict::{Expectation, Expected, Finding, Oracle, Outcome, Settings};
use shlo_backends::trace::Tracer;
use shlo_files::{self as files, Role};

/// What a bundle is made from, and what it holds beside the usual.
pub struct Contents<'a> {
    pub program: &'a Program,
    /// The text that `program` was read from.
    pub text: &'a str,
    /// The inputs that are not to be generated, by position.
    pub given: &'a [Option<Tensor>],
    /// Every kind of inputs that a validation tries, and not only the first.
    pub all_trials: bool,
    /// Every op's results in the first trial.
    pub intermediates: bool,
    /// A C header, whose file and identifiers have this name.
    pub c_name: Option<&'a str>,
}

/// One trial of a bundle that has been written.
#[derive(Debug, Serialize)]
pub struct Written {
    pub name: String,
    /// In all results together.
    pub elements: usize,
    pub undecided: usize,
}

/// Writes a bundle as `folder`, which must be absent, empty or a bundle.
pub fn write(folder: &Path, contents: &Contents, settings: &Settings) -> Result<Vec<Written>> {
    let &Contents { program, given, .. } = contents;
    let mut header = contents.c_name.map(CHeader::new).transpose()?;
    let staged = StagedFolder::new(folder)?;
    let place = staged.path();
    let oracle = Oracle::new(program, settings)?;
    let mut manifest =
        Manifest::new(&program.entry(settings.options.entry.as_deref())?.name, settings);
    let (mut written, mut tables, mut ever_settled) = (Vec::new(), BTreeMap::new(), Vec::new());

    for trial in oracle.expectations(given) {
        let (name, expectation) = trial?;
        let results: Vec<_> =
            expectation.results.iter().map(|result| result.tensor.clone()).collect();
        let verdict = expectation.judge(&results);
        let is_settled: Vec<_> = verdict.results.iter().map(Finding::is_settled).collect();
        ever_settled.resize(is_settled.len(), false);
        ever_settled.iter_mut().zip(&is_settled).for_each(|(ever, now)| *ever |= now);
        // A bundle's only trial must judge every result. Among several, each must judge one.
        let judges_one = verdict.results.iter().any(|finding| finding.outcome == Outcome::Pass);
        if !(verdict.is_pass() || contents.all_trials && judges_one) {
            continue;
        }
        if contents.intermediates && written.is_empty() {
            write_intermediates(&place.join("intermediates"), program, &expectation, settings)?;
        }
        write_trial(&place, written.len(), &expectation, &results)?;
        for element in expectation.inputs.iter().chain(&results).map(Tensor::element_type) {
            tables.extend(table(element)?.map(|values| (element.storage().to_string(), values)));
        }
        manifest.add(&name, &expectation, &verdict);
        header.iter_mut().try_for_each(|header| header.add(&name, &expectation, &verdict))?;
        written.push(Written {
            name,
            elements: verdict.results.iter().map(|finding| finding.total).sum(),
            undecided: verdict.results.iter().map(|finding| finding.undecided).sum(),
        });
        if !contents.all_trials {
            break;
        }
    }
    let fault = match ever_settled.iter().position(|is_settled| !is_settled) {
        Some(position) => Some(format!(
            "no trial can judge half of result {position}, so nothing could pass the bundle; \
             --skip-result leaves it out, and --rtol, --atol or --ulp sets a tolerance instead"
        )),
        None if ever_settled.is_empty() => Some("the program has no results".to_owned()),
        None if written.is_empty() => Some(format!(
            "no one trial can judge every result; {} writes several",
            setting("all_trials")
        )),
        None => None,
    };
    fault.map_or(Ok(()), |fault| Err(Error::unsupported(fault)))?;

    if !tables.is_empty() {
        files::write(&place.join("tables.npz"), &Vec::from_iter(tables))?;
    }
    if let Some(header) = header {
        files::write_text(&place.join(header.file_name()), &header.finish())?;
    }
    files::write_text(&place.join(PROGRAM), contents.text)?;
    files::write_text(&place.join(MANIFEST), &manifest.to_text())?;
    checksums::write(&place)?;
    staged.commit().map(|()| written)
}

fn write_trial(
    place: &Path,
    trial: usize,
    expectation: &Expectation,
    results: &[Tensor],
) -> Result<()> {
    let bounds = |Expected { tensor, allowance, .. }: &Expected| {
        Tensor::from_fn(ElementType::F64, tensor.shape(), |at| Scalar::Float(allowance.bound(at)))
    };
    let allowed: Vec<_> = expectation.results.iter().map(bounds).collect::<Result<_>>()?;
    let mut ranges = Vec::new();
    for (position, result) in expectation.results.iter().enumerate() {
        if !result.ranges.is_empty() {
            let shape = [result.tensor.shape(), &[2]].concat();
            ranges.push((
                Role::Result.key(position),
                Tensor::from_slice(&shape, result.ranges.as_flattened())?,
            ));
        }
    }
    let tensors = [
        Role::Argument.keyed(expectation.inputs.clone()),
        Role::Result.keyed(results.to_vec()),
        Role::Result.keyed(allowed),
    ];
    let mut all = trial_files(trial)
        .into_iter()
        .zip(tensors.into_iter().chain((!ranges.is_empty()).then_some(ranges)));
    all.try_for_each(|(name, tensors)| files::write(&place.join(name), &tensors))
}

fn write_intermediates(
    place: &Path,
    program: &Program,
    expectation: &Expectation,
    settings: &Settings,
) -> Result<()> {
    let mut options = settings.options.clone();
    // How often a comparator is called may differ between the backends.
    (options.literal, options.backend) = (true, Backend::Fast);
    let executable = program.prepare(&options)?;
    let arguments = files::assemble(executable.argument_types(), expectation.inputs.clone())?;
    let tracer = Tracer::new(None, Some(place.to_owned()))?;
    executable.run_with(arguments, Run { observer: Some(&tracer), ..Run::default() })?;
    files::Staged::commit(tracer.finish()?)
}
