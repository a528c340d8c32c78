//! Fusion: runs a connected group of elementwise ops, the views that feed it and a reduction of
//! it as one op.
//!
//! Each step still rounds to its declared type, so the bits stay those of the separate ops.

pub(crate) mod arg_extreme;
mod concatenations;
mod dots;
mod epilogues;
mod group;
mod iota;
pub(crate) mod kernel;
mod one_window;
mod producers;
pub(crate) mod rows;
mod unroll;
mod widening;

use std::sync::Arc;

use self::widening::{is_narrow_reduce, widen_extreme};
use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Region, Substitution, Var};
use shlo_ops::op::{AnyOp, Cost, Definition, Kind, Op, Signature};
use shlo_ops::{ElementType, Result, TensorType, registry};

use self::arg_extreme::FusedArgExtreme;
pub(super) use self::dots::is_plain_dot;
use self::kernel::Fusion;
pub(super) use self::producers::has_elements;
pub(crate) use self::producers::trace;
use crate::elementwise;
use crate::paths::FusedConcatenate;
use crate::paths::products::{FusedDot, FusedEpilogue};
use crate::paths::reduction::PiecewiseReduce;
use shlo_interpreter::passes::{
    Effects, Layout, fold, merge_common_subexpressions, remove_unused, rewrite, view,
};
use shlo_kernels::{Isa, tuning};

/// The ops that only the planner makes. Each has one region, which holds the ops that it stands for.
const FUSIONS: [Definition; 6] = [
    Definition::of::<rows::FusedRows>(),
    Definition::of::<Fusion>(),
    Definition::of::<FusedDot>(),
    Definition::of::<FusedEpilogue>(),
    Definition::of::<FusedConcatenate>(),
    Definition::of::<FusedArgExtreme>(),
];

/// Fuses in `region`, which has no dead code, and in the regions inside it.
pub(super) fn fuse(region: &mut Region, module: &Module, effects: &Effects) -> Result<()> {
    let mut needs_constants = unroll::unroll(region, effects);
    region.walk(&mut |op| needs_constants |= one_window::has_one_window(op));
    if needs_constants {
        rewrite(region, module, &|op, signature, b| match is_on_a_few_integers(op) {
            true => fold(op, signature, b, tuning().folded_integers),
            false => one_window::update_slice(op, signature, b),
        })?;
        merge_common_subexpressions(region, effects);
        remove_dead_code(region, effects);
    }
    let mut has_candidates = false;
    region.walk(&mut |op| has_candidates |= iota::is_wide_iota(op) || is_narrow_reduce(op));
    if has_candidates {
        rewrite(region, module, &|op, _, b| match iota::is_wide_iota(op) {
            true => iota::split_iota(op, b).map(|line| Some(vec![line])),
            false => widen_extreme(op, b),
        })?;
    }
    if dots::take_layouts(region, module)
        | concatenations::take_slices(region, module)
        | arg_extreme::fuse(region, module)
    {
        remove_dead_code(region, effects);
    }
    if epilogues::take(region, module) {
        remove_dead_code(region, effects);
    }
    group::fuse(region, module);
    remove_dead_code(region, effects);
    dots::take_groups(region, module);
    remove_dead_code(region, effects);
    rows::fuse(region, module);
    Ok(())
}

/// As the pass of that name does, which would keep every fusion as an unknown op.
fn remove_dead_code(region: &mut Region, effects: &Effects) {
    remove_unused(region, &|op| is_fusion(op) || !effects.has_any(op));
}

fn is_on_a_few_integers(op: &Operation) -> bool {
    let is_few = |ty: &TensorType| {
        matches!(ty.element, ElementType::Integer(_) | ElementType::Bool)
            && ty.shape.element_count().is_some_and(|count| count <= tuning().folded_integers)
    };
    op.regions.is_empty()
        && !is_watched(op)
        && op.results.iter().all(|var| var.ty().as_tensor().is_some_and(is_few))
}

/// Makes a type the op called `$name`, which stands for the ops of its region and has only a fast path.
macro_rules! fused_op {
    ($op:ty, $name:literal) => {
        impl Op for $op {
            const NAME: &'static str = $name;
            const TYPES: TypeSet = TypeSet::ANY;
            const CONSTRAINTS: &'static [&'static str] = &[];
            const HAS_REGIONS: bool = true;

            fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
                Ok(Inferred::all("", op.regions[0].return_types()))
            }

            fn evaluate(&self, _: &mut Io) -> Result<()> {
                Err(Error::runtime("a fusion runs only as its fast path"))
            }
        }

        impl Costed for $op {
            fn cost(&self, op: &Signature) -> Cost {
                $crate::plan::fusion::cost(op)
            }
        }

        impl Accurate for $op {}
        impl Differentiable for $op {}
    };
}
pub(crate) use fused_op;

/// `op` as a [`Fusion`], if it is one, or is a lone op that a group could end with.
fn as_group(op: &Operation, module: &Module) -> Option<Operation> {
    if op.name == Fusion::NAME {
        return Some(op.clone());
    }
    let count = |var: &Var| {
        var.ty().as_tensor()?.shape.element_count().filter(|count| (1..1 << 48).contains(count))
    };
    let len = count(op.results.first().filter(|_| !is_watched(op))?)?;
    let is_member = match op.regions.is_empty() {
        true => {
            !op.operands.is_empty()
                && op.operands.iter().all(|var| [Some(1), Some(len)].contains(&count(var)))
                && elementwise::program(&*create(op).ok()?, &Signature::of(op, module)).is_some()
        }
        false => PiecewiseReduce::of(op, module, Isa::baseline()).is_some(),
    };
    is_member.then(|| enclose(Fusion::NAME, vec![op.clone()], op.results.clone()))
}

/// Whether an observer must see `op` run alone.
pub(super) fn is_watched(op: &Operation) -> bool {
    op.attributes.contains_key(shlo_interpreter::WATCHED)
}

/// Where the elements of the result lie, if `op` only picks those of its one operand, which lie at `operand`.
pub(crate) fn view_of(op: &Operation, module: &Module, operand: &Layout) -> Option<Layout> {
    let instance = registry::create(op).ok().filter(|_| op.operands.len() == 1)?;
    view(&*instance, &Signature::of(op, module), operand)
}

fn use_counts(region: &Region) -> FxHashMap<Var, usize> {
    let mut uses = FxHashMap::default();
    for var in
        region.operations.iter().flat_map(Operation::uses).chain(region.returns.iter().cloned())
    {
        *uses.entry(var).or_default() += 1;
    }
    uses
}

/// The fusion called `name` that gives `results` by `operations`, at the place of its product or else of the last.
fn enclose(name: &str, operations: Vec<Operation>, results: Vec<Var>) -> Operation {
    let is_product =
        |op: &&Operation| op.name == FusedDot::NAME || registry::kind(op) == Kind::Contraction;
    let main = operations.iter().find(is_product).or(operations.last());
    let location = main.map(|op| op.location.clone()).unwrap_or_default();
    let mut body = Region { operations, returns: results.clone(), ..Region::default() };
    body.arguments = body.captures();
    let operands = body.arguments.clone();
    let regions = vec![body.duplicate(&mut Substitution::default())];
    Operation {
        name: name.to_owned(),
        operands,
        results,
        regions,
        location,
        ..Operation::default()
    }
}

/// That of a fusion: the operations of all its ops, and the bytes of its own operands and results.
pub(crate) fn cost(op: &Signature) -> Cost {
    let flops = |inner| Some(create(inner).ok()?.cost(&Signature::of(inner, op.module)).flops);
    Cost::streaming(op).with_flops(op.regions[0].operations.iter().filter_map(flops).sum())
}

pub(crate) fn is_fusion(op: &Operation) -> bool {
    op.name.starts_with(Fusion::NAME)
}

/// [`registry::create`] for an op of a plan, which may be a fusion.
pub(crate) fn create(op: &Operation) -> Result<Arc<dyn AnyOp>> {
    match FUSIONS.iter().find(|fusion| fusion.name == op.name) {
        Some(fusion) => (fusion.create)(&op.attributes),
        None => registry::create(op),
    }
}

/// A short name for an op of a plan: `dot_general`, or `fused add, tanh`.
pub(crate) fn describe(op: &Operation) -> String {
    if !is_fusion(op) {
        return op.short_name().to_owned();
    }

    let members = op.regions[0].operations.iter().flat_map(|inner| {
        if is_fusion(inner) {
            &inner.regions[0].operations[..]
        } else {
            std::slice::from_ref(inner)
        }
    });
    let mut names: Vec<_> =
        members.filter(|inner| !inner.operands.is_empty()).map(Operation::short_name).collect();
    names.sort_unstable();
    names.dedup();
    if let [only] = names[..] { only.to_owned() } else { format!("fused {}", names.join(", ")) }
}
