//! Generated inputs fit what they feed.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::Tensor;

use super::{Generator, Trial};
use shlo_files::{assemble, flatten};

fn program(arguments: &str, result: &str, body: &str) -> Program {
    let text =
        format!("func.func @main({arguments}) -> {result} {{ {body}\n return %y : {result} }}");
    Program::parse(&text.replace('F', "tensor<64xf32>").replace('I', "tensor<64xi32>")).unwrap()
}

/// The inputs at every scale.
fn trials(program: &Program) -> Vec<Vec<Tensor>> {
    let generator = Generator::new(program, None).unwrap();
    generator
        .trials(true, false)
        .into_iter()
        .map(|trial| generator.fill(trial, 7, &[]).unwrap())
        .collect()
}

fn numbers(tensor: &Tensor) -> Vec<f64> {
    tensor.scalars().map(|value| value.to_f64()).collect()
}

#[rstest]
#[case::log("%y = stablehlo.log %x : F", |x| x > 0.0)]
#[case::through_moves("%0 = stablehlo.reverse %x, dims = [0] : F\n %y = stablehlo.sqrt %0 : F", |x| x > 0.0)]
#[case::through_negation("%0 = stablehlo.negate %x : F\n %y = stablehlo.rsqrt %0 : F", |x| x < 0.0)]
#[case::through_an_offset(
    "%c = stablehlo.constant dense<3.0> : F\n %0 = stablehlo.subtract %x, %c : F\n %y = stablehlo.log %0 : F",
    |x| x > 3.0
)]
#[case::divisor("%c = stablehlo.constant dense<3.0> : F\n %y = stablehlo.divide %c, %x : F", |x: f64| x.abs() > 1e-4)]
#[case::interval("%y = chlo.atanh %x : F -> F", |x: f64| x.abs() < 1.0)]
fn floats_stay_in_the_domain(#[case] body: &str, #[case] is_valid: fn(f64) -> bool) {
    for inputs in trials(&program("%x: F", "F", body)) {
        let values = numbers(&inputs[0]);
        assert!(values.iter().all(|&x| is_valid(x)), "{values:?}");
        assert!(values.iter().any(|&x| x != values[0]));
    }
}

#[test]
fn a_square_under_a_root_keeps_both_signs() {
    let body = "%0 = stablehlo.multiply %x, %x : F\n %y = stablehlo.sqrt %0 : F";
    let values = numbers(&trials(&program("%x: F", "F", body))[0][0]);
    assert!(values.iter().any(|&x| x < 0.0) && values.iter().any(|&x| x > 0.0));
}

#[test]
fn indices_cover_the_table_through_the_wrapping_of_negative_ones() {
    let body = r#"
        %zero = stablehlo.constant dense<0> : I
        %size = stablehlo.constant dense<1000> : I
        %below = stablehlo.compare LT, %i, %zero : (I, I) -> tensor<64xi1>
        %wrapped = stablehlo.add %i, %size : I
        %index = stablehlo.select %below, %wrapped, %i : tensor<64xi1>, I
        %y = "stablehlo.gather"(%table, %index) {slice_sizes = array<i64: 1>, dimension_numbers =
          #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}
          : (tensor<1000xf32>, I) -> F"#;
    for inputs in trials(&program("%table: tensor<1000xf32>, %i: I", "F", body)) {
        let indices = inputs[1].integers();
        assert!(indices.iter().all(|index| (0..1000).contains(index)), "{indices:?}");
        assert!(indices.iter().any(|&index| index > 500));
    }
}

#[test]
fn integer_divisors_are_not_zero() {
    for inputs in trials(&program("%a: I, %b: I", "I", "%y = stablehlo.divide %a, %b : I")) {
        assert!(!inputs[1].integers().contains(&0));
    }
}

#[test]
fn a_matrix_under_cholesky_has_a_factor() {
    let ty = "tensor<2x12x12xf32>";
    let program = program(
        &format!("%x: {ty}"),
        ty,
        &format!("%y = stablehlo.cholesky %x, lower = true : {ty}"),
    );
    let executable = program.prepare(&Options::default()).unwrap();
    for inputs in trials(&program) {
        let factor = flatten(
            &executable.run(assemble(executable.argument_types(), inputs).unwrap()).unwrap(),
        );
        assert!(numbers(&factor[0]).iter().all(|x| x.is_finite()));
    }
}

#[test]
fn a_loop_runs_a_few_turns() {
    let body = "
        %zero = stablehlo.constant dense<0> : tensor<i32>
        %one = stablehlo.constant dense<1> : tensor<i32>
        %y, %same = stablehlo.while(%i = %zero, %bound = %n) : tensor<i32>, tensor<i32>
        cond {
          %more = stablehlo.compare NE, %i, %bound : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
        } do {
          %next = stablehlo.add %i, %one : tensor<i32>
          stablehlo.return %next, %bound : tensor<i32>, tensor<i32>
        }";
    for inputs in trials(&program("%n: tensor<i32>", "tensor<i32>", body)) {
        assert!((1..=8).contains(&inputs[0].integer(0)));
    }
}

#[test]
fn an_argument_depends_on_the_seed_but_not_on_which_others_are_given() {
    let generator =
        Generator::new(&program("%a: F, %b: F", "F", "%y = stablehlo.add %a, %b : F"), None)
            .unwrap();
    let fill =
        |seed, given: &[Option<Tensor>]| generator.fill(Trial::ORDINARY, seed, given).unwrap();
    let [a, b] = fill(1, &[]).try_into().unwrap();
    assert!(a != b && fill(2, &[])[0] != a);
    assert!(fill(1, &[Some(b.clone())]) == [b.clone(), b]);
}

#[test]
fn a_whole_exponent_that_is_converted_and_broadcast_leaves_its_base_any_sign() {
    let body = "%two = arith.constant dense<2> : tensor<i64>
      %0 = stablehlo.convert %two : (tensor<i64>) -> tensor<f32>
      %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> F
      %2 = stablehlo.power %x, %1 : F
      %y = stablehlo.sqrt %2 : F";
    assert!(numbers(&trials(&program("%x: F", "F", body))[0][0]).iter().any(|&x| x < 0.0));
}

/// The least and the most that the first argument takes in any trial.
fn extremes(program: &Program) -> [f64; 2] {
    let all = Vec::from_iter(trials(program).iter().flat_map(|inputs| numbers(&inputs[0])));
    [f64::min, f64::max].map(|pick| all.iter().copied().reduce(pick).unwrap())
}

#[rstest]
#[case::a_window_beside_distances("%d = stablehlo.subtract %key, %query : S\n %y = stablehlo.compare LE, %d, %n", [0.0, 199.0])]
#[case::a_window_before_a_position("%d = stablehlo.subtract %query, %n : S\n %y = stablehlo.compare GT, %key, %d", [1.0, 15.0])]
#[case::an_offset("%d = stablehlo.add %n, %query : S\n %y = stablehlo.compare LE, %key, %d", [0.0, 184.0])]
fn an_integer_spans_the_positions_that_it_moves(#[case] mask: &str, #[case] ends: [f64; 2]) {
    let body = format!(
        "%query = stablehlo.iota dim = 0 : S
         %key = stablehlo.iota dim = 1 : S
         %n = stablehlo.broadcast_in_dim %x, dims = [] : (tensor<i32>) -> S
         {mask} : (S, S) -> tensor<16x200xi1>"
    );
    let body = body.replace('S', "tensor<16x200xi32>");
    assert_eq!(extremes(&program("%x: tensor<i32>", "tensor<16x200xi1>", &body)), ends);
}

#[test]
fn an_index_goes_round_its_modulus() {
    let body = "%size = stablehlo.constant dense<64> : tensor<i32>
        %zero = stablehlo.constant dense<0> : tensor<i32>
        %one = stablehlo.constant dense<1> : tensor<i32>
        %is_zero = stablehlo.compare EQ, %size, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %divisor = stablehlo.select %is_zero, %one, %size : tensor<i1>, tensor<i32>
        %at = stablehlo.remainder %x, %divisor : tensor<i32>
        %y = stablehlo.dynamic_slice %ring, %at, sizes = [1] : (F, tensor<i32>) -> tensor<1xf32>";
    let [least, most] = extremes(&program("%x: tensor<i32>, %ring: F", "tensor<1xf32>", body));
    assert!(least == 0.0 && most > 64.0, "{least} to {most}");
}

#[test]
fn integers_that_are_requantized_take_their_whole_range() {
    let body = "%sums = stablehlo.dot %x, %w : (tensor<64x64xi8>, tensor<64xi8>) -> I
        %real = stablehlo.convert %sums : (I) -> F
        %scaled = stablehlo.multiply %real, %scale : F
        %y = stablehlo.convert %scaled : (F) -> I";
    let program = program("%x: tensor<64x64xi8>, %w: tensor<64xi8>, %scale: F", "I", body);
    assert_eq!(extremes(&program), [-128.0, 127.0]);
}

#[test]
fn a_mask_whose_count_divides_has_gaps() {
    let body = "%ones = stablehlo.convert %mask : (tensor<64xi1>) -> F
        %zero = stablehlo.constant dense<0.0> : tensor<f32>
        %count = stablehlo.reduce(%ones init: %zero) applies stablehlo.add across dimensions = [0] : (F, tensor<f32>) -> tensor<f32>
        %y = stablehlo.divide %total, %count : tensor<f32>";
    let program = program("%mask: tensor<64xi1>, %total: tensor<f32>", "tensor<f32>", body);
    assert_eq!(extremes(&program), [0.0, 1.0]);
    assert!(trials(&program).iter().all(|inputs| numbers(&inputs[0]).contains(&1.0)));
}

#[test]
fn scores_are_shifted_through_the_arithmetic_before_their_dot() {
    let body = "%turned = stablehlo.reverse %q, dims = [0] : tensor<4x64xf32>
        %mixed = stablehlo.add %q, %turned : tensor<4x64xf32>
        %scores = stablehlo.dot %mixed, %k : (tensor<4x64xf32>, tensor<64x64xf32>) -> tensor<4x64xf32>
        %least = stablehlo.constant dense<-3.0e38> : tensor<f32>
        %y = stablehlo.reduce(%scores init: %least) applies stablehlo.maximum across dimensions = [0, 1] : (tensor<4x64xf32>, tensor<f32>) -> tensor<f32>";
    let program = program("%q: tensor<4x64xf32>, %k: tensor<64x64xf32>", "tensor<f32>", body);
    let executable = program.prepare(&Options::default()).unwrap();
    let largest = |inputs| {
        let results = executable.run(assemble(executable.argument_types(), inputs).unwrap());
        numbers(&flatten(&results.unwrap())[0])[0]
    };
    assert!(trials(&program).into_iter().map(largest).any(|score| score < -1000.0));
}

#[rstest]
fn each_component_of_an_index_covers_its_own_dimension(#[values(false, true)] are_sorted: bool) {
    let body = format!(
        r#"%rows = stablehlo.iota dim = 0 : tensor<64x1xi32>
        %columns = stablehlo.reshape %labels : (I) -> tensor<64x1xi32>
        %index = stablehlo.concatenate %rows, %columns, dim = 1 : (tensor<64x1xi32>, tensor<64x1xi32>) -> tensor<64x2xi32>
        %y = "stablehlo.gather"(%table, %index) {{slice_sizes = array<i64: 1, 1>, indices_are_sorted = {are_sorted},
          dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>}}
          : (tensor<64x1000xf32>, tensor<64x2xi32>) -> F"#
    );
    let program = program("%labels: I, %table: tensor<64x1000xf32>", "F", &body);
    assert_eq!(extremes(&program), [0.0, 999.0]);
    assert_eq!(trials(&program).iter().all(|inputs| inputs[0].integers().is_sorted()), are_sorted);
}

#[test]
fn domains_that_only_touch_do_not_leave_one_number() {
    let body =
        "%0 = stablehlo.log %x : F\n %1 = stablehlo.negate %x : F\n %2 = stablehlo.log %1 : F
        %3 = stablehlo.compare GT, %x, %1 : (F, F) -> tensor<64xi1>
        %y = stablehlo.select %3, %0, %2 : tensor<64xi1>, F";
    let values = numbers(&trials(&program("%x: F", "F", body))[0][0]);
    assert!(values.iter().all(|&x| x != 0.0) && values.iter().any(|&x| x != values[0]));
}

#[test]
fn a_number_that_also_becomes_an_integer_gets_halves_and_what_it_is_tested_for() {
    let body = "%0 = stablehlo.round_nearest_even %x : F
        %1 = stablehlo.compare NE, %x, %x : (F, F) -> tensor<64xi1>
        %2 = stablehlo.convert %x : (F) -> I\n %3 = stablehlo.convert %2 : (I) -> F
        %y = stablehlo.select %1, %0, %3 : tensor<64xi1>, F";
    let all =
        Vec::from_iter(trials(&program("%x: F", "F", body)).iter().flat_map(|it| numbers(&it[0])));
    assert!(all.iter().any(|x| x.is_nan()) && all.contains(&2.5));
}

#[test]
fn an_elimination_has_to_pivot() {
    let body = r#"%y, %pivots, %info = stablehlo.custom_call @lapack_sgetrf_ffi(%x) {
          mhlo.backend_config = {}, operand_layouts = [dense<[0, 1]> : tensor<2xindex>],
          result_layouts = [dense<[0, 1]> : tensor<2xindex>, dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]}
        : (tensor<9x9xf32>) -> (tensor<9x9xf32>, tensor<9xi32>, tensor<i32>)"#;
    let needs_no_pivot = |inputs: &Vec<Tensor>| {
        let matrix = numbers(&inputs[0]);
        (0..81).all(|at| matrix[at].abs() <= matrix[at % 9 * 10].abs())
    };
    let trials = trials(&program("%x: tensor<9x9xf32>", "tensor<9x9xf32>", body));
    assert!(needs_no_pivot(&trials[0]) && !trials.iter().all(needs_no_pivot));
}
