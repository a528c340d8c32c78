//! One set of given inputs is enough for a sum: honest orders pass, and the usual bugs fail.

use rstest::rstest;
use shlo_interpreter::Program;
use shlo_ops::Tensor;

use crate::inputs::{Generator, Random, Trial};
use crate::verdict::wide::terms::{Factors, Terms};
use crate::verdict::{Expectation, Outcome, Settings};

type Order = fn(&[f32]) -> f32;

fn forwards(terms: &[f32]) -> f32 {
    terms.iter().sum()
}

fn pairwise(terms: &[f32]) -> f32 {
    let (low, high) = terms.split_at(terms.len() / 2);
    if terms.len() < 3 { forwards(terms) } else { pairwise(low) + pairwise(high) }
}

fn lanes<const N: usize>(terms: &[f32]) -> f32 {
    (0..N).map(|lane| terms.iter().skip(lane).step_by(N).sum::<f32>()).sum()
}

const ORDERS: [Order; 8] = [
    forwards,
    |terms| terms.iter().rev().sum(),
    pairwise,
    lanes::<4>,
    lanes::<8>,
    lanes::<128>,
    |terms| terms.chunks(terms.len().div_ceil(3)).map(forwards).sum(),
    |terms| Random::new(1).permutation(terms.len()).iter().map(|&at| terms[at]).sum(),
];

fn line(data: &str, count: usize, random: &mut Random) -> Vec<f32> {
    let level = 0.1 + random.fraction();
    let mut number = |at: usize| {
        let normal = random.real() + random.real() + random.real();
        match data {
            "positive" => normal.abs(),
            "equal" => level,
            "alternating" => [1.0, 1.0, -1.0, -1.0][at % 4] * (1.0 + normal / 8.0),
            _ => normal,
        }
    };
    let mut line: Vec<_> = (0..count).map(|at| number(at) as f32).collect();
    if data == "sorted" {
        line.sort_by(f32::total_cmp);
    }
    line
}

/// The sum of each row, or its product with each column.
struct Problem {
    rows: Vec<Vec<f32>>,
    columns: Vec<Vec<f32>>,
    expectation: Expectation,
}

impl Problem {
    fn new(data: &str, [m, k, n]: [usize; 3]) -> Self {
        let mut random = Random::new(k as u64);
        let [rows, mut columns] =
            [m, n].map(|count| (0..count).map(|_| line(data, k, &mut random)).collect::<Vec<_>>());
        let matrix =
            |lines: &[Vec<f32>]| Tensor::from_slice(&[lines.len(), k], &lines.concat()).unwrap();
        let (a, b) = (format!("tensor<{m}x{k}xf32>"), format!("tensor<{n}x{k}xf32>"));
        let (c, op) = match n {
            0 => (
                format!("tensor<{m}xf32>"),
                format!(
                    "reduce(%a init: %zero) applies stablehlo.add across dimensions = [1] : ({a}, tensor<f32>)"
                ),
            ),
            _ => (
                format!("tensor<{m}x{n}xf32>"),
                format!("dot_general %a, %b, contracting_dims = [1] x [1] : ({a}, {b})"),
            ),
        };
        let text = format!(
            "func.func @main(%a: {a}, %b: {b}) -> {c} {{
               %zero = stablehlo.constant dense<0.0> : tensor<f32>
               %c = stablehlo.{op} -> {c}
               return %c : {c}
             }}"
        );
        let inputs = [matrix(&rows), matrix(&columns)];
        let expectation =
            Expectation::new(&Program::parse(&text).unwrap(), &inputs, &Settings::default())
                .unwrap();
        columns.resize(n.max(1), vec![1.0; k]);
        Self { rows, columns, expectation }
    }

    fn outcome(&self, operand: fn(f32) -> f32, order: Order) -> Outcome {
        let element = |(row, column): (&Vec<f32>, &Vec<f32>)| {
            order(
                &row.iter().zip(column).map(|(&a, &b)| operand(a) * operand(b)).collect::<Vec<_>>(),
            )
        };
        let pairs =
            self.rows.iter().flat_map(|row| self.columns.iter().map(move |column| (row, column)));
        let shape = self.expectation.results[0].tensor.shape();
        let result = Tensor::from_slice(shape, &pairs.map(element).collect::<Vec<_>>()).unwrap();
        self.expectation.judge(&[result]).outcome()
    }
}

#[rstest]
fn honest_orders_pass_and_bugs_fail(
    #[values("normal", "positive", "equal", "sorted", "alternating")] data: &str,
    #[values([40, 64, 0], [35, 64, 3], [2, 1000, 37], [9, 50_000, 0], [2, 50_000, 2], [2, 1_000_000, 0], [2, 1_000_000, 1])]
    sizes: [usize; 3],
) {
    let problem = Problem::new(data, sizes);
    for (number, order) in ORDERS.into_iter().enumerate() {
        assert_eq!(problem.outcome(|x| x, order), Outcome::Pass, "order {number}");
    }
    if data == "normal" {
        let to_bf16 = |x: f32| f32::from_bits((x.to_bits() + 0x8000) & 0xffff_0000);
        assert_eq!(problem.outcome(to_bf16, pairwise), Outcome::Fail);
        assert_eq!(problem.outcome(|x| x, |terms| 1.001 * pairwise(terms)), Outcome::Fail);
        if sizes[1] <= 50_000 {
            assert_eq!(problem.outcome(|x| x, |terms| pairwise(&terms[1..])), Outcome::Fail);
        }
    }
}

#[test]
fn each_element_of_a_batch_gets_its_own_allowance() {
    // The factors of one batch, row or column are 1,024 times those of the one before.
    let (a, b, c) = ("tensor<200x2x3xf32>", "tensor<2x2x200xf32>", "tensor<2x3x2xf32>");
    let text = format!(
        "func.func @main(%a: {a}, %b: {b}) -> {c} {{
           %c = stablehlo.dot_general %a, %b, batching_dims = [1] x [1], contracting_dims = [0] x [2] : ({a}, {b}) -> {c}
           return %c : {c}
         }}"
    );
    let line = line("normal", 200, &mut Random::new(0));
    let scaled = |x: f32, steps: usize| x * f32::from_bits((127 + 10 * steps as u32) << 23);
    let a: Vec<_> = (0..1200).map(|at| scaled(line[at / 6], at % 6)).collect();
    let b: Vec<_> = (0..800).map(|at| scaled(line[199 - at % 200], at / 400 * 2)).collect();
    let inputs = [(&[200, 2, 3], a), (&[2, 2, 200], b)]
        .map(|(shape, x)| Tensor::from_slice(shape, &x).unwrap());
    let expectation =
        Expectation::new(&Program::parse(&text).unwrap(), &inputs, &Settings::default()).unwrap();
    let allowance = &expectation.results[0].allowance;
    assert!(allowance.bound(0) > 0.0 && allowance.bound(0) < 1e-3);
    for at in 0..12 {
        assert_eq!(
            allowance.bound(at),
            allowance.bound(0) * f64::from(scaled(1.0, at / 2 + at % 2 * 2))
        );
    }
}

/// Each `window` is for x of 4×9×7×24 and a kernel with 6 output features.
#[rstest]
#[case("pad = [[1, 1], [1, 1]]", [3, 3, 24], [1, 1], [4, 6, 9, 7])]
#[case("stride = [2, 1], pad = [[-1, 2], [0, 3]], reverse = [true, false]", [3, 2, 8], [1, 3], [4, 6, 4, 9])]
#[case("lhs_dilate = [2, 1], rhs_dilate = [3, 2]", [2, 3, 24], [2, 1], [2, 6, 14, 3])]
fn a_convolution_lists_the_terms_that_it_adds(
    #[case] window: &str,
    #[case] kernel: [usize; 3],
    #[case] groups: [usize; 2],
    #[case] output: [usize; 4],
) {
    let ([height, width, depth], [batch_groups, feature_groups], [b, f, y, x]) =
        (kernel, groups, output);
    let (lhs, rhs) = ("tensor<4x9x7x24xf64>", format!("tensor<6x{height}x{width}x{depth}xf64>"));
    let result = format!("tensor<{b}x{f}x{y}x{x}xf64>");
    let text = format!(
        "func.func @main(%a: {lhs}, %b: {rhs}) -> {result} {{
           %c = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[o, 0, 1, i]->[b, f, 0, 1], window = {{{window}}}
             {{batch_group_count = {batch_groups} : i64, feature_group_count = {feature_groups} : i64}} : ({lhs}, {rhs}) -> {result}
           return %c : {result}
         }}"
    );
    let program = Program::parse(&text).unwrap();
    let inputs = Generator::new(&program, None).unwrap().fill(Trial::ORDINARY, 0, &[]).unwrap();
    let expected =
        &Expectation::new(&program, &inputs, &Settings::default()).unwrap().results[0].tensor;
    let op = &program.entry(None).unwrap().body.operations[0];
    let Terms { rows, columns, places, .. } =
        Terms::of(op, [&inputs[0], &inputs[1]], expected).unwrap().unwrap();
    let mut sums = vec![f64::NAN; expected.len()];
    for (batch, batch_place) in places[0].iter().enumerate() {
        for (row, row_place) in places[1].iter().enumerate() {
            for (column, column_place) in places[2].iter().enumerate() {
                let factor = |side: &Factors, line: usize, term: usize| {
                    side.numbers.data::<f64>()
                        [side.batches[batch] + side.lines[line] + side.terms[term]]
                };
                let terms = (0..height * width * depth)
                    .map(|term| factor(&rows, row, term) * factor(&columns, column, term));
                sums[batch_place + row_place + column_place] = terms.sum();
            }
        }
    }
    assert!(
        sums.iter()
            .zip(expected.data::<f64>())
            .all(|(sum, expected)| (sum - expected).abs() < 1e-12)
    );
}
