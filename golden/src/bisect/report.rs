//! What a bisection found, as text, as JSON and as a reproducer.

use shlo_ops::setting;
use std::fmt;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use shlo_interpreter::Program;
use shlo_interpreter::passes::extract::Extract;
use shlo_interpreter::syntax::PrintOptions;
use shlo_ops::ir::{Location, Module, Operation, Region};
use shlo_ops::types::joined;
use shlo_ops::{ErrorKind, Result};

use super::walk::MAX_ENTRIES;
use super::{Answer, Case, Fault};
use crate::reproducer::{self, Findings, base_name, without_folders};
use crate::verdict::{Expectation, Settings};
use shlo_backends::runner::{one_line, printable};
use shlo_files::flatten;

/// The most ops of a group that the text lists.
const LISTED_OPS: usize = 20;

/// An op, or a group of ops, on which a backend fails although the operands are right.
pub struct Culprit {
    pub(crate) case: Case,
    pub(crate) fault: Fault,
    /// The calls, branches and turns that it is in, outermost first.
    pub(crate) path: Vec<String>,
}

impl Culprit {
    pub fn ops(&self) -> &[Operation] {
        &self.case.body().operations
    }

    /// Writes a reproducer that names `backend`, and gives the paths of its files.
    pub fn write(&self, folder: &Path, backend: &str, settings: &Settings) -> Result<Vec<PathBuf>> {
        let mut module = Module::clone(self.case.program.module());
        for Operation { location, .. } in &mut module.functions[0].body.operations {
            if location.is_known() && location.origin().is_none() {
                let file =
                    base_name(location.file()).replace(|c: char| c.is_control() || c == '"', "_");
                let origin = format!("\"{file}\":{}:{}", location.line(), location.column());
                *location = location.clone().with_origin(Some(origin.into()));
            }
        }
        for function in &mut module.functions {
            function
                .argument_locations
                .iter_mut()
                .chain([&mut function.location])
                .for_each(drop_folders);
            drop_folders_in(&mut function.body);
        }
        drop_folders(&mut module.location);
        let extract = Extract {
            program: Program::from_module(module)?,
            inputs: Some(self.case.inputs.clone()),
        };

        let mut text = format!(
            "{self}\nbackend: {}\njudged by: shlo {}\n",
            one_line(backend),
            env!("CARGO_PKG_VERSION")
        );
        if let Some(file) = self.ops().first().map(|op| op.location.file()) {
            text = text.replace(file, base_name(file));
        }
        let mut settings = settings.clone();
        settings.options.entry = None;
        let inputs = flatten(&self.case.inputs);
        // Not every program that crashes a backend can be judged.
        let expected = Expectation::new(&self.case.program, &inputs, &settings)
            .ok()
            .map(|expectation| expectation.results);
        let findings = Findings { text: &without_folders(&text), expected: expected.as_deref() };
        reproducer::write(folder, &extract, PrintOptions::default(), Some(findings))
    }

    pub fn to_json(&self) -> Json {
        let op = |op: &Operation| {
            json!({
                "op": op.name,
                "results": op.results.iter().map(|var| var.name()).collect::<Vec<_>>(),
                "file": op.location.file(),
                "line": op.location.line(),
                "column": op.location.column(),
                "origin": op.location.origin(),
            })
        };
        json!({
            "fault": self.fault.name(),
            "ops": self.ops().iter().map(op).collect::<Vec<_>>(),
            "inside": self.path,
            "details": self.fault.details(),
            "verdict": if let Fault::Wrong(verdict) = &self.fault { json!(**verdict) } else { Json::Null },
        })
    }
}

fn drop_folders(location: &mut Location) {
    *location = location
        .clone()
        .with_origin(location.origin().map(|origin| without_folders(origin).into()));
}

fn drop_folders_in(region: &mut Region) {
    drop_folders(&mut region.return_location);
    for op in &mut region.operations {
        drop_folders(&mut op.location);
        op.regions.iter_mut().for_each(drop_folders_in);
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (fault, ops) = (self.fault.name(), self.ops());
        match ops {
            [] => writeln!(f, "{fault} in a program that only returns its arguments")?,
            [op] => writeln!(f, "{fault} in {}", op.name)?,
            _ => writeln!(f, "{fault} in a group of {} ops", ops.len())?,
        }
        for Operation { location, name, results, .. } in ops.iter().take(LISTED_OPS) {
            writeln!(f, "  at {location}")?;
            match location.excerpt().trim() {
                "" => writeln!(f, "    {name} : {}", joined(results.iter().map(|var| var.ty())))?,
                excerpt => writeln!(f, "    {excerpt}")?,
            }
            if let Some(origin) = location.origin() {
                writeln!(f, "    from {}", one_line(&printable(origin, 300)))?;
            }
        }
        if ops.len() > LISTED_OPS {
            writeln!(f, "  and {} more", ops.len() - LISTED_OPS)?;
        }
        self.path.iter().rev().try_for_each(|step| writeln!(f, "  in {step}"))?;
        writeln!(f, "{}", self.fault.details().trim_end())
    }
}

/// The first op of its name that could not be judged alone.
pub(super) struct Unjudged {
    pub op: String,
    pub location: Location,
    pub reason: String,
}

/// How much of a program was checked op by op.
#[derive(Default)]
pub(crate) struct Coverage {
    /// Evaluations that the backend got right.
    pub(super) right: usize,
    /// The times that a loop, branch or call ran unchecked, having been entered often enough.
    pub(super) passed_over: usize,
    pub(super) is_decomposed: bool,
    unjudged: Vec<Unjudged>,
}

impl Coverage {
    pub(super) fn add(&mut self, unjudged: Unjudged) {
        if self.unjudged.iter().all(|known| known.op != unjudged.op) {
            self.unjudged.push(unjudged);
        }
    }
}

/// The outcome of [`bisect`](super::bisect).
pub struct Bisection {
    pub culprit: Option<Culprit>,
    pub(super) coverage: Coverage,
    /// For the whole program, if no single op was at fault.
    pub(super) whole: Option<Answer>,
    pub(super) requests: usize,
    pub(super) bytes: usize,
}

impl Bisection {
    /// Why this is not a pass, if it is not.
    pub fn failure(&self) -> Option<ErrorKind> {
        match &self.whole {
            None | Some(Answer::Faulty(_)) => Some(ErrorKind::Mismatch),
            Some(Answer::Unsupported(_)) => Some(ErrorKind::Unsupported),
            Some(Answer::Undecided(_)) if !self.coverage.unjudged.is_empty() => {
                Some(ErrorKind::Mismatch)
            }
            Some(Answer::Right | Answer::Undecided(_)) => None,
        }
    }

    fn whole_program(&self) -> Option<String> {
        self.whole.as_ref().map(|answer| match answer {
            Answer::Right => "right".to_owned(),
            Answer::Undecided(reason) => format!("undecided: {reason}"),
            Answer::Unsupported(reason) => format!("not supported: {}", first_line(reason)),
            Answer::Faulty(fault) => fault.name().to_owned(),
        })
    }

    pub fn to_json(&self) -> Json {
        let unjudged = |Unjudged { op, location, reason }: &Unjudged| json!({ "op": op, "line": location.line(), "reason": reason });
        json!({
            "culprit": self.culprit.as_ref().map(Culprit::to_json),
            "whole_program": self.whole_program(),
            "right": self.coverage.right,
            "passed_over": self.coverage.passed_over,
            "unjudged": self.coverage.unjudged.iter().map(unjudged).collect::<Vec<_>>(),
            "requests": self.requests,
            "bytes": self.bytes,
        })
    }
}

impl fmt::Display for Bisection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Coverage { right, passed_over, is_decomposed, unjudged } = &self.coverage;
        match &self.culprit {
            Some(culprit) => write!(f, "{culprit}")?,
            None => writeln!(f, "found no wrong op")?,
        }
        writeln!(f, "\nops that are right alone: {right}")?;
        if *passed_over > 0 {
            writeln!(
                f,
                "loops and calls were checked op by op for their first {MAX_ENTRIES} turns ({} checks all)",
                setting("thorough")
            )?;
        }
        if *is_decomposed {
            writeln!(f, "the backend does not run CHLO, so it got those ops as StableHLO")?;
        }
        for Unjudged { op, location, reason } in unjudged {
            writeln!(f, "not judged: {op} at {location}: {}", first_line(reason))?;
        }
        self.whole_program().map_or(Ok(()), |whole| writeln!(f, "whole program: {whole}"))
    }
}

pub(crate) fn first_line(text: &str) -> String {
    printable(text.lines().next().unwrap_or_default(), 200)
}
