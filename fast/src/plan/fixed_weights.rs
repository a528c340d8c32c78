//! Packs the matrix that every turn of a loop multiplies by, as a recurrent network does, before the loop.
//!
//! It is cut into panels of a few vectors' columns. Each panel is then read from its start to its end.

use shlo_kernels::gemm::fixed_panel_columns;
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::dot_dimensions::DotDimensions;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::Attributes;

use super::fusion::is_plain_dot;
use crate::prelude::*;

/// A dot of a few rows and a matrix.
pub(super) struct Product {
    /// Which operand is the matrix.
    pub side: usize,
    /// The dimension that is summed over, in the matrix and in the other operand.
    summed: [usize; 2],
    depth: usize,
    columns: usize,
    width: usize,
    pub bytes: usize,
}

impl Product {
    /// That of `op`, if packing its operand at `side` pays.
    pub fn of(op: &Operation, side: usize, isa: Isa) -> Option<Self> {
        let is_static = op.operands.iter().chain(&op.results).all(|var| var.ty().is_static());
        (is_plain_dot(op) && is_static).then_some(())?;
        let DotDimensions {
            lhs_contracting_dimensions,
            rhs_contracting_dimensions,
            lhs_batching_dimensions,
            ..
        } = DotGeneral::create(&op.attributes).ok()?.dimensions;
        let (&[lhs], &[rhs], []) = (
            &lhs_contracting_dimensions[..],
            &rhs_contracting_dimensions[..],
            &lhs_batching_dimensions[..],
        ) else {
            return None;
        };
        let summed = if side == 0 { [lhs, rhs] } else { [rhs, lhs] };
        let ([matrix, other], element) =
            ([side, 1 - side].map(|at| op.operands[at].tensor()), op.results[0].tensor().element);
        let is_plain = matches!(element, ElementType::F32 | ElementType::F64)
            && [matrix.element, other.element] == [element; 2];
        // The matrix gives the last dimension of the result.
        (is_plain && matrix.rank() == 2 && (side == 1 || other.rank() == 1)).then_some(())?;
        let [depth, columns] = [summed[0], 1 - summed[0]].map(|d| matrix.sizes()[d]);
        let rows = other.shape.element_count()?.checked_div(depth)?;
        let width = fixed_panel_columns(isa, element.size(), rows);
        let padded = columns.checked_next_multiple_of(width)?;
        let bytes = padded.checked_mul(depth)?.checked_mul(element.size())?;
        // Padding costs few rows little, since they wait for their sums.
        let pays = bytes > 2 * tuning().first_level_bytes
            && (1..=tuning().rows_on_fixed_weights).contains(&rows)
            && columns > width
            && padded - columns <= columns / rows.clamp(2, 6);
        pays.then_some(Self { side, summed, depth, columns, width, bytes })
    }

    /// The panels of `matrix`, the last filled up with zeros.
    pub fn pack(&self, b: &mut Builder, matrix: &Var) -> Result<Var> {
        let mut matrix = b.transpose(matrix, &[self.summed[0], 1 - self.summed[0]])?;
        let panels = self.columns.div_ceil(self.width);
        let missing = (panels * self.width - self.columns) as i64;
        if missing > 0 {
            let zero = b.splat(&TensorType::scalar(matrix.tensor().element), 0.0)?;
            matrix = b.pad(&matrix, &zero, [&[0, 0], &[0, missing], &[0, 0]])?;
        }
        let cut = b.reshape(&matrix, &[self.depth, panels, self.width])?;
        b.transpose(&cut, &[1, 0, 2])
    }

    /// Emits what stands for the dot `op`, and gives its result.
    pub fn multiply(&self, b: &mut Builder, op: &Operation, panels: &Var) -> Result<Var> {
        let dimensions = DotDimensions {
            lhs_contracting_dimensions: [self.summed[1]].into_iter().collect(),
            rhs_contracting_dimensions: [1].into_iter().collect(),
            ..DotDimensions::default()
        };
        let (other, shape) = (&op.operands[1 - self.side], op.results[0].tensor().sizes());
        let sums = dimensions.emit(b, [other, panels], other.tensor().element)?;
        let padded =
            [&shape[..shape.len() - 1], &[self.columns.next_multiple_of(self.width)]].concat();
        let sums = b.reshape(&sums, &padded)?;
        if padded == shape {
            return Ok(sums);
        }
        b.slice(&sums, &vec![0; shape.len()], &shape, &vec![1; shape.len()])
    }
}
