//! The memory that shlo itself takes beside a program's tensors.

use shlo_ops::ir::Elements;
use shlo_ops::tensor::memory;

use shlo_interpreter::Program;

/// What this process now holds, apart from the constants of `program`; `None` if the system does
/// not say. Once it has estimated `program` and measured a [`Device`](super::Device), it has the
/// code, the threads and the working memory that a run would have.
pub fn process_bytes(program: &Program) -> Option<f64> {
    memory::release_idle();
    let mut constants = 0;
    for function in &program.module().functions {
        function.body.walk(&mut |op| {
            if let Some(Elements::Dense(tensor)) = op.constant_value() {
                constants += tensor.bytes().len();
            }
        });
    }
    Some(memory_stats::memory_stats()?.physical_mem.saturating_sub(constants) as f64)
}
