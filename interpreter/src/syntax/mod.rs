//! MLIR text: read into the IR, and printed from it.

mod abridged;
mod decimal;
mod grammar;
mod literal;
mod nesting;
mod other_languages;
mod print;
mod read;
mod spelling;
mod tree;

use std::sync::Arc;

use shlo_ops::ir::{Attribute, Module, Source};
use shlo_ops::{Error, Result, Tensor, TensorType, Type};

use self::grammar::Rule;
pub(crate) use self::grammar::too_deep;
use self::literal::{Integers, Literal};
pub(crate) use self::other_languages::related_dialect;
pub(crate) use self::print::quoted;
pub use self::print::{PrintOptions, print, print_elements, print_with};
use self::read::Reader;
pub(crate) use self::spelling::{DYNAMIC, TF32_PADDING, is_terminator};

/// The deepest that brackets may nest, unless the caller asks for more.
pub const MAX_NESTING: usize = 512;
/// The most that a caller may ask for: the stack of the passes has room for no more.
pub const HIGHEST_MAX_NESTING: usize = 4096;
/// The most dimensions that a tensor type may have.
pub const MAX_RANK: usize = 128;

/// Reads a program. Checks the scopes and types of values, and that types are well formed; the
/// constraints of ops are left to the verifier.
pub fn parse(source: &Arc<Source>) -> Result<Module> {
    parse_nested(source, MAX_NESTING)
}

/// [`parse`], with another limit than [`MAX_NESTING`].
pub fn parse_nested(source: &Arc<Source>, max_nesting: usize) -> Result<Module> {
    grammar::parse(source, Rule::file, max_nesting, |source, parts| {
        Reader::new(source, max_nesting).file(parts)
    })
    .map_err(|error| other_languages::hlo_text(source).unwrap_or(error))
}

/// Reads one type, such as `tensor<2x?xf32>`.
pub fn parse_type(text: &str) -> Result<Type> {
    let source = &Source::new("<type>", text);
    grammar::parse(source, Rule::one_type, MAX_NESTING, |source, mut parts| {
        Reader::new(source, MAX_NESTING).ty(parts.required())
    })
}

/// Reads one attribute, as the generic form writes it.
pub(crate) fn parse_attribute(text: &str) -> Result<Attribute> {
    let source = &Source::new("<attribute>", text);
    grammar::parse(source, Rule::one_attribute, MAX_NESTING, |source, mut parts| {
        Reader::new(source, MAX_NESTING).attribute(parts.required())
    })
}

/// Reads nested lists such as `[[1, 2], [3, 4]]`, or one element that fills the tensor, as a tensor
/// of type `ty`. The lists give the sizes of dynamic dimensions, and `[]` is any empty tensor.
pub fn parse_literal(text: &str, ty: &TensorType) -> Result<Tensor> {
    let mut literal = Literal::new(text, Integers::InRange);
    literal.tensor(ty).map_err(|error: Error| {
        let column = text[..literal.position()].chars().count() + 1;
        error.context(format_args!("at character {column} of a literal for {ty}"))
    })
}
