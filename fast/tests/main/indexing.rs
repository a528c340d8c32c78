//! `gather` and `scatter`: the row-wise fast paths against the spec's formulas.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use rstest::rstest;
use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::joined;

use crate::shape::{element, one_op};
use crate::support::{assert_backends_agree_on, assert_gives, awkward, seeded, tensor_type};

/// Shapes and dimension numbers that are valid for both ops.
#[derive(Clone, Debug, Default)]
struct Case {
    operand: Vec<usize>,
    slice_sizes: Vec<usize>,
    indices: Vec<usize>,
    windows: Vec<usize>,
    /// In the order of the attribute's fields.
    lists: [Vec<usize>; 5],
    index_vector_dim: usize,
}

fn case() -> impl Strategy<Value = Case> {
    // Each dimension of the operand: its size, how much a window leaves out, its role, whether indexed.
    let dim =
        (select(&[1, 2, 3, 5, 18usize][..]), select(&[0, 0, 1, 2usize][..]), 0..6u8, any::<bool>());
    (vec(dim, 1..4), vec(1..4usize, 0..3), any::<[bool; 2]>(), 0..4usize)
        .prop_map(|(dims, mut batch, [reverse, implicit], vector)| {
            let mut case = Case::default();
            let [_, collapsed, batching, indices_batching, map] = &mut case.lists;
            for (d, &(size, spare, role, indexed)) in dims.iter().enumerate() {
                case.operand.push(size);
                case.slice_sizes.push(if role < 3 { 1 } else { size.saturating_sub(spare).max(1) });
                case.windows.extend((role >= 3).then_some(case.slice_sizes[d]));
                collapsed.extend(matches!(role, 1 | 2).then_some(d));
                map.extend((indexed && role > 0).then_some(d));
                if role == 0 {
                    batching.push(d);
                    indices_batching.push(batch.len());
                    batch.push(size);
                }
            }
            if reverse {
                map.reverse();
            }
            (case.indices, case.index_vector_dim) = (batch.clone(), batch.len());
            if !(implicit && map.len() == 1) {
                case.index_vector_dim = vector.min(batch.len());
                case.indices.insert(case.index_vector_dim, map.len());
                indices_batching
                    .iter_mut()
                    .for_each(|d| *d += usize::from(*d >= case.index_vector_dim));
            }
            (case, batch)
        })
        .prop_flat_map(|(case, batch)| {
            let all: Vec<_> = (0..batch.len() + case.windows.len()).collect();
            subsequence(all, case.windows.len()).prop_map(move |window_dims| {
                let (mut case, mut windows) = (case.clone(), batch.clone());
                window_dims
                    .iter()
                    .zip(&case.windows)
                    .for_each(|(&d, &size)| windows.insert(d, size));
                (case.lists[0], case.windows) = (window_dims, windows);
                case
            })
        })
}

impl Case {
    /// Rows of 40 elements, enough of them for several threads.
    fn large() -> Self {
        let lists = [vec![1], vec![0], vec![], vec![], vec![0]];
        let (operand, slice_sizes) = (vec![5, 40], vec![1, 40]);
        Self {
            operand,
            slice_sizes,
            indices: vec![801],
            windows: vec![801, 40],
            lists,
            index_vector_dim: 1,
        }
    }

    fn numbers(&self, names: [&str; 5]) -> String {
        let lists = names.iter().zip(&self.lists).map(|(name, list)| format!("{name} = {list:?}"));
        format!("{}, index_vector_dim = {}", joined(lists), self.index_vector_dim)
    }

    /// Mostly in bounds, some just outside, a few at the ends of the type.
    fn indices(&self, element: &str, seed: u64) -> Tensor {
        let ty = tensor_type(&self.indices, element);
        let wild = awkward(&ty, seed, true);
        let near = |index: i128| if index.abs() <= 20 { index.rem_euclid(6) - 1 } else { index };
        Tensor::from_fn(ty.element, &self.indices, |i| {
            Scalar::Integer(near(wild.scalar(i).to_i128()))
        })
        .unwrap()
    }

    fn check_gather(&self, element: &str, index: &str, seed: u64) {
        let numbers = self.numbers([
            "offset_dims",
            "collapsed_slice_dims",
            "operand_batching_dims",
            "start_indices_batching_dims",
            "start_index_map",
        ]);
        let sizes = joined(&self.slice_sizes);
        let op = format!(
            "\"stablehlo.gather\"(%0, %1) {{dimension_numbers = #stablehlo.gather<{numbers}>, slice_sizes = array<i64: {sizes}>}}"
        );
        let arguments =
            [awkward(&tensor_type(&self.operand, element), seed, true), self.indices(index, seed)];
        let text =
            one_op(&op, &arguments.each_ref().map(Tensor::ty), tensor_type(&self.windows, element));
        assert_backends_agree_on(&text, &arguments);
    }

    fn check_scatter(&self, (element, update): (&str, &str), index: &str, seed: u64) {
        let numbers = self.numbers([
            "update_window_dims",
            "inserted_window_dims",
            "input_batching_dims",
            "scatter_indices_batching_dims",
            "scatter_dims_to_operand_dims",
        ]);
        let op = scatter(element, update, &numbers);
        let data = |shape: &[usize]| {
            awkward(&tensor_type(shape, element), seed + shape.len() as u64, seed.is_multiple_of(2))
        };
        let arguments = [data(&self.operand), self.indices(index, seed), data(&self.windows)];
        assert_backends_agree_on(
            &one_op(&op, &arguments.each_ref().map(Tensor::ty), arguments[0].ty()),
            &arguments,
        );
    }
}

/// A scatter that updates by the op `update`, or replaces if that is empty.
fn scatter(element: &str, update: &str, numbers: &str) -> String {
    let ty = format!("tensor<{element}>");
    let body = match update {
        "" => "stablehlo.return %b".to_owned(),
        _ => format!("%c = stablehlo.{update} %a, %b : {ty}\nstablehlo.return %c"),
    };
    format!(
        "\"stablehlo.scatter\"(%0, %1, %2) ({{\n^bb0(%a: {ty}, %b: {ty}):\n{body} : {ty}\n}}) {{scatter_dimension_numbers = #stablehlo.scatter<{numbers}>}}"
    )
}

const INDEX_TYPES: &[&str] = &["i32", "i64", "i8", "ui64"];
const UPDATES: &[(&str, &str)] = &[
    ("f32", ""),
    ("i8", ""),
    ("f32", "add"),
    ("f64", "add"),
    ("i32", "add"),
    ("bf16", "add"),
    ("f32", "maximum"),
    ("f32", "minimum"),
    ("f32", "subtract"),
    ("complex<f64>", "subtract"),
];

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn gather_agrees(case in case(), element in element(), index in select(INDEX_TYPES), seed: u32) {
        case.check_gather(element, index, seed.into());
    }

    #[test]
    fn scatter_agrees(case in case(), update in select(UPDATES), index in select(INDEX_TYPES), seed: u32) {
        case.check_scatter(update, index, seed.into());
    }
}

/// Single elements along the last dimension: by the same indices in every row, or by a row's own.
#[rstest]
fn many_short_lines_of_elements_agree(
    #[values(&[900, 7][..], &[5, 30, 2, 20], &[40, 100])] operand: &[usize],
    #[values(false, true)] is_batched: bool,
) {
    let (last, leading) = (operand.len() - 1, Vec::from_iter(0..operand.len() - 1));
    let windows = [&operand[..last], &[operand[last] * 2 / 3]].concat();
    let mut case = Case { operand: operand.to_vec(), ..Case::default() };
    if is_batched {
        case.lists = [vec![], vec![last], leading.clone(), leading, vec![last]];
        (case.slice_sizes, case.indices) = (vec![1; last + 1], windows.clone());
    } else {
        case.lists = [leading, vec![last], vec![], vec![], vec![last]];
        (case.slice_sizes, case.indices) = ([&operand[..last], &[1]].concat(), vec![windows[last]]);
    }
    (case.windows, case.index_vector_dim) = (windows, case.indices.len());
    case.check_gather("f32", "i32", 1);
    case.check_scatter(("f32", "add"), "i64", 2);
}

#[test]
fn threads_share_a_large_gather() {
    Case::large().check_gather("f64", "i32", 1);
}

#[rstest]
fn threads_keep_the_order_of_updates(#[values("", "add", "subtract")] update: &str) {
    Case::large().check_scatter(("f64", update), "i32", 1);
}

#[rstest]
#[case::a_window_half_outside_updates_its_other_half("i8", "[[-1], [3]]", "[3, 1, 1, 101]")]
#[case::sums_wrap("i8", "[[0], [0]]", "[-55, 103, 1, 1]")]
#[case::promotion_comes_first("i32", "[[0], [0]]", "[201, 103, 1, 1]")]
fn scatter_adds(#[case] element: &str, #[case] indices: &str, #[case] expected: &str) {
    let op = scatter(
        element,
        "add",
        "update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1",
    );
    let text = one_op(
        &op,
        &["tensor<4xi8>", "tensor<2x1xi32>", "tensor<2x2xi8>"],
        tensor_type(&[4], element),
    );
    assert_gives(&text, &["[1, 1, 1, 1]", indices, "[[100, 2], [100, 100]]"], &[expected]);
}

#[rstest]
#[case::rows(0, 0, "tensor<2x1x3xi32>", "[[[4, 5, 6]], [[1, 2, 3]]]")]
#[case::columns(-1, 0, "tensor<2x2x1xi32>", "[[[2], [1]], [[5], [4]]]")]
#[case::batched(1, 1, "tensor<2x1xi32>", "[[2], [4]]")]
fn torch_index_select_selects(
    #[case] dim: i64,
    #[case] batch_dims: i64,
    #[case] result: &str,
    #[case] expected: &str,
) {
    let op = format!(
        "\"stablehlo.torch_index_select\"(%0, %1) {{dim = {dim} : i64, batch_dims = {batch_dims} : i64}}"
    );
    let text = one_op(&op, &["tensor<2x3xi32>", "tensor<2x1xi32>"], result);
    assert_gives(&text, &["[[1, 2, 3], [4, 5, 6]]", "[[1], [0]]"], &[expected]);
}
