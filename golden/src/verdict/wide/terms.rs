//! The terms of each element of a dot, a convolution or a sum, in the order that the program lists them.

use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::linear_algebra::dot_dimensions::DotDimensions;
use shlo_ops::reduction::reduce::Reduce;
use shlo_ops::shape::pad::unpadded;
use shlo_ops::tensor::{Scalar, row_major_strides};
use shlo_ops::{ElementType, Result, Tensor, registry};

use super::numbers::narrowed;
use crate::normal_form::dot_dimensions;

/// A convolution's padded input is written out only if it has at most so many elements for each of
/// the input's and the result's.
const MOST_PADDING: usize = 16;

/// The result is a batch of matrices. Each term is a factor of a row times one of a column.
pub struct Terms {
    pub rows: Factors,
    pub columns: Factors,
    /// The offset in the result of each batch, each row and each column.
    pub places: [Vec<usize>; 3],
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

/// A size and a stride.
type Loop = (usize, usize);

impl Terms {
    /// `None` for other ops, for complex numbers, and for a sum that does not start from zero.
    pub fn of(op: &Operation, [lhs, rhs]: [&Tensor; 2], result: &Tensor) -> Result<Option<Self>> {
        let op = registry::create(op)?;
        let is_plain =
            |operand: &Tensor| !operand.element_type().is_complex() && !operand.is_empty();
        if !is_plain(lhs) || !is_plain(rhs) || result.is_empty() {
            return Ok(None);
        }
        let (lhs, rhs) = (narrowed(lhs, ElementType::F64)?, narrowed(rhs, ElementType::F64)?);
        Ok(if let Some(reduce) = op.downcast() {
            (rhs.scalar(0).to_f64() == 0.0).then(|| Self::of_sum(reduce, lhs)).transpose()?
        } else if let Some(dimensions) = dot_dimensions(&*op, &lhs.ty().into()) {
            Some(Self::of_dot(&dimensions, lhs, rhs))
        } else if let Some(convolution) = op.downcast() {
            Self::of_convolution(convolution, &lhs, rhs, result.shape())?
        } else {
            None
        })
    }

    fn of_sum(Reduce { dimensions }: &Reduce, input: Tensor) -> Result<Self> {
        let mut summed = dimensions.to_vec();
        summed.sort_unstable();
        let [kept, summed] = [&dimensions.complement(input.rank())[..], &summed]
            .map(|some| loops(input.shape(), some));
        let again: Vec<_> = summed.iter().map(|&(size, _)| (size, 0)).collect();
        let ones = Factors::new(Tensor::from_slice(&[], &[1.0f64])?, [&[], &[], &again]);
        Ok(Self::in_order(ones, Factors::new(input, [&[], &kept, &summed]), &summed))
    }

    fn of_dot(dimensions: &DotDimensions, lhs: Tensor, rhs: Tensor) -> Self {
        let [left, right] = dimensions.roles([lhs.rank(), rhs.rank()]);
        let summed = loops(lhs.shape(), left.contracting);
        let [rows, columns] = [(lhs, left), (rhs, right)].map(|(operand, roles)| {
            let [batch, kept, summed] = [roles.batching, &roles.result, roles.contracting]
                .map(|some| loops(operand.shape(), some));
            Factors::new(operand, [&batch, &kept, &summed])
        });
        Self::in_order(rows, columns, &summed)
    }

    /// For a result that has the batches, then the rows, then the columns.
    fn in_order(rows: Factors, columns: Factors, summed: &[Loop]) -> Self {
        let (height, width) = (rows.lines.len(), columns.lines.len());
        let places = [(rows.batches.len(), height * width), (height, width), (width, 1)]
            .map(|only| offsets(&[only]));
        Self { rows, columns, places, innermost: summed.last().map_or(1, |&(size, _)| size) }
    }

    /// The batches are its groups, the rows its windows, and the columns a group's output features.
    fn of_convolution(
        op: &Convolution,
        lhs: &Tensor,
        rhs: Tensor,
        result: &[usize],
    ) -> Result<Option<Self>> {
        let input = op.dimensions.input();
        let (kernel, output) =
            (loops(rhs.shape(), &op.dimensions.kernel()), loops(result, &op.dimensions.output()));
        let slidings: Vec<_> = (0..lhs.rank() - 2).map(|d| op.sliding(d, &op.padding())).collect();
        let mut shape = lhs.shape().to_vec();
        for (d, sliding) in slidings.iter().enumerate() {
            let last = (output[d + 2].0 as i128 - 1) * sliding.stride
                + (kernel[d + 2].0 as i128 - 1) * sliding.rhs_dilation;
            shape[input[d + 2]] = usize::try_from(last + 1).unwrap_or(usize::MAX);
        }
        let most = MOST_PADDING * (lhs.len() + rhs.len() + result.iter().product::<usize>());
        if shape.iter().fold(1, |count: usize, &size| count.saturating_mul(size)) > most {
            return Ok(None);
        }
        let (from, to) = (loops(lhs.shape(), &input), loops(&shape, &input));
        let element = |at: usize| {
            let offset = |d: usize| {
                let index = at / to[d].1 % to[d].0;
                let Some(sliding) = d.checked_sub(2).map(|d| &slidings[d]) else {
                    return Some(index * from[d].1);
                };
                Some(
                    unpadded(index as i128, sliding.padding[0], sliding.lhs_dilation, from[d].0)?
                        * from[d].1,
                )
            };
            Scalar::Float(
                (0..shape.len())
                    .map(offset)
                    .sum::<Option<usize>>()
                    .map_or(0.0, |at| lhs.data()[at]),
            )
        };
        let padded = Tensor::from_fn(ElementType::F64, &shape, element)?;

        let (mut windows, mut taps) = (vec![(output[0].0, to[0].1)], Vec::new());
        let mut weights = vec![0];
        for (d, sliding) in (2..).zip(&slidings) {
            // A step that is never taken may be too large for an offset.
            let step = |by: i128| (by as usize).saturating_mul(to[d].1);
            windows.push((output[d].0, step(sliding.stride)));
            taps.push((kernel[d].0, step(sliding.rhs_dilation)));
            let mut steps = offsets(&[kernel[d]]);
            if sliding.reversal {
                steps.reverse();
            }
            weights = nested(&weights, &steps);
        }
        taps.push((kernel[0].0, to[1].1));
        let groups = (op.feature_group_count * op.batch_group_count) as usize;
        let group =
            if op.batch_group_count > 1 { output[0].0 * to[0].1 } else { kernel[0].0 * to[1].1 };
        let features = output[1].0 / groups;
        let by_group = |stride: usize| {
            [offsets(&[(groups, features * stride)]), offsets(&[(features, stride)])]
        };
        let ([batches, lines], [group_places, feature_places]) =
            (by_group(kernel[1].1), by_group(output[1].1));
        Ok(Some(Self {
            rows: Factors::new(padded, [&[(groups, group)], &windows, &taps]),
            columns: Factors {
                numbers: rhs,
                batches,
                lines,
                terms: nested(&weights, &offsets(&[kernel[0]])),
            },
            places: [group_places, offsets(&[&output[..1], &output[2..]].concat()), feature_places],
            innermost: kernel[0].0,
        }))
    }
}

impl Factors {
    fn new(numbers: Tensor, loops: [&[Loop]; 3]) -> Self {
        let [batches, lines, terms] = loops.map(offsets);
        Self { numbers, batches, lines, terms }
    }
}

fn loops(shape: &[usize], dimensions: &[usize]) -> Vec<Loop> {
    let strides = row_major_strides(shape);
    dimensions.iter().map(|&d| (shape[d], strides[d])).collect()
}

fn offsets(loops: &[Loop]) -> Vec<usize> {
    loops.iter().fold(vec![0], |outer, &(size, stride)| {
        nested(&outer, &(0..size).map(|index| index * stride).collect::<Vec<_>>())
    })
}

/// Each of `outer` plus each of `inner`.
pub fn nested(outer: &[usize], inner: &[usize]) -> Vec<usize> {
    outer.iter().flat_map(|start| inner.iter().map(move |step| start + step)).collect()
}
