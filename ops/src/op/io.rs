//! What an op works with while it runs.

use std::sync::Arc;

use super::{AnyOp, Prepared, Scope, Signature};
use crate::distributed::Process;
use crate::tensor::{Index, Tensor, Value, Word};
use crate::types::ElementType;
use crate::{Error, Result};

/// All that an op may ask of the interpreter. Calls take their arguments from `values` and leave
/// their results there.
pub trait Executor {
    /// Runs one of the op's own regions.
    fn call_region(&mut self, region: usize, values: &mut Vec<Value>) -> Result<()>;

    /// Runs a region on one element of each of `types`, as a step of the op that no observer sees.
    fn call_on_scalars(
        &mut self,
        region: usize,
        types: &[ElementType],
        arguments: &[Word],
        results: &mut [Word],
    ) -> Result<()> {
        call_with_tensors(self, region, types, arguments, results)
    }

    /// Runs one of the op's `callees`.
    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()>;

    /// The process of the grid that is running the op.
    fn process(&mut self) -> &mut Process;

    /// An executor that makes the same calls as another process.
    fn fork(&self, process: Process) -> Fork<'_>;

    /// How the running backend evaluates an op that this one stands for.
    fn prepare(&self, instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Prepared> {
        Prepared::new(instance, op)
    }

    /// Fails if the run was cancelled or is out of time. Loops that make no calls ask now and then.
    fn check_interrupt(&self) -> Result<()>;
}

/// Does some work with a forked executor, on the thread of its process.
pub type Fork<'a> = Box<
    dyn FnOnce(&(dyn Fn(&mut dyn Executor) -> Result<Vec<Value>> + Sync)) -> Result<Vec<Value>>
        + Send
        + 'a,
>;

/// [`Executor::call_on_scalars`] by way of tensors of rank 0.
pub fn call_with_tensors(
    executor: &mut (impl Executor + ?Sized),
    region: usize,
    types: &[ElementType],
    arguments: &[Word],
    results: &mut [Word],
) -> Result<()> {
    let tensor = |(&element, &word)| Value::Tensor(Tensor::from_word(element, word));
    let mut values = types.iter().zip(arguments).map(tensor).collect();
    executor.call_region(region, &mut values)?;
    for (result, value) in results.iter_mut().zip(&values) {
        *result = value.as_tensor().expect("the body returns tensors").word(0);
    }
    Ok(())
}

/// An op's operands and results during one evaluation.
pub struct Io<'a> {
    /// An operand at its last use is held by nothing else, so taking it allows writing in place.
    pub operands: &'a mut Vec<Value>,
    pub results: &'a mut Vec<Value>,
    pub(super) prepared: &'a Prepared,
    pub scope: Scope<'a>,
    pub executor: &'a mut dyn Executor,
}

impl<'a> Io<'a> {
    /// The op's types and regions, without the values of its operands.
    pub fn signature(&self) -> Signature<'a> {
        let Scope { regions, module, environment } = self.scope;
        let (operands, results) =
            (self.prepared.operand_types.clone(), Some(self.prepared.result_types.clone()));
        Signature { operands, results, values: Vec::new(), regions, module, environment }
    }

    /// The first `N` operands, which `infer` found to be tensors.
    pub fn tensors<const N: usize>(&self) -> [Tensor; N] {
        std::array::from_fn(|index| self.operand(index).clone())
    }

    /// An operand that `infer` found to be a tensor.
    #[inline]
    pub fn operand(&self, index: usize) -> &Tensor {
        self.operands[index].as_tensor().expect("the operand is a tensor")
    }

    /// Moves an operand out. [`Tensor::into_writable`] then copies it only if it is still in use.
    #[inline]
    pub fn take(&mut self, index: usize) -> Tensor {
        std::mem::replace(&mut self.operands[index], Value::Token)
            .into_tensor()
            .expect("the operand is a tensor")
    }

    pub fn result_count(&self) -> usize {
        self.prepared.result_types.len()
    }

    /// The element type and the shape of a result.
    #[inline]
    pub fn result_type(&self, index: usize) -> Result<(ElementType, &'a [usize])> {
        match &self.prepared.result_tensors[index] {
            Some((element, shape)) => Ok((*element, shape)),
            None => Err(Error::runtime(format!(
                "the operands do not determine the shape of result {index}"
            ))),
        }
    }

    /// A tensor of a result's type, from the pool. Write every element, then [`Io::output`] it.
    #[inline]
    pub fn new_result(&self, index: usize) -> Result<Tensor> {
        let (element, shape) = self.result_type(index)?;
        Tensor::allocate(element, shape)
    }

    /// Gives the next result.
    #[inline]
    pub fn output(&mut self, result: impl Into<Value>) -> Result<()> {
        self.results.push(result.into());
        Ok(())
    }

    /// Gives the only result, whose element at each index is `element_at(index)`.
    pub fn output_with(&mut self, mut element_at: impl FnMut(&Index) -> Word) -> Result<()> {
        let (element, shape) = self.result_type(0)?;
        self.output(Tensor::from_indices(element, shape, &mut element_at)?)
    }

    /// Gives the next results.
    pub fn output_all<V: Into<Value>>(
        &mut self,
        results: impl IntoIterator<Item = V>,
    ) -> Result<()> {
        self.results.extend(results.into_iter().map(Into::into));
        Ok(())
    }

    /// Gives the operands as the results.
    pub fn forward_operands(&mut self) -> Result<()> {
        self.results.append(self.operands);
        Ok(())
    }
}
