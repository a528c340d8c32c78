//! Runs a planned program.

mod byte_loop;
mod machine;
mod observer;
mod threads;

use std::sync::Arc;
use std::time::{Duration, Instant};

use shlo_ops::distributed::{Feeds, Grid, Process, launch};
use shlo_ops::ir::Module;
use shlo_ops::op::Environment;
use shlo_ops::{Result, Type, Value, require};

use self::machine::Machine;
pub use self::observer::{Observer, Progress};
pub use self::threads::with_large_stack;
use crate::plan::Plan;
use crate::{Backend, Options, Program};

/// A program that is ready to run, any number of times and from any thread.
pub struct Executable {
    module: Arc<Module>,
    entry: String,
    argument_types: Vec<Type>,
    result_types: Vec<Type>,
    plan: Plan,
    environment: Environment,
    threads: Option<usize>,
    timeout: Option<Duration>,
    max_call_depth: usize,
    interrupt: Option<fn() -> bool>,
}

/// What may differ from one run of an [`Executable`] to the next.
#[doc(hidden)]
#[derive(Default)]
pub struct Run<'a> {
    pub observer: Option<&'a dyn Observer>,
    pub progress: Option<&'a Progress>,
    pub process: Process,
}

impl Executable {
    pub(crate) fn new(program: &Program, options: &Options) -> Result<Self> {
        let (module, entry) = (program.module(), program.entry(options.entry.as_deref())?);
        let environment = options.resolved_environment();
        Ok(Self {
            module: module.clone(),
            entry: entry.name.clone(),
            argument_types: entry.body.argument_types(),
            result_types: entry.result_types.clone(),
            plan: Plan::new(module, entry, &environment, options.literal)?,
            environment,
            threads: if options.backend == Backend::Fast { options.threads } else { Some(1) },
            timeout: options.timeout,
            max_call_depth: options.max_call_depth,
            interrupt: options.interrupt,
        })
    }

    pub fn argument_types(&self) -> &[Type] {
        &self.argument_types
    }

    pub fn result_types(&self) -> &[Type] {
        &self.result_types
    }

    /// Evaluates the entry function.
    pub fn run(&self, arguments: Vec<Value>) -> Result<Vec<Value>> {
        self.run_with(arguments, Run::default())
    }

    #[doc(hidden)]
    pub fn run_with(&self, mut values: Vec<Value>, run: Run) -> Result<Vec<Value>> {
        self.check_arguments(&values)?;
        self.with_machine(run, |machine| machine.call(&self.entry, &mut values))?;
        Ok(values)
    }

    /// Evaluates the entry function as each process of `grid`. `arguments` and the results hold one
    /// list for each process, by `replica * partitions + partition`.
    pub fn run_on_grid(
        &self,
        grid: Grid,
        arguments: &[Vec<Value>],
        feeds: &Feeds,
    ) -> Result<Vec<Vec<Value>>> {
        let given = arguments.len();
        require!(
            _,
            given == grid.processes(),
            "the grid is {grid}, but arguments came for {given} processes"
        );
        arguments.iter().try_for_each(|arguments| self.check_arguments(arguments))?;
        self.with_machine(Run::default(), |machine| {
            launch(machine, grid, feeds, &|executor, id| {
                let mut values = arguments[id].clone();
                executor.call_function(&self.entry, &mut values)?;
                Ok(values)
            })
        })
    }

    /// Does `work` with a new machine, on the pool's threads.
    fn with_machine<R: Send>(
        &self,
        run: Run,
        work: impl FnOnce(&mut Machine) -> Result<R> + Send,
    ) -> Result<R> {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let own = Progress::default();
        let progress = run.progress.or(self.interrupt.map(|_| &own));
        let watch = || {
            if self.interrupt.is_some_and(|interrupt| interrupt()) {
                progress.inspect(|progress| progress.cancel());
            }
        };
        let run = Run { progress, ..run };
        threads::in_pool(self.threads, watch, || work(&mut Machine::new(self, run, deadline)))?
    }

    fn check_arguments(&self, arguments: &[Value]) -> Result<()> {
        let (expected, given) = (self.argument_types.len(), arguments.len());
        require!(
            _,
            expected == given,
            "@{} takes {expected} arguments, but {given} came",
            self.entry
        );
        for (index, (argument, ty)) in arguments.iter().zip(&self.argument_types).enumerate() {
            require!(
                _,
                argument.has_type(ty),
                "argument {index} must be {ty}, but {} came",
                argument.ty()
            );
        }
        Ok(())
    }
}
