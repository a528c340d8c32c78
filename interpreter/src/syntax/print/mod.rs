//! Prints the IR as text that the official parser accepts, in custom forms wherever they fit.

mod attributes;
mod custom;
mod elements;
mod own_syntax;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{
    Attribute, Dictionary, Elements, Function, Location, Module, Operation, Region, Var,
};
use shlo_ops::types::joined;
use shlo_ops::{Type, registry};

pub(crate) use self::attributes::quoted;
use self::attributes::{dictionary, symbol};
pub use self::elements::elements as print_elements;
use super::spelling::in_known_dialect;

/// What to leave out of a printed program.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// Constants of more elements than this lose them, unless they are splats.
    pub elide_constants: Option<usize>,
    pub strip_locations: bool,
}

/// The text of `module`. Values are numbered afresh.
pub fn print(module: &Module) -> String {
    print_with(module, PrintOptions::default())
}

pub fn print_with(module: &Module, options: PrintOptions) -> String {
    let mut printer = Printer { options, ..Printer::default() };
    printer.module(module);
    printer.text
}

#[derive(Default)]
struct Printer<'m> {
    options: PrintOptions,
    text: String,
    indent: usize,
    names: Names<'m>,
    /// The number of each origin's alias.
    origins: FxHashMap<&'m str, usize>,
}

/// The names of one function's values.
#[derive(Default)]
struct Names<'m> {
    given: FxHashMap<&'m Var, String>,
    arguments: usize,
    results: usize,
}

impl<'m> Names<'m> {
    fn argument(&mut self, var: &'m Var) -> String {
        let name = format!("%arg{}", self.arguments);
        self.arguments += 1;
        self.given.insert(var, name.clone());
        name
    }

    /// `%0 = `, `%0:2 = ` or nothing.
    fn results(&mut self, vars: &'m [Var]) -> String {
        let name = format!("%{}", self.results);
        self.results += usize::from(!vars.is_empty());
        match vars {
            [] => String::new(),
            [var] => {
                self.given.insert(var, name.clone());
                format!("{name} = ")
            }
            _ => {
                self.given.extend(
                    vars.iter().enumerate().map(|(index, var)| (var, format!("{name}#{index}"))),
                );
                format!("{name}:{} = ", vars.len())
            }
        }
    }

    fn of(&self, vars: &[Var]) -> String {
        joined(vars.iter().map(|var| self.given.get(var).map_or("%undefined", String::as_str)))
    }
}

impl<'m> Printer<'m> {
    fn write(&mut self, text: impl AsRef<str>) {
        self.text.push_str(text.as_ref());
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.text.extend(std::iter::repeat_n("  ", self.indent));
    }

    /// ` loc(#loc3)`, if there is an origin to keep.
    fn origin(&mut self, location: &'m Location) -> String {
        let next = self.origins.len();
        let origin = location.origin().filter(|_| !self.options.strip_locations);
        origin.map_or_else(String::new, |origin| {
            format!(" loc(#loc{})", self.origins.entry(origin).or_insert(next))
        })
    }

    fn write_origin(&mut self, location: &'m Location) {
        let origin = self.origin(location);
        self.write(origin);
    }

    fn module(&mut self, module: &'m Module) {
        let name =
            module.name.as_deref().map_or_else(String::new, |name| format!(" {}", symbol(name)));
        self.write(format!("module{name}{} {{", keyed(&module.attributes)));
        self.indent += 1;
        module.declarations.iter().for_each(|op| self.operation(op));
        module.functions.iter().for_each(|function| self.function(function));
        self.close();
        self.write_origin(&module.location);
        let mut origins: Vec<_> = self.origins.drain().collect();
        origins.sort_by_key(|&(_, number)| number);
        for (origin, number) in origins {
            self.write(format!("\n#loc{number} = loc({origin})"));
        }
        self.new_line();
    }

    fn function(&mut self, function: &'m Function) {
        self.names = Names::default();
        let annotated = |ty: &Type, attributes: Option<&Dictionary>| {
            format!("{ty}{}", attributes.map_or_else(String::new, trailing))
        };
        let arguments = joined(function.body.arguments.iter().enumerate().map(|(index, var)| {
            let ty = annotated(var.ty(), function.argument_attributes.get(index));
            if function.is_external {
                return ty;
            }
            let origin = function
                .argument_locations
                .get(index)
                .map_or_else(String::new, |location| self.origin(location));
            format!("{}: {ty}{origin}", self.names.argument(var))
        }));
        let results = function
            .result_types
            .iter()
            .enumerate()
            .map(|(index, ty)| annotated(ty, function.result_attributes.get(index)));
        let results = match function.result_types.len() {
            0 => String::new(),
            1 if function.result_attributes.iter().all(Dictionary::is_empty) => {
                format!(" -> {}", joined(results))
            }
            _ => format!(" -> ({})", joined(results)),
        };
        let visibility = if function.is_public { "public" } else { "private" };
        self.new_line();
        self.write(format!(
            "func.func {visibility} {}({arguments}){results}{}",
            symbol(&function.name),
            keyed(&function.attributes)
        ));
        if !function.is_external {
            self.write(" {");
            self.body(&function.body, "func.func");
        }
        self.write_origin(&function.location);
    }

    /// The ops of a region of `owner`, and the closing brace.
    fn body(&mut self, region: &'m Region, owner: &str) {
        self.indent += 1;
        region.operations.iter().for_each(|op| self.operation(op));
        let ends_otherwise =
            |op: &Operation| !in_known_dialect(&op.name) && registry::find(&op.name).is_none();
        let lacks_return = region.returns.is_empty() && !region.return_location.is_known();
        if !(lacks_return
            && region.operations.last().map_or(!in_known_dialect(owner), ends_otherwise))
        {
            self.new_line();
            self.write(match owner.split('.').next() {
                Some("func") => "return",
                Some("sdy") => "sdy.return",
                Some("shape") => "shape.assuming_yield",
                _ => "stablehlo.return",
            });
            if !region.returns.is_empty() {
                self.write(format!(
                    " {} : {}",
                    self.names.of(&region.returns),
                    types(&region.returns)
                ));
            }
            self.write_origin(&region.return_location);
        }
        self.close();
    }

    fn close(&mut self) {
        self.indent -= 1;
        self.new_line();
        self.write("}");
    }

    fn operation(&mut self, op: &'m Operation) {
        self.new_line();
        let results = self.names.results(&op.results);
        self.write(results);
        let rewritten = self.with_written_value(op);
        let attributes = rewritten.as_ref().unwrap_or(&op.attributes);
        // The custom form of `dot_general` has no place for further operands.
        let is_extended = op.name == "stablehlo.dot_general" && op.operands.len() > 2;
        match custom::declared(op, attributes, &self.names).filter(|_| !is_extended) {
            Some(text) => self.write(text),
            None => self.own_syntax(op).unwrap_or_else(|| self.generic(op, attributes)),
        }
        self.write_origin(&op.location);
    }

    /// The attributes of a constant whose elements are left out, or written as another type.
    fn with_written_value(&self, op: &Operation) -> Option<Dictionary> {
        let mut value = op.constant_value()?.clone();
        if let Some(quantized) =
            op.results[0].ty().as_tensor().and_then(|ty| ty.element.quantized())
        {
            value = elements::signless(value, quantized.storage);
        }
        if let (Some(limit), Elements::Dense(tensor)) = (self.options.elide_constants, &value)
            && tensor.len() > limit.max(1)
        {
            value = Elements::Elided(tensor.ty());
        }
        let mut attributes = op.attributes.clone();
        attributes.insert("value".to_owned(), Attribute::Elements(value));
        Some(attributes)
    }

    fn generic(&mut self, op: &'m Operation, attributes: &Dictionary) {
        self.write(format!("{}({})", quoted(op.name.as_bytes()), self.names.of(&op.operands)));
        for (index, region) in op.regions.iter().enumerate() {
            self.write(if index == 0 { " ({" } else { ", {" });
            if !region.arguments.is_empty() {
                self.new_line();
                let arguments = self.arguments(&region.arguments);
                self.write(format!("^bb0({arguments}):"));
            }
            self.body(region, &op.name);
        }
        let close = if op.regions.is_empty() { "" } else { ")" };
        self.write(format!("{close}{} : {}", trailing(attributes), function_type(op)));
    }

    /// Names `vars` as arguments of a region.
    fn arguments(&mut self, vars: impl IntoIterator<Item = &'m Var>) -> String {
        joined(vars.into_iter().map(|var| format!("{}: {}", self.names.argument(var), var.ty())))
    }
}

fn types(vars: &[Var]) -> String {
    joined(vars.iter().map(Var::ty))
}

/// One type bare; any other number of them in parentheses.
fn result_types(op: &Operation) -> String {
    if op.results.len() == 1 { types(&op.results) } else { format!("({})", types(&op.results)) }
}

fn function_type(op: &Operation) -> String {
    format!("({}) -> {}", types(&op.operands), result_types(op))
}

/// ` {…}`, or nothing for no attributes.
fn trailing(attributes: &Dictionary) -> String {
    if attributes.is_empty() { String::new() } else { format!(" {}", dictionary(attributes)) }
}

/// ` attributes {…}`, or nothing for no attributes.
fn keyed(attributes: &Dictionary) -> String {
    if attributes.is_empty() {
        String::new()
    } else {
        format!(" attributes {}", dictionary(attributes))
    }
}
