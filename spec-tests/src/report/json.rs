//! The report as JSON, and the merging of shards' reports.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use shlo_files::{display_name, find_files, read_text};
use shlo_ops::{Error, Result, require};

use super::{Report, Status};

const VERSION: u64 = 1;

impl Report {
    pub fn to_json(&self) -> Value {
        let mut report = json!(self);
        report["version"] = VERSION.into();
        report["success"] = self.is_success().into();
        for (key, status) in [
            ("passed", Status::Passed),
            ("failed", Status::Failed),
            ("unsupported", Status::Unsupported),
            ("excused", Status::Excused),
            ("expected_failures", Status::ExpectedFailure),
            ("unexpected_passes", Status::UnexpectedPass),
        ] {
            report[key] = self.count(status).into();
        }
        report
    }

    /// One report from the JSON reports under `paths`. If they are shards, none may be missing.
    pub fn merge(paths: &[PathBuf]) -> Result<Self> {
        let reports = find_files(paths, &["json"])?
            .iter()
            .map(|path| Self::read(path))
            .collect::<Result<Vec<_>>>()?;
        let first =
            reports.first().ok_or_else(|| Error::invalid("there are no reports to merge"))?;
        let run = |report: &Self| {
            let shards = report.shard.map_or(1, |shard| shard.count);
            format!(
                "{} ({} profile, strict: {}, shards: {shards})",
                report.backend, report.profile, report.strict
            )
        };
        if let Some(other) = reports.iter().find(|other| run(other) != run(first)) {
            return Err(Error::invalid(format!(
                "the reports are of different runs: {} and {}",
                run(first),
                run(other)
            )));
        }
        let sizes = || reports.iter().map(|report| report.cases.len());
        // The shards of one selection are as equal as can be, which shows even without a fingerprint.
        let are_alike = reports.iter().all(|report| report.selection == first.selection)
            && sizes().max() <= sizes().min().map(|least| least + 1);
        require!(
            _,
            first.shard.is_none() || are_alike,
            "the reports are shards of different selections; give each shard the same filters and vectors"
        );
        let count = first.shard.map_or(0, |shard| shard.count);
        for index in 1..=count {
            let is_there =
                reports.iter().any(|report| report.shard.is_some_and(|shard| shard.index == index));
            require!(_, is_there, "the report of shard {index}/{count} is missing");
        }

        let mut cases: Vec<_> = reports.iter().flat_map(|report| &report.cases).cloned().collect();
        cases.sort_by(|a, b| (&a.op, &a.name).cmp(&(&b.op, &b.name)));
        let mut names = HashSet::new();
        for case in &cases {
            require!(_, names.insert(&case.name), "{} is in more than one report", case.name);
        }
        Ok(Self { backend: first.backend.clone(), shard: None, selection: None, cases, ..*first })
    }

    fn read(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let malformed =
            |error| Error::invalid(format!("{name} is no JSON report of shlo conform: {error}"));
        let json: Value = serde_json::from_str(&read_text(path)?).map_err(malformed)?;
        require!(
            _,
            json["version"] == VERSION,
            "{name} is no report of version {VERSION}, which this shlo reads"
        );
        Self::deserialize(json).map_err(malformed)
    }
}
