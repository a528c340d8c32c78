//! A region on scalars, such as the body of `reduce` or the comparator of `sort`.

use super::Io;
use crate::Result;
use crate::tensor::Word;
use crate::types::ElementType;

/// A region whose arguments and results are all tensors of rank 0.
pub struct Body {
    region: usize,
    arguments: Vec<ElementType>,
}

impl Body {
    /// One of the op's regions, whose types `infer` has checked.
    pub fn new(io: &Io, region: usize) -> Self {
        let arguments = io.scope.regions[region].arguments.iter();
        Self { region, arguments: arguments.map(|var| var.tensor().element).collect() }
    }

    /// Runs the body once.
    #[inline]
    pub fn call(&self, io: &mut Io, arguments: &[Word], results: &mut [Word]) -> Result<()> {
        io.executor.call_on_scalars(self.region, &self.arguments, arguments, results)
    }

    /// Runs a body that has one result.
    #[inline]
    pub fn apply(&self, io: &mut Io, arguments: &[Word]) -> Result<Word> {
        let mut result = [Word::default()];
        self.call(io, arguments, &mut result)?;
        Ok(result[0])
    }
}
