//! On a valid program built from the input, `fast` gives the bits of `reference`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use shlo_fuzz::fuzz;
use shlo_golden::random_program::{Choices, Style, generate};
use shlo_ops::tensor::memory;

fuzz_target!(|input: &[u8]| fuzz(input, || {
    // The generator keeps its tensors small enough.
    memory::set_limit(usize::MAX);
    let sample =
        generate(Choices::from_bytes(input), Style::Wild).unwrap_or_else(|error| panic!("{error}"));
    sample.check_backends_agree(1).unwrap_or_else(|error| panic!("{error}\n{}", sample.text));
}));
