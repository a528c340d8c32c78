//! Ops with their types erased, as the registry holds them and the interpreter uses them.

use std::any::Any;
use std::sync::Arc;

use super::{
    Accuracy, Backward, ByteKernel, Cost, Domain, Environment, Executor, Gradients, Io, Op,
    Signature,
};
use crate::ir::{Builder, Dictionary, Var};
use crate::lanes::{Lane, LaneBuilder};
use crate::syntax::Syntax;
use crate::tensor::{Layout, Value, memory};
use crate::types::{ElementType, Type, TypeSet};
use crate::{Result, require};

/// An entry of the registry: the constants of an [`Op`], and its constructor.
#[derive(Clone, Copy)]
pub struct Definition {
    pub name: &'static str,
    pub syntax: Syntax,
    pub types: TypeSet,
    pub constraints: &'static [&'static str],
    pub dequantizes: bool,
    pub calls: bool,
    pub has_attribute: fn(&str) -> bool,
    pub create: fn(&Dictionary) -> Result<Arc<dyn AnyOp>>,
}

impl Definition {
    pub const fn of<T: Op>() -> Self {
        Self {
            name: T::NAME,
            syntax: T::SYNTAX,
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
    /// The result types: those inferred, made as exact as the declared ones allow.
    fn infer(&self, op: &Signature) -> Result<Vec<Type>>;
    fn prepare(self: Arc<Self>, op: &Signature) -> Result<Prepared>;
    fn byte_kernel(&self, op: &Signature) -> Option<ByteKernel>;
    fn supported(&self, op: &Signature) -> Result<()>;
    fn shape_operands(&self) -> &[usize];
    fn has_effects(&self) -> bool;
    fn callees(&self) -> Vec<&str>;
    fn inlines_to(&self) -> Option<&str>;
    fn lanes(&self, op: &Signature, lanes: &mut LaneBuilder, operands: &[Lane]) -> Option<Lane>;
    fn view(&self, op: &Signature, operand: &Layout) -> Option<Layout>;
    fn forwarded_operand(&self, op: &Signature) -> Option<usize>;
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

/// Keeps the methods of [`AnyOp`] apart from those of [`Op`], which have the same names.
struct Erased<T>(T);

macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $ty:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $ty),*) -> $result {
            self.0.$name($($argument),*)
        })*
    };
}

impl<T: Op> AnyOp for Erased<T> {
    fn infer(&self, op: &Signature) -> Result<Vec<Type>> {
        require!(_, T::HAS_REGIONS || op.regions.is_empty(), "{} takes no regions", T::NAME);
        debug_assert!(T::CALLS || self.0.callees().is_empty(), "{}: CALLS is not set", T::NAME);
        self.0.infer(op).and_then(|inferred| op.reconcile(inferred)).map_err(|error| {
            let is_listed = |label: &str| label.contains('.') || T::CONSTRAINTS.contains(&label);
            debug_assert!(
                error.label().is_none_or(is_listed),
                "{}: CONSTRAINTS lacks {error}",
                T::NAME
            );
            error.in_op(T::NAME)
        })
    }

    fn prepare(self: Arc<Self>, op: &Signature) -> Result<Prepared> {
        let results = || op.result_types().iter().flat_map(Type::tensors);
        // Past this point, sizes can be multiplied without overflow.
        for ty in op.operands.iter().flat_map(Type::tensors).chain(results()) {
            let sizes = ty.shape.iter().filter_map(|dim| dim.size()).filter(|&size| size > 0);
            memory::check_fits(sizes.fold(ty.element.size(), usize::saturating_mul))?;
        }
        let is_empty =
            |ty: &Type| ty.as_tensor().is_some_and(|ty| ty.shape.element_count() == Some(0));
        let is_pure = !self.0.has_effects() && self.0.callees().is_empty() && op.regions.is_empty();
        if is_pure && results().next().is_some() && op.result_types().iter().all(is_empty) {
            let count = op.result_types().len();
            let nothing = move |io: &mut Io| {
                (0..count).try_for_each(|index| io.output(io.new_result(index)?))
            };
            return Ok(Prepared::new(op, Box::new(nothing)));
        }
        let plan = self.0.prepare(op).map_err(|error| error.in_op(T::NAME))?;
        let step = if op.isa().is_some() { T::fast } else { T::evaluate };
        Ok(Prepared::new(
            op,
            Box::new(move |io| step(&self.0, &plan, io).map_err(|error| error.in_op(T::NAME))),
        ))
    }

    fn byte_kernel(&self, op: &Signature) -> Option<ByteKernel> {
        let isa = op.isa()?;
        self.0.byte_kernel(op, isa).or_else(|| ByteKernel::derived(&self.0, op, isa))
    }

    forward! {
        fn supported(op: &Signature) -> Result<()>;
        fn shape_operands() -> &[usize];
        fn has_effects() -> bool;
        fn callees() -> Vec<&str>;
        fn inlines_to() -> Option<&str>;
        fn lanes(op: &Signature, lanes: &mut LaneBuilder, operands: &[Lane]) -> Option<Lane>;
        fn view(op: &Signature, operand: &Layout) -> Option<Layout>;
        fn forwarded_operand(op: &Signature) -> Option<usize>;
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

type Evaluate = Box<dyn Fn(&mut Io) -> Result<()> + Send + Sync>;

/// An op with its plan, ready to run on operands of the types that it was prepared for.
pub struct Prepared {
    evaluate: Evaluate,
    /// The type of each result that is a static tensor.
    results: Vec<Option<(ElementType, Vec<usize>)>>,
}

impl Prepared {
    fn new(op: &Signature, evaluate: Evaluate) -> Self {
        let layout = |ty: &Type| match ty {
            Type::Tensor(tensor) | Type::Buffer(tensor) => {
                Some((tensor.element, tensor.shape.sizes()?))
            }
            Type::Scalar(element) => Some((*element, Vec::new())),
            _ => None,
        };
        Self { evaluate, results: op.result_types().iter().map(layout).collect() }
    }

    /// Evaluates the op. It may take from `operands`, and it pushes onto `results`.
    #[inline]
    pub fn run(
        &self,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
        environment: &Environment,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        (self.evaluate)(&mut Io {
            operands,
            results,
            result_types: &self.results,
            environment,
            executor,
        })
    }
}
