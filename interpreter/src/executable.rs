//! A program that is ready to run, on whichever backend.

use std::sync::Arc;
use std::time::{Duration, Instant};

use shlo_ops::distributed::{Feeds, Grid, Process, launch};
use shlo_ops::ir::{Function, Module, Operation, Region, Var};
use shlo_ops::op::{Environment, Executor};
use shlo_ops::{Result, Type, Value, require};

use crate::supervisor::Supervisor;
use crate::{Observer, Program, Progress, support};

/// Options that choose a backend, and make it ready for a program.
pub trait Prepare {
    /// The function to run; by default `main`, or the only public one.
    fn entry(&self) -> Option<&str>;

    fn prepare(&self, program: &Program) -> Result<Executable>;

    /// These options, changed so that an observer sees every op as it is written.
    fn literal(&self) -> Self;
}

/// What every backend is told. As a [`Prepare`], it chooses the reference.
#[derive(Clone)]
pub struct Settings {
    pub entry: Option<String>,
    pub timeout: Option<Duration>,
    pub max_call_depth: usize,
    pub interrupt: Option<fn() -> bool>,
    pub environment: Environment,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            entry: None,
            timeout: None,
            max_call_depth: 10_000,
            interrupt: None,
            environment: Environment::default(),
        }
    }
}

/// What is done with an executor during one run.
pub type Work<'a> = &'a mut (dyn FnMut(&mut dyn Executor) -> Result<()> + Send);

/// A backend's form of a program.
pub trait Engine: Send + Sync {
    /// Does `work` on the backend's own threads. This thread calls `watch` now and then meanwhile.
    fn run(
        &self,
        supervisor: Supervisor,
        process: Process,
        watch: &dyn Fn(),
        work: Work,
    ) -> Result<()>;

    /// Runs a region that captures nothing, on this thread, with its arguments and results in `values`.
    fn run_region(&self, region: Region, values: &mut Vec<Value>) -> Result<()>;
}

/// A program that is ready to run, any number of times and from any thread.
pub struct Executable {
    entry: String,
    argument_types: Vec<Type>,
    result_types: Vec<Type>,
    engine: Box<dyn Engine>,
    settings: Settings,
}

/// What may differ from one run of an [`Executable`] to the next.
#[doc(hidden)]
#[derive(Default)]
pub struct Run<'a> {
    pub observer: Option<&'a dyn Observer>,
    pub progress: Option<&'a Progress>,
    pub process: Process,
    /// Other runs have the other cores, so this one takes a single thread.
    pub is_one_of_several: bool,
}

impl Executable {
    /// Fails with one list of all that is unsupported, or else has `engine` take the entry function.
    #[doc(hidden)]
    pub fn new(
        program: &Program,
        settings: &Settings,
        engine: impl FnOnce(&Arc<Module>, &Function) -> Result<Box<dyn Engine>>,
    ) -> Result<Self> {
        let (module, entry) = (program.module(), program.entry(settings.entry.as_deref())?);
        support::check(module, entry, &settings.environment)?;
        Ok(Self {
            entry: entry.name.clone(),
            argument_types: entry.body.argument_types(),
            result_types: entry.result_types.clone(),
            engine: engine(module, entry)?,
            settings: settings.clone(),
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
        self.supervise(run, &mut |executor| executor.call_function(&self.entry, &mut values))?;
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
        let mut results = Vec::new();
        self.supervise(Run::default(), &mut |executor| {
            results = launch(executor, grid, feeds, &|executor, id| {
                let mut values = arguments[id].clone();
                executor.call_function(&self.entry, &mut values)?;
                Ok(values)
            })?;
            Ok(())
        })?;
        Ok(results)
    }

    /// Runs one op that captures nothing, for an observer that wants its results on other operands.
    #[doc(hidden)]
    pub fn evaluate(
        &self,
        op: &Operation,
        mut operands: Vec<Value>,
        result_types: Vec<Type>,
    ) -> Result<Vec<Value>> {
        let arguments: Vec<_> = operands.iter().map(|value| Var::new(value.ty())).collect();
        let returns: Vec<_> = result_types.into_iter().map(Var::new).collect();
        let op = Operation { operands: arguments.clone(), results: returns.clone(), ..op.clone() };
        let region = Region { arguments, operations: vec![op], returns, ..Region::default() };
        self.engine.run_region(region, &mut operands)?;
        Ok(operands)
    }

    fn supervise(&self, run: Run, work: Work) -> Result<()> {
        let Run { observer, progress, process, is_one_of_several } = run;
        let Settings { timeout, max_call_depth, interrupt, .. } = self.settings;
        let deadline =
            timeout.and_then(|timeout| Some((Instant::now().checked_add(timeout)?, timeout)));
        let own = Progress::default();
        let progress = progress.or(interrupt.map(|_| &own));
        let watch = || {
            if interrupt.is_some_and(|interrupt| interrupt()) {
                progress.inspect(|progress| progress.cancel());
            }
        };
        let mut supervisor = Supervisor::new(observer, progress, deadline, max_call_depth);
        supervisor.is_one_of_several = is_one_of_several;
        self.engine.run(supervisor, process, &watch, work)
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
