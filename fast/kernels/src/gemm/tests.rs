//! Holds every method to one scalar chain for each output, bit for bit.

use std::fmt::Debug;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use super::axes::Axes;
use super::*;

trait Scalar: Element + Debug {
    fn sample(random: u64) -> Self;
    fn step(a: Self, b: Self, sum: Self) -> Self;
}

/// Mostly ordinary values, so that most sums stay finite and show their order.
fn sample_float(random: u64, tiny: f64) -> f64 {
    match random % 4096 {
        0 => -f64::NAN,
        1 => f64::INFINITY,
        2..64 => -0.0,
        64..128 => tiny,
        _ => (random as i64 >> 12) as f64 / 2e15,
    }
}

impl Scalar for f32 {
    fn sample(random: u64) -> Self {
        sample_float(random, 1e-41) as f32
    }
    fn step(a: Self, b: Self, sum: Self) -> Self {
        Some(shlo_numerics::fma_f32(a, b, sum)).filter(|sum| !sum.is_nan()).unwrap_or(Self::NAN)
    }
}

impl Scalar for f64 {
    fn sample(random: u64) -> Self {
        sample_float(random, 1e-310)
    }
    fn step(a: Self, b: Self, sum: Self) -> Self {
        Some(a.mul_add(b, sum)).filter(|sum| !sum.is_nan()).unwrap_or(Self::NAN)
    }
}

impl Scalar for i32 {
    fn sample(random: u64) -> Self {
        if random.is_multiple_of(4) { i16::MIN.into() } else { (random as i64 >> 48) as i32 }
    }
    fn step(a: Self, b: Self, sum: Self) -> Self {
        a.wrapping_mul(b).wrapping_add(sum)
    }
}

impl Scalar for i64 {
    fn sample(random: u64) -> Self {
        random as i64
    }
    fn step(a: Self, b: Self, sum: Self) -> Self {
        a.wrapping_mul(b).wrapping_add(sum)
    }
}

fn samples<T: Scalar>(length: usize, seed: u64) -> Vec<T> {
    let mix = |x: u64| (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (0..length as u64).map(|index| T::sample(mix(mix(mix(index + (seed << 32)))))).collect()
}

/// The loops of `"bik,bkj->bij"` over dense arrays, with the size of each letter.
fn einsum(equation: &str, size: impl Fn(char) -> usize) -> (Vec<Axis>, Vec<Axis>) {
    let arrays: Vec<&str> = equation.split([',', '-', '>']).filter(|s| !s.is_empty()).collect();
    let axis = |letter: char| {
        let stride = |array: usize| match arrays[array].split_once(letter) {
            Some((_, inner)) => inner.chars().map(&size).product::<usize>() as isize,
            None => 0,
        };
        Axis { size: size(letter), strides: [LHS, RHS, OUT].map(stride) }
    };
    let summed = arrays[LHS].chars().filter(|&letter| !arrays[OUT].contains(letter));
    (arrays[OUT].chars().map(axis).collect(), summed.map(axis).collect())
}

type Run<T> = fn(&Contraction, Isa, Operand<T>, Operand<T>, &mut [T]);

fn check<T: Scalar>((output, depth): &(Vec<Axis>, Vec<Axis>), converted: bool, run: Run<T>) {
    static POOL: LazyLock<rayon::ThreadPool> =
        LazyLock::new(|| rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap());
    let contraction = Contraction::new(output, depth, [0; 3]);
    let [lhs, rhs, before] =
        [LHS, RHS, OUT].map(|array| samples::<T>(contraction.lengths[array], array as u64));
    let (output, depth) = (Axes::new(output.clone()), Axes::new(depth.clone()));
    let steps: Vec<_> = (0..depth.count()).map(|step| depth.offsets_at(step)).collect();
    let mut expected = before.clone();
    for [a, b, out] in (0..output.count()).map(|index| output.offsets_at(index)) {
        expected[out as usize] = steps.iter().fold(T::zeroed(), |sum, step| {
            T::step(lhs[(a + step[LHS]) as usize], rhs[(b + step[RHS]) as usize], sum)
        });
    }

    let read_lhs = |start, into: &mut [T]| Operand::Direct(&lhs).read(start, into);
    let read_rhs = |start, into: &mut [T]| Operand::Direct(&rhs).read(start, into);
    let (a, b) = match converted {
        true => (Operand::Converted(&read_lhs), Operand::Converted(&read_rhs)),
        false => (Operand::Direct(&lhs), Operand::Direct(&rhs)),
    };
    for isa in Isa::available() {
        let mut out = before.clone();
        POOL.install(|| run(&contraction, isa, a, b, &mut out));
        let differs = |(x, y): (&T, &T)| bytemuck::bytes_of(x) != bytemuck::bytes_of(y);
        let wrong = out.iter().zip(&expected).position(differs);
        assert_eq!(
            wrong.map(|at| (at, out[at], expected[at])).map(|w| format!("{w:?}")),
            None,
            "{isa:?}"
        );
    }
}

fn sized(equation: &str, sizes: [usize; 4]) -> (Vec<Axis>, Vec<Axis>) {
    einsum(equation, |letter| "bijk".find(letter).map_or(3, |index| sizes[index]))
}

const EQUATIONS: [&str; 14] = [
    "bik,bkj->bij",
    "bki,bkj->bij",
    "bik,bjk->bij",
    "bki,bjk->bji",
    "ibk,kbj->ibj",
    "ikx,xkj->ij",
    "ixk,xjk->ij",
    "ik,xkj->ixj",
    "ik,kxj->xij",
    "bjk,bk->bj",
    "bk,bkj->bj",
    "jk,jk->j",
    "ikj,kj->ij",
    "ikj,kxj->ixj",
];

/// Sizes below, at and above the edges of vectors and tiles.
fn edge(largest: usize) -> impl Strategy<Value = usize> {
    let edges =
        [0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 15, 16, 17, 18, 24, 31, 32, 33, 48, 64, 65];
    prop::sample::select(edges.into_iter().filter(|&size| size <= largest).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn any_layout_and_type_gives_the_scalar_chain(
        equation in prop::sample::select(&EQUATIONS[..]),
        sizes in (1..3usize, edge(18), edge(65), edge(33)),
        element in 0..6,
        converted: bool,
    ) {
        let loops = sized(equation, sizes.into());
        match element {
            0 => check::<f64>(&loops, converted, Contraction::run),
            1 => check::<i64>(&loops, converted, Contraction::run),
            2 => check::<i32>(&loops, converted, Contraction::run),
            _ => check::<f32>(&loops, converted, Contraction::run),
        }
    }
}

#[rstest]
fn a_long_batch_of_tiny_matrices_gives_the_scalar_chain(
    #[values("bik,bkj->bij", "bki,bjk->bji", "ibk,kbj->bij", "bik,bkj->ibj", "bixk,bkjx->bij")]
    equation: &str,
) {
    for sizes in [
        [16, 2, 2, 2],
        [37, 3, 1, 3],
        [41, 1, 7, 2],
        [9001, 3, 3, 3],
        [50, 2, 24, 1],
        [17, 5, 5, 5],
    ] {
        check::<f32>(&sized(equation, sizes), false, Contraction::run);
        check::<f64>(&sized(equation, sizes), false, Contraction::run);
    }
}

#[rstest]
#[case::several_stretches("ik,kj->ij", [1, 19, 21, 1100])]
#[case::several_blocks_of_columns("ik,kj->ij", [1, 17, 1100, 20])]
#[case::several_tasks_of_rows("ki,kj->ij", [1, 1600, 3, 9])]
#[case::packed_rows("ki,jk->ij", [1, 50, 130, 18])]
#[case::streamed("ik,kj->ij", [1, 8, 600, 70])]
#[case::streamed_from_memory("ik,kj->ij", [1, 13, 1100, 500])]
#[case::few_rows_in_stretches("ik,kj->ij", [1, 2, 1100, 500])]
#[case::one_row_in_stretches("ik,kj->ij", [1, 1, 1101, 500])]
#[case::small_right_operand("ik,kj->ij", [1, 1601, 51, 9])]
#[case::narrow_and_deep("ik,kj->ij", [1, 2, 9, 70_000])]
#[case::many_tiny_transposed("bik,bjk->bij", [901, 7, 3, 7])]
#[case::streamed_in_stretches("ik,kj->ij", [1, 7, 101, 5300])]
#[case::short_lines("jk,k->j", [1, 1, 9001, 9])]
#[case::threaded_batch("bik,bkj->bij", [900, 5, 9, 11])]
#[case::matrix_vector("jk,k->j", [1, 1, 333, 1101])]
#[case::vector_matrix("k,kj->j", [1, 1, 4200, 90])]
#[case::dot_products("jk,jk->j", [1, 1, 21, 1101])]
#[case::lanewise("ikj,kj->ij", [1, 70, 37, 70])]
#[case::lanewise_shared("k,xkj->xj", [1, 1, 45, 70])]
#[case::lanewise_columns("kj,kj->j", [1, 1, 4099, 40])]
fn a_chain_continues_across_blocks_and_threads(
    #[case] equation: &str,
    #[case] sizes: [usize; 4],
    #[values(false, true)] converted: bool,
) {
    check::<f32>(&sized(equation, sizes), converted, Contraction::run);
}

#[rstest]
fn short_integers_give_the_same_sums_in_pairs(
    #[values("ik,kj->ij", "ki,jk->ji", "ixk,xjk->ij")] equation: &str,
    #[values(0, 1, 2, 3, 7, 300, 301)] depth: usize,
) {
    check::<i32>(&sized(equation, [1, 17, 19, depth]), false, Contraction::run_short);
}

/// A processor without an instruction for bytes declines, and leaves the output as it is.
#[rstest]
fn bytes_give_the_same_sums_in_quads(
    #[values("ik,kj->ij", "ik,jk->ij", "ki,jk->ji", "bik,bkj->bij", "ixk,xjk->ij")] equation: &str,
    #[values(0, 3, 4, 5, 8, 10, 300, 303, 1100)] depth: usize,
) {
    let (output, depth) = sized(equation, [2, 37, 83, depth]);
    let contraction = Contraction::new(&output, &depth, [0; 3]);
    let [lhs, rhs, before] =
        [LHS, RHS, OUT].map(|array| samples::<i64>(contraction.lengths[array], array as u64));
    let bytes = [lhs, rhs].map(|random| Vec::from_iter(random.iter().map(|x| (x >> 56) as i8)));
    let [lhs, rhs] =
        bytes.each_ref().map(|bytes| Vec::from_iter(bytes.iter().map(|&x| i32::from(x))));
    for isa in Isa::available() {
        let [mut expected, mut out] =
            [(); 2].map(|()| Vec::from_iter(before.iter().map(|&x| x as i32)));
        if contraction.run_bytes(isa, [&bytes[0], &bytes[1]], &mut out) {
            contraction.run(isa, Operand::Direct(&lhs), Operand::Direct(&rhs), &mut expected);
        }
        assert!(out == expected, "{isa:?}");
    }
}

#[test]
#[should_panic(expected = "writes_once")]
fn outputs_that_overlap_are_refused() {
    let axis = Axis { size: 2, strides: [1, 0, 1] };
    Contraction::new(&[axis, axis], &[], [0; 3]);
}
