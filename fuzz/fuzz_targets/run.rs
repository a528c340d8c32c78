//! Whatever verifies can be run, with the same bits from both backends, and transformed.

#![no_main]

use std::time::Duration;

use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_fast::cost;
use shlo_files::{assemble, tensor_types};
use shlo_fuzz::{fuzz, hash, mutate_program, shown, verified};
use shlo_interpreter::Program;
use shlo_interpreter::inspect::{Summary, graph};
use shlo_interpreter::passes::{Pass, Pipeline};
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, Tensor, TensorType, Value};

fuzz_target!(|input: &[u8]| fuzz(input, || {
    let Some(program) = verified(input) else { return };
    let seed = hash(input);
    let [reference, fast] =
        [Backend::Reference, Backend::Fast].map(|backend| shown(run(&program, backend, seed)));
    if let Some((reference, fast)) = reference.zip(fast) {
        assert_eq!(reference, fast);
    }
    match seed % 4 {
        0 => drop(shown(cost::estimate(&program, None))),
        1 => drop(shown(program.gradient(None))),
        2 => drop((shown(Summary::of(&program, None)), shown(graph(&program, None)))),
        _ => {
            drop(shown(Pipeline { passes: Pass::ALL.into(), ..Pipeline::default() }.run(&program)))
        }
    }
}));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_program(data, size, max_size, seed)
});

fn run(program: &Program, backend: Backend, seed: u64) -> Result<Vec<Value>> {
    let mut options = Options::default();
    (options.backend, options.threads) = (backend, Some(1));
    (options.timeout, options.max_call_depth) = (Some(Duration::from_millis(100)), 50);
    let executable = program.prepare(&options)?;
    let (types, mut rng) = (executable.argument_types(), Rng::with_seed(seed));
    let tensors = tensor_types(types).into_iter().map(|ty| argument(&ty, &mut rng));
    executable.run(assemble(types, tensors.collect::<Result<_>>()?)?)
}

/// Small numbers, which suit indices and sizes, or else any bits.
fn argument(ty: &TensorType, rng: &mut Rng) -> Result<Tensor> {
    let size = |dim: &shlo_ops::types::Dim| {
        dim.size().unwrap_or_else(|| rng.usize(..4).min(dim.bound().unwrap_or(usize::MAX)))
    };
    let shape: Vec<_> = ty.shape.iter().map(size).collect();
    let mut tensor = Tensor::from_fn(ty.element, &shape, |_| Scalar::Integer(rng.i128(0..4)))?;
    if rng.u8(..4) == 0 {
        tensor.bytes_mut().fill_with(|| [0, 0x7f, 0x80, 0xff, rng.u8(..)][rng.usize(..5)]);
        tensor.normalize();
    }
    Ok(tensor)
}
