//! The report as JUnit XML, with a test suite for each op.

use std::io;

use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::ElementWriter;

use super::{Outcome, Report, Status, shown};

type Xml = quick_xml::Writer<Vec<u8>>;

impl Report {
    pub fn to_junit(&self) -> String {
        let mut xml = Xml::new_with_indent(Vec::new(), ' ', 2);
        self.write_junit(&mut xml).expect("writing to memory cannot fail");
        String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
    }

    fn write_junit(&self, xml: &mut Xml) -> io::Result<()> {
        let shortfall = self
            .shortfall()
            .filter(|_| self.partial.is_some() || !self.cases.iter().any(|case| self.fails(case)));
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        let all = element(xml, "testsuites", &[("name", &self.backend)]);
        self.with_totals(all, &self.cases, shortfall.is_some().into()).write_inner_content(
            |xml| {
                for cases in self.cases.chunk_by(|a, b| a.op == b.op) {
                    let suite = self.with_totals(
                        element(xml, "testsuite", &[("name", &cases[0].op)]),
                        cases,
                        0,
                    );
                    suite.write_inner_content(|xml| {
                        cases.iter().try_for_each(|case| self.test_case(xml, case))
                    })?;
                }
                // Stands in for the run as a whole, so that a CI server sees it fail too.
                if let Some(why) = &shortfall {
                    self.with_totals(element(xml, "testsuite", &[("name", "run")]), &[], 1)
                        .write_inner_content(|xml| {
                            let case = element(
                                xml,
                                "testcase",
                                &[("classname", "run"), ("name", "is whole and something passes")],
                            );
                            case.write_inner_content(|xml| {
                                element(xml, "failure", &[("message", why)]).write_empty().map(drop)
                            })
                            .map(drop)
                        })?;
                }
                Ok(())
            },
        )?;
        Ok(())
    }

    fn with_totals<'a>(
        &self,
        element: ElementWriter<'a, Vec<u8>>,
        cases: &[Outcome],
        further_failures: usize,
    ) -> ElementWriter<'a, Vec<u8>> {
        let tests = cases.len() + further_failures;
        let failures = cases.iter().filter(|case| self.fails(case)).count() + further_failures;
        let skipped =
            tests - failures - cases.iter().filter(|case| case.status == Status::Passed).count();
        let time = format!("{:.3}", cases.iter().fold(0.0, |time, case| time + case.seconds));
        let [tests, failures, skipped] = [tests, failures, skipped].map(|count| count.to_string());
        element.with_attributes([
            ("tests", &*tests),
            ("failures", &failures),
            ("errors", "0"),
            ("skipped", &skipped),
            ("time", &time),
        ])
    }

    fn test_case(&self, xml: &mut Xml, case: &Outcome) -> io::Result<()> {
        let time = format!("{:.6}", case.seconds);
        let test = element(
            xml,
            "testcase",
            &[("classname", &case.op), ("name", &case.name), ("time", &time)],
        );
        if self.fails(case) {
            let section =
                |(heading, text): (&str, String)| format!("{heading}:\n{}\n\n", shown(&text));
            let text: String = case.sections().into_iter().map(section).collect();
            test.write_inner_content(|xml| {
                element(xml, "failure", &[("message", case.summary())])
                    .write_text_content(BytesText::new(&text))
                    .map(drop)
            })?;
        } else if case.status == Status::Passed {
            test.write_empty()?;
        } else {
            let message = format!("{}: {}", case.status, case.summary());
            test.write_inner_content(|xml| {
                element(xml, "skipped", &[("message", &message)]).write_empty().map(drop)
            })?;
        }
        Ok(())
    }
}

fn element<'a>(
    xml: &'a mut Xml,
    name: &'a str,
    attributes: &[(&str, &str)],
) -> ElementWriter<'a, Vec<u8>> {
    attributes.iter().fold(xml.create_element(name), |element, &(key, value)| {
        element.with_attribute((key, &*shown(value)))
    })
}
