//! Rewrites a program to compute in f64, with the ops and the marks by which an evaluation steps in.
//!
//! Data that is only moved keeps its narrow type until an op computes with it, so a model's weights
//! are never all wide at once.

use std::collections::{HashMap, HashSet};

use shlo_interpreter::WATCHED;
use shlo_interpreter::passes::callees;
use shlo_numerics::perturbation::Effect;
use shlo_ops::control::while_loop::BODY;
use shlo_ops::ir::{Attribute, Builder, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::op::{Kind, Signature};
use shlo_ops::registry::{self, kind};
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Result, TensorType, Type};

use super::depth::Depth;
use super::flow::Reformulation;
use super::numbers::{float_of, wide_element};
use super::open_choice::OpenChoice;
use super::perturbations::{Perturber, can_perturb};
use super::rearranged::{rearrange, rearrangements};
use super::rule::{Rule, Sum, holds, is_registered, result_float, target};
use super::shapes::{Sizes, size_operands};
use super::{Context, Fault, KEY, REGION, SITE, Site, Work};
use crate::normal_form::moves;

/// What a wide program is for. Only the sites that it names run alone; the planner fuses the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Form<'a> {
    /// The truth, the limits of the first ops that round, and other choices.
    Exact,
    /// The same, where every site is seen.
    Watched,
    /// Errors in every op, or one of these faults.
    Perturbed(&'a [Fault]),
}

/// What the numbers in the wide module's attributes stand for. They are the same in every form.
#[derive(Default)]
pub struct Marks {
    /// By [`SITE`].
    pub sites: Vec<Site>,
    /// By [`REGION`]: the ops of each branch and loop body, in words.
    pub regions: Vec<String>,
    /// By [`KEY`]: what rounds in each function and region.
    pub keys: Vec<Work>,
}

/// The wide module, and what is marked in it.
pub fn widen(
    context: &Context,
    depths: &HashMap<Var, Depth>,
    form: Form,
) -> Result<(Module, Marks)> {
    let mut module = context.module.clone();
    let entry = &context.module.functions[0];
    let is_called = context.module.functions.iter().any(|function| {
        callees(&function.body, context.module).iter().any(|callee| callee.name == entry.name)
    });
    let has_limits = entry.body.returns.iter().any(|var| depths.get(var) == Some(&Depth::Once));
    let (held, rearranged, emitted_early, marks, key, perturbations) = Default::default();
    let mut widener = Widener {
        context,
        depths,
        form,
        has_limits,
        sizes: Sizes::new(context),
        held,
        rearranged,
        emitted_early,
        marks,
        key,
        perturbations,
    };
    for (index, function) in module.functions.iter_mut().enumerate() {
        let stays = |var: &Var| {
            (index == 0 && !is_called && var.ty().as_tensor().is_some()).then(|| var.ty().clone())
        };
        let narrow: Vec<_> = function.body.arguments.iter().map(stays).collect();
        let body = widener.region(&function.body, true, [&narrow, &[]])?;
        let result_types = function.result_types.iter().map(wide_type).collect();
        *function = Function { body, result_types, ..std::mem::take(function) };
    }
    Ok((module, widener.marks))
}

fn wide_type(ty: &Type) -> Type {
    match ty {
        Type::Tensor(tensor) => tensor.with_element(wide_element(tensor.element)).into(),
        Type::Tuple(types) => Type::Tuple(types.iter().map(wide_type).collect()),
        Type::Future(types) => Type::Future(types.iter().map(wide_type).collect()),
        _ => ty.clone(),
    }
}

/// For some values, the narrow types that they keep.
type Narrow = [Option<Type>];

fn held_type(var: &Var, narrow: &Narrow, index: usize) -> Type {
    narrow.get(index).cloned().flatten().unwrap_or_else(|| wide_type(var.ty()))
}

/// Marks `op` for the observer, with a number of the kind `name`.
fn mark(op: &mut Operation, name: &str, number: usize) {
    op.attributes.insert(name.to_owned(), Attribute::integer(number as i64));
    op.attributes.insert(WATCHED.to_owned(), Attribute::Bool(true));
}

struct Widener<'a> {
    context: &'a Context<'a>,
    depths: &'a HashMap<Var, Depth>,
    form: Form<'a>,
    /// Whether some result is judged by the limits of one op.
    has_limits: bool,
    sizes: Sizes<'a>,
    /// What stands for each value: wide, or in a type that holds it exactly.
    held: Substitution,
    /// For a value, the one op that uses it, if that only puts its elements in another order.
    rearranged: HashMap<Var, Operation>,
    /// The results of those that were emitted with their product, until their turn comes.
    emitted_early: HashSet<Var>,
    marks: Marks,
    /// That of the region in hand, with its number.
    key: Option<(Var, usize)>,
    perturbations: u32,
}

impl Widener<'_> {
    /// Emits `vars` in their wide types, or in the `narrow` ones.
    fn uses(&self, vars: &[Var], narrow: &Narrow, b: &mut Builder) -> Result<Vec<Var>> {
        vars.iter()
            .enumerate()
            .map(|(index, var)| cast(b, &self.held[var], &held_type(var, narrow, index)))
            .collect()
    }

    /// The ops of a region that is not `observed` get no sites.
    fn region(
        &mut self,
        region: &Region,
        observed: bool,
        [arguments, returns]: [&Narrow; 2],
    ) -> Result<Region> {
        let arguments = define(&region.arguments, arguments);
        self.held.extend(region.arguments.iter().cloned().zip(arguments.clone()));
        let mut b = Builder::new(self.context.module);
        let key = observed.then(|| self.new_key(&mut b)).transpose()?;
        let outer = std::mem::replace(&mut self.key, key);
        if matches!(self.form, Form::Perturbed(_)) {
            self.rearranged.extend(rearrangements(region, self.context));
        }
        for op in region.operations.iter().filter(|op| !is_check(op)) {
            b.location = op.location.clone();
            let is_emitted = op.results.first().is_some_and(|var| self.emitted_early.remove(var));
            if !is_emitted && !self.moved(op, &mut b)? {
                self.operation(op, observed, &mut b)?;
            }
        }
        self.key = outer;
        let (returns, return_location) =
            (self.uses(&region.returns, returns, &mut b)?, region.return_location.clone());
        Ok(Region { arguments, operations: b.operations, returns, return_location })
    }

    /// The observer replaces its value each time that the region runs.
    fn new_key(&mut self, b: &mut Builder) -> Result<(Var, usize)> {
        let (zero, number) =
            (b.splat(&TensorType::scalar(ElementType::U64), 0.0)?, self.marks.keys.len());
        let key = b.op("optimization_barrier", &[&zero])?;
        mark(b.operations.last_mut().expect("it has just been emitted"), KEY, number);
        self.marks.keys.push(Work::default());
        Ok((key, number))
    }

    /// Emits `op` on narrow values, if it only moves or widens some of one type. Tells whether it has.
    fn moved(&mut self, op: &Operation, b: &mut Builder) -> Result<bool> {
        let float = |var: &Var| var.ty().as_tensor().and_then(|ty| float_of(ty.element));
        let data = || op.operands.iter().enumerate().filter(|(_, var)| float(var).is_some());
        let ([result], Some((_, first))) = (&op.results[..], data().next()) else {
            return Ok(false);
        };
        let (element, Some(to)) = (self.held[first].tensor().element, float(result)) else {
            return Ok(false);
        };
        if kind(op) == Kind::Conversion {
            let is_same = first.tensor().element.is_float()
                && result.tensor().with_element(first.tensor().element) == *first.tensor()
                && result.tensor().element.is_float()
                && float(first).is_some_and(|from| holds(to, from));
            self.held.extend(is_same.then(|| (result.clone(), self.held[first].clone())));
            return Ok(is_same);
        }
        let signature = self.context.signature(op);
        let is_moved = |(index, var): (usize, &Var)| {
            self.held[var].tensor().element == element && moves(op, &signature, index)
        };
        if element == wide_element(element)
            || kind(op).depends_on_its_types()
            || kind(op) == Kind::CustomCall
            || !size_operands(op).is_empty()
            || !data().all(is_moved)
        {
            return Ok(false);
        }
        let own = Var::new(result.tensor().with_element(element));
        let operands = op.operands.iter().map(|var| self.held[var].clone()).collect();
        b.operations.push(Operation { operands, results: vec![own.clone()], ..op.clone() });
        self.held.insert(result.clone(), own);
        Ok(true)
    }

    /// The types of the parts of a loop's state that it only passes on.
    fn passed_on(&self, op: &Operation) -> Vec<Option<Type>> {
        let Some(body) = op.regions.get(BODY).filter(|_| kind(op) == Kind::Loop) else {
            return Vec::new();
        };
        let part = |(index, var): (usize, &Var)| {
            let is_alike = |other: &Var| other.ty() == var.ty();
            let is_same = body.returns[index] == body.arguments[index]
                && is_alike(&op.results[index])
                && op.regions.iter().all(|region| is_alike(&region.arguments[index]));
            is_same.then(|| self.held[var].ty().clone())
        };
        op.operands.iter().enumerate().map(part).collect()
    }

    fn operation(&mut self, op: &Operation, observed: bool, b: &mut Builder) -> Result<()> {
        let narrow = self.passed_on(op);
        let mut wide = Operation {
            name: op.name.clone(),
            operands: self.uses(&op.operands, &narrow, b)?,
            results: define(&op.results, &narrow),
            attributes: op.attributes.clone(),
            regions: Vec::new(),
            location: op.location.clone(),
        };
        for index in size_operands(op) {
            let declared = |b: &mut Builder, var: &Var| cast(b, &self.held[var], var.ty());
            if let Some(size) = self.sizes.recompute(&op.operands[index], b, &declared)? {
                wide.operands[index] = size;
            }
        }
        for (index, region) in op.regions.iter().enumerate() {
            let observed = observed && !kind(op).has_scalar_bodies();
            let mut widened = self.region(
                region,
                observed,
                [&narrow, if index == BODY { &narrow } else { &[] }],
            )?;
            if observed && let Some(last) = keep_observable(&mut widened) {
                last.attributes.insert(WATCHED.to_owned(), Attribute::Bool(true));
                if let Some(ops) = describe(region, op) {
                    mark(last, REGION, self.marks.regions.len());
                    self.marks.regions.push(ops);
                }
            }
            wide.regions.push(widened);
        }
        wide.attributes.remove("algorithm");
        if let Some(name) = target(op).and_then(in_double_precision) {
            wide.attributes.insert("call_target_name".to_owned(), Attribute::String(name));
        }

        let rule = self.context.rule(op).filter(|_| observed);
        let stays_narrow = self.stays_narrow(op, &wide, rule.as_ref());
        if stays_narrow {
            let narrow = |(wide, declared): (&Var, &Var)| cast(b, wide, declared.ty());
            let operands =
                wide.operands.iter().zip(&op.operands).map(narrow).collect::<Result<_>>()?;
            let results = op.results.iter().map(|var| Var::new(var.ty().clone())).collect();
            wide = Operation { operands, results, ..op.clone() };
        }
        let mut results = wide.results.clone();
        match observed.then(|| self.site(op, rule, stays_narrow)).flatten() {
            Some(site) => results = self.emit_site(site, wide, stays_narrow, b)?,
            None => b.operations.push(wide),
        }
        for (declared, result) in op.results.iter().zip(results) {
            let is_tensor = result.ty().as_tensor().is_some();
            self.held.insert(
                declared.clone(),
                if is_tensor { result } else { cast(b, &result, &wide_type(declared.ty()))? },
            );
        }
        Ok(())
    }

    /// Emits `wide`, the op of `site`, with what this form does there. Gives its results.
    fn emit_site(
        &mut self,
        site: Site,
        mut wide: Operation,
        stays_narrow: bool,
        b: &mut Builder,
    ) -> Result<Vec<Var>> {
        let (number, (key, key_number)) =
            (self.marks.sites.len(), self.key.clone().expect("a site is observed"));
        if self.is_watched(&site) {
            mark(&mut wide, SITE, number);
        }
        if site.rule.is_some() {
            let (work, count) = (
                &mut self.marks.keys[key_number],
                site.op.results[0].ty().as_tensor().and_then(|ty| ty.shape.element_count()),
            );
            *work = Work {
                ops: work.ops + 1,
                elements: work.elements.saturating_add(count.unwrap_or(0)),
            };
        }
        let is_real = !stays_narrow
            && site.rule.is_some()
            && matches!(&wide.results[..], [only] if only.tensor().element == ElementType::F64)
            && wide.operands.iter().all(|var| !var.tensor().element.is_complex());
        let held: Vec<_> = site
            .op
            .operands
            .iter()
            .filter_map(|var| Some(self.held[var].ty().as_tensor()?.element))
            .collect();
        let center = site.reformulations.iter().find_map(|way| match way {
            Reformulation::SavedLogSum(center) | Reformulation::RunningVariance(center) => {
                self.held.get(center)
            }
            _ => None,
        });
        let mut perturber = Perturber {
            b,
            site: &site,
            key,
            profile: self.context.settings.profile,
            count: &mut self.perturbations,
        };
        let mut results = wide.results.clone();
        match self.form {
            Form::Perturbed(faults) if is_real => {
                perturber.before(&mut wide, &held)?;
                perturber.b.operations.push(wide.clone());
                // The errors of a product do not depend on its layout, and the product writes any at no cost.
                let is_product =
                    matches!(site.rule, Some(Rule::Sum(Sum { is_bilinear: true, .. })));
                let user = self
                    .rearranged
                    .get(&site.op.results[0])
                    .filter(|_| is_product && site.has_perturbations && center.is_none());
                let exact = match user {
                    Some(user) => rearrange(perturber.b, user, &wide.results[0]),
                    None => wide.results[0].clone(),
                };
                let exact = perturber.b.convert(&exact, ElementType::F64)?;
                results[0] = perturber.after(&wide, exact, center)?;
                for fault in faults.iter().filter(|fault| fault.site == number) {
                    results[0] = perturber.own(
                        Effect::Fault,
                        &results[0],
                        &results[0],
                        [fault.number.into(), fault.scale, 0.0],
                    )?;
                }
                if let Some(user) = user {
                    self.held.insert(user.results[0].clone(), results[0].clone());
                    self.emitted_early.insert(user.results[0].clone());
                }
            }
            _ => {
                perturber.b.operations.push(wide);
                if site.has_perturbations && matches!(site.rule, Some(Rule::Narrowing)) {
                    results[0] =
                        perturber.own(Effect::Narrowing, &results[0], &results[0], [0.0; 3])?;
                }
            }
        }
        self.marks.sites.push(site);
        Ok(results)
    }

    /// Whether the observer has work at `site`.
    fn is_watched(&self, site: &Site) -> bool {
        let needs_observer = site.rule.is_some() && !site.has_perturbations;
        site.decides
            || match (self.form, &site.rule) {
                (Form::Watched, _) => true,
                (Form::Perturbed(_), _) => needs_observer,
                (Form::Exact, _)
                    if site.open_choice.is_some() || self.has_limits && site.rounds_first =>
                {
                    true
                }
                (Form::Exact, Some(Rule::Sum(_))) => result_float(&site.op) == Some(FloatType::F64),
                (Form::Exact, rule) => needs_observer && matches!(rule, Some(Rule::Narrowing)),
            }
    }

    /// Whether the op must see its declared types, so that conversions have to surround it.
    fn stays_narrow(&self, op: &Operation, wide: &Operation, rule: Option<&Rule>) -> bool {
        let Ok(instance) = registry::create(wide) else { return true };
        if !op.regions.is_empty() || !instance.callees().is_empty() {
            return false;
        }
        if let (Kind::Conversion, Some(to)) = (kind(op), result_float(op)) {
            let from = float_of(op.operands[0].tensor().element);
            return rule.is_none() && !from.is_some_and(|from| holds(to, from));
        }
        let environment = &self.context.environment;
        let signature = Signature { environment, ..Signature::of(wide, self.context.module) };
        kind(op).depends_on_its_types()
            || is_registered(op, &self.context.signature(op))
            || instance.infer(&signature).and_then(|_| instance.supported(&signature)).is_err()
    }

    fn site(&self, op: &Operation, rule: Option<Rule>, stays_narrow: bool) -> Option<Site> {
        let is_float =
            |var: &Var| var.ty().as_tensor().is_some_and(|ty| float_of(ty.element).is_some());
        let is_control = !op.regions.is_empty() && !kind(op).has_scalar_bodies();
        let decides = !is_control
            && op.operands.iter().any(is_float)
            && (stays_narrow || kind(op).is_discontinuous() || !op.results.iter().all(is_float));
        let open_choice = OpenChoice::of(op, self.context.module).filter(|choice| match *choice {
            OpenChoice::Init(identity) => {
                self.context.flow.splat(&op.operands[1]) != Some(identity)
                    || op.operands[1].tensor().element.is_complex()
            }
            _ => true,
        });
        let (is_static, reformulations) =
            (self.context.signature(op).is_static(), self.context.flow.reformulations(op));
        let depth = op.results.first().and_then(|result| self.depths.get(result));
        // An outer product, as of positions and frequencies, is no work for a tensor core.
        let is_outer = matches!(rule, Some(Rule::Sum(Sum { is_bilinear: true, terms: 1, .. })));
        let takes_narrow = op.operands.iter().any(|var| self.context.flow.may_follow_narrow(var));

        (rule.is_some() || decides || open_choice.is_some()).then(|| Site {
            op: op.clone(),
            is_static,
            has_perturbations: !stays_narrow
                && rule
                    .as_ref()
                    .is_some_and(|rule| can_perturb(op, rule, &reformulations, is_static)),
            rule,
            open_choice,
            decides,
            reformulations,
            storage: self.context.storage.filter(|_| takes_narrow && !is_outer),
            scales: self.context.flow.scales(op),
            is_foldable: self.context.flow.is_foldable(op),
            runs_once: depth.is_some(),
            rounds_first: depth == Some(&Depth::Once),
        })
    }
}

fn define(vars: &[Var], narrow: &Narrow) -> Vec<Var> {
    vars.iter()
        .enumerate()
        .map(|(index, var)| var.with_type(held_type(var, narrow, index)))
        .collect()
}

/// A check of a self-checking program, which holds for its own types only.
fn is_check(op: &Operation) -> bool {
    op.results.is_empty() && target(op).unwrap_or(&op.name).starts_with("check.")
}

/// Ends the region with an op that is never fused, by which the observer counts its runs. Gives that op.
fn keep_observable(region: &mut Region) -> Option<&mut Operation> {
    let returned = region.returns.iter_mut().find(|var| var.ty().as_tensor().is_some())?;
    let result = Var::new(returned.ty().clone());
    region.operations.push(Operation {
        name: "stablehlo.optimization_barrier".to_owned(),
        operands: vec![std::mem::replace(returned, result.clone())],
        results: vec![result],
        ..Operation::default()
    });
    region.operations.last_mut()
}

/// The ops of a region of `owner`, if it has any.
fn describe(region: &Region, owner: &Operation) -> Option<String> {
    let (first, others) = region.operations.split_first()?;
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    let [line, owner_line] = [first, owner].map(|op| op.location.line());
    Some(format!("{} at line {line}{more}, in {} at line {owner_line}", first.name, owner.name))
}

fn in_double_precision(target: &str) -> Option<String> {
    let renamed = |(single, double)| Some(format!("{double}{}", target.strip_prefix(single)?));
    [("lapack_s", "lapack_d"), ("lapack_c", "lapack_z")].into_iter().find_map(renamed)
}

/// `value` with the element types of `ty`.
fn cast(b: &mut Builder, value: &Var, ty: &Type) -> Result<Var> {
    match (value.ty(), ty) {
        (Type::Tensor(_), Type::Tensor(to)) => b.convert(value, to.element),
        (from @ Type::Tuple(_), Type::Tuple(types)) if from != ty => {
            let mut elements = Vec::new();
            for (index, ty) in types.iter().enumerate() {
                let index = Attribute::Integer(index as i128, shlo_ops::ElementType::I32);
                let element = b.op_with("get_tuple_element", &[value], [("index", index)])?;
                elements.push(cast(b, &element, ty)?);
            }
            b.op("tuple", &elements.iter().collect::<Vec<_>>())
        }
        _ => Ok(value.clone()),
    }
}
