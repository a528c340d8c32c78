//! A program that verifies prints as text that verifies, and that prints the same again.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use shlo_fuzz::{fuzz, mutate_program, verified};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::print;
use shlo_ops::ErrorKind;

fuzz_target!(|input: &[u8]| fuzz(input, || {
    let Some(program) = verified(input) else { return };
    let printed = print(program.module());
    match Program::parse(&printed) {
        Ok(again) => assert_eq!(print(again.module()), printed),
        // Two copies of the constants may not fit.
        Err(error) => assert!(error.kind() == ErrorKind::Runtime, "{error}\n{printed}"),
    }
}));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_program(data, size, max_size, seed)
});
