//! The report as JSON, and the merging of shards' reports.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use shlo_files::{display_name, find_files, read_text};
use shlo_ops::{Error, Result, require};

use super::{Report, Status, shown};

/// Only a partial report has version 2, which a reader of version 1 would take for a whole one.
const VERSION: u64 = 2;

impl Report {
    pub fn to_json(&self) -> Value {
        let mut report = json!(self);
        report["version"] = if self.partial.is_some() { VERSION } else { 1 }.into();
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

    /// One report for each run among the JSON reports under `paths`. Of a run's shards, none may be missing.
    pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut runs: Vec<Vec<Self>> = Vec::new();
        let run = |report: &Self| {
            (
                report.backend.clone(),
                report.profile,
                report.strict,
                report.shard.map(|shard| shard.count),
            )
        };
        for path in find_files(paths, &["json"])? {
            let report = Self::read(&path)?;
            match runs.iter_mut().find(|reports| run(&reports[0]) == run(&report)) {
                Some(reports) => reports.push(report),
                None => runs.push(vec![report]),
            }
        }
        let join = |reports: &Vec<Self>| {
            Self::join(reports).map_err(|error| error.context(shown(&reports[0].backend)))
        };
        runs.iter().map(join).collect()
    }

    /// One report from the JSON reports under `paths`, which are of one run.
    pub fn merge(paths: &[PathBuf]) -> Result<Self> {
        let mut runs = Self::read_all(paths)?;
        require!(_, runs.len() == 1, "the reports are of {} different runs", runs.len());
        Ok(runs.remove(0))
    }

    fn join(reports: &[Self]) -> Result<Self> {
        let first = &reports[0];
        let sizes =
            || reports.iter().map(|report| report.cases.len() + report.partial.unwrap_or(0));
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
        let partial =
            reports.iter().filter_map(|report| report.partial).reduce(usize::saturating_add);
        Ok(Self {
            backend: first.backend.clone(),
            shard: None,
            selection: None,
            cases,
            partial,
            ..*first
        })
    }

    fn read(path: &Path) -> Result<Self> {
        let name = display_name(path);
        let malformed =
            |error| Error::invalid(format!("{name} is no JSON report of shlo conform: {error}"));
        let json: Value = serde_json::from_str(&read_text(path)?).map_err(malformed)?;
        require!(
            _,
            json["version"] == 1 || json["version"] == VERSION,
            "{name} is no report of version 1 or {VERSION}, which this shlo reads"
        );
        Self::deserialize(json).map_err(malformed)
    }
}
