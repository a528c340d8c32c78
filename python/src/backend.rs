//! A Python function as a backend, and as a runner.

use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyDict, PyList};
use shlo_backends::runner::{self, Outputs, Reply, Request};
use shlo_ops::Error;

use crate::arrays::{arrays, returned};
use crate::errors::{Caught, Fallible};

/// `function(program_text, arrays)`, with keywords for a grid and for feeds if it takes them.
#[pyclass(frozen, module = "shlo._native")]
#[derive(Clone)]
pub(crate) struct Backend {
    function: Arc<Py<PyAny>>,
    name: String,
    takes_grids: bool,
    takes_feeds: bool,
    pub caught: Caught,
}

#[pymethods]
impl Backend {
    #[new]
    fn new(function: Py<PyAny>, name: String, takes_grids: bool, takes_feeds: bool) -> Self {
        let caught = Caught::default();
        Self { function: Arc::new(function), name, takes_grids, takes_feeds, caught }
    }
}

impl Backend {
    fn answer(&self, py: Python<'_>, request: &Request) -> Fallible<Outputs> {
        let lacks = |keywords| Error::unsupported(format!("the backend takes no {keywords}"));
        let (keywords, outfeed) = (PyDict::new(py), PyList::empty(py));
        if let Some(grid) = request.grid {
            self.takes_grids.then_some(()).ok_or_else(|| lacks("`replicas` and `partitions`"))?;
            keywords.set_item("replicas", grid.replicas)?;
            keywords.set_item("partitions", grid.partitions)?;
        }
        if let Some(feeds) = request.feeds {
            self.takes_feeds.then_some(()).ok_or_else(|| lacks("`infeed` and `outfeed`"))?;
            keywords.set_item("infeed", arrays(py, feeds.infeed.iter().cloned())?)?;
            keywords.set_item("outfeed", &outfeed)?;
        }
        let inputs = arrays(py, request.inputs.iter().cloned())?;
        let results = self.function.bind(py).call((request.program, inputs), Some(&keywords))?;
        let outfeed_types =
            request.result_types.and(request.feeds).map(|feeds| feeds.outfeed_types);
        Ok(Outputs {
            results: returned(&results, request.result_types, "result")?,
            outfeed: returned(&outfeed, outfeed_types, "outfeed tensor")?,
        })
    }
}

impl runner::Backend for Backend {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&mut self, request: &Request) -> Reply {
        self.caught.call(|py| self.answer(py, request))
    }

    fn takes_grids(&self) -> bool {
        self.takes_grids
    }

    fn takes_feeds(&self) -> bool {
        self.takes_feeds
    }
}

/// Speaks the runner protocol on two of Python's binary files, whose waits signals can end.
#[pyfunction]
pub(crate) fn serve(
    backend: &Backend,
    requests: Bound<'_, PyAny>,
    replies: Bound<'_, PyAny>,
) -> PyResult<()> {
    let (py, caught) = (requests.py(), &backend.caught);
    let (requests, replies) = (File(&requests, caught), File(&replies, caught));
    let outcome = runner::serve(&mut backend.clone(), BufReader::new(requests), replies);
    outcome.map_err(|error| caught.raise(py, error.into()))
}

/// A file that fails once the backend has been told to stop.
struct File<'a, 'py>(&'a Bound<'py, PyAny>, &'a Caught);

impl File<'_, '_> {
    fn call<T>(&self, call: impl FnOnce(&Bound<PyAny>) -> PyResult<T>) -> io::Result<T> {
        let outcome = self.1.call(|py| Ok(py.check_signals().and_then(|()| call(self.0))?));
        outcome.map_err(|error| io::Error::other(error.message()))
    }
}

impl Read for File<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes: PyBackedBytes =
            self.call(|file| Ok(file.call_method1("read1", (buffer.len(),))?.extract()?))?;
        (&bytes[..]).read(buffer)
    }
}

impl Write for File<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.call(|file| file.call_method1("write", (PyBytes::new(file.py(), bytes),))?.extract())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.call(|file| file.call_method0("flush").map(drop))
    }
}
