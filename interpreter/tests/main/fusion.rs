//! Fused groups give the bits of the separate ops.

use proptest::prelude::*;

use crate::support::{assert_backends_agree, seeded};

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
