//! Reads a custom form by the op's declared [`Syntax`].

use shlo_ops::ir::{Attribute, Elements, Operation};
use shlo_ops::syntax::{Form, Piece, Syntax, Types};
use shlo_ops::{ElementType, Error, Result, Tensor, Type, registry, require};

use super::Reader;
use super::attributes::{insert, integers, number, symbol};
use crate::syntax::grammar::{Rule, token_at};
use crate::syntax::other_languages::unknown_op;
use crate::syntax::spelling::{DOT_DIMENSIONS, SLICE_RANGES, is_terminator};
use crate::syntax::tree::{Node, Parts};

/// The terms of a custom form that no piece has taken yet.
struct Terms<'s> {
    /// Last first.
    nodes: Vec<Node<'s>>,
    /// Whether a piece has been read, so that a comma must come before the next.
    is_started: bool,
}

impl<'s> Terms<'s> {
    fn new(nodes: impl Iterator<Item = Node<'s>>) -> Self {
        let mut nodes: Vec<_> = nodes.collect();
        nodes.reverse();
        Self { nodes, is_started: false }
    }

    /// The next term if it is `wanted`, and has a comma before it exactly when it should.
    fn take(
        &mut self,
        follows_comma: bool,
        wanted: impl Fn(&Node<'s>) -> bool,
    ) -> Option<Node<'s>> {
        let needs_comma = follows_comma && self.is_started;
        match (&self.nodes[..], needs_comma) {
            ([.., term], false) if term.as_rule() != Rule::comma && wanted(term) => {}
            ([.., term, comma], true) if comma.as_rule() == Rule::comma && wanted(term) => {
                drop(self.nodes.pop())
            }
            _ => return None,
        }
        self.is_started = true;
        self.nodes.pop()
    }

    fn rule(&mut self, follows_comma: bool, rule: Rule) -> Option<Node<'s>> {
        self.take(follows_comma, |term| term.as_rule() == rule)
    }

    /// What follows `keyword =`.
    fn field(&mut self, follows_comma: bool, keyword: &str) -> Option<Parts<'s>> {
        let is_named = |term: &Node<'s>| {
            term.as_rule() == Rule::field && Parts::of(term.clone()).required().as_str() == keyword
        };
        let mut parts = Parts::of(self.take(follows_comma, is_named)?);
        parts.required();
        Some(parts)
    }
}

impl<'s> Reader<'s> {
    /// An unknown op is read if it has the usual form, to be reported with all else that is unsupported.
    pub(super) fn custom(&mut self, parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        self.declared(parts, op).map_err(|error| unknown_op(&op.name).unwrap_or(error))
    }

    fn declared(&mut self, parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        let syntax = if is_terminator(&op.name) {
            Syntax::operands(Types::Operands)
        } else {
            registry::find(&op.name).map_or(Syntax::USUAL, |definition| definition.syntax)
        };
        let (mut terms, mut signature) = (Vec::new(), None);
        for part in parts {
            match part.as_rule() {
                Rule::dictionary => self.add_attributes(Some(part), op)?,
                Rule::signature => signature = Some(part),
                // `optimization_barrier()` has no operands.
                Rule::group
                    if matches!(syntax.types, Types::Pairwise) && part.part_count() == 0 => {}
                // Early StableHLO put the operands in brackets: `stablehlo.convert(%a)`.
                Rule::group if terms.is_empty() && matches!(syntax.pieces, [Piece::Operands]) => {
                    terms.extend(Parts::of(part))
                }
                // The flags of `arith` let a compiler assume more, and change no result that is defined.
                Rule::foreign_attribute if op.name.starts_with("arith.") => {}
                Rule::keyword
                    if op.name.starts_with("arith.")
                        && matches!(part.as_str(), "exact" | "nneg") => {}
                // MLIR prints an empty list of operands between two commas.
                Rule::comma
                    if terms.last().is_some_and(|last: &Node| last.as_rule() == Rule::comma)
                        && op.name == "stablehlo.dynamic_slice" => {}
                // The further operands of a `dot_general` are in brackets.
                Rule::indices if op.name == "stablehlo.dot_general" => {
                    let comma = terms.last().cloned();
                    terms.extend(
                        Parts::of(part)
                            .flat_map(|value| comma.clone().into_iter().chain([value]))
                            .skip(1),
                    );
                }
                _ => terms.push(part),
            }
        }
        self.pieces(syntax.pieces, Terms::new(terms.into_iter()), op)?;
        self.signature(signature, syntax.types, op)
    }

    fn pieces(&mut self, pieces: &[Piece], mut terms: Terms<'s>, op: &mut Operation) -> Result<()> {
        let unexpected = |reader: &Self, terms: &Terms, expected: &str| {
            let next = terms.nodes.iter().rfind(|term| term.as_rule() != Rule::comma);
            next.map_or(Error::invalid(format!("expected {expected}")), |term| {
                reader.invalid(
                    term,
                    format!("expected {expected}, found `{}`", token_at(term.as_str(), 0)),
                )
            })
        };
        for &piece in pieces {
            if !self.piece(piece, piece.follows_comma(), &mut terms, op)? {
                let comma = if piece.follows_comma() && terms.is_started { ", " } else { "" };
                return Err(unexpected(self, &terms, &format!("`{comma}{}`", example(piece))));
            }
        }
        if terms.nodes.is_empty() {
            Ok(())
        } else {
            Err(unexpected(self, &terms, &format!("the types of `{}`", op.name)))
        }
    }

    /// Reads `piece` into `op`; false if the terms do not go on with it.
    fn piece(
        &mut self,
        piece: Piece,
        comma: bool,
        terms: &mut Terms<'s>,
        op: &mut Operation,
    ) -> Result<bool> {
        let is_empty_list =
            |term: &Node<'s>| term.as_rule() == Rule::list && term.part_count() == 0;
        let outcome = match piece {
            Piece::Optional(&piece) => Some(self.piece(piece, comma, terms, op).map(drop)),
            Piece::Joined(&piece) => return self.piece(piece, false, terms, op),
            Piece::Operands => {
                let mut comma = comma;
                while self.piece(Piece::Operand, comma, terms, op)? {
                    comma = true;
                }
                Some(Ok(()))
            }
            Piece::Operand => terms
                .rule(comma, Rule::value)
                .map(|value| self.value(&value).map(|value| op.operands.push(value))),
            Piece::Named(keyword, name, form) => terms.field(comma, keyword).map(|mut value| {
                insert(&mut op.attributes, name, self.shortened(value.required(), form)?)?;
                value.next().map_or(Ok(()), |extra| {
                    Err(self.invalid(&extra, format!("`{keyword}` takes one list")))
                })
            }),
            Piece::Bare(name, form) => terms
                .take(comma, |term| {
                    !matches!(term.as_rule(), Rule::value | Rule::field | Rule::group)
                })
                .map(|value| insert(&mut op.attributes, name, self.shortened(value, form)?)),
            Piece::Word(word) => terms.take(false, |term| term.as_str() == word).map(|_| Ok(())),
            Piece::Group(pieces) => terms
                .rule(false, Rule::group)
                .map(|group| self.pieces(pieces, Terms::new(Parts::of(group)), op)),
            Piece::Index(name) => terms
                .take(false, |term| term.as_rule() == Rule::list && term.part_count() == 1)
                .map(|list| {
                    insert(
                        &mut op.attributes,
                        name,
                        self.shortened(Parts::of(list).required(), Form::Number(ElementType::I32))?,
                    )
                }),
            Piece::Indices => terms
                .take(false, |term| term.as_rule() == Rule::indices || is_empty_list(term))
                .map(|list| {
                    self.values(Parts::of(list)).map(|indices| op.operands.extend(indices))
                }),
            Piece::Regions => Some(self.add_regions(terms.rule(false, Rule::regions), op)),
            Piece::SliceRanges => terms
                .take(false, |term| term.as_rule() == Rule::slice_ranges || is_empty_list(term))
                .map(|ranges| slice_ranges(ranges, op)),
            Piece::DotDimensions => {
                let batching = terms.field(comma, "batching_dims");
                terms
                    .field(comma, "contracting_dims")
                    .map(|contracting| dot_dimensions(batching, contracting, op))
            }
            Piece::FloatFormat => terms
                .field(comma, "format")
                .map(|mut value| float_format(value.required().as_str(), op)),
        };
        Ok(outcome.transpose()?.is_some())
    }

    /// An attribute in its short `form`, or else written in full.
    fn shortened(&mut self, node: Node<'s>, form: Form) -> Result<Attribute> {
        let (text, place) = (node.as_str(), self.place(&node));
        let attribute = match (form, node.as_rule()) {
            (Form::Number(ty), Rule::typed_number) => number(node, Some(ty)),
            (Form::Integers, Rule::list) => integers(node).map(|values| Attribute::array(&values)),
            (Form::Extents, Rule::list) => integers(node).and_then(|values| {
                let extents = Tensor::from_slice(&[values.len()], &values)?
                    .reinterpreted(ElementType::Index, &[values.len()]);
                Ok(Attribute::Elements(Elements::Dense(extents)))
            }),
            (Form::Enum(kind), Rule::identifier | Rule::keyword) => {
                Ok(Attribute::enumeration(kind, text))
            }
            (Form::Enums(kind), Rule::list) => Parts::of(node)
                .map(|case| self.shortened(case, Form::Enum(kind)))
                .collect::<Result<_>>()
                .map(Attribute::List),
            (Form::Numbered(words), _) => {
                (words.iter().position(|word| *word == text.trim_matches('"')))
                    .map(|position| Attribute::integer(position as i64))
                    .ok_or_else(|| Error::invalid(format!("expected one of {}", words.join(", "))))
            }
            (Form::Struct(kind), Rule::fields) => self.record(kind, node),
            (Form::Opaque(kind), Rule::angled) => Ok(Attribute::Opaque(format!("#{kind}{text}"))),
            (Form::Name, Rule::symbol) => symbol(text).map(Attribute::String),
            (Form::Name, _) => Err(Error::invalid("expected `@name`")),
            (Form::Enums(_), Rule::dictionary) => Err(Error::invalid("expected a list")),
            _ => self.attribute(node),
        };
        attribute.map_err(|error| error.at(&place))
    }
}

/// How `piece` looks, for a message.
fn example(piece: Piece) -> String {
    match piece {
        Piece::Optional(&piece) | Piece::Joined(&piece) => return example(piece),
        Piece::Named(keyword, ..) => return format!("{keyword} = …"),
        Piece::Bare(word, _) | Piece::Word(word) => word,
        Piece::Operands | Piece::Operand => "%operand",
        Piece::Group(_) | Piece::Regions => "(…)",
        Piece::Index(_) | Piece::Indices => "[index]",
        Piece::SliceRanges => "[start:limit, …]",
        Piece::DotDimensions => "contracting_dims = […] x […]",
        Piece::FloatFormat => "format = e5m10",
    }
    .to_owned()
}

fn slice_ranges(ranges: Node, op: &mut Operation) -> Result<()> {
    let ranges = Parts::of(ranges).map(integers).collect::<Result<Vec<_>>>()?;
    for (column, name) in SLICE_RANGES.into_iter().enumerate() {
        let values: Vec<i64> =
            ranges.iter().map(|range| range.get(column).copied().unwrap_or(1)).collect();
        insert(&mut op.attributes, name, Attribute::array(&values))?;
    }
    Ok(())
}

fn dot_dimensions<'s>(
    batching: Option<Parts<'s>>,
    contracting: Parts<'s>,
    op: &mut Operation,
) -> Result<()> {
    let mut fields = Vec::new();
    for (lists, (_, names)) in [batching, Some(contracting)].into_iter().zip(DOT_DIMENSIONS) {
        let Some(lists) = lists else { continue };
        let lists = lists
            .filter(|part| part.as_rule() != Rule::cross)
            .map(integers)
            .collect::<Result<Vec<_>>>()?;
        require!(
            _,
            lists.len() == 2,
            "expected the dimensions of both operands, as in `[1] x [0]`"
        );
        // The generic form leaves out an empty list.
        let given = names.into_iter().zip(lists).filter(|(_, list)| !list.is_empty());
        fields.extend(given.map(|(name, list)| {
            (name, Attribute::List(list.into_iter().map(Attribute::integer).collect()))
        }));
    }
    insert(
        &mut op.attributes,
        "dot_dimension_numbers",
        Attribute::structure("stablehlo.dot", fields),
    )
}

fn float_format(text: &str, op: &mut Operation) -> Result<()> {
    let (exponent, mantissa) =
        text.strip_prefix('e').and_then(|rest| rest.split_once('m')).unwrap_or_default();
    for (name, digits) in [("exponent_bits", exponent), ("mantissa_bits", mantissa)] {
        let bits: i32 = digits.parse().map_err(|_| {
            Error::invalid(format!("expected a format such as `e5m10`, found `{text:.40}`"))
        })?;
        insert(&mut op.attributes, name, Attribute::Integer(bits.into(), ElementType::I32))?;
    }
    Ok(())
}
