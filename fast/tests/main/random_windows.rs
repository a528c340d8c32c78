//! Random windows with every attribute: padding that crops or exceeds a window, holes, reversal and batch groups.

use crate::convolution::{Case, Spatial};
use crate::random_ops::{Draw, Sample, array, body, program, tensor};

/// One with at least one window.
fn axis(draw: &mut Draw, size: i64) -> Spatial {
    let (taps, stride) = (1 + draw.below(3) as i64, draw.pick(&[1, 1, 1, 2, 3]));
    let dilations = [(); 2].map(|()| draw.pick(&[1, 1, 1, 2, 3]));
    let low = draw.pick(&[-3, -1, 0, 0, 0, 1, 2, 4]);
    let spare = (size - 1) * dilations[0] + low - (taps - 1) * dilations[1];
    let high = draw.pick(&[-2, 0, 0, 0, 1, 4]).max(-spare);
    Spatial { size, taps, stride, dilations, padding: [low, high], reversal: false }
}

fn axes(draw: &mut Draw, count: usize) -> Vec<Spatial> {
    let rank = 1 + draw.below(2);
    draw.sizes(rank, count).into_iter().map(|size| axis(draw, size as i64)).collect()
}

pub fn convolution(draw: &mut Draw, count: usize) -> Sample {
    let mut spatial = axes(draw, count.div_ceil(4));
    let element = draw.pick(&["f32", "f32", "f64", "i32"]);
    let groups = draw.pick(&[[1, 1], [1, 1], [2, 1], [1, 2], [1, 3]]);
    let sizes = [(); 3].map(|()| 1 + draw.below(2));
    let orders = [(); 3].map(|()| draw.permutation(2 + spatial.len()));
    spatial.iter_mut().for_each(|axis| axis.reversal = draw.one_in(2));
    let text = Case { spatial, sizes, groups, orders }.program((element, element));
    Sample { text, indices: None }
}

/// A subtraction shows any term that is out of order.
pub fn reduce_window(draw: &mut Draw, count: usize) -> Sample {
    let (axes, element) =
        (axes(draw, count), draw.pick(&["f32", "f32", "f64", "i32", "bf16", "i8"]));
    let each =
        |field: fn(&Spatial) -> i64| Vec::from_iter(axes.iter().map(|axis| field(axis) as usize));
    let [input, scalar, result] = [each(|axis| axis.size), Vec::new(), each(Spatial::windows)]
        .map(|shape| tensor(&shape, element));
    let attributes = format!(
        "window_dimensions = {}, window_strides = {}, padding = dense<{:?}> : tensor<{}x2xi64>, \
         base_dilations = {}, window_dilations = {}",
        array(&each(|axis| axis.taps)),
        array(&each(|axis| axis.stride)),
        Vec::from_iter(axes.iter().map(|axis| axis.padding)),
        axes.len(),
        array(&each(|axis| axis.dilations[0])),
        array(&each(|axis| axis.dilations[1])),
    );
    let body = body(draw.pick(&["add", "subtract", "maximum"]), element);
    program("reduce_window", &[input, scalar], &body, &attributes, &result)
}
