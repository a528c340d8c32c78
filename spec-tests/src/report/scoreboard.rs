//! The reports of several backends, side by side.

use std::collections::BTreeSet;

use maud::html;
use serde_json::{Value, json};
use shlo_golden::html::document;

use super::html::{Cell, STYLE, legend};
use super::{Outcome, Report, Status, shown};

/// One report for each column.
pub struct Scoreboard(pub Vec<Report>);

impl Scoreboard {
    pub fn is_success(&self) -> bool {
        self.0.iter().all(Report::is_success)
    }

    pub fn to_text(&self) -> String {
        let line = |report: &Report| {
            format!(
                "{} ({} profile) on {}\n",
                report.counts(),
                report.profile,
                shown(&report.backend)
            )
        };
        self.0.iter().map(line).collect()
    }

    pub fn to_json(&self) -> Value {
        json!({ "success": self.is_success(), "reports": self.0.iter().map(Report::to_json).collect::<Vec<_>>() })
    }

    /// A row for each op, those with the most failures first.
    pub fn to_html(&self) -> String {
        let all = || self.0.iter().flat_map(|report| &report.cases);
        let mut ops = Vec::from_iter(all().map(|case| &*case.op).collect::<BTreeSet<_>>());
        let is_wrong =
            |case: &&Outcome| matches!(case.status, Status::Failed | Status::ExpectedFailure);
        ops.sort_by_cached_key(|&op| {
            std::cmp::Reverse(all().filter(is_wrong).filter(|case| case.op == op).count())
        });
        let cells = |(row, &op): (usize, &&str)| -> Vec<Cell> {
            let cell = |(column, report): (usize, &'_ Report)| {
                (format!("cell-{row}-{column}"), shown(&format!("{op} on {}", report.backend)))
            };
            let labels = self.0.iter().enumerate().map(cell);
            let cases = self
                .0
                .iter()
                .map(|report| report.cases.iter().filter(|case| case.op == op).collect());
            labels.zip(cases).map(|((id, title), cases)| Cell { id, title, cases }).collect()
        };
        let rows: Vec<_> = ops.iter().enumerate().map(cells).collect();
        let body = html! {
            (legend())
            table.scoreboard {
                thead { tr { th {} @for report in &self.0 { th { (shown(&report.backend)) } } } }
                tbody {
                    tr {
                        th { "all" }
                        @for report in &self.0 {
                            td {
                                b { (report.count(Status::Passed)) "/" (report.cases.len()) } br;
                                (report.profile) @if report.partial.is_some() { ", partial" }
                            }
                        }
                    }
                    @for (op, cells) in ops.iter().zip(&rows) {
                        tr { th { (shown(op)) } @for cell in cells { (cell.count()) } }
                    }
                }
            }
            @for cell in rows.iter().flatten() { (cell.panel()) }
        };
        document("StableHLO conformance: scoreboard", STYLE, body)
    }
}
