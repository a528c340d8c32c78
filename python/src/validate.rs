//! Verdicts on a kernel that is a Python function.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use shlo_files::tensor_types;
use shlo_golden::html;
use shlo_golden::verdict::{self, Profile, Settings, Tolerance, validate_or_fail};
use shlo_ops::{Error, Tensor};

use crate::arrays;
use crate::errors::{Caught, Fallible};
use crate::executable::{Options, Program};
use crate::interrupt::detached;

#[pyclass(frozen, module = "shlo._native")]
pub(crate) struct Validation(verdict::Validation);

#[pymethods]
impl Validation {
    /// `given` has an array or `None` for each of the first arguments. The last `weights` arguments are
    /// neither copied nor given to the kernel.
    #[new]
    #[pyo3(signature = (
        program, options, kernel, given, weights=0, *, profile="portable", rtol=None, atol=None, ulp=None,
        narrow_accumulator=false, special_values=false, skip_results=Vec::new(),
        trials=Vec::new(), skip_trials=Vec::new(), ranges=BTreeMap::new(),
    ))]
    #[allow(clippy::too_many_arguments)]
    fn new(
        py: Python<'_>,
        program: &Program,
        options: &Options,
        kernel: Py<PyAny>,
        given: Vec<Bound<'_, PyAny>>,
        weights: usize,
        profile: &str,
        rtol: Option<f64>,
        atol: Option<f64>,
        ulp: Option<f64>,
        narrow_accumulator: bool,
        special_values: bool,
        skip_results: Vec<usize>,
        trials: Vec<String>,
        skip_trials: Vec<String>,
        ranges: BTreeMap<usize, [f64; 2]>,
    ) -> Fallible<Self> {
        let mut settings = Settings::default();
        settings.profile = parse_profile(profile)?;
        settings.tolerance = tolerance([rtol, atol, ulp])?;
        settings.narrow_accumulator = narrow_accumulator;
        settings.special_values = special_values;
        settings.skipped_results = skip_results;
        (settings.trials, settings.skipped_trials) = (trials, skip_trials);
        settings.ranges = ranges.into_iter().collect();
        settings.options = options.rust.clone();

        let entry = program.0.entry(options.rust.entry.as_deref())?;
        let (argument_types, result_types) =
            (tensor_types(&entry.body.argument_types()), tensor_types(&entry.result_types));
        let taken = argument_types.len().saturating_sub(weights);
        let given = arrays::some_arguments(&given, &argument_types, options.cast, taken)?;
        let caught = Caught::default();
        let call = |inputs: &[Tensor]| {
            caught.call(|py| {
                let inputs =
                    PyTuple::new(py, arrays::arrays(py, inputs[..taken].iter().cloned())?)?;
                let fault = py.import("shlo._errors")?.getattr("KernelFault")?;
                let results = match kernel.bind(py).call1(inputs) {
                    Err(error) if error.is_instance(py, &fault) => {
                        return Ok(Err(error.value(py).to_string()));
                    }
                    results => results?,
                };
                // Results of other types are for the verdict to explain.
                arrays::returned(&results, Some(&result_types), "result")
                    .or_else(|_| arrays::returned(&results, None, "result"))
                    .map(Ok)
            })
        };
        let outcome = detached(py, || validate_or_fail(&program.0, &given, call, &settings));
        match caught.take(py)? {
            Some(exception) => Err(exception.into()),
            None => Ok(Self(outcome.map_err(|failure| options.caught.raise(py, failure))?)),
        }
    }

    fn is_pass(&self) -> bool {
        self.0.is_pass()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn json(&self) -> String {
        self.0.to_json().to_string()
    }

    fn html(&self) -> String {
        html::Report::from(&self.0).fragment().into_string()
    }
}

pub(crate) fn parse_profile(name: &str) -> shlo_ops::Result<Profile> {
    name.parse().map_err(|cause| Error::invalid(format!("profile: {cause}")))
}

fn tolerance(given: [Option<f64>; 3]) -> shlo_ops::Result<Option<Tolerance>> {
    let [rtol, atol, ulps] = given.map(Option::unwrap_or_default);
    if ![rtol, atol, ulps].iter().all(|bound| (0.0..f64::INFINITY).contains(bound)) {
        return Err(Error::invalid("rtol, atol and ulp must be finite and not negative"));
    }
    Ok(given.iter().any(Option::is_some).then_some(Tolerance { rtol, atol, ulps }))
}
