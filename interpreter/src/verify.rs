//! Checks a module against the spec's constraints, before anything runs.

use rustc_hash::FxHashSet;
use shlo_ops::ir::{Elements, Function, Module, Operation, Region};
use shlo_ops::op::{AnyOp, Constants, Signature};
use shlo_ops::types::{TypeSet, joined};
use shlo_ops::{ElementType, Error, ErrorKind, Result, Type, Value, registry, require};

/// Fails on the first broken constraint.
pub(crate) fn module(module: &Module) -> Result<()> {
    let mut names = FxHashSet::default();
    for function in &module.functions {
        if !names.insert(&function.name) {
            return Err(Error::invalid(format!("@{} is defined twice", function.name))
                .at(&function.location));
        }
    }
    let mut verifier = Verifier { module, constants: Constants::default() };
    module.declarations.iter().try_for_each(|op| verifier.operation(op))?;
    module
        .functions
        .iter()
        .filter(|function| !function.is_external)
        .try_for_each(|function| verifier.function(function))
}

/// Fails with the first use of each op that the registry lacks.
pub(crate) fn known_ops(module: &Module) -> Result<()> {
    let (mut seen, mut errors) = (FxHashSet::default(), Vec::new());
    for function in &module.functions {
        function.body.walk(&mut |op| {
            if registry::find(&op.name).is_none() && seen.insert(&op.name) {
                errors.extend(registry::create(op).err().map(|error| error.at(&op.location)));
            }
        });
    }
    Error::all(errors)
}

struct Verifier<'a> {
    module: &'a Module,
    constants: Constants,
}

impl Verifier<'_> {
    fn function(&mut self, function: &Function) -> Result<()> {
        self.region(&function.body)?;
        let (declared, returned) = (&function.result_types, function.body.return_types());
        if *declared != returned {
            let message = format!(
                "@{} must return ({}), not ({})",
                function.name,
                joined(declared),
                joined(returned)
            );
            return Err(Error::invalid(message).at(&function.body.return_location));
        }
        Ok(())
    }

    fn region(&mut self, region: &Region) -> Result<()> {
        region.operations.iter().try_for_each(|op| self.operation(op))
    }

    fn operation(&mut self, op: &Operation) -> Result<()> {
        op.regions.iter().try_for_each(|region| self.region(region))?;
        self.constraints(op).map_err(|error| error.at(&op.location))?;
        self.constants.record(op);
        Ok(())
    }

    fn constraints(&self, op: &Operation) -> Result<()> {
        if registry::find(&op.name).is_none() {
            return Ok(());
        }
        if op.name.starts_with("stablehlo.") {
            op.operands.iter().chain(&op.results).try_for_each(|var| spec_type(var.ty()))?;
        }
        registry::check_attributes_are_known(op)?;
        registry::create(op)?
            .infer(&Signature::with_constants(op, self.module, &self.constants))
            .map(drop)
    }
}

/// MLIR has more types than StableHLO. `index` passes, as the dialect lets shapes have it.
fn spec_type(ty: &Type) -> Result<()> {
    if matches!(ty, Type::Opaque(text) if text.starts_with("tensor<")) {
        return Err(foreign_type(ty));
    }
    require!(_, !matches!(ty, Type::Opaque(_) | Type::Scalar(_)), "StableHLO has no type {ty}");
    for element in ty.tensors().into_iter().map(|tensor| tensor.element) {
        require!(
            _,
            TypeSet::ANY.contains(element) || element == ElementType::Index,
            "StableHLO has no element type {element}"
        );
    }
    Ok(())
}

/// The error for a type of which shlo has no values.
pub(crate) fn foreign_type(ty: &Type) -> Error {
    let way_out = match ty {
        Type::Opaque(text) if text.starts_with("tensor<*") => {
            "; StableHLO no longer has unranked tensors, so give the rank, as in tensor<?x?xf32>"
        }
        _ => "",
    };
    Error::unsupported(format!("shlo has no values of type {ty}{way_out}"))
}

/// Whether all that an op takes and gives, and its regions too, has a static type.
pub fn has_static_types(op: &Signature) -> bool {
    let inner = op.regions.iter().flat_map(|region| region.arguments.iter().chain(&region.returns));
    op.is_static() && inner.map(|var| var.ty()).all(Type::is_static)
}

/// Checks an op again whose sizes are known only at run time, and gives its signature for `operands`.
pub fn actual_signature<'a>(
    instance: &dyn AnyOp,
    mut signature: Signature<'a>,
    operands: &[Value],
) -> Result<Signature<'a>> {
    signature.operands =
        operands.iter().zip(&signature.operands).map(|(value, ty)| value.ty_like(ty)).collect();
    signature.values =
        operands.iter().map(|value| value.as_tensor().cloned().map(Elements::Dense)).collect();
    let at_run_time =
        |error: Error| error.context("with the actual shapes").with_kind(ErrorKind::Runtime);
    signature.results = Some(instance.infer(&signature).map_err(at_run_time)?);
    Ok(signature)
}
