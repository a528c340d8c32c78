//! Folds and trees of any elementwise body, run as a lane program across many outputs at once.

use shlo_kernels::reduce::Axis;
use smallvec::SmallVec;

use crate::lanes::Walk;
use crate::prelude::*;
use shlo_ops::reduction::combiner::Tensors;

/// A running total for each output.
pub(super) struct LaneFold<'a> {
    program: &'a LaneProgram,
    isa: Isa,
    pub totals: Tensors,
    spare: Tensors,
}

impl<'a> LaneFold<'a> {
    /// Starts each total, of the type of one of `inputs`, at its init value.
    pub fn new(
        program: &'a LaneProgram,
        isa: Isa,
        inputs: &[Tensor],
        inits: &[Word],
        shape: &[usize],
    ) -> Result<Self> {
        let filled =
            |(input, &init): (&Tensor, _)| Tensor::filled(input.element_type(), shape, init);
        let spare = |input: &Tensor| Tensor::allocate(input.element_type(), shape);
        Ok(Self {
            program,
            isa,
            totals: inputs.iter().zip(inits).map(filled).collect::<Result<_>>()?,
            spare: inputs.iter().map(spare).collect::<Result<_>>()?,
        })
    }

    /// Combines each total with its next element, which comes before it if `reverse`.
    pub fn step<'s>(&mut self, elements: impl Iterator<Item = Source<'s>>, reverse: bool) {
        let totals = self.totals.iter().map(|total| Source::Dense(total.bytes()));
        let mut sources: SmallVec<[Source; 4]> = totals.collect();
        for element in elements {
            sources.push(element);
        }
        if reverse {
            sources.rotate_left(self.totals.len());
        }
        let mut outputs: SmallVec<[&mut [u8]; 2]> =
            self.spare.iter_mut().map(Tensor::bytes_mut).collect();
        self.program.run(self.isa, self.totals[0].len(), &sources, &mut outputs);
        drop((sources, outputs));
        std::mem::swap(&mut self.totals, &mut self.spare);
    }

    /// [`LaneFold::step`] with row `row` of each input, which is as long as the totals.
    pub fn step_row(&mut self, inputs: &[Tensor], row: usize, reverse: bool) {
        let length = self.totals[0].len();
        let rows = inputs.iter().map(|input| {
            let bytes = length * input.element_type().size();
            Source::Dense(&input.bytes()[row * bytes..][..bytes])
        });
        self.step(rows, reverse);
    }
}

/// `body(init, tree)` for the tree of adjacent pairs along `axis`, one level at a time. `input`
/// is not empty.
pub(super) fn pairwise(
    program: &LaneProgram,
    isa: Isa,
    input: Tensor,
    axis: Axis,
    init: Word,
) -> Result<Tensor> {
    let Axis { outer, mut length, inner } = axis;
    let element = input.element_type();
    let combine = |lhs: Source, rhs: Source, count: usize| -> Result<Tensor> {
        let mut result = Tensor::allocate(element, &[outer, count, inner])?;
        program.run(isa, result.len(), &[lhs, rhs], &mut [result.bytes_mut()]);
        Ok(result)
    };
    let mut level = input;
    // The odd ones out, which make up the right edge of the tree.
    let mut edge: Option<Tensor> = None;
    loop {
        let whole = Layout::dense(&[outer, length, inner]);
        if length % 2 == 1 {
            let last = level.part(&whole.clone().narrowed(1, length - 1, 1), isa)?;
            let joined = match &edge {
                Some(edge) => combine((&last).into(), edge.into(), 1)?,
                None => last,
            };
            if length == 1 {
                return combine(Source::Splat(init), (&joined).into(), 1);
            }
            edge = Some(joined);
        }
        length /= 2;
        let [left, right] = [0, 1].map(|first| {
            let mut alternate = whole.clone().narrowed(1, first, length);
            alternate.strides[1] *= 2;
            Walk::new(&alternate)
        });
        let count = outer * length * inner;
        level = combine(left.source(&level, count), right.source(&level, count), length)?;
    }
}
