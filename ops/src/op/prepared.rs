//! An op whose types are known, ready to be evaluated.

use std::sync::Arc;

use super::{AnyOp, Environment, Executor, Io, Signature};
use crate::Result;
use crate::ir::{Module, Region};
use crate::tensor::{Value, memory};
use crate::types::{ElementType, Type};

/// A function with the effect of an op's `evaluate`.
pub type Evaluate = Box<dyn Fn(&mut Io) -> Result<()> + Send + Sync>;

/// The parts of the program that an op may look at while it runs.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub regions: &'a [Region],
    pub module: &'a Module,
    pub environment: &'a Environment,
}

/// An op that runs on operands of the types of one [`Signature`].
pub struct Prepared {
    name: &'static str,
    evaluate: Evaluate,
    pub(super) operand_types: Vec<Type>,
    pub(super) result_types: Vec<Type>,
    /// The element type and the shape of each result that is a static tensor.
    pub(super) result_tensors: Vec<Option<(ElementType, Vec<usize>)>>,
}

impl Prepared {
    /// The op runs its own `evaluate`.
    pub fn new(instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Self> {
        Self::with(instance, op, &|| Ok(None))
    }

    /// The op runs what `substitute` gives, if anything. That is asked only if the tensors could
    /// fit in memory, so their sizes can be multiplied without overflow.
    pub fn with(
        instance: &Arc<dyn AnyOp>,
        op: &Signature,
        substitute: &dyn Fn() -> Result<Option<Evaluate>>,
    ) -> Result<Self> {
        let results = op.result_types();
        for ty in op.operands.iter().chain(results).flat_map(Type::tensors) {
            let sizes = ty.shape.iter().filter_map(|dim| dim.size()).filter(|&size| size > 0);
            memory::check_fits(sizes.fold(ty.element.size(), usize::saturating_mul))?;
        }
        let name = instance.name();
        let is_empty =
            |ty: &Type| ty.as_tensor().is_some_and(|ty| ty.shape.element_count() == Some(0));
        let has_no_work = !results.is_empty()
            && results.iter().all(is_empty)
            && !instance.has_effects()
            && instance.callees().is_empty()
            && op.regions.is_empty();
        let evaluate: Evaluate = if has_no_work {
            Box::new(|io| {
                (0..io.result_count()).try_for_each(|index| io.output(io.new_result(index)?))
            })
        } else {
            let instance = instance.clone();
            substitute()
                .map_err(|error| error.in_op(name))?
                .unwrap_or_else(|| Box::new(move |io| instance.evaluate(io)))
        };
        let tensor = |ty: &Type| match ty {
            Type::Tensor(tensor) | Type::Buffer(tensor) => {
                Some((tensor.element, tensor.shape.sizes()?))
            }
            Type::Scalar(element) => Some((*element, Vec::new())),
            _ => None,
        };
        Ok(Self {
            name,
            evaluate,
            operand_types: op.operands.clone(),
            result_types: results.to_vec(),
            result_tensors: results.iter().map(tensor).collect(),
        })
    }

    /// Evaluates the op. It may take from `operands`, and it pushes onto `results`.
    #[inline]
    pub fn run(
        &self,
        operands: &mut Vec<Value>,
        results: &mut Vec<Value>,
        scope: Scope,
        executor: &mut dyn Executor,
    ) -> Result<()> {
        (self.evaluate)(&mut Io { operands, results, prepared: self, scope, executor })
            .map_err(|error| error.in_op(self.name))
    }
}
