//! The flags that say how results are judged.

use clap::Args;
use shlo_golden::inputs::Trial;
use shlo_golden::verdict::{Profile, Settings, Tolerance};

use crate::flags::Common;

const VERDICTS: &str = "Verdicts";

/// How far off a result may be.
#[derive(Args)]
pub(crate) struct Judging {
    /// The accuracy that the backend claims: precise, portable or fast [default: portable]
    #[arg(long, value_name = "NAME", help_heading = VERDICTS)]
    profile: Option<Profile>,
    /// Let a dot or a convolution add in its result's type, not in f32
    #[arg(long, help_heading = VERDICTS)]
    narrow_accumulator: bool,
    /// Try infinities and NaN on a program of several ops too
    #[arg(long, help_heading = VERDICTS)]
    special_values: bool,
    #[command(flatten)]
    tolerances: Tolerances,
}

impl Judging {
    pub(crate) fn is_given(&self) -> bool {
        let has_switch = self.narrow_accumulator || self.special_values;
        has_switch || self.profile.is_some() || self.tolerances.tolerance().is_some()
    }

    pub(crate) fn settings(&self, common: &Common) -> Settings {
        let mut settings = Settings::default();
        settings.profile = self.profile.unwrap_or_default();
        settings.tolerance = self.tolerances.tolerance();
        settings.narrow_accumulator = self.narrow_accumulator;
        settings.special_values = self.special_values;
        settings.options = common.options();
        settings
    }
}

/// Which inputs are generated.
#[derive(Args)]
pub(crate) struct Trials {
    /// Make only these trials [default: all that suit the program]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = Trial::KEYWORDS, help_heading = VERDICTS)]
    trials: Vec<String>,
    /// Leave these trials out
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = Trial::KEYWORDS, help_heading = VERDICTS)]
    skip_trials: Vec<String>,
    /// Generate argument N, counted from 0, between LOW and HIGH
    #[arg(long, value_name = "N=LOW:HIGH", value_parser = range, help_heading = VERDICTS)]
    range: Vec<(usize, [f64; 2])>,
}

impl Trials {
    pub(crate) fn are_given(&self) -> bool {
        !(self.trials.is_empty() && self.skip_trials.is_empty() && self.range.is_empty())
    }

    pub(crate) fn set(&self, settings: &mut Settings) {
        settings.trials.clone_from(&self.trials);
        settings.skipped_trials.clone_from(&self.skip_trials);
        settings.ranges.clone_from(&self.range);
    }
}

/// The results that are not judged.
#[derive(Args)]
pub(crate) struct Skipped {
    /// Leave these results out of the verdict, counted from 0
    #[arg(long = "skip-result", value_name = "N", value_delimiter = ',', help_heading = VERDICTS)]
    pub positions: Vec<usize>,
}

/// An allowed error of the user's own.
#[derive(Args)]
pub(crate) struct Tolerances {
    /// Allow ATOL + RTOL × |expected|
    #[arg(long, value_parser = amount, allow_negative_numbers = true, help_heading = VERDICTS)]
    rtol: Option<f64>,
    /// Allow ATOL + RTOL × |expected|; an integer gets ATOL only
    #[arg(long, value_parser = amount, allow_negative_numbers = true, help_heading = VERDICTS)]
    atol: Option<f64>,
    /// Allow N units in the last place of the expected value
    #[arg(long, value_name = "N", value_parser = amount, allow_negative_numbers = true, help_heading = VERDICTS)]
    ulp: Option<f64>,
}

impl Tolerances {
    pub(crate) fn tolerance(&self) -> Option<Tolerance> {
        let [rtol, atol, ulps] = [self.rtol, self.atol, self.ulp].map(Option::unwrap_or_default);
        self.rtol.or(self.atol).or(self.ulp).map(|_| Tolerance { rtol, atol, ulps })
    }
}

fn amount(text: &str) -> Result<f64, &'static str> {
    let amount = text.parse().ok().filter(|amount| (0.0..f64::INFINITY).contains(amount));
    amount.ok_or("expected a finite number that is not negative")
}

fn range(text: &str) -> Result<(usize, [f64; 2]), &'static str> {
    let parse = || {
        let (position, ends) = text.split_once('=')?;
        let (low, high) = ends.split_once(':')?;
        Some((position.parse().ok()?, [low.parse().ok()?, high.parse().ok()?]))
    };
    parse().ok_or("expected a position and two numbers, as in 1=0.9:1")
}
