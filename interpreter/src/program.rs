//! A parsed and verified program.

use std::sync::Arc;

use shlo_ops::ir::{Function, Module};
use shlo_ops::types::joined;
use shlo_ops::{Error, Result};

use crate::{Executable, Options, verify};

/// A StableHLO program that meets every constraint of the spec.
#[derive(Clone, Debug)]
pub struct Program {
    module: Arc<Module>,
}

impl Program {
    /// Plans the entry function. Fails with one list of all that is unsupported, if anything is.
    pub fn prepare(&self, options: &Options) -> Result<Executable> {
        Executable::new(self, options)
    }
}

#[doc(hidden)]
impl Program {
    /// Verifies `module`. Ops of unknown dialects pass, so that they can be listed later together
    /// with whatever else is unsupported.
    pub fn from_module(module: Module) -> Result<Self> {
        verify::module(&module)?;
        Ok(Self { module: Arc::new(module) })
    }

    pub fn module(&self) -> &Arc<Module> {
        &self.module
    }

    /// Fails with a list of the ops that could not be verified because they are unknown.
    pub fn require_known_ops(&self) -> Result<()> {
        verify::known_ops(&self.module)
    }

    /// The function called `name`; by default `main`, or the only public one.
    pub fn entry(&self, name: Option<&str>) -> Result<&Function> {
        let defined = || self.module.functions.iter().filter(|function| !function.is_external);
        let public: Vec<_> = defined().filter(|function| function.is_public).collect();
        let wanted = name.map_or("main", |name| name.trim_start_matches('@'));
        let only = if name.is_none() && public.len() == 1 { Some(public[0]) } else { None };
        defined().find(|function| function.name == wanted).or(only).ok_or_else(|| {
            let names = joined(defined().map(|function| format!("@{}", function.name)));
            let hint = if names.is_empty() { "it has no functions".to_owned() } else { format!("choose one of {names} with --entry") };
            Error::invalid(format!("the program has no function @{wanted}; {hint}"))
        })
    }
}
