//! Each fast path and each fusion is taken, and gives the reference's bits: on a few hundred
//! elements with shrunken thresholds, and at real sizes.

use rstest::rstest;
use shlo_backends::{Backend, Options};

use crate::random_fusions as fusions;
use crate::random_groups as groups;
use crate::random_loops as loops;
use crate::random_networks as networks;
use crate::random_ops::{self as ops, Draw, Generator};
use crate::random_products as products;
use crate::random_solvers::solver;
use crate::support::{assert_backends_agree_on, assert_taken, rounds, run_on, tunings};

/// The elements of each case in turn.
const SMALL: [usize; 8] = [300, 40, 900, 120, 7, 500, 2_000, 200];
/// Most are cheap, and already cross the tables and blocks.
const LARGE: [usize; 16] = [
    1_000_000, 1_000, 2_000, 4_000, 6_000, 8_000, 10_000, 15_000, 20_000, 25_000, 30_000, 40_000,
    50_000, 70_000, 100_000, 250_000,
];

#[derive(Clone, Copy, PartialEq)]
enum Thresholds {
    Shrunken,
    Real,
}

#[rstest]
#[case::gather(ops::gather, 96, "stablehlo.gather rows.tables rows.pattern threads")]
#[case::scatter(
    ops::scatter,
    96,
    "stablehlo.scatter scatter.short_rows scatter.short_windows scatter.rows scatter.elements rows.tables"
)]
#[case::scatter_of_halves(ops::scatter_of_halves, 64, "scatter.halves")]
#[case::pixels(ops::pixels, 48, "copy.reversed_channels copy.mirrored_pixels")]
#[case::window(
    ops::window,
    48,
    "reduce_window.kernel reduce_window.cumulative reduce_window.lanes reduce_window.running_lanes stablehlo.select_and_scatter"
)]
#[case::reduce(
    ops::reduce,
    48,
    "reduce.kernel reduce.blocks reduce.pairwise reduce.fold reduce.rows reduce.short_columns threads"
)]
#[case::layout(ops::layout, 64, "view stablehlo.pad stablehlo.concatenate threads")]
#[case::dot_general(
    products::dot_general,
    64,
    "gemm.in_place gemm.packed gemm.streaming gemm.transposed gemm.lanewise threads"
)]
#[case::tiny_matrices(products::tiny_matrices, 32, "gemm.tiny threads")]
#[case::convolution(
    products::convolution,
    96,
    "stablehlo.convolution convolution.without_holes gemm.packed gemm.every_other"
)]
#[case::epilogue(
    networks::epilogue,
    48,
    "shlo.fusion.epilogue convolution.constant_kernel gemm.panels"
)]
#[case::after_relu(networks::after_relu, 16, "gemm.zero_steps gemm.zero_steps_after_all")]
#[case::features_first(
    networks::features_first,
    32,
    "convolution.features_last convolution.constant_kernel gemm.panels gemm.panelwise"
)]
#[case::arg_extreme(groups::arg_extreme, 16, "shlo.fusion.arg_extreme reduce.extremes")]
#[case::sort(groups::sort, 16, "stablehlo.sort chlo.top_k")]
#[case::elementwise(
    groups::elementwise,
    16,
    "shlo.fusion fusion.iota lanes.round_trip sigmoid threads"
)]
#[case::arithmetic(fusions::arithmetic, 64, "lanes.chain lanes.row_scalar lanes.short_repeats")]
#[case::reduced_group(groups::reduced_group, 24, "fusion.reduce fusion.widen")]
#[case::transposed_dot(
    groups::transposed_dot,
    16,
    "fusion.dot_views fusion.dot_transpose shlo.fusion.dot gemm.gathered"
)]
#[case::loops(groups::loops, 16, "fusion.unroll")]
#[case::narrow_dot(fusions::narrow_dot, 48, "gemm.widening fusion.dot_views")]
#[case::dequantized_dot(fusions::dequantized_dot, 16, "fusion.dot_group concatenate.interleave")]
#[case::squares(fusions::squares, 32, "reduce.squares")]
#[case::rows(fusions::rows, 32, "shlo.fusion.rows fusion.rows_in_place")]
#[case::fixed_matrix(loops::fixed_matrix, 32, "while.hoisted while.transposed gemm.brief")]
#[case::fixed_weights(loops::fixed_weights, 16, "while.packed_weights gemm.in_place")]
#[case::invariant_window(loops::invariant_window, 8, "while.hoisted")]
#[case::invariant_sort(loops::invariant_sort, 8, "while.hoisted")]
#[case::invariant_gather(loops::invariant_gather, 8, "while.hoisted")]
#[case::invariant_convolution(loops::invariant_convolution, 8, "while.hoisted")]
#[case::layers(loops::layers, 32, "dynamic_slice.lent")]
#[case::points(fusions::points, 32, "lanes.short_strides reduce.tiny_rows reduce.short_columns")]
#[case::roll(fusions::roll, 16, "shlo.fusion.concatenate")]
#[case::rotation(fusions::rotation, 8, "rotation")]
#[case::hash_rounds(loops::hash_rounds, 16, "rotation.xor")]
#[case::one_window(fusions::one_window, 48, "fusion.one_window")]
#[case::solver(
    solver,
    24,
    "stablehlo.cholesky stablehlo.triangular_solve linalg.product linalg.strips lapack.values_only"
)]
#[case::dynamic(
    groups::dynamic,
    32,
    "stablehlo.dynamic_broadcast_in_dim stablehlo.dynamic_gather stablehlo.dynamic_iota stablehlo.dynamic_pad \
     stablehlo.dynamic_slice stablehlo.dynamic_update_slice stablehlo.real_dynamic_slice stablehlo.dynamic_conv"
)]
#[case::others(
    groups::others,
    64,
    "lanes stablehlo.iota stablehlo.bitcast_convert stablehlo.fft stablehlo.rng_bit_generator stablehlo.dot \
     stablehlo.einsum stablehlo.unary_einsum chlo.ragged_dot stablehlo.torch_index_select"
)]
fn are_taken_and_give_the_bits_of_the_reference(
    #[case] generate: Generator,
    #[case] cases: usize,
    #[case] paths: &str,
    #[values(Thresholds::Shrunken, Thresholds::Real)] thresholds: Thresholds,
) {
    let rounds = rounds();
    let [standard, shrunken] = tunings();
    if thresholds == Thresholds::Shrunken {
        for case in 0..4 * cases * rounds {
            let mut draw = Draw::new(!(case as u64));
            let sample = generate(&mut draw, SMALL[case % SMALL.len()]);
            assert_backends_agree_on(&sample.text, &sample.arguments(&mut draw, case % 3 == 0));
        }
        return assert_taken(shrunken, paths);
    }
    for case in 0..cases * rounds {
        let mut draw = Draw::new(case as u64);
        // The reference takes a second for the largest, so only the first case of a round has it.
        let count =
            LARGE[case % LARGE.len()].min(if case % cases == 0 { usize::MAX } else { 250_000 });
        let sample = generate(&mut draw, count);
        let (program, arguments) = (sample.program(), sample.arguments(&mut draw, false));
        let mut options = Options::default();
        options.backend = Backend::Reference;
        let expected = run_on(&program, &options, &arguments).unwrap();
        for threads in 1..=4 {
            (options.backend, options.threads, options.tuning) =
                (Backend::Fast, Some(threads), standard);
            let is_equal = run_on(&program, &options, &arguments).unwrap() == expected;
            assert!(is_equal, "case {case} differs on {threads} threads:\n{}", sample.text);
        }
    }
    assert_taken(standard, paths);
}
