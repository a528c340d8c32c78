//! Finds the argument that a key of a checkpoint names.

use std::collections::HashMap;

use shlo_ops::types::joined;
use shlo_ops::{Error, Result};

/// The most candidates that a message lists.
const LISTED: usize = 8;

/// Exporters spell one path in many ways: `params['h.0']['w']`, `h.0.w`, `h/0/w`. Some, such as
/// `p_h_0_w`, also lose the difference between a dot and an underscore.
fn words(name: &str, splits_underscores: bool) -> Vec<&str> {
    name.split(|c: char| !c.is_alphanumeric() && (c != '_' || splits_underscores))
        .filter(|word| !word.is_empty())
        .collect()
}

/// The arguments that have each name or end of a name, with how many words come before it.
type Ends<'a> = HashMap<Vec<&'a str>, Vec<(usize, usize)>>;

pub(crate) struct Names<'a> {
    names: &'a [Option<String>],
    /// With underscores as letters, and as separators.
    ends: [Ends<'a>; 2],
}

impl<'a> Names<'a> {
    pub fn new(names: &'a [Option<String>]) -> Self {
        let ends = [false, true].map(|splits| {
            let mut ends = Ends::new();
            for (position, name) in names.iter().enumerate() {
                let words = words(name.as_deref().unwrap_or(""), splits);
                for skipped in words.len().saturating_sub(32)..words.len() {
                    ends.entry(words[skipped..].to_vec()).or_default().push((position, skipped));
                }
            }
            ends
        });
        Self { names, ends }
    }

    pub fn is_empty(&self) -> bool {
        self.ends[0].is_empty()
    }

    /// The argument whose name is `key`, or else the only one whose name ends with it. A key may
    /// also have words before all that a name has after its first, as `model.h.0.w` has.
    pub fn position(&self, key: &str) -> Result<Option<usize>> {
        for (ends, splits) in self.ends.iter().zip([false, true]) {
            let words = words(key, splits);
            let found = ends.get(&words).map_or(&[][..], Vec::as_slice);
            let whole =
                |most: usize| Vec::from_iter(found.iter().filter(|(_, skipped)| *skipped <= most));
            let longer = (1..words.len())
                .filter_map(|start| ends.get(&words[start..]))
                .map(|found| Vec::from_iter(found.iter().filter(|(_, skipped)| *skipped <= 1)));
            let is_qualified = |matches: &Vec<&(usize, usize)>| {
                matches.iter().all(|&&(position, skipped)| {
                    self::words(self.name(position), splits).len() - skipped > 1
                })
            };
            let mut tiers = [whole(0), whole(1), whole(usize::MAX)]
                .into_iter()
                .chain(longer.filter(is_qualified));
            match tiers.find(|matches| !matches.is_empty()).as_deref() {
                None => {}
                Some([(position, _)]) => return Ok(Some(*position)),
                Some(several) => {
                    let candidates =
                        self.listed(several.iter().map(|(position, _)| *position).collect());
                    return Err(Error::invalid(format!(
                        "the key {key:?} could name several arguments: {candidates}"
                    )));
                }
            }
        }
        Ok(None)
    }

    /// The error for a key that has no [`Names::position`].
    pub fn unknown(&self, key: &str) -> Error {
        let words = words(key, true);
        let shared = |&position: &usize| {
            self::words(self.name(position), true)
                .iter()
                .filter(|word| words.contains(word))
                .count()
        };
        let mut nearest = Vec::from_iter(
            (0..self.names.len()).filter(|&position| self.names[position].is_some()),
        );
        nearest.sort_by_cached_key(|position| std::cmp::Reverse(shared(position)));
        Error::invalid(format!(
            "the key {key:?} names no argument; the nearest are {}",
            self.listed(nearest)
        ))
    }

    fn name(&self, position: usize) -> &'a str {
        self.names[position].as_deref().unwrap_or("")
    }

    fn listed(&self, positions: Vec<usize>) -> String {
        let names = positions
            .iter()
            .take(LISTED)
            .map(|&position| format!("{} (arg{position})", self.name(position)));
        let more = positions.len().saturating_sub(LISTED);
        joined(names.chain((more > 0).then(|| format!("and {more} more"))))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Names;

    #[rstest]
    #[case("x", Ok(0))]
    #[case("h.0.attn.c_proj.weight", Ok(1))]
    #[case("h/0/attn/proj/weight", Ok(2))]
    #[case("proj.weight", Ok(2))]
    #[case("transformer.h.0.attn.c_proj.weight", Ok(1))]
    #[case("layers.3.norm.bias", Ok(3))]
    #[case("bias", Ok(3))]
    #[case("weight", Err("several arguments: params['h.0.attn.c_proj.weight'] (arg1), params"))]
    #[case("h.1.attn.proj.weight", Err("the nearest are params['h.0.attn.c_proj.weight'] (arg1)"))]
    #[case("decoder.x", Err("names no argument"))]
    fn a_key_finds_its_argument(#[case] key: &str, #[case] expected: Result<usize, &str>) {
        let names = [
            "x",
            "params['h.0.attn.c_proj.weight']",
            "params['h'][0]['attn']['proj'].weight",
            "p_layers_3_norm_bias",
        ];
        let names = names.map(|name| Some(name.to_owned()));
        let names = Names::new(&names);
        match (
            names.position(key).and_then(|found| found.ok_or_else(|| names.unknown(key))),
            expected,
        ) {
            (Ok(position), expected) => assert_eq!(Ok(position), expected),
            (Err(error), expected) => {
                assert!(error.message().contains(expected.unwrap_err()), "{error}")
            }
        }
    }
}
