//! Any bytes, taken for bytecode or a file of `jax.export`, give a verified program or an error.

#![no_main]

use std::sync::Arc;

use libfuzzer_sys::fuzz_target;
use shlo_fuzz::{fuzz, shown};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::{MAX_NESTING, print};

fuzz_target!(|input: &[u8]| fuzz(input, || {
    if let Some(program) =
        shown(Program::from_binary("input", &(Arc::new(input.to_vec()) as _), MAX_NESTING))
    {
        assert!(!print(program.module()).is_empty());
    }
}));
