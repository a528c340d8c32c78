//! The tree that the grammar gives, with the strings and offsets of the whole text.

use std::iter::Peekable;
use std::ops::Range;

use pest::iterators::{Pair, Pairs};

use super::abridged::Abridged;
use super::grammar::Rule;

#[derive(Clone)]
pub(super) struct Node<'s> {
    pair: Pair<'s, Rule>,
    text: &'s Abridged<'s>,
}

impl<'s> Node<'s> {
    pub fn as_rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn as_str(&self) -> &'s str {
        &self.text.whole()[self.span()]
    }

    pub fn span(&self) -> Range<usize> {
        let span = self.pair.as_span();
        self.text.restore(span.start())..self.text.restore(span.end())
    }

    pub fn part_count(&self) -> usize {
        self.pair.clone().into_inner().len()
    }

    /// This node and all within it, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        let within = self.pair.clone().into_inner().flatten();
        std::iter::once(self.pair).chain(within).map(move |pair| Self { pair, text: self.text })
    }
}

/// The children of a node, taken in order.
pub(super) struct Parts<'s> {
    pairs: Peekable<Pairs<'s, Rule>>,
    text: &'s Abridged<'s>,
}

impl<'s> Parts<'s> {
    pub fn new(pairs: Pairs<'s, Rule>, text: &'s Abridged<'s>) -> Self {
        Self { pairs: pairs.peekable(), text }
    }

    pub fn of(node: Node<'s>) -> Self {
        Self::new(node.pair.into_inner(), node.text)
    }

    /// The next child, where the grammar guarantees one.
    pub fn required(&mut self) -> Node<'s> {
        self.next().expect("the grammar requires this part")
    }

    /// The next child, if it is a `rule`.
    pub fn optional(&mut self, rule: Rule) -> Option<Node<'s>> {
        let pair = self.pairs.next_if(|pair| pair.as_rule() == rule)?;
        Some(Node { pair, text: self.text })
    }

    /// The next children, for as long as they are a `rule`.
    pub fn repeated(&mut self, rule: Rule) -> impl Iterator<Item = Node<'s>> {
        std::iter::from_fn(move || self.optional(rule))
    }
}

impl<'s> Iterator for Parts<'s> {
    type Item = Node<'s>;

    fn next(&mut self) -> Option<Node<'s>> {
        Some(Node { pair: self.pairs.next()?, text: self.text })
    }
}
