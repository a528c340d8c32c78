//! What an op works with while it runs.

use shlo_kernels::Isa;

use super::Environment;
use crate::distributed::Process;
use crate::tensor::{Tensor, Value};
use crate::types::ElementType;
use crate::{Error, Result};

/// All that an op may ask of the interpreter. Calls take their arguments from `values` and leave
/// their results there.
pub trait Executor {
    /// Runs one of the op's own regions.
    fn call_region(&mut self, region: usize, values: &mut Vec<Value>) -> Result<()>;

    /// Runs one of the op's `callees`.
    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()>;

    /// The process of the grid that is running the op.
    fn process(&mut self) -> &mut Process;

    /// An executor that makes the same calls as another process, on another thread.
    fn fork(&self, process: Process) -> Box<dyn Executor + Send + '_>;

    /// Fails if the run was cancelled or is out of time. Loops that make no calls ask now and then.
    fn check_interrupt(&self) -> Result<()>;
}

/// An op's operands and results during one evaluation.
pub struct Io<'a> {
    /// An operand at its last use is held by nothing else, so taking it allows writing in place.
    pub operands: &'a mut Vec<Value>,
    pub results: &'a mut Vec<Value>,
    pub(super) result_types: &'a [Option<(ElementType, Vec<usize>)>],
    pub environment: &'a Environment,
    pub executor: &'a mut dyn Executor,
}

impl<'a> Io<'a> {
    /// The instruction set for fast paths.
    #[inline]
    pub fn isa(&self) -> Isa {
        self.environment.isa.unwrap_or_else(Isa::baseline)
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
        self.result_types.len()
    }

    /// The element type and the shape of a result.
    #[inline]
    pub fn result_type(&self, index: usize) -> Result<(ElementType, &'a [usize])> {
        match &self.result_types[index] {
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
