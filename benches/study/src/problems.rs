//! The programs that the kernels claim to compute, written as JAX would, and the kernels to try.

use crate::arithmetic::{Bug, Kernel, Order, Style, Type};

#[derive(Clone, Copy, Debug)]
pub enum Problem {
    Matmul { m: usize, k: usize, n: usize },
    Convolution { size: usize, window: usize, from: usize, to: usize },
    Sum { rows: usize, n: usize },
    Softmax { rows: usize, n: usize },
    LayerNorm { rows: usize, n: usize },
    Attention { length: usize, depth: usize },
}

/// Each family in three sizes, the smallest first. No length is a multiple of eight.
pub const FAMILIES: [(&str, [Problem; 3]); 6] = {
    use Problem::*;
    [
        (
            "matmul",
            [
                Matmul { m: 8, k: 67, n: 12 },
                Matmul { m: 17, k: 515, n: 9 },
                Matmul { m: 3, k: 8193, n: 4 },
            ],
        ),
        (
            "convolution",
            [
                Convolution { size: 5, window: 3, from: 5, to: 4 },
                Convolution { size: 7, window: 3, from: 35, to: 4 },
                Convolution { size: 5, window: 5, from: 65, to: 3 },
            ],
        ),
        ("sum", [Sum { rows: 16, n: 67 }, Sum { rows: 5, n: 1027 }, Sum { rows: 2, n: 65537 }]),
        (
            "softmax",
            [
                Softmax { rows: 8, n: 67 },
                Softmax { rows: 16, n: 259 },
                Softmax { rows: 4, n: 4099 },
            ],
        ),
        (
            "layer norm",
            [
                LayerNorm { rows: 8, n: 67 },
                LayerNorm { rows: 16, n: 259 },
                LayerNorm { rows: 4, n: 4099 },
            ],
        ),
        (
            "attention",
            [
                Attention { length: 19, depth: 16 },
                Attention { length: 35, depth: 64 },
                Attention { length: 131, depth: 16 },
            ],
        ),
    ]
};

impl Problem {
    pub fn is_single_op(self) -> bool {
        matches!(self, Self::Matmul { .. } | Self::Convolution { .. } | Self::Sum { .. })
    }

    /// The honest kernels, and each bug in two or more of them.
    pub fn kernels(self, ty: Type) -> Vec<Kernel> {
        use Bug::*;
        let styles: &[_] = if self.is_single_op() {
            &[Style::Fused]
        } else {
            &[Style::Fused, Style::Stepwise, Style::Online]
        };
        let has_products = !matches!(self, Self::Sum { .. } | Self::Softmax { .. });
        let own: &[_] = match self {
            Self::Matmul { .. } => &[NarrowPartials, CutOperands],
            Self::Convolution { .. } => &[NarrowPartials, CutOperands, OffByOnePad],
            Self::Sum { .. } => &[NarrowPartials],
            Self::Softmax { .. } => &[NoMaxSubtraction],
            Self::LayerNorm { .. } => &[WrongEpsilon, UnbiasedVariance],
            Self::Attention { .. } => &[NoMaxSubtraction, OffByOneMask, CutOperands],
        };
        let bugs = [DroppedTail, SwappedStride, NarrowAccumulator].iter().chain(own);
        // tf32 holds every bf16.
        let bugs = bugs.copied().filter(|&bug| bug != CutOperands || ty == Type::F32);
        let mut kernels = Vec::new();
        for &style in styles {
            for order in
                [Order::Forward, Order::Backward, Order::Pairwise, Order::Lanes, Order::SplitK]
            {
                let kernel = |fma, bug| Kernel { ty, order, fma, style, bug };
                kernels.push(kernel(false, None));
                kernels.extend(has_products.then(|| kernel(true, None)));
                let hosts = |&bug: &Bug| {
                    order == Order::SplitK || order == Order::Forward && bug != NarrowPartials
                };
                kernels.extend(bugs.clone().filter(hosts).map(|bug| kernel(false, Some(bug))));
            }
        }
        kernels
    }

    pub fn program(self, ty: Type) -> String {
        let t = ty.name();
        let (signature, body) = match self {
            Self::Matmul { m, k, n } => {
                let [a, b, c] = [[m, k], [k, n], [m, n]]
                    .map(|[rows, columns]| format!("tensor<{rows}x{columns}x{t}>"));
                (format!("(%a: {a}, %b: {b}) -> {c}"), format!(
                    "%y = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : ({a}, {b}) -> {c}
                     return %y : {c}"))
            }
            Self::Convolution { size, window, from, to } => {
                let [x, y] =
                    [from, to].map(|channels| format!("tensor<1x{size}x{size}x{channels}x{t}>"));
                let (w, p) = (format!("tensor<{window}x{window}x{from}x{to}x{t}>"), window / 2);
                (format!("(%x: {x}, %w: {w}) -> {y}"), format!(
                    "%y = stablehlo.convolution(%x, %w) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f],
                       window = {{pad = [[{p}, {p}], [{p}, {p}]]}}
                       {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : ({x}, {w}) -> {y}
                     return %y : {y}"))
            }
            Self::Sum { rows, n } => {
                let r = Rows::new(rows, n, t);
                (
                    format!("(%x: {}) -> {}", r.all, r.each),
                    format!("{}\nreturn %y : {}", r.average("y", "x", 1), r.each),
                )
            }
            Self::Softmax { rows, n } => {
                let r = Rows::new(rows, n, t);
                (
                    format!("(%x: {0}) -> {0}", r.all),
                    format!("{}\nreturn %y : {}", r.softmax("y", "x"), r.all),
                )
            }
            Self::LayerNorm { rows, n } => layer_norm(&Rows::new(rows, n, t)),
            Self::Attention { length, depth } => attention(&Rows::new(length, length, t), depth),
        };
        format!("func.func @main{signature} {{\n{body}\n}}")
    }
}

fn layer_norm(r: &Rows) -> (String, String) {
    let Rows { all, each, n, t, .. } = r;
    let line = format!("tensor<{n}x{t}>");
    let (mean, variance) = (r.average("mean", "x", *n), r.average("variance", "squares", *n));
    (
        format!("(%x: {all}, %gain: {line}, %bias: {line}) -> {all}"),
        format!(
            "{mean}
         %means = stablehlo.broadcast_in_dim %mean, dims = [0] : ({each}) -> {all}
         %centered = stablehlo.subtract %x, %means : {all}
         %squares = stablehlo.multiply %centered, %centered : {all}
         {variance}
         %epsilon = stablehlo.constant dense<1.0e-5> : {each}
         %padded = stablehlo.add %variance, %epsilon : {each}
         %scale = stablehlo.rsqrt %padded : {each}
         %scales = stablehlo.broadcast_in_dim %scale, dims = [0] : ({each}) -> {all}
         %normal = stablehlo.multiply %centered, %scales : {all}
         %gains = stablehlo.broadcast_in_dim %gain, dims = [1] : ({line}) -> {all}
         %biases = stablehlo.broadcast_in_dim %bias, dims = [1] : ({line}) -> {all}
         %scaled = stablehlo.multiply %normal, %gains : {all}
         %y = stablehlo.add %scaled, %biases : {all}
         return %y : {all}"
        ),
    )
}

fn attention(r: &Rows, depth: usize) -> (String, String) {
    let Rows { all, n, t, .. } = r;
    let (x, indices, mask) = (
        format!("tensor<{n}x{depth}x{t}>"),
        format!("tensor<{n}x{n}xi32>"),
        format!("tensor<{n}x{n}xi1>"),
    );
    let (scale, softmax) = (1.0 / (depth as f64).sqrt(), r.softmax("weights", "masked"));
    (format!("(%q: {x}, %k: {x}, %v: {x}) -> {x}"), format!(
        "%products = stablehlo.dot_general %q, %k, contracting_dims = [1] x [1] : ({x}, {x}) -> {all}
         %scale = stablehlo.constant dense<{scale}> : {all}
         %scores = stablehlo.multiply %products, %scale : {all}
         %row = stablehlo.iota dim = 0 : {indices}
         %column = stablehlo.iota dim = 1 : {indices}
         %seen = stablehlo.compare GE, %row, %column : ({indices}, {indices}) -> {mask}
         %never = stablehlo.constant dense<-1.0e30> : {all}
         %masked = stablehlo.select %seen, %scores, %never : {mask}, {all}
         {softmax}
         %y = stablehlo.dot_general %weights, %v, contracting_dims = [1] x [0] : ({all}, {x}) -> {x}
         return %y : {x}"))
}

/// Writes ops along the rows of a matrix.
struct Rows {
    rows: usize,
    n: usize,
    t: &'static str,
    /// The matrix's type, and that of one value for each row.
    all: String,
    each: String,
}

impl Rows {
    fn new(rows: usize, n: usize, t: &'static str) -> Self {
        Self {
            rows,
            n,
            t,
            all: format!("tensor<{rows}x{n}x{t}>"),
            each: format!("tensor<{rows}x{t}>"),
        }
    }

    /// `y` is each row's sum of `x` over `divisor`, computed in f32 as `jnp.sum` and `jnp.mean` do.
    fn average(&self, y: &str, x: &str, divisor: usize) -> String {
        let Self { rows, n, all, each, .. } = self;
        let (wide, sums) = (format!("tensor<{rows}x{n}xf32>"), format!("tensor<{rows}xf32>"));
        let (division, last) = match divisor {
            1 => (String::new(), "sum"),
            _ => (
                format!(
                    "%{y}_count = stablehlo.constant dense<{divisor}.0> : {sums}
                 %{y}_share = stablehlo.divide %{y}_sum, %{y}_count : {sums}"
                ),
                "share",
            ),
        };
        format!(
            "%{y}_wide = stablehlo.convert %{x} : ({all}) -> {wide}
             %{y}_zero = stablehlo.constant dense<0.0> : tensor<f32>
             %{y}_sum = stablehlo.reduce(%{y}_wide init: %{y}_zero) applies stablehlo.add
               across dimensions = [1] : ({wide}, tensor<f32>) -> {sums}
             {division}
             %{y} = stablehlo.convert %{y}_{last} : ({sums}) -> {each}"
        )
    }

    fn softmax(&self, y: &str, x: &str) -> String {
        let Self { t, all, each, .. } = self;
        let total = self.average("total", "powers", 1);
        format!(
            "%least = stablehlo.constant dense<-3.0e38> : tensor<{t}>
             %max = stablehlo.reduce(%{x} init: %least) applies stablehlo.maximum
               across dimensions = [1] : ({all}, tensor<{t}>) -> {each}
             %maxes = stablehlo.broadcast_in_dim %max, dims = [0] : ({each}) -> {all}
             %shifted = stablehlo.subtract %{x}, %maxes : {all}
             %powers = stablehlo.exponential %shifted : {all}
             {total}
             %totals = stablehlo.broadcast_in_dim %total, dims = [0] : ({each}) -> {all}
             %{y} = stablehlo.divide %powers, %totals : {all}"
        )
    }
}
