//! Ops with their types erased, as the registry holds them and the interpreter uses them.

use super::{
    Accuracy, Accurate, Backward, Cost, Costed, Differentiable, Domain, Gradients, Inferred, Io,
    Kind, Op, Signature,
};
use std::any::Any;
use std::sync::Arc;

use crate::ir::{Builder, Dictionary, Var};
use crate::syntax::Syntax;
use crate::types::{Type, TypeSet};
use crate::{Result, require};

/// An entry of the registry: the constants of an [`Op`], and its constructor.
#[derive(Clone, Copy)]
pub struct Definition {
    pub name: &'static str,
    pub syntax: Syntax,
    pub kind: Kind,
    pub types: TypeSet,
    pub constraints: &'static [&'static str],
    pub dequantizes: bool,
    pub calls: bool,
    pub has_attribute: fn(&str) -> bool,
    pub create: fn(&Dictionary) -> Result<Arc<dyn AnyOp>>,
}

impl Definition {
    pub const fn of<T: Costed + Accurate + Differentiable>() -> Self {
        Self {
            name: T::NAME,
            syntax: T::SYNTAX,
            kind: T::KIND,
            types: T::TYPES,
            constraints: T::CONSTRAINTS,
            dequantizes: T::DEQUANTIZES,
            calls: T::CALLS,
            has_attribute: T::has,
            create: |attributes| Ok(Arc::new(Erased(T::create(attributes)?))),
        }
    }
}

/// Any [`Op`]; see there for each method.
pub trait AnyOp: Send + Sync {
    fn name(&self) -> &'static str;
    /// The result types: those inferred, made as exact as the declared ones allow.
    fn infer(&self, op: &Signature) -> Result<Vec<Type>>;
    fn evaluate(&self, io: &mut Io) -> Result<()>;
    fn supported(&self, op: &Signature) -> Result<()>;
    fn shape_operands(&self) -> &[usize];
    fn has_effects(&self) -> bool;
    fn callees(&self) -> Vec<&str>;
    fn inlines_to(&self) -> Option<&str>;
    fn lower(&self, op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>>;
    fn decompose(
        &self,
        op: &Signature,
        b: &mut Builder,
        operands: &[Var],
    ) -> Result<Option<Vec<Var>>>;
    fn cost(&self, op: &Signature) -> Cost;
    fn accuracy(&self, op: &Signature) -> Accuracy;
    fn domain(&self, op: &Signature, operand: usize) -> Domain;
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients>;
    fn as_any(&self) -> &dyn Any;
}

impl dyn AnyOp + '_ {
    /// The op's attributes, if it is a `T`.
    pub fn downcast<T: Op>(&self) -> Option<&T> {
        self.as_any().downcast_ref()
    }
}

/// Separates the methods of [`AnyOp`] from those of [`Op`], which have the same names.
struct Erased<T>(T);

macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $ty:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $ty),*) -> $result {
            self.0.$name($($argument),*)
        })*
    };
}

impl<T: Costed + Accurate + Differentiable> AnyOp for Erased<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn infer(&self, op: &Signature) -> Result<Vec<Type>> {
        debug_assert!(T::CALLS || self.0.callees().is_empty(), "{}: CALLS is not set", T::NAME);
        checked(op, T::NAME, T::HAS_REGIONS, T::CONSTRAINTS, &|| self.0.infer(op))
    }

    forward! {
        fn evaluate(io: &mut Io) -> Result<()>;
        fn supported(op: &Signature) -> Result<()>;
        fn shape_operands() -> &[usize];
        fn has_effects() -> bool;
        fn callees() -> Vec<&str>;
        fn inlines_to() -> Option<&str>;
        fn lower(op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>>;
        fn decompose(op: &Signature, b: &mut Builder, operands: &[Var]) -> Result<Option<Vec<Var>>>;
        fn cost(op: &Signature) -> Cost;
        fn accuracy(op: &Signature) -> Accuracy;
        fn domain(op: &Signature, operand: usize) -> Domain;
        fn gradient(b: &mut Builder, op: &Backward) -> Result<Gradients>;
    }

    fn as_any(&self) -> &dyn Any {
        &self.0
    }
}

/// The part of [`AnyOp::infer`] that is the same for every op, and so is compiled once.
fn checked(
    op: &Signature,
    name: &str,
    has_regions: bool,
    constraints: &[&str],
    infer: &dyn Fn() -> Result<Vec<Inferred>>,
) -> Result<Vec<Type>> {
    require!(_, has_regions || op.regions.is_empty(), "{name} takes no regions");
    infer().and_then(|inferred| op.reconcile(inferred)).map_err(|error| {
        let is_listed = |label: &str| label.contains('.') || constraints.contains(&label);
        debug_assert!(error.label().is_none_or(is_listed), "{name}: CONSTRAINTS lacks {error}");
        error.in_op(name)
    })
}
