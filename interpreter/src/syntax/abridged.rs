//! A text without the insides of its long constants, which pest would walk a character at a time.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr2, memchr3};

/// Less than this is not worth cutting.
const SHORTEST_CUT: usize = 1 << 10;

pub(super) struct Abridged<'s> {
    whole: &'s str,
    text: Cow<'s, str>,
    /// Where each cut is in `text`, and where the whole text goes on after it.
    cuts: Vec<(usize, usize)>,
}

impl<'s> Abridged<'s> {
    pub fn uncut(whole: &'s str) -> Self {
        Self { whole, text: whole.into(), cuts: Vec::new() }
    }

    /// Leaves `[]` of each long `dense<[…]>`, and `""` of each long `"0x…"`. What only looks like
    /// one, as in a comment, is cut too: [`Self::cut_tokens`] lets the caller check.
    pub fn new(whole: &'s str) -> Self {
        let (mut text, mut cuts, mut copied) = (String::new(), Vec::new(), 0);
        for inside in insides(whole.as_bytes()).filter(|inside| inside.len() >= SHORTEST_CUT) {
            text.push_str(&whole[copied..inside.start]);
            cuts.push((text.len(), inside.end));
            copied = inside.end;
        }
        if cuts.is_empty() {
            return Self::uncut(whole);
        }
        text.push_str(&whole[copied..]);
        Self { whole, text: text.into(), cuts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn whole(&self) -> &'s str {
        self.whole
    }

    /// Where in [`Self::text`] each shortened token starts.
    pub fn cut_tokens(&self) -> impl Iterator<Item = usize> {
        self.cuts.iter().map(|&(at, _)| at - 1)
    }

    /// The offset in the whole text.
    pub fn restore(&self, offset: usize) -> usize {
        match self.cuts[..self.cuts.partition_point(|&(at, _)| at <= offset)].last() {
            Some(&(at, resumes)) => resumes + (offset - at),
            None => offset,
        }
    }
}

/// What lies between the brackets or quotes of each constant. None of it could end the token.
fn insides(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut position = 0;
    std::iter::from_fn(move || {
        loop {
            let start = position + memchr2(b'[', b'"', &text[position..])? + 1;
            let (before, rest) = text.split_at(start);
            position = start;
            if before.ends_with(b"dense<[") {
                position += memchr3(b'>', b'/', b'"', rest)?;
                if text[position - 1..].starts_with(b"]>") {
                    return Some(start..position - 1);
                }
            } else if before.ends_with(b"\"") && rest.starts_with(b"0x") {
                position += memchr3(b'"', b'\\', b'\n', rest)?;
                if text[position] == b'"' {
                    position += 1;
                    return Some(start..position - 1);
                }
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_constants_are_cut() {
        let (list, digits) = ("1, ".repeat(400), "ab".repeat(600));
        let whole = format!("dense<[[{list}]]> dense<[2]> \"0x{digits}\" end");
        let abridged = Abridged::new(&whole);
        assert_eq!(abridged.text(), "dense<[]> dense<[2]> \"\" end");
        assert_eq!(abridged.cut_tokens().collect::<Vec<_>>(), [6, 21]);
        let restored = [6, 7, 21, 22, 27].map(|offset| abridged.restore(offset));
        assert_eq!(restored, [6, 1209, 1223, 2426, whole.len()]);
    }
}
