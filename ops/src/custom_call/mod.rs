//! `custom_call`: calls a target that shlo knows, or one that the user registered.

mod annotations;
mod approx_top_k;
mod buffers;
mod constraints;
mod csr;
mod lapack;
mod registered;
mod shape_assertion;
mod sinks;
mod target;
mod tpu;

use std::sync::Arc;

use self::constraints::Constraints;
pub use self::lapack::Lapack;
pub use self::registered::{Call, CustomCalls};
use self::target::{Resolved, Target};
use crate::checks;
use crate::op::{AnyOp, Attributes, field, no_gradient};
use crate::prelude::*;

pub(crate) const OPS: &[Definition] = &[Definition::of::<CustomCall>()];

pub struct CustomCall {
    call_target_name: String,
    has_side_effect: bool,
    called_computations: Vec<Symbol>,
    constraints: Constraints,
    /// All attributes, with the entries of the backend's configuration among them.
    attributes: Dictionary,
    target: Option<Target>,
}

impl Attributes for CustomCall {
    fn create(written: &Dictionary) -> Result<Self> {
        let call_target_name: String = field(written, "call_target_name", None)?;
        let mut attributes = written.clone();
        for name in ["backend_config", "mhlo.backend_config", "mhlo.attributes"] {
            if let Some(Attribute::Dictionary(entries)) = written.get(name) {
                attributes.extend(entries.clone());
            }
        }
        Ok(Self {
            target: Target::find(&call_target_name),
            call_target_name,
            has_side_effect: field(written, "has_side_effect", Some(false))?,
            called_computations: field(written, "called_computations", Some(Vec::new()))?,
            constraints: Constraints::create(written)?,
            attributes,
        })
    }

    fn has(name: &str) -> bool {
        ["call_target_name", "has_side_effect", "called_computations"].contains(&name)
            || Constraints::has(name)
    }
}

impl Op for CustomCall {
    const NAME: &'static str = "stablehlo.custom_call";
    const KIND: Kind = Kind::CustomCall;
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Bare("call_target_name", Form::Name), Piece::ARGUMENTS],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const CALLS: bool = true;

    /// A call that its target would refuse is still valid StableHLO: `supported` reports it.
    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        self.constraints.check(&self.call_target_name, op)?;
        let types = match self.resolve(op) {
            Ok(Some(resolved)) => resolved.signature.results,
            _ => op.results.clone(),
        };
        Ok(Inferred::all("", types.unwrap_or_default()))
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        let name = &self.call_target_name;
        if self.is_registered(op) || checks::is_target(name) {
            return Ok(());
        }
        if self.target.is_none() {
            return Err(Error::unsupported(format!(
                "unknown custom_call target @{name}; a plugin, Python or the Rust API can supply it"
            )));
        }
        let resolved = self.resolve(op).map_err(|error| Error::unsupported(error.message()))?;
        resolved.map_or(Ok(()), |resolved| resolved.op.supported(&resolved.signature))
    }

    fn has_effects(&self) -> bool {
        self.has_side_effect
            || checks::is_target(&self.call_target_name)
            || self.call_target_name == shape_assertion::ShapeAssertion::NAME
    }

    fn callees(&self) -> Vec<&str> {
        let runs_them = self.target.is_some_and(|target| target.has_body);
        self.called_computations.iter().filter(|_| runs_them).map(|name| name.0.as_str()).collect()
    }

    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>> {
        match self.resolve_whole(op) {
            Some(resolved) => resolved.op.lower(&resolved.signature, b, operands),
            None => Ok(None),
        }
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let mut op = io.signature();
        if checks::is_target(&self.call_target_name) && !self.is_registered(&op) {
            return checks::call(&self.call_target_name, io);
        }
        op.values = io
            .operands
            .iter()
            .map(|value| value.as_tensor().cloned().map(Elements::Dense))
            .collect();
        match self.target.zip(self.resolve(&op)?) {
            Some((target, resolved)) => {
                target.run(&resolved, &self.attributes, self.called_computations.first(), io)
            }
            None => self.call_registered(op.result_types(), io),
        }
    }
}

impl Costed for CustomCall {
    fn cost(&self, op: &Signature) -> Cost {
        let resolved = self.resolve(op).ok().flatten();
        resolved.map_or(Cost::streaming(op), |resolved| resolved.op.cost(&resolved.signature))
    }
}

impl Accurate for CustomCall {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        match self.resolve(op) {
            Ok(Some(resolved)) => resolved.op.accuracy(&resolved.signature),
            _ if checks::is_target(&self.call_target_name) => Accuracy::Exact,
            _ => Accuracy::Open,
        }
    }

    fn domain(&self, op: &Signature, operand: usize) -> Domain {
        let resolved = self.resolve(op).ok().flatten();
        let resolved = resolved.filter(|resolved| operand < resolved.signature.operands.len());
        resolved.map_or(Domain::Any, |resolved| resolved.op.domain(&resolved.signature, operand))
    }
}

impl Differentiable for CustomCall {
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let missing = || no_gradient(&format!("custom_call @{}", self.call_target_name));
        let resolved = self.resolve_whole(&Signature::of(op.forward, b.module));
        resolved.ok_or_else(missing)?.op.gradient(b, op)
    }
}

impl CustomCall {
    /// The built-in op that this call stands for, if that takes just the call's operands.
    pub fn built_in(&self, op: &Signature) -> Option<Arc<dyn AnyOp>> {
        self.resolve_whole(op).map(|resolved| resolved.op)
    }

    /// A registered function takes the place of a built-in target.
    fn is_registered(&self, op: &Signature) -> bool {
        op.environment.custom_calls.contains(&self.call_target_name)
    }

    /// The built-in op that this call stands for, if there is one and its sizes are known.
    fn resolve<'a>(&self, op: &Signature<'a>) -> Result<Option<Resolved<'a>>> {
        let Some(target) = self.target.filter(|_| !self.is_registered(op)) else { return Ok(None) };
        target
            .resolve(&self.attributes, self.called_computations.first(), op)
            .map_err(|error| error.context(format_args!("custom_call @{}", self.call_target_name)))
    }

    /// [`Self::resolve`], if that op has just this call's operands.
    fn resolve_whole<'a>(&self, op: &Signature<'a>) -> Option<Resolved<'a>> {
        let resolved = self.resolve(op).ok()??;
        (resolved.signature.operands.len() == op.operands.len()).then_some(resolved)
    }

    fn call_registered(&self, result_types: &[Type], io: &mut Io) -> Result<()> {
        let call = Call { operands: io.operands, result_types, attributes: &self.attributes };
        let results = io.scope.environment.custom_calls.call(&self.call_target_name, &call)?;
        io.output_all(results)
    }
}
