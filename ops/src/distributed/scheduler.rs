//! Passes messages between processes, which run one at a time.
//!
//! A process runs until it needs a message that has not come, and the next that can run then takes
//! over. So everything happens in one order on every run, and a deadlock shows at once.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Grid;
use crate::{Error, Result, Tensor};

/// The most waiting processes that the report of a deadlock names.
const MOST_NAMED: usize = 8;

pub(super) type Message = Arc<[Tensor]>;

/// A first-in, first-out queue of messages, of any length.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Queue {
    pub op: &'static str,
    pub channel: i64,
    /// The sender and the receiver; `None` if any process may be either.
    pub ends: Option<(usize, usize)>,
    /// Keeps apart the collectives that two processes take part in with different others.
    pub group: Arc<[usize]>,
}

pub(super) struct Scheduler {
    pub grid: Grid,
    state: Mutex<State>,
    /// Tells each process that its turn has come.
    turns: Vec<Condvar>,
}

struct State {
    running: usize,
    processes: Vec<Status>,
    /// No queue here is empty.
    queues: FxHashMap<Queue, VecDeque<Message>>,
    first_failed: Option<usize>,
}

#[derive(Clone)]
enum Status {
    Ready,
    Waiting(Queue),
    Done,
}

impl Scheduler {
    pub fn new(grid: Grid) -> Self {
        let processes = vec![Status::Ready; grid.processes()];
        let turns = processes.iter().map(|_| Condvar::new()).collect();
        let state =
            State { running: 0, processes, queues: FxHashMap::default(), first_failed: None };
        Self { grid, state: Mutex::new(state), turns }
    }

    /// Waits for the first turn of `process`.
    pub fn start(&self, process: usize) -> Result<()> {
        self.await_turn(self.state(), process).map(drop)
    }

    pub fn send(&self, queue: Queue, message: Message) {
        self.state().queues.entry(queue).or_default().push_back(message);
    }

    /// Takes the next message, letting the other processes run until there is one.
    pub fn receive(&self, process: usize, queue: Queue) -> Result<Message> {
        let mut state = self.state();
        if !state.queues.contains_key(&queue) {
            state.processes[process] = Status::Waiting(queue.clone());
            self.pass_turn(&mut state);
            state = self.await_turn(state, process)?;
        }
        let Some(messages) = state.queues.get_mut(&queue) else {
            return Err(self.deadlock(&state));
        };
        let message = messages.pop_front().expect("no queue is empty");
        if messages.is_empty() {
            state.queues.remove(&queue);
        }
        state.processes[process] = Status::Ready;
        Ok(message)
    }

    /// Notes that `process` has ended. After a failure, every other process fails at its next turn.
    pub fn finish(&self, process: usize, failed: bool) {
        let mut state = self.state();
        state.processes[process] = Status::Done;
        state.first_failed = state.first_failed.or(failed.then_some(process));
        if state.running == process {
            self.pass_turn(&mut state);
        }
    }

    /// The process whose failure caused the others.
    pub fn first_failed(&self) -> Option<usize> {
        self.state().first_failed
    }

    /// Wakes the next process that can go on. If none can, the first that waits is woken with no
    /// message, and reports the deadlock.
    fn pass_turn(&self, state: &mut State) {
        let count = state.processes.len();
        let can_run = |&process: &usize| match &state.processes[process] {
            Status::Ready => true,
            Status::Waiting(queue) => state.queues.contains_key(queue),
            Status::Done => false,
        };
        let next = (1..=count).map(|step| (state.running + step) % count).find(can_run);
        let waiting = || state.processes.iter().position(|status| !matches!(status, Status::Done));
        if let Some(next) = next.or_else(waiting) {
            state.running = next;
            self.turns[next].notify_one();
        }
    }

    fn await_turn<'a>(
        &self,
        state: MutexGuard<'a, State>,
        process: usize,
    ) -> Result<MutexGuard<'a, State>> {
        let state = self.turns[process].wait_while(state, |state| state.running != process);
        let state = state.unwrap_or_else(PoisonError::into_inner);
        match state.first_failed {
            None => Ok(state),
            Some(_) => Err(Error::runtime("another process failed")),
        }
    }

    fn deadlock(&self, state: &State) -> Error {
        let name = |process| format!("process {:?}", self.grid.position(process));
        let describe = |(process, status): (usize, &Status)| {
            let Status::Waiting(Queue { op, channel, ends, .. }) = status else { return None };
            let channel =
                if *channel > 0 { format!(" on channel {channel}") } else { String::new() };
            let sender = match *ends {
                None => "a send".to_owned(),
                Some((from, _)) if matches!(state.processes[from], Status::Done) => {
                    format!("{}, which has finished", name(from))
                }
                Some((from, _)) => name(from),
            };
            Some(format!("{} waits in {op}{channel} for {sender}", name(process)))
        };
        let mut waits: Vec<_> = state.processes.iter().enumerate().filter_map(describe).collect();
        if waits.len() > MOST_NAMED {
            let more = waits.drain(MOST_NAMED..).count();
            waits.push(format!("{more} more wait"));
        }
        Error::runtime(format!("deadlock: {}", waits.join("; ")))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
