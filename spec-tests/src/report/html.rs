//! The report as one HTML page without scripts: a matrix of ops and types that opens onto the cases.

use maud::{Markup, html};
use std::collections::{BTreeMap, BTreeSet};

use shlo_golden::html::document;
use shlo_ops::ElementType;

use super::{Outcome, Report, Status, shown};

pub(super) const STYLE: &str = include_str!("style.css");
/// The most failures that the top of a page shows. The matrix has them all.
const MOST_LISTED: usize = 100;
/// What the colours of cells mean.
const LEGEND: [Status; 5] =
    [Status::Passed, Status::Unsupported, Status::Excused, Status::ExpectedFailure, Status::Failed];

impl Report {
    pub fn to_html(&self) -> String {
        let mut cells = BTreeMap::<&str, BTreeMap<&str, Vec<&Outcome>>>::new();
        for case in &self.cases {
            cells.entry(&case.op).or_default().entry(&case.element).or_default().push(case);
        }
        let elements: BTreeSet<_> =
            self.cases.iter().map(|case| (column_order(&case.element), &*case.element)).collect();

        let row = |(row, (&op, columns)): (usize, (&&str, &'_ BTreeMap<&str, Vec<_>>))| {
            let cell = |(column, (_, element)): (usize, &(_, &str))| Cell {
                id: format!("cell-{row}-{column}"),
                title: shown(&format!("{op} on {element}")),
                cases: columns.get(element).cloned().unwrap_or_default(),
            };
            (shown(op), elements.iter().enumerate().map(cell).collect::<Vec<_>>())
        };
        let rows: Vec<_> = cells.iter().enumerate().map(row).collect();
        let failures: Vec<_> = self.cases.iter().filter(|case| self.fails(case)).collect();
        let verdict = if self.is_success() { "The run passes" } else { "The run fails" };
        let body = html! {
            p { strong { (verdict) } " under the " (self.profile) " profile: " (self.counts()) "." }
            @if let Some(why) = self.shortfall() { p.failed { (why) "." } }
            @if !failures.is_empty() {
                h2 { "Failures" }
                @for case in failures.iter().take(MOST_LISTED) { (details(case, false)) }
                @if failures.len() > MOST_LISTED {
                    p { "The other " (failures.len() - MOST_LISTED) " are behind the red cells." }
                }
            }
            h2 { "By op and type" }
            (legend())
            table {
                thead { tr { th {} @for (_, element) in &elements { th { span { (shown(element)) } } } } }
                tbody { @for (op, cells) in &rows { tr { th { (op) } @for cell in cells { (cell.count()) } } } }
            }
            @for cell in rows.iter().flat_map(|(_, cells)| cells) { (cell.panel()) }
        };
        document(&format!("StableHLO conformance: {}", self.backend), STYLE, body)
    }
}

/// The cases of one op, on one type or one backend.
pub(super) struct Cell<'a> {
    pub id: String,
    pub title: String,
    pub cases: Vec<&'a Outcome>,
}

impl Cell<'_> {
    pub fn count(&self) -> Markup {
        let passed = self.cases.iter().filter(|case| case.status == Status::Passed).count();
        match self.cases.iter().map(|case| case.status).max() {
            None => html! { td {} },
            Some(worst) => html! {
                td class={ (class(worst)) " share" (10 * passed / self.cases.len()) } title=(self.title) {
                    @if worst == Status::Passed { (passed) }
                    @else { a href={ "#" (self.id) } { (passed) "/" (self.cases.len()) } }
                }
            },
        }
    }

    /// The cases that did not pass, worst first. The style sheet shows it once it is linked to.
    pub fn panel(&self) -> Markup {
        let mut cases: Vec<_> =
            self.cases.iter().filter(|case| case.status != Status::Passed).collect();
        cases.sort_by_key(|case| std::cmp::Reverse(case.status));
        html! {
            @if !cases.is_empty() {
                section id=(self.id) {
                    h2 { (self.title) " " a href="#closed" { "close" } }
                    @for (position, case) in cases.iter().enumerate() {
                        (details(case, position == 0))
                    }
                }
            }
        }
    }
}

pub(super) fn legend() -> Markup {
    html! {
        p.legend { @for status in LEGEND { span class=(class(status)) { (status) } " " } }
        p {
            "A cell is green as far as its cases passed, and then has the colour of its worst. "
            "Open an underlined one to see those that did not pass."
        }
    }
}

fn details(case: &Outcome, is_open: bool) -> Markup {
    html! {
        details open[is_open] {
            summary {
                span class=(class(case.status)) { (case.status) } " " b { (shown(&case.name)) } " " (shown(case.summary()))
            }
            @for (heading, text) in case.sections() { h3 { (heading) } pre { (shown(&text)) } }
        }
    }
}

fn class(status: Status) -> &'static str {
    match status {
        Status::Passed => "passed",
        Status::Unsupported => "unsupported",
        Status::Excused => "excused",
        Status::ExpectedFailure => "expected",
        Status::UnexpectedPass | Status::Failed => "failed",
    }
}

/// By kind, then by width.
fn column_order(element: &str) -> (u8, u32) {
    let Some(element) = ElementType::from_name(element) else { return (u8::MAX, 0) };
    let kind = match element {
        ElementType::Bool => 0,
        ElementType::Integer(integer) if integer.is_signed() => 1,
        ElementType::Integer(_) => 2,
        ElementType::Float(_) => 3,
        _ => 4,
    };
    (kind, element.bits())
}
