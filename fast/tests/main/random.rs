//! `rng` and `rng_bit_generator`.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::Tensor;

use crate::support::{assert_backends_agree_on, assert_gives, run_on};

/// The expected values are XLA's.
#[rstest]
#[case("THREE_FRY", "[1, 2]", "ui16", "[1, 3]", "59732")]
#[case("THREE_FRY", "[1, 2]", "3xui32", "[1, 4]", "[43444564, 2150618427, 3979645651]")]
#[case(
    "THREE_FRY",
    "[1, 2]",
    "2x3xui32",
    "[1, 5]",
    "[[43444564, 3979645651, 1672743891], [2150618427, 3745730563, 4240503393]]"
)]
#[case("THREE_FRY", "[1, 2]", "3x3xui8", "[1, 8]", "[[84, 211, 211], [59, 3, 97], [96, 173, 23]]")]
#[case("THREE_FRY", "[1, 2]", "2xui64", "[1, 4]", "[9236835810183407956, 16087790271692313299]")]
#[case("THREE_FRY", "[1, 2]", "0x3xui32", "[1, 2]", "[]")]
#[case("DEFAULT", "[1, 2]", "5xui8", "[1, 4]", "[73, 232, 215, 217, 254]")]
#[case(
    "PHILOX",
    "[1, 2]",
    "3xui64",
    "[1, 4]",
    "[12229731395331991369, 3437131457114678231, 13465615291114923006]"
)]
#[case(
    "PHILOX",
    "[1, 18446744073709551615, 7]",
    "5xui32",
    "[1, 1, 8]",
    "[2939814351, 3089645902, 2240701313, 4013425625, 2720442693]"
)]
fn bits_and_states_are_those_of_xla(
    #[case] algorithm: &str,
    #[case] state: &str,
    #[case] output: &str,
    #[case] next_state: &str,
    #[case] bits: &str,
) {
    let state_type = format!("tensor<{}xui64>", state.split(',').count());
    let types = format!("{state_type}, tensor<{output}>");
    let text = format!(
        "func.func @main(%s: {state_type}) -> ({types}) {{
           %next, %bits = stablehlo.rng_bit_generator %s, algorithm = {algorithm} : ({state_type}) -> ({types})
           return %next, %bits : {types}
         }}"
    );
    assert_gives(&text, &[state], &[next_state, bits]);
}

/// Two equal `rng` ops.
fn draws(distribution: &str, element: &str, a: &str, b: &str) -> String {
    let (scalar, ty) = (format!("tensor<{element}>"), format!("tensor<4000x{element}>"));
    let rng = format!(
        "stablehlo.rng %a, %b, %shape, distribution = {distribution} : ({scalar}, {scalar}, tensor<1xi64>) -> {ty}"
    );
    format!(
        "func.func @main() -> ({ty}, {ty}) {{
           %a = stablehlo.constant dense<{a}> : {scalar}
           %b = stablehlo.constant dense<{b}> : {scalar}
           %shape = stablehlo.constant dense<4000> : tensor<1xi64>
           %first = {rng}
           %second = {rng}
           return %first, %second : {ty}, {ty}
         }}"
    )
}

#[rstest]
#[case("UNIFORM", "i8", "-128", "127", -1.0, 73.6)]
#[case("UNIFORM", "ui64", "0", "18446744073709551615", 9.22e18, 5.33e18)]
#[case("UNIFORM", "bf16", "1.0", "2.0", 1.5, 0.289)]
#[case("NORMAL", "f32", "3.0", "2.0", 3.0, 2.0)]
fn samples_follow_their_distribution(
    #[case] distribution: &str,
    #[case] element: &str,
    #[case] a: &str,
    #[case] b: &str,
    #[case] mean: f64,
    #[case] deviation: f64,
) {
    let results = assert_backends_agree_on(&draws(distribution, element, a, b), &[]);
    let samples: Vec<f64> = results[0].scalars().map(|sample| sample.to_f64()).collect();
    let standard = samples.iter().map(|sample| (sample - mean) / deviation);
    assert!((standard.clone().sum::<f64>() / 4000.0).abs() < 0.08);
    assert!((standard.map(|z| z * z).sum::<f64>() / 4000.0 - 1.0).abs() < 0.1);
    let interval = a.parse::<f64>().unwrap()..b.parse().unwrap();
    assert!(distribution == "NORMAL" || samples.iter().all(|sample| interval.contains(sample)));
}

#[test]
fn each_evaluation_and_each_seed_draws_anew_and_each_run_the_same() {
    let program = Program::parse(&draws("UNIFORM", "f32", "0.0", "1.0")).unwrap();
    let mut options = Options::default();
    let executable = program.prepare(&options).unwrap();
    let first = executable.run(Vec::new()).unwrap();
    assert_ne!(first[0], first[1]);
    assert_eq!(executable.run(Vec::new()).unwrap(), first);
    options.seed = 1;
    let reseeded: Vec<Tensor> = run_on(&program, &options, &[]).unwrap();
    assert_ne!(Some(&reseeded[0]), first[0].as_tensor());
}
