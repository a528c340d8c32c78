//! Targets of `custom_call` that are Python functions.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};
use shlo::Call;
use shlo_files::{assemble, flatten, tensor_types};
use shlo_ops::Value;
use shlo_ops::ir::{Attribute, Dictionary};

use crate::arrays::{array, arrays, described, returned};
use crate::errors::Fallible;

pub(crate) fn evaluate(function: &Bound<'_, PyAny>, call: &Call) -> Fallible<Vec<Value>> {
    let (py, types) = (function.py(), tensor_types(call.result_types()));
    let operands = arrays(py, flatten(call.operands()))?;
    let fields = (operands, dictionary(py, call.attributes())?, described(py, &types)?);
    let results = function.call1((py.import("shlo")?.getattr("Call")?.call1(fields)?,))?;
    Ok(assemble(call.result_types(), returned(&results, Some(&types), "result")?)?)
}

fn dictionary<'py>(py: Python<'py>, entries: &Dictionary) -> Fallible<Bound<'py, PyAny>> {
    let converted = PyDict::new(py);
    for (name, value) in entries {
        converted.set_item(name, attribute(py, value)?)?;
    }
    Ok(converted.into_any())
}

fn attribute<'py>(py: Python<'py>, value: &Attribute) -> Fallible<Bound<'py, PyAny>> {
    Ok(match value {
        Attribute::Unit => true.into_bound_py_any(py)?,
        Attribute::Bool(value) => value.into_bound_py_any(py)?,
        Attribute::Integer(value, _) => value.into_bound_py_any(py)?,
        Attribute::Float(value, _) => value.into_bound_py_any(py)?,
        Attribute::String(text)
        | Attribute::Symbol(text)
        | Attribute::Opaque(text)
        | Attribute::Enum { case: text, .. } => text.into_bound_py_any(py)?,
        Attribute::Bytes(bytes) => PyBytes::new(py, bytes).into_any(),
        Attribute::Type(ty) => ty.to_string().into_bound_py_any(py)?,
        Attribute::List(items) => {
            let items = items.iter().map(|item| attribute(py, item));
            items.collect::<Fallible<Vec<_>>>()?.into_bound_py_any(py)?
        }
        Attribute::Array(tensor) => array(py, tensor.clone())?,
        Attribute::Elements(elements) => array(py, elements.to_tensor()?)?,
        Attribute::Dictionary(fields) | Attribute::Struct { fields, .. } => dictionary(py, fields)?,
    })
}
