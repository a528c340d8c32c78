//! The fast backend agrees with the reference at real sizes, where its blocks, tables and threads
//! come into play. `SHLO_ROUNDS=N` multiplies the number of cases.

use rstest::rstest;
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::Tensor;
use shlo_ops::tensor::Scalar;

use crate::random_ops::{self, Draw, Generator, Sample};
use crate::support::{awkward, run_on};

/// The elements of each case in turn: most are cheap, and already cross the tables and blocks.
const COUNTS: [usize; 16] = [
    1_000_000, 1_000, 2_000, 4_000, 6_000, 8_000, 10_000, 15_000, 20_000, 25_000, 30_000, 40_000,
    50_000, 70_000, 100_000, 250_000,
];

#[rstest]
#[case::gather(random_ops::gather, 96)]
#[case::scatter(random_ops::scatter, 64)]
#[case::window(random_ops::window, 32)]
#[case::reduce(random_ops::reduce, 48)]
#[case::layout(random_ops::layout, 64)]
#[case::dot_general(random_ops::dot_general, 64)]
#[case::convolution(random_ops::convolution, 32)]
fn on_one_to_four_threads(#[case] generate: Generator, #[case] cases: usize) {
    let rounds: usize = std::env::var("SHLO_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for case in 0..cases * rounds {
        let mut draw = Draw(case as u64);
        let Sample { text, indices } = generate(&mut draw, COUNTS[case % COUNTS.len()]);
        let program = Program::parse(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let mut arguments = Vec::new();
        for (position, var) in program.entry(None).unwrap().body.arguments.iter().enumerate() {
            let ty = var.tensor();
            arguments.push(match indices {
                // A few are out of bounds on either side.
                Some((at, limit)) if at == position => {
                    let index = |_| Scalar::Integer(draw.below(limit + 2) as i128 - 1);
                    Tensor::from_fn(ty.element, &ty.sizes(), index).unwrap()
                }
                _ => awkward(ty, (case * 8 + position) as u64, false),
            });
        }
        let mut options = Options::default();
        options.backend = Backend::Reference;
        let expected = run_on(&program, &options, &arguments).unwrap();
        for threads in 1..=4 {
            (options.backend, options.threads) = (Backend::Fast, Some(threads));
            let is_equal = run_on(&program, &options, &arguments).unwrap() == expected;
            assert!(is_equal, "case {case} differs on {threads} threads:\n{text}");
        }
    }
}
