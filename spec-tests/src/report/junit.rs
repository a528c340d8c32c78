//! The report as JUnit XML, with a test suite for each op.

use super::{Outcome, Report, Status, escaped};

/// Stands in for the run as a whole, so that a CI server sees it fail too.
const NOTHING_PASSED: &str = r#"  <testsuite name="run" tests="1" failures="1" errors="0" skipped="0">
    <testcase classname="run" name="something passes"><failure message="nothing passed"/></testcase>
  </testsuite>
"#;

impl Report {
    pub fn to_junit(&self) -> String {
        let is_vacuous = !self.is_success() && !self.cases.iter().any(|case| self.fails(case));
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\" {}>\n",
            escaped(&self.backend),
            self.totals(&self.cases, is_vacuous.into())
        );
        for cases in self.cases.chunk_by(|a, b| a.op == b.op) {
            xml += &format!(
                "  <testsuite name=\"{}\" {}>\n",
                escaped(&cases[0].op),
                self.totals(cases, 0)
            );
            xml.extend(cases.iter().map(|case| self.test_case(case)));
            xml += "  </testsuite>\n";
        }
        xml + if is_vacuous { NOTHING_PASSED } else { "" } + "</testsuites>\n"
    }

    fn totals(&self, cases: &[Outcome], further_failures: usize) -> String {
        let tests = cases.len() + further_failures;
        let failures = cases.iter().filter(|case| self.fails(case)).count() + further_failures;
        let skipped =
            tests - failures - cases.iter().filter(|case| case.status == Status::Passed).count();
        let time: f64 = cases.iter().map(|case| case.seconds).sum();
        format!(
            r#"tests="{tests}" failures="{failures}" errors="0" skipped="{skipped}" time="{time:.3}""#
        )
    }

    fn test_case(&self, case: &Outcome) -> String {
        let (op, name, summary) = (escaped(&case.op), escaped(&case.name), escaped(case.summary()));
        let content = if self.fails(case) {
            let sections = case
                .sections()
                .into_iter()
                .map(|(heading, text)| format!("{heading}:\n{}\n\n", escaped(&text)));
            format!(r#"<failure message="{summary}">{}</failure>"#, sections.collect::<String>())
        } else if case.status == Status::Passed {
            String::new()
        } else {
            format!(r#"<skipped message="{}: {summary}"/>"#, case.status)
        };
        format!(
            "    <testcase classname=\"{op}\" name=\"{name}\" time=\"{:.6}\">{content}</testcase>\n",
            case.seconds
        )
    }
}
