//! Loops that are unrolled, or whose fixed work is done before them, on about a given number of elements.

use shlo_ops::types::joined;

use crate::random_groups::function;
use crate::random_ops::{Draw, Sample, tensor};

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
    let body = format!(
        "%mapped = stablehlo.tanh %m : {matrix}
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

/// A loop of up to three turns that adds up a matrix which `op` makes from `%m`, given their type, that of an
/// element, and their columns. `%m` mostly stays the same, and nothing else could leave the loop.
fn invariant(draw: &mut Draw, count: usize, op: fn(&str, &str, usize) -> String) -> Sample {
    let (size, element) = (count.min(2_000).isqrt() + 1, draw.pick(&["f32", "f64", "i32"]));
    let [matrix, scalar] = [&[size, size][..], &[]].map(|shape| tensor(shape, element));
    let body = format!(
        "%made = {}
         %sum = stablehlo.add %a, %made : {matrix}",
        op(&matrix, &scalar, size)
    );
    let next = draw.pick(&["%m", "%m", "%sum"]);
    let state = [["%a", "%x", "%sum", &matrix], ["%m", "%y", next, &matrix]];
    let ops = counted_loop(draw.below(4), &state, &body);
    let indices = tensor(&[size], "i8");
    let arguments = [("%x", &*matrix), ("%y", &matrix), ("%init", &scalar), ("%at", &indices)];
    function(&arguments, &ops, &[("%r#1", &matrix)])
}

pub fn invariant_window(draw: &mut Draw, count: usize) -> Sample {
    invariant(draw, count, |matrix, scalar, _| {
        format!(
            "\"stablehlo.reduce_window\"(%m, %init) <{{window_dimensions = array<i64: 1, 2>, padding = dense<[[0, 0], [1, 0]]> : tensor<2x2xi64>}}> ({{
             ^bb0(%p: {scalar}, %q: {scalar}):
               %both = stablehlo.add %p, %q : {scalar}
               stablehlo.return %both : {scalar}
             }}) : ({matrix}, {scalar}) -> {matrix}"
        )
    })
}

pub fn invariant_sort(draw: &mut Draw, count: usize) -> Sample {
    invariant(draw, count, |matrix, scalar, _| {
        format!(
            "\"stablehlo.sort\"(%m) <{{dimension = 1 : i64, is_stable = true}}> ({{
             ^bb0(%p: {scalar}, %q: {scalar}):
               %less = stablehlo.compare LT, %p, %q : ({scalar}, {scalar}) -> tensor<i1>
               stablehlo.return %less : tensor<i1>
             }}) : ({matrix}) -> {matrix}"
        )
    })
}

pub fn invariant_gather(draw: &mut Draw, count: usize) -> Sample {
    invariant(draw, count, |matrix, _, size| {
        format!(
            "\"stablehlo.gather\"(%m, %at) <{{
               dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
               slice_sizes = array<i64: 1, {size}>
             }}> : ({matrix}, tensor<{size}xi8>) -> {matrix}"
        )
    })
}

pub fn invariant_convolution(draw: &mut Draw, count: usize) -> Sample {
    invariant(draw, count, |matrix, _, _| {
        format!(
            "stablehlo.convolution(%m, %y) dim_numbers = [b, f]x[i, o]->[b, f], window = {{}}
             {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : ({matrix}, {matrix}) -> {matrix}"
        )
    })
}
