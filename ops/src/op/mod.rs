//! What an op is: the [`Op`] trait, and what each of its steps is given.

mod attributes;
mod body;

mod definition;
mod environment;
mod io;
mod kind;
mod prepared;
mod rules;
mod signature;

pub use self::attributes::{
    Attributes, Dimensions, FromAttribute, Symbol, Text, field, fields_of, mnemonic,
};
pub use self::body::Body;

pub use self::definition::{AnyOp, Definition};
pub use self::environment::{Environment, Probes};
pub use self::io::{Executor, Fork, Io, call_with_tensors};
pub use self::kind::Kind;
pub use self::prepared::{Evaluate, Prepared, Scope};
pub use self::rules::{
    Accuracy, Accurate, Backward, Cost, Costed, Differentiable, Domain, Gradients,
};
pub use self::signature::{Constants, Inferred, Signature};
use crate::ir::{Builder, Var};

use crate::syntax::Syntax;

use crate::types::TypeSet;
use crate::{Error, Result};

/// What an op means. `Self` holds its typed attributes.
pub trait Op: Attributes + Send + Sync + 'static {
    /// With its dialect: `stablehlo.transpose`.
    const NAME: &'static str;
    const SYNTAX: Syntax = Syntax::USUAL;
    const KIND: Kind = Kind::Other;
    /// The element types of the data that it works on; of its result, if it has no such operand.
    const TYPES: TypeSet;
    /// Every label that `infer` can report.
    const CONSTRAINTS: &'static [&'static str];
    /// Whether `infer` checks regions. Any other op must have none.
    const HAS_REGIONS: bool = false;
    /// Whether it can have `callees`.
    const CALLS: bool = false;
    /// Whether quantized types mean `dequantize_op_quantize`. If not, `evaluate` sees their
    /// storage integers.
    const DEQUANTIZES: bool = false;

    /// Checks the constraints and gives the result types. An op with dynamic types is inferred
    /// again at run time, from its actual operands.
    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>>;

    /// The spec's formula, over plain indices.
    fn evaluate(&self, io: &mut Io) -> Result<()>;

    /// Fails, before any work starts, if this valid op cannot be run.
    fn supported(&self, _op: &Signature) -> Result<()> {
        Ok(())
    }

    /// The operands whose values decide the shapes of the results.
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

    /// The ops that define this one, with the same result types. They run in place of `evaluate`.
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
}

pub(crate) fn no_gradient(name: &str) -> Error {
    Error::unsupported(format!("{name} has no gradient rule"))
}
