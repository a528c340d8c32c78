//! `shlo._native`: the Rust crates as the Python package calls them. It converts, and decides nothing.

mod arrays;
mod backend;
mod buffer;
mod conformance;
mod custom_call;
mod errors;
mod executable;
mod interrupt;
mod validate;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use shlo_numerics::mode::in_standard;
    use shlo_ops::tensor::memory;

    #[pymodule_export]
    use crate::backend::{Backend, serve};
    #[pymodule_export]
    use crate::conformance::Cases;
    #[pymodule_export]
    use crate::executable::{Executable, Options, Program};
    #[pymodule_export]
    use crate::validate::Validation;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn initialize(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        set_max_memory(None);
        Ok(())
    }

    /// Limits the bytes that shlo's tensors hold together; `None` is what the machine has.
    #[pyfunction]
    fn set_max_memory(size: Option<usize>) {
        memory::set_limit(size.or_else(shlo::machine_memory).unwrap_or(usize::MAX));
    }

    /// `python` is the interpreter that can start the command again, to host a plugin.
    #[pyfunction]
    fn command_line(py: Python<'_>, python: OsString, arguments: Vec<OsString>) -> u8 {
        shlo_backends::plugin::set_shlo_command(
            python,
            ["-P", "-m", "shlo"].map(Into::into).into(),
        );
        py.detach(|| in_standard(|| shlo::command_line(arguments)))
    }
}
