//! Programs in MLIR's generic form: a name, operands, attributes, regions and types for each op.

mod attribute;

mod location;
mod var;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::attribute::{Attribute, Dictionary, Elements, dictionary};

pub use self::location::{Location, Source};
pub use self::var::Var;
use crate::types::Type;

/// A program: functions and the other symbols that they refer to.
#[derive(Clone, Debug, Default)]
pub struct Module {
    pub name: Option<String>,
    pub attributes: Dictionary,
    pub functions: Vec<Function>,
    /// The ops beside the functions, such as `sdy.mesh`, each named by its `sym_name`.
    pub declarations: Vec<Operation>,
    pub location: Location,
}

impl Module {
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// `jax.export` may wrap a function in a `@main` whose arguments have lost their names. This gives them back.
    pub fn restore_argument_names(&mut self) {
        let Some(at) = self.functions.iter().position(|function| function.name == "main") else {
            return;
        };
        let (main, wrapped) = (&self.functions[at], "_wrapped_jax_export_main");
        let calls = |op: &&Operation| matches!(op.attributes.get("callee"), Some(Attribute::Symbol(callee)) if callee == wrapped);
        let Some((call, inner)) =
            main.body.operations.iter().find(calls).zip(self.function(wrapped))
        else {
            return;
        };
        let named = call
            .operands
            .iter()
            .zip(&inner.argument_locations)
            .enumerate()
            .filter(|(index, _)| inner.argument_name(*index).is_some());
        let named: std::collections::HashMap<_, _> = named.map(|(_, pair)| pair).collect();
        let restored = |(index, argument)| {
            let own = main.argument_locations.get(index).cloned().unwrap_or_default();
            match named.get(argument).filter(|_| main.argument_name(index).is_none()) {
                Some(inner) => own.with_origin(inner.origin().map(Into::into)),
                None => own,
            }
        };
        self.functions[at].argument_locations =
            main.body.arguments.iter().enumerate().map(restored).collect();
    }

    pub fn declaration(&self, name: &str) -> Option<&Operation> {
        let is_named = |op: &&Operation| matches!(op.attributes.get("sym_name"), Some(Attribute::String(own)) if own == name);
        self.declarations.iter().find(is_named)
    }
}

/// A `func.func`.
#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub is_public: bool,
    /// Has no body in this module: `body` holds only its arguments.
    pub is_external: bool,
    pub attributes: Dictionary,
    /// Empty, or one for each argument.
    pub argument_attributes: Vec<Dictionary>,
    /// Empty, or one for each argument. JAX gives the names of the arguments as their origins.
    pub argument_locations: Vec<Location>,
    /// Empty, or one for each result.
    pub result_attributes: Vec<Dictionary>,
    pub result_types: Vec<Type>,
    pub body: Region,
    pub location: Location,
}

impl Function {
    /// What the exporter calls an argument: in an attribute, or else in its location.
    pub fn argument_name(&self, index: usize) -> Option<String> {
        let is_naming = |key: &str| {
            ["name", "arg_info"].iter().any(|end| {
                key.rsplit(['.', '_']).next() == Some(end) || key.ends_with(&format!(".{end}"))
            })
        };
        let attributes = self
            .argument_attributes
            .get(index)
            .into_iter()
            .flat_map(|attributes| attributes.iter());
        let mut names = attributes.filter_map(|(key, value)| match value {
            Attribute::String(name) if is_naming(key) && !name.is_empty() => Some(name.clone()),
            _ => None,
        });
        names.next().or_else(|| {
            // A file's name has a line after it.
            let (name, rest) =
                self.argument_locations.get(index)?.origin()?.strip_prefix('"')?.split_once('"')?;
            (!rest.starts_with(':') && !name.is_empty()).then(|| name.replace("\\22", "\""))
        })
    }

    /// Keeps the arguments whose index is `wanted`, with their attributes and locations.
    pub fn retain_arguments(&mut self, wanted: impl Fn(usize) -> bool) {
        fn retain<T>(items: &mut Vec<T>, wanted: impl Fn(usize) -> bool) {
            let mut indices = 0..;
            items.retain(|_| indices.next().is_some_and(&wanted));
        }
        retain(&mut self.body.arguments, &wanted);
        retain(&mut self.argument_attributes, &wanted);
        retain(&mut self.argument_locations, &wanted);
    }
}

/// A single block. It may use the values of the regions around it.
#[derive(Clone, Debug, Default)]
pub struct Region {
    pub arguments: Vec<Var>,
    /// Without the terminator.
    pub operations: Vec<Operation>,
    /// The terminator's operands.
    pub returns: Vec<Var>,
    pub return_location: Location,
}

/// One op of a program.
#[derive(Clone, Debug, Default)]
pub struct Operation {
    /// With its dialect: `stablehlo.add`, `func.call`.
    pub name: String,
    pub operands: Vec<Var>,
    pub results: Vec<Var>,
    pub attributes: Dictionary,
    pub regions: Vec<Region>,
    pub location: Location,
}

/// Which value stands for which.
pub type Substitution = FxHashMap<Var, Var>;

impl Region {
    pub fn argument_types(&self) -> Vec<Type> {
        self.arguments.iter().map(|var| var.ty().clone()).collect()
    }

    pub fn return_types(&self) -> Vec<Type> {
        self.returns.iter().map(|var| var.ty().clone()).collect()
    }

    /// The op of this region that computes `var`.
    pub fn definition(&self, var: &Var) -> Option<&Operation> {
        self.operations.iter().find(|op| op.results.contains(var))
    }

    /// Visits every op, nested ones too, each before those inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Operation)) {
        for op in &self.operations {
            visit(op);
            op.regions.iter().for_each(|region| region.walk(visit));
        }
    }

    /// The outer values that this region uses, in the order of their first use.
    pub fn captures(&self) -> Vec<Var> {
        let room = self.arguments.len() + 2 * self.operations.len();
        let mut known = FxHashSet::with_capacity_and_hasher(room, Default::default());
        let mut captures = Vec::new();
        self.find_captures(&mut known, &mut captures);
        captures
    }

    fn find_captures<'a>(&'a self, known: &mut FxHashSet<&'a Var>, captures: &mut Vec<Var>) {
        known.extend(&self.arguments);
        for op in &self.operations {
            captures.extend(op.operands.iter().filter(|var| known.insert(var)).cloned());
            op.regions.iter().for_each(|inner| inner.find_captures(known, captures));
            known.extend(&op.results);
        }
        captures.extend(self.returns.iter().filter(|var| known.insert(var)).cloned());
    }

    /// A copy with values of its own, which are added to `substitution`.
    pub fn duplicate(&self, substitution: &mut Substitution) -> Self {
        Self {
            arguments: self.arguments.iter().map(|var| var.duplicate(substitution)).collect(),
            operations: self.operations.iter().map(|op| op.duplicate(substitution)).collect(),
            returns: self.returns.iter().map(|var| var.substituted(substitution)).collect(),
            return_location: self.return_location.clone(),
        }
    }
}

impl Operation {
    /// The name that the spec gives it. An op of another dialect keeps its prefix.
    pub fn short_name(&self) -> &str {
        self.name.strip_prefix("stablehlo.").unwrap_or(&self.name)
    }

    /// The elements, if this op is a constant.
    pub fn constant_value(&self) -> Option<&Elements> {
        match self.attributes.get("value") {
            Some(Attribute::Elements(elements))
                if self.name.ends_with(".constant") && self.results.len() == 1 =>
            {
                Some(elements)
            }
            _ => None,
        }
    }

    /// The operands, then the values that the regions capture.
    pub fn uses(&self) -> impl Iterator<Item = Var> {
        self.operands.iter().cloned().chain(self.regions.iter().flat_map(Region::captures))
    }

    /// A copy with results of its own, which are added to `substitution`.
    pub fn duplicate(&self, substitution: &mut Substitution) -> Self {
        Self {
            name: self.name.clone(),
            operands: self.operands.iter().map(|var| var.substituted(substitution)).collect(),
            attributes: self.attributes.clone(),
            regions: self.regions.iter().map(|region| region.duplicate(substitution)).collect(),
            results: self.results.iter().map(|var| var.duplicate(substitution)).collect(),
            location: self.location.clone(),
        }
    }

    /// Replaces the values that this op and its regions use.
    pub fn substitute(&mut self, substitution: &Substitution) {
        self.operands.iter_mut().for_each(|var| *var = var.substituted(substitution));
        for region in &mut self.regions {
            region.operations.iter_mut().for_each(|op| op.substitute(substitution));
            region.returns.iter_mut().for_each(|var| *var = var.substituted(substitution));
        }
    }
}
