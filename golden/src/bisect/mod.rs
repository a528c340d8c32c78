//! Finds the first op, or else the smallest group of ops, that a backend gets wrong.

mod case;
mod control;
mod prober;
mod report;
mod shrink;
mod sizes;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use shlo_interpreter::passes::{Pass, Pipeline};
use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::{Result, Value};

pub(crate) use self::case::Case;
pub(crate) use self::prober::{Answer, Fault, Prober};
use self::report::Coverage;
pub(crate) use self::report::first_line;
pub use self::report::{Bisection, Culprit};
pub(crate) use self::shrink::Shrinker;
pub(crate) use self::walk::walk;
use crate::verdict::Settings;
use shlo_backends::runner::Backend;

/// How to search.
pub struct Search<'a> {
    pub settings: Settings,
    /// Checks every turn of a long loop op by op, even if no later op is wrong.
    pub is_thorough: bool,
    /// Is told what the backend is about to run.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// Gives `backend` each op of `program` alone, with the operands that it has in a right run on
/// `inputs`. If each is right but the program is not, cuts the program down instead.
pub fn bisect(
    program: &Program,
    inputs: Vec<Value>,
    backend: &mut dyn Backend,
    search: &Search,
) -> Result<Bisection> {
    with_large_stack(|| {
        // All that shlo cannot run is listed at once, before any request.
        program.prepare(&search.settings.options)?;
        let entry = program.entry(search.settings.options.entry.as_deref())?;
        let mut whole = Case::new(program.module(), entry.body.clone(), inputs)?;
        let prober = &mut Prober::new(backend, &search.settings);
        let is_decomposed = whole.has_chlo() && !prober.knows_chlo();
        if is_decomposed {
            let pipeline = Pipeline { passes: vec![Pass::Decompose], ..Pipeline::default() };
            whole.program = pipeline.run(&whole.program)?;
        }
        let mut bisection = bisect_case(&whole, prober, search)?;
        bisection.coverage.is_decomposed = is_decomposed;
        Ok(bisection)
    })
}

pub(crate) fn bisect_case(case: &Case, prober: &mut Prober, search: &Search) -> Result<Bisection> {
    let mut coverage = Coverage::default();
    let mut culprit = sweep::sweep(case, prober, search, &mut coverage)?;
    (search.progress)("the whole program");
    let whole = culprit.is_none().then(|| prober.ask(case)).transpose()?;
    if let Some(Answer::Faulty(fault)) = whole.clone() {
        let mut shrinker =
            Shrinker::new(Culprit { case: case.clone(), fault, path: Vec::new() }, prober, search);
        shrinker.shrink_ops()?;
        culprit = Some(shrinker.smallest);
    }
    Ok(Bisection { culprit, coverage, whole, requests: prober.requests, bytes: prober.bytes })
}
