//! Rewrites a program so that it offers some of its ops to a plugin.
//!
//! Such an op becomes a registered `custom_call` that also says whether the kernel took it, and an
//! `if` that runs the op where it did not. So the op is offered as it is written, before any
//! lowering, and the rest of the program is planned and fused as usual.

use shlo_ops::ir::{Attribute, Module, Operation, Region, Var, dictionary};
use shlo_ops::op::{Environment, Signature};
use shlo_ops::{ElementType, TensorType, Type, registry};

use super::Kernel;

/// One op of a program that a kernel stands for.
pub(super) struct Site {
    /// The name of the `custom_call` that took its place. That takes `op.uses()`, and gives a
    /// boolean and then the op's results.
    pub target: String,
    pub kernel: Kernel,
    pub op: Operation,
    /// Whether shlo can run the op where the kernel declines.
    pub has_fallback: bool,
}

/// A copy of `module` that offers `kernels` their ops.
pub(super) fn splice(
    module: &Module,
    kernels: &[Kernel],
    environment: &Environment,
) -> (Module, Vec<Site>) {
    let mut splicer = Splicer { module, kernels, environment, sites: Vec::new() };
    let mut spliced = module.clone();
    spliced.functions.iter_mut().for_each(|function| splicer.region(&mut function.body));
    (spliced, splicer.sites)
}

struct Splicer<'a> {
    module: &'a Module,
    kernels: &'a [Kernel],
    environment: &'a Environment,
    sites: Vec<Site>,
}

impl Splicer<'_> {
    fn region(&mut self, region: &mut Region) {
        for mut op in std::mem::take(&mut region.operations) {
            let kernel = self.kernels.iter().find(|kernel| kernel.stands_for(&op));
            match kernel.filter(|_| op.uses().chain(op.results.clone()).all(|v| can_cross(v.ty())))
            {
                Some(kernel) => region.operations.extend(self.offer(kernel, op)),
                None => {
                    if is_control_flow(&op) {
                        op.regions.iter_mut().for_each(|inner| self.region(inner));
                    }
                    region.operations.push(op);
                }
            }
        }
    }

    fn offer(&mut self, kernel: &Kernel, op: Operation) -> Vec<Operation> {
        let target = format!("plugin.{}", self.sites.len());
        let has_fallback = self.can_run(&op);
        let has_effects = registry::create(&op).is_ok_and(|instance| instance.has_effects());
        let fresh = || op.results.iter().map(|var| Var::new(var.ty().clone())).collect::<Vec<_>>();
        let is_taken = Var::new(TensorType::scalar(ElementType::Bool));
        let supplied = if has_fallback { fresh() } else { op.results.clone() };

        let mut operations = vec![Operation {
            name: "stablehlo.custom_call".to_owned(),
            operands: op.uses().collect(),
            results: [vec![is_taken.clone()], supplied.clone()].concat(),
            attributes: dictionary([
                ("call_target_name", Attribute::String(target.clone())),
                ("has_side_effect", Attribute::Bool(has_effects)),
            ]),
            regions: Vec::new(),
            location: op.location.clone(),
        }];
        if has_fallback {
            let own = op.duplicate(&mut Default::default());
            let (returns, location) = (own.results.clone(), op.location.clone());
            operations.push(Operation {
                name: "stablehlo.if".to_owned(),
                operands: vec![is_taken],
                results: op.results.clone(),
                regions: vec![
                    Region { returns: supplied, ..Region::default() },
                    Region { operations: vec![own], returns, ..Region::default() },
                ],
                location,
                ..Operation::default()
            });
        }
        self.sites.push(Site { target, kernel: kernel.clone(), op, has_fallback });
        operations
    }

    fn can_run(&self, op: &Operation) -> bool {
        let signature =
            Signature { environment: self.environment, ..Signature::of(op, self.module) };
        let has_body = |name: &str| self.module.function(name).is_some_and(|f| !f.is_external);
        registry::create(op).is_ok_and(|instance| {
            instance.supported(&signature).is_ok() && instance.callees().into_iter().all(has_body)
        })
    }
}

/// Whether the op's regions are parts of the program, rather than a body on scalars.
fn is_control_flow(op: &Operation) -> bool {
    matches!(&*op.name, "stablehlo.while" | "stablehlo.if" | "stablehlo.case" | "chlo.scan")
        || op.name.starts_with("sdy.")
}

/// Whether values of `ty` can be handed to a kernel.
fn can_cross(ty: &Type) -> bool {
    match ty {
        Type::Tensor(_) | Type::Token => true,
        Type::Tuple(types) => types.iter().all(can_cross),
        _ => false,
    }
}
