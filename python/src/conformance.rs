//! The conformance suite, a case at a time.

use std::path::PathBuf;

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use shlo_spec_tests::{Case, ExpectedFailures, Selection, Settings, Suite, conform};

use crate::backend::Backend;
use crate::errors::Fallible;
use crate::interrupt::detached;
use crate::validate::parse_profile;

/// Chosen cases, and how they are judged. The keywords are the flags of `shlo conform`.
#[pyclass(frozen, module = "shlo._native")]
pub(crate) struct Cases {
    cases: Vec<Case>,
    settings: Settings,
}

#[pymethods]
impl Cases {
    #[new]
    #[pyo3(signature = (
        *, op=vec![], r#type=vec![], tag=vec![], skip_tag=vec![], case=vec![], invalid=false,
        suite=vec![], builtin=true, profile="portable", strict=false, optional=false, xfail=None,
    ))]
    #[allow(clippy::too_many_arguments)]
    fn new(
        op: Vec<String>,
        r#type: Vec<String>,
        tag: Vec<String>,
        skip_tag: Vec<String>,
        case: Vec<String>,
        invalid: bool,
        suite: Vec<PathBuf>,
        builtin: bool,
        profile: &str,
        strict: bool,
        optional: bool,
        xfail: Option<PathBuf>,
    ) -> Fallible<Self> {
        let selection = Selection {
            ops: op,
            types: r#type,
            tags: tag,
            names: case,
            skipped_tags: skip_tag,
            invalid,
            ..Selection::default()
        };
        let mut all = Suite::built_in(|op| builtin && selection.may_include(op))?;
        all.extend(Suite::read(&suite)?);
        let listed = xfail.as_deref().map(ExpectedFailures::read).transpose()?;
        let settings = Settings {
            profile: parse_profile(profile)?,
            strict,
            demands_optional: optional,
            expected_failures: listed.unwrap_or_default(),
            ..Settings::default()
        };
        Ok(Self { cases: selection.apply(&all)?.into_iter().cloned().collect(), settings })
    }

    fn names(&self) -> Vec<&str> {
        self.cases.iter().map(|case| case.name.as_str()).collect()
    }

    /// Runs one case. Gives its status as reports spell it, whether that fails the run, what is
    /// known of it under headings, and the backend's exception if it raised one.
    fn check(&self, py: Python<'_>, index: usize, backend: &Backend) -> Fallible<Checked> {
        let start = || Ok(Box::new(backend.clone()) as _);
        let report = detached(py, || conform(&[&self.cases[index]], &self.settings, start, |_| {}));
        let cause = backend.caught.take(py)?.map(|exception| exception.into_value(py));
        let report = report?;
        let outcome = &report.cases[0];
        let status = serde_json::json!(outcome.status).as_str().unwrap_or_default().to_owned();
        Ok((status, report.fails(outcome), outcome.sections(), cause))
    }
}

type Checked = (String, bool, Vec<(&'static str, String)>, Option<Py<PyBaseException>>);
