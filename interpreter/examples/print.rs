//! Prints the text or the bytecode on standard input without verifying it, to test the readers alone.

use std::io::{self, Read};
use std::sync::Arc;

use shlo_interpreter::syntax::{MAX_NESTING, PrintOptions, parse, print_with};
use shlo_interpreter::{binary, with_large_stack};
use shlo_ops::ir::Source;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = with_large_stack(|| {
        let module = match binary::is_binary(&bytes) {
            true => binary::read("<stdin>", &(Arc::new(bytes) as _), MAX_NESTING)?,
            false => parse(&Source::new("<stdin>", String::from_utf8_lossy(&bytes)))?,
        };
        Ok(print_with(&module, PrintOptions { strip_locations: true, ..PrintOptions::default() }))
    });
    print!("{}", text.map_err(|error| error.to_string())?);
    Ok(())
}
