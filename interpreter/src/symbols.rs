//! Makes functions and one flat module of what a text or a bytecode file declares.

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Attribute, Dictionary, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::{Error, Result, Type, require};

/// What a module or a file holds.
#[derive(Default)]
pub(crate) struct Members {
    pub module: Module,
    pub nested: Vec<Members>,
}

/// The members of nested modules join the outermost one, which has the attributes of the first.
/// Each module has names of its own, so a function whose name is not unique becomes `module::name`.
pub(crate) fn flattened(mut file: Members) -> Module {
    if let Some(Members { module, .. }) = file.nested.first() {
        file.module.name.clone_from(&module.name);
        (file.module.attributes, file.module.location) =
            (module.attributes.clone(), module.location.clone());
    }
    joined(file)
}

fn joined(Members { mut module, nested }: Members) -> Module {
    let nested: Vec<_> = nested.into_iter().map(joined).collect();
    let mut owners: FxHashMap<String, (usize, bool)> = FxHashMap::default();
    for (owner, own) in nested.iter().chain([&module]).enumerate() {
        for function in &own.functions {
            let (first, is_shared) = owners.entry(function.name.clone()).or_insert((owner, false));
            *is_shared |= *first != owner;
        }
    }
    let mut from_outside = FxHashMap::default();
    for (number, mut inner) in nested.into_iter().enumerate() {
        let (prefix, mut renamed) =
            (inner.name.clone().unwrap_or_else(|| format!("module{number}")), FxHashMap::default());
        for Function { name, .. } in &mut inner.functions {
            let path = format!("{prefix}::@{name}");
            if owners[name].1 {
                let own = std::mem::replace(name, format!("{prefix}::{name}"));
                renamed.insert(own, name.clone());
            }
            from_outside.insert(path, name.clone());
        }
        if !renamed.is_empty() {
            inner
                .functions
                .iter_mut()
                .for_each(|function| rename_in(&mut function.body.operations, &renamed));
        }
        module.declarations.append(&mut inner.declarations);
        module.functions.append(&mut inner.functions);
    }
    if module.functions.len() > from_outside.len() && !from_outside.is_empty() {
        module
            .functions
            .iter_mut()
            .for_each(|function| rename_in(&mut function.body.operations, &from_outside));
    }
    module
}

fn rename_in(operations: &mut [Operation], names: &FxHashMap<String, String>) {
    fn rename(attribute: &mut Attribute, names: &FxHashMap<String, String>) {
        match attribute {
            Attribute::Symbol(name) => name.clone_from(&names.get(name).unwrap_or(name).clone()),
            Attribute::List(items) => items.iter_mut().for_each(|item| rename(item, names)),
            _ => {}
        }
    }
    for op in operations {
        op.attributes.iter_mut().for_each(|(_, value)| rename(value, names));
        op.regions.iter_mut().for_each(|region| rename_in(&mut region.operations, names));
    }
}

/// `function` with its visibility and its body, if those fit what it declares.
pub(crate) fn completed(
    mut function: Function,
    visibility: Option<&str>,
    arguments: Vec<Type>,
    body: Option<Region>,
) -> Result<Function> {
    function.is_public = match visibility {
        None | Some("public") => true,
        Some("private" | "nested") => false,
        Some(other) => {
            return Err(Error::invalid(format!(
                "a function is `public`, `private` or `nested`, not `{other}`"
            )));
        }
    };
    function.is_external = body.is_none();
    require!(
        _,
        body.is_some() || !function.is_public,
        "a function without a body must be `private`"
    );
    function.body = body.unwrap_or_else(|| Region {
        arguments: arguments.iter().cloned().map(Var::new).collect(),
        ..Region::default()
    });
    require!(
        _,
        function.body.argument_types() == arguments,
        "the arguments of the body differ from the function's type"
    );
    let mut has_casts = false;
    function.body.walk(&mut |op| has_casts |= is_idle_cast(op));
    if has_casts {
        remove_casts(&mut function.body, &mut Substitution::default());
    }
    for (attributes, count) in [
        (&mut function.argument_attributes, arguments.len()),
        (&mut function.result_attributes, function.result_types.len()),
    ] {
        require!(
            _,
            attributes.is_empty() || attributes.len() == count,
            "there are {} dictionaries of attributes for {count} values",
            attributes.len()
        );
        if attributes.iter().all(Dictionary::is_empty) {
            attributes.clear();
        }
    }
    Ok(function)
}

/// Where VHLO meets another dialect, a cast turns one's types into the other's. Here they are the same.
fn is_idle_cast(op: &Operation) -> bool {
    op.name == "builtin.unrealized_conversion_cast"
        && op.operands.iter().map(Var::ty).eq(op.results.iter().map(Var::ty))
}

fn remove_casts(region: &mut Region, uncast: &mut Substitution) {
    region.operations.retain_mut(|op| {
        op.operands.iter_mut().for_each(|var| *var = var.substituted(uncast));
        op.regions.iter_mut().for_each(|inner| remove_casts(inner, uncast));
        if is_idle_cast(op) {
            uncast.extend(op.results.iter().cloned().zip(op.operands.iter().cloned()));
        }
        !is_idle_cast(op)
    });
    region.returns.iter_mut().for_each(|var| *var = var.substituted(uncast));
}

pub(crate) fn take_string(attributes: &mut Dictionary, name: &str) -> Result<Option<String>> {
    match attributes.remove(name) {
        None => Ok(None),
        Some(Attribute::String(value)) => {
            Ok(Some(value).filter(|value| !value.is_empty() || name != "sym_visibility"))
        }
        Some(_) => Err(Error::invalid(format!("`{name}` must be a string"))),
    }
}

pub(crate) fn take_dictionaries(
    attributes: &mut Dictionary,
    name: &str,
) -> Result<Vec<Dictionary>> {
    let wrong = || Error::invalid(format!("`{name}` must be a list of dictionaries"));
    let dictionary = |item| {
        if let Attribute::Dictionary(dictionary) = item { Ok(dictionary) } else { Err(wrong()) }
    };
    match attributes.remove(name) {
        None => Ok(Vec::new()),
        Some(Attribute::List(items)) => items.into_iter().map(dictionary).collect(),
        Some(_) => Err(wrong()),
    }
}
