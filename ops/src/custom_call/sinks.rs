//! Targets that take values and compute none: JAX's `dce_sink`, and callbacks such as `jax.debug.print`.

use crate::prelude::*;

attributes! { pub(super) struct Sink { call_target_name: String, index: i64 = 0 } }

impl Sink {
    pub fn is_target(name: &str) -> bool {
        name == "dce_sink"
            || name.starts_with("xla_") && name.contains("_python_") && name.ends_with("_callback")
    }
}

impl Op for Sink {
    const NAME: &'static str = "a callback";
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        Ok(Inferred::all("", op.result_types().to_vec()))
    }

    fn supported(&self, op: &Signature) -> Result<()> {
        if op.result_types().iter().all(|ty| ty.tensors().is_empty()) {
            return Ok(());
        }
        Err(Error::unsupported(format!(
            "@{} takes results from a Python function, which the program does not hold; in Python, give shlo the \
             jitted function itself",
            self.call_target_name
        )))
    }

    /// The text of a `jax.debug.print` stays in Python, so only its values can be shown.
    fn evaluate(&self, io: &mut Io) -> Result<()> {
        if let Some(print) =
            io.scope.environment.print.as_ref().filter(|_| self.call_target_name != "dce_sink")
        {
            let values =
                io.operands.iter().flat_map(Value::tensors).map(|tensor| format!("{tensor:?}"));
            print(&format!(
                "Python callback {} is not run; it gets {}",
                self.index,
                joined(values)
            ));
        }
        let types = io.signature().result_types().to_vec();
        types.iter().try_for_each(|ty| io.output(Value::assemble(ty, &mut std::iter::empty())?))
    }
}

impl Costed for Sink {}

impl Accurate for Sink {}

impl Differentiable for Sink {}
