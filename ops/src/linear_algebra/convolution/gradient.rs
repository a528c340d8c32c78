//! The two transposes of a convolution, each of which is a convolution again.

use super::sliding::{Sliding, dilated};
use super::{Convolution, ConvolutionDimensions};
use crate::linear_algebra::dot_dimensions::same_type;
use crate::prelude::*;

/// A convolution to emit.
struct Transpose {
    /// Of the input, the kernel and the output.
    layouts: [Dimensions; 3],
    slidings: Vec<Sliding>,
    feature_group_count: i64,
    batch_group_count: i64,
}

impl Convolution {
    pub(super) fn transposes(
        &self,
        b: &mut Builder,
        op: &Backward,
        padding: &[i64],
    ) -> Result<Gradients> {
        let (input, kernel, output) =
            (self.dimensions.input(), self.dimensions.kernel(), self.dimensions.output());
        let sizes = [op.operand(0), op.operand(1), op.result()].map(|var| var.tensor().sizes());
        if sizes.iter().any(|sizes| sizes.contains(&0)) {
            return Ok(Vec::new());
        }
        // Each spatial dimension, with the dilated extents of the input, the kernel and the output.
        let spatial: Vec<_> = (2..input.len())
            .map(|index| {
                let sliding = self.sliding(index - 2, padding);
                let extents = [
                    dilated(sizes[0][input[index]] as i128, sliding.lhs_dilation),
                    dilated(sizes[1][kernel[index]] as i128, sliding.rhs_dilation),
                    dilated(sizes[2][output[index]] as i128, sliding.stride),
                ];
                (sliding, extents)
            })
            .collect();
        Ok(vec![
            op.wanted[0].then(|| self.input_gradient(b, op, &spatial)).transpose()?,
            op.wanted[1].then(|| self.kernel_gradient(b, op, &spatial)).transpose()?,
        ])
    }

    /// Slides the kernel, turned around and with its features exchanged, over the cotangent.
    fn input_gradient(
        &self,
        b: &mut Builder,
        op: &Backward,
        spatial: &[(Sliding, [i128; 3])],
    ) -> Result<Var> {
        let (input, kernel) = (self.dimensions.input(), self.dimensions.kernel());
        let groups = self.feature_group_count * self.batch_group_count;
        let weights = move_groups(b, op.operand(1), groups as usize, kernel[1], kernel[0])?;
        let turned = spatial.iter().zip(&kernel[2..]).filter(|((sliding, _), _)| !sliding.reversal);
        let weights = reverse(b, weights, turned.map(|(_, &dimension)| dimension))?;
        let slidings = spatial.iter().map(|&(sliding, [input, kernel, output])| {
            let low = kernel - 1 - sliding.padding[0];
            Sliding {
                stride: sliding.lhs_dilation,
                padding: [low, input + kernel - 1 - output - low],
                lhs_dilation: sliding.stride,
                ..sliding
            }
        });
        let transpose = Transpose {
            layouts: [self.dimensions.output(), exchanged(&kernel), input.clone()],
            slidings: slidings.collect(),
            feature_group_count: groups,
            batch_group_count: 1,
        };
        let gradient = transpose.emit(b, [op.cotangent(), &weights], op.operand(0))?;
        move_groups(b, &gradient, self.batch_group_count as usize, input[1], input[0])
    }

    /// Slides the cotangent over the input, whose batches and features exchange their roles.
    fn kernel_gradient(
        &self,
        b: &mut Builder,
        op: &Backward,
        spatial: &[(Sliding, [i128; 3])],
    ) -> Result<Var> {
        let kernel = self.dimensions.kernel();
        let slidings = spatial.iter().map(|&(sliding, [input, kernel, output])| {
            let low = sliding.padding[0];
            Sliding {
                stride: sliding.rhs_dilation,
                padding: [low, output + kernel - 1 - input - low],
                rhs_dilation: sliding.stride,
                ..sliding
            }
        });
        let transpose = Transpose {
            layouts: [
                exchanged(&self.dimensions.input()),
                self.dimensions.output(),
                kernel.clone(),
            ],
            slidings: slidings.collect(),
            feature_group_count: self.batch_group_count,
            batch_group_count: self.feature_group_count,
        };
        let gradient = transpose.emit(b, [op.operand(0), op.cotangent()], op.operand(1))?;
        let turned = spatial.iter().zip(&kernel[2..]).filter(|((sliding, _), _)| sliding.reversal);
        reverse(b, gradient, turned.map(|(_, &dimension)| dimension))
    }
}

impl Transpose {
    /// The result has the element type of `like`. Reversal is left to `reverse`, since few backends
    /// have the attribute.
    fn emit(&self, b: &mut Builder, factors: [&Var; 2], like: &Var) -> Result<Var> {
        let list = |values: Vec<i128>| {
            let values: Result<Vec<_>, _> = values.into_iter().map(i64::try_from).collect();
            values.map_err(|_| {
                Error::unsupported("the padding of this convolution's gradient overflows")
            })
        };
        let each = |field: fn(&Sliding) -> i128| {
            list(self.slidings.iter().map(field).collect()).map(|values| Attribute::array(&values))
        };
        let padding = list(self.slidings.iter().flat_map(|sliding| sliding.padding).collect())?;
        let padding = Tensor::from_slice(&[self.slidings.len(), 2], &padding)?;
        let attributes = [
            ("dimension_numbers", ConvolutionDimensions::attribute(self.layouts.each_ref())),
            ("window_strides", each(|sliding| sliding.stride)?),
            ("padding", Attribute::Elements(Elements::Dense(padding))),
            ("lhs_dilation", each(|sliding| sliding.lhs_dilation)?),
            ("rhs_dilation", each(|sliding| sliding.rhs_dilation)?),
            ("feature_group_count", Attribute::integer(self.feature_group_count)),
            ("batch_group_count", Attribute::integer(self.batch_group_count)),
        ];
        let [lhs, rhs] = same_type(b, factors)?;
        let product = b.op_with("convolution", &[&lhs, &rhs], attributes)?;
        b.convert(&product, like.tensor().element)
    }
}

/// `layout` with its two dimensions that are not spatial exchanged.
fn exchanged(layout: &Dimensions) -> Dimensions {
    let mut exchanged = layout.clone();
    exchanged.0.swap(0, 1);
    exchanged
}

fn reverse(b: &mut Builder, operand: Var, dimensions: impl Iterator<Item = usize>) -> Result<Var> {
    match &dimensions.collect::<Vec<_>>()[..] {
        [] => Ok(operand),
        dimensions => {
            b.op_with("reverse", &[&operand], [("dimensions", Attribute::dimensions(dimensions))])
        }
    }
}

/// Splits `operand` into `groups` along dimension `from`, and concatenates them along `to`.
fn move_groups(
    b: &mut Builder,
    operand: &Var,
    groups: usize,
    from: usize,
    to: usize,
) -> Result<Var> {
    if groups == 1 {
        return Ok(operand.clone());
    }
    let mut shape = operand.tensor().sizes();
    shape[from] /= groups;
    let split = b.reshape(operand, &[&shape[..from], &[groups], &shape[from..]].concat())?;
    let mut permutation: Vec<_> =
        (0..=shape.len()).filter(|&dimension| dimension != from).collect();
    permutation.insert(to, from);
    let moved = b.transpose(&split, &permutation)?;
    shape[to] *= groups;
    b.reshape(&moved, &shape)
}
