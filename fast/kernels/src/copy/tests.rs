//! Holds the planned copy to the element-by-element one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use super::{StridedCopy, dense_strides};
use crate::Isa;

/// A view of `shape` in a dense array whose dimensions are in `order`, taken with `steps`.
/// Returns the array's length, the view's offset and its strides.
fn view(shape: &[usize], order: &[usize], steps: &[isize]) -> (usize, usize, Vec<isize>) {
    let (mut length, mut offset, mut strides) = (1, 0, vec![0; shape.len()]);
    for &d in order.iter().rev() {
        let last = shape[d].saturating_sub(1) * steps[d].unsigned_abs();
        strides[d] = steps[d] * length as isize;
        offset += if steps[d] < 0 { last * length } else { 0 };
        length *= last + steps[d].unsigned_abs().max(1);
    }
    (length, offset, strides)
}

fn check(size: usize, shape: &[usize], from: (&[usize], &[isize]), to: (&[usize], &[isize])) {
    let (source_length, source_offset, source_strides) = view(shape, from.0, from.1);
    let (length, offset, strides) = view(shape, to.0, to.1);
    let source: Vec<u8> = (0..(source_length * size) as u32)
        .map(|i| (i.wrapping_mul(0x9e37_79b1) >> 24) as u8)
        .collect();
    let copy = StridedCopy::new(size, shape, &source_strides, &strides);
    let mut expected = vec![7; length * size];
    copy.run_reference(&source, source_offset, &mut expected, offset);
    for isa in Isa::available() {
        let mut actual = vec![7; length * size];
        copy.run(isa, &source, source_offset, &mut actual, offset);
        assert!(actual == expected, "{isa:?} differs for {copy:?}");
    }
}

#[test]
fn the_reference_follows_the_strides() {
    let mut result = [0; 6];
    StridedCopy::to_dense(1, &[3, 2], &[-1, 3]).run_reference(
        &[1, 2, 3, 4, 5, 6],
        2,
        &mut result,
        0,
    );
    assert_eq!(result, [3, 6, 2, 5, 1, 4]);
}

#[test]
fn a_dense_copy_is_one_run() {
    let shape = [4, 1, 5, 6];
    assert!(StridedCopy::to_dense(4, &shape, &dense_strides(&shape)).is_contiguous());
    assert!(!StridedCopy::to_dense(4, &[4, 5], &[1, 4]).is_contiguous());
}

#[rstest]
fn transposes_match_around_the_tile_edges(#[values(1, 2, 4, 8, 16)] size: usize) {
    for (rows, columns) in [(15, 17), (16, 16), (63, 65), (64, 64), (130, 33), (3, 200)] {
        check(size, &[rows, columns], (&[1, 0], &[1, 1]), (&[0, 1], &[1, 1]));
    }
}

#[rstest]
fn pixels_match_either_way(
    #[values(1, 2, 4, 8, 16)] size: usize,
    #[values(2, 3, 4, 5)] few: usize,
) {
    for many in [15, 16, 17, 129, 1024, 1025, 2100] {
        for (from, to) in [([1, 1], [1, 1]), ([2, 1], [1, 1]), ([-1, 1], [1, 1]), ([1, 1], [2, 1])]
        {
            check(size, &[few, many], (&[1, 0], &from), (&[0, 1], &to));
            check(size, &[few, many], (&[0, 1], &from), (&[1, 0], &to));
        }
        check(size, &[3, many], (&[0, 1], &[1, few as isize]), (&[0, 1], &[1, 1]));
    }
}

#[rstest]
#[case::one_run(&[70_001], &[0], &[1])]
#[case::alternate(&[301, 263], &[0, 1], &[1, 2])]
#[case::fill(&[70_001], &[0], &[0])]
#[case::transposed(&[301, 263], &[1, 0], &[1, 1])]
#[case::few_rows(&[3, 160, 170], &[2, 0, 1], &[1, -1, 1])]
fn threads_share_a_large_copy(
    #[case] shape: &[usize],
    #[case] order: &[usize],
    #[case] steps: &[isize],
) {
    let dense: Vec<usize> = (0..shape.len()).collect();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    pool.install(|| check(16, shape, (order, steps), (&dense, &vec![1; shape.len()])));
}

fn layout(rank: usize, steps: &'static [isize]) -> impl Strategy<Value = (Vec<usize>, Vec<isize>)> {
    let order = Just((0..rank).collect::<Vec<_>>());
    let order = prop_oneof![order.clone(), order.prop_shuffle()];
    (order, prop::collection::vec(prop::sample::select(steps), rank))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_layouts_match(
        size in prop::sample::select(&[1, 2, 3, 4, 8, 16][..]),
        (shape, from, to) in (0..5usize).prop_flat_map(|rank| (
            prop::collection::vec(0..[1, 70, 36, 10, 6usize][rank], rank),
            layout(rank, &[1, 1, 1, 1, 0, -1, 2, -2]),
            layout(rank, &[1, 1, 1, 1, 1, 1, -1, 2]),
        )),
    ) {
        check(size, &shape, (&from.0, &from.1), (&to.0, &to.1));
    }
}
