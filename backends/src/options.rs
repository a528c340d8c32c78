//! How a program is prepared and run.

use shlo_fast::{Fast, Isa, Tuning};
use shlo_interpreter::{Executable, Prepare, Program, Settings};
use std::time::Duration;

use shlo_ops::custom_call::Call;
use shlo_ops::op::Environment;
use shlo_ops::{Result, Value};

/// Which implementation of the ops runs. Both give the same bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// SIMD, threads and fusion.
    #[default]
    Fast,
    /// The spec's formulas, one op and one element at a time.
    Reference,
}

/// Settings for [`Program::prepare`]. Start from the default.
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
    /// Replaces the detected instruction set.
    #[doc(hidden)]
    pub isa: Option<Isa>,
    #[doc(hidden)]
    pub tuning: &'static Tuning,
    /// Its `seed` is ignored.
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
            max_call_depth: Settings::default().max_call_depth,
            interrupt: None,
            literal: false,
            isa: None,
            tuning: &shlo_fast::DEFAULT_TUNING,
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
}

impl Prepare for Options {
    fn literal(&self) -> Self {
        Self { literal: true, ..self.clone() }
    }

    fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    fn prepare(&self, program: &Program) -> Result<Executable> {
        let &Self { threads, seed, timeout, max_call_depth, interrupt, literal, tuning, .. } = self;
        let environment = Environment { seed, ..self.environment.clone() };
        let settings =
            Settings { entry: self.entry.clone(), timeout, max_call_depth, interrupt, environment };
        match self.backend {
            Backend::Reference => settings.prepare(program),
            Backend::Fast => {
                let isa = self.isa.unwrap_or_else(Isa::detect);
                Fast { settings, isa, threads, tuning, literal }.prepare(program)
            }
        }
    }
}
