//! Random windows with every attribute: padding that crops or exceeds a window, holes, reversal and batch groups.

use crate::random_ops::{Draw, Sample, array, body, program, select, tensor};
use shlo_ops::types::joined;

struct Axis {
    size: usize,
    taps: usize,
    stride: usize,
    dilations: [usize; 2],
    padding: [i64; 2],
    windows: usize,
}

/// One with at least one window.
fn axis(draw: &mut Draw, size: usize) -> Axis {
    let (taps, stride) = (1 + draw.below(3), draw.pick(&[1, 1, 1, 2, 3]));
    let dilations = [(); 2].map(|()| draw.pick(&[1, 1, 1, 2, 3]));
    let low = draw.pick(&[-3, -1, 0, 0, 0, 1, 2, 4]);
    let spare = (size as i64 - 1) * dilations[0] as i64 + low - ((taps - 1) * dilations[1]) as i64;
    let high = draw.pick(&[-2, 0, 0, 0, 1, 4]).max(-spare);
    let windows = (spare + high) as usize / stride + 1;
    Axis { size, taps, stride, dilations, padding: [low, high], windows }
}

fn axes(draw: &mut Draw, count: usize) -> Vec<Axis> {
    let rank = 1 + draw.below(2);
    draw.sizes(rank, count).into_iter().map(|size| axis(draw, size)).collect()
}

fn each<T>(axes: &[Axis], field: impl Fn(&Axis) -> T) -> Vec<T> {
    axes.iter().map(field).collect()
}

/// The strides, the padding, and the two dilations under their `names`.
fn attributes(axes: &[Axis], names: [&str; 2]) -> String {
    let [base, window] = [0, 1].map(|at| array(&each(axes, |axis| axis.dilations[at])));
    format!(
        "window_strides = {}, padding = dense<{:?}> : tensor<{}x2xi64>, {} = {base}, {} = {window}",
        array(&each(axes, |axis| axis.stride)),
        each(axes, |axis| axis.padding),
        axes.len(),
        names[0],
        names[1]
    )
}

pub fn convolution(draw: &mut Draw, count: usize) -> Sample {
    let (axes, element) = (axes(draw, count.div_ceil(4)), draw.pick(&["f32", "f32", "f64", "i32"]));
    let [by_feature, by_batch] = draw.pick(&[[1, 1], [1, 1], [2, 1], [1, 2], [1, 3]]);
    let [batches, features, outputs] = [(); 3].map(|()| 1 + draw.below(2));
    let outputs = outputs * by_feature * by_batch;
    let shapes = [
        (["b", "f"], [batches * by_batch, features * by_feature], each(&axes, |axis| axis.size)),
        (["i", "o"], [features, outputs], each(&axes, |axis| axis.taps)),
        (["b", "f"], [batches, outputs], each(&axes, |axis| axis.windows)),
    ];
    let [(input, lhs), (kernel, rhs), (output, result)] =
        shapes.map(|([first, second], leading, spatial)| {
            let (labels, order) = ([first, second, "0", "1"], draw.permutation(2 + axes.len()));
            let shape = select(&[&leading, &spatial[..]].concat(), &order);
            (joined(order.iter().map(|&d| labels[d])), tensor(&shape, element))
        });
    let attributes = format!(
        "dimension_numbers = #stablehlo.conv<[{input}]x[{kernel}]->[{output}]>, {}, window_reversal = array<i1: {}>, \
         feature_group_count = {by_feature} : i64, batch_group_count = {by_batch} : i64",
        attributes(&axes, ["lhs_dilation", "rhs_dilation"]),
        joined(axes.iter().map(|_| draw.one_in(2)).collect::<Vec<_>>()),
    );
    program("convolution", &[lhs, rhs], "", &attributes, &result)
}

/// A subtraction shows any term that is out of order.
pub fn reduce_window(draw: &mut Draw, count: usize) -> Sample {
    let (axes, element) =
        (axes(draw, count), draw.pick(&["f32", "f32", "f64", "i32", "bf16", "i8"]));
    let [input, scalar, result] =
        [each(&axes, |axis| axis.size), Vec::new(), each(&axes, |axis| axis.windows)]
            .map(|shape| tensor(&shape, element));
    let attributes = format!(
        "window_dimensions = {}, {}",
        array(&each(&axes, |axis| axis.taps)),
        attributes(&axes, ["base_dilations", "window_dilations"])
    );
    let body = body(draw.pick(&["add", "subtract", "maximum"]), element);
    program("reduce_window", &[input, scalar], &body, &attributes, &result)
}
