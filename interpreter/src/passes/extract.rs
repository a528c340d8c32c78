//! Cuts a small program out of a large one: all that computes one value, or one op alone.

use shlo_ops::setting;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Builder, Dictionary, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::types::joined;
use shlo_ops::{ElementType, Error, Result, TensorType, Value, registry, require};

use super::{Argument, Effects, reachable, refine_shapes, remove_dead_code};
use crate::{Observer, Prepare, Program, Run, with_large_stack};

/// A program whose entry is `@main`, and its arguments if they are known.
#[derive(Clone, Debug)]
pub struct Extract {
    pub program: Program,
    pub inputs: Option<Vec<Value>>,
}

/// Names a value of a program.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    /// As in the text: `%3`, `%3#1`, or `%3` for all the results of an op that has several.
    pub value: &'a str,
    /// The line of its op. Without one, the value is in the entry function.
    pub line: Option<usize>,
}

impl Target<'_> {
    /// The results of `op` that are meant.
    fn results(&self, op: &Operation) -> Vec<Var> {
        let wanted = self.value.trim_start_matches('%');
        let is_named = |name: &str| {
            name == wanted || name.split_once('#').is_some_and(|(all, _)| all == wanted)
        };
        let is_meant = |var: &&Var| {
            var.name().is_some_and(|name| is_named(&name[1..]))
                && self.line.is_none_or(|line| line == op.location.line())
        };
        op.results.iter().filter(is_meant).cloned().collect()
    }

    /// The op that computes the value, and the function that it is in.
    fn find<'p>(
        &self,
        program: &'p Program,
        entry: &'p Function,
    ) -> Result<(&'p Function, &'p Operation)> {
        let mut found = Vec::new();
        for function in &program.module().functions {
            function.body.walk(&mut |op| {
                found.extend((!self.results(op).is_empty()).then_some((function, op)))
            });
        }
        let in_entry: Vec<_> = found
            .iter()
            .copied()
            .filter(|(function, _)| self.line.is_some() || function.name == entry.name)
            .collect();
        let outermost = entry.body.operations.iter().find(|op| !self.results(op).is_empty());
        let value = self.value;
        match (outermost, &in_entry[..], &found[..]) {
            (Some(op), ..) => Ok((entry, op)),
            (_, &[only], _) | (_, [], &[only]) => Ok(only),
            (.., []) => Err(Error::invalid(match self.line {
                Some(line) => format!("no op on line {line} computes `{value}`"),
                None => format!("no op computes `{value}`"),
            })),
            _ => {
                let lines = joined(found.iter().take(10).map(|(_, op)| op.location.line()));
                Err(Error::invalid(format!(
                    "several ops compute a `{value}`, on lines {lines}; choose one with {}",
                    setting("line")
                )))
            }
        }
    }
}

/// The ops that the target depends on, as a program that returns it and takes only the arguments
/// that it needs. `inputs` are the arguments of the entry function.
pub fn slice(
    program: &Program,
    options: &impl Prepare,
    target: Target,
    inputs: Option<Vec<Value>>,
) -> Result<Extract> {
    let entry = program.entry(options.entry())?;
    let (owner, op) = target.find(program, entry)?;
    let returns = target.results(op);
    let Some(position) = entry.body.operations.iter().position(|outer| outer.results == op.results)
    else {
        let way_out = if owner.name == entry.name {
            String::new()
        } else {
            format!(", or {} {}", setting("entry"), owner.name)
        };
        let message = format!(
            "`{}` is inside a region or another function; use {} for its op alone{way_out}",
            target.value,
            setting("op")
        );
        return Err(Error::invalid(message).at(&op.location));
    };
    with_large_stack(|| {
        let mut needed: FxHashSet<Var> = returns.iter().cloned().collect();
        let mut operations = Vec::new();
        for op in entry.body.operations[..=position].iter().rev() {
            if op.results.iter().any(|result| needed.contains(result)) {
                needed.extend(op.uses());
                operations.push(op.clone());
            }
        }
        operations.reverse();
        let body = Region {
            arguments: entry.body.arguments.clone(),
            operations,
            returns,
            ..Region::default()
        };
        let mut main = Function { body, result_attributes: Vec::new(), ..entry.clone() };
        let is_needed = |index: usize| needed.contains(&entry.body.arguments[index]);
        main.retain_arguments(is_needed);
        let inputs = inputs.map(|inputs| {
            inputs
                .into_iter()
                .enumerate()
                .filter(|(index, _)| is_needed(*index))
                .map(|(_, input)| input)
                .collect()
        });
        Ok(Extract { program: Program::from_module(with_main(program.module(), main)?)?, inputs })
    })
}

/// The target's op alone. With the entry function's `inputs`, the program runs as far as the op's
/// `evaluation`th time, counted from 0, to find its operands.
pub fn one_op(
    program: &Program,
    options: &impl Prepare,
    target: Target,
    inputs: Option<Vec<Value>>,
    evaluation: usize,
) -> Result<Extract> {
    let (_, op) = target.find(program, program.entry(options.entry())?)?;
    let values =
        inputs.map(|inputs| values_used(program, options, op, inputs, evaluation)).transpose()?;
    isolate(program, op, values)
}

/// A program of `op` alone, with the functions that it calls.
///
/// Its arguments are `op.uses()`: the operands, then the values that the regions capture. Given
/// their `values`, its types are static, and the operands that fix a shape become constants.
pub fn isolate(program: &Program, op: &Operation, values: Option<Vec<Value>>) -> Result<Extract> {
    with_large_stack(|| {
        let used: Vec<Var> = op.uses().collect();
        let arguments: Vec<Var> = used.iter().map(|var| Var::new(var.ty().clone())).collect();
        let mut alone = op.duplicate(
            &mut used.into_iter().zip(arguments.iter().cloned()).collect::<Substitution>(),
        );
        alone.operands = arguments[..op.operands.len()].to_vec();
        let body = Region {
            arguments,
            returns: alone.results.clone(),
            operations: vec![alone],
            ..Region::default()
        };
        let mut module = with_main(program.module(), Function { body, ..Function::default() })?;
        let Some(values) = values else {
            return Ok(Extract { program: Program::from_module(module)?, inputs: None });
        };

        require!(
            _,
            values.len() == op.uses().count(),
            "{} uses {} values, but {} came",
            op.name,
            op.uses().count(),
            values.len()
        );
        let instance = registry::create(op)?;
        let (mut arguments, mut inputs) = (Vec::new(), Vec::new());
        for (index, (value, var)) in values.into_iter().zip(op.uses()).enumerate() {
            match value {
                Value::Tensor(tensor) if instance.shape_operands().contains(&index) => {
                    arguments.push(Argument::Constant(tensor))
                }
                _ => {
                    arguments.push(Argument::Type(value.ty_like(var.ty())));
                    inputs.push(value);
                }
            }
        }
        let is_static = op.uses().chain(op.results.iter().cloned()).all(|var| var.ty().is_static());
        if !is_static || inputs.len() < arguments.len() {
            refine_shapes(&mut module, "main", &arguments)?;
        }
        Ok(Extract { program: Program::from_module(module)?, inputs: Some(inputs) })
    })
}

/// The values of `op.uses()` at one evaluation of `op`, in a run of `program` on `inputs`.
pub fn values_used(
    program: &Program,
    options: &impl Prepare,
    op: &Operation,
    inputs: Vec<Value>,
    evaluation: usize,
) -> Result<Vec<Value>> {
    // The op itself may be lowered before it runs, and an observer does not see captured values.
    let mut module = Module::clone(program.module());
    let mut b = Builder { location: op.location.clone(), ..Builder::new(program.module()) };
    // An op whose results are all empty would not run.
    let flag = b.splat(&TensorType::scalar(ElementType::I32), 0.0)?;
    let used: Vec<Var> = [flag].into_iter().chain(op.uses()).collect();
    let marker = b
        .emit("optimization_barrier", &used.iter().collect::<Vec<_>>(), [], Vec::new(), None)?
        .remove(0);
    module
        .functions
        .iter_mut()
        .for_each(|function| insert_before(&mut function.body, op, &mut b.operations));

    let watcher = Watcher { marker, wanted: evaluation, state: Mutex::default() };
    let executable = Program::from_module(module)?.prepare(&options.literal())?;
    let outcome = executable.run_with(inputs, Run { observer: Some(&watcher), ..Run::default() });
    let (seen, values) = watcher.state.into_inner().unwrap_or_else(PoisonError::into_inner);
    match values {
        Some(values) => Ok(values),
        None => outcome.and(Err(Error::invalid(format!(
            "with these inputs the op runs {seen} times, so it has no evaluation {evaluation}"
        ))
        .at(&op.location))),
    }
}

/// Stops the run at one evaluation of the op that computes `marker`, and keeps its other operands.
struct Watcher {
    marker: Var,
    wanted: usize,
    state: Mutex<(usize, Option<Vec<Value>>)>,
}

impl Observer for Watcher {
    fn before(&self, op: &Operation, operands: &[Value]) -> Result<Option<Vec<Value>>> {
        if op.results.first() == Some(&self.marker) {
            let (seen, values) = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
            *seen += 1;
            if *seen > self.wanted {
                values.get_or_insert_with(|| operands[1..].to_vec());
                return Err(Error::runtime("stopped at the op to extract"));
            }
        }
        Ok(None)
    }

    fn sees_scalar_bodies(&self) -> bool {
        true
    }

    fn keeps_operands(&self, _: &Operation) -> bool {
        false
    }
}

fn insert_before(region: &mut Region, op: &Operation, added: &mut Vec<Operation>) {
    match region
        .operations
        .iter()
        .position(|own| !own.results.is_empty() && own.results == op.results)
    {
        Some(position) => drop(region.operations.splice(position..position, added.drain(..))),
        None => region
            .operations
            .iter_mut()
            .flat_map(|own| &mut own.regions)
            .for_each(|inner| insert_before(inner, op, added)),
    }
}

/// `module` with `main` as its one public function, and only what that refers to.
pub fn with_main(module: &Module, main: Function) -> Result<Module> {
    let mut extract = module.clone();
    extract.functions.iter_mut().for_each(|function| function.is_public = false);
    // Until the unused functions are gone, there may be another `@main`.
    let placeholder = "\0".to_owned();
    extract.functions.insert(
        0,
        Function {
            name: placeholder.clone(),
            is_public: true,
            attributes: Dictionary::new(),
            result_types: main.body.return_types(),
            ..main
        },
    );
    let effects = Effects::of(&extract);
    extract
        .functions
        .iter_mut()
        .skip(1)
        .for_each(|function| remove_dead_code(&mut function.body, &effects));
    extract.functions = reachable(&extract, &placeholder);
    if extract.function("main").is_some() {
        return Err(Error::unsupported(
            "the part to extract calls @main, whose name the extract needs; rename that function",
        ));
    }
    extract.functions[0].name = "main".to_owned();
    Ok(extract)
}
