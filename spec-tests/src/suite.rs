//! Loads the built-in vectors and a user's own.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use shlo_files::{display_name, find_files, read_text};
use shlo_interpreter::Program;
use shlo_ops::ir::Source;
use shlo_ops::{Error, Result};

use crate::Case;
use crate::vector::{VERSION, VectorFile};
use crate::yaml::{self, Step};

/// Each file's name and text. Nothing reads them until a suite is asked for.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/vectors.rs"));

/// A list of cases with distinct names.
#[derive(Default)]
pub struct Suite {
    cases: Vec<Case>,
}

impl Suite {
    /// The built-in cases of the ops for which `is_wanted` holds.
    pub fn built_in(is_wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let files = BUILT_IN.iter().filter(|(name, _)| is_wanted(name.trim_end_matches(".yaml")));
        Self::of(files.map(|(name, text)| Source::new(format!("vectors/{name}"), *text)))
    }

    /// The cases in the YAML files under `paths`.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut suite = Self::default();
        for path in find_files(paths, &["yaml", "yml"])? {
            suite.cases.extend(Self::parse(&display_name(&path), &read_text(&path)?)?.cases);
        }
        suite.check_names()
    }

    /// The cases in the text of one file, with their values and programs checked.
    pub fn parse(file_name: &str, text: &str) -> Result<Self> {
        let suite = Self::of([Source::new(file_name, text)])?;
        for case in suite.cases.iter().filter(|case| case.vector.breaks.is_none()) {
            case.data()?;
            if let Err(error) =
                Program::parse(&case.program()).and_then(|program| program.require_known_ops())
            {
                let label = error.label().map(|label| format!(" ({label})")).unwrap_or_default();
                return Err(case
                    .mistake(&[], &format!("its program is invalid: {}{label}", error.message())));
            }
        }
        Ok(suite)
    }

    /// Adds the cases of `other`, which replace any that have the same name.
    pub fn extend(&mut self, other: Self) {
        let names: HashSet<_> = other.cases.iter().map(|case| &case.name).collect();
        self.cases.retain(|case| !names.contains(&case.name));
        self.cases.extend(other.cases);
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    fn of(files: impl IntoIterator<Item = Arc<Source>>) -> Result<Self> {
        let mut cases = Vec::new();
        for file in files {
            let VectorFile { version, op, vectors } = yaml::parse(&file)?;
            let mistake = |key, message: String| {
                Error::invalid(message).at(&yaml::locate(&file, &[Step::Key(key)]))
            };
            if !(1..=VERSION).contains(&version) {
                return Err(mistake(
                    "version",
                    format!("this shlo reads versions 1 to {VERSION} of the format, not {version}"),
                ));
            }
            if op.is_empty() || !op.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
            {
                return Err(mistake("op", format!("{op:?} is no op's name")));
            }
            for (index, vector) in vectors.into_iter().enumerate() {
                cases.extend(Case::expand(
                    &file,
                    op.trim_start_matches("stablehlo."),
                    index,
                    vector,
                )?);
            }
        }
        Self { cases }.check_names()
    }

    fn check_names(self) -> Result<Self> {
        let mut names = HashSet::new();
        match self.cases.iter().find(|case| !names.insert(&case.name)) {
            Some(case) => Err(case.mistake(&[Step::Key("name")], "an earlier case has this name")),
            None => Ok(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Suite;

    const FILE: &str = "\
version: 1
op: transpose
vectors:
  - name: swaps # déjà vu
    source: formula
    types: [i8, f32]
    operands:
      - tensor<1x2x$T> = [[1, 2]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<2x1x$T> as tensor<?x1x$T> = [[1], [2]]
";

    #[test]
    fn a_vector_becomes_a_program_for_each_type() {
        let suite = Suite::parse("own.yaml", FILE).unwrap();
        let names: Vec<_> = suite.cases().iter().map(|case| &case.name).collect();
        assert_eq!(names, ["transpose/swaps/i8", "transpose/swaps/f32"]);
        let expected = r#"module {
  func.func @main(%arg0: tensor<1x2xi8>) -> (tensor<?x1xi8>) {
    %result0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<1x2xi8>) -> (tensor<?x1xi8>)
    return %result0 : tensor<?x1xi8>
  }
}
"#;
        assert_eq!(suite.cases()[0].program(), expected);
    }

    #[rstest]
    #[case("version: 1", "version: 3", 1, "reads versions 1 to 2")]
    #[case("op: transpose", "op: transpos", 4, "transpos")]
    #[case("source: formula", "sauce: formula", 5, "unknown field `sauce`")]
    #[case("source: formula", "source: guess", 5, "unknown variant `guess`")]
    #[case("source: formula", "tags: []", 4, "`source` must say")]
    #[case("source: formula", "source: formula\n    grid: [2, 1]", 6, "each process")]
    #[case("[i8, f32]", "[i8, i8]", 4, "an earlier case has this name")]
    #[case("[i8, f32]", "[i8, f32", 7, "expected ',' or ']'")]
    #[case("[[1, 2]]", "[[1, 300]]", 8, "300")]
    #[case("= [[1, 2]]", "", 8, "TYPE = LITERAL")]
    #[case("i64: 1, 0", "i64: 0, 0", 4, "transpose.C2")]
    #[case("[[1], [2]]", "[[1], [2]] +- -1", 12, "cannot be negative")]
    fn a_mistake_is_reported_with_its_line(
        #[case] right: &str,
        #[case] wrong: &str,
        #[case] line: usize,
        #[case] cause: &str,
    ) {
        let error = Suite::parse("own.yaml", &FILE.replace(right, wrong)).err().unwrap();
        let place = error.location().unwrap();
        assert_eq!((place.file(), place.line()), ("own.yaml", line), "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
}
