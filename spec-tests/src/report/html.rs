//! The report as one HTML page without scripts: a matrix of ops and types that opens onto the cases.

use std::collections::{BTreeMap, BTreeSet};

use shlo_golden::html::document;
use shlo_ops::ElementType;

use super::{Outcome, Report, Status, escaped};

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

        let heads: String = elements
            .iter()
            .map(|(_, element)| format!("<th><span>{}</span></th>", escaped(element)))
            .collect();
        let (mut rows, mut panels) = (String::new(), String::new());
        for (row, (op, columns)) in cells.iter().enumerate() {
            rows += &format!("<tr><th>{}</th>", escaped(op));
            for (column, (_, element)) in elements.iter().enumerate() {
                let (id, title) =
                    (format!("cell-{row}-{column}"), escaped(&format!("{op} on {element}")));
                let cases = columns.get(element).map_or(&[][..], Vec::as_slice);
                rows += &cell(&id, &title, cases);
                panels += &panel(&id, &title, cases);
            }
            rows += "</tr>\n";
        }
        let legend: String = LEGEND
            .iter()
            .map(|&status| format!("<span class=\"{}\">{status}</span> ", class(status)))
            .collect();
        let (profile, counts) = (self.profile, self.counts());
        let verdict = if self.is_success() { "The run passes" } else { "The run fails" };
        let body = format!(
            r#"<p><strong>{verdict}</strong> under the {profile} profile: {counts}.</p>
<p class="legend">{legend}</p>
<p>A cell shows how many of its cases passed, in the colour of its worst. Open an underlined one to see the others.</p>
<table>
<thead><tr><th></th>{heads}</tr></thead>
<tbody>
{rows}</tbody>
</table>
{panels}"#
        );
        document(&format!("StableHLO conformance: {}", self.backend), STYLE, &body)
    }
}

fn cell(id: &str, title: &str, cases: &[&Outcome]) -> String {
    let passed = cases.iter().filter(|case| case.status == Status::Passed).count();
    let Some(worst) = cases.iter().map(|case| case.status).max() else {
        return "<td></td>".to_owned();
    };
    let content = match worst {
        Status::Passed => passed.to_string(),
        _ => format!("<a href=\"#{id}\">{passed}/{}</a>", cases.len()),
    };
    format!("<td class=\"{}\" title=\"{title}\">{content}</td>", class(worst))
}

/// The cases of a cell that did not pass, worst first. The style sheet shows it once it is linked to.
fn panel(id: &str, title: &str, cases: &[&Outcome]) -> String {
    let mut cases: Vec<_> = cases.iter().filter(|case| case.status != Status::Passed).collect();
    if cases.is_empty() {
        return String::new();
    }
    cases.sort_by_key(|case| std::cmp::Reverse(case.status));
    let mut html = format!("<section id=\"{id}\"><h2>{title} <a href=\"#closed\">close</a></h2>\n");
    for (position, case) in cases.into_iter().enumerate() {
        let (open, class, name) =
            (if position == 0 { " open" } else { "" }, class(case.status), escaped(&case.name));
        html += &format!(
            "<details{open}><summary><span class=\"{class}\">{}</span> {name}</summary>\n",
            case.status
        );
        html.extend(
            case.sections()
                .iter()
                .map(|(heading, text)| format!("<h3>{heading}</h3><pre>{}</pre>\n", escaped(text))),
        );
        html += "</details>\n";
    }
    html + "</section>\n"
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
