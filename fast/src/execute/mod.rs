//! Runs a planned program.

mod machine;
mod threads;

use shlo_interpreter::supervisor::Supervisor;
use shlo_interpreter::{Engine, Executable, Prepare, Program, Settings, Work};
use shlo_kernels::{Isa, Tuning};
use shlo_ops::distributed::Process;
use shlo_ops::ir::Region;
use shlo_ops::{Result, Value};

use self::machine::Machine;
pub use self::threads::{DEFAULT_TUNING, enlist_this_thread, thread_pool};
use crate::plan::{Plan, Target, schedule};

/// The options of the fast backend.
#[derive(Clone)]
pub struct Fast {
    pub settings: Settings,
    pub isa: Isa,
    /// By default, one for each core.
    pub threads: Option<usize>,
    pub tuning: &'static Tuning,
    /// Runs every op as it is written, with no inlining, removal or fusion, for an observer to see.
    pub literal: bool,
}

impl Prepare for Fast {
    fn literal(&self) -> Self {
        Self { literal: true, ..self.clone() }
    }

    fn entry(&self) -> Option<&str> {
        self.settings.entry()
    }

    fn prepare(&self, program: &Program) -> Result<Executable> {
        let &Self { ref settings, isa, threads, tuning, literal } = self;
        threads::in_pool(Some(1), tuning, &|| (), || {
            Executable::new(program, settings, |module, entry| {
                let target = Target {
                    module: module.clone(),
                    environment: settings.environment.clone(),
                    isa,
                };
                let plan = Plan::new(&target, entry, literal)?;
                let is_brief = tuning.paths.is_none()
                    && plan
                        .elements(module, &entry.name)
                        .is_some_and(|count| count < tuning.brief_run);
                Ok(Box::new(Planned { plan, is_brief, target, threads, tuning }))
            })
        })?
    }
}

struct Planned {
    target: Target,
    plan: Plan,
    is_brief: bool,
    threads: Option<usize>,
    tuning: &'static Tuning,
}

impl Engine for Planned {
    fn run(
        &self,
        supervisor: Supervisor,
        process: Process,
        watch: &dyn Fn(),
        work: Work,
    ) -> Result<()> {
        let may_stay = self.is_brief && supervisor.observer.is_none();
        let threads = if supervisor.is_one_of_several { Some(1) } else { self.threads };
        let run = || work(&mut Machine::new(self, supervisor, process));
        let outcome = if may_stay { threads::here(run) } else { Err(run) };
        outcome.or_else(|run| threads::in_pool(threads, self.tuning, watch, run))?
    }

    fn run_region(&self, region: Region, values: &mut Vec<Value>) -> Result<()> {
        let function = schedule::function(region, &self.target, true)?;
        Machine::new(self, Supervisor::default(), Process::default()).call(&function, values)
    }
}
