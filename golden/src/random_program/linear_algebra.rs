//! Random dots, convolutions, Fourier transforms and triangular solves.

use shlo_ops::ir::{Attribute, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, TensorType};

use super::values::NUMBER;
use super::{Generator, element, padding, sizes};

pub(super) fn dot_general(g: &mut Generator) -> Result<Vec<Var>> {
    let given = g.ranked(NUMBER, 1)?;
    let shape = sizes(&given);
    let contracting = g.choices.pick(&[1, 1, 1, 1, 2, 0]).min(shape.len());
    let batching = g.choices.pick(&[0, 0, 1, 2]).min(shape.len() - contracting);
    let (shared, free) = (batching + contracting, g.choices.pick(&[1, 1, 1, 0, 2]));
    let own_order = g.choices.permutation(shape.len());
    let size_of = |dimensions: &[usize]| -> Vec<usize> {
        dimensions.iter().map(|&dimension| shape[dimension]).collect()
    };
    let (own_batch, own_free) = (size_of(&own_order[..batching]), size_of(&own_order[shared..]));
    let room =
        g.room(&size_of(&own_order[..shared])).min(g.room(&[&own_batch[..], &own_free].concat()));
    let other_free = g.shape(free, (4 * room).clamp(3, if g.is_large() { 300 } else { 130 }));
    let other_order = g.choices.permutation(shared + free);
    let mut other_shape = vec![0; shared + free];
    let other_sizes = size_of(&own_order[..shared]).into_iter().chain(other_free.iter().copied());
    other_order
        .iter()
        .zip(other_sizes)
        .for_each(|(&dimension, size)| other_shape[dimension] = size);
    let other = g.like(&given.tensor().with_shape(&other_shape[..]))?;

    let mut sides = [(given, own_order), (other, other_order)];
    sides.rotate_left(g.choices.below(2));
    let [(lhs, lhs_order), (rhs, rhs_order)] = sides;
    let fields = [
        ("lhs_batching_dimensions", &lhs_order[..batching]),
        ("rhs_batching_dimensions", &rhs_order[..batching]),
        ("lhs_contracting_dimensions", &lhs_order[batching..shared]),
        ("rhs_contracting_dimensions", &rhs_order[batching..shared]),
    ];
    let numbers = Attribute::structure(
        "stablehlo.dot",
        fields.map(|(name, list)| (name, Attribute::list(list))),
    );
    let shape =
        [own_batch, free_sizes(&lhs, &lhs_order[..shared]), free_sizes(&rhs, &rhs_order[..shared])]
            .concat();
    let ty = TensorType::new(&shape[..], g.product_element(&lhs));
    Ok(vec![g.build(|b| {
        b.typed("dot_general", &[&lhs, &rhs], [("dot_dimension_numbers", numbers)], ty)
    })?])
}

fn free_sizes(operand: &Var, taken: &[usize]) -> Vec<usize> {
    let numbered = sizes(operand).into_iter().enumerate();
    numbered.filter(|(dimension, _)| !taken.contains(dimension)).map(|(_, size)| size).collect()
}

pub(super) fn convolution(g: &mut Generator) -> Result<Vec<Var>> {
    let mut lhs = g.ranked(NUMBER, 3)?;
    if lhs.tensor().element_count() == 0 || g.is_large() || g.choices.one_in(2) {
        let features: &[_] =
            if g.is_large() { &[16, 17, 32, 33, 64, 65, 129] } else { &[2, 1, 3, 4, 6, 8, 17] };
        let mut shape = vec![g.choices.within(1..=4), g.choices.pick(features)];
        let rank = g.choices.pick(&[2, 2, 1, 1, 3, 0]);
        let longest = if rank == 3 {
            4
        } else if g.is_large() {
            24
        } else {
            9
        };
        shape.extend((0..rank).map(|_| g.choices.within(1..=longest)));
        lhs = g.like(&lhs.tensor().with_shape(&shape[..]))?;
    }
    let shape = sizes(&lhs);
    let rank = shape.len();
    // Each order lists the batch or output feature, the feature, then the spatial dimensions.
    let [mut input, kernel, output] = [(); 3].map(|()| g.choices.permutation(rank));
    if g.is_large() {
        input.sort_unstable();
    }
    let (batch, features) = (shape[input[0]], shape[input[1]]);
    let mut groups = |size: usize| {
        let factors: Vec<_> =
            (1..=size.min(17)).filter(|&factor| size.is_multiple_of(factor)).collect();
        if g.choices.one_in(2) { g.choices.pick(&factors) } else { 1 }
    };
    let feature_groups = groups(features);
    let batch_groups = if feature_groups == 1 { groups(batch) } else { 1 };
    let outputs = feature_groups
        * batch_groups
        * g.choices.pick(if g.is_large() && feature_groups == 1 {
            &[5, 16, 17, 33]
        } else {
            &[1, 2, 3, 5]
        });
    let (mut kernel_sizes, mut output_sizes) =
        (vec![outputs, features / feature_groups], vec![batch / batch_groups, outputs]);

    let (mut strides, mut lhs_dilation, mut rhs_dilation, mut pairs) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for &dimension in &input[2..] {
        let (spread, gap) = (g.choices.pick(&[1, 1, 1, 1, 2]), g.choices.pick(&[1, 1, 1, 2]));
        let dilated = (shape[dimension] - 1) * spread + 1;
        let mut pair = [g.choices.pick(&[0, 1, 2, 0, -1]), g.choices.pick(&[0, 1, 2, 0, -1])];
        if dilated < 3 {
            pair = pair.map(i64::abs);
        }
        let padded = (dilated as i64 + pair[0] + pair[1]) as usize;
        let (length, stride) =
            (g.choices.within(1..=((padded - 1) / gap + 1).min(3)), g.choices.stride());
        kernel_sizes.push(length);
        output_sizes.push((padded - (length - 1) * gap - 1) / stride + 1);
        strides.push(stride);
        lhs_dilation.push(spread);
        rhs_dilation.push(gap);
        pairs.push(pair);
    }
    let arranged = |order: &[usize], sizes: &[usize]| {
        let mut shape = vec![0; rank];
        order.iter().zip(sizes).for_each(|(&dimension, &size)| shape[dimension] = size);
        shape
    };
    let rhs = g.like(&lhs.tensor().with_shape(&arranged(&kernel, &kernel_sizes)[..]))?;
    let ty = TensorType::new(&arranged(&output, &output_sizes)[..], g.product_element(&lhs));

    let number = |value: usize| Attribute::integer(value as i64);
    let fields = [
        ("input_batch_dimension", number(input[0])),
        ("input_feature_dimension", number(input[1])),
        ("input_spatial_dimensions", Attribute::list(&input[2..])),
        ("kernel_output_feature_dimension", number(kernel[0])),
        ("kernel_input_feature_dimension", number(kernel[1])),
        ("kernel_spatial_dimensions", Attribute::list(&kernel[2..])),
        ("output_batch_dimension", number(output[0])),
        ("output_feature_dimension", number(output[1])),
        ("output_spatial_dimensions", Attribute::list(&output[2..])),
    ];
    let reversal =
        Tensor::from_fn(ElementType::Bool, &[rank - 2], |_| Scalar::Bool(g.choices.one_in(8)))?;
    let attributes = [
        ("dimension_numbers", Attribute::structure("stablehlo.conv", fields)),
        ("window_strides", Attribute::dimensions(&strides)),
        ("padding", padding(&pairs)?),
        ("lhs_dilation", Attribute::dimensions(&lhs_dilation)),
        ("rhs_dilation", Attribute::dimensions(&rhs_dilation)),
        ("window_reversal", Attribute::Array(reversal)),
        ("feature_group_count", number(feature_groups)),
        ("batch_group_count", number(batch_groups)),
    ];
    Ok(vec![g.build(|b| b.typed("convolution", &[&lhs, &rhs], attributes, ty))?])
}

pub(super) fn fft(g: &mut Generator) -> Result<Vec<Var>> {
    let rank = g.choices.within(1..=3);
    let shape: Vec<_> = g.shape(rank, g.max_elements).into_iter().map(|size| size.max(1)).collect();
    let complex = g.choices.pick(&[ElementType::C64, ElementType::C128]);
    let (kind, element) =
        g.choices.pick(&[("FFT", complex), ("IFFT", complex), ("RFFT", complex.real())]);
    let operand = g.like(&TensorType::new(&shape[..], element))?;
    let length = Attribute::dimensions(&shape[g.choices.below(rank)..]);
    let attributes = |kind| {
        [
            ("fft_type", Attribute::enumeration("stablehlo.fft_type", kind)),
            ("fft_length", length.clone()),
        ]
    };
    let spectrum = g.emit("fft", &[operand], attributes(kind), Vec::new())?;
    // Only the spectrum of a real signal has a certain inverse.
    if kind == "RFFT" && g.choices.one_in(2) {
        g.emit("fft", &spectrum, attributes("IRFFT"), Vec::new())
    } else {
        Ok(spectrum)
    }
}

pub(super) fn triangular_solve(g: &mut Generator) -> Result<Vec<Var>> {
    let own = g.choices.pick(&[ElementType::F32, ElementType::F64, ElementType::C64]);
    let batch = vec![2; g.choices.below(2)];
    let (order, count, left_side) = (
        g.choices.within(1..=if g.is_large() { 40 } else { 9 }),
        g.choices.within(1..=5),
        !g.choices.one_in(2),
    );
    let ty = TensorType::new(&[&batch[..], &[order, order]].concat()[..], own);
    // A dominant diagonal keeps it well conditioned.
    let (mut a, unit_diagonal) = (g.data_between(&ty, -0.1, 0.1)?, g.choices.one_in(3));
    for row in 0..a.len() / order {
        let value = if unit_diagonal { 1.0 } else { g.choices.pick(&[1.5, -2.0, 3.0]) };
        a.set_word(row * order + row % order, Scalar::Float(value).encode(own));
    }
    let sides = if left_side { [order, count] } else { [count, order] };
    let operands = [g.argument(a)?, g.like(&ty.with_shape(&[&batch[..], &sides].concat()[..]))?];
    let transpose = g.choices.pick(&["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]);
    let attributes = [
        ("left_side", Attribute::Bool(left_side)),
        ("lower", Attribute::Bool(g.choices.one_in(2))),
        ("unit_diagonal", Attribute::Bool(unit_diagonal)),
        ("transpose_a", Attribute::enumeration("stablehlo.transpose", transpose)),
    ];
    g.emit("triangular_solve", &operands, attributes, Vec::new())
}

impl Generator<'_> {
    /// The element type of a product: the operand's, or the wider one that hardware offers.
    fn product_element(&mut self, operand: &Var) -> ElementType {
        match element(operand) {
            ElementType::Float(float) if float.bits() < 32 && self.choices.one_in(2) => {
                ElementType::F32
            }
            ElementType::I8 if self.choices.one_in(2) => ElementType::I32,
            own => own,
        }
    }
}
