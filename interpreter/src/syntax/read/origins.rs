//! The exporter's `loc(…)` of each op, with its aliases expanded.

use std::sync::Arc;

use rustc_hash::FxHashMap;

/// An origin grows no longer by expanding aliases; the outer frames of a longer one become `unknown`.
const LONGEST: usize = 4096;
/// Likewise for the brackets inside it, so that it can always be read again.
const DEEPEST: usize = 64;

#[derive(Default)]
pub(super) struct Origins<'s> {
    aliases: FxHashMap<&'s str, Arc<str>>,
}

impl<'s> Origins<'s> {
    /// An alias may refer only to those before it.
    pub fn define(&mut self, name: &'s str, location: &str) {
        if let Some(origin) = self.resolve(location) {
            self.aliases.insert(name, origin);
        }
    }

    /// What is inside `location`, a `loc(…)`, unless that is `unknown`.
    pub fn resolve(&self, location: &str) -> Option<Arc<str>> {
        let mut rest = location.split_once('(')?.1.strip_suffix(')')?.trim_matches(' ');
        if let Some(origin) = self.aliases.get(rest) {
            return Some(origin.clone());
        }
        let mut origin = String::new();
        while let Some(start) = rest.find(['#', '"']) {
            origin.push_str(&rest[..start]);
            rest = &rest[start..];
            let token;
            if rest.starts_with('"') {
                (token, rest) = rest.split_at(string_length(rest));
                origin.push_str(token);
            } else {
                let in_name = |c: char| c.is_alphanumeric() || "_.$-".contains(c);
                (token, rest) = rest
                    .split_at(rest[1..].find(|c| !in_name(c)).map_or(rest.len(), |end| end + 1));
                let fits = |alias: &&Arc<str>| {
                    origin.len() + alias.len() <= LONGEST && depth(alias) < DEEPEST
                };
                match self.aliases.get(token).filter(fits) {
                    Some(alias) => origin.push_str(alias),
                    None if rest.starts_with('<') => origin.push_str(token),
                    // The metadata of `fused<#alias>[…]` is not a location.
                    None if origin.ends_with('<') => origin.push_str("unit"),
                    None => origin.push_str("unknown"),
                }
            }
        }
        origin.push_str(rest);
        (origin != "unknown").then(|| origin.into())
    }
}

/// The length of the string that starts `text`, with its quotes.
fn string_length(text: &str) -> usize {
    let mut escaped = true;
    let closes = |byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().position(closes).map_or(text.len(), |end| end + 1)
}

/// Call sites nest at their end, so the brackets that close there give the depth.
fn depth(origin: &str) -> usize {
    origin.len() - origin.trim_end_matches([')', ']']).len()
}
