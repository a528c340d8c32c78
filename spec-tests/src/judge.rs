//! Sends one case to a backend, and says whether the answer is right.

use shlo_backends::Options;
use shlo_backends::runner::{Backend, Feeds, InProcess, Outputs, Reply, Request};
use shlo_golden::verdict::{Allowance, Expectation, Expected, Method, Profile, Settings, Subject};
use shlo_interpreter::Program;
use shlo_ops::op::{Accuracy, Signature};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, Type, registry};

use crate::Case;
use crate::case::Data;
use crate::recipe::Fingerprint;
use crate::value::Wanted;

/// A case, ready to be sent.
pub(crate) struct Trial<'a> {
    pub case: &'a Case,
    pub program: String,
    pub data: Data,
}

/// Why a case did not pass.
pub(crate) enum Fault {
    /// The backend's own error.
    Refused(Error),
    /// A wrong answer: one line on it, and one for each of the first wrong elements.
    Wrong(String, Vec<String>),
}

impl Fault {
    pub(crate) fn is_unsupported(&self) -> bool {
        matches!(self, Self::Refused(error) if error.kind() == ErrorKind::Unsupported)
    }
}

impl<'a> Trial<'a> {
    pub(crate) fn new(case: &'a Case) -> Result<Self> {
        Ok(Self { case, program: case.program(), data: case.data()? })
    }

    /// What is wrong with the backend's answer, if anything. With `checks_labels`, refusing an
    /// invalid program takes the right constraint's label.
    pub(crate) fn run(
        &self,
        backend: &mut dyn Backend,
        profile: Profile,
        checks_labels: bool,
    ) -> Result<Option<Fault>> {
        Ok(match (&self.case.vector.breaks, self.send(backend, &self.data.inputs)) {
            (None, Ok(outputs)) => self.compare(&outputs, profile)?,
            (Some(label), Ok(_)) => {
                Some(Fault::Wrong(format!("ran a program that breaks {label}"), Vec::new()))
            }
            (Some(label), Err(error)) if error.kind() == ErrorKind::Invalid => {
                let is_named = |found: &str| {
                    found == label || self.case.vector.also.iter().any(|also| also == found)
                };
                let is_right =
                    !checks_labels || !label.contains('.') || error.label().is_some_and(is_named);
                let found = error.label().unwrap_or("no constraint");
                (!is_right).then(|| {
                    Fault::Wrong(
                        format!("named {found}, not {label}: {}", error.message()),
                        Vec::new(),
                    )
                })
            }
            (_, Err(error)) => Some(Fault::Refused(error)),
        })
    }

    /// What each result, and then each outfeed tensor, must be.
    pub(crate) fn expectations(&self, profile: Profile) -> Result<Vec<Expected>> {
        let worked_out = self.worked_out(profile)?;
        let one = |(position, wanted): (usize, &Wanted)| match wanted {
            Wanted::Listed(tensor, allowance) => {
                let allowance = allowance
                    .clone()
                    .map_or_else(|| self.allowance(position, tensor, profile), Ok)?;
                Ok(Expected { allowance, ..Expected::exactly(tensor.clone()) })
            }
            Wanted::Fingerprinted(ty, fingerprint) => {
                let own = worked_out
                    .get(position)
                    .filter(|own| own.tensor.ty() == *ty && fingerprint.fits(own));
                let own = own.ok_or_else(|| {
                    self.case.mistake(
                        &[],
                        &format!("shlo's own result {position} does not fit its fingerprint"),
                    )
                })?;
                Ok(match *fingerprint {
                    Fingerprint::Digest { signed_zeros, .. } => Expected {
                        allowance: Allowance::Within { bounds: vec![0.0], signed_zeros },
                        ..Expected::exactly(own.tensor.clone())
                    },
                    Fingerprint::Checksum(_) => own.clone(),
                })
            }
        };
        self.data.results.iter().chain(&self.data.outfeed).enumerate().map(one).collect()
    }

    /// shlo's own results, if some have only a fingerprint; with verdicts, if that is a checksum.
    fn worked_out(&self, profile: Profile) -> Result<Vec<Expected>> {
        let has = |is_wanted: fn(&Fingerprint) -> bool| {
            self.data
                .results
                .iter()
                .any(|wanted| matches!(wanted, Wanted::Fingerprinted(_, own) if is_wanted(own)))
        };
        if has(|own| matches!(own, Fingerprint::Checksum(_))) {
            let mut settings = Settings::default();
            settings.profile = profile;
            return Ok(Expectation::new(
                &Program::parse(&self.program)?,
                &self.data.inputs,
                &settings,
            )?
            .results);
        }
        if !has(|_| true) {
            return Ok(Vec::new());
        }
        let outputs = self.send(&mut InProcess::new(Options::default()), &self.data.inputs)?;
        Ok(outputs.results.into_iter().map(Expected::exactly).collect())
    }

    /// For a result that is written with `~` and a literal.
    fn allowance(&self, position: usize, truth: &Tensor, profile: Profile) -> Result<Allowance> {
        let accuracy = self.accuracy(truth.element_type())?;
        let magnitudes = matches!(accuracy, Accuracy::Accumulation { .. })
            .then(|| self.magnitudes())
            .transpose()?;
        let magnitudes = magnitudes
            .as_ref()
            .and_then(|all| all.get(position))
            .filter(|sums| sums.shape() == truth.shape());
        Ok(profile.allowance(&Subject {
            accuracy,
            operands: &self.data.operands,
            truth,
            magnitudes,
        }))
    }

    fn send(&self, backend: &mut dyn Backend, inputs: &[Tensor]) -> Reply {
        let types = |values: &[Wanted]| values.iter().map(Wanted::ty).collect::<Vec<_>>();
        let (result_types, outfeed_types) = (types(&self.data.results), types(&self.data.outfeed));
        backend.run_case(
            &self.case.op_name(),
            &Request {
                program: &self.program,
                inputs,
                result_types: self.case.vector.breaks.is_none().then_some(&result_types),
                grid: self.case.grid(),
                feeds: self
                    .case
                    .has_feeds()
                    .then_some(Feeds { infeed: &self.data.infeed, outfeed_types: &outfeed_types }),
            },
        )
    }

    fn compare(&self, outputs: &Outputs, profile: Profile) -> Result<Option<Fault>> {
        // A right answer that a digest vouches for owes nothing to shlo's own.
        let is_vouched = |(wanted, actual): (&Wanted, &Tensor)| match wanted {
            Wanted::Fingerprinted(ty, own) => *ty == actual.ty() && own.identifies(actual),
            _ => false,
        };
        let (wanted, came) = (&self.data.results, &outputs.results);
        if !self.case.has_feeds()
            && wanted.len() == came.len()
            && wanted.iter().zip(came).all(is_vouched)
        {
            return Ok(None);
        }

        let mut expectations = self.expectations(profile)?.into_iter();
        let sides = [
            ("result", wanted.len(), came),
            ("outfeed tensor", self.data.outfeed.len(), &outputs.outfeed),
        ];
        let (mut summary, mut lines) = (None, Vec::new());
        for (noun, count, actual) in sides {
            if count != actual.len() {
                summary
                    .get_or_insert(format!("expected {count} {noun}s, but {} came", actual.len()));
            }
            for (position, (expected, actual)) in
                expectations.by_ref().take(count).zip(actual).enumerate()
            {
                let tensor = &expected.tensor;
                if tensor.ty() != actual.ty() {
                    summary.get_or_insert(format!(
                        "{noun} {position}: expected {}, but got {}",
                        tensor.ty(),
                        actual.ty()
                    ));
                } else if let Some(differences) = expected.allowance.differences(tensor, actual) {
                    summary.get_or_insert(format!("{noun} {position}: {differences}"));
                    lines.extend(
                        differences
                            .first
                            .iter()
                            .map(|difference| format!("{noun} {position} {difference}")),
                    );
                } else if expected.method != Method::Exact {
                    let expectation =
                        Expectation { results: vec![expected], ..Expectation::default() };
                    let verdict = expectation.judge(std::slice::from_ref(actual));
                    if !verdict.is_pass() {
                        summary.get_or_insert(format!("{noun} {position}: {}", verdict.results[0]));
                    }
                }
            }
        }
        Ok(summary.map(|summary| Fault::Wrong(summary, lines)))
    }

    /// The op's accuracy rule, for a result written with `~`.
    fn accuracy(&self, result: ElementType) -> Result<Accuracy> {
        let program = Program::parse(&self.program)
            .map_err(|error| self.case.mistake(&[], error.message()))?;
        let (module, name, mut found) = (program.module(), self.case.op_name(), None);
        program.entry(None)?.body.walk(&mut |op| found = found.or((op.name == name).then_some(op)));
        let op =
            found.ok_or_else(|| self.case.mistake(&[], &format!("`~` needs {name} in @main")))?;
        let mut signature = Signature::of(op, module);
        if self.case.vector.body.is_none() {
            let operands = self.data.operands.iter().map(|operand| Type::from(operand.ty()));
            let results = self.data.results.iter().map(|result| Type::from(result.ty()));
            signature.operands = operands.take(op.operands.len()).collect();
            signature.results = Some(results.take(op.results.len()).collect());
        }
        if !signature.is_static() {
            return Err(self.case.mistake(&[], "in a `body`, `~` needs an op with static types"));
        }
        let epsilon = |element: ElementType| match element.real() {
            ElementType::Float(float) => float.epsilon(),
            _ => 0.0,
        };
        Ok(match registry::create(op)?.accuracy(&signature) {
            // The spec allows a sum to be kept in the result's type.
            Accuracy::Accumulation { terms, accumulator }
                if epsilon(result) > epsilon(accumulator) =>
            {
                Accuracy::Accumulation { terms, accumulator: result }
            }
            accuracy => accuracy,
        })
    }

    /// The results for the inputs' absolute values: each sum's `Σ|term|`.
    fn magnitudes(&self) -> Result<Vec<Tensor>> {
        let absolute = |input: &Tensor| match input.element_type() {
            element @ (ElementType::Float(_) | ElementType::Complex(_)) => {
                Tensor::from_fn(element, input.shape(), |position| {
                    let value = input.scalar(position).to_complex();
                    Scalar::Float(value.re.abs() + value.im.abs())
                })
            }
            _ => Ok(input.clone()),
        };
        let inputs = self.data.inputs.iter().map(absolute).collect::<Result<Vec<_>>>()?;
        Ok(self.send(&mut InProcess::new(Options::default()), &inputs)?.results)
    }
}
