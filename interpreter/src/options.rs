//! How a program is prepared and run.

use std::time::Duration;

use shlo_ops::custom_call::Call;
use shlo_ops::op::Environment;
use shlo_ops::{Isa, Result, Value};

/// Which implementation of the ops runs. Both give the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// SIMD, threads and fusion.
    #[default]
    Fast,
    /// Scalar and single-threaded: the readable definition.
    Reference,
}

/// Settings for [`Program::prepare`](crate::Program::prepare). Start from the default.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// The function to run; by default `main`, or the only public one.
    pub entry: Option<String>,
    pub backend: Backend,
    /// By default, one for each core.
    pub threads: Option<usize>,
    /// Seeds the `rng` op.
    pub seed: u64,
    /// How long one run may take.
    pub timeout: Option<Duration>,
    /// How many calls and regions may be under way at once.
    pub max_call_depth: usize,
    /// Asked now and then during a long run, on the thread that started it, whether to give up.
    #[doc(hidden)]
    pub interrupt: Option<fn() -> bool>,
    /// Runs every op as it is written, with no inlining, removal or fusion, for an observer to see.
    #[doc(hidden)]
    pub literal: bool,
    /// Its `isa`, if set, replaces the detected one; its `seed` is ignored.
    #[doc(hidden)]
    pub environment: Environment,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            entry: None,
            backend: Backend::default(),
            threads: None,
            seed: 0,
            timeout: None,
            max_call_depth: 10_000,
            interrupt: None,
            literal: false,
            environment: Environment::default(),
        }
    }
}

impl Options {
    /// Makes `function` the implementation of the `custom_call` target `target`, in place of any
    /// built-in one. A run fails if what it returns does not have the declared types.
    pub fn register_custom_call(
        &mut self,
        target: impl Into<String>,
        function: impl Fn(&Call) -> Result<Vec<Value>> + Send + Sync + 'static,
    ) -> &mut Self {
        self.environment.custom_calls.register(target, function);
        self
    }

    pub(crate) fn resolved_environment(&self) -> Environment {
        let isa = (self.backend == Backend::Fast)
            .then(|| self.environment.isa.unwrap_or_else(Isa::detect));
        Environment { isa, seed: self.seed, ..self.environment.clone() }
    }
}
