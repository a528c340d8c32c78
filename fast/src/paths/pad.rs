//! `pad` as copies into the borders and the middle of the result.

use shlo_kernels::copy::StridedCopy;
use shlo_ops::shape::dynamic_pad::{self, DynamicPad};
use shlo_ops::shape::pad::Pad;

use crate::prelude::*;

/// The copies that make the result: the padding value into each border, then the operand.
pub struct Padding {
    /// Each with its offset in the result.
    borders: Vec<(StridedCopy, usize)>,
    /// With its offsets in the operand and in the result.
    kept: (StridedCopy, usize, usize),
}

/// Of `size` elements that land `step` apart from `low` on, those that land in `0..extent`: the first,
/// how many there are, and where the first lands.
pub(crate) fn surviving(
    size: usize,
    low: i128,
    step: i128,
    extent: usize,
) -> (usize, usize, usize) {
    let before = |limit: usize| {
        let room = (limit as i128 - low).max(0);
        ((room + step - 1) / step).min(size as i128) as usize
    };
    let first = before(0);
    (first, before(extent) - first, (low + first as i128 * step) as usize)
}

impl Padding {
    fn new(pad: &Pad, op: &Signature) -> Result<Self> {
        let (operand, result) =
            (Layout::allocatable(op.tensor(0)?)?, Layout::allocatable(op.result(0)?)?);
        let (size, rank) = (op.tensor(0)?.element.size(), operand.shape.len());
        let step = |d: usize| i128::from(pad.interior[d]) + 1;
        let along =
            |d: usize| surviving(operand.shape[d], pad.place(d, 0), step(d), result.shape[d]);
        let (from, kept, to): (Vec<_>, Vec<_>, Vec<_>) = (0..rank).map(along).collect();
        let steps = Vec::from_iter((0..rank).map(|d| step(d) as isize));
        let (ones, zeros) = (vec![1; rank], vec![0; rank]);
        let fill = |start: &[usize], shape: &[usize]| {
            let border = result.sliced(start, &ones, shape);
            (StridedCopy::new(size, shape, &zeros, &border.strides), border.offset)
        };
        let (mut start, mut shape) = (vec![0; rank], result.shape.clone());
        let mut borders = Vec::new();
        if kept.contains(&0) || steps != ones {
            borders.push(fill(&start, &shape));
        } else {
            for d in 0..rank {
                for range in [0..to[d], to[d] + kept[d]..result.shape[d]] {
                    (start[d], shape[d]) = (range.start, range.len());
                    borders.extend((!range.is_empty()).then(|| fill(&start, &shape)));
                }
                (start[d], shape[d]) = (to[d], kept[d]);
            }
        }
        let (from, to) = (operand.sliced(&from, &ones, &kept), result.sliced(&to, &steps, &kept));
        let copy = StridedCopy::new(size, &kept, &from.strides, &to.strides);
        Ok(Self { borders, kept: (copy, from.offset, to.offset) })
    }

    fn run(&self, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        self.write(isa, io.operand(0).bytes(), io.operand(1).bytes(), result.bytes_mut());
        io.output(result)
    }

    fn write(&self, isa: Isa, operand: &[u8], padding_value: &[u8], result: &mut [u8]) {
        for (border, offset) in &self.borders {
            border.run(isa, padding_value, 0, result, *offset);
        }
        let (copy, from, to) = &self.kept;
        copy.run(isa, operand, *from, result, *to);
    }
}

impl FastPath for Pad {
    type Plan = Padding;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Padding::new(self, op).map(Some)
    }

    fn run(&self, padding: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        padding.run(isa, io)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let padding = Padding::new(self, op).ok()?;
        Some(ByteKernel::compute(move |from, to| padding.write(isa, from[0], from[1], to[0])))
    }
}

impl FastPath for DynamicPad {
    type Plan = Padding;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Padding::new(&dynamic_pad::as_static(op)?.expect("shape operands are known"), op).map(Some)
    }

    fn run(&self, padding: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        padding.run(isa, io)
    }
}
