//! Any bytes, read as a file or a message of any kind, give a value or an error.

#![no_main]

use libfuzzer_sys::fuzz_target;
use shlo_fuzz::{fuzz, readers};

fuzz_target!(|input: &[u8]| fuzz(input, || {
    readers::read(input);
}));
