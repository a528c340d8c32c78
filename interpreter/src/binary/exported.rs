//! What `Exported.serialize()` of `jax.export` writes: bytecode, and how to call it.

use std::ops::Range;

use shlo_ops::ir::{Attribute, Builder, Dictionary, Function, Location, Module, Var, dictionary};
use shlo_ops::{Error, Result, Type};

use super::builtin::from_text;
use super::flatbuffer::{Table, damaged};
use crate::syntax::quoted;

/// Marks an argument that the function takes and its program does not. It need not be given.
pub const UNUSED: &str = "shlo.unused";

/// The slots of the table `Exported`.
const IN_TREE: usize = 2;
const IN_AVALS: usize = 3;
const PLATFORMS: usize = 9;
const MODULE: usize = 13;
const KEPT: usize = 15;
const UNIQUE_AVALS: usize = 19;
const IN_AVAL_INDICES: usize = 22;

/// The element types by their codes. A key of `jax.random` is a last dimension of `ui32`.
const DTYPES: &str = "i1 i8 i16 i32 i64 ui8 ui16 ui32 ui64 f16 f32 f64 complex<f32> complex<f64> bf16 i4 ui4 f8E4M3B11FNUZ \
    f8E4M3FN f8E4M3FNUZ f8E5M2 f8E5M2FNUZ i1 f8E4M3 f8E3M4 f8E8M0FNU f4E2M1FN 2xui32 4xui32 4xui32";
const DEEPEST_TREE: usize = 200;

/// The module, with a `@main` that takes the leaves of the function's arguments, and nothing else.
pub(super) fn read(
    bytes: &[u8],
    bytecode: impl FnOnce(Range<usize>) -> Result<Module>,
) -> Result<Module> {
    let exported = Table::root(bytes)?;
    let mut module = bytecode(exported.range(MODULE, 1)?)?;
    module.restore_argument_names();
    let (mut avals, unique) = (exported.tables(IN_AVALS)?, exported.tables(UNIQUE_AVALS)?);
    if avals.is_empty() {
        let indices = exported.numbers(IN_AVAL_INDICES, 4)?.into_iter();
        avals = indices
            .map(|index| unique.get(index).copied().ok_or_else(damaged))
            .collect::<Result<_>>()?;
    }
    let (mut names, mut budget) = (Vec::new(), bytes.len().saturating_mul(16).min(64 << 20));
    for (side, name) in exported.table(IN_TREE)?.tables(1)?.into_iter().zip(["args", "kwargs"]) {
        add_leaves(side, name.to_owned(), 0, &mut budget, &mut names)?;
    }
    let (kept, platforms) = (exported.numbers(KEPT, 2)?, exported.strings(PLATFORMS)?);
    let position =
        module.functions.iter().position(|function| function.name == "main").ok_or_else(damaged)?;
    let inner = module.functions[position].clone();
    // The program takes the platform's index, if there are several, and then a token for each effect.
    let extra = inner
        .body
        .arguments
        .len()
        .checked_sub(kept.len())
        .filter(|_| names.len() == avals.len())
        .ok_or_else(damaged)?;

    let mut main = Function {
        name: "main".to_owned(),
        is_public: true,
        location: inner.location.clone(),
        ..Function::default()
    };
    for (leaf, (aval, name)) in avals.into_iter().zip(names).enumerate() {
        let own = kept.binary_search(&leaf).ok().map(|at| extra + at);
        let ty =
            own.map_or_else(|| aval_type(aval), |at| Ok(inner.body.arguments[at].ty().clone()))?;
        main.body.arguments.push(Var::named(ty, &format!("%arg{leaf}")));
        let written = own
            .and_then(|at| inner.argument_locations.get(at))
            .filter(|location| location.origin().is_some_and(is_name));
        main.argument_locations.push(written.cloned().unwrap_or_else(|| {
            Location::default().with_origin(Some(quoted(name.as_bytes()).into()))
        }));
        main.argument_attributes.push(own.map_or(dictionary([(UNUSED, Attribute::Unit)]), |at| {
            inner.argument_attributes.get(at).cloned().unwrap_or_else(Dictionary::new)
        }));
    }

    let mut b = Builder::new(&module);
    let mut stand_ins = shlo_ops::ir::Substitution::default();
    for argument in &inner.body.arguments[..extra] {
        let platform = platforms.iter().position(|&platform| platform == "cpu").unwrap_or(0);
        let value = match argument.ty() {
            Type::Tensor(ty) if ty.rank() == 0 => b.splat(ty, platform as f64)?,
            Type::Tensor(ty) if ty.shape.element_count() == Some(0) => b.splat(ty, 0.0)?,
            _ => b.op("after_all", &[])?,
        };
        stand_ins.insert(argument.clone(), value);
    }
    for (argument, &leaf) in inner.body.arguments[extra..].iter().zip(&kept) {
        stand_ins
            .insert(argument.clone(), main.body.arguments.get(leaf).ok_or_else(damaged)?.clone());
    }
    if stand_ins.iter().any(|(argument, value)| argument.ty() != value.ty()) {
        return Err(damaged());
    }
    main.body.operations = b.operations;
    for mut op in inner.body.operations {
        op.substitute(&stand_ins);
        main.body.operations.push(op);
    }
    let results = inner.body.returns.iter().filter(|var| *var.ty() != Type::Token);
    main.body.returns = results.map(|var| var.substituted(&stand_ins)).collect();
    main.result_types = main.body.return_types();
    module.functions[position] = main;
    Ok(module)
}

/// Whether an origin is just a name, and no place in a file.
fn is_name(origin: &str) -> bool {
    origin.starts_with('"') && origin.ends_with('"')
}

fn aval_type(aval: Table) -> Result<Type> {
    let size = |size: &str| {
        if size.bytes().all(|byte| byte.is_ascii_digit()) {
            format!("{size}x")
        } else {
            "?x".to_owned()
        }
    };
    let element = DTYPES.split(' ').nth(aval.byte(2)?.into());
    let element = element.ok_or_else(|| {
        Error::unsupported("an unused argument has a type that shlo does not know")
    })?;
    from_text(&format!(
        "tensor<{}{element}>",
        String::from_iter(aval.strings(1)?.into_iter().take(200).map(size))
    ))
}

/// Adds the paths of a `PyTreeDef`'s leaves, as Python would write them.
fn add_leaves(
    tree: Table,
    path: String,
    depth: usize,
    budget: &mut usize,
    paths: &mut Vec<String>,
) -> Result<()> {
    *budget =
        budget.checked_sub(path.len()).filter(|_| depth < DEEPEST_TREE).ok_or_else(damaged)?;
    let keys = tree.strings(2)?;
    for (index, child) in tree.tables(1)?.into_iter().enumerate() {
        let step =
            keys.get(index).map_or(format!("{path}[{index}]"), |key| format!("{path}['{key}']"));
        add_leaves(child, step, depth + 1, budget, paths)?;
    }
    paths.extend((tree.byte(0)? == 0).then_some(path));
    Ok(())
}
