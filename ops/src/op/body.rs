//! A region on scalars, such as the body of `reduce` or the comparator of `sort`.

use super::{Io, Signature};
use crate::Result;
use crate::lanes::LaneProgram;
use crate::tensor::{Tensor, Value, Word};
use crate::types::ElementType;

/// A region whose arguments and results are all tensors of rank 0.
pub struct Body {
    region: usize,
    arguments: Vec<ElementType>,
    program: Option<LaneProgram>,
}

impl Body {
    /// Prepares one of the op's regions, whose types `infer` has checked.
    pub fn new(op: &Signature, region: usize) -> Self {
        let arguments =
            op.regions[region].arguments.iter().map(|var| var.tensor().element).collect();
        Self {
            region,
            arguments,
            program: LaneProgram::from_region(&op.regions[region], op.module),
        }
    }

    /// The body as straight-line steps, unless it has loops, calls or captured values.
    pub fn program(&self) -> Option<&LaneProgram> {
        self.program.as_ref()
    }

    /// Runs the body once.
    #[inline]
    pub fn call(&self, io: &mut Io, arguments: &[Word], results: &mut [Word]) -> Result<()> {
        if let Some(program) = &self.program {
            program.call(arguments, results);
            return Ok(());
        }
        let tensor = |(&element, &word)| Value::Tensor(Tensor::from_word(element, word));
        let mut values = self.arguments.iter().zip(arguments).map(tensor).collect();
        io.executor.call_region(self.region, &mut values)?;
        for (result, value) in results.iter_mut().zip(&values) {
            *result = value.as_tensor().expect("the body returns tensors").word(0);
        }
        Ok(())
    }
}
