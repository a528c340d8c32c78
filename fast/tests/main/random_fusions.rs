//! Programs whose products take in their neighbours, or whose rows stay in the cache, on about a given number of elements.

use shlo_ops::types::joined;

use crate::random_groups::{function, splat};
use crate::random_ops::{Draw, Sample, body, select, tensor};

/// A `while` called `%r`, whose first result counts its turns in `%i`. Each other part of its `state` has a
/// name, a first value, a next value and a type.
fn counted_loop(turns: usize, state: &[[&str; 4]], body: &str) -> String {
    let first = joined(state.iter().map(|[name, first, ..]| format!("{name} = {first}")));
    let [next, types] = [2, 3].map(|at| joined(state.iter().map(|part| part[at])));
    format!(
        "%zero = stablehlo.constant dense<0> : tensor<i32>
         %r:{} = stablehlo.while(%i = %zero, {first}) : tensor<i32>, {types}
         cond {{
           %turns = stablehlo.constant dense<{turns}> : tensor<i32>
           %go = stablehlo.compare LT, %i, %turns : (tensor<i32>, tensor<i32>) -> tensor<i1>
           stablehlo.return %go : tensor<i1>
         }} do {{
           {body}
           %step = stablehlo.constant dense<1> : tensor<i32>
           %next = stablehlo.add %i, %step : tensor<i32>
           stablehlo.return %next, {next} : tensor<i32>, {types}
         }}",
        state.len() + 1
    )
}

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

/// A round of a hash, in a loop of a few turns that takes its amounts from a table.
pub fn hash_rounds(draw: &mut Draw, count: usize) -> Sample {
    let element = draw.pick(&["ui32", "i32", "ui32", "ui16"]);
    let [ty, table, one, scalar] =
        [&[count.min(20_000)][..], &[3], &[1], &[]].map(|shape| tensor(shape, element));
    let (amounts, width) = ([(); 3].map(|()| draw.below(35)), draw.pick(&[32, 32, 32, 31, 16]));
    let body = format!(
        "%cell = stablehlo.dynamic_slice %table, %i, sizes = [1] : ({table}, tensor<i32>) -> {one}
         %amount = stablehlo.reshape %cell : ({one}) -> {scalar}
         %width = stablehlo.constant dense<{width}> : {scalar}
         %rest = stablehlo.subtract %width, %amount : {scalar}
         %amounts = stablehlo.broadcast_in_dim %amount, dims = [] : ({scalar}) -> {ty}
         %rests = stablehlo.broadcast_in_dim %rest, dims = [] : ({scalar}) -> {ty}
         %sum = stablehlo.add %a, %b : {ty}
         %left = stablehlo.shift_left %b, %amounts : {ty}
         %right = stablehlo.shift_right_logical %b, %rests : {ty}
         %rotated = stablehlo.or %left, %right : {ty}
         %mixed = stablehlo.xor {} : {ty}",
        draw.pick(&["%sum, %rotated", "%rotated, %sum", "%rotated, %rotated"]),
    );
    let rounds = counted_loop(3, &[["%a", "%x", "%sum", &ty], ["%b", "%y", "%mixed", &ty]], &body);
    let ops = format!("%table = stablehlo.constant dense<{amounts:?}> : {table}\n{rounds}");
    function(&[("%x", &ty), ("%y", &ty)], &ops, &[("%r#1", &ty), ("%r#2", &ty)])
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

/// A loop that feeds a product, a function, a reduction and a transposition back into its state.
pub fn recurrence(draw: &mut Draw, count: usize) -> Sample {
    let (columns, element) = (draw.pick(&[2, 3, 5, 9]), draw.pick(&["f32", "f32", "f64"]));
    let rows = count.div_ceil(columns);
    let [ty, square, line, scalar] = [&[rows, columns][..], &[columns, columns], &[rows], &[]]
        .map(|shape| tensor(shape, element));
    let body = format!(
        "%product = stablehlo.dot_general %a, %m, contracting_dims = [1] x [{}] : ({ty}, {square}) -> {ty}
         %mapped = stablehlo.{} %product : {ty}
         %total = stablehlo.reduce(%mapped init: %init) applies stablehlo.{} across dimensions = [1] : ({ty}, {scalar}) -> {line}
         %spread = stablehlo.broadcast_in_dim %total, dims = [0] : ({line}) -> {ty}
         %turned = stablehlo.reverse %a, dims = [{}] : {ty}
         %less = stablehlo.subtract %mapped, %spread : {ty}
         %new = stablehlo.add %less, %turned : {ty}
         %flipped = stablehlo.transpose %m, dims = [1, 0] : ({square}) -> {square}",
        draw.below(2),
        draw.pick(&["tanh", "sine", "negate"]),
        draw.pick(&["add", "maximum"]),
        draw.below(2),
    );
    let state = [["%a", "%x", "%new", &ty], ["%m", "%y", "%flipped", &square]];
    let ops = counted_loop(3, &state, &body);
    function(&[("%x", &ty), ("%y", &square), ("%init", &scalar)], &ops, &[("%r#1", &ty)])
}

/// A loop of up to three turns that multiplies a vector by a function of a matrix, which mostly stays the same.
pub fn fixed_matrix(draw: &mut Draw, count: usize) -> Sample {
    let (size, element) =
        (count.min(50_000).isqrt() + 1, draw.pick(&["f32", "f32", "f64", "bf16"]));
    let [matrix, vector, scalar] =
        [&[size, size][..], &[size], &[]].map(|shape| tensor(shape, element));
    let (factor, d) = (draw.pick(&["%m", "%mapped", "%scaled", "%y"]), draw.below(2));
    let product = match draw.below(2) {
        0 => format!("{factor}, %v, contracting_dims = [{d}] x [0] : ({matrix}, {vector})"),
        _ => format!("%v, {factor}, contracting_dims = [0] x [{d}] : ({vector}, {matrix})"),
    };
    let turns = draw.below(4);
    let mapped = match draw.below(3) {
        0 => format!(
            "\"stablehlo.reduce_window\"(%m, %init) <{{window_dimensions = array<i64: 1, 2>, padding = dense<[[0, 0], [1, 0]]> : tensor<2x2xi64>}}> ({{
             ^bb0(%a: {scalar}, %b: {scalar}):
               %sum = stablehlo.add %a, %b : {scalar}
               stablehlo.return %sum : {scalar}
             }}) : ({matrix}, {scalar}) -> {matrix}"
        ),
        _ => format!("stablehlo.tanh %m : {matrix}"),
    };
    let body = format!(
        "%mapped = {mapped}
         %total = stablehlo.reduce(%mapped init: %init) applies stablehlo.add across dimensions = [1] : ({matrix}, {scalar}) -> {vector}
         %spread = stablehlo.broadcast_in_dim {}, dims = [0] : ({vector}) -> {matrix}
         %scaled = stablehlo.multiply %spread, %y : {matrix}
         %product = stablehlo.dot_general {product} -> {vector}",
        draw.pick(&["%total", "%total", "%last"]),
    );
    let state = [
        ["%v", "%x", "%product", &vector],
        ["%m", "%y", draw.pick(&["%m", "%m", "%m", "%scaled"]), &matrix],
        ["%last", "%x", "%total", &vector],
    ];
    let ops = counted_loop(turns, &state, &body);
    let results = [("%r#1", &*vector), ("%r#2", &matrix), ("%r#3", &vector)];
    function(&[("%x", &vector), ("%y", &matrix), ("%init", &scalar)], &ops, &results)
}

/// A recurrence whose weights are fixed or not, stored either way round, and on either side of the product.
pub fn fixed_weights(draw: &mut Draw, count: usize) -> Sample {
    let (element, depth) = (draw.pick(&["f32", "f32", "f64"]), draw.pick(&[2, 5, 16, 33, 70]));
    let depth = if count < 1000 { depth.min(5) } else { depth };
    let columns = draw.pick(&[72, 113, 128, 192, 250, 256]);
    let (rows, turns) =
        draw.pick(&[(&[][..], 25), (&[1], 25), (&[2], 25), (&[5], 24), (&[2, 4], 3), (&[37], 24)]);
    let turns = if count < 5000 { 3 } else { turns };
    let (is_turned, is_stored_turned) = (draw.one_in(2), draw.one_in(3));
    let sizes = |is_turned| if is_turned { [columns, depth] } else { [depth, columns] };
    let [weights, stored] =
        [is_turned, is_turned != is_stored_turned].map(|it| tensor(&sizes(it), element));
    let [state, sums] = [depth, columns].map(|last| tensor(&[rows, &[last]].concat(), element));
    let (last, d) = (rows.len(), usize::from(is_turned));
    let product = match rows.is_empty() && draw.one_in(2) {
        true => format!("%w, %v, contracting_dims = [{d}] x [0] : ({weights}, {state})"),
        false => format!("%v, %w, contracting_dims = [{last}] x [{d}] : ({state}, {weights})"),
    };
    let whole = String::from_iter(rows.iter().map(|size| format!("0:{size}, ")));
    let body = format!(
        "%w = stablehlo.transpose %m, dims = {:?} : ({stored}) -> {weights}
         %sums = stablehlo.dot_general {product} -> {sums}
         %part = stablehlo.slice %sums [{whole}{}:{columns}] : ({sums}) -> {state}
         %new = stablehlo.tanh %part : {state}
         %negated = stablehlo.negate %m : {stored}",
        if is_stored_turned { [1, 0] } else { [0, 1] },
        columns - depth,
    );
    let parts = [
        ["%v", "%x", "%new", &state],
        ["%m", "%y", draw.pick(&["%m", "%m", "%m", "%negated"]), &stored],
        ["%all", "%z", "%sums", &sums],
    ];
    let ops = counted_loop(turns, &parts, &body);
    function(
        &[("%x", &state), ("%y", &stored), ("%z", &sums)],
        &ops,
        &[("%r#1", &state), ("%r#3", &sums)],
    )
}

/// A loop that takes a slice of a stack in each turn. It may carry the slice, or write to the stack.
pub fn layers(draw: &mut Draw, count: usize) -> Sample {
    let (mut part, element) = (draw.sizes(3, count.min(50_000)), draw.element());
    let (mut whole, first) = (part.clone(), draw.below(3));
    part[..first].fill(1);
    whole[first] += draw.below(12);
    whole[2] += usize::from(draw.one_in(5));
    let [stack, layer] = [&whole, &part].map(|shape| tensor(shape, element));
    let indices = "tensor<i32>, tensor<i32>, tensor<i32>";
    let body = format!(
        "%slice = stablehlo.dynamic_slice %m, %i, %i, %i, sizes = {part:?} : ({stack}, {indices}) -> {layer}
         %sum = stablehlo.add %v, %slice : {layer}
         %written = stablehlo.dynamic_update_slice %m, %sum, %i, %i, %i : ({stack}, {layer}, {indices}) -> {stack}"
    );
    let state = [
        ["%v", "%x", draw.pick(&["%sum", "%sum", "%sum", "%slice"]), &layer],
        ["%m", "%y", draw.pick(&["%m", "%m", "%m", "%written"]), &stack],
    ];
    let ops = counted_loop(draw.pick(&[1, 3, 10]), &state, &body);
    function(&[("%x", &layer), ("%y", &stack)], &ops, &[("%r#1", &*layer), ("%r#2", &stack)])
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
