//! Runs the pest grammar, and puts its failures into words.

use std::sync::{Arc, Mutex, PoisonError};

use pest::Parser;
use pest::error::InputLocation;
use shlo_ops::ir::{Location, Source};
use shlo_ops::{Error, Result};

use super::abridged::Abridged;
use super::tree::Parts;
use super::{nesting, other_languages};

/// Nesting that any thread's stack has room for.
const SHALLOW: usize = 24;
/// More stack than the grammar and the reader need for one bracket, even unoptimised.
const STACK_PER_LEVEL: usize = 64 << 10;
/// A text with more brackets is not parsed a second time to find what was expected.
const EXPLAINED_BRACKETS: usize = 100_000;

#[derive(pest_derive::Parser)]
#[grammar = "syntax/grammar.pest"]
struct Grammar;

/// Parses `source` as `rule` and hands the parts to `read`, on a stack that is deep enough for both.
pub(super) fn parse<T: Send>(
    source: &Arc<Source>,
    rule: Rule,
    max_nesting: usize,
    read: impl for<'s> FnOnce(&'s Arc<Source>, Parts<'s>) -> Result<T> + Send,
) -> Result<T> {
    let nesting = nesting::measure(source.text(), max_nesting)
        .map_err(|offset| too_deep(max_nesting).at(&Location::new(source, offset)))?;
    let (abridged, uncut) = (Abridged::new(source.text()), Abridged::uncut(source.text()));
    let parse_whole = || Grammar::parse(rule, uncut.text()).map(|pairs| Parts::new(pairs, &uncut));
    let run = || match parse_abridged(rule, &abridged).map_or_else(parse_whole, Ok) {
        Ok(parts) => read(source, parts),
        Err(error) => {
            let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
            let details =
                (nesting.brackets <= EXPLAINED_BRACKETS).then(|| expectations(rule, source.text()));
            let (offset, expected) = details.flatten().unwrap_or((offset, Vec::new()));
            Err(syntax_error(source, offset, &expected))
        }
    };
    if nesting.depth <= SHALLOW {
        return run();
    }
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size((nesting.depth + SHALLOW) * STACK_PER_LEVEL);
        let parser = thread.spawn_scoped(scope, run).map_err(|error| {
            Error::runtime(format!("no stack for {} levels of nesting: {error}", nesting.depth))
        })?;
        parser.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The tree, if there are cuts and each is inside a token that the grammar does not look into.
fn parse_abridged<'s>(rule: Rule, text: &'s Abridged) -> Option<Parts<'s>> {
    let mut cuts = text.cut_tokens().peekable();
    cuts.peek()?;
    let pairs = Grammar::parse(rule, text.text()).ok()?;
    let mut tokens = (pairs.clone().flatten())
        .filter(|pair| matches!(pair.as_rule(), Rule::elements | Rule::string))
        .map(|pair| pair.as_span().start());
    cuts.all(|cut| tokens.any(|token| token == cut)).then(|| Parts::new(pairs, text))
}

pub(crate) fn too_deep(limit: usize) -> Error {
    Error::runtime(format!(
        "the program nests more than {limit} deep; {} raises the limit",
        shlo_ops::setting("max_nesting")
    ))
}

/// The furthest that the grammar gets, and the tokens that would take it further.
fn expectations(rule: Rule, text: &str) -> Option<(usize, Vec<String>)> {
    // pest's switch is one for the process, and slows the parser too much to leave on.
    static DETAIL: Mutex<()> = Mutex::new(());
    let _only_user = DETAIL.lock().unwrap_or_else(PoisonError::into_inner);
    pest::set_error_detail(true);
    let outcome = Grammar::parse(rule, text);
    pest::set_error_detail(false);
    let attempts = outcome.err()?.parse_attempts()?;
    Some((
        attempts.max_position,
        attempts.expected_tokens().iter().map(ToString::to_string).collect(),
    ))
}

fn syntax_error(source: &Arc<Source>, offset: usize, expected: &[String]) -> Error {
    let text = source.text();
    let error = foreign_op(text, offset).unwrap_or_else(|| {
        let found = match token_at(text, offset) {
            "" => "the end of the text".to_owned(),
            "\n" => "the end of the line".to_owned(),
            "\u{a0}" => "a no-break space (U+00A0), where MLIR needs a plain one".to_owned(),
            "\u{1b}" => "a terminal's colour code; save the program without colours".to_owned(),
            token => format!("`{}`", token.escape_debug().to_string().replace("\\\"", "\"")),
        };
        Error::invalid(match describe(expected).split_last() {
            None => format!("malformed text at or after {found}"),
            Some((last, [])) => format!("expected {last}, found {found}"),
            Some((last, others)) => {
                format!("expected {} or {last}, found {found}", others.join(", "))
            }
        })
    });
    // The end of the text is shown on the last line that has any.
    error.at(&Location::new(source, offset.min(text.trim_end().len())))
}

/// The word or the one character at `offset`.
pub(super) fn token_at(text: &str, offset: usize) -> &str {
    const LONGEST: usize = 40;
    let rest = &text[offset..];
    let in_word = |c: char| c.is_alphanumeric() || "_.%@#!-+".contains(c);
    let word = &rest[..rest.floor_char_boundary(LONGEST)];
    let length = word.find(|c| !in_word(c)).unwrap_or(word.len());
    &rest[..rest.ceil_char_boundary(length.max(1).min(rest.len()))]
}

/// Sums up the grammar's tokens: those that start the same kind of thing become its name.
fn describe(tokens: &[String]) -> Vec<String> {
    const PUNCTUATION: [&str; 8] = [",", ":", "=", "->", ")", "]", ">", "}"];
    const KEYWORDS: [&str; 15] = [
        "(",
        "[",
        "{",
        "<",
        "\"",
        "cond",
        "do",
        "init",
        "across",
        "dimensions",
        "dim_numbers",
        "window",
        "inits",
        "dimension",
        "x",
    ];
    let has = |token: &str| tokens.iter().any(|expected| expected == token);
    let quote = |wanted: &[&str]| {
        wanted.iter().filter(|token| has(token)).map(|token| format!("`{token}`")).collect()
    };
    let kinds = [
        ("func.func", "an op"),
        ("dense", "an attribute"),
        ("tensor", "a type"),
        ("%", "a value"),
        ("@", "a symbol"),
        ("0x", "a number"),
        ("a..z", "a name"),
    ];
    let mut described: Vec<String> = quote(&PUNCTUATION);
    match kinds.into_iter().find(|(token, _)| has(token)) {
        // A name that could go on is not what is missing.
        Some((_, kind)) if kind != "a name" || described.is_empty() => {
            described.insert(0, kind.to_owned())
        }
        _ => described.extend::<Vec<String>>(quote(&KEYWORDS)),
    }
    described
}

/// The error for the op whose line holds `offset`, if shlo cannot know its custom form.
fn foreign_op(text: &str, offset: usize) -> Option<Error> {
    let line = text[..offset].trim_end().rsplit('\n').next()?.trim_start();
    let code = if line.starts_with('%') { line.split_once('=')?.1.trim_start() } else { line };
    let name = token_at(code, 0);
    let is_attribute = code[name.len()..].trim_start().starts_with('=');
    let is_cut_short = text[offset..].trim_start().is_empty();
    other_languages::unknown_op(name).filter(|_| !is_attribute && !is_cut_short)
}
