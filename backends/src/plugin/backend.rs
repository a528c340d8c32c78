//! A plugin as a backend: shlo's interpreter, with the plugin's kernels in place of its own.

use crate::Options;
use shlo_interpreter::Program;
use shlo_ops::{Error, ErrorKind};

use super::{Attached, Kernel, Plugin};
use crate::runner::{Backend, Reply, Request, contain, execute};

/// A program in which no kernel takes a call is unsupported.
pub struct PluginBackend {
    plugin: Plugin,
    options: Options,
}

impl PluginBackend {
    /// Of `options`, the entry and the timeout do not apply: a request runs `@main`, and the
    /// plugin times each call.
    pub fn new(plugin: Plugin, mut options: Options) -> Self {
        (options.entry, options.timeout) = (None, None);
        Self { plugin, options }
    }

    fn run_with(&self, kernels: &[Kernel], request: &Request) -> Reply {
        if request.result_types.is_none() {
            return Err(Error::unsupported("a plugin does not verify programs"));
        }
        let outcome = contain(|| {
            let program = Program::parse(request.program)?;
            let attached = Attached::with(&self.plugin, kernels, &program, &self.options, None)?;
            attached.conclude(execute(&attached.executable, request))
        });
        outcome.map_err(|error| match error.kind() {
            ErrorKind::Unsupported => error,
            _ => error.with_kind(ErrorKind::Runtime),
        })
    }
}

impl Backend for PluginBackend {
    fn name(&self) -> &str {
        self.plugin.name()
    }

    fn run(&mut self, request: &Request) -> Reply {
        self.run_with(self.plugin.kernels(), request)
    }

    /// A kernel for another op, which the program has only in passing, would earn a false pass.
    fn run_case(&mut self, op: &str, request: &Request) -> Reply {
        // A group's case has no one op, and is for all kernels.
        let is_group = shlo_ops::registry::find(op).is_none();
        let own = self.plugin.kernels().iter().filter(|kernel| is_group || kernel.op_name() == op);
        match &own.cloned().collect::<Vec<_>>()[..] {
            [] => Err(Error::unsupported(format!("the plugin has no kernel for {op}"))),
            kernels => self.run_with(kernels, request),
        }
    }
}
