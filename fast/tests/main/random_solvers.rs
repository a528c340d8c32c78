//! Factorizations and triangular systems of about a given number of elements.

use shlo_ops::types::joined;

use crate::random_groups::{function, splat};
use crate::random_ops::{Draw, Sample, tensor};

/// A LAPACK call as JAX writes it, or the StableHLO op, on a matrix whose diagonal is large.
pub fn solver(draw: &mut Draw, count: usize) -> Sample {
    let (n, (element, letter)) =
        (count.min(20_000).isqrt() + draw.below(3), draw.pick(&[("f32", 's'), ("f64", 'd')]));
    let m = n + draw.below(9);
    let [square, tall, line] = [&[n, n][..], &[m, n], &[n]].map(|shape| tensor(shape, element));
    let (flags, pivots, info) = (tensor(&[n, n], "i1"), tensor(&[n], "i32"), tensor(&[], "i32"));
    let mut ops = format!(
        "%i = stablehlo.iota dim = 0 : {square}
         %j = stablehlo.iota dim = 1 : {square}
         %is_diagonal = stablehlo.compare EQ, %i, %j : ({square}, {square}) -> {flags}
         {}
         %a = stablehlo.select %is_diagonal, %large, %x : {flags}, {square}\n",
        splat("%large", 4 * n as i32, &square)
    );
    let lapack = |routine: &str, config: &str, (operand, ty): (&str, &str), results: &[&String]| {
        let layout = |ty: &str| {
            [
                "dense<> : tensor<0xindex>",
                "dense<0> : tensor<1xindex>",
                "dense<[0, 1]> : tensor<2xindex>",
            ][ty.matches('x').count()]
        };
        let call = format!(
            "%r:{} = stablehlo.custom_call @lapack_{letter}{routine}_ffi({operand}) {{mhlo.backend_config = {{{config}}}, operand_layouts = [{}], result_layouts = [{}]}} : ({ty}) -> ({})",
            results.len(),
            layout(ty),
            joined(results.iter().map(|ty| layout(ty))),
            joined(results)
        );
        (call, results.iter().map(|&ty| ty.clone()).collect())
    };
    let (kind, lower) = (draw.below(6), draw.one_in(2));
    let (call, types): (String, Vec<String>) = match kind {
        0 => lapack(
            "syevd",
            "mode = 86 : ui8, uplo = 76 : ui8",
            ("%x", &square),
            &[&square, &line, &info],
        ),
        1 => lapack(
            "gesdd",
            "mode = 83 : ui8",
            ("%y", &tall),
            &[&tall, &line, &tall, &square, &info],
        ),
        2 => lapack("getrf", "", ("%y", &tall), &[&tall, &pivots, &info]),
        3 => lapack("geqrf", "", ("%y", &tall), &[&tall, &line]),
        4 => (
            format!("%r:1 = stablehlo.cholesky %a, lower = {lower} : {square}"),
            vec![square.clone()],
        ),
        _ => {
            let ((b, ty, left), transpose) = (
                draw.pick(&[("%x", &square, true), ("%y", &tall, false)]),
                draw.pick(&["NO_TRANSPOSE", "TRANSPOSE"]),
            );
            (
                format!(
                    "%r:1 = \"stablehlo.triangular_solve\"(%a, {b}) {{left_side = {left}, lower = {lower}, unit_diagonal = false, transpose_a = #stablehlo<transpose {transpose}>}} : ({square}, {ty}) -> {ty}"
                ),
                vec![ty.clone()],
            )
        }
    };
    ops += &call;
    let names: Vec<_> = (0..types.len()).map(|index| format!("%r#{index}")).collect();
    let results: Vec<_> = names.iter().zip(&types).map(|(name, ty)| (&**name, &**ty)).collect();
    let takes_values_only = kind < 2 && draw.one_in(2);
    function(
        &[("%x", &square), ("%y", &tall)],
        &ops,
        if takes_values_only { &results[1..2] } else { &results },
    )
}
