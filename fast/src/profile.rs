//! Where a run's time goes: by op, by source line, and as a timeline.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::ThreadId;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;
use shlo_ops::ir::{Location, Operation};
use shlo_ops::{Result, Value};

use crate::plan;
use shlo_interpreter::Observer;

/// The timeline stops here, so that a long loop does not fill the memory. The totals go on.
const MOST_EVENTS: usize = 1 << 20;

/// An [`Observer`] that times each op of the plan.
pub struct Profiler {
    start: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    profile: Profile,
    /// The index in `profile.sites` of each op, by its address in the plan.
    sites: FxHashMap<usize, usize>,
    /// For each thread, the time so far of the ops inside each op that is under way.
    threads: Vec<(ThreadId, Vec<Duration>)>,
}

/// The time of an op, or of several, without that of the ops inside them.
#[derive(Clone, Debug)]
pub struct Site {
    pub name: String,
    pub location: Location,
    pub runs: usize,
    pub time: Duration,
}

/// One evaluation of one op.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// An index into [`Profile::sites`].
    pub site: usize,
    pub thread: usize,
    pub start: Duration,
    pub duration: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub sites: Vec<Site>,
    pub events: Vec<Event>,
}

impl Profile {
    /// The totals for each kind of op, longest first.
    pub fn by_op(&self) -> Vec<Site> {
        self.totals(|site| site.name.clone())
    }

    /// The totals for each source line, longest first. A fused group counts at its last op.
    pub fn by_line(&self) -> Vec<Site> {
        self.totals(|site| site.location.line())
    }

    fn totals<K: std::hash::Hash + Eq>(&self, key: impl Fn(&Site) -> K) -> Vec<Site> {
        let (mut positions, mut totals) = (FxHashMap::default(), Vec::<Site>::new());
        for site in &self.sites {
            let position = *positions.entry(key(site)).or_insert(totals.len());
            match totals.get_mut(position) {
                Some(total) => {
                    (total.runs, total.time) = (total.runs + site.runs, total.time + site.time)
                }
                None => totals.push(site.clone()),
            }
        }
        totals.sort_by_key(|total| Reverse(total.time));
        totals
    }
}

impl Default for Profiler {
    fn default() -> Self {
        Self { start: Instant::now(), state: Mutex::default() }
    }
}

impl Profiler {
    pub fn finish(self) -> Profile {
        std::mem::take(&mut self.state().profile)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn thread(&mut self) -> usize {
        let id = std::thread::current().id();
        self.threads.iter().position(|(known, _)| *known == id).unwrap_or_else(|| {
            self.threads.push((id, Vec::new()));
            self.threads.len() - 1
        })
    }
}

impl Observer for Profiler {
    fn before(&self, _: &Operation, _: &[Value]) -> Result<Option<Vec<Value>>> {
        let mut state = self.state();
        let thread = state.thread();
        state.threads[thread].1.push(Duration::ZERO);
        Ok(None)
    }

    fn after(
        &self,
        op: &Operation,
        _: &[Value],
        _: &mut [Value],
        duration: Duration,
    ) -> Result<()> {
        let start = self.start.elapsed().saturating_sub(duration);
        let mut state = self.state();
        let thread = state.thread();
        let State { profile, sites, threads } = &mut *state;
        let inside = threads[thread].1.pop().unwrap_or_default();
        threads[thread].1.last_mut().into_iter().for_each(|outer| *outer += duration);
        let site = *sites.entry(std::ptr::from_ref(op).addr()).or_insert_with(|| {
            profile.sites.push(Site {
                name: plan::describe(op),
                location: op.location.clone(),
                runs: 0,
                time: Duration::ZERO,
            });
            profile.sites.len() - 1
        });
        profile.sites[site].runs += 1;
        profile.sites[site].time += duration.saturating_sub(inside);
        if profile.events.len() < MOST_EVENTS {
            profile.events.push(Event { site, thread, start, duration });
        }
        Ok(())
    }

    fn keeps_operands(&self, _: &Operation) -> bool {
        false
    }
}
