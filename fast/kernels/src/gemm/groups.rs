//! Loops over groups of steps, for an instruction that takes several steps at once.

use super::axes::{Axes, Axis, LHS, RHS};
use super::shape::{Method, Shape};

/// Where the groups of one operand lie.
#[derive(Clone, Copy)]
pub(super) struct Groups {
    /// From one step of a group to the next.
    pub distance: usize,
    steps: usize,
    /// If that distance is 1, the groups must count as adjacent too. An index is then the position of the
    /// line's first element times this, plus the number of the group.
    pitch: usize,
}

impl Groups {
    /// The position of the first step of the group at `index`.
    #[inline(always)]
    pub fn position(self, index: usize) -> usize {
        if self.distance == 1 {
            index / self.pitch + index % self.pitch * self.steps
        } else {
            index
        }
    }
}

impl Shape {
    /// The loops over the whole groups of so many `steps` in the innermost loop of the depth, if the product
    /// has at least `fewest_lines` rows, and as many columns.
    pub(super) fn in_groups(
        &self,
        steps: usize,
        fewest_lines: usize,
    ) -> Option<(Self, [Groups; 2])> {
        let ([_, rows, columns, _], Axis { size, strides }) =
            (self.counts(), self.depth.innermost());
        let is_large = self.method == Method::Blocked && rows.min(columns) >= fewest_lines;
        (is_large && size >= steps && strides[LHS] > 0 && strides[RHS] > 0).then_some(())?;
        let mut loops = [&self.batch, &self.rows, &self.columns, &self.depth]
            .map(|axes| axes.as_slice().to_vec());
        // With one to spare, the groups of two lines are never adjacent.
        let (mut origins, pitch) = (self.origins, size / steps + 1);
        let mut grouped =
            Axis { size: size / steps, strides: strides.map(|stride| steps as isize * stride) };
        loops[3].pop();
        for side in [LHS, RHS].into_iter().filter(|&side| strides[side] == 1) {
            let reach = |axis: &Axis| axis.size * axis.strides[side].unsigned_abs();
            let length = origins[side] + loops.iter().flatten().map(reach).sum::<usize>() as isize;
            (length + 1).checked_mul(pitch as isize)?;
            loops.iter_mut().flatten().for_each(|axis| axis.strides[side] *= pitch as isize);
            (origins[side], grouped.strides[side]) = (origins[side] * pitch as isize, 1);
        }
        loops[3].push(grouped);
        let [batch, rows, columns, depth] = loops.map(Axes::new);
        let groups =
            [LHS, RHS].map(|side| Groups { distance: strides[side] as usize, steps, pitch });
        Some((Self { origins, batch, rows, columns, depth, simple: None, ..*self }, groups))
    }
}
