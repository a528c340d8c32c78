//! Programs, their options and their runs.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use shlo_backends::Backend;
use shlo_backends::programs;
use shlo_fast::Isa;
use shlo_files::{ProgramFile, assemble, flatten, tensor_types};
use shlo_interpreter::syntax::MAX_NESTING;

use shlo_ops::tensor::memory;
use shlo_ops::{Error, TensorType};

use crate::errors::{Caught, Fallible};
use crate::interrupt::{detached, is_interrupted};
use crate::{arrays, custom_call};

/// The keywords of `shlo.load`.
#[pyclass(frozen, module = "shlo._native")]
pub(crate) struct Options {
    pub rust: shlo::Options,
    pub cast: bool,
    max_nesting: usize,
    /// Of the custom calls.
    pub caught: Caught,
}

#[pymethods]
impl Options {
    #[new]
    #[pyo3(signature = (
        *, entry=None, backend="fast", threads=None, seed=0, cast=false, custom_calls=BTreeMap::new(),
        timeout=None, max_nesting=MAX_NESTING, max_call_depth=None,
    ))]
    #[allow(clippy::too_many_arguments)]
    fn new(
        entry: Option<String>,
        backend: &str,
        threads: Option<i64>,
        seed: u64,
        cast: bool,
        custom_calls: BTreeMap<String, Py<PyAny>>,
        timeout: Option<f64>,
        max_nesting: usize,
        max_call_depth: Option<usize>,
    ) -> Fallible<Self> {
        Isa::from_environment().map_err(Error::invalid)?;
        let refusal = |what: &str| Error::invalid(what);
        let (mut rust, caught) = (shlo::Options::default(), Caught::default());
        rust.entry = entry;
        rust.backend = match backend {
            "fast" => Backend::Fast,
            "reference" => Backend::Reference,
            _ => return Err(refusal("backend must be \"fast\" or \"reference\"").into()),
        };
        if threads.is_some_and(|threads| !(1..=1024).contains(&threads)) {
            return Err(refusal("threads must be from 1 to 1024").into());
        }
        rust.threads = threads.map(|threads| threads as usize);
        rust.seed = seed;
        let timeout = timeout.map(Duration::try_from_secs_f64).transpose();
        rust.timeout = timeout.map_err(|_| refusal("timeout must be a number of seconds"))?;
        rust.max_call_depth = max_call_depth.unwrap_or(rust.max_call_depth);
        rust.interrupt = Some(is_interrupted);
        rust.environment.print = Some(Arc::new(print));
        for (target, function) in custom_calls {
            let caught = caught.clone();
            rust.register_custom_call(target, move |call| {
                caught.call(|py| custom_call::evaluate(function.bind(py), call))
            });
        }
        Ok(Self { rust, cast, max_nesting, caught })
    }
}

/// Writes to `sys.stderr`, which a notebook shows.
fn print(line: &str) {
    Python::try_attach(|py| {
        let write =
            || py.import("sys")?.getattr("stderr")?.call_method1("write", (format!("{line}\n"),));
        // If this fails, there is nowhere left to say so.
        write().ok();
    });
}

#[pyclass(frozen, module = "shlo._native")]
pub(crate) struct Program(pub shlo::Program);

#[pymethods]
impl Program {
    #[staticmethod]
    fn parse(py: Python<'_>, text: &[u8], options: &Options) -> Fallible<Self> {
        detached(py, || {
            ProgramFile::decode("<program>".to_owned(), text.to_vec())?
                .program(options.max_nesting)
                .map(Self)
        })
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf, options: &Options) -> Fallible<Self> {
        detached(py, || programs::load(&path, options.max_nesting).map(Self))
    }
}

#[pyclass(frozen, module = "shlo._native")]
pub(crate) struct Executable {
    rust: shlo::Executable,
    arguments: Vec<TensorType>,
    cast: bool,
    caught: Caught,
}

#[pymethods]
impl Executable {
    #[new]
    fn new(py: Python<'_>, program: &Program, options: &Options) -> Fallible<Self> {
        let rust = detached(py, || program.0.prepare(&options.rust))?;
        let arguments = tensor_types(rust.argument_types());
        Ok(Self { rust, arguments, cast: options.cast, caught: options.caught.clone() })
    }

    fn argument_types<'py>(&self, py: Python<'py>) -> Fallible<Vec<Bound<'py, PyAny>>> {
        arrays::described(py, &self.arguments)
    }

    fn result_types<'py>(&self, py: Python<'py>) -> Fallible<Vec<Bound<'py, PyAny>>> {
        arrays::described(py, &tensor_types(self.rust.result_types()))
    }

    fn run<'py>(&self, arguments: &Bound<'py, PyTuple>) -> Fallible<Vec<Bound<'py, PyAny>>> {
        let py = arguments.py();
        // Holding these makes this thread, which has the GIL, the last to let go of the arrays.
        let inputs = arrays::arguments(arguments.iter(), &self.arguments, self.cast)?;
        let results = detached(py, || {
            let results = self.rust.run(assemble(self.rust.argument_types(), inputs.clone())?)?;
            Ok(flatten(&results))
        });
        arrays::arrays(py, results.map_err(|failure| self.caught.raise(py, failure))?)
    }
}

impl Drop for Executable {
    /// The process outlives its programs, and has other uses for their memory.
    fn drop(&mut self) {
        memory::release_idle();
    }
}
