//! Rewrites a program to compute in f64, and marks the ops at which an evaluation steps in.

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use std::collections::{HashMap, HashSet};

use shlo_interpreter::passes::callees;
use shlo_ops::ir::{Attribute, Builder, Function, Module, Operation, Region, Substitution, Var};
use shlo_ops::op::Signature;
use shlo_ops::{Result, Type, registry};

use super::depth::Depth;
use super::numbers::{float_of, wide_element};
use super::open_choice::OpenChoice;
use super::rule::{Rule, holds, is_registered, result_float, target};
use super::shapes::{Sizes, size_operands};
use super::{Context, REGION, SITE, Site};

/// An argument of so many elements is widened when it is first used, so that a model's weights never are all at once.
const LATE: usize = 1 << 14;

/// What the numbers in the wide module's attributes stand for.
#[derive(Default)]
pub struct Marks {
    /// By [`SITE`].
    pub sites: Vec<Site>,
    /// By [`REGION`]: the ops of each branch and loop body, in words.
    pub regions: Vec<String>,
}

/// The wide module, and what is marked in it.
pub fn widen(context: &Context, depths: &HashMap<Var, Depth>) -> Result<(Module, Marks)> {
    let sizes = Sizes::new(context);
    let mut widener = Widener {
        context,
        depths,
        sizes,
        wide: Substitution::default(),
        late: late_arguments(context.module),
        marks: Marks::default(),
    };
    let mut module = context.module.clone();
    for function in &mut module.functions {
        let body = widener.region(&function.body, true)?;
        let result_types = function.result_types.iter().map(wide_type).collect();
        *function = Function { body, result_types, ..std::mem::take(function) };
    }
    Ok((module, widener.marks))
}

fn late_arguments(module: &Module) -> HashSet<Var> {
    let entry = &module.functions[0];
    let is_called = module.functions.iter().any(|function| {
        callees(&function.body, module).iter().any(|callee| callee.name == entry.name)
    });
    let is_large =
        |var: &&Var| var.ty().as_tensor().and_then(|ty| ty.shape.element_count()) >= Some(LATE);
    entry.body.arguments.iter().filter(is_large).filter(|_| !is_called).cloned().collect()
}

fn wide_type(ty: &Type) -> Type {
    match ty {
        Type::Tensor(tensor) => tensor.with_element(wide_element(tensor.element)).into(),
        Type::Tuple(types) => Type::Tuple(types.iter().map(wide_type).collect()),
        Type::Future(types) => Type::Future(types.iter().map(wide_type).collect()),
        _ => ty.clone(),
    }
}

struct Widener<'a> {
    context: &'a Context<'a>,
    depths: &'a HashMap<Var, Depth>,
    sizes: Sizes<'a>,
    wide: Substitution,
    /// The arguments that are yet to be widened.
    late: HashSet<Var>,
    marks: Marks,
}

impl Widener<'_> {
    fn define(&mut self, vars: &[Var]) -> Vec<Var> {
        let ty = |var: &Var| {
            if self.late.contains(var) { var.ty().clone() } else { wide_type(var.ty()) }
        };
        let wide: Vec<_> = vars.iter().map(|var| var.with_type(ty(var))).collect();
        self.wide.extend(vars.iter().cloned().zip(wide.clone()));
        wide
    }

    fn widen_late(&mut self, vars: impl Iterator<Item = Var>, b: &mut Builder) -> Result<()> {
        for var in vars.filter(|var| self.late.remove(var)) {
            let wide = cast(b, &var.substituted(&self.wide), &wide_type(var.ty()))?;
            self.wide.insert(var, wide);
        }
        Ok(())
    }

    fn uses(&self, vars: &[Var]) -> Vec<Var> {
        vars.iter().map(|var| var.substituted(&self.wide)).collect()
    }

    /// The ops of a region that is not `observed` get no sites.
    fn region(&mut self, region: &Region, observed: bool) -> Result<Region> {
        let arguments = self.define(&region.arguments);
        let mut b = Builder::new(self.context.module);
        for op in region.operations.iter().filter(|op| !is_check(op)) {
            b.location = op.location.clone();
            if !self.late.is_empty() {
                self.widen_late(op.uses(), &mut b)?;
            }
            self.operation(op, observed, &mut b)?;
        }
        self.widen_late(region.returns.iter().cloned(), &mut b)?;
        let (returns, return_location) =
            (self.uses(&region.returns), region.return_location.clone());
        Ok(Region { arguments, operations: b.operations, returns, return_location })
    }

    fn operation(&mut self, op: &Operation, observed: bool, b: &mut Builder) -> Result<()> {
        let mut wide = Operation {
            name: op.name.clone(),
            operands: self.uses(&op.operands),
            results: self.define(&op.results),
            attributes: op.attributes.clone(),
            regions: Vec::new(),
            location: op.location.clone(),
        };
        for index in size_operands(op) {
            let declared =
                |b: &mut Builder, var: &Var| cast(b, &var.substituted(&self.wide), var.ty());
            if let Some(size) = self.sizes.recompute(&op.operands[index], b, &declared)? {
                wide.operands[index] = size;
            }
        }
        for region in &op.regions {
            let observed = observed && !kind(op).has_scalar_bodies();
            let mut widened = self.region(region, observed)?;
            if observed
                && let Some(last) = keep_observable(&mut widened)
                && let Some(ops) = describe(region, op)
            {
                let number = Attribute::integer(self.marks.regions.len() as i64);
                last.attributes.insert(REGION.to_owned(), number);
                self.marks.regions.push(ops);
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
        if observed && let Some(site) = self.site(op, rule, stays_narrow) {
            wide.attributes
                .insert(SITE.to_owned(), Attribute::integer(self.marks.sites.len() as i64));
            self.marks.sites.push(site);
        }
        let results = wide.results.clone();
        b.operations.push(wide);
        for (declared, result) in op.results.iter().zip(results) {
            self.wide.insert(declared.clone(), cast(b, &result, &wide_type(declared.ty()))?);
        }
        Ok(())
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
        let open_choice = OpenChoice::of(op, self.context.module);
        let depth = op.results.first().and_then(|result| self.depths.get(result));

        (rule.is_some() || decides || open_choice.is_some()).then(|| Site {
            op: op.clone(),
            is_static: self.context.signature(op).is_static(),
            rule,
            open_choice,
            decides,
            reformulations: self.context.flow.reformulations(op),
            scales: self.context.flow.scales(op),
            is_foldable: self.context.flow.is_foldable(op),
            runs_once: depth.is_some(),
            rounds_first: depth == Some(&Depth::Once),
        })
    }
}

/// A check of a self-checking program, which holds for its own types only.
fn is_check(op: &Operation) -> bool {
    op.results.is_empty() && target(op).unwrap_or(&op.name).starts_with("check.")
}

/// A region of nothing but elementwise ops on scalars would run as one step, unseen. Gives the op
/// that it adds.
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
