//! Fused groups give the bits of the separate ops.

use proptest::prelude::*;
use rstest::rstest;

use crate::support::{assert_backends_agree, seeded, tensor_type};

/// A program that grows one random op at a time from two arguments of shape `[rows, columns]`.
struct Graph {
    element: &'static str,
    lines: Vec<String>,
    values: Vec<(String, [usize; 2])>,
}

impl Graph {
    fn ty(&self, [rows, columns]: [usize; 2]) -> String {
        format!("tensor<{rows}x{columns}x{}>", self.element)
    }

    fn push(&mut self, text: String, shape: [usize; 2]) -> String {
        let name = format!("%v{}", self.values.len());
        self.lines.push(format!("{name} = stablehlo.{text}"));
        self.values.push((name.clone(), shape));
        name
    }

    /// The op `head` from the value `operand` to `shape`.
    fn view(&mut self, head: String, operand: [usize; 2], shape: [usize; 2]) -> String {
        self.push(format!("{head} : ({}) -> {}", self.ty(operand), self.ty(shape)), shape)
    }

    fn grow(&mut self, kind: u8, first: usize, second: usize) {
        let (x, shape @ [rows, columns]) =
            self.values[self.values.len() - 1 - first % self.values.len()].clone();
        let alike: Vec<_> = self
            .values
            .iter()
            .filter(|value| value.1 == shape)
            .map(|value| value.0.clone())
            .collect();
        let (mut y, ty) = (alike[second % alike.len()].clone(), self.ty(shape));
        match kind {
            0 => {
                y = self.push(
                    format!("constant dense<3.0> : {ty}")
                        .replace(".0", if self.element.starts_with('i') { "" } else { ".0" }),
                    shape,
                )
            }
            1 | 2 => {
                let part = if kind == 1 { [rows.min(1), columns] } else { [rows, columns.min(1)] };
                let line =
                    self.view(format!("slice {y} [0:{}, 0:{}]", part[0], part[1]), shape, part);
                y = self.view(format!("broadcast_in_dim {line}, dims = [0, 1]"), part, shape);
            }
            3 => y = self.push(format!("reverse {y}, dims = [{}] : {ty}", second % 2), shape),
            4 => {
                return drop(self.view(
                    format!("transpose {x}, dims = [1, 0]"),
                    shape,
                    [columns, rows],
                ));
            }
            5 => return drop(self.view(format!("reshape {x}"), shape, [columns, rows])),
            6 => {
                return drop(self.view(
                    format!("slice {x} [0:{rows}, 0:{columns}:2]"),
                    shape,
                    [rows, columns.div_ceil(2)],
                ));
            }
            7 => y = self.push(format!("optimization_barrier {y} : {ty}"), shape),
            _ => {}
        }
        self.push(
            format!("{} {x}, {y} : {ty}", ["add", "subtract", "multiply", "maximum"][second % 4]),
            shape,
        );
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_graphs_of_views_and_arithmetic_keep_their_bits(
        element in prop::sample::select(vec!["f32", "bf16", "i32", "i4", "f64"]),
        rows in prop::sample::select(vec![0, 1, 2, 3, 17]),
        columns in prop::sample::select(vec![1, 2, 7, 64, 255, 257]),
        ops in prop::collection::vec((0..11u8, 0..4usize, 0..64usize), 1..14),
        seed: u64,
    ) {
        let shape = [rows, columns];
        let mut graph = Graph { element, lines: Vec::new(), values: vec![("%a".into(), shape), ("%b".into(), shape)] };
        ops.into_iter().for_each(|(kind, first, second)| graph.grow(kind, first, second));
        let returned = graph.values.iter().rev().step_by(3);
        let (names, types): (Vec<_>, Vec<_>) = returned.map(|(name, shape)| (name.clone(), graph.ty(*shape))).unzip();
        let (ty, names, types, body) = (graph.ty(shape), names.join(", "), types.join(", "), graph.lines.join("\n"));
        assert_backends_agree(&format!("func.func @main(%a: {ty}, %b: {ty}) -> ({types}) {{\n{body}\nreturn {names} : {types}\n}}"), seed);
    }
}

#[test]
fn a_group_split_over_threads_keeps_its_bits() {
    let text = "func.func @main(%x: tensor<301x333xf32>, %row: tensor<333xf32>) -> (tensor<301x333xf32>, tensor<301x333xbf16>) {
        %rows = stablehlo.broadcast_in_dim %row, dims = [1] : (tensor<333xf32>) -> tensor<301x333xf32>
        %sum = stablehlo.add %x, %rows : tensor<301x333xf32>
        %narrow = stablehlo.convert %sum : (tensor<301x333xf32>) -> tensor<301x333xbf16>
        return %sum, %narrow : tensor<301x333xf32>, tensor<301x333xbf16>
    }";
    assert_backends_agree(text, 1);
}

#[rstest]
#[case::as_jax_has_it("1.0", "%term, %exponential", "negate")]
#[case::with_the_one_last("1.0", "%exponential, %term", "negate")]
#[case::of_another_numerator("2.0", "%term, %exponential", "negate")]
#[case::of_another_sum("1.0", "%x, %exponential", "negate")]
#[case::without_a_negation("1.0", "%term, %exponential", "abs")]
fn a_sigmoid_and_its_like_keep_their_bits(
    #[case] numerator: &str,
    #[case] terms: &str,
    #[case] first: &str,
    #[values("f32", "bf16", "f64")] element: &str,
    #[values(3, 1001)] size: usize,
) {
    let ty = tensor_type(&[size], element);
    let text = format!(
        "func.func @main(%x: {ty}) -> {ty} {{
        %numerator = stablehlo.constant dense<{numerator}> : {ty}
        %term = stablehlo.constant dense<1.0> : {ty}
        %negated = stablehlo.{first} %x : {ty}
        %exponential = stablehlo.exponential %negated : {ty}
        %sum = stablehlo.add {terms} : {ty}
        %quotient = stablehlo.divide %numerator, %sum : {ty}
        return %quotient : {ty}
    }}"
    );
    assert_backends_agree(&text, 3);
}

#[rstest]
#[case::many_short_rows("2500x7", 1, "2500")]
#[case::a_few_rows_in_each_piece("5x3301", 1, "5")]
#[case::rows_longer_than_a_piece("2x16411", 1, "2")]
#[case::columns("2063x9", 0, "9")]
#[case::wide_columns("9x2101", 0, "2101")]
#[case::slices_of_several_pieces("2x75x230", 1, "2x230")]
fn a_reduction_of_a_group_keeps_its_bits(
    #[case] shape: &str,
    #[case] dimension: usize,
    #[case] reduced: &str,
    #[values(("add", "f32", false), ("add", "f64", true), ("maximum", "bf16", false))] body: (
        &str,
        &str,
        bool,
    ),
) {
    let (body, element, is_kept) = body;
    let [ty, reduced] = [shape, reduced].map(|shape| format!("tensor<{shape}x{element}>"));
    let kept = if is_kept { "%product" } else { "%difference" };
    let text = format!(
        "func.func @main(%x: {ty}, %y: {ty}, %seed: tensor<{element}>) -> ({ty}, {reduced}) {{
        %difference = stablehlo.subtract %x, %y : {ty}
        %product = stablehlo.multiply %difference, %x : {ty}
        %init = stablehlo.negate %seed : tensor<{element}>
        %total = stablehlo.reduce(%product init: %init) applies stablehlo.{body}
            across dimensions = [{dimension}] : ({ty}, tensor<{element}>) -> {reduced}
        return {kept}, %total : {ty}, {reduced}
    }}"
    );
    assert_backends_agree(&text, 2);
}

fn permuted(shape: [usize; 3], permutation: &[usize]) -> [usize; 3] {
    [0, 1, 2].map(|d| shape[permutation[d]])
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn transposes_beside_a_dot_keep_their_bits(
        element in prop::sample::select(vec!["f32", "bf16", "complex<f32>"]),
        is_batched: bool,
        permutations in prop::array::uniform3(Just(vec![0, 1, 2]).prop_shuffle()),
        seed: u64,
    ) {
        let ty = |shape: &[usize]| tensor_type(shape, element);
        let (rhs, dimensions, product) = match is_batched {
            true => ([2, 5, 4], "batching_dims = [0] x [0], contracting_dims = [2] x [1]", vec![2, 3, 4]),
            false => ([5, 3, 4], "contracting_dims = [2, 1] x [0, 1]", vec![2, 4]),
        };
        let [left, right, mut last] = permutations;
        last.retain(|&d| d < product.len());
        let inverse = |permutation: &[usize]| [0, 1, 2].map(|d| permutation.iter().position(|&p| p == d).unwrap());
        let (a, b) = (ty(&permuted([2, 3, 5], &inverse(&left))), ty(&permuted(rhs, &inverse(&right))));
        let result = ty(&last.iter().map(|&d| product[d]).collect::<Vec<_>>());
        let (lhs, rhs, product) = (ty(&[2, 3, 5]), ty(&rhs), ty(&product));
        let text = format!(
            "func.func @main(%a: {a}, %b: {b}) -> {result} {{
            %lhs = stablehlo.transpose %a, dims = {left:?} : ({a}) -> {lhs}
            %rhs = stablehlo.transpose %b, dims = {right:?} : ({b}) -> {rhs}
            %product = stablehlo.dot_general %lhs, %rhs, {dimensions} : ({lhs}, {rhs}) -> {product}
            %result = stablehlo.transpose %product, dims = {last:?} : ({product}) -> {result}
            return %result : {result}
        }}"
        );
        assert_backends_agree(&text, seed);
    }
}
