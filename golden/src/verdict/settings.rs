//! What a user may choose about a verdict.

use serde::{Deserialize, Serialize};
use shlo_backends::Options;
use shlo_ops::{ElementType, Tensor};

use super::compare::magnitude;
use super::{Allowance, Profile};
use crate::inputs::Sizes;

/// How results are judged. Start from the default.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Settings {
    pub profile: Profile,
    /// Replaces the allowed error that shlo would derive.
    pub tolerance: Option<Tolerance>,
    /// Lets a dot or a convolution add in its result's type, where f32 is otherwise expected.
    pub narrow_accumulator: bool,
    /// Tries infinities and NaN on a program of several ops too.
    pub special_values: bool,
    /// The results that are not to be judged, by position.
    pub skipped_results: Vec<usize>,
    /// Arguments by position, each with the least and the most that its generated elements may be.
    pub ranges: Vec<(usize, [f64; 2])>,
    /// Of the generated arguments whose shapes are dynamic.
    pub sizes: Sizes,
    /// The [keywords](crate::inputs::Trial::keyword) of the only trials to make. Empty for all.
    pub trials: Vec<String>,
    /// Those of the trials to leave out.
    pub skipped_trials: Vec<String>,
    /// The entry function, the threads, and the seed of generated inputs and of perturbations.
    pub options: Options,
}

impl Settings {
    /// Without the choices about generated inputs, which are for one program only.
    pub(crate) fn for_given_inputs(&self) -> Self {
        let (ranges, sizes, trials, skipped_trials) = Default::default();
        Self { ranges, sizes, trials, skipped_trials, ..self.clone() }
    }
}

/// An element passes within `atol + rtol · |expected|`, or within `ulps` units in the last place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tolerance {
    pub rtol: f64,
    pub atol: f64,
    pub ulps: f64,
}

impl Tolerance {
    /// Integers get only `atol`, since an index is no better for being large. A quantized
    /// element's last place is one storage step.
    pub fn allowance(self, expected: &Tensor) -> Allowance {
        self.allowance_in(expected.element_type(), expected)
    }

    /// [`Tolerance::allowance`] for a result of another `element` type than the expected one.
    pub(super) fn allowance_in(self, element: ElementType, expected: &Tensor) -> Allowance {
        let float = match element.real() {
            ElementType::Float(float) => float,
            ElementType::Bool => return Allowance::Exact,
            ElementType::Quantized(_) => return Allowance::uniform(self.atol.max(self.ulps)),
            _ => return Allowance::uniform(self.atol),
        };
        let bound = |size: f64| match size.is_finite() {
            true => (self.atol + self.rtol * size).max(self.ulps * float.ulp(size)).min(f64::MAX),
            false => 0.0,
        };
        let bounds = expected.scalars().map(magnitude).map(bound).collect();
        Allowance::Within { bounds, signed_zeros: false }
    }
}
