//! Programs that the planner fuses or rewrites, and the rarer ops, on about a given number of elements.

use shlo_ops::types::joined;

use crate::random_ops::{Draw, Sample, array, program, select, tensor};

/// `@main` from the names and types of its arguments, its ops, and the names and types of its results.
pub fn function(arguments: &[(&str, &str)], ops: &str, results: &[(&str, &str)]) -> Sample {
    let arguments = joined(arguments.iter().map(|(name, ty)| format!("{name}: {ty}")));
    let (names, types) =
        (joined(results.iter().map(|pair| pair.0)), joined(results.iter().map(|pair| pair.1)));
    Sample {
        text: format!(
            "func.func @main({arguments}) -> ({types}) {{\n{ops}\nreturn {names} : {types}\n}}"
        ),
        indices: None,
    }
}

fn without(shape: &[usize], dimension: usize) -> Vec<usize> {
    [&shape[..dimension], &shape[dimension + 1..]].concat()
}

pub fn splat(name: &str, value: i32, ty: &str) -> String {
    format!("{name} = stablehlo.constant dense<{value}> : {ty}")
}

/// An argmax or an argmin as JAX writes it, of an iota or of positions that are an argument.
pub fn arg_extreme(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element, index) =
        (1 + draw.below(3), draw.pick(&["f32", "f32", "i32", "f64"]), draw.pick(&["i32", "i64"]));
    let (shape, d) = (draw.sizes(rank, count), draw.below(rank));
    arg_extreme_along(draw, &shape, d, [element, index])
}

/// [`arg_extreme`] along the dimension `d`, with these types of values and of indices.
pub fn arg_extreme_along(
    draw: &mut Draw,
    shape: &[usize],
    d: usize,
    [element, index]: [&str; 2],
) -> Sample {
    let [values, positions, extremes, found, v, i] = [
        (shape, element),
        (shape, index),
        (&without(shape, d), element),
        (&without(shape, d), index),
        (&[], element),
        (&[], index),
    ]
    .map(|(shape, element)| tensor(shape, element));
    let (better, source) = (draw.pick(&["GT", "LT"]), draw.pick(&["%iota", "%positions"]));
    let ops = format!(
        "%iota = stablehlo.iota dim = {d} : {positions}
         %zero = stablehlo.constant dense<0> : {i}
         %r:2 = stablehlo.reduce(%x init: %init), ({source} init: %zero) across dimensions = [{d}]
           : ({values}, {positions}, {v}, {i}) -> ({extremes}, {found})
         reducer(%a: {v}, %b: {v}) (%i: {i}, %j: {i}) {{
           %better = stablehlo.compare {better}, %a, %b : ({v}, {v}) -> tensor<i1>
           %nan = stablehlo.compare NE, %a, %a : ({v}, {v}) -> tensor<i1>
           %wins = stablehlo.or %better, %nan : tensor<i1>
           %tie = stablehlo.compare EQ, %a, %b : ({v}, {v}) -> tensor<i1>
           %earlier = stablehlo.compare LT, %i, %j : ({i}, {i}) -> tensor<i1>
           %first = stablehlo.and %tie, %earlier : tensor<i1>
           %keeps = stablehlo.or %wins, %first : tensor<i1>
           %value = stablehlo.select %wins, %a, %b : tensor<i1>, {v}
           %index = stablehlo.select %keeps, %i, %j : tensor<i1>, {i}
           stablehlo.return %value, %index : {v}, {i}
         }}"
    );
    let results = [("%r#0", &*extremes), ("%r#1", &found)];
    function(
        &[("%x", &values), ("%positions", &positions), ("%init", &v)],
        &ops,
        &results[draw.below(2)..],
    )
}

/// `top_k`, or a sort by one key or by two.
pub fn sort(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) =
        (1 + draw.below(3), draw.pick(&["f32", "i32", "bf16", "f64", "i8", "ui32", "f8E5M2"]));
    let mut shape = draw.sizes(rank, count.min(20_000));
    let [keys, payload, k] = [(&shape[..], element), (&shape, "i32"), (&[], element)]
        .map(|(shape, element)| tensor(shape, element));
    if draw.one_in(3) {
        let most = if draw.one_in(2) { 5 } else { usize::MAX };
        shape[rank - 1] = 1 + draw.below(shape[rank - 1].min(most));
        let (values, indices) = (tensor(&shape, element), tensor(&shape, "i32"));
        let ops = format!(
            "%v, %i = chlo.top_k(%x, k = {}) : {keys} -> ({values}, {indices})",
            shape[rank - 1]
        );
        return function(&[("%x", &keys)], &ops, &[("%v", &values), ("%i", &indices)]);
    }
    let order = if element.contains('f') && draw.one_in(2) { ", TOTALORDER" } else { "" };
    let ops = format!(
        "%r:2 = \"stablehlo.sort\"(%x, %y) ({{
         ^bb0(%a: {k}, %b: {k}, %p: tensor<i32>, %q: tensor<i32>):
           %before = stablehlo.compare {}, %a, %b{order} : ({k}, {k}) -> tensor<i1>
           %tie = stablehlo.compare EQ, %a, %b{order} : ({k}, {k}) -> tensor<i1>
           %second = stablehlo.compare {}, %q, %p : (tensor<i32>, tensor<i32>) -> tensor<i1>
           %then = stablehlo.and %tie, %second : tensor<i1>
           %both = stablehlo.or %before, %then : tensor<i1>
           stablehlo.return {} : tensor<i1>
         }}) {{dimension = {} : i64}} : ({keys}, {payload}) -> ({keys}, {payload})",
        draw.pick(&["LT", "GT"]),
        draw.pick(&["LT", "GT"]),
        draw.pick(&["%before", "%both"]),
        draw.below(rank)
    );
    function(&[("%x", &keys), ("%y", &payload)], &ops, &[("%r#0", &keys), ("%r#1", &payload)])
}

/// A chain that reads a broadcast, an iota and a reversal, with a sigmoid in the middle.
pub fn elementwise(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) = (2 + draw.below(2), draw.pick(&["f32", "f32", "f64", "bf16"]));
    let (shape, d) = (draw.sizes(rank, count), draw.below(rank));
    let kept = if draw.one_in(2) { vec![d] } else { without(&Vec::from_iter(0..rank), d) };
    let (ty, part, mask) =
        (tensor(&shape, element), tensor(&select(&shape, &kept), element), tensor(&shape, "i1"));
    let other = tensor(&shape, draw.pick(&["i8", "i32", "f16", "f64", "ui16"]));
    let ops = format!(
        "%spread = stablehlo.broadcast_in_dim %y, dims = {kept:?} : ({part}) -> {ty}
         %count = stablehlo.iota dim = {} : {ty}
         %turned = stablehlo.reverse %x, dims = [{}] : {ty}
         {}
         %sum = stablehlo.{} %spread, %turned : {ty}
         %negated = stablehlo.negate %sum : {ty}
         %exponential = stablehlo.exponential %negated : {ty}
         %divisor = stablehlo.add %one, %exponential : {ty}
         %sigmoid = stablehlo.divide %one, %divisor : {ty}
         %less = stablehlo.compare LT, %x, %sigmoid : ({ty}, {ty}) -> {mask}
         %chosen = stablehlo.select %less, %count, %sum : {mask}, {ty}
         %converted = stablehlo.convert %chosen : ({ty}) -> {other}",
        draw.below(rank),
        draw.below(rank),
        splat("%one", 1, &ty),
        draw.pick(&["add", "multiply", "subtract"])
    );
    function(&[("%x", &ty), ("%y", &part)], &ops, &[("%sigmoid", &ty), ("%converted", &other)])
}

/// A reduction of a product, which may be a result too.
pub fn reduced_group(draw: &mut Draw, count: usize) -> Sample {
    let (element, body) = draw.pick(&[
        ("f32", "add"),
        ("f32", "maximum"),
        ("bf16", "maximum"),
        ("f16", "minimum"),
        ("i8", "maximum"),
        ("ui16", "minimum"),
        ("i32", "add"),
        ("f64", "add"),
    ]);
    let rank = 1 + draw.below(3);
    let (shape, d) = (draw.sizes(rank, count), draw.below(rank));
    let [ty, reduced, scalar] =
        [&shape[..], &without(&shape, d), &[]].map(|shape| tensor(shape, element));
    let ops = format!("%difference = stablehlo.subtract %x, %y : {ty}
         %product = stablehlo.multiply %difference, %x : {ty}
         %total = stablehlo.reduce(%product init: %init) applies stablehlo.{body} across dimensions = [{d}]
           : ({ty}, {scalar}) -> {reduced}");
    let results = [(draw.pick(&["%difference", "%product"]), &*ty), ("%total", &reduced)];
    function(&[("%x", &ty), ("%y", &ty), ("%init", &scalar)], &ops, &results[draw.below(2)..])
}

/// A batch of matrix products with a transposed operand, and perhaps a transposed result.
pub fn transposed_dot(draw: &mut Draw, count: usize) -> Sample {
    let (sizes, element) =
        (draw.sizes(4, count), draw.pick(&["f32", "f32", "f64", "bf16", "i8", "i16"]));
    let sum = if element.starts_with('i') { "i32" } else { element };
    let [lhs, stored, rhs] =
        [[0, 1, 2], [0, 3, 2], [0, 2, 3]].map(|roles| tensor(&select(&sizes, &roles), element));
    let [product, turned] =
        [[0, 1, 3], [0, 3, 1]].map(|roles| tensor(&select(&sizes, &roles), sum));
    let ops = format!("%rhs = stablehlo.transpose %y, dims = [0, 2, 1] : ({stored}) -> {rhs}
         %product = stablehlo.dot_general %x, %rhs, batching_dims = [0] x [0], contracting_dims = [2] x [1]
           : ({lhs}, {rhs}) -> {product}
         %turned = stablehlo.transpose %product, dims = [0, 2, 1] : ({product}) -> {turned}");
    function(
        &[("%x", &lhs), ("%y", &stored)],
        &ops,
        &[draw.pick(&[("%product", &*product), ("%turned", &turned)])],
    )
}

/// A counted loop whose two tensors change places.
pub fn loops(draw: &mut Draw, count: usize) -> Sample {
    let shape = if draw.one_in(4) { Vec::new() } else { draw.sizes(2, count.min(30_000)) };
    let (ty, turns) =
        (tensor(&shape, draw.pick(&["f32", "i32", "f64"])), draw.pick(&[0, 1, 2, 3, 9]));
    let ops = format!(
        "{}
         %r:3 = stablehlo.while(%i = %zero, %a = %x, %b = %y) : tensor<i32>, {ty}, {ty}
         cond {{
           {}
           %go = stablehlo.compare LT, %i, %turns : (tensor<i32>, tensor<i32>) -> tensor<i1>
           stablehlo.return %go : tensor<i1>
         }} do {{
           {}
           %next = stablehlo.add %i, %one : tensor<i32>
           %difference = stablehlo.subtract %a, %b : {ty}
           stablehlo.return %next, %b, %difference : tensor<i32>, {ty}, {ty}
         }}",
        splat("%zero", 0, "tensor<i32>"),
        splat("%turns", turns, "tensor<i32>"),
        splat("%one", 1, "tensor<i32>")
    );
    function(&[("%x", &ty), ("%y", &ty)], &ops, &[("%r#1", &ty), ("%r#2", &ty)])
}

/// An op that takes sizes or positions as operands.
pub fn dynamic(draw: &mut Draw, count: usize) -> Sample {
    let (shape, element) = (draw.sizes(2, count), draw.element());
    let ([rows, columns], part) =
        ([shape[0], shape[1]], [1 + draw.below(shape[0]), 1 + draw.below(shape[1])]);
    let of = |shape: &[usize]| tensor(shape, element);
    let (x, small, scalar, pair, start) =
        (of(&shape), of(&part), of(&[]), "tensor<2xi64>", "tensor<i32>");
    let list = |name: &str, values: &[usize]| {
        format!("{name} = stablehlo.constant dense<{values:?}> : tensor<{}xi64>\n", values.len())
    };
    let (ops, result) = match draw.below(8) {
        0 => (
            list("%s", &[columns, 2, rows])
                + &format!(
                    "%r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [2, 0] : ({x}, tensor<3xi64>) ->"
                ),
            of(&[columns, 2, rows]),
        ),
        1 => (
            list("%s", &shape)
                + &format!("%r = stablehlo.dynamic_iota %s, dim = {} : ({pair}) ->", draw.below(2)),
            x.clone(),
        ),
        2 => (
            [list("%l", &[1, 0]), list("%h", &[0, 2]), list("%n", &[0, 1])].concat()
                + &format!(
                    "%r = stablehlo.dynamic_pad %x, %v, %l, %h, %n : ({x}, {scalar}, {pair}, {pair}, {pair}) ->"
                ),
            of(&[rows + 1, 2 * columns + 1]),
        ),
        3 => (
            format!(
                "%r = stablehlo.dynamic_slice %x, %i, %j, sizes = {part:?} : ({x}, {start}, {start}) ->"
            ),
            small.clone(),
        ),
        4 => (
            format!(
                "%r = stablehlo.dynamic_update_slice %x, %y, %i, %j : ({x}, {small}, {start}, {start}) ->"
            ),
            x.clone(),
        ),
        5 => (
            [list("%s", &[rows - part[0], 0]), list("%l", &[rows, part[1]]), list("%n", &[1, 2])]
                .concat()
                + &format!(
                    "%r = stablehlo.real_dynamic_slice %x, %s, %l, %n : ({x}, {pair}, {pair}, {pair}) ->"
                ),
            of(&[part[0], part[1].div_ceil(2)]),
        ),
        6 => (
            list("%s", &[1, part[1]])
                + &list("%at", &[rows / 2, 0, rows])
                + &format!(
                    "%r = \"stablehlo.dynamic_gather\"(%x, %at, %s) {{dimension_numbers = #stablehlo.gather<offset_dims = [1], \
                     collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}} : ({x}, tensor<3xi64>, {pair}) ->"
                ),
            of(&[3, part[1]]),
        ),
        _ => {
            let (input, kernel) = (of(&[rows, columns, 1]), of(&[1, 1, 1]));
            let ops = format!("%input = stablehlo.reshape %x : ({x}) -> {input}
                 %kernel = stablehlo.reshape %v : ({scalar}) -> {kernel}
                 %p = stablehlo.constant dense<[[2, 1]]> : tensor<1x2xi64>
                 %r = \"stablehlo.dynamic_conv\"(%input, %kernel, %p) {{feature_group_count = 1 : i64, batch_group_count = 1 : i64,
                   dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>}} : ({input}, {kernel}, tensor<1x2xi64>) ->");
            (ops, of(&[rows, columns + 3, 1]))
        }
    };
    function(
        &[("%x", &x), ("%y", &small), ("%v", &scalar), ("%i", start), ("%j", start)],
        &format!("{ops} {result}"),
        &[("%r", &result)],
    )
}

/// One of the other ops that have a fast path.
pub fn others(draw: &mut Draw, count: usize) -> Sample {
    let (sizes, element) = (draw.sizes(3, count), draw.element());
    let of = |roles: &[usize]| tensor(&select(&sizes, roles), element);
    let (whole, lhs, rhs, product) = (of(&[0, 1, 2]), of(&[0, 1]), of(&[1, 2]), of(&[0, 2]));
    match draw.below(10) {
        0 => program("minimum", &[whole.clone(), whole.clone()], "", "", &whole),
        1 => {
            let line = tensor(&[count], element);
            program("iota", &[], "", "iota_dimension = 0 : i64", &line)
        }
        2 => {
            let other = draw.pick(&[(&[][..], "i32"), (&[2], "i16"), (&[4], "ui8")]);
            program(
                "bitcast_convert",
                &[tensor(&sizes, "f32")],
                "",
                "",
                &tensor(&[&sizes, other.0].concat(), other.1),
            )
        }
        3 => {
            let (ty, lengths) = (
                tensor(&sizes, draw.pick(&["complex<f32>", "complex<f64>"])),
                array(&sizes[draw.below(3)..]),
            );
            let attributes = format!(
                "fft_type = #stablehlo<fft_type {}>, fft_length = {lengths}",
                draw.pick(&["FFT", "IFFT"])
            );
            program("fft", std::slice::from_ref(&ty), "", &attributes, &ty)
        }
        4 => {
            let (state, bits) =
                ("tensor<2xui64>", tensor(&sizes, draw.pick(&["ui8", "ui32", "ui64"])));
            let algorithm = draw.pick(&["THREE_FRY", "PHILOX"]);
            let ops = format!(
                "%s, %b = stablehlo.rng_bit_generator %x, algorithm = {algorithm} : ({state}) -> ({state}, {bits})"
            );
            function(&[("%x", state)], &ops, &[("%s", state), ("%b", &bits)])
        }
        5 => program("dot", &[lhs, rhs], "", "", &product),
        6 => program("einsum", &[rhs, lhs], "", "einsum_config = \"jk,ij->ik\"", &product),
        7 => program("unary_einsum", &[whole], "", "einsum_config = \"ijk->ki\"", &of(&[2, 0])),
        8 => {
            let (groups, first) =
                (tensor(&[2, sizes[1], sizes[2]], element), draw.below(sizes[0] + 1));
            let ops = format!("%sizes = stablehlo.constant dense<[{first}, {}]> : tensor<2xi32>
                 %r = \"chlo.ragged_dot\"(%x, %y, %sizes) {{ragged_dot_dimension_numbers = #chlo.ragged_dot<
                   lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0],
                   rhs_group_dimensions = [0]>}} : ({lhs}, {groups}, tensor<2xi32>) -> {product}", draw.below(sizes[0] + 1));
            function(&[("%x", &lhs), ("%y", &groups)], &ops, &[("%r", &product)])
        }
        _ => {
            let sample = program(
                "torch_index_select",
                &[lhs, tensor(&sizes[2..], "i32")],
                "",
                "dim = 1 : i64, batch_dims = 0 : i64",
                &product,
            );
            Sample { indices: Some((1, sizes[1])), ..sample }
        }
    }
}
