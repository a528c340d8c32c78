//! Asks a backend to run cases, and judges its answers.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use shlo_backends::Options;
use shlo_ops::{Error, ErrorKind, Result, Tensor, Value};

use super::Case;
use crate::verdict::{Expectation, Outcome, Settings, Verdict};
use shlo_backends::runner::{Backend, Reply, Request, is_breakdown, quoted};
use shlo_files::flatten;

/// What a backend made of a case.
#[derive(Clone)]
pub(crate) enum Answer {
    Right,
    /// The results could not be judged, and why.
    Undecided(String),
    Unsupported(String),
    Faulty(Fault),
}

/// How a backend failed.
#[derive(Clone)]
pub(crate) enum Fault {
    Wrong(Arc<Verdict>),
    /// It gave an error, or called a valid program invalid.
    Refused(String),
    /// It died, hung or broke the protocol.
    Crashed(String),
}

impl Fault {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong result",
            Self::Refused(_) => "error",
            Self::Crashed(_) => "crash",
        }
    }

    pub(super) fn details(&self) -> String {
        match self {
            Self::Wrong(verdict) => verdict.to_string(),
            Self::Refused(reason) | Self::Crashed(reason) => quoted(reason),
        }
    }
}

pub(crate) struct Prober<'a> {
    backend: &'a mut dyn Backend,
    settings: Settings,
    /// By a hash of the case.
    answers: HashMap<u64, Answer>,
    pub requests: usize,
    /// Of programs and tensors, both ways.
    pub bytes: usize,
}

impl<'a> Prober<'a> {
    pub(crate) fn new(backend: &'a mut dyn Backend, settings: &Settings) -> Self {
        let mut settings = settings.clone();
        // Each part runs many times, and the time limit is for the backend's replies.
        let options = &mut settings.options;
        (options.entry, options.timeout, options.environment.print) = (None, None, None);
        Self { backend, settings, answers: HashMap::new(), requests: 0, bytes: 0 }
    }

    pub(crate) fn backend_name(&self) -> &str {
        self.backend.name()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.settings.options
    }

    pub(crate) fn ask(&mut self, case: &Case) -> Result<Answer> {
        self.ask_knowing(case, &case.run(self.options())?)
    }

    /// [`Prober::ask`], given shlo's `own` results.
    pub(super) fn ask_knowing(&mut self, case: &Case, own: &[Value]) -> Result<Answer> {
        let (text, inputs, own) = (case.text(), flatten(&case.inputs), flatten(own));
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        inputs.iter().for_each(|input| (input.shape(), input.bytes()).hash(&mut hasher));
        if let Some(answer) = self.answers.get(&hasher.finish()) {
            return Ok(answer.clone());
        }
        let mut reply = self.send(&text, &inputs, &own);
        // A crash may be the late effect of an earlier request.
        if reply.as_ref().is_err_and(is_breakdown) {
            reply = self.send(&text, &inputs, &own);
        }
        let answer = match reply {
            Ok(outputs) if outputs.results == own => Answer::Right,
            Ok(outputs) => self.judge(case, &inputs, &outputs.results, &own)?,
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                Answer::Unsupported(error.message().to_owned())
            }
            Err(error) => {
                self.require_working()?;
                let fault = if is_breakdown(&error) { Fault::Crashed } else { Fault::Refused };
                Answer::Faulty(fault(error.message().to_owned()))
            }
        };
        self.answers.insert(hasher.finish(), answer.clone());
        Ok(answer)
    }

    fn judge(
        &self,
        case: &Case,
        inputs: &[Tensor],
        results: &[Tensor],
        own: &[Tensor],
    ) -> Result<Answer> {
        let expectation = match Expectation::new(&case.program, inputs, &self.settings) {
            Err(error) if error.kind() == ErrorKind::Unsupported => {
                return Ok(Answer::Undecided(error.message().to_owned()));
            }
            expectation => expectation?,
        };
        let verdict = expectation.judge(results);
        Ok(match verdict.outcome() {
            Outcome::Pass => Answer::Right,
            Outcome::Undecided => {
                Answer::Undecided("too few elements have a certain value".to_owned())
            }
            // A reproducer must pass on shlo.
            Outcome::Fail if expectation.judge(own).outcome() == Outcome::Fail => {
                Answer::Undecided("shlo's own result misses the allowed error too".to_owned())
            }
            Outcome::Fail => Answer::Faulty(Fault::Wrong(Arc::new(verdict))),
        })
    }

    /// A backend that fails on everything would otherwise have its first op blamed.
    fn require_working(&mut self) -> Result<()> {
        match self.try_program("return %x : tensor<2xf32>") {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(Error::runtime(format!(
                "the backend fails even on a program that only returns its argument: {}",
                quoted(error.message())
            ))),
            _ => Ok(()),
        }
    }

    /// Whether the backend runs either of two CHLO ops. The protocol asks only for StableHLO.
    pub(super) fn knows_chlo(&mut self) -> bool {
        ["square", "sinh"].iter().any(|name| {
            let op = format!("%0 = chlo.{name} %x : tensor<2xf32> -> tensor<2xf32>");
            self.try_program(&format!("{op}\n  return %0 : tensor<2xf32>")).is_ok()
        })
    }

    /// Sends a function of a small vector `%x`, to see whether it runs at all.
    fn try_program(&mut self, body: &str) -> Reply {
        let text =
            format!("func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{\n  {body}\n}}\n");
        let input = [Tensor::from_slice(&[2], &[1f32, 2.0])?];
        self.send(&text, &input, &input)
    }

    fn send(&mut self, program: &str, inputs: &[Tensor], own: &[Tensor]) -> Reply {
        self.requests += 1;
        self.bytes += program.len()
            + inputs.iter().chain(own).map(|tensor| tensor.bytes().len()).sum::<usize>();
        let types: Vec<_> = own.iter().map(Tensor::ty).collect();
        self.backend.run(&Request {
            program,
            inputs,
            result_types: Some(&types),
            ..Request::default()
        })
    }
}
