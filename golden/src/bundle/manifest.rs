//! A bundle's `manifest.json`: what the other files hold, and how the allowed errors were chosen.

use serde::{Deserialize, Serialize};
use shlo_ops::{Error, Result, Tensor, require};

use super::MANIFEST;
use crate::verdict::{
    Expectation, Expected, Finding, Method, Profile, Settings, Suspect, Tolerance, Verdict,
};
use shlo_backends::runner::printable;

const FORMAT: &str = "shlo-golden";
/// Rises only when an older reader would misjudge a bundle; readers ignore keys that they do not know.
const VERSION: u64 = 2;

/// What every version starts with.
#[derive(Serialize, Deserialize)]
struct Head {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    #[serde(flatten)]
    head: Head,
    writer: String,
    pub entry: String,
    pub seed: u64,
    pub profile: Profile,
    pub tolerance: Option<Tolerance>,
    pub narrow_accumulator: bool,
    pub trials: Vec<TrialEntry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TrialEntry {
    pub name: String,
    pub inputs: Vec<TensorEntry>,
    /// The positions of the inputs that are the first trial's, and are stored only there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<usize>,
    pub results: Vec<ResultEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreached: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TensorEntry {
    #[serde(rename = "type")]
    pub ty: String,
    /// The plain type of the stored elements.
    pub element: String,
    pub shape: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ResultEntry {
    #[serde(flatten)]
    pub tensor: TensorEntry,
    pub method: Method,
    pub signed_zeros: bool,
    pub rms_limit: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roughness_limit: Option<f64>,
    /// How many elements have an allowed error that says something. For readers other than shlo.
    judged: Option<usize>,
    /// Whether the trial's `ranges.npz` has it.
    #[serde(default)]
    pub has_ranges: bool,
    /// Their weights are in the trial's `suspects.npz`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<SuspectEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SuspectEntry {
    pub looks_like: String,
    pub limits: [f64; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub windows: Vec<[f64; 2]>,
}

impl Manifest {
    /// With no trials yet.
    pub(super) fn new(entry: &str, settings: &Settings) -> Self {
        Self {
            head: Head { format: FORMAT.to_owned(), version: 1 },
            writer: concat!("shlo ", env!("CARGO_PKG_VERSION")).to_owned(),
            entry: entry.to_owned(),
            seed: settings.options.seed,
            profile: settings.profile,
            tolerance: settings.tolerance,
            narrow_accumulator: settings.narrow_accumulator,
            trials: Vec::new(),
        }
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        expectation: &Expectation,
        verdict: &Verdict,
        shared: &[usize],
    ) {
        // Other bundles stay open to every reader of version 1.
        if !shared.is_empty() {
            self.head.version = VERSION;
        }
        let suspect = |suspect: &Suspect| SuspectEntry {
            looks_like: suspect.looks_like.clone(),
            limits: suspect.limits,
            windows: suspect.windows.clone(),
        };
        let tensor = |tensor: &Tensor| TensorEntry {
            ty: tensor.ty().to_string(),
            element: tensor.element_type().storage().to_string(),
            shape: tensor.shape().to_vec(),
        };
        let result = |(expected, finding): (&Expected, &Finding)| ResultEntry {
            tensor: tensor(&expected.tensor),
            method: expected.method,
            signed_zeros: expected.allowance.has_signed_zeros(),
            rms_limit: expected.rms_limit,
            roughness_limit: expected.roughness_limit,
            judged: Some(finding.judged()),
            causes: expected.causes.clone(),
            has_ranges: !expected.ranges.is_empty(),
            suspects: expected.suspects.iter().map(suspect).collect(),
        };
        self.trials.push(TrialEntry {
            name: name.to_owned(),
            shared: shared.to_vec(),
            unreached: expectation.unreached.clone(),
            inputs: expectation.inputs.iter().map(tensor).collect(),
            results: expectation.results.iter().zip(&verdict.results).map(result).collect(),
        });
    }

    pub(super) fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest is JSON") + "\n"
    }

    /// Whether `text` is a bundle's manifest, of any version.
    pub(super) fn is_one(text: &[u8]) -> bool {
        serde_json::from_slice(text).is_ok_and(|head: Head| head.format == FORMAT)
    }

    /// Fails unless `text` claims a version that this release reads.
    pub(super) fn check_version(text: &[u8]) -> Result<()> {
        let Head { format, version } = serde_json::from_slice(text).map_err(damaged)?;
        require!(
            _,
            format == FORMAT,
            "{MANIFEST} is not that of a bundle: its format is not {FORMAT}"
        );
        require!(_, version > 0, "{MANIFEST} is damaged: there is no version 0");
        require!(
            _,
            version <= VERSION,
            "it has format version {version}, which is newer than this shlo's {VERSION}; upgrade shlo"
        );
        Ok(())
    }

    pub(super) fn parse(text: &[u8]) -> Result<Self> {
        Self::check_version(text)?;
        let manifest: Self = serde_json::from_slice(text).map_err(damaged)?;
        require!(_, !manifest.trials.is_empty(), "{MANIFEST} lists no trials");
        Ok(manifest)
    }
}

fn damaged(error: serde_json::Error) -> Error {
    Error::invalid(format!("{MANIFEST} is damaged: {}", printable(&error.to_string(), 200)))
}
