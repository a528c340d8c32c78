//! Puts kernels before shlo's verdicts with default settings, and before PyTorch's tolerances.

use shlo_golden::verdict::{Expectation, Oracle, Outcome, Settings};
use shlo_interpreter::Program;
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, Tensor};

use crate::arithmetic::{Kernel, Type};
use crate::problems::Problem;

pub const JUDGES: [&str; 3] = ["shlo", "`allclose`", "`assert_close`"];

/// Each kernel of a problem, and whether each of the [`JUDGES`] accepts it.
pub fn judge(problem: Problem, ty: Type, seed: u64) -> Result<Vec<(Kernel, [bool; 3])>> {
    let mut settings = Settings::default();
    (settings.options.seed, settings.options.threads) = (seed, Some(1));
    let oracle = Oracle::new(&Program::parse(&problem.program(ty))?, &settings)?;
    // These are the trials of `shlo validate`, evaluated once for all kernels.
    let trials = oracle.expectations(&[]).map(|trial| Ok(trial?.1)).collect::<Result<Vec<_>>>()?;
    let usual = oracle.expect(&standard_normal(&trials[0].inputs, seed)?)?;

    let judge = |kernel: Kernel| {
        let mut outcomes = Vec::new();
        for trial in &trials {
            outcomes.push(trial.judge(&[run(kernel, problem, trial)?]).outcome());
            if outcomes.contains(&Outcome::Fail) {
                break;
            }
        }
        let passes = outcomes.contains(&Outcome::Pass) && !outcomes.contains(&Outcome::Fail);
        let (actual, truth) =
            (numbers(&run(kernel, problem, &usual)?), numbers(&usual.results[0].tensor));
        let is_close = |rtol: f32, atol: f32| {
            actual.iter().zip(&truth).all(|(a, b)| (a - b).abs() <= atol + rtol * b.abs())
        };
        let rtol = if ty == Type::F32 { 1.3e-6 } else { 1.6e-2 };
        Ok((kernel, [passes, is_close(1e-5, 1e-8), is_close(rtol, 1e-5)]))
    };
    problem.kernels(ty).into_iter().map(judge).collect()
}

fn run(kernel: Kernel, problem: Problem, trial: &Expectation) -> Result<Tensor> {
    let result = kernel.run(problem, &trial.inputs.iter().map(numbers).collect::<Vec<_>>());
    let like = &trial.results[0].tensor;
    Tensor::from_fn(like.element_type(), like.shape(), |at| Scalar::Float(result[at].into()))
}

fn numbers(tensor: &Tensor) -> Vec<f32> {
    match tensor.as_slice() {
        Some(numbers) => numbers.to_vec(),
        None => {
            tensor.data::<u16>().iter().map(|&bits| f32::from_bits(u32::from(bits) << 16)).collect()
        }
    }
}

/// Tensors of the types of `like`, as `torch.randn` would fill them.
fn standard_normal(like: &[Tensor], seed: u64) -> Result<Vec<Tensor>> {
    let mut state = seed;
    let mut uniform = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((state >> 11) + 1) as f64 / (1u64 << 53) as f64
    };
    let mut normal =
        || (-2.0 * libm::log(uniform())).sqrt() * libm::cos(std::f64::consts::TAU * uniform());
    like.iter()
        .map(|like| Tensor::from_fn(like.element_type(), like.shape(), |_| Scalar::Float(normal())))
        .collect()
}
