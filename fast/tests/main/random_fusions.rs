//! Programs whose products take in their neighbours, or whose rows stay in the cache, on about a given number of elements.

use shlo_ops::types::joined;

use crate::random_groups::{function, splat};
use crate::random_ops::{Draw, Sample, body, select, tensor};

/// A product of narrow operands, stored either way round, or of a slice that is widened first.
pub fn narrow_dot(draw: &mut Draw, count: usize) -> Sample {
    let depth = draw.pick(&[1, 3, 4, 8, 20, 33, 64]);
    let (rows, columns) = (draw.pick(&[1, 1, 2, 3, 7, 20, 50]), count.min(60_000).div_ceil(depth));
    let (left, right, sum) = draw.pick(&[
        ("bf16", "bf16", "f32"),
        ("bf16", "bf16", "bf16"),
        ("f16", "f16", "f32"),
        ("i8", "i8", "i32"),
        ("f32", "bf16", "f32"),
        ("f32", "i8", "f32"),
    ]);
    let (side, spare) = (draw.below(2), draw.pick(&[0, 0, 3]));
    let shape = [[depth, columns], [columns, depth]][side];
    let [lhs, stored, part, rhs, product] = [
        (&[rows, depth], left),
        (&[shape[0], shape[1] + spare], right),
        (&shape, right),
        (&shape, left),
        (&[rows, columns], sum),
    ]
    .map(|(shape, element)| tensor(shape, element));
    let ops = format!("%part = stablehlo.slice %y [0:{}, {spare}:{}] : ({stored}) -> {part}
         %rhs = stablehlo.convert %part : ({part}) -> {rhs}
         %product = stablehlo.dot_general %x, %rhs, contracting_dims = [1] x [{side}] : ({lhs}, {rhs}) -> {product}", shape[0], shape[1] + spare);
    function(&[("%x", &lhs), ("%y", &stored)], &ops, &[("%product", &product)])
}

/// A few rows times weights that are unpacked from 4 bits and scaled.
pub fn dequantized_dot(draw: &mut Draw, count: usize) -> Sample {
    let (pairs, rows, side) = (draw.pick(&[1, 5, 16, 100]), 1 + draw.below(4), draw.below(2));
    let shape = [count.min(300_000).div_ceil(2 * pairs), 2 * pairs];
    let [packed, both, nibbles] = [&[shape[0], pairs, 1][..], &[shape[0], pairs, 2], &shape]
        .map(|shape| tensor(shape, "ui8"));
    let [wide, scales, lhs, product] =
        [&shape[..], &shape[..1], &[rows, shape[side]], &[rows, shape[1 - side]]]
            .map(|shape| tensor(shape, "f32"));
    let ops = format!("{}\n{}
         %low = stablehlo.and %packed, %mask : {packed}
         %high = stablehlo.shift_right_logical %packed, %four : {packed}
         %both = stablehlo.concatenate %low, %high, dim = 2 : ({packed}, {packed}) -> {both}
         %nibbles = stablehlo.reshape %both : ({both}) -> {nibbles}
         %wide = stablehlo.convert %nibbles : ({nibbles}) -> {wide}
         %spread = stablehlo.broadcast_in_dim %scales, dims = [0] : ({scales}) -> {wide}
         %weights = stablehlo.multiply %wide, %spread : {wide}
         %product = stablehlo.dot_general %x, %weights, contracting_dims = [1] x [{side}] : ({lhs}, {wide}) -> {product}", splat("%mask", 15, &packed), splat("%four", 4, &packed));
    function(
        &[("%x", &lhs), ("%packed", &packed), ("%scales", &scales)],
        &ops,
        &[("%product", &product)],
    )
}

/// Reductions of rows, each followed by a use of its results, as in a softmax or a norm. A use may
/// read other rows than its own, and any value may be a result too.
pub fn rows(draw: &mut Draw, count: usize) -> Sample {
    let (columns, element) =
        (draw.pick(&[2, 9, 32, 61, 500]), draw.pick(&["f32", "f32", "f64", "i32"]));
    let rows = count.min(300_000).div_ceil(columns);
    let [ty, line, scalar] =
        [&[rows, columns][..], &[rows], &[]].map(|shape| tensor(shape, element));
    // The result of a `pad` may be overwritten, and an argument may not.
    let padding = draw.pick(&[0, 1, 1]);
    let given = tensor(&[rows, columns - padding], element);
    let mut ops = format!(
        "%v0 = stablehlo.pad %x, %init, low = [0, 0], high = [0, {padding}], interior = [0, 0] : ({given}, {scalar}) -> {ty}\n"
    );
    let (stages, mut kept) = (1 + draw.below(3), Vec::new());
    for stage in 1..=stages {
        let (before, body, op) =
            (stage - 1, draw.pick(&["add", "maximum"]), draw.pick(&["subtract", "multiply"]));
        ops += &format!("%total{stage} = stablehlo.reduce(%v{before} init: %init) applies stablehlo.{body} across dimensions = [1] : ({ty}, {scalar}) -> {line}
             %spread{stage} = stablehlo.broadcast_in_dim %total{stage}, dims = [0] : ({line}) -> {ty}
             %other{stage} = stablehlo.reverse %v{}, dims = [{}] : {ty}
             %v{stage} = stablehlo.{op} %other{stage}, %spread{stage} : {ty}\n", draw.below(stage), draw.pick(&["", "", "", "0", "1"]));
        kept.extend(
            [(format!("%total{stage}"), &line), (format!("%other{stage}"), &ty)]
                .into_iter()
                .filter(|_| draw.one_in(4)),
        );
    }
    kept.push((format!("%v{stages}"), &ty));
    let results: Vec<_> = kept.iter().map(|(name, ty)| (&**name, &***ty)).collect();
    function(&[("%x", &given), ("%init", &scalar)], &ops, &results)
}

/// A reduction of squares, as in a norm, which may be of a view or be needed again.
pub fn squares(draw: &mut Draw, count: usize) -> Sample {
    let element = draw.pick(&["f32", "f32", "f64", "i32"]);
    let columns = draw.pick(&[3, 5, 16, 61, 64, 257, 1100, 4097, 20_000]).min(count);
    let (rows, dimension) = (count.div_ceil(columns), draw.pick(&[1, 1, 1, 0]));
    let [ty, line, scalar] = [&[rows, columns][..], &[[columns, rows][dimension]], &[]]
        .map(|shape| tensor(shape, element));
    let ops = format!(
        "%view = stablehlo.reverse %x, dims = [{}] : {ty}
         %squares = stablehlo.multiply %view, %view : {ty}
         %r = stablehlo.reduce(%squares init: %init) applies stablehlo.{} across dimensions = [{dimension}] : ({ty}, {scalar}) -> {line}",
        draw.pick(&["", "", "", "0", "1"]),
        draw.pick(&["add", "add", "add", "maximum"])
    );
    let results = [("%r", &*line), ("%squares", &*ty)];
    function(&[("%x", &ty), ("%init", &scalar)], &ops, &results[..draw.pick(&[1, 1, 1, 2])])
}

/// The union of two shifts, of one value or of two, by amounts that may be beyond the width.
pub fn rotation(draw: &mut Draw, count: usize) -> Sample {
    let ty = tensor(&[count.min(20_000)], draw.pick(&["ui32", "i32", "ui16"]));
    let ops = format!(
        "%left = stablehlo.shift_left %x, %a : {ty}
         %right = stablehlo.shift_right_logical {}, %b : {ty}
         %r = stablehlo.or {} : {ty}",
        draw.pick(&["%x", "%x", "%a"]),
        draw.pick(&["%left, %right", "%left, %right", "%right, %left"])
    );
    function(&[("%x", &ty), ("%a", &ty), ("%b", &ty)], &ops, &[("%r", &ty)])
}

/// A scatter of one window to a constant place, which may be partly or wholly outside the input.
pub fn one_window(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) = (1 + draw.below(3), draw.element());
    let shape = draw.sizes(rank, count.min(30_000));
    let (inserted, spanned): (Vec<_>, Vec<_>) = (0..rank).partition(|_| draw.one_in(4));
    let extents = Vec::from_iter(
        (0..rank).map(|d| if inserted.contains(&d) { 1 } else { 1 + draw.below(shape[d]) }),
    );
    let indexed = draw.permutation(rank)[..1 + draw.below(rank)].to_vec();
    let start = |&d: &usize| {
        let last = (shape[d] - extents[d]) as i64;
        let inside = draw.below(last as usize + 1) as i64;
        draw.pick(&[inside, inside, inside, inside, last, last, 0, 0, last + 1, -1])
    };
    let starts = Vec::from_iter(indexed.iter().map(start));
    let [input, updates, indices] =
        [(&shape, element), (&select(&extents, &spanned), element), (&vec![starts.len()], "i32")]
            .map(|(shape, element)| tensor(shape, element));
    let body = body(draw.pick(&["add", "second", "second", "maximum", "subtract"]), element);
    let body = if draw.one_in(3) { body.replace("%p, %q :", "%q, %p :") } else { body };
    let ops = format!(
        "%negated = stablehlo.constant dense<{:?}> : {indices}
         %at = stablehlo.negate %negated : {indices}
         %r = \"stablehlo.scatter\"(%x, %at, %u) ({body}) {{scatter_dimension_numbers = #stablehlo.scatter<
           update_window_dims = {:?}, inserted_window_dims = {inserted:?}, scatter_dims_to_operand_dims = {indexed:?},
           index_vector_dim = 0>}} : ({input}, {indices}, {updates}) -> {input}
         %sum = stablehlo.add %r, %x : {input}",
        Vec::from_iter(starts.iter().map(|start| -start)),
        Vec::from_iter(0..spanned.len()),
    );
    function(&[("%x", &input), ("%u", &updates)], &ops, &[(draw.pick(&["%r", "%sum"]), &input)])
}

/// Arithmetic that mostly goes on from its last result, on whole tensors, rows, columns and scalars.
pub fn arithmetic(draw: &mut Draw, count: usize) -> Sample {
    let (columns, element) =
        (draw.pick(&[1, 2, 3, 4, 5, 17, 130, 700]), draw.pick(&["f32", "f32", "f64"]));
    let rows = count.min(100_000).div_ceil(columns);
    let [ty, column, row, scalar] =
        [&[rows, columns][..], &[rows], &[columns], &[]].map(|shape| tensor(shape, element));
    let mut ops = format!(
        "%v1 = stablehlo.broadcast_in_dim %column, dims = [0] : ({column}) -> {ty}
         %v2 = stablehlo.broadcast_in_dim %row, dims = [1] : ({row}) -> {ty}
         %v3 = stablehlo.broadcast_in_dim %scalar, dims = [] : ({scalar}) -> {ty}\n{}\n",
        splat("%v4", draw.pick(&[0, 3]), &ty)
    );
    let last = 5 + draw.pick(&[0, 1, 2, 4, 8, 24]);
    for at in 5..=last {
        let other = if draw.one_in(5) { at - 1 - draw.below(2) } else { draw.below(5) };
        let pair = [if draw.one_in(6) || at == 5 { draw.below(at) } else { at - 1 }, other];
        let op = draw.pick(&["add", "subtract", "multiply", "divide", "maximum", "minimum"]);
        let side = draw.below(2);
        ops += &match draw.below(12) {
            0 => format!("%v{at} = chlo.square %v{} : {ty} -> {ty}\n", pair[0]),
            1 => format!("%v{at} = stablehlo.negate %v{} : {ty}\n", pair[0]),
            2..5 => {
                let [a, b, c] = [pair[0], pair[1], draw.below(at)];
                let [a, b, c] = draw.pick(&[[a, b, c], [b, a, c], [b, c, a]]);
                format!("%v{at} = stablehlo.fma %v{a}, %v{b}, %v{c} : {ty}\n")
            }
            _ => format!("%v{at} = stablehlo.{op} %v{}, %v{} : {ty}\n", pair[side], pair[1 - side]),
        };
    }
    let results = [5 + draw.below(last - 4), last].map(|at| format!("%v{at}"));
    let results = results.each_ref().map(|name| (&**name, &*ty));
    let arguments = [("%v0", &*ty), ("%column", &column), ("%row", &row), ("%scalar", &scalar)];
    function(&arguments, &ops, &results[draw.below(2)..])
}

/// Rolls by any amount, with empty parts too, and joins of slices that overlap or repeat.
pub fn roll(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) =
        (1 + draw.below(3), draw.pick(&["f32", "f64", "i1", "bf16", "complex<f64>"]));
    let (shape, d) = (draw.sizes(rank, count), draw.below(rank));
    let (ty, cut) = (tensor(&shape, element), draw.below(shape[d] + 1));
    let with = |size: usize| tensor(&[&shape[..d], &[size], &shape[d + 1..]].concat(), element);
    let parts = [(cut, shape[d], 1), (0, cut, 1), (draw.below(shape[d]), shape[d], 2)];
    let sizes = parts.map(|(start, end, step)| (end - start).div_ceil(step));
    let mut ops = String::new();
    for (at, (start, end, step)) in parts.into_iter().enumerate() {
        let range = |own: usize| match own == d {
            true => format!("{start}:{end}:{step}"),
            false => format!("0:{}", shape[own]),
        };
        let (ranges, part) = (joined((0..rank).map(range)), with(sizes[at]));
        ops += &format!("%p{at} = stablehlo.slice %x [{ranges}] : ({ty}) -> {part}\n");
    }
    let chosen = draw.pick(&[&[0, 1][..], &[0, 1], &[2, 0, 1], &[1, 1, 0]]);
    let whole = with(chosen.iter().map(|&at| sizes[at]).sum());
    ops += &format!(
        "%r = stablehlo.concatenate {}, dim = {d} : ({}) -> {whole}",
        joined(chosen.iter().map(|at| format!("%p{at}"))),
        joined(chosen.iter().map(|&at| with(sizes[at])))
    );
    function(&[("%x", &ty)], &ops, &[("%r", &whole)])
}

/// Arithmetic on the coordinates of points, and sums over the coordinates and over the points.
pub fn points(draw: &mut Draw, count: usize) -> Sample {
    let (rank, element) = (2 + draw.below(4), draw.pick(&["f32", "f32", "f64", "i32"]));
    let count = count.min(100_000).div_ceil(rank);
    let [all, column, line, point, scalar] =
        [&[count, rank][..], &[count, 1], &[count], &[rank], &[]]
            .map(|shape| tensor(shape, element));
    let [a, b] = [(); 2].map(|()| draw.below(rank));
    let ops = format!(
        "%a = stablehlo.slice %x [0:{count}, {a}:{}] : ({all}) -> {column}
         %b = stablehlo.slice %x [0:{count}, {b}:{}] : ({all}) -> {column}
         %product = stablehlo.multiply %a, %b : {column}
         %sums = stablehlo.reduce(%x init: %init) applies stablehlo.add across dimensions = [1] : ({all}, {scalar}) -> {line}
         %total = stablehlo.reduce(%x init: %init) applies stablehlo.{} across dimensions = [0] : ({all}, {scalar}) -> {point}",
        a + 1,
        b + 1,
        draw.pick(&["add", "add", "maximum"]),
    );
    let results = [("%product", &*column), ("%sums", &line), ("%total", &point)];
    function(&[("%x", &all), ("%init", &scalar)], &ops, &results)
}
