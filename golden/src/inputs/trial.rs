//! The kinds of inputs that a validation tries, and their names.

use std::fmt;

use super::probes::Probe;

/// A kind of inputs, each of which brings out other bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial(pub(super) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Ordinary,
    /// Variances fall below an epsilon.
    Small,
    /// `exp` overflows unless the maximum is subtracted, and integers wrap.
    Large,
    /// One element at the end of each row outweighs the rest, so that rounding cannot hide its loss.
    Edges,
    /// Rows lie far from 0: a variance needs two passes, and a maximum no floor.
    Shifted,
    /// Whole blocks of a softmax's scores are -∞.
    Masked,
    /// Comparisons meet equal operands.
    Ties,
    /// A narrow accumulator inside a longer program loses most of its terms.
    Spikes,
    /// Values pass a clamp or a threshold that large inputs do not reach.
    Limits,
    /// Whole rows are zero or false, so that a norm, a scale or a count is.
    Zeros,
    /// The program tests for this value, and a kernel must too.
    Nonfinite(Nonfinite),
    Special,
    /// With the number of its round.
    Probe(Probe, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nonfinite {
    Nan,
    Infinity,
    NegativeInfinity,
}

impl Nonfinite {
    pub const ALL: [Self; 3] = [Self::Nan, Self::Infinity, Self::NegativeInfinity];

    pub fn value(self) -> f64 {
        [f64::NAN, f64::INFINITY, f64::NEG_INFINITY][self as usize]
    }

    fn name(self) -> &'static str {
        ["inputs with NaN", "inputs with inf", "inputs with -inf"][self as usize]
    }
}

impl Trial {
    /// Floats between -1 and 1 and small integers, where the program allows them.
    pub const ORDINARY: Self = Self(Kind::Ordinary);

    /// Every [`Trial::keyword`].
    pub const KEYWORDS: [&str; 14] = [
        "random",
        "small",
        "large",
        "edges",
        "shifted",
        "masked",
        "ties",
        "spikes",
        "probes",
        "limits",
        "zeros",
        "nonfinite",
        "special",
        Self::SEARCHED.0,
    ];

    /// The keyword and the name of the trials whose inputs a search finds.
    pub(crate) const SEARCHED: (&str, &str) = ("searched", "inputs that reach other cases");

    /// Whether its inputs may leave the program with no answer, where honest kernels differ.
    pub(crate) fn may_be_degenerate(self) -> bool {
        matches!(self.0, Kind::Masked | Kind::Zeros)
    }

    /// Whether its inputs have infinities or NaN.
    pub(crate) fn is_exceptional(self) -> bool {
        matches!(self.0, Kind::Masked | Kind::Nonfinite(_) | Kind::Special)
    }

    /// The word by which a user chooses it.
    pub fn keyword(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self.0 {
            Kind::Ordinary => ("random", "random inputs"),
            Kind::Small => ("small", "small random inputs"),
            Kind::Large => ("large", "large random inputs"),
            Kind::Edges => ("edges", "random inputs with large edges"),
            Kind::Shifted => ("shifted", "rows shifted far from zero"),
            Kind::Masked => ("masked", "rows masked with -inf"),
            Kind::Ties => ("ties", "inputs with ties"),
            Kind::Spikes => ("spikes", "spikes among small terms"),
            Kind::Limits => ("limits", "inputs beyond the limits"),
            Kind::Zeros => ("zeros", "rows of zeros"),
            Kind::Nonfinite(value) => ("nonfinite", value.name()),
            Kind::Special => ("special", "special values"),
            Kind::Probe(probe, _) => ("probes", probe.name()),
        }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.names().1)
    }
}
