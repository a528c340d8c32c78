//! The terms of each element of a dot or a sum, in the order that the program lists them.

use shlo_ops::linear_algebra::dot::{self, Dot};
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::tensor::row_major_strides;
use shlo_ops::{ElementType, Result, Tensor, registry};

use super::numbers::narrowed;
use super::visit::Visit;

/// The result is a batch of matrices. Each term is a factor of a row times one of a column.
pub struct Terms {
    pub rows: Factors,
    pub columns: Factors,
    /// The size of the last dimension that is summed over.
    pub innermost: usize,
}

/// An operand in f64. A factor's position is the sum of one offset from each list.
pub struct Factors {
    pub numbers: Tensor,
    pub batches: Vec<usize>,
    pub lines: Vec<usize>,
    pub terms: Vec<usize>,
}

impl Terms {
    /// `None` for other ops, for complex numbers, and for a sum that does not start from zero.
    pub fn of(visit: &Visit) -> Result<Option<Self>> {
        let (op, lhs, rhs) = (registry::create(visit.op)?, visit.operand(0), visit.operand(1));
        if lhs.element_type().is_complex() || rhs.element_type().is_complex() {
            return Ok(None);
        }
        let innermost = |summed: &[usize]| summed.last().map_or(1, |&last| lhs.shape()[last]);
        if let Some(Reduce { dimensions }) = op.downcast() {
            if rhs.scalar(0).to_f64() != 0.0 {
                return Ok(None);
            }
            let mut summed = dimensions.to_vec();
            summed.sort_unstable();
            let columns = Factors::new(lhs, &[], &dimensions.complement(lhs.rank()), &summed)?;
            let one = Factors::new(&Tensor::from_slice(&[], &[1.0f64])?, &[], &[], &[])?;
            let rows = Factors { terms: vec![0; columns.terms.len()], ..one };
            return Ok(Some(Self { rows, columns, innermost: innermost(&summed) }));
        }
        let dimensions = match (op.downcast::<DotGeneral>(), op.downcast::<Dot>()) {
            (Some(op), _) => op.dimensions.clone(),
            (_, Some(_)) => dot::dimensions(&lhs.ty().into()),
            _ => return Ok(None),
        };
        let [left, right] = dimensions.roles([lhs.rank(), rhs.rank()]);
        Ok(Some(Self {
            rows: Factors::new(lhs, left.batching, &left.result, left.contracting)?,
            columns: Factors::new(rhs, right.batching, &right.result, right.contracting)?,
            innermost: innermost(left.contracting),
        }))
    }
}

impl Factors {
    fn new(operand: &Tensor, batch: &[usize], kept: &[usize], summed: &[usize]) -> Result<Self> {
        let (shape, strides) = (operand.shape(), row_major_strides(operand.shape()));
        let offsets = |dimensions: &[usize]| {
            dimensions.iter().fold(vec![0], |outer: Vec<usize>, &d| {
                let steps = || (0..shape[d]).map(|index| index * strides[d]);
                outer.iter().flat_map(|&start| steps().map(move |step| start + step)).collect()
            })
        };
        Ok(Self {
            numbers: narrowed(operand, ElementType::F64)?,
            batches: offsets(batch),
            lines: offsets(kept),
            terms: offsets(summed),
        })
    }
}
