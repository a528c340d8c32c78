//! Reads the top level of a file: aliases, resources, modules and functions.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Attribute, Dictionary, Function, Location, Module};
use shlo_ops::{Error, Result, Type, require};

use super::Reader;
use super::attributes::{name, symbol};
use super::operation::{Arguments, Statement};
use crate::symbols::{self, Members, take_dictionaries, take_string};
use crate::syntax::grammar::Rule;
use crate::syntax::other_languages::unknown_op;
use crate::syntax::tree::{Node, Parts};

impl<'s> Reader<'s> {
    pub fn file(mut self, parts: Parts<'s>) -> Result<Module> {
        // Aliases and resources may come after their uses.
        let mut operations = Vec::new();
        let mut defined = FxHashSet::default();
        for node in parts {
            if node.as_rule() == Rule::operation {
                operations.push(node);
            } else if matches!(node.as_rule(), Rule::alias | Rule::resource) {
                let (is_alias, mut parts) = (node.as_rule() == Rule::alias, Parts::of(node));
                let (key, value) = (parts.required(), parts.required());
                if !defined.insert(key.as_str()) {
                    return Err(
                        self.invalid(&key, format!("`{}` is already defined", key.as_str()))
                    );
                }
                if value.as_rule() == Rule::location {
                    self.origins.define(key.as_str(), value.as_str());
                }
                if is_alias {
                    self.aliases.insert(key.as_str(), value);
                } else {
                    self.resources.insert(name(key.as_str())?, (value, None));
                }
            }
        }
        match self.members(operations.iter().cloned()) {
            Err(error) if error.message().starts_with("unknown op") => {
                Error::all(self.unknown_ops(operations)).and(Err(error))
            }
            outcome => outcome.map(symbols::flattened),
        }
    }

    /// The first use of each unknown op, so that one message can list them all.
    fn unknown_ops(&self, operations: Vec<Node<'s>>) -> Vec<Error> {
        let nodes = operations.into_iter().flat_map(Node::walk);
        let statements = nodes
            .filter(|node| node.as_rule() == Rule::operation)
            .filter_map(|node| self.statement(node).ok());
        let mut seen = FxHashSet::default();
        statements
            .filter(|statement| seen.insert(statement.name.clone()))
            .filter_map(|statement| Some(unknown_op(&statement.name)?.at(&statement.location)))
            .collect()
    }

    fn members(&mut self, nodes: impl Iterator<Item = Node<'s>>) -> Result<Members> {
        let (mut module, mut nested) = (Module::default(), Vec::new());
        for node in nodes.filter(|node| node.as_rule() != Rule::block_label) {
            let statement = self.statement(node)?;
            let location = statement.location.clone();
            let outcome = match (&*statement.name, &statement.results) {
                ("builtin.module", None) => {
                    self.module(statement).map(|members| nested.push(members))
                }
                ("func.func", None) => {
                    self.function(statement).map(|function| module.functions.push(function))
                }
                _ => self.operation(statement).map(|op| module.declarations.push(op)),
            };
            outcome.map_err(|error| error.at(&location))?;
        }
        Ok(Members { module, nested })
    }

    fn module(&mut self, statement: Statement<'s>) -> Result<Members> {
        let mut attributes = Dictionary::new();
        let mut body = None;
        for part in flattened(statement.form) {
            match part.as_rule() {
                Rule::symbol => drop(
                    attributes
                        .insert("sym_name".to_owned(), Attribute::String(symbol(part.as_str())?)),
                ),
                Rule::entry => self.add_entries([part].into_iter(), &mut attributes)?,
                Rule::region => {
                    require!(_, body.replace(part).is_none(), "a module has one region")
                }
                _ => {}
            }
        }
        let mut members = self
            .members(Parts::of(body.ok_or_else(|| Error::invalid("a module has one region"))?))?;
        members.module.name = take_string(&mut attributes, "sym_name")?;
        (members.module.attributes, members.module.location) = (attributes, statement.location);
        Ok(members)
    }

    fn function(&mut self, statement: Statement<'s>) -> Result<Function> {
        let mut function = Function { location: statement.location, ..Function::default() };
        let Header { argument_types, arguments, visibility, body } = match statement.form.as_rule()
        {
            Rule::generic => self.generic_header(statement.form, &mut function)?,
            _ => self.custom_header(statement.form, &mut function)?,
        };

        let labelled = body
            .clone()
            .and_then(|body| Parts::of(Parts::of(body).optional(Rule::block_label)?).nth(1));
        if let Some(list) = labelled {
            function.argument_locations = self.argument_locations(list);
        }
        let body = body.map(|body| self.region(body, arguments, "func.func")).transpose()?;
        symbols::completed(function, visibility.as_deref(), argument_types, body)
    }

    fn custom_header(&mut self, form: Node<'s>, function: &mut Function) -> Result<Header<'s>> {
        let mut parts = Parts::of(form);
        let is_versioned = parts.required().as_str().starts_with("vhlo");
        let mut visibility = parts.optional(Rule::identifier).map(|word| word.as_str().to_owned());
        function.name = symbol(parts.required().as_str())?;
        let arguments = parts.required();
        function.argument_locations = self.argument_locations(arguments.clone());
        let argument_types;
        (argument_types, function.argument_attributes) = self.annotated_types(arguments.clone())?;
        if let Some(results) =
            parts.optional(Rule::function_results).map(|node| Parts::of(node).required())
        {
            (function.result_types, function.result_attributes) = match results.as_rule() {
                Rule::arguments => self.annotated_types(results)?,
                _ => (vec![self.ty(results)?], Vec::new()),
            };
        }
        function.attributes = self.dictionary(parts.optional(Rule::dictionary))?;
        let body = parts.optional(Rule::region);
        // VHLO has them after the body.
        if let Some(versioned) = parts.next() {
            function.attributes = self.dictionary(Some(versioned))?;
            visibility = take_string(&mut function.attributes, "sym_visibility")?;
            function.argument_attributes =
                take_dictionaries(&mut function.attributes, "arg_attrs")?;
            function.result_attributes = take_dictionaries(&mut function.attributes, "res_attrs")?;
        }
        let body = body.filter(|body| body.part_count() > 0 || !is_versioned);
        let is_labelled = |body: &Node<'s>| {
            Parts::of(body.clone())
                .optional(Rule::block_label)
                .is_some_and(|label| Parts::of(label).count() > 1)
        };
        let arguments = if body.as_ref().is_none_or(is_labelled) {
            Vec::new()
        } else {
            self.arguments(arguments)?
        };
        Ok(Header { argument_types, arguments, visibility, body })
    }

    fn argument_locations(&self, list: Node<'s>) -> Vec<Location> {
        let location = |argument: Node<'s>| {
            let origin = Parts::of(argument.clone()).find(|part| part.as_rule() == Rule::location);
            self.place(&argument)
                .with_origin(origin.and_then(|origin| self.origins.resolve(origin.as_str())))
        };
        Parts::of(list).map(location).collect()
    }

    /// The type and the attributes of each argument or result.
    fn annotated_types(&mut self, list: Node<'s>) -> Result<(Vec<Type>, Vec<Dictionary>)> {
        let read = |mut parts: Parts<'s>| {
            parts.optional(Rule::value_name);
            Ok((self.ty(parts.required())?, self.dictionary(parts.optional(Rule::dictionary))?))
        };
        Parts::of(list).map(Parts::of).map(read).collect()
    }

    fn generic_header(&mut self, form: Node<'s>, function: &mut Function) -> Result<Header<'s>> {
        let (mut types, mut body) = (None, None);
        for part in flattened(form) {
            let function_type = Parts::of(part.clone()).take(2).collect::<Vec<_>>();
            match (part.as_rule(), &function_type[..]) {
                (Rule::entry, [key, ty])
                    if key.as_str() == "function_type"
                        && matches!(
                            ty.as_rule(),
                            Rule::function_type | Rule::versioned_function_type
                        ) =>
                {
                    types = Some(self.function_type(ty.clone())?);
                }
                (Rule::entry, _) => {
                    self.add_entries([part].into_iter(), &mut function.attributes)?
                }
                (Rule::region, [_, ..]) => {
                    require!(_, body.replace(part).is_none(), "a function has one region")
                }
                _ => {}
            }
        }
        let attributes = &mut function.attributes;
        let argument_types;
        (argument_types, function.result_types) =
            types.ok_or_else(|| Error::invalid("a function needs a `function_type`"))?;
        function.name = take_string(attributes, "sym_name")?
            .ok_or_else(|| Error::invalid("a function needs a `sym_name`"))?;
        function.argument_attributes = take_dictionaries(attributes, "arg_attrs")?;
        function.result_attributes = take_dictionaries(attributes, "res_attrs")?;
        Ok(Header {
            argument_types,
            arguments: Vec::new(),
            visibility: take_string(attributes, "sym_visibility")?,
            body,
        })
    }
}

/// What either form of a function says before its body is read.
struct Header<'s> {
    argument_types: Vec<Type>,
    /// Empty if the body's label names them.
    arguments: Arguments<'s>,
    visibility: Option<String>,
    body: Option<Node<'s>>,
}

/// The parts of either form of an op, with each entry and each region as a part of its own.
fn flattened(node: Node) -> Vec<Node> {
    let expand = |part| match Node::as_rule(&part) {
        Rule::properties | Rule::dictionary | Rule::regions => flattened(part),
        _ => vec![part],
    };
    Parts::of(node).flat_map(expand).collect()
}
