//! One dot or convolution with random dimension numbers and element types.

use shlo_ops::types::joined;

use crate::random_groups::function;
use crate::random_ops::{Draw, Sample, Sliding, program, select, tensor};

/// The type of the operands, and that of the result. Each pair has a kernel or a conversion of its own.
fn elements(draw: &mut Draw) -> (&'static str, &'static str) {
    const OTHERS: [(&str, &str); 10] = [
        ("i8", "i32"),
        ("ui8", "i32"),
        ("i16", "i16"),
        ("i16", "i32"),
        ("i64", "i64"),
        ("bf16", "f32"),
        ("f16", "f16"),
        ("f16", "f32"),
        ("f8E4M3FN", "f32"),
        ("f32", "f64"),
    ];
    let element = draw.element();
    if draw.one_in(2) { (element, element) } else { draw.pick(&OTHERS) }
}

/// [`Draw::sizes`], of which some are whole vectors or panels, as in a model.
fn sizes(draw: &mut Draw, rank: usize, count: usize) -> Vec<usize> {
    let mut sizes = draw.sizes(rank, count);
    for size in &mut sizes {
        let unit = draw.pick(&[1, 1, 1, 4, 16, 64]);
        if *size > unit / 2 {
            *size = (*size + unit / 2) / unit * unit;
        }
    }
    sizes
}

/// A long batch of small matrices, as of rotations, each of which may be stored transposed.
pub fn tiny_matrices(draw: &mut Draw, count: usize) -> Sample {
    let [rows, columns, depth] = [(); 3].map(|()| 1 + draw.below(6));
    let (batch, element) = (10 + count / 32 + draw.below(20), draw.pick(&["f32", "f64"]));
    let [(lhs, left), (rhs, right)] = [rows, columns].map(|free| match draw.one_in(2) {
        true => (tensor(&[batch, free, depth], element), 2),
        false => (tensor(&[batch, depth, free], element), 1),
    });
    let result = tensor(&[batch, rows, columns], element);
    let ops = format!(
        "%r = stablehlo.dot_general %x, %y, batching_dims = [0] x [0],
           contracting_dims = [{left}] x [{right}] : ({lhs}, {rhs}) -> {result}"
    );
    function(&[("%x", &lhs), ("%y", &rhs)], &ops, &[("%r", &result)])
}

/// `count` bounds the multiplications, and so the size of each tensor.
pub fn dot_general(draw: &mut Draw, count: usize) -> Sample {
    // How many batching, contracting, left and right dimensions there are.
    let ranks = [
        draw.pick(&[0, 0, 1, 1, 2]),
        draw.pick(&[1, 1, 2, 2, 3]),
        draw.below(3),
        1 + draw.below(2),
    ];
    let sizes = sizes(draw, ranks.iter().sum(), count);
    let (shared, free) = sizes.split_at(ranks[0] + ranks[1]);
    let (mut result, (element, result_element)) = (shared[..ranks[0]].to_vec(), elements(draw));
    let sides = [&free[..ranks[2]], &free[ranks[2]..]].map(|own| {
        let (sizes, places) = ([shared, own].concat(), draw.permutation(shared.len() + own.len()));
        let mut shape = sizes.clone();
        places.iter().zip(&sizes).for_each(|(&place, &size)| shape[place] = size);
        result.extend(
            (0..shape.len()).filter(|d| places[shared.len()..].contains(d)).map(|d| shape[d]),
        );
        (
            tensor(&shape, element),
            places[..ranks[0]].to_vec(),
            places[ranks[0]..shared.len()].to_vec(),
        )
    });
    let [(lhs, lhs_batching, lhs_contracting), (rhs, rhs_batching, rhs_contracting)] = sides;
    let attributes = format!(
        "dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = {lhs_batching:?}, \
         rhs_batching_dimensions = {rhs_batching:?}, lhs_contracting_dimensions = {lhs_contracting:?}, \
         rhs_contracting_dimensions = {rhs_contracting:?}>"
    );
    program("dot_general", &[lhs, rhs], "", &attributes, &tensor(&result, result_element))
}

/// `count` bounds the multiplications for each tap of the kernel.
pub fn convolution(draw: &mut Draw, count: usize) -> Sample {
    let (spatial, (element, result_element), groups) =
        (1 + draw.below(2), elements(draw), draw.pick(&[1, 1, 2, 5]));
    let sizes = sizes(draw, 3 + spatial, count / groups);
    let all: Vec<_> = sizes[3..].iter().map(|&size| Sliding::new(draw, size, true)).collect();
    let counts = all.iter().zip(&sizes[3..]).map(|(one, &size)| one.count(size));
    let shapes = [
        (["b", "f"], [&[sizes[0], sizes[1] * groups], &sizes[3..]].concat()),
        (
            ["i", "o"],
            [sizes[1], sizes[2] * groups]
                .into_iter()
                .chain(all.iter().map(|one| one.window))
                .collect(),
        ),
        (["b", "f"], [sizes[0], sizes[2] * groups].into_iter().chain(counts).collect()),
    ];
    let [(input, lhs), (kernel, rhs), (output, result)] = shapes.map(|([first, second], shape)| {
        let (labels, order) = ([first, second, "0", "1"], draw.permutation(2 + spatial));
        (joined(order.iter().map(|&d| labels[d])), select(&shape, &order))
    });
    let attributes = format!(
        "dimension_numbers = #stablehlo.conv<[{input}]x[{kernel}]->[{output}]>, window_strides = {}, {}, \
         lhs_dilation = {}, rhs_dilation = {}, feature_group_count = {groups} : i64, batch_group_count = 1 : i64",
        Sliding::column(&all, |one| one.stride),
        Sliding::padding(&all),
        Sliding::column(&all, |one| one.base_dilation),
        Sliding::column(&all, |one| one.window_dilation)
    );
    let operands = [lhs, rhs].map(|shape| tensor(&shape, element));
    program("convolution", &operands, "", &attributes, &tensor(&result, result_element))
}
