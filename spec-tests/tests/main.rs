//! shlo passes its own suite.

use rstest::rstest;
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_backends::runner::InProcess;
use shlo_golden::verdict::Profile;
use shlo_spec_tests::{Case, Settings, Suite, conform};

#[rstest]
fn every_case_passes_under_the_strictest_settings(
    #[values(Backend::Fast, Backend::Reference)] backend: Backend,
) {
    let mut options = Options::default();
    (options.backend, options.threads) = (backend, Some(1));
    let settings = Settings {
        profile: Profile::Precise,
        jobs: std::thread::available_parallelism().map_or(1, Into::into),
        strict: true,
        demands_optional: true,
        checks_labels: true,
        rerun: vec!["shlo".to_owned(), "conform".to_owned()],
        ..Settings::default()
    };
    let suite = Suite::built_in(|_| true).unwrap();
    // Unoptimised, the large cases take too long. `.ci/run` runs them all with a release build.
    let is_quick = |case: &&Case| !case.tags.iter().any(|tag| tag == "large");
    let cases: Vec<_> = suite.cases().iter().filter(is_quick).collect();
    let report =
        conform(&cases, &settings, || Ok(Box::new(InProcess::new(options.clone()))), |_| {})
            .unwrap();
    assert!(report.is_success(), "{}", report.to_text());
}
