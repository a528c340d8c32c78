//! Loops whose state goes through arithmetic and through ops that show a NaN's bits.

use shlo_ops::types::joined;

use crate::random_groups::{function, splat};
use crate::random_ops::{Draw, Sample, tensor};

const STATES: usize = 3;

/// A loop of so many `turns` around one of 0, 1 or 2, which changes three matrices. The inner loop
/// starts from the arguments in every other turn, so that not all is NaN in the end.
pub fn nested_loops(draw: &mut Draw, turns: usize) -> Sample {
    let shape = [draw.pick(&[1, 2, 3, 5, 6, 12]), draw.pick(&[1, 2, 3, 4, 5, 7, 8, 13, 37])];
    let element = draw.pick(&["f32", "f32", "f64"]);
    let (ty, index) = (tensor(&shape, element), "tensor<i32>");
    let mut values = Vec::from_iter((0..STATES).map(|k| format!("%s{k}")));
    let mut body = String::new();
    for step in 0..2 + draw.below(7) {
        let operands = [0, 1].map(|_| values[draw.below(values.len())].clone());
        values.push(format!("%v{step}"));
        body += &op(draw, &format!("%v{step}"), operands, shape, element);
    }
    let mut returned = |_| match draw.one_in(4) {
        true => values[draw.below(values.len())].clone(),
        false => values[values.len() - 1 - draw.below(3)].clone(),
    };
    let returned = joined(Vec::from_iter((0..STATES).map(&mut returned)));
    let each = |part: &dyn Fn(usize) -> String| joined((0..STATES).map(part));
    let types = each(&|_| ty.clone());
    let starts = (0..STATES)
        .map(|k| format!("%t{k} = stablehlo.select %afresh, %x{k}, %o{k} : tensor<i1>, {ty}\n"));
    let ops = format!(
        "{}
         %r:4 = stablehlo.while(%i = %zero, {}) : {index}, {types}
         cond {{
           %go = stablehlo.compare LT, %i, %turns : ({index}, {index}) -> tensor<i1>
           stablehlo.return %go : tensor<i1>
         }} do {{
           %parity = stablehlo.and %i, %one : {index}
           %afresh = stablehlo.compare EQ, %parity, %zero : ({index}, {index}) -> tensor<i1>
           {}
           %count = stablehlo.remainder %i, %three : {index}
           %inner:4 = stablehlo.while(%j = %zero, {}) : {index}, {types}
           cond {{
             %go = stablehlo.compare LT, %j, %count : ({index}, {index}) -> tensor<i1>
             stablehlo.return %go : tensor<i1>
           }} do {{
             {body}
             %later = stablehlo.add %j, %one : {index}
             stablehlo.return %later, {returned} : {index}, {types}
           }}
           %next = stablehlo.add %i, %one : {index}
           stablehlo.return %next, %inner#1, %inner#2, %inner#3 : {index}, {types}
         }}",
        [("%zero", 0), ("%one", 1), ("%three", 3), ("%turns", turns as i32)]
            .map(|(name, value)| splat(name, value, index))
            .join("\n"),
        each(&|k| format!("%o{k} = %x{k}")),
        String::from_iter(starts),
        each(&|k| format!("%s{k} = %t{k}")),
    );
    function(
        &[("%x0", &ty), ("%x1", &ty), ("%x2", &ty)],
        &ops,
        &[("%r#1", &ty), ("%r#2", &ty), ("%r#3", &ty)],
    )
}

/// Gives `v` from two matrices of its `shape`.
fn op(draw: &mut Draw, v: &str, [a, b]: [String; 2], shape: [usize; 2], element: &str) -> String {
    let of = |shape: &[usize]| tensor(shape, element);
    let ([rows, columns], d) = (shape, draw.below(2));
    let (ty, mask, scalar, line) = (of(&shape), tensor(&shape, "i1"), of(&[]), of(&[shape[1 - d]]));
    let text = match draw.below(12) {
        0..4 => {
            let name = draw.pick(&["add", "subtract", "multiply", "divide", "maximum"]);
            format!("{v} = stablehlo.{name} {a}, {b} : {ty}")
        }
        4 | 5 => {
            let name = draw.pick(&["negate", "abs", "sqrt", "log", "exponential", "tanh", "floor"]);
            format!("{v} = stablehlo.{name} {a} : {ty}")
        }
        6 => format!("{v} = stablehlo.reverse {a}, dims = [{d}] : {ty}"),
        7 => format!(
            "{v}_less = stablehlo.compare LT, {a}, {b}, {} : ({ty}, {ty}) -> {mask}
             {v} = stablehlo.select {v}_less, {b}, {a} : {mask}, {ty}",
            draw.pick(&["FLOAT", "TOTALORDER"])
        ),
        8 => format!(
            "{v}_init = stablehlo.constant dense<-1.0> : {scalar}
             {v}_line = stablehlo.reduce({a} init: {v}_init) applies stablehlo.{} across dimensions = [{d}] : ({ty}, {scalar}) -> {line}
             {v} = stablehlo.broadcast_in_dim {v}_line, dims = [{}] : ({line}) -> {ty}",
            draw.pick(&["add", "maximum"]),
            1 - d
        ),
        9 => {
            let (turned, square) = (of(&[columns, rows]), of(&[rows, rows]));
            format!(
                "{v}_turned = stablehlo.transpose {b}, dims = [1, 0] : ({ty}) -> {turned}
                 {v}_square = stablehlo.dot_general {a}, {v}_turned, contracting_dims = [1] x [0] : ({ty}, {turned}) -> {square}
                 {v} = stablehlo.dot_general {v}_square, {a}, contracting_dims = [1] x [0] : ({square}, {ty}) -> {ty}"
            )
        }
        10 => {
            let both = of(&[rows, 2 * columns]);
            let start = draw.below(columns + 1);
            format!(
                "{v}_both = stablehlo.concatenate {a}, {b}, dim = 1 : ({ty}, {ty}) -> {both}
                 {v} = stablehlo.slice {v}_both [0:{rows}, {start}:{}] : ({both}) -> {ty}",
                start + columns
            )
        }
        _ => {
            let bits = tensor(&shape, if element == "f32" { "i32" } else { "i64" });
            format!(
                "{v}_bits = stablehlo.bitcast_convert {a} : ({ty}) -> {bits}
                 {v} = stablehlo.convert {v}_bits : ({bits}) -> {ty}"
            )
        }
    };
    text + "\n"
}
