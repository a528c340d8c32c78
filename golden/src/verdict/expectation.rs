//! What a program's results should be, as plain data that judges without evaluating anything.

use std::fmt;

use serde::{Deserialize, Serialize};
use shlo_interpreter::Program;
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, Tensor, require};

use super::{Allowance, Finding, Oracle, Settings, Suspect, Tolerance, Verdict};
use crate::threads::map_in_parallel;

/// The expected results for one set of inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expectation {
    /// Only to name the pattern of a failure, so they may be left out.
    pub inputs: Vec<Tensor>,
    pub results: Vec<Expected>,
    /// The branches and loop bodies that these inputs do not run, and the cases of ops that no trial meets.
    pub unreached: Vec<String>,
}

/// One result's true value and allowed error.
#[derive(Clone, Debug, PartialEq)]
pub struct Expected {
    /// The truth, rounded to the result's type.
    pub tensor: Tensor,
    /// An element with an infinite bound is undecided.
    pub allowance: Allowance,
    /// The most that the root mean square of the error may be, over the decided elements.
    pub rms_limit: Option<f64>,
    /// The most that the errors of neighbouring elements may differ by, on average.
    pub roughness_limit: Option<f64>,
    pub method: Method,
    /// For each element, the least and the most that it may be if it is undecided: for each part of
    /// a complex number. Only a range from -∞ to ∞ admits NaN. Empty if all admit anything.
    pub ranges: Vec<[f64; 2]>,
    /// The bugs below the allowance that the elements can show together.
    pub suspects: Vec<Suspect>,
    /// The first ops of the program that can be the reason if elements are undecided or loose.
    pub causes: Vec<String>,
}

/// Where a result's allowed error comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Nothing rounds on the way to it.
    Exact,
    /// One op rounds: its ULPs, or the errors of honest orders of adding.
    Bound,
    /// Several ops round: the spread of perturbed evaluations.
    Sensitivity,
    /// The user's [`Tolerance`].
    Tolerance,
    /// It depends on values that the spec leaves open, such as those of `rng`.
    Open,
    /// The user left it out.
    Skipped,
}

impl Expectation {
    /// For one set of inputs. An [`Oracle`] prepares once for many.
    pub fn new(program: &Program, inputs: &[Tensor], settings: &Settings) -> Result<Self> {
        Oracle::new(program, settings)?.expect(inputs)
    }

    /// Leaves the results at these positions out of the verdict, but for their types.
    pub fn skip(&mut self, positions: &[usize]) -> Result<()> {
        let count = self.results.len();
        for &position in positions {
            require!(
                _,
                position < count,
                "there is no result {position} to skip; the program has {count}"
            );
            let result = &mut self.results[position];
            let unjudged = Expected::exactly(result.tensor.clone());
            *result = Expected { allowance: Allowance::Any, method: Method::Skipped, ..unjudged };
        }
        let is_left = |result: &Expected| result.method != Method::Skipped;
        require!(
            _,
            positions.is_empty() || self.results.iter().any(is_left),
            "every result is skipped"
        );
        Ok(())
    }

    /// Holds `results` to this expectation.
    pub fn judge(&self, results: &[Tensor]) -> Verdict {
        let (wanted, came) = (self.results.len(), results.len());
        if wanted != came {
            return Verdict::mismatch(format!("expected {wanted} results, but {came} came"));
        }
        let pairs = || self.results.iter().zip(results);
        if let Some(position) = pairs().position(|(want, got)| want.tensor.ty() != got.ty()) {
            let (want, got) = (self.results[position].tensor.ty(), results[position].ty());
            return Verdict::mismatch(format!("result {position}: expected {want}, but got {got}"));
        }
        let results = map_in_parallel(pairs(), |(want, got)| Finding::new(want, got, &self.inputs));
        Verdict { results, mismatch: None }
    }
}

impl Expected {
    /// Bit for bit, but that any NaN equals any NaN.
    pub fn exactly(tensor: Tensor) -> Self {
        Self {
            tensor,
            allowance: Allowance::Exact,
            rms_limit: None,
            roughness_limit: None,
            method: Method::Exact,
            ranges: Vec::new(),
            suspects: Vec::new(),
            causes: Vec::new(),
        }
    }

    pub fn within(tensor: Tensor, tolerance: Tolerance) -> Self {
        let allowance = tolerance.allowance(&tensor);
        Self { allowance, method: Method::Tolerance, ..Self::exactly(tensor) }
    }

    /// The range that an undecided element at a row-major position must be in, if it has one.
    pub(crate) fn range(&self, position: usize) -> Option<[f64; 2]> {
        self.ranges.get(position).copied().filter(|&[low, _]| low > f64::NEG_INFINITY)
    }

    /// Whether `actual` will do at a row-major position.
    pub(crate) fn accepts(&self, position: usize, actual: Scalar) -> bool {
        let Some([low, high]) = self.range(position) else {
            return self.allowance.accepts(position, self.tensor.scalar(position), actual);
        };
        match actual {
            Scalar::Complex(z) => (low..=high).contains(&z.re) && (low..=high).contains(&z.im),
            _ => (low..=high).contains(&actual.to_f64()),
        }
    }

    pub(super) fn admit_either_zero(&mut self) {
        match &mut self.allowance {
            Allowance::Exact if self.tensor.element_type().is_float() => {
                self.allowance = Allowance::uniform(0.0);
            }
            Allowance::Within { signed_zeros, .. } => *signed_zeros = false,
            _ => {}
        }
    }

    /// Raises each element's bound to at least the next of `least`.
    pub(super) fn loosen(&mut self, least: impl IntoIterator<Item = f64>) {
        let raised = |(position, least): (usize, f64)| self.allowance.bound(position).max(least);
        let bounds: Vec<_> = (0..self.tensor.len()).zip(least).map(raised).collect();
        if bounds.iter().any(|&bound| bound > 0.0) {
            let signed_zeros = self.allowance.has_signed_zeros();
            self.allowance = Allowance::Within { bounds, signed_zeros };
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Exact => "exact",
            Self::Bound => "one op's bound",
            Self::Sensitivity => "measured sensitivity",
            Self::Tolerance => "given tolerance",
            Self::Open => "left open by the spec",
            Self::Skipped => "left out",
        })
    }
}
