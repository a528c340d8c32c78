//! The fast backend gives the reference's bits, for every op and every type that it takes.

use num_complex::Complex;
use proptest::prelude::*;
use rstest::rstest;
use shlo_ops::registry::FAMILIES;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Tensor};

use super::{comparison, one_op, side_by_side};
use crate::compiled_loops::in_loop;
use crate::support::{
    assert_backends_agree, assert_backends_agree_on, assert_taken, seeded, tunings,
};

const BINARY: &str = "add and atan2 compare complex divide maximum minimum mulhi multiply next_after \
    or polygamma power remainder shift_left shift_right_arithmetic shift_right_logical subtract xor zeta";

/// Types on which a compiled loop computes for itself.
const IN_REGISTERS: [&str; 10] =
    ["i1", "i8", "i32", "ui32", "i64", "ui64", "bf16", "f16", "f32", "f64"];

fn element_types() -> Vec<String> {
    let integers = [2, 4, 8, 16, 32, 64].map(|bits| [format!("i{bits}"), format!("ui{bits}")]);
    let others = ["i1", "complex<f32>", "complex<f64>"].into_iter();
    let others = others.chain(FloatType::ALL.map(FloatType::name)).map(str::to_owned);
    integers.into_iter().flatten().chain(others).collect()
}

/// The attributes, the operand types and the result type of `op` on `len` elements of `element`.
fn signature(op: &str, element: &str, len: usize) -> (String, Vec<String>, String) {
    let name = op.split_once('.').map_or(op, |(_, name)| name);
    let attributes = match name {
        "compare" => comparison(
            ["EQ", "NE", "LT", "LE", "GT", "GE"][len % 6],
            if len % 4 < 2 || element.starts_with("complex") { "NOTYPE" } else { "TOTALORDER" },
        ),
        "reduce_precision" => "exponent_bits = 4 : i32, mantissa_bits = 2 : i32".to_owned(),
        _ => String::new(),
    };
    let operands = match name {
        "select" => vec!["i1", element, element],
        "clamp" | "fma" => vec![element; 3],
        _ if BINARY.split(' ').any(|binary| binary == name) => vec![element; 2],
        _ => vec![element],
    };
    let result = match name {
        "abs" | "real" | "imag" => ElementType::from_name(element).unwrap().real().to_string(),
        "complex" => format!("complex<{element}>"),
        "convert" => "f32".to_owned(),
        _ if name == "compare" || name.starts_with("is_") => "i1".to_owned(),
        _ => element.to_owned(),
    };
    let tensor = |element: &str| format!("{len}x{element}");
    (attributes, operands.into_iter().map(tensor).collect(), tensor(&result))
}

fn lengths() -> impl Strategy<Value = usize> {
    (prop::sample::select(vec![1, 8, 16, 32, 64]), 0..3usize)
        .prop_map(|(edge, step)| edge + step - 1)
}

#[test]
fn on_every_op_and_type() {
    let families = FAMILIES.iter().filter(|(family, _)| ["elementwise", "chlo"].contains(family));
    let others = ["broadcast_", "constant", "top_k", "scan", "ragged_dot"];
    for op in families
        .flat_map(|(_, ops)| *ops)
        .filter(|op| !others.iter().any(|name| op.name.contains(name)))
    {
        let takes = |element: &String| match op.name {
            "stablehlo.remainder" if element.starts_with("complex") => false,
            "stablehlo.complex" => element == "f32" || element == "f64",
            _ => op.types.contains(ElementType::from_name(element).unwrap()),
        };
        let calls = element_types().into_iter().filter(takes).zip(17..);
        let calls: Vec<_> = calls.map(|(element, len)| signature(op.name, &element, len)).collect();
        assert_backends_agree(&side_by_side(op.name, &calls), 0);
        // So few elements stay in registers.
        let calls = element_types().into_iter().filter(takes).zip((3..9).cycle());
        let calls: Vec<_> = calls.map(|(element, len)| signature(op.name, &element, len)).collect();
        assert_backends_agree(&in_loop(&side_by_side(op.name, &calls), 3), 1);
        // A few more become nests.
        let types = IN_REGISTERS.into_iter().chain(["complex<f32>"]).map(str::to_owned);
        let calls = types.filter(takes).zip(9..);
        let calls: Vec<_> = calls.map(|(element, len)| signature(op.name, &element, len)).collect();
        if !calls.is_empty() {
            assert_backends_agree(&in_loop(&side_by_side(op.name, &calls), 3), 2);
        }
    }
    assert_taken(
        tunings()[1],
        "while.arithmetic while.packs while.halves while.nest while.vectors",
    );
}

#[test]
fn on_conversions_and_comparisons_in_a_loop() {
    for (from, len) in IN_REGISTERS.into_iter().flat_map(|from| [(from, 7), (from, 9), (from, 35)])
    {
        let (operand, pred) = (format!("{len}x{from}"), format!("{len}xi1"));
        let calls =
            IN_REGISTERS.map(|to| (String::new(), vec![operand.clone()], format!("{len}x{to}")));
        assert_backends_agree(&in_loop(&side_by_side("convert", &calls), 3), len);
        for order in ["NOTYPE"].into_iter().chain(from.contains('f').then_some("TOTALORDER")) {
            let calls = ["EQ", "NE", "LT", "LE", "GT", "GE"].map(|direction| {
                (comparison(direction, order), vec![operand.clone(); 2], pred.clone())
            });
            assert_backends_agree(&in_loop(&side_by_side("compare", &calls), 3), len);
        }
    }
    assert_taken(tunings()[1], "while.halves while.nest while.vectors");
}

#[test]
fn on_every_16_bit_float_where_rounding_twice_could_go_wrong() {
    for element in [ElementType::BF16, ElementType::F16] {
        let every = Tensor::from_slice(&[1 << 16], &Vec::from_iter(0..=u16::MAX)).unwrap();
        let every = [every.reinterpreted(element, &[1 << 16])];
        for op in ["exponential", "log", "sine", "tanh"] {
            let call = signature(op, &element.to_string(), 1 << 16);
            assert_backends_agree_on(&side_by_side(op, &[call]), &every);
        }
    }
    assert_taken(tunings()[0], "lanes.patched");
}

#[rstest]
fn on_powers_with_a_constant_exponent(#[values(3.0, -1.0, 0.5, -0.5, 2.5)] exponent: f64) {
    let check = |bases: Tensor| {
        let ty = bases.ty();
        let text = format!(
            "func.func @main(%x: {ty}) -> {ty} {{
               %y = stablehlo.constant dense<{exponent:?}> : {ty}
               %r = stablehlo.power %x, %y : {ty}
               return %r : {ty}
             }}"
        );
        assert_backends_agree_on(&text, &[bases]);
    };
    let halves = Vec::from_iter((0..=u16::MAX).step_by(4));
    for element in [ElementType::BF16, ElementType::F16] {
        let shape = [halves.len()];
        check(Tensor::from_slice(&shape, &halves).unwrap().reinterpreted(element, &shape));
    }
    let edges = [0.0, 1e-45, 1e-15, 1.0, 7e12, f32::MAX, f32::INFINITY, f32::NAN];
    let spread = (0..=u32::MAX).step_by(500_009).map(f32::from_bits);
    let singles = Vec::from_iter(edges.into_iter().flat_map(|x| [x, -x]).chain(spread));
    check(Tensor::from_slice(&[singles.len()], &singles).unwrap());
    assert_taken(tunings()[0], if exponent == 2.5 { "lanes.patched" } else { "power.constant" });
}

#[test]
fn on_complex_exponentials_that_underflow_or_overflow() {
    let sizes = [0.0, 1e-300, 1e-20, 1.0, 87.0, 103.0, 690.0, 707.0, 709.5, 744.0, 1e6];
    let parts = Vec::from_iter(sizes.iter().flat_map(|size| {
        (-4..4).map(move |step| {
            size * f64::from(2 * step + 1).signum() * (1.0 + f64::from(step) / 3000.0)
        })
    }));
    let len = parts.len().pow(2);
    for element in [ElementType::C64, ElementType::C128] {
        let number = |at: usize| {
            Scalar::Complex(Complex::new(parts[at / parts.len()], parts[at % parts.len()]))
        };
        let text =
            side_by_side("exponential", &[signature("exponential", &element.to_string(), len)]);
        assert_backends_agree_on(&text, &[Tensor::from_fn(element, &[len], number).unwrap()]);
    }
    assert_taken(tunings()[0], "lanes.patched");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn around_vector_and_tile_edges(
        op in prop::sample::select(vec![
            "multiply", "divide", "maximum", "sqrt", "floor", "round_nearest_afz", "sign", "abs",
            "exponential", "tanh", "logistic", "log", "log_plus_one", "exponential_minus_one",
            "rsqrt", "sine", "cosine", "chlo.erf", "chlo.erfc", "chlo.erf_inv", "select",
            "clamp", "compare", "fma", "exp2", "log2", "power", "atan2", "tan", "cbrt",
        ]),
        element in prop::sample::select(vec!["f32", "f64", "bf16", "f16"]),
        len in lengths(),
        tiles in prop::sample::select(vec![0, 0, 448, 960, 4032]),
        seed: u64,
    ) {
        assert_backends_agree(&side_by_side(op, &[signature(op, element, tiles + len)]), seed);
    }

    #[test]
    fn on_bitcasts(
        (narrow, wide, ratio) in prop::sample::select(vec![
            ("ui8", "f32", 4), ("bf16", "i64", 4), ("i4", "ui8", 2), ("i1", "f16", 16),
            ("complex<f32>", "complex<f64>", 2),
        ]),
        len in lengths(),
        seed: u64,
    ) {
        let (narrow, wide) = (format!("{len}x{ratio}x{narrow}"), format!("{len}x{wide}"));
        assert_backends_agree(&one_op("bitcast_convert", "", &[&narrow], &wide), seed);
        assert_backends_agree(&one_op("bitcast_convert", "", &[&wide], &narrow), seed);
    }
}
