//! Which cases of a suite are run.

use shlo_ops::setting;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use shlo_ops::{Result, require};

use crate::case::INVALID;
use crate::{Case, Suite};

/// Filters on cases. A case must pass each one that is not empty, by matching any of its items.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub ops: Vec<String>,
    pub types: Vec<String>,
    pub tags: Vec<String>,
    /// Names, in which `*` stands for any text.
    pub names: Vec<String>,
    pub skipped_tags: Vec<String>,
    /// Whether invalid programs are included.
    pub invalid: bool,
    pub shard: Option<Shard>,
}

/// One of `count` equal parts of the selected cases, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Selection {
    /// Whether any case of `op` may be selected. The files of other ops need not be read.
    pub fn may_include(&self, op: &str) -> bool {
        let names_op = |name: &str| match name.split_once('*') {
            Some((start, _)) if !start.contains('/') => op.starts_with(start),
            _ => name.split('/').next() == Some(op),
        };
        passes(&self.ops, |own| is_op(own, op)) && passes(&self.names, names_op)
    }

    /// A digest of the cases that all shards together select.
    pub fn fingerprint(&self, suite: &Suite) -> Result<String> {
        let whole = Self { shard: None, ..self.clone() }.apply(suite)?;
        let digest = whole
            .iter()
            .fold(Sha256::new(), |digest, case| digest.chain_update(&case.name).chain_update("\n"));
        Ok(digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// The selected cases. A filter that matches nothing is taken for a slip.
    pub fn apply<'a>(&self, suite: &'a Suite) -> Result<Vec<&'a Case>> {
        type Matches = fn(&str, &Case) -> bool;
        let filters: [(&str, &[String], Matches); 4] = [
            ("op", &self.ops, |op, case| is_op(op, &case.op)),
            ("case", &self.names, |pattern, case| matches_pattern(pattern, &case.name)),
            ("type", &self.types, |ty, case| case.element == ty),
            ("tag", &self.tags, |tag, case| case.has_tag(tag)),
        ];
        let mut cases: Vec<_> = suite.cases().iter().collect();
        for (flag, items, matches) in filters {
            for item in items {
                let is_used = suite.cases().iter().any(|case| matches(item, case));
                require!(
                    _,
                    is_used,
                    "{} {item} matches no case; {} shows them",
                    setting(flag),
                    setting("list")
                );
            }
            cases.retain(|case| passes(items, |item| matches(item, case)));
        }
        cases.retain(|case| !self.skipped_tags.iter().any(|tag| case.has_tag(tag)));
        require!(
            _,
            !cases.is_empty(),
            "no case passes all the filters; {} shows the cases",
            setting("list")
        );
        cases.retain(|case| self.invalid || !case.has_tag(INVALID));
        require!(
            _,
            !cases.is_empty(),
            "only invalid programs are selected; {} sends them",
            setting("invalid")
        );
        let Shard { index, count } = self.shard.unwrap_or(Shard { index: 1, count: 1 });
        Ok(cases.into_iter().skip(index - 1).step_by(count).collect())
    }
}

fn passes(filter: &[String], matches: impl Fn(&str) -> bool) -> bool {
    filter.is_empty() || filter.iter().any(|item| matches(item))
}

fn is_op(given: &str, op: &str) -> bool {
    given.trim_start_matches("stablehlo.") == op
}

/// Whether `name` is `pattern` with some text in place of each `*`.
pub(crate) fn matches_pattern(pattern: &str, name: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = pattern.rsplit_once('*').unwrap_or(("", pattern));
    let rest = name.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
    rest.and_then(|rest| {
        middle.split('*').try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))
    })
    .is_some()
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(index, count)| Self { index, count });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or("expected I/N with I from 1 to N, such as 2/4")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::{Selection, matches_pattern};

    #[rstest]
    #[case("add/wraps/i8", true)]
    #[case("add/wraps", false)]
    #[case("add/*", true)]
    #[case("*/i8", true)]
    #[case("a*/w*s/*", true)]
    #[case("*/ui8", false)]
    #[case("add/wraps/*/i8", false)]
    fn a_star_stands_for_any_text(#[case] pattern: &str, #[case] matches: bool) {
        assert_eq!(matches_pattern(pattern, "add/wraps/i8"), matches);
        assert!(
            Selection { names: vec![pattern.to_owned()], ..Selection::default() }
                .may_include("add")
        );
    }
}
