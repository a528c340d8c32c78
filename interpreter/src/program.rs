//! A parsed and verified program.

use std::sync::Arc;

use shlo_ops::ir::{Function, Module, Source};
use shlo_ops::types::joined;
use shlo_ops::{Error, Result};

use crate::passes::manual_shardings::outline_manual_regions;
use crate::{Executable, Prepare, binary, syntax, verify, with_large_stack};

/// A StableHLO program that meets every constraint of the spec.
#[derive(Clone, Debug)]
pub struct Program {
    module: Arc<Module>,
}

impl Program {
    /// Parses and verifies MLIR text.
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_named("<program>", text)
    }

    /// [`Program::parse`], with the file name that errors are to show.
    pub fn parse_named(name: &str, text: impl Into<String>) -> Result<Self> {
        Self::from_source(&Source::new(name, text), syntax::MAX_NESTING)
    }

    /// Readies the entry function to run. Fails with one list of all that is unsupported, if anything is.
    pub fn prepare(&self, options: &impl Prepare) -> Result<Executable> {
        options.prepare(self)
    }
}

#[doc(hidden)]
impl Program {
    pub fn from_source(source: &Arc<Source>, max_nesting: usize) -> Result<Self> {
        with_large_stack(|| Self::from_file(syntax::parse_nested(source, max_nesting)?))
    }

    /// Reads and verifies bytecode, or a file of `jax.export`.
    pub fn from_binary(
        name: &str,
        contents: &binary::Contents,
        max_nesting: usize,
    ) -> Result<Self> {
        with_large_stack(|| Self::from_file(binary::read(name, contents, max_nesting)?))
    }

    fn from_file(mut module: Module) -> Result<Self> {
        verify::module(&module)?;
        outline_manual_regions(&mut module);
        module.restore_argument_names();
        Ok(Self { module: Arc::new(module) })
    }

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
            let hint = if names.is_empty() {
                "it has no functions".to_owned()
            } else {
                format!("choose one of {names} with {}", shlo_ops::setting("entry"))
            };
            Error::invalid(format!("the program has no function @{wanted}; {hint}"))
        })
    }
}
