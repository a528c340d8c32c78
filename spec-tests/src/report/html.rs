//! The report as one HTML page without scripts: a matrix of ops and types that opens onto the cases.

use maud::{Markup, html};
use std::collections::{BTreeMap, BTreeSet};

use shlo_golden::html::document;
use shlo_ops::ElementType;

use super::{Outcome, Report, Status, shown};

const STYLE: &str = include_str!("style.css");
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
        let verdict = if self.is_success() { "The run passes" } else { "The run fails" };
        let body = html! {
            p { strong { (verdict) } " under the " (self.profile) " profile: " (self.counts()) "." }
            p.legend { @for status in LEGEND { span class=(class(status)) { (status) } " " } }
            p {
                "A cell shows how many of its cases passed, in the colour of its worst. "
                "Open an underlined one to see the others."
            }
            table {
                thead { tr { th {} @for (_, element) in &elements { th { span { (shown(element)) } } } } }
                tbody { @for (op, cells) in &rows { tr { th { (op) } @for cell in cells { (cell.count()) } } } }
            }
            @for cell in rows.iter().flat_map(|(_, cells)| cells) { (cell.panel()) }
        };
        document(&format!("StableHLO conformance: {}", self.backend), STYLE, body)
    }
}

/// The cases of one op on one type.
struct Cell<'a> {
    id: String,
    title: String,
    cases: Vec<&'a Outcome>,
}

impl Cell<'_> {
    fn count(&self) -> Markup {
        let passed = self.cases.iter().filter(|case| case.status == Status::Passed).count();
        match self.cases.iter().map(|case| case.status).max() {
            None => html! { td {} },
            Some(worst) => html! {
                td class=(class(worst)) title=(self.title) {
                    @if worst == Status::Passed { (passed) }
                    @else { a href={ "#" (self.id) } { (passed) "/" (self.cases.len()) } }
                }
            },
        }
    }

    /// The cases that did not pass, worst first. The style sheet shows it once it is linked to.
    fn panel(&self) -> Markup {
        let mut cases: Vec<_> =
            self.cases.iter().filter(|case| case.status != Status::Passed).collect();
        cases.sort_by_key(|case| std::cmp::Reverse(case.status));
        html! {
            @if !cases.is_empty() {
                section id=(self.id) {
                    h2 { (self.title) " " a href="#closed" { "close" } }
                    @for (position, case) in cases.iter().enumerate() {
                        details open[position == 0] {
                            summary { span class=(class(case.status)) { (case.status) } " " (shown(&case.name)) }
                            @for (heading, text) in case.sections() { h3 { (heading) } pre { (shown(&text)) } }
                        }
                    }
                }
            }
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
