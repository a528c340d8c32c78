//! Removes ops, and chains of ops, that give back a value that is already there.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::op::{AnyOp, Signature, field};
use shlo_ops::shape::pad::Pad;
use shlo_ops::{Result, registry};

use super::{Layout, rewrite, view};

/// What the ops seen so far are made of.
#[derive(Default)]
struct Sources {
    /// For a value that only picks elements of another: that value, and where the elements lie in it.
    views: FxHashMap<Var, (Var, Layout)>,
    tuples: FxHashMap<Var, Vec<Var>>,
}

/// Floating-point `x + 0` and `x * 1` stay, since they change the bits of -0 and of NaNs.
pub(super) fn remove_identities(body: &mut Region, module: &Module) -> Result<()> {
    let sources = RefCell::new(Sources::default());
    rewrite(body, module, &|op, signature, _| {
        let (Ok(instance), [result]) = (registry::create(op), &op.results[..]) else {
            return Ok(None);
        };
        let same = match forwarded_operand(&*instance, signature) {
            Some(index) => Some(op.operands[index].clone()),
            None => sources.borrow_mut().trace(op, &*instance, signature),
        };
        Ok(same.filter(|var| var.ty() == result.ty()).map(|var| vec![var]))
    })
}

/// The operand whose bits the one result has, provided that their types are equal.
pub(super) fn forwarded_operand(instance: &dyn AnyOp, op: &Signature) -> Option<usize> {
    let beside = |neutral| (0..2).find(|&kept| op.is_integer_splat(1 - kept, neutral));
    let is_plain = |index| op.tensor(index).is_ok_and(|ty| !ty.element.is_quantized());
    match instance.name() {
        "stablehlo.add" => beside(0),
        "stablehlo.multiply" => beside(1),
        "stablehlo.subtract" => op.is_integer_splat(1, 0).then_some(0),
        "stablehlo.bitcast_convert" => Some(0),
        "stablehlo.concatenate" => (op.operands.len() == 1).then_some(0),
        "stablehlo.convert" => is_plain(0).then_some(0),
        // The start of a slice of the whole operand is clamped to 0.
        "stablehlo.dynamic_slice" => op.is_static().then_some(0),
        "stablehlo.pad" => {
            let Pad { low, high, interior } = instance.downcast()?;
            low.iter().chain(high).chain(interior).all(|&size| size == 0).then_some(0)
        }
        "stablehlo.select" => {
            op.splat(0).filter(|_| is_plain(1)).map(|pred| if pred.is_true() { 1 } else { 2 })
        }
        // Shardy's ops without a body only say where their operand lies.
        name if name.starts_with("sdy.") && op.regions.is_empty() => {
            (op.operands.len() == 1).then_some(0)
        }
        _ => None,
    }
}

impl Sources {
    /// Notes what the result of `op` is made of, and gives the value that it equals, if any.
    fn trace(
        &mut self,
        op: &Operation,
        instance: &dyn AnyOp,
        signature: &Signature,
    ) -> Option<Var> {
        let result = &op.results[0];
        if op.name == "stablehlo.tuple" {
            self.tuples.insert(result.clone(), op.operands.clone());
            return None;
        }
        let [operand] = &op.operands[..] else { return None };
        if op.name == "stablehlo.get_tuple_element" {
            let index: u64 = field(&op.attributes, "index", None).ok()?;
            return self.tuples.get(operand)?.get(index as usize).cloned();
        }
        let whole = |var: &Var| Some(Layout::dense(&var.ty().as_tensor()?.shape.sizes()?));
        let is_small = |layout: &Layout| isize::try_from(layout.element_count()).is_ok();
        let direct = (operand.clone(), whole(operand).filter(is_small)?);
        whole(result).filter(is_small)?;
        let view_of = |(source, layout): &(Var, Layout)| {
            Some((source.clone(), view(instance, signature, layout)?))
        };
        let views: Vec<_> =
            self.views.get(operand).into_iter().chain([&direct]).filter_map(view_of).collect();
        let is_whole = |(source, layout): &&(Var, Layout)| {
            source.ty() == result.ty() && layout.offset == 0 && layout.is_contiguous()
        };
        let same = views.iter().find(is_whole).map(|(source, _)| source.clone());
        self.views.extend(views.into_iter().take(1).map(|view| (result.clone(), view)));
        same
    }
}
