//! Programs of one op with random dimension numbers, on about a given number of elements.

use crate::random_groups::function;
use crate::support::awkward;
use shlo_interpreter::Program;
use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::joined;

/// A seeded source of choices.
pub struct Draw(u64);

impl Draw {
    /// Neighbouring seeds give unrelated choices.
    pub fn new(seed: u64) -> Self {
        let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        (1..count).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }

    /// `rank` sizes whose product is about `count`, some small and some large.
    pub fn sizes(&mut self, rank: usize, count: usize) -> Vec<usize> {
        let (mut sizes, mut left) = (vec![1; rank], count.max(1));
        for (turn, dimension) in self.permutation(rank).into_iter().enumerate() {
            let most = self.pick(&[4, 12, 70, left.isqrt()]);
            sizes[dimension] = if turn + 1 == rank { left } else { 1 + self.below(most.min(left)) };
            left = left.div_ceil(sizes[dimension]);
        }
        sizes
    }

    pub fn element(&mut self) -> &'static str {
        self.pick(&["f32", "f32", "f32", "i32", "bf16", "f64", "i8"])
    }
}

/// A program, and for its integer arguments that are indices, by position, one past the largest.
pub struct Sample {
    pub text: String,
    pub indices: Option<(usize, usize)>,
}

impl Sample {
    pub fn program(&self) -> Program {
        Program::parse(&self.text).unwrap_or_else(|error| panic!("{error}\n{}", self.text))
    }

    /// Seeded arguments, with special values if `wild`. A few indices are out of bounds on either side.
    pub fn arguments(&self, draw: &mut Draw, wild: bool) -> Vec<Tensor> {
        let types = self.program().entry(None).unwrap().body.argument_types();
        let argument = |(position, ty): (usize, &shlo_ops::Type)| {
            let ty = ty.as_tensor().unwrap();
            match self.indices {
                Some((at, limit)) if at == position => {
                    Tensor::from_fn(ty.element, &ty.sizes(), |_| {
                        Scalar::Integer(draw.below(limit + 2) as i128 - 1)
                    })
                    .unwrap()
                }
                _ => awkward(ty, draw.below(1 << 30) as u64, wild),
            }
        };
        types.iter().enumerate().map(argument).collect()
    }
}

pub type Generator = fn(&mut Draw, usize) -> Sample;

pub fn tensor(shape: &[usize], element: &str) -> String {
    format!("tensor<{}{element}>", shape.iter().map(|size| format!("{size}x")).collect::<String>())
}

pub fn array(values: &[impl ToString]) -> String {
    let values = joined(values.iter().map(ToString::to_string));
    if values.is_empty() { "array<i64>".to_owned() } else { format!("array<i64: {values}>") }
}

pub fn select(values: &[usize], positions: &[usize]) -> Vec<usize> {
    positions.iter().map(|&position| values[position]).collect()
}

pub fn body(op: &str, element: &str) -> String {
    let ty = tensor(&[], element);
    let result = match op {
        "second" => format!("stablehlo.return %q : {ty}"),
        _ => format!("%s = stablehlo.{op} %p, %q : {ty}\n stablehlo.return %s : {ty}"),
    };
    format!("{{ ^bb0(%p: {ty}, %q: {ty}):\n {result} }}")
}

/// `op` in its generic form, on the arguments of `@main`.
pub fn program(
    op: &str,
    operands: &[String],
    regions: &str,
    attributes: &str,
    result: &str,
) -> Sample {
    let names: Vec<_> = (0..operands.len()).map(|index| format!("%a{index}")).collect();
    let arguments = joined(names.iter().zip(operands).map(|(name, ty)| format!("{name}: {ty}")));
    let regions = if regions.is_empty() { String::new() } else { format!("({regions})") };
    let text = format!(
        "func.func @main({arguments}) -> {result} {{
           %r = \"stablehlo.{op}\"({}) {regions} {{{attributes}}} : ({}) -> {result}
           return %r : {result}
         }}",
        joined(&names),
        joined(operands)
    );
    Sample { text, indices: None }
}

const INDEX_TYPES: [&str; 8] = ["i32", "i64", "i32", "i64", "i32", "i16", "ui32", "ui64"];

/// What a gather and a scatter share. `windows` is the shape of the result, or of the updates.
struct Indexing {
    operand: Vec<usize>,
    indices: Vec<usize>,
    windows: Vec<usize>,
    slice_sizes: Vec<usize>,
    /// The lists of the dimension numbers, in the order of the spec.
    lists: [Vec<usize>; 5],
    index_vector_dim: usize,
}

impl Indexing {
    fn new(draw: &mut Draw, count: usize) -> Self {
        let (spanned, batch_rank) = (draw.below(3), 1 + draw.below(3));
        let windows = draw.sizes(spanned + batch_rank, count);
        let mut window_dims = draw.permutation(windows.len())[..spanned].to_vec();
        window_dims.sort();
        let batch_dims: Vec<_> = (0..windows.len()).filter(|d| !window_dims.contains(d)).collect();
        let mut indices = select(&windows, &batch_dims);

        let batching = draw.one_in(4).then(|| draw.below(batch_rank)).filter(|&d| indices[d] < 100);
        let collapsed = draw.below(2) + usize::from(spanned == 0 || !draw.one_in(4));
        let mut roles = draw.permutation(spanned + collapsed + usize::from(batching.is_some()));
        let operand_batching = roles.split_off(spanned + collapsed);
        let mut collapsed_dims = roles.split_off(spanned);
        collapsed_dims.sort();
        roles.sort();
        let rank = spanned + collapsed + operand_batching.len();
        let (mut operand, mut slice_sizes) = (vec![1; rank], vec![1; rank]);
        let mut index_map = collapsed_dims.clone();
        for (&dimension, &window_dim) in roles.iter().zip(&window_dims) {
            slice_sizes[dimension] = windows[window_dim];
            operand[dimension] = windows[window_dim] + draw.pick(&[0, 0, 3]);
            index_map.extend((index_map.is_empty() || draw.one_in(4)).then_some(dimension));
        }
        operand_batching.iter().zip(batching).for_each(|(&to, from)| operand[to] = indices[from]);
        for &dimension in &collapsed_dims {
            let room = 2 * count / operand.iter().product::<usize>();
            operand[dimension] = 2 + draw.below(room.clamp(1, 300));
        }

        let index_map = select(&index_map, &draw.permutation(index_map.len()));
        let index_vector_dim = if draw.one_in(3) { draw.below(batch_rank) } else { batch_rank };
        if index_map.len() > 1 || index_vector_dim < batch_rank || draw.one_in(2) {
            indices.insert(index_vector_dim, index_map.len());
        }
        let batching =
            batching.map(|d| d + usize::from(d >= index_vector_dim)).into_iter().collect();
        let lists = [window_dims, collapsed_dims, operand_batching, batching, index_map];
        Self { operand, indices, windows, slice_sizes, lists, index_vector_dim }
    }

    fn numbers(&self, names: [&str; 5]) -> String {
        let lists = names.iter().zip(&self.lists).map(|(name, list)| format!("{name} = {list:?}"));
        format!("{}, index_vector_dim = {}", joined(lists), self.index_vector_dim)
    }

    fn with_indices(&self, sample: Sample) -> Sample {
        let limit = self.lists[4].iter().map(|&d| self.operand[d] - self.slice_sizes[d] + 1).max();
        Sample { indices: Some((1, limit.unwrap())), ..sample }
    }
}

pub fn gather(draw: &mut Draw, count: usize) -> Sample {
    let (it, element) = (Indexing::new(draw, count), draw.element());
    let numbers = it.numbers([
        "offset_dims",
        "collapsed_slice_dims",
        "operand_batching_dims",
        "start_indices_batching_dims",
        "start_index_map",
    ]);
    let attributes = format!(
        "dimension_numbers = #stablehlo.gather<{numbers}>, slice_sizes = {}",
        array(&it.slice_sizes)
    );
    let operands = [tensor(&it.operand, element), tensor(&it.indices, draw.pick(&INDEX_TYPES))];
    it.with_indices(program("gather", &operands, "", &attributes, &tensor(&it.windows, element)))
}

pub fn scatter(draw: &mut Draw, count: usize) -> Sample {
    let others =
        ["i1", "i4", "ui8", "i16", "ui32", "i64", "ui64", "f16", "complex<f32>", "complex<f64>"];
    let element = if draw.one_in(2) { draw.element() } else { draw.pick(&others) };
    scatter_of(draw, count, element)
}

pub fn scatter_of_halves(draw: &mut Draw, count: usize) -> Sample {
    let element = draw.pick(&["bf16", "f16"]);
    scatter_of(draw, count.min(5_000), element)
}

fn scatter_of(draw: &mut Draw, count: usize, element: &str) -> Sample {
    let it = Indexing::new(draw, count);
    let numbers = it.numbers([
        "update_window_dims",
        "inserted_window_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
        "scatter_dims_to_operand_dims",
    ]);
    let attributes = format!("scatter_dimension_numbers = #stablehlo.scatter<{numbers}>");
    let input = tensor(&it.operand, element);
    let indices = tensor(&it.indices, draw.pick(&INDEX_TYPES));
    let other = if element == "i1" { "or" } else { "subtract" };
    if draw.one_in(8) {
        let (updates, scalar) = (tensor(&it.windows, element), tensor(&[], element));
        let ops = format!(
            "%r:2 = \"stablehlo.scatter\"(%x, %y, %at, %u, %v) ({{
             ^bb0(%a: {scalar}, %b: {scalar}, %c: {scalar}, %d: {scalar}):
               %e = stablehlo.{other} %a, %d : {scalar}
               stablehlo.return %c, %e : {scalar}, {scalar}
             }}) {{{attributes}}} : ({input}, {input}, {indices}, {updates}, {updates}) -> ({input}, {input})"
        );
        let arguments = [
            ("%x", &*input),
            ("%at", &indices),
            ("%y", &input),
            ("%u", &updates),
            ("%v", &updates),
        ];
        return it.with_indices(function(&arguments, &ops, &[("%r#0", &input), ("%r#1", &input)]));
    }
    let body = body(
        draw.pick(&["add", "add", "second", "maximum", "minimum", "multiply", other]),
        element,
    );
    let operands = [input.clone(), indices, tensor(&it.windows, element)];
    it.with_indices(program("scatter", &operands, &body, &attributes, &input))
}

/// An image that is flipped, or has its channels reversed.
pub fn pixels(draw: &mut Draw, count: usize) -> Sample {
    let (channels, width) = (draw.pick(&[2, 3, 3, 3, 4]), draw.pick(&[1, 7, 64, 131]));
    let element = draw.pick(&["ui8", "ui8", "bf16", "f32"]);
    let image = tensor(&[count.div_ceil(width * channels), width, channels], element);
    let dimensions = draw.pick(&["2", "2", "1", "1", "0, 1", "0, 2", "1, 2"]);
    let ops = format!("%r = stablehlo.reverse %x, dims = [{dimensions}] : {image}");
    function(&[("%x", &image)], &ops, &[("%r", &image)])
}

pub fn reduce(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) = (1 + draw.below(4), draw.element());
    let shape = draw.sizes(rank, count);
    let reduced = draw.permutation(rank)[..1 + draw.below(rank)].to_vec();
    let kept: Vec<_> = (0..rank).filter(|d| !reduced.contains(d)).map(|d| shape[d]).collect();
    let body = body(draw.pick(&["add", "add", "maximum", "minimum", "subtract"]), element);
    let (operands, attributes) = (
        [tensor(&shape, element), tensor(&[], element)],
        format!("dimensions = {}", array(&reduced)),
    );
    program("reduce", &operands, &body, &attributes, &tensor(&kept, element))
}

/// One dimension of a sliding window.
pub struct Sliding {
    pub window: usize,
    pub stride: usize,
    pub base_dilation: usize,
    pub window_dilation: usize,
    padding: [usize; 2],
}

impl Sliding {
    const NONE: Self =
        Self { window: 1, stride: 1, base_dilation: 1, window_dilation: 1, padding: [0; 2] };

    pub fn new(draw: &mut Draw, size: usize, may_dilate: bool) -> Self {
        let mut dilation = || 1 + usize::from(may_dilate && draw.one_in(6));
        let (base_dilation, window_dilation) = (dilation(), dilation());
        let window = 1 + draw.below(size.div_ceil(window_dilation).min(3));
        let padding = [draw.below(window), draw.below(window)];
        Self { window, stride: draw.pick(&[1, 1, 2, 3]), base_dilation, window_dilation, padding }
    }

    pub fn count(&self, size: usize) -> usize {
        let padded = (size - 1) * self.base_dilation + 1 + self.padding[0] + self.padding[1];
        (padded - (self.window - 1) * self.window_dilation - 1) / self.stride + 1
    }

    pub fn column(all: &[Self], field: fn(&Self) -> usize) -> String {
        array(&all.iter().map(field).collect::<Vec<_>>())
    }

    pub fn padding(all: &[Self]) -> String {
        let pairs: Vec<_> = all.iter().map(|one| one.padding).collect();
        format!("padding = dense<{pairs:?}> : tensor<{}x2xi64>", all.len())
    }
}

/// `reduce_window`, cumulative or not, or `select_and_scatter`.
pub fn window(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element, kind) = (1 + draw.below(4), draw.element(), draw.below(4));
    let shape = draw.sizes(rank, count);
    let mut all: Vec<_> = shape.iter().map(|_| Sliding::NONE).collect();
    for d in draw.permutation(rank).into_iter().take(if kind == 0 { 1 } else { 2 }) {
        let before = draw.pick(&[0, shape[d] - 1]);
        all[d] = match kind {
            0 => Sliding {
                window: shape[d],
                padding: [before, shape[d] - 1 - before],
                ..Sliding::NONE
            },
            _ => Sliding::new(draw, shape[d], kind != 1),
        };
    }
    let counts: Vec<_> = all.iter().zip(&shape).map(|(one, &size)| one.count(size)).collect();
    let [input, scalar, windows] = [&shape[..], &[], &counts].map(|shape| tensor(shape, element));
    let attributes = format!(
        "window_dimensions = {}, window_strides = {}, {}",
        Sliding::column(&all, |one| one.window),
        Sliding::column(&all, |one| one.stride),
        Sliding::padding(&all)
    );
    if kind == 1 {
        let regions = format!(
            "{{ ^bb0(%p: {scalar}, %q: {scalar}):
               %s = stablehlo.compare GE, %p, %q : ({scalar}, {scalar}) -> tensor<i1>
               stablehlo.return %s : tensor<i1> }}, {}",
            body("add", element)
        );
        return program(
            "select_and_scatter",
            &[input.clone(), windows, scalar],
            &regions,
            &attributes,
            &input,
        );
    }
    let attributes = format!(
        "{attributes}, base_dilations = {}, window_dilations = {}",
        Sliding::column(&all, |one| one.base_dilation),
        Sliding::column(&all, |one| one.window_dilation)
    );
    let body = body(draw.pick(&["add", "maximum"]), element);
    let mut sample =
        program("reduce_window", &[input, scalar.clone()], &body, &attributes, &windows);
    if kind == 0 {
        // Only from a constant identity is a cumulative window linear in its length.
        let zero = format!("%zero = stablehlo.constant dense<0> : {scalar}\n %r =");
        sample.text = sample.text.replacen("%r =", &zero, 1).replace("%a0, %a1)", "%a0, %zero)");
    }
    sample
}

pub fn layout(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) = (1 + draw.below(5), draw.element());
    let shape = draw.sizes(rank, count);
    let ty = |shape: &[usize]| tensor(shape, element);
    let (order, mut other) = (draw.permutation(rank), shape.clone());
    let some = &order[..1 + draw.below(rank)];
    let (op, operands, attributes, result) = match draw.below(7) {
        0 | 1 => (
            "transpose",
            vec![ty(&shape)],
            format!("permutation = {}", array(&order)),
            select(&shape, &order),
        ),
        2 => ("reverse", vec![ty(&shape)], format!("dimensions = {}", array(some)), other),
        3 => {
            let attributes = format!("broadcast_dimensions = {}", array(some));
            ("broadcast_in_dim", vec![ty(&select(&shape, some))], attributes, other)
        }
        4 => {
            let starts: Vec<_> = shape.iter().map(|&size| draw.below(size.min(3))).collect();
            let strides: Vec<_> = shape.iter().map(|_| draw.pick(&[1, 1, 2, 3])).collect();
            (0..rank).for_each(|d| other[d] = (shape[d] - starts[d]).div_ceil(strides[d]));
            let [starts, limits, strides] = [&starts, &shape, &strides].map(|list| array(list));
            let attributes =
                format!("start_indices = {starts}, limit_indices = {limits}, strides = {strides}");
            ("slice", vec![ty(&shape)], attributes, other)
        }
        5 => {
            let mut amounts = [vec![0i64; rank], vec![0; rank], vec![0; rank]];
            for &d in some.iter().take(2) {
                let [low, high, interior] =
                    [draw.pick(&[-1, 0, 2]), draw.pick(&[1, 3]), draw.pick(&[0, 0, 1])];
                (amounts[0][d], amounts[1][d], amounts[2][d]) = (low, high, interior);
                other[d] =
                    (shape[d] as i64 + low + high + (shape[d] as i64 - 1) * interior) as usize;
            }
            let [low, high, interior] = amounts.map(|list| array(&list));
            let attributes = format!(
                "edge_padding_low = {low}, edge_padding_high = {high}, interior_padding = {interior}"
            );
            ("pad", vec![ty(&shape), ty(&[])], attributes, other)
        }
        _ => {
            let mut joined = shape.clone();
            other[order[0]] = 1 + draw.below(shape[order[0]]);
            joined[order[0]] += other[order[0]];
            (
                "concatenate",
                vec![ty(&shape), ty(&other)],
                format!("dimension = {} : i64", order[0]),
                joined,
            )
        }
    };
    program(op, &operands, "", &attributes, &ty(&result))
}
