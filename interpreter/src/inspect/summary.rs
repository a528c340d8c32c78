//! A program's signature, and the ops and types that a backend needs to run it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use shlo_ops::ir::{Attribute, Elements, Function, Operation};
use shlo_ops::types::joined;
use shlo_ops::{ElementType, Result, Type};

use crate::passes::reachable;
use crate::{Program, with_large_stack};

/// Covers the entry function and all that it refers to. Each op of the text counts once.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub entry: String,
    pub arguments: Vec<Type>,
    /// What the exporter calls each argument.
    pub argument_names: Vec<Option<String>>,
    pub results: Vec<Type>,
    pub functions: usize,
    /// By name; a custom call and a composite have their target after it.
    pub ops: BTreeMap<String, OpUse>,
    /// How many values have each element type, or each type that is not a tensor.
    pub types: BTreeMap<String, usize>,
    pub has_dynamic_shapes: bool,
    /// Not counting splats and elided constants.
    pub constant_bytes: usize,
}

/// How a program uses one op.
#[derive(Clone, Debug, Default)]
pub struct OpUse {
    pub count: usize,
    /// Those of its operands and results.
    pub types: BTreeSet<String>,
}

impl Summary {
    pub fn of(program: &Program, entry: Option<&str>) -> Result<Self> {
        let entry = program.entry(entry)?;
        let mut summary = Self {
            entry: entry.name.clone(),
            arguments: entry.body.argument_types(),
            argument_names: (0..entry.body.arguments.len())
                .map(|index| entry.argument_name(index))
                .collect(),
            results: entry.result_types.clone(),
            ..Self::default()
        };
        with_large_stack(|| {
            reachable(program.module(), &entry.name)
                .iter()
                .for_each(|function| summary.add_function(function));
            Ok(summary)
        })
    }

    fn add_function(&mut self, function: &Function) {
        self.functions += 1;
        function.body.arguments.iter().for_each(|var| self.add_value(var.ty()));
        function.body.walk(&mut |op| {
            let entry = self.ops.entry(label(op)).or_default();
            entry.count += 1;
            entry
                .types
                .extend(op.operands.iter().chain(&op.results).flat_map(|var| kinds(var.ty())));
            op.results.iter().for_each(|var| self.add_value(var.ty()));
            if let Some(Elements::Dense(tensor)) = op.constant_value() {
                self.constant_bytes += tensor.bytes().len();
            }
        });
    }

    fn add_value(&mut self, ty: &Type) {
        self.has_dynamic_shapes |= !ty.is_static();
        kinds(ty).into_iter().for_each(|kind| *self.types.entry(kind).or_default() += 1);
    }
}

/// The op's name, with what it calls if a backend must know that by name.
pub(super) fn label(op: &Operation) -> String {
    let target = match &*op.name {
        "stablehlo.custom_call" => op.attributes.get("call_target_name"),
        "stablehlo.composite" => op.attributes.get("name"),
        _ => None,
    };
    match target {
        Some(Attribute::String(target)) => format!("{} @{}", op.name, target.escape_debug()),
        _ => op.name.escape_debug().to_string(),
    }
}

/// What a backend must support to hold a value of `ty`.
fn kinds(ty: &Type) -> BTreeSet<String> {
    let element = |element: ElementType| match element.quantized() {
        Some(quantized) => {
            let axis = if quantized.dimension.is_some() { " per axis" } else { "" };
            format!("quantized<{}:{}{axis}>", quantized.storage, quantized.expressed)
        }
        None => element.to_string(),
    };
    let with = |kind: &str, items: &[Type]| {
        items.iter().flat_map(kinds).chain([kind.to_owned()]).collect()
    };
    match ty {
        Type::Tensor(tensor) => [element(tensor.element)].into(),
        Type::Buffer(tensor) => [element(tensor.element), "memref".to_owned()].into(),
        Type::Tuple(items) => with("tuple", items),
        Type::Future(items) => with("future", items),
        Type::Token => with("token", &[]),
        _ => [ty.to_string()].into(),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "@{}", self.entry)?;
        for (index, (ty, name)) in self.arguments.iter().zip(&self.argument_names).enumerate() {
            let name = name
                .as_ref()
                .map_or(String::new(), |name| format!("  {}", name.replace(char::is_control, " ")));
            writeln!(f, "  arg{index}: {ty}{name}")?;
        }
        self.results
            .iter()
            .enumerate()
            .try_for_each(|(index, ty)| writeln!(f, "  result{index}: {ty}"))?;
        let total: usize = self.ops.values().map(|op| op.count).sum();
        let shapes = if self.has_dynamic_shapes { "dynamic" } else { "static" };
        writeln!(
            f,
            "\nfunctions: {}\nshapes: {shapes}\nconstants: {} bytes\n\nops: {total}",
            self.functions, self.constant_bytes
        )?;
        let width = self.ops.keys().map(|name| name.chars().count()).max().unwrap_or(0);
        let mut ops: Vec<_> = self.ops.iter().collect();
        ops.sort_by_key(|(_, op)| std::cmp::Reverse(op.count));
        for (name, op) in ops {
            writeln!(f, "{:>8}  {name:width$}  {}", op.count, joined(&op.types))?;
        }
        write!(f, "\nvalues by type:")?;
        self.types.iter().try_for_each(|(kind, count)| write!(f, "\n{count:>8}  {kind}"))
    }
}
