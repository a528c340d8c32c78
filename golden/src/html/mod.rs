//! Verdicts as HTML without scripts: each check's findings, and pictures of the errors.

mod heat_map;
mod histogram;

use maud::{DOCTYPE, Markup, PreEscaped, html};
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

/// A page that may load nothing and run no script.
pub fn document(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (shown(title)) }
                style { (PreEscaped(style)) }
            }
            body { h1 { (shown(title)) } (body) }
        }
    };
    page.into_string() + "\n"
}

impl Report<'_> {
    /// A whole page that needs no other file.
    pub fn page(&self, title: &str) -> String {
        let style = "h1 { margin: 16px 16px 0; font: bold 20px system-ui, sans-serif; overflow-wrap: anywhere; }";
        document(title, style, self.fragment())
    }

    /// One element, whose styles touch nothing around it: for a notebook.
    pub fn fragment(&self) -> Markup {
        let passed = self.checks.iter().filter(|(outcome, ..)| *outcome == Outcome::Pass).count();
        html! {
            div.shlo-verdict {
                style { (PreEscaped(STYLE)) }
                p { (badge(self.outcome)) " Checks passed: " (passed) " of " (self.checks.len()) "." }
                @for note in &self.notes { p { "Note: " (shown(note)) "." } }
                (self.pictures())
                h2 { "All checks" }
                table.checks {
                    @for (outcome, name, findings) in &self.checks {
                        tr { td { (badge(*outcome)) } td { (shown(name)) pre { (shown(findings)) } } }
                    }
                }
            }
        }
    }

    /// Those of failed tensors first.
    fn pictures(&self) -> Markup {
        let mut subjects: Vec<_> = self.subjects.iter().filter(|s| !s.actual.is_empty()).collect();
        subjects.sort_by_key(|subject| subject.finding.outcome != Outcome::Fail);
        html! {
            @for Subject { heading, finding, expected, actual } in subjects.into_iter().take(PICTURED) {
                h2 { (shown(heading)) }
                pre { (shown(&finding.to_string())) }
                div.figures { (heat_map::figure(expected, actual)) (histogram::figure(expected, actual)) }
            }
        }
    }
}

/// `text` without the control characters that HTML and XML have no way to hold.
pub fn shown(text: &str) -> String {
    printable(text, usize::MAX)
}

fn badge(outcome: Outcome) -> Markup {
    match outcome {
        Outcome::Pass => html! { span.badge.pass { "pass" } },
        Outcome::Fail => html! { span.badge.fail { "fail" } },
        Outcome::Undecided => html! { span.badge { "undecided" } },
    }
}
