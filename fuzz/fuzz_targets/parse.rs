//! Any bytes give a verified program or an error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use shlo_files::decode_text;
use shlo_fuzz::{fuzz, shown};
use shlo_interpreter::Program;

fuzz_target!(|input: &[u8]| fuzz(input, || {
    shown(decode_text(input.to_vec()).and_then(|text| Program::parse(&text)?.require_known_ops()));
}));
