//! Reverse-mode differentiation: from a program, the program that computes its gradient.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};
use shlo_ops::ir::{Builder, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::op::{Backward, Gradients};
use shlo_ops::{ElementType, Error, Result, registry};

use crate::passes::{self, DEEPEST_NESTING, Effects, MOST_ADDED_OPS};
use crate::{Program, with_large_stack};

#[doc(hidden)]
impl Program {
    /// The program whose `@main` takes the entry function's arguments, then one cotangent for each
    /// floating-point result, and returns one gradient for each floating-point argument.
    ///
    /// Fails with one list of the ops on a differentiated path that have no rule.
    pub fn gradient(&self, entry: Option<&str>) -> Result<Self> {
        with_large_stack(|| {
            let mut module = Module::clone(self.module());
            let forward = flatten(&mut module, self.entry(entry)?)?;
            let effects = Effects::of(&module);
            let mut backward = differentiate(forward, &module, &effects)?;
            passes::merge_common_subexpressions(&mut backward.body, &effects);
            passes::remove_dead_code(&mut backward.body, &effects);
            module.functions = reachable(&backward, &module)?;
            module.functions.insert(0, backward);
            Self::from_module(module)
        })
    }
}

/// The entry function with its calls inlined, and each op in the form that has a rule.
fn flatten(module: &mut Module, entry: &Function) -> Result<Function> {
    fn allow_inlining(region: &mut Region) {
        for op in &mut region.operations {
            op.attributes.remove("no_inline");
            op.regions.iter_mut().for_each(allow_inlining);
        }
    }
    let mut forward = entry.clone();
    for function in module.functions.iter_mut().chain([&mut forward]) {
        function.attributes.remove("no_inline");
        allow_inlining(&mut function.body);
    }
    passes::inline_calls(&mut forward, module, &|_| true);
    passes::rewrite(&mut forward.body, module, &|op, signature, b| {
        let Ok(instance) = registry::create(op) else { return Ok(None) };
        match passes::static_twin(op, signature) {
            Some(twin) => b.push(twin, signature.results.clone()).map(Some),
            None => instance.lower(signature, b, &op.operands),
        }
    })?;
    Ok(forward)
}

/// The functions that `main` still calls.
fn reachable(main: &Function, module: &Module) -> Result<Vec<Function>> {
    let (mut names, mut pending) = (FxHashSet::default(), vec![main]);
    while let Some(function) = pending.pop() {
        pending.extend(
            passes::callees(&function.body, module)
                .into_iter()
                .filter(|callee| names.insert(&callee.name)),
        );
    }
    if names.contains(&main.name) {
        return Err(Error::unsupported(
            "cannot differentiate a program that calls @main, the gradient's name",
        ));
    }
    Ok(module.functions.iter().filter(|function| names.contains(&function.name)).cloned().collect())
}

fn differentiate(forward: Function, module: &Module, effects: &Effects) -> Result<Function> {
    let Region { mut arguments, operations, returns, return_location } = forward.body;
    if let Some(var) = arguments
        .iter()
        .chain(&returns)
        .find(|var| var.ty().as_tensor().is_none() && is_inexact(var))
    {
        let message =
            format!("cannot differentiate a function that takes or returns a {}", var.ty());
        return Err(Error::unsupported(message).at(&forward.location));
    }
    let inputs: Vec<_> = arguments.iter().filter(|var| is_float(var)).cloned().collect();
    let seeds: Vec<_> =
        returns.into_iter().filter(is_float).map(|var| (Var::new(var.ty().clone()), var)).collect();
    arguments.extend(seeds.iter().map(|(cotangent, _)| cotangent.clone()));

    let pass = Pass { module, effects, errors: RefCell::default() };
    let mut b = Builder { location: forward.location.clone(), ..Builder::new(module) };
    let gradients = pass
        .pull_back(&mut b, operations, seeds, &inputs)
        .map_err(|error| error.at(&forward.location));
    let mut messages = FxHashSet::default();
    Error::all(
        pass.errors
            .into_inner()
            .into_iter()
            .filter(|error| messages.insert(error.message().to_owned())),
    )?;
    let body = Region { arguments, operations: b.operations, returns: gradients?, return_location };
    let (name, result_types) = ("main".to_owned(), body.return_types());
    Ok(Function {
        name,
        is_public: true,
        result_types,
        body,
        location: forward.location,
        ..Function::default()
    })
}

struct Pass<'a> {
    module: &'a Module,
    effects: &'a Effects,
    /// The ops that could not be differentiated. The pass goes on, so as to find them all.
    errors: RefCell<Vec<Error>>,
}

impl Pass<'_> {
    /// Emits `operations`, then the cotangents of `inputs`, given those of some of their results.
    fn pull_back(
        &self,
        b: &mut Builder,
        operations: Vec<Operation>,
        seeds: Vec<(Var, Var)>,
        inputs: &[Var],
    ) -> Result<Vec<Var>> {
        let mut active: FxHashSet<Var> = inputs.iter().cloned().collect();
        for op in &operations {
            if op.uses().any(|var| active.contains(&var)) {
                active.extend(op.results.iter().filter(|var| is_inexact(var)).cloned());
            }
        }
        b.operations.extend(operations.iter().cloned());
        let mut cotangents = Cotangents::default();
        for (cotangent, var) in seeds.into_iter().filter(|(_, var)| active.contains(var)) {
            cotangents.add(b, &var, cotangent)?;
        }
        for op in operations.iter().rev() {
            let of_results: Vec<_> =
                op.results.iter().map(|var| cotangents.0.get(var).cloned()).collect();
            if of_results.iter().all(Option::is_none) {
                continue;
            }
            b.location = op.location.clone();
            let mut seen = FxHashSet::default();
            let mut captures: Vec<_> = op.regions.iter().flat_map(Region::captures).collect();
            captures.retain(|var| active.contains(var) && seen.insert(var.clone()));
            let wanted: Vec<_> = op.operands.iter().map(|var| active.contains(var)).collect();
            let sources = op.operands.iter().chain(&captures);
            match self.apply_rule(b, op, &of_results, &wanted, &captures) {
                Ok(gradients) => {
                    for (var, gradient) in
                        sources.zip(gradients).filter(|(var, _)| active.contains(var))
                    {
                        gradient.map_or(Ok(()), |gradient| cotangents.add(b, var, gradient))?;
                    }
                }
                Err(error) => {
                    self.errors.borrow_mut().push(error.at(&op.location));
                    // Any value of the right type keeps the search going.
                    cotangents.0.extend(
                        sources
                            .filter(|var| active.contains(var))
                            .map(|var| (var.clone(), var.clone())),
                    );
                }
            }
        }
        inputs
            .iter()
            .map(|var| cotangents.0.get(var).cloned().map_or_else(|| b.splat_like(var, 0.0), Ok))
            .collect()
    }

    fn apply_rule(
        &self,
        b: &mut Builder,
        op: &Operation,
        cotangents: &[Option<Var>],
        wanted: &[bool],
        captures: &[Var],
    ) -> Result<Gradients> {
        let cannot = |why: String| {
            Err(Error::unsupported(format!("cannot differentiate {} {why}", op.name)))
        };
        if let Some(callee) = registry::caller(op).as_ref().and_then(|call| call.inlines_to()) {
            return cannot(match self.module.function(callee).is_some_and(|f| f.is_external) {
                true => format!("of @{callee}, which has no body"),
                false => format!(
                    "of @{callee}, which cannot be inlined: it is recursive, it stands in {DEEPEST_NESTING} \
                     nested regions, or inlining has added {MOST_ADDED_OPS} ops"
                ),
            });
        }
        for var in op.operands.iter().chain(&op.results) {
            if !var.ty().is_static() {
                return cannot(format!(
                    "on the dynamic type {}; refine the shapes first, with `shlo opt`",
                    var.ty()
                ));
            }
            if let Some(tensor) = var.ty().as_tensor().filter(|ty| ty.element.is_quantized()) {
                return cannot(format!("on {}", tensor.element));
            }
        }
        let pull_back = |branch: &Region| {
            let Region { operations, returns, .. } = branch.duplicate(&mut Substitution::default());
            let seeds = cotangents
                .iter()
                .zip(returns)
                .filter_map(|(cotangent, var)| Some((cotangent.clone()?, var)));
            let outer = Builder { location: op.location.clone(), ..Builder::new(self.module) };
            outer.region([], |b, _| self.pull_back(b, operations, seeds.collect(), captures))
        };
        let gradients = registry::create(op)?
            .gradient(b, &Backward { forward: op, cotangents, wanted, pull_back: &pull_back })?;
        if !captures.is_empty() && gradients.len() < op.operands.len() + captures.len() {
            return cannot("where its region captures a differentiated value".to_owned());
        }
        // Going backwards runs the region's ops again.
        if op
            .regions
            .iter()
            .flat_map(|region| &region.operations)
            .any(|inner| self.effects.has_any(inner))
        {
            return cannot("where its region has side effects".to_owned());
        }
        Ok(gradients)
    }
}

/// The sum so far of what has flowed back to each value.
#[derive(Default)]
struct Cotangents(FxHashMap<Var, Var>);

impl Cotangents {
    fn add(&mut self, b: &mut Builder, var: &Var, cotangent: Var) -> Result<()> {
        let sum = match self.0.get(var) {
            Some(earlier) if has_sums(var) => b.op("add", &[earlier, &cotangent])?,
            _ => cotangent,
        };
        self.0.insert(var.clone(), sum);
        Ok(())
    }
}

fn is_float(var: &Var) -> bool {
    var.ty().as_tensor().is_some_and(|tensor| tensor.element.is_float())
}

/// Whether the cotangents of `var` can be added. Where they cannot, the pass has already failed.
fn has_sums(var: &Var) -> bool {
    var.ty().as_tensor().is_some_and(|tensor| tensor.element.real().is_float())
}

/// Whether a derivative could flow through `var`. Where no rule can carry it, that is an error and
/// not a zero.
fn is_inexact(var: &Var) -> bool {
    let is_inexact = |element: ElementType| element.expressed().real().is_float();
    var.ty().tensors().iter().any(|tensor| is_inexact(tensor.element))
}
