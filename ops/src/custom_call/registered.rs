//! Targets that the user implements in Rust.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::op::{FromAttribute, field};
use crate::prelude::*;

type Function = dyn Fn(&Call) -> Result<Vec<Value>> + Send + Sync;

/// The user's own `custom_call` targets, by name.
#[derive(Clone, Default)]
pub struct CustomCalls(BTreeMap<String, Arc<Function>>);

impl CustomCalls {
    /// Makes `function` the implementation of `target`, in place of any earlier or built-in one.
    /// What it returns must have the types that the call declares.
    pub fn register(
        &mut self,
        target: impl Into<String>,
        function: impl Fn(&Call) -> Result<Vec<Value>> + Send + Sync + 'static,
    ) {
        self.0.insert(target.into(), Arc::new(function));
    }

    pub(super) fn contains(&self, target: &str) -> bool {
        self.0.contains_key(target)
    }

    pub(super) fn call(&self, target: &str, call: &Call) -> Result<Vec<Value>> {
        let name = format!("custom_call @{target}");
        let function = self.0.get(target);
        let function = function.ok_or_else(|| Error::unsupported(format!("unknown {name}")))?;
        let results = function(call).map_err(|error| error.context(&name))?;
        let declared = call.result_types;
        if results.len() == declared.len()
            && results.iter().zip(declared).all(|(v, ty)| v.has_type(ty))
        {
            return Ok(results);
        }
        let (given, declared) = (joined(results.iter().map(Value::ty)), joined(declared));
        Err(Error::runtime(format!("{name} returned ({given}), but declares ({declared})")))
    }
}

impl fmt::Debug for CustomCalls {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

/// One evaluation of a `custom_call`.
pub struct Call<'a> {
    pub(super) operands: &'a [Value],
    pub(super) result_types: &'a [Type],
    pub(super) attributes: &'a Dictionary,
}

impl Call<'_> {
    /// Every operand. A buffer is a tensor.
    pub fn operands(&self) -> &[Value] {
        self.operands
    }

    /// One operand, or an error if it is not a tensor.
    pub fn tensor(&self, index: usize) -> Result<&Tensor> {
        let tensor = self.operands.get(index).and_then(Value::as_tensor);
        tensor.ok_or_else(|| Error::invalid(format!("operand {index} must be a tensor")))
    }

    /// The declared types of the results, which may be dynamic.
    pub fn result_types(&self) -> &[Type] {
        self.result_types
    }

    /// An attribute of the op, or an entry of its `backend_config` dictionary, as a `bool`, `i64`,
    /// `f64`, `String` or [`Tensor`], a `Vec` of those, or an `Option` if it may be missing.
    pub fn attribute<T: FromAttribute>(&self, name: &str) -> Result<T> {
        field(self.attributes, name, None)
    }

    #[doc(hidden)]
    pub fn attributes(&self) -> &Dictionary {
        self.attributes
    }
}
