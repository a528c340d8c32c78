//! Gathers and scatters of many small windows, as loop nests.

use cranelift_codegen::ir::Value as Register;
use shlo_ops::indexing::dimension_numbers::DimensionNumbers;
use shlo_ops::indexing::{gather::Gather, scatter::Scatter};
use shlo_ops::ir::Operation;
use shlo_ops::op::AnyOp;

use super::compiler::Compiler;
use super::indexing::{has_whole_indices, windows};
use super::nest::{Cursor, Origin, View};
use super::values::{Held, Place, bytes, count};
use crate::prelude::*;

/// A kernel copies a larger window faster, as a row.
const LARGEST_WINDOW: usize = 4;

/// About what a step takes to find its element.
const OPS_IN_A_LOOKUP: usize = 4;

/// A gather, or a scatter of one input, that is best as a nest.
pub(super) struct Lookups<'o> {
    numbers: &'o DimensionNumbers,
    /// A gather's result, or a scatter's updates.
    windows: &'o Var,
    /// Of one window, in the dimensions of the operand.
    extents: Vec<usize>,
}

impl<'o> Lookups<'o> {
    pub fn of(op: &'o Operation, instance: &'o dyn AnyOp) -> Option<Self> {
        let (numbers, windows) = match &op.operands[..] {
            [_, _] => (&instance.downcast::<Gather>()?.gathering.numbers, &op.results[0]),
            [_, _, updates] => (&instance.downcast::<Scatter>()?.numbers, updates),
            _ => return None,
        };
        op.operands.iter().try_for_each(|var| bytes(var).map(drop))?;
        let operand = op.operands[0].tensor();
        let extents = numbers.extents(operand.rank(), &windows.tensor().sizes());
        // A scatter skips each element that is outside, and the nest knows only where windows start.
        let is_all_or_nothing =
            op.regions.is_empty() || numbers.index_map.iter().all(|&d| extents[d] == 1);
        let fits = count(windows) <= tuning().nested_elements
            && extents.iter().product::<usize>() <= LARGEST_WINDOW
            && has_whole_indices(&op.operands[1..2])
            && op.results[0].tensor().element == operand.element
            && is_all_or_nothing;
        fits.then_some(Self { numbers, windows, extents })
    }
}

impl Compiler<'_> {
    pub fn nested_lookups(&mut self, op: &Operation, lookups: &Lookups) -> Option<Held> {
        let (operand, is_gather) = (op.operands[0].tensor(), op.regions.is_empty());
        self.taken(if is_gather { "while.nested_gather" } else { "while.nested_scatter" });
        let indices = self.in_memory(&op.operands[1])?;
        let (indexed, windows) = match is_gather {
            true => (self.in_memory(&op.operands[0])?, self.temporary(lookups.windows)?),
            false => (self.writable(op, 0)?, self.in_memory(lookups.windows)?),
        };
        let views = views(op, lookups, [indices, indexed, windows]);
        self.nest(&views, 1, OPS_IN_A_LOOKUP, &mut |compiler, cursors| {
            let &[ref components @ .., origin, window] = cursors else { return None };
            let start = |(&d, &cursor): (&usize, &Cursor)| {
                let index = compiler.read(cursor, 0);
                (d, compiler.wide_index(index, op.operands[1].tensor().element))
            };
            let starts: Vec<(usize, Register)> =
                lookups.numbers.index_map.iter().zip(components).map(start).collect();
            let Cursor::At { address, offset, .. } = origin else { return None };
            if is_gather {
                let address = compiler.clamped_start(address, operand, &lookups.extents, starts);
                let number = compiler.load(operand.element, address, offset as usize);
                compiler.write_at(window, number);
                Some(())
            } else {
                let (starts, update) =
                    (starts.into_iter().map(|(d, start)| (d, start, 0)), compiler.read(window, 0));
                compiler.update(op, (address, offset as usize), starts.collect(), update)
            }
        })?;
        Some(Held::Memory(if is_gather { windows } else { indexed }))
    }
}

/// In the shape of the windows: each component of the index vectors, the operand if those are zero, and the windows.
fn views(op: &Operation, lookups: &Lookups, [indices, indexed, own]: [Place; 3]) -> Vec<View> {
    let (shape, whole) =
        (lookups.windows.tensor().sizes(), Layout::dense(&op.operands[0].tensor().sizes()));
    let (element, dense) = (windows(lookups.numbers, op, &shape), Layout::dense(&shape));
    // Each position is linear in the index, so one step along each dimension gives its strides.
    let positions = |step: Option<usize>| {
        let index = Index::from_iter((0..shape.len()).map(|d| usize::from(step == Some(d))));
        let (own, element) = (dense.position(&index), element(index));
        [element.components, vec![whole.position(&element.offsets), own]].concat()
    };
    let (first, steps) =
        (positions(None), Vec::from_iter((0..shape.len()).map(Some).map(positions)));
    let components =
        std::iter::repeat_n((indices, &op.operands[1]), lookups.numbers.index_map.len());
    let view = |(at, (place, var)): (usize, (Place, &Var))| {
        let strides = steps.iter().map(|step| (step[at] - first[at]) as isize).collect();
        let layout = Layout { shape: shape.to_vec(), strides, offset: first[at] };
        View { origin: Origin::Buffer(place), element: var.tensor().element, layout }
    };
    components
        .chain([(indexed, &op.operands[0]), (own, lookups.windows)])
        .enumerate()
        .map(view)
        .collect()
}
