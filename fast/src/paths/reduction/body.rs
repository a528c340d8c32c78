//! The body of a reduction as a lane program.

use shlo_ops::reduction::Operator;
use shlo_ops::reduction::combiner::{Tensors, Words, promote};

use crate::prelude::*;

/// A body of the type `(E..., E...) -> (E...)`.
pub(super) struct LaneBody {
    pub program: LaneProgram,
    /// The types `E...`.
    pub elements: Vec<ElementType>,
    pub operator: Option<Operator>,
}

impl LaneBody {
    /// The op's first region, if it has only elementwise ops and captures nothing.
    pub fn of(op: &Signature) -> Option<Self> {
        let region = &op.regions[0];
        Some(Self {
            program: LaneProgram::from_region(region, op.module)?,
            elements: region.returns.iter().map(|var| var.tensor().element).collect(),
            operator: Operator::of(region, op.module),
        })
    }

    /// The operands `inputs..., init_values...`, in the body's types.
    pub fn operands(&self, isa: Isa, io: &Io) -> Result<(Tensors, Words)> {
        let count = self.elements.len();
        let promoted =
            |index: usize| promoted(io.operand(index), self.elements[index % count], isa);
        let inits = (count..2 * count).map(|index| Ok(promoted(index)?.word(0)));
        Ok(((0..count).map(promoted).collect::<Result<_>>()?, inits.collect::<Result<_>>()?))
    }
}

fn promoted(tensor: &Tensor, to: ElementType, isa: Isa) -> Result<Tensor> {
    let from = tensor.element_type();
    if from == to || from.is_quantized() || tensor.len() == 1 {
        return promote(tensor, to);
    }
    let (mut lanes, mut promoted) = (LaneBuilder::default(), Tensor::allocate(to, tensor.shape())?);
    let input = lanes.input(from);
    let output = lanes.convert(input, to);
    lanes.finish(&[output]).run(isa, tensor.len(), &[tensor.into()], &mut [promoted.bytes_mut()]);
    Ok(promoted)
}
