//! Removes ops, and chains of ops, that give back a value that is already there.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Module, Operation, Region, Var};
use shlo_ops::op::{AnyOp, Signature, field};
use shlo_ops::tensor::Layout;
use shlo_ops::{Result, registry};

use super::rewrite;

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
        let same = match instance.forwarded_operand(signature) {
            Some(index) => Some(op.operands[index].clone()),
            None => sources.borrow_mut().trace(op, &*instance, signature),
        };
        Ok(same.filter(|var| var.ty() == result.ty()).map(|var| vec![var]))
    })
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
            Some((source.clone(), instance.view(signature, layout)?))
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
