//! Estimates of work and memory, and profiles.

use rstest::rstest;
use shlo_backends::Options;
use shlo_fast::cost::{Estimate, estimate};
use shlo_fast::profile::Profiler;
use shlo_interpreter::{Program, Run};
use shlo_ops::op::Cost;

use crate::support::{awkward, tensor_type};

fn estimate_of(text: &str) -> Estimate {
    estimate(&Program::parse(text).unwrap(), None).unwrap()
}

#[test]
fn a_multiply_add_counts_as_two_and_elided_weights_count_as_memory() {
    let estimate = estimate_of(
        "func.func @main(%a: tensor<10x20xf32>) -> tensor<10x30xf32> {
            %b = stablehlo.constant dense_resource<__elided__> : tensor<20x30xf32>
            %r = stablehlo.dot %a, %b : (tensor<10x20xf32>, tensor<20x30xf32>) -> tensor<10x30xf32>
            return %r : tensor<10x30xf32>
        }",
    );
    assert_eq!(
        estimate.total(),
        Cost { flops: 2.0 * 6000.0, bytes: 4.0 * (200.0 + 600.0 + 300.0) }
    );
    assert_eq!((estimate.persistent_bytes, estimate.temporary_bytes), (3200.0, 1200.0));
    assert!(estimate.guesses.is_empty());
}

#[test]
fn a_product_that_takes_in_its_neighbours_is_computed_once() {
    let (flat, square) = ("tensor<2x128x128xf32>", "tensor<256x128xf32>");
    let estimate = estimate_of(&format!(
        "func.func @main(%a: {square}, %b: tensor<128x128xf32>, %c: {flat}) -> {flat} {{
            %p = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : ({square}, tensor<128x128xf32>) -> {square}
            %q = stablehlo.add %p, %a : {square}
            %r = stablehlo.reshape %q : ({square}) -> {flat}
            %s = stablehlo.multiply %r, %c : {flat}
            return %s : {flat}
        }}"
    ));
    assert_eq!(estimate.total().flops, 256.0 * 128.0 * (2.0 * 128.0 + 2.0));
}

#[test]
fn a_temporary_is_freed_at_its_last_use() {
    let step = |to, from| {
        format!(
            "{to} = stablehlo.dot {from}, %w : (tensor<5x5xf64>, tensor<5x5xf64>) -> tensor<5x5xf64>\n"
        )
    };
    let body = step("%a", "%w") + &step("%b", "%a") + &step("%c", "%b") + &step("%d", "%c");
    let text = format!(
        "func.func @main(%w: tensor<5x5xf64>) -> tensor<5x5xf64> {{ {body} return %d : tensor<5x5xf64> }}"
    );
    assert_eq!(estimate_of(&text).temporary_bytes, 2.0 * 200.0);
}

fn counted_loop(direction: &str, limit: &str, step: i32) -> String {
    format!(
        "func.func @main(%n: tensor<i32>, %w: tensor<4x4xf32>) -> tensor<4x4xf32> {{
            %start = stablehlo.constant dense<2> : tensor<i32>
            %ten = stablehlo.constant dense<10> : tensor<i32>
            %step = stablehlo.constant dense<{step}> : tensor<i32>
            %r:2 = stablehlo.while(%i = %start, %x = %w) : tensor<i32>, tensor<4x4xf32> cond {{
                %go = stablehlo.compare {direction}, %i, {limit} : (tensor<i32>, tensor<i32>) -> tensor<i1>
                stablehlo.return %go : tensor<i1>
            }} do {{
                %j = stablehlo.add %i, %step : tensor<i32>
                %y = stablehlo.dot %x, %w : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
                stablehlo.return %j, %y : tensor<i32>, tensor<4x4xf32>
            }}
            return %r#1 : tensor<4x4xf32>
        }}"
    )
}

#[rstest]
#[case("LT", "%ten", 1, 8.0, false)]
#[case("LT", "%ten", 3, 3.0, false)]
#[case("LE", "%ten", 2, 5.0, false)]
#[case("GE", "%step", -1, 4.0, false)]
#[case::unknown_limit("LT", "%n", 1, 1.0, true)]
fn a_loop_counts_once_for_each_trip(
    #[case] direction: &str,
    #[case] limit: &str,
    #[case] step: i32,
    #[case] trips: f64,
    #[case] guessed: bool,
) {
    let estimate = estimate_of(&counted_loop(direction, limit, step));
    let dot = estimate.ops.iter().find(|op| op.name.starts_with("dot")).unwrap();
    assert_eq!((dot.runs, dot.cost.flops), (trips, trips * 128.0));
    assert_eq!(!estimate.guesses.is_empty(), guessed);
}

/// A scan over layers of 1 MB, or over slices of that size whose rows lie apart.
#[rstest]
#[case::shared(1024, 0.0)]
#[case::copied(2048, 1.0)]
fn a_slice_counts_only_if_it_is_copied(#[case] columns: usize, #[case] megabytes: f64) {
    let text = "func.func @main(%w: W, %x: X) -> X {
        %zero = stablehlo.constant dense<0> : I
        %step = stablehlo.constant dense<256> : I
        %end = stablehlo.constant dense<4096> : I
        %r:2 = stablehlo.while(%i = %zero, %h = %x) : I, X cond {
          %go = stablehlo.compare LT, %i, %end : (I, I) -> tensor<i1>
          stablehlo.return %go : tensor<i1>
        } do {
          %layer = stablehlo.dynamic_slice %w, %i, %zero, sizes = [256, 1024] : (W, I, I) -> S
          %up = stablehlo.dot_general %h, %layer, contracting_dims = [1] x [0] : (X, S) -> U
          %down = stablehlo.dot_general %up, %layer, contracting_dims = [1] x [1] : (U, S) -> X
          %next = stablehlo.add %i, %step : I
          stablehlo.return %next, %down : I, X
        }
        return %r#1 : X
    }"
    .replace('W', &format!("tensor<4096x{columns}xf32>"))
    .replace('X', "tensor<1x256xf32>")
    .replace('S', "tensor<256x1024xf32>")
    .replace('U', "tensor<1x1024xf32>")
    .replace('I', "tensor<i32>");
    let estimate = estimate_of(&text);
    assert_eq!((estimate.temporary_bytes / f64::from(1 << 20)).floor(), megabytes);
    assert_eq!(estimate.ops.iter().any(|op| op.name.contains("slice")), megabytes > 0.0);
}

#[test]
fn a_dynamic_size_is_a_guess() {
    let text = "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> { %y = stablehlo.abs %x : tensor<?xf32>\n return %y : tensor<?xf32> }";
    assert!(!estimate_of(text).guesses.is_empty());
}

#[test]
fn a_profile_counts_the_runs_of_each_line() {
    let executable = Program::parse(&counted_loop("LT", "%ten", 1))
        .unwrap()
        .prepare(&Options::default())
        .unwrap();
    let arguments = [tensor_type(&[], "i32"), tensor_type(&[4, 4], "f32")]
        .map(|ty| awkward(&ty, 0, false).into());
    let profiler = Profiler::default();
    executable
        .run_with(arguments.into(), Run { observer: Some(&profiler), ..Run::default() })
        .unwrap();
    let profile = profiler.finish();
    let runs = |line| {
        profile.by_line().iter().find(|site| site.location.line() == line).map(|site| site.runs)
    };
    assert_eq!([runs(5), runs(6), runs(10)], [Some(1), Some(9), Some(8)]);
    assert_eq!(profile.events.len(), profile.sites.iter().map(|site| site.runs).sum::<usize>());
}
