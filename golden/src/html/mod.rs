//! Verdicts as HTML without scripts: each check's findings, and pictures of the errors.

mod heat_map;
mod histogram;

use shlo_ops::Tensor;

use crate::verdict::{Comparison, Expected, Finding, Outcome, Validation, Verdict};
use shlo_backends::runner::printable;

const STYLE: &str = include_str!("style.css");
/// The most tensors that get pictures.
pub(crate) const PICTURED: usize = 12;

/// A [`Validation`] or a [`Comparison`], ready to be shown.
pub struct Report<'a> {
    outcome: Outcome,
    /// Each one's outcome, name and findings.
    checks: Vec<(Outcome, &'a str, String)>,
    notes: Vec<&'a str>,
    subjects: Vec<Subject<'a>>,
}

/// A tensor beside the expected one, which has its shape.
struct Subject<'a> {
    heading: String,
    finding: &'a Finding,
    expected: &'a Expected,
    actual: &'a Tensor,
}

impl<'a> From<&'a Validation> for Report<'a> {
    fn from(validation: &'a Validation) -> Self {
        let mut subjects = Vec::new();
        if let Some(evidence) = &validation.evidence {
            let (name, verdict) = &validation.trials[evidence.trial];
            let tensors = evidence.expectation.results.iter().zip(&evidence.results);
            for (index, (finding, (expected, actual))) in
                verdict.results.iter().zip(tensors).enumerate()
            {
                let heading = format!("Result {index}: {name}");
                subjects.push(Subject { heading, finding, expected, actual });
            }
        }
        let check = |(name, verdict): &'a (String, Verdict)| {
            (verdict.outcome(), &**name, verdict.to_string())
        };
        let checks = validation.trials.iter().map(check).collect();
        Self { outcome: validation.outcome(), checks, notes: validation.notes(), subjects }
    }
}

impl<'a> From<&'a Comparison> for Report<'a> {
    fn from(comparison: &'a Comparison) -> Self {
        let check = |(name, finding): &'a (String, Result<Finding, String>)| match finding {
            Ok(finding) => (finding.outcome, &**name, finding.to_string()),
            Err(why) => (Outcome::Fail, &**name, why.clone()),
        };
        let subject = |(index, expected, actual): &'a (usize, Expected, Tensor)| {
            let (name, finding) = &comparison.findings[*index];
            Some(Subject {
                heading: name.clone(),
                finding: finding.as_ref().ok()?,
                expected,
                actual,
            })
        };
        Self {
            outcome: if comparison.is_pass() { Outcome::Pass } else { Outcome::Fail },
            checks: comparison.findings.iter().map(check).collect(),
            notes: Vec::new(),
            subjects: comparison.evidence.iter().filter_map(subject).collect(),
        }
    }
}

/// A page that may load nothing and run no script. `title` is text; `style` and `body` are markup.
pub fn document(title: &str, style: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}</body>
</html>
"#
    )
}

impl Report<'_> {
    /// A whole page that needs no other file.
    pub fn page(&self, title: &str) -> String {
        let style = "h1 { margin: 16px 16px 0; font: bold 20px system-ui, sans-serif; overflow-wrap: anywhere; }";
        document(title, style, &self.fragment())
    }

    /// One element, whose styles touch nothing around it: for a notebook.
    pub fn fragment(&self) -> String {
        let row = |(outcome, name, findings): &(Outcome, &str, String)| {
            let (badge, name, findings) = (badge(*outcome), escaped(name), escaped(findings));
            format!("<tr><td>{badge}</td><td>{name}<pre>{findings}</pre></td></tr>\n")
        };
        let rows: String = self.checks.iter().map(row).collect();
        let notes: String =
            self.notes.iter().map(|note| format!("<p>Note: {}.</p>\n", escaped(note))).collect();
        let passed = self.checks.iter().filter(|(outcome, ..)| *outcome == Outcome::Pass).count();
        format!(
            "<div class=\"shlo-verdict\">\n<style>\n{STYLE}</style>\n\
             <p>{} Checks passed: {passed} of {}.</p>\n{notes}{}\
             <h2>All checks</h2>\n<table class=\"checks\">\n{rows}</table>\n</div>\n",
            badge(self.outcome),
            self.checks.len(),
            self.pictures()
        )
    }

    /// Those of failed tensors first.
    fn pictures(&self) -> String {
        let mut subjects: Vec<_> = self.subjects.iter().filter(|s| !s.actual.is_empty()).collect();
        subjects.sort_by_key(|subject| subject.finding.outcome != Outcome::Fail);
        let section = |Subject { heading, finding, expected, actual }: &Subject| {
            format!(
                "<h2>{}</h2>\n<pre>{}</pre>\n<div class=\"figures\">\n{}{}</div>\n",
                escaped(heading),
                escaped(&finding.to_string()),
                heat_map::figure(expected, actual),
                histogram::figure(expected, actual)
            )
        };
        subjects.into_iter().take(PICTURED).map(section).collect()
    }
}

/// `text` as it may stand in XML or HTML, in an attribute too.
pub fn escaped(text: &str) -> String {
    let text = printable(text, usize::MAX);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn badge(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Pass => r#"<span class="badge pass">pass</span>"#,
        Outcome::Fail => r#"<span class="badge fail">fail</span>"#,
        Outcome::Undecided => r#"<span class="badge">undecided</span>"#,
    }
}
