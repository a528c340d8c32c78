//! What an op is: the [`Op`] trait, and what each of its steps is given.

mod attributes;
mod body;
mod byte_kernel;
mod definition;
mod environment;
mod io;
mod rules;
mod signature;

pub use self::attributes::{
    Attributes, Dimensions, FromAttribute, Symbol, Text, field, fields_of, mnemonic,
};
pub use self::body::Body;
pub use self::byte_kernel::{ByteFunction, ByteKernel};
pub use self::definition::{AnyOp, Definition, Prepared};
pub use self::environment::{Environment, Probes};
pub use self::io::{Executor, Io};
pub use self::rules::{Accuracy, Backward, Cost, Domain, Gradients};
pub use self::signature::{Constants, Inferred, Signature};
use crate::ir::{Builder, Var};
use crate::lanes::{Lane, LaneBuilder};
use crate::syntax::Syntax;
use crate::tensor::Layout;
use crate::types::TypeSet;
use crate::{Error, Isa, Result};

/// Everything about one op, in the order of its life. `Self` holds its typed attributes.
pub trait Op: Attributes + Send + Sync + 'static {
    /// With its dialect: `stablehlo.transpose`.
    const NAME: &'static str;
    const SYNTAX: Syntax = Syntax::USUAL;
    /// The element types of the data that it works on; of its result, if it has no such operand.
    const TYPES: TypeSet;
    /// Every label that `infer` can report.
    const CONSTRAINTS: &'static [&'static str];
    /// Whether `infer` checks regions. Any other op must have none.
    const HAS_REGIONS: bool = false;
    /// Whether it can have `callees`.
    const CALLS: bool = false;
    /// Whether quantized types mean `dequantize_op_quantize`. The planner then rewrites them away;
    /// otherwise `evaluate` sees their storage integers.
    const DEQUANTIZES: bool = false;

    /// All that `evaluate` can reuse from one run to the next.
    type Plan: Send + Sync + 'static;

    /// Checks the constraints and gives the result types. An op with dynamic types is inferred
    /// again at run time, from its actual operands.
    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>>;

    /// Plans for static operand types. `op.isa()` is `None` for the reference backend.
    fn prepare(&self, op: &Signature) -> Result<Self::Plan>;

    /// The spec's formula in plain scalar code.
    fn evaluate(&self, plan: &Self::Plan, io: &mut Io) -> Result<()>;

    /// The same bits as `evaluate`, sooner.
    fn fast(&self, plan: &Self::Plan, io: &mut Io) -> Result<()> {
        self.evaluate(plan, io)
    }

    /// [`Op::fast`] on bare bytes, which lets a loop of small ops run without making tensors. An op
    /// with `lanes` or a `view` need not give one.
    fn byte_kernel(&self, _op: &Signature, _isa: Isa) -> Option<ByteKernel> {
        None
    }

    /// Fails, before any work starts, if this valid op cannot be run.
    fn supported(&self, _op: &Signature) -> Result<()> {
        Ok(())
    }

    /// The operands whose values `prepare` reads through [`Signature::constant`].
    fn shape_operands(&self) -> &[usize] {
        &[]
    }

    /// Whether it must run even if its results are unused.
    fn has_effects(&self) -> bool {
        false
    }

    /// The functions that it calls.
    fn callees(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The function whose body can stand in for the op.
    fn inlines_to(&self) -> Option<&str> {
        None
    }

    /// For an elementwise op: adds the steps that compute one element of its result.
    fn lanes(&self, _op: &Signature, _lanes: &mut LaneBuilder, _operands: &[Lane]) -> Option<Lane> {
        None
    }

    /// For an op that only picks elements of its one operand: where the result's elements lie, if
    /// the operand's lie at `operand`. Types are static.
    fn view(&self, _op: &Signature, _operand: &Layout) -> Option<Layout> {
        None
    }

    /// The operand whose bits the one result has, provided that their types are equal.
    fn forwarded_operand(&self, _op: &Signature) -> Option<usize> {
        None
    }

    /// Other ops that the planner runs in place of this one, with the same result types.
    fn lower(
        &self,
        _op: &Signature,
        _b: &mut Builder,
        _operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        Ok(None)
    }

    /// The op in core StableHLO, for users who ask for that.
    fn decompose(
        &self,
        op: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>> {
        self.lower(op, b, operands)
    }

    /// The work of one evaluation. Types are static.
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op)
    }

    /// How far a right implementation may be from the true result. Types are static.
    fn accuracy(&self, _op: &Signature) -> Accuracy {
        Accuracy::Exact
    }

    /// The values of an operand for which the result is defined and well behaved. Types are static.
    fn domain(&self, _op: &Signature, _operand: usize) -> Domain {
        Domain::Any
    }

    /// Emits the cotangent of each operand, given those of the results. Types are static.
    fn gradient(&self, _b: &mut Builder, _op: &Backward) -> Result<Gradients> {
        Err(no_gradient(Self::NAME))
    }
}

pub(crate) fn no_gradient(name: &str) -> Error {
    Error::unsupported(format!("{name} has no gradient rule"))
}
