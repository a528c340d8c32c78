//! The settings under which ops are prepared and run.

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::Tensor;
use crate::custom_call::CustomCalls;

type Print = Arc<dyn Fn(&str) + Send + Sync>;

/// What ops know of the world outside the program.
#[derive(Clone, Default)]
pub struct Environment {
    /// Seeds `rng`.
    pub seed: u64,
    pub probes: Probes,
    /// How many checks of a self-checking program have run. Clones share the count.
    pub checks: Arc<AtomicUsize>,
    pub custom_calls: CustomCalls,
    /// Takes each line that `interpreter.print` writes.
    pub print: Option<Print>,
}

impl Environment {
    /// The default settings, for steps that run nothing.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Environment> = LazyLock::new(Environment::default);
        &PLAIN
    }
}

/// The tensors that `interpreter.probe` has recorded, with their ids. Clones share them.
#[derive(Clone, Default)]
pub struct Probes(Arc<Mutex<Vec<(String, Tensor)>>>);

impl Probes {
    /// Calls `access` on the records, oldest first.
    pub fn with<R>(&self, access: impl FnOnce(&mut Vec<(String, Tensor)>) -> R) -> R {
        access(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
