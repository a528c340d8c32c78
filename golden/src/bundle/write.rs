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
use crate::verdict::{
    Expectation, ONE_ANSWER, Oracle, Outcome, SECOND_ANSWER, Settings, VOID, Verdict, is_void,
};
use shlo_backends::trace::Tracer;
use shlo_files::{self as files, Role};

/// What a bundle is made from, and what it holds beside the usual.
pub struct Contents<'a> {
    pub program: &'a Program,
    /// The text that `program` was read from.
    pub text: &'a str,
    /// The inputs that are not to be generated, by position.
    pub given: &'a [Option<Tensor>],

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

    let fixed: Vec<_> = (0..given.len()).filter(|&position| given[position].is_some()).collect();
    let mut keep = |(name, expectation, verdict): (String, Expectation, Verdict)| -> Result<()> {
        if contents.intermediates && written.is_empty() {
            write_intermediates(&place.join("intermediates"), program, &expectation, settings)?;
        }
        let shared = if written.is_empty() { &[][..] } else { &fixed };
        write_trial(&place, written.len(), &expectation, shared)?;
        let results = expectation.results.iter().map(|result| &result.tensor);
        for element in expectation.inputs.iter().chain(results).map(Tensor::element_type) {
            tables.extend(table(element)?.map(|values| (element.storage().to_string(), values)));
        }
        manifest.add(&name, &expectation, &verdict, shared);
        header.iter_mut().try_for_each(|header| header.add(&name, &expectation, &verdict))?;
        written.push(Written {
            name,
            elements: verdict.results.iter().map(|finding| finding.total).sum(),
            undecided: verdict.results.iter().map(|finding| finding.undecided).sum(),
        });
        Ok(())
    };

    // One file of results is for the first trial, so that should be one that judges them all.
    let (mut waiting, mut has_first, mut voids) = (Vec::new(), false, Vec::new());
    let mut has_one_answer = false;
    for trial in oracle.expectations(given) {
        let (name, expectation) = trial?;
        let verdict = expectation.judge(&truths(&expectation));
        has_one_answer |= expectation.unreached.iter().any(|case| case == SECOND_ANSWER);
        ever_settled.resize(verdict.results.len(), false);
        let mut has_void = false;
        for (at, (finding, expected)) in
            verdict.results.iter().zip(&expectation.results).enumerate()
        {
            if is_void(&name, expected) {
                has_void = true;
                voids.push(at);
            } else {
                ever_settled[at] |= finding.is_settled();
            }
        }
        if verdict.is_pass() && !has_void {
            has_first = true;
            keep((name, expectation, verdict))?;
        } else {
            // Even a trial that can pass no result can fail one.
            waiting.push((name, expectation, verdict));
        }
        if has_first {
            waiting.drain(..).try_for_each(&mut keep)?;
        }
    }
    waiting
        .sort_by_key(|(.., verdict)| verdict.results.iter().all(|it| it.outcome != Outcome::Pass));
    waiting.into_iter().try_for_each(keep)?;
    let fault = match ever_settled.iter().position(|is_settled| !is_settled) {
        Some(position) if voids.contains(&position) => Some(format!("result {position}: {VOID}")),
        Some(position) => Some(format!(
            "no trial can judge half of result {position}, so nothing could pass the bundle; \
             {} leaves it out, and {}, {} or {} sets a tolerance instead",
            setting("skip_result"),
            setting("rtol"),
            setting("atol"),
            setting("ulp")
        )),
        None if ever_settled.is_empty() => Some("the program has no results".to_owned()),
        None => has_one_answer.then(|| ONE_ANSWER.to_owned()),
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

fn truths(expectation: &Expectation) -> Vec<Tensor> {
    expectation.results.iter().map(|result| result.tensor.clone()).collect()
}

/// The inputs at the `shared` positions are left out.
fn write_trial(
    place: &Path,
    trial: usize,
    expectation: &Expectation,
    shared: &[usize],
) -> Result<()> {
    let (mut allowed, mut ranges, mut suspects) = (Vec::new(), Vec::new(), Vec::new());
    for (position, result) in expectation.results.iter().enumerate() {
        let (key, shape) = (Role::Result.key(position), result.tensor.shape());
        let bound = |at| Scalar::Float(result.allowance.bound(at));
        allowed.push((key.clone(), Tensor::from_fn(ElementType::F64, shape, bound)?));
        if !result.ranges.is_empty() {
            let ends = Tensor::from_slice(&[shape, &[2]].concat(), result.ranges.as_flattened())?;
            ranges.push((key.clone(), ends));
        }
        if !result.suspects.is_empty() {
            let weights: Vec<_> =
                result.suspects.iter().flat_map(|suspect| &suspect.weights).copied().collect();
            suspects.push((
                key,
                Tensor::from_slice(&[&[result.suspects.len()], shape].concat(), &weights)?,
            ));
        }
    }
    let inputs = Role::Argument.keyed(expectation.inputs.clone()).into_iter().enumerate();
    let inputs = inputs.filter(|(at, _)| shared.binary_search(at).is_err()).map(|(_, input)| input);
    let always = [inputs.collect(), Role::Result.keyed(truths(expectation)), allowed].map(Some);
    let optional = [ranges, suspects].map(|tensors| (!tensors.is_empty()).then_some(tensors));
    for (name, tensors) in trial_files(trial).into_iter().zip(always.into_iter().chain(optional)) {
        tensors.map_or(Ok(()), |tensors| files::write(&place.join(name), &tensors))?;
    }
    Ok(())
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
