//! Layers of networks: products with arithmetic on their results, and convolutions in a row.

use shlo_ops::types::joined;

use crate::random_groups::function;
use crate::random_ops::{Draw, Sample, array, body, select, tensor};
use crate::support::{awkward, tensor_type};

/// The name and the shape of a value.
type Value = (String, Vec<usize>);

struct Network<'a> {
    draw: &'a mut Draw,
    element: &'static str,
    arguments: Vec<(String, String)>,
    ops: Vec<String>,
}

impl<'a> Network<'a> {
    fn new(draw: &'a mut Draw, element: &'static str) -> Self {
        Self { draw, element, arguments: Vec::new(), ops: Vec::new() }
    }

    fn argument(&mut self, shape: &[usize]) -> Value {
        let name = format!("%a{}", self.arguments.len());
        self.arguments.push((name.clone(), tensor(shape, self.element)));
        (name, shape.to_vec())
    }

    /// `rest` is what follows the operands in the generic form.
    fn op(&mut self, op: &str, operands: &[&Value], rest: &str, shape: &[usize]) -> Value {
        let name = format!("%v{}", self.ops.len());
        self.ops.push(format!(
            "{name} = \"stablehlo.{op}\"({}) {rest} : ({}) -> {}",
            joined(operands.iter().map(|value| &value.0)),
            joined(operands.iter().map(|value| tensor(&value.1, self.element))),
            tensor(shape, self.element)
        ));
        (name, shape.to_vec())
    }

    /// Its first `length` elements are repeated; one makes it a splat.
    fn constant(&mut self, shape: &[usize], length: usize) -> Value {
        let seed = self.draw.below(1 << 30) as u64;
        let elements = awkward(&tensor_type(&[length], self.element), seed, false);
        let digits: String = elements.bytes().iter().map(|byte| format!("{byte:02X}")).collect();
        let value = format!("{{value = dense<\"0x{digits}\"> : {}}}", tensor(shape, self.element));
        self.op("constant", &[], &value, shape)
    }

    /// `op` of `x` and a number.
    fn with(&mut self, op: &str, x: &Value, number: f32) -> Value {
        let value = format!("{{value = dense<{number:.6e}> : {}}}", tensor(&x.1, self.element));
        let y = self.op("constant", &[], &value, &x.1);
        self.op(op, &[x, &y], "", &x.1)
    }

    fn weights(&mut self, shape: &[usize]) -> Value {
        if self.draw.one_in(2) {
            self.argument(shape)
        } else {
            self.constant(shape, shape.iter().product())
        }
    }

    /// A part of an argument, so that its elements start at an offset.
    fn part(&mut self, shape: &[usize]) -> Value {
        let (mut starts, mut limits) = (vec![0; shape.len()], shape.to_vec());
        if let (Some(start), Some(limit)) = (starts.first_mut(), limits.first_mut()) {
            *start = self.draw.below(3);
            *limit += *start;
        }
        let (whole, steps) = (self.argument(&limits), vec![1; shape.len()]);
        self.slice(&whole, [&starts, &limits, &steps])
    }

    fn slice(&mut self, x: &Value, [starts, limits, steps]: [&[usize]; 3]) -> Value {
        let shape: Vec<_> =
            (0..starts.len()).map(|d| (limits[d] - starts[d]).div_ceil(steps[d])).collect();
        let [starts, limits, steps] = [starts, limits, steps].map(array);
        let rest =
            format!("{{start_indices = {starts}, limit_indices = {limits}, strides = {steps}}}");
        self.op("slice", &[x], &rest, &shape)
    }

    /// Combines `x` with a value that varies along `features`, along other dimensions, or not at all.
    fn link(&mut self, x: &Value, features: usize) -> Value {
        let shape = &x.1;
        let along = match self.draw.below(8) {
            0 | 1 => (0..shape.len()).collect(),
            2 => vec![],
            3 => vec![self.draw.below(shape.len())],
            _ => vec![features],
        };
        let y = if self.draw.one_in(5) {
            self.constant(shape, 1)
        } else {
            let source = self.part(&select(shape, &along));
            let rest = format!("{{broadcast_dimensions = {}}}", array(&along));
            self.op("broadcast_in_dim", &[&source], &rest, shape)
        };
        let op = self.draw.pick(&["add", "subtract", "multiply", "divide", "maximum", "minimum"]);
        let operands = if self.draw.one_in(3) { [&y, x] } else { [x, &y] };
        self.op(op, &operands, "", shape)
    }

    /// Keeps the positions of `x`, whose features are at dimension 1 or last.
    fn convolution(&mut self, x: &Value, features: usize, outputs: usize) -> Value {
        self.altered_convolution(x, features, outputs, |_, kernel| kernel)
    }

    fn altered_convolution(
        &mut self,
        x: &Value,
        features: usize,
        outputs: usize,
        alter: impl Fn(&mut Self, Value) -> Value,
    ) -> Value {
        let (spatial, inputs) = (x.1.len() - 2, x.1[features]);
        let divides =
            |groups: &usize| inputs.is_multiple_of(*groups) && outputs.is_multiple_of(*groups);
        let groups = Some(self.draw.pick(&[1, 1, 1, 2, inputs])).filter(divides).unwrap_or(1);
        let taps = self.draw.pick(&[1, 2, 3]);
        let (labels, sizes) = (["o", "i", "0", "1"], [outputs, inputs / groups, taps, taps]);
        let order = match self.draw.below(4) {
            0 => self.draw.permutation(2 + spatial),
            1 => (2..2 + spatial).chain([1, 0]).collect(),
            _ => (0..2 + spatial).collect(),
        };
        let kernel = self.weights(&select(&sizes, &order));
        let kernel = alter(self, kernel);
        let mut image = [&["b"], &labels[2..2 + spatial]].concat();
        image.insert(features, "f");
        let rest = format!(
            "{{dimension_numbers = #stablehlo.conv<[{image}]x[{}]->[{image}]>, padding = dense<[{}]> : tensor<{spatial}x2xi64>, \
             window_reversal = array<i1: {}>, feature_group_count = {groups} : i64, batch_group_count = 1 : i64}}",
            joined(order.iter().map(|&d| labels[d])),
            joined(vec![format!("[{}, {}]", taps / 2, (taps - 1) / 2); spatial]),
            joined((0..spatial).map(|_| self.draw.one_in(8))),
            image = joined(image),
        );
        let mut shape = x.1.clone();
        shape[features] = outputs;
        self.op("convolution", &[x, &kernel], &rest, &shape)
    }

    /// A pool, a padding, a slice, a concatenation or a step between two transposes, along any dimensions.
    fn rearranged(&mut self, x: &Value) -> Value {
        let shape = &x.1;
        let mut few = |least: usize| -> Vec<_> {
            shape.iter().map(|&size| least + usize::from(size > 1 && self.draw.one_in(3))).collect()
        };
        let (low, high, window, steps) = (few(0), few(0), few(1), few(1));
        let padded: Vec<_> = (0..shape.len()).map(|d| low[d] + shape[d] + high[d]).collect();
        match self.draw.below(5) {
            0 => {
                let rest = format!(
                    "({}) {{window_dimensions = {}, window_strides = {}, padding = dense<[{}]> : tensor<{}x2xi64>}}",
                    body(self.draw.pick(&["add", "maximum"]), self.element),
                    array(&window),
                    array(&steps),
                    joined(low.iter().zip(&high).map(|(low, high)| format!("[{low}, {high}]"))),
                    shape.len()
                );
                let counts: Vec<_> =
                    (0..shape.len()).map(|d| (padded[d] - window[d]) / steps[d] + 1).collect();
                let init = self.argument(&[]);
                self.op("reduce_window", &[x, &init], &rest, &counts)
            }
            1 => {
                let [low, high, none] =
                    [&low, &high, &vec![0; shape.len()]].map(|sizes| array(sizes));
                let rest = format!(
                    "{{edge_padding_low = {low}, edge_padding_high = {high}, interior_padding = {none}}}"
                );
                let value = self.argument(&[]);
                self.op("pad", &[x, &value], &rest, &padded)
            }
            2 => self.slice(x, [&low, shape, &steps]),
            3 => {
                let last = [0].into_iter().chain(2..shape.len()).chain([1]).collect();
                let order =
                    if self.draw.one_in(3) { self.draw.permutation(shape.len()) } else { last };
                let mut inverse: Vec<_> = (0..shape.len()).collect();
                inverse.sort_by_key(|&d| order[d]);
                let rest = |order: &[usize]| format!("{{permutation = {}}}", array(order));
                let y = self.op("transpose", &[x], &rest(&order), &select(shape, &order));
                let y = self.link(&y, shape.len() - 1);
                self.op("transpose", &[&y], &rest(&inverse), shape)
            }
            _ => {
                let (d, mut doubled) = (self.draw.below(shape.len()), shape.clone());
                doubled[d] *= 2;
                let other = self.link(x, 1);
                self.op(
                    "concatenate",
                    &[x, &other],
                    &format!("{{dimension = {d} : i64}}"),
                    &doubled,
                )
            }
        }
    }

    fn sum(&mut self, x: &Value) -> Value {
        let (mut order, count) =
            (self.draw.permutation(x.1.len()), 1 + self.draw.below(x.1.len() - 1));
        let rest =
            format!("({}) {{dimensions = {}}}", body("add", self.element), array(&order[..count]));
        order[count..].sort_unstable();
        let init = self.argument(&[]);
        self.op("reduce", &[x, &init], &rest, &select(&x.1, &order[count..]))
    }

    fn finish(self, results: &[&Value]) -> Sample {
        let types: Vec<_> = results.iter().map(|value| tensor(&value.1, self.element)).collect();
        let results: Vec<_> =
            results.iter().zip(&types).map(|(value, ty)| (&*value.0, &**ty)).collect();
        let arguments: Vec<_> = self.arguments.iter().map(|(name, ty)| (&**name, &**ty)).collect();
        function(&arguments, &self.ops.join("\n"), &results)
    }
}

/// A dot or a convolution and a few steps of arithmetic, one of which may be a result too.
pub fn epilogue(draw: &mut Draw, count: usize) -> Sample {
    let widths: &[usize] = if count <= 100 { &[16] } else { &[16, 32, 48, 64, 128, 208, 20] };
    let (columns, batch) = (draw.pick(widths), draw.pick(&[1, 1, 2]));
    let rows = 1 + draw.below(12) + count.min(100_000) / columns;
    let depth = 1 + draw.below(if count > 30_000 { 20 } else { 300.min(count / 4 + 1) });
    let mut net = Network::new(draw, "f32");
    let mut x = if net.draw.one_in(2) {
        let image = net.argument(&[batch, rows.isqrt(), rows.isqrt() + 1, depth.div_ceil(8) * 2]);
        net.convolution(&image, 3, columns)
    } else {
        let is_transposed = net.draw.below(2);
        let lhs = net.argument(&[batch, rows, depth]);
        let rhs = net
            .argument(&select(&[batch, depth, columns], [&[0, 1, 2], &[0, 2, 1]][is_transposed]));
        let rest = format!(
            "{{dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], \
             lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [{}]>}}",
            1 + is_transposed
        );
        let product = net.op("dot_general", &[&lhs, &rhs], &rest, &[batch, rows, columns]);
        match net.draw.below(6) {
            0 => net.op("reshape", &[&product], "", &[batch * rows, columns]),
            1 => net.op("reshape", &[&product], "", &[batch * rows * 2, columns / 2]),
            2 => net.op(
                "transpose",
                &[&product],
                "{permutation = array<i64: 1, 0, 2>}",
                &[rows, batch, columns],
            ),
            _ => product,
        }
    };
    let mut kept = Vec::new();
    for _ in 0..1 + net.draw.below(5) {
        kept.extend(net.draw.one_in(8).then(|| x.clone()));
        x = net.link(&x, x.1.len() - 1);
    }
    net.finish(&kept.iter().chain([&x]).collect::<Vec<_>>())
}

/// A product after a ReLU that leaves many features zero in most rows. A few of the weights may be
/// infinite, or all the products too small to be anything but zeros of either sign.
pub fn after_relu(draw: &mut Draw, count: usize) -> Sample {
    let (columns, side) = (draw.pick(&[16, 40, 64, 80]), 3 + count.min(2_500).isqrt() / 10);
    let depth = draw.pick(if count > 2_000 { &[64, 80, 272, 300] } else { &[16, 32, 48, 37] });
    let (underflows, overflows) = (draw.one_in(4), draw.one_in(3));
    let mut net = Network::new(draw, "f32");
    let (x, bias) = (net.argument(&[1, side, side + 1, depth]), net.argument(&[depth]));
    let bias = net.with("multiply", &bias, 3.0);
    let bias = net.op("broadcast_in_dim", &[&bias], "{broadcast_dimensions = array<i64: 3>}", &x.1);
    let x = net.op("add", &[&x, &bias], "", &x.1);
    let x = net.with("maximum", &x, 0.0);
    let scale = net.draw.pick(&[1.0, -1.0]) * if underflows { 1e-30 } else { 1.0 };
    let x = net.with("multiply", &x, scale);
    let alter = |net: &mut Network, weights: Value| match (underflows, overflows) {
        (true, _) => net.with("multiply", &weights, 1e-30),
        (_, true) => {
            // The weights are uniform below 4, so about three overflow.
            let limit = 4.0 - 12.0 / weights.1.iter().product::<usize>().max(12) as f32;
            let large = net.with("multiply", &weights, f32::MAX / limit);
            net.with("multiply", &large, 1e-37)
        }
        _ => weights,
    };
    let product = if net.draw.one_in(2) {
        net.altered_convolution(&x, 3, columns, alter)
    } else {
        let is_transposed = net.draw.below(2);
        let rhs = net.weights([&[depth, columns], &[columns, depth]][is_transposed]);
        let rhs = alter(&mut net, rhs);
        let rest = format!(
            "{{dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [3], \
             rhs_contracting_dimensions = [{is_transposed}]>}}"
        );
        net.op("dot_general", &[&x, &rhs], &rest, &[1, side, side + 1, columns])
    };
    let result = if net.draw.one_in(2) { net.link(&product, 3) } else { product };
    net.finish(&[&result])
}

/// Convolutions on features that come first, with a residual and other ops between them.
pub fn features_first(draw: &mut Draw, count: usize) -> Sample {
    let element = draw.pick(&["f32", "f32", "f32", "bf16", "f64"]);
    let widths: &[usize] = if count < 3_000 { &[1, 3, 8, 16, 32] } else { &[3, 16, 40, 64, 128] };
    let side = 2 + (count.min(20_000) / 400).isqrt();
    let shape = [1 + draw.below(2), draw.pick(&[1, 3, 4]), side, side + draw.below(3)];
    let mut net = Network::new(draw, element);
    let rank = 3 + net.draw.below(2);
    let (mut x, mut kept) = (net.argument(&shape[..rank]), Vec::new());
    for layer in 0..4 {
        // Narrow layers between the wide ones spare the reference most of its work.
        let outputs = if layer % 2 == 0 {
            net.draw.pick(widths)
        } else {
            net.draw.pick(&[2, 4, x.1[1].min(16)])
        };
        let y = net.convolution(&x, 1, outputs);
        let y = net.link(&y, 1);
        x = if x.1 == y.1 { net.op("add", &[&x, &y], "", &y.1) } else { y };
        if net.draw.one_in(2) {
            x = net.rearranged(&x);
        }
        kept.extend(net.draw.one_in(12).then(|| x.clone()));
        if net.draw.one_in(4) {
            kept.push(net.sum(&x));
        }
    }
    net.finish(&kept.iter().chain([&x]).collect::<Vec<_>>())
}
