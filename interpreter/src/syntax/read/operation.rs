//! Reads ops and regions, and binds the names of their values.

use shlo_ops::ir::{Location, Operation, Region, Var};
use shlo_ops::{Error, Result, Type, registry, require};

use super::Reader;
use super::attributes::name;
use crate::syntax::grammar::Rule;
use crate::syntax::other_languages::related_dialect;
use crate::syntax::spelling::{FUNCTION_RETURN, in_known_dialect, is_terminator};
use crate::syntax::tree::{Node, Parts};

/// An op as the text has it: nothing is named yet.
pub(super) struct Statement<'s> {
    pub results: Option<Node<'s>>,
    pub form: Node<'s>,
    /// With its dialect.
    pub name: String,
    pub location: Location,
}

/// The arguments of a region, by name.
pub(super) type Arguments<'s> = Vec<(Node<'s>, Type)>;

impl<'s> Reader<'s> {
    pub(super) fn statement(&self, node: Node<'s>) -> Result<Statement<'s>> {
        let mut parts = Parts::of(node);
        let (results, form) = (parts.optional(Rule::results), parts.required());
        let location = self
            .place(&form)
            .with_origin(parts.next().and_then(|origin| self.origins.resolve(origin.as_str())));
        let name = match Parts::of(form.clone()).required().as_str() {
            short @ ("return" | "call" | "func") => format!("func.{short}"),
            "builtin.func" | "vhlo.func_v1" | "\"vhlo.func_v1\"" => "func.func".to_owned(),
            "module" => "builtin.module".to_owned(),
            text => name(text).map_err(|error| error.at(&location))?,
        };
        match related_dialect(&name) {
            Some(error) => Err(error.at(&location)),
            None => Ok(Statement { results, form, name, location }),
        }
    }

    pub(super) fn operation(&mut self, statement: Statement<'s>) -> Result<Operation> {
        let Statement { results, form, name, location } = statement;
        let mut op = Operation { name, location, ..Operation::default() };
        let rule = form.as_rule();
        let mut parts = Parts::of(form);
        parts.required();
        let result_types = match rule {
            _ if matches!(&*op.name, "func.func" | "builtin.module") => {
                Err(Error::invalid(format!("`{}` must be directly inside a module", op.name)))
            }
            Rule::generic => self.generic(parts, &mut op),
            Rule::while_loop => self.while_loop(parts, &mut op),
            Rule::reduce => self.reduce(parts, &mut op),
            Rule::convolution => self.convolution(parts, &mut op),
            Rule::scan => self.scan(parts, &mut op),
            Rule::manual_computation => self.manual_computation(parts, &mut op),
            Rule::mesh => self.mesh(parts, &mut op),
            Rule::named_computation => self.named_computation(parts, &mut op),
            Rule::sharded_collective => self.sharded_collective(parts, &mut op),
            Rule::assuming => self.assuming(parts, &mut op),
            _ => self.custom(parts, &mut op),
        };
        op.results = result_types
            .and_then(|types| self.name_results(results, types))
            .map_err(|error| error.at(&op.location))?;
        crate::vhlo::upgrade(&mut op).map_err(|error| error.at(&op.location))?;
        Ok(op)
    }

    /// Like each reader of a form, fills in `op` and returns the types of its results.
    fn generic(&mut self, mut parts: Parts<'s>, op: &mut Operation) -> Result<Vec<Type>> {
        op.operands = self.values(Parts::of(parts.required()))?;
        op.attributes = self
            .dictionary(parts.optional(Rule::properties).map(|node| Parts::of(node).required()))?;
        // A property is the op's own, so one that shlo does not read may change the result.
        if let Some(definition) = registry::find(&op.name)
            && let Some(name) = op.attributes.keys().find(|name| !(definition.has_attribute)(name))
        {
            return Err(registry::unknown_attribute(op, name));
        }
        self.add_regions(parts.optional(Rule::regions), op)?;
        self.finish(&mut parts, op)
    }

    /// Reads `{attributes} : (types) -> types`, with which most forms end.
    pub(super) fn finish(
        &mut self,
        parts: &mut Parts<'s>,
        op: &mut Operation,
    ) -> Result<Vec<Type>> {
        self.add_attributes(parts.optional(Rule::dictionary), op)?;
        let (operand_types, result_types) = self.function_type(parts.required())?;
        check_types(&op.operands, &operand_types)?;
        Ok(result_types)
    }

    pub(super) fn add_attributes(
        &mut self,
        dictionary: Option<Node<'s>>,
        op: &mut Operation,
    ) -> Result<()> {
        self.add_entries(dictionary.into_iter().flat_map(Parts::of), &mut op.attributes)
    }

    pub(super) fn add_regions(
        &mut self,
        regions: Option<Node<'s>>,
        op: &mut Operation,
    ) -> Result<()> {
        for region in regions.into_iter().flat_map(Parts::of) {
            op.regions.push(self.region(region, Vec::new(), &op.name)?);
        }
        Ok(())
    }

    pub(super) fn value(&self, node: &Node) -> Result<Var> {
        self.scope.get(node.as_str()).map_err(|error| error.at(&self.place(node)))
    }

    pub(super) fn values(&self, nodes: impl Iterator<Item = Node<'s>>) -> Result<Vec<Var>> {
        nodes.map(|node| self.value(&node)).collect()
    }

    fn name_results(&mut self, names: Option<Node<'s>>, types: Vec<Type>) -> Result<Vec<Var>> {
        let Some(mut names) = names.map(Parts::of) else {
            return Ok(types.into_iter().map(Var::new).collect());
        };
        let total = types.len();
        let mut types = types.into_iter();
        let mut results = Vec::with_capacity(total);
        while let Some(name) = names.next() {
            let count = names
                .optional(Rule::result_count)
                .map_or(1, |count| count.as_str().parse().unwrap_or(usize::MAX));
            require!(_, count > 0, "`{}` must name at least one result", name.as_str());
            require!(_, count <= types.len(), "there are more names than the op's {total} results");
            results
                .extend_from_slice(self.scope.define(name.as_str(), types.by_ref().take(count))?);
        }
        require!(
            _,
            results.len() == total,
            "the op has {total} results, but {} are named",
            results.len()
        );
        Ok(results)
    }

    /// `(%a: type, %b: type)`.
    pub(super) fn arguments(&mut self, node: Node<'s>) -> Result<Arguments<'s>> {
        let argument = |node: Node<'s>| {
            let mut parts = Parts::of(node.clone());
            let name = parts
                .optional(Rule::value_name)
                .ok_or_else(|| self.invalid(&node, "the argument needs a name"))?;
            Ok((name, self.ty(parts.required())?))
        };
        Parts::of(node).map(argument).collect()
    }

    /// A region of the op `owner`. Its arguments are `given` by the op's custom form, or by a label.
    pub(super) fn region(
        &mut self,
        node: Node<'s>,
        given: Arguments<'s>,
        owner: &str,
    ) -> Result<Region> {
        // These see no outer values, and so may use their names again.
        if matches!(owner, "func.func" | "sdy.manual_computation") {
            let outer = std::mem::take(&mut self.scope);
            let region = self.block(node, given, owner);
            self.scope = outer;
            return region;
        }
        let mark = self.scope.enter();
        let region = self.block(node, given, owner);
        self.scope.leave(mark);
        region
    }

    fn block(
        &mut self,
        node: Node<'s>,
        mut arguments: Arguments<'s>,
        owner: &str,
    ) -> Result<Region> {
        let end = Location::new(self.source, node.span().end - 1);
        let mut parts = Parts::of(node);
        if let Some(label) = parts.optional(Rule::block_label) {
            if !arguments.is_empty() {
                return Err(self.invalid(
                    &label,
                    "the region's arguments are already named, so it cannot have a label",
                ));
            }
            arguments =
                Parts::of(label).nth(1).map_or(Ok(Vec::new()), |list| self.arguments(list))?;
        }
        let mut region = Region::default();
        for (name, ty) in arguments {
            let place = self.place(&name);
            let argument = self
                .scope
                .define(name.as_str(), std::iter::once(ty))
                .map_err(|error| error.at(&place))?;
            region.arguments.extend_from_slice(argument);
        }
        let mut is_ended = false;
        for node in parts {
            if node.as_rule() == Rule::block_label {
                let message = format!("a region of `{owner}` must be a single block");
                let is_forbidden = owner.starts_with("stablehlo.");
                let error = if is_forbidden {
                    Error::invalid(message)
                } else {
                    Error::unsupported(message)
                };
                return Err(error.at(&self.place(&node)));
            }
            if is_ended {
                return Err(self.invalid(&node, "nothing may follow the region's `return`"));
            }
            let op = self.operation(self.statement(node)?)?;
            is_ended = is_terminator(&op.name);
            if is_ended {
                check_terminator(&op, owner).map_err(|error| error.at(&op.location))?;
                (region.returns, region.return_location) = (op.operands, op.location);
            } else {
                region.operations.push(op);
            }
        }
        // An op of another dialect may be a terminator that shlo does not know; it is reported later.
        let may_be_ended = !in_known_dialect(owner) && !owner.starts_with("vhlo.")
            || region.operations.last().is_some_and(|op| !in_known_dialect(&op.name));
        if !is_ended && !may_be_ended {
            return Err(Error::invalid(format!(
                "the region of `{owner}` must end with a `return`"
            ))
            .at(&end));
        }
        Ok(region)
    }
}

fn check_terminator(op: &Operation, owner: &str) -> Result<()> {
    require!(
        _,
        op.results.is_empty() && op.regions.is_empty(),
        "`{}` has no results and no regions",
        op.name
    );
    require!(
        _,
        op.name != FUNCTION_RETURN || owner == "func.func",
        "`return` ends a function; a region of `{owner}` ends with `stablehlo.return`"
    );
    Ok(())
}

/// Checks that values have the types that the text gives for them where it uses them.
pub(super) fn check_types(values: &[Var], stated: &[Type]) -> Result<()> {
    require!(
        _,
        values.len() == stated.len(),
        "the op has {} operands, but types for {}",
        values.len(),
        stated.len()
    );
    for (value, stated) in values.iter().zip(stated) {
        let name = value.name().unwrap_or_default();
        require!(
            _,
            value.ty() == stated,
            "`{name}` has type {}, but is used as {stated}",
            value.ty()
        );
    }
    Ok(())
}
