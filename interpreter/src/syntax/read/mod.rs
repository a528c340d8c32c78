//! Turns the grammar's tree into the IR.

mod attributes;
mod custom;
mod module;
mod operation;
mod origins;
mod own_syntax;
mod scope;
mod signature;
mod types;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Elements, Location, Source};
use shlo_ops::{Error, Result, Type};

use self::origins::Origins;
use self::scope::Scope;
use super::grammar::too_deep;
use super::tree::Node;

/// Bytes of aliases that may be expanded, besides a multiple of the text's length.
const ALIAS_ALLOWANCE: usize = 4 << 20;
/// The longest chain of aliases, with the brackets inside them.
const MAX_ALIAS_NESTING: usize = 64;

/// What is known of a text while it is being read.
pub(super) struct Reader<'s> {
    source: &'s Arc<Source>,
    scope: Scope<'s>,
    origins: Origins<'s>,
    /// The definitions of `#name` and `!name`.
    aliases: FxHashMap<&'s str, Node<'s>>,
    /// How many more bytes of aliases may be expanded: a few lines of them can stand for terabytes.
    alias_budget: usize,
    /// How many more attributes and types may nest.
    levels_left: usize,
    max_nesting: usize,
    /// The string of each `dense_resource`, and the elements last decoded from it.
    resources: FxHashMap<String, (Node<'s>, Option<Elements>)>,
    /// Tensor types by their text. A program has few distinct ones.
    tensor_types: FxHashMap<&'s str, Type>,
}

impl<'s> Reader<'s> {
    pub fn new(source: &'s Arc<Source>, max_nesting: usize) -> Self {
        Self {
            source,
            scope: Scope::default(),
            origins: Origins::default(),
            aliases: FxHashMap::default(),
            alias_budget: ALIAS_ALLOWANCE + 16 * source.text().len(),
            levels_left: max_nesting,
            max_nesting,
            resources: FxHashMap::default(),
            tensor_types: FxHashMap::default(),
        }
    }

    fn place(&self, node: &Node) -> Location {
        Location::new(self.source, node.span().start)
    }

    fn invalid(&self, node: &Node, message: impl Into<String>) -> Error {
        Error::invalid(message).at(&self.place(node))
    }

    /// Reads one level of an attribute or a type. An error without a place gets that of `node`.
    fn nested<T>(
        &mut self,
        node: Node<'s>,
        read: fn(&mut Self, Node<'s>) -> Result<T>,
    ) -> Result<T> {
        let offset = node.span().start;
        let outcome = match self.levels_left.checked_sub(1) {
            None => Err(too_deep(self.max_nesting)),
            Some(left) => {
                self.levels_left = left;
                let outcome = read(self, node);
                self.levels_left += 1;
                outcome
            }
        };
        outcome.map_err(|error| error.at(&Location::new(self.source, offset)))
    }

    /// Reads the definition of the alias `name`.
    fn expand<T>(&mut self, name: &str, read: fn(&mut Self, Node<'s>) -> Result<T>) -> Result<T> {
        let definition = self
            .aliases
            .get(name)
            .ok_or_else(|| Error::invalid(format!("`{name}` is not defined")))?;
        if self.max_nesting - self.levels_left > MAX_ALIAS_NESTING {
            return Err(Error::invalid(format!(
                "`{name}` refers to itself, or aliases nest more than {MAX_ALIAS_NESTING} deep"
            )));
        }
        self.alias_budget =
            (self.alias_budget.checked_sub(definition.as_str().len())).ok_or_else(|| {
                Error::runtime("the aliases expand to more than 16 times the length of the program")
            })?;
        read(self, definition.clone())
    }
}
