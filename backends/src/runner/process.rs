//! A child process that exchanges lines, and can neither block nor outlive its owner.

use shlo_ops::setting;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use shlo_ops::{Error, Result};

use super::printable;
use shlo_files::cleanup::Guard;

/// How often a silent process is checked for having exited.
const POLL: Duration = Duration::from_millis(50);
/// How long a process has to exit by itself once its input or output is closed.
const GRACE: Duration = Duration::from_secs(1);
/// The bytes kept from the end of its standard error.
const TAIL: usize = 1500;

pub(crate) struct Process {
    child: Child,
    /// Kills the process and those that it started.
    group: Option<Guard>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    /// Output that has arrived but is not yet part of a line that was handed out.
    unread: Vec<u8>,
    error_tail: Arc<Mutex<Vec<u8>>>,
    error_reader: Option<JoinHandle<()>>,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stderr(Stdio::piped());
        Self::spawn(command)
    }

    /// Starts `command`. The end of its standard error is kept if that is piped.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (mut child, group) = Guard::start(|| {
            let child = command.spawn()?;
            let id = child.id();
            Ok((child, move || kill_group(id)))
        })?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), stderr) = pipes else {
            unreachable!("both are piped");
        };

        let (input, lines) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(&line)))?;
        // Bounded, so that a flood waits in the pipe rather than in memory.
        let (chunks, output) = mpsc::sync_channel(4);
        pump(stdout, move |chunk| chunks.send(chunk.to_vec()).is_ok())?;
        let error_tail = Arc::new(Mutex::new(Vec::new()));
        let tail = error_tail.clone();
        let keep = move |chunk: &[u8]| {
            let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
            tail.extend_from_slice(chunk);
            let excess = tail.len().saturating_sub(TAIL);
            tail.drain(..excess);
            true
        };
        let error_reader = stderr.map(|stderr| pump(stderr, keep)).transpose()?;
        let (group, input) = (Some(group), Some(input));
        Ok(Self { child, group, input, output, unread: Vec::new(), error_tail, error_reader })
    }

    /// Queues a line. If the process has gone, the next `receive` says so.
    pub(crate) fn send(&self, mut line: Vec<u8>) {
        line.push(b'\n');
        self.error_tail.lock().unwrap_or_else(PoisonError::into_inner).clear();
        if let Some(input) = &self.input {
            input.send(line).ok();
        }
    }

    /// The next line that is not blank, if it comes within `timeout` and `max_bytes`.
    pub(crate) fn receive(&mut self, timeout: Duration, max_bytes: usize) -> Result<Vec<u8>> {
        let start = Instant::now();
        let (mut searched, mut received, mut has_exited) = (0, 0usize, false);
        loop {
            self.unread.drain(..self.unread.len() - self.unread.trim_ascii_start().len());
            if let Some(end) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                let rest = self.unread.split_off(searched + end + 1);
                return Ok(std::mem::replace(&mut self.unread, rest));
            }
            searched = self.unread.len();
            if received > max_bytes {
                return Err(Error::runtime(format!(
                    "flooded its output: no end of a line in {max_bytes} bytes"
                )));
            }
            if start.elapsed() >= timeout {
                let seconds = timeout.as_secs_f64();
                return Err(Error::runtime(format!(
                    "timed out: no answer in {seconds} s ({} allows more)",
                    setting("timeout")
                )));
            }
            match self.output.recv_timeout(POLL) {
                Ok(chunk) => {
                    received = received.saturating_add(chunk.len());
                    self.unread.extend(chunk);
                }
                // A process that it started may still hold the pipe open.
                Err(RecvTimeoutError::Timeout) if !has_exited => {
                    has_exited = self.exits_within(Duration::ZERO);
                    self.group.take_if(|_| has_exited);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
            }
        }
    }

    /// Closes its input, and gives it a moment to exit by itself.
    pub(crate) fn close(mut self) {
        self.input = None;
        self.exits_within(GRACE);
    }

    /// Kills it, and gives the end of what it wrote to standard error since the last `send`.
    pub(super) fn kill(mut self) -> String {
        self.stop();
        wait_until(4 * POLL, || self.error_reader.iter().all(JoinHandle::is_finished));
        let tail = self.error_tail.lock().unwrap_or_else(PoisonError::into_inner);
        printable(&String::from_utf8_lossy(&tail), TAIL)
    }

    fn ending(&mut self) -> Error {
        self.exits_within(GRACE);
        Error::runtime(match self.child.try_wait() {
            Ok(Some(status)) if status.success() => "exited without an answer".to_owned(),
            Ok(Some(status)) => format!("crashed ({status})"),
            _ => "closed its output without an answer".to_owned(),
        })
    }

    fn exits_within(&mut self, time: Duration) -> bool {
        wait_until(time, || !matches!(self.child.try_wait(), Ok(None)))
    }

    fn stop(&mut self) {
        self.group = None;
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Hands what `pipe` yields to `take`, on a thread of its own, until either has had enough.
fn pump(
    mut pipe: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(len @ 1..) if take(&buffer[..len]) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    })
}

fn wait_until(time: Duration, mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !holds() {
        if start.elapsed() >= time {
            return false;
        }
        thread::sleep(Duration::from_millis(1));
    }
    true
}

#[cfg(unix)]
fn kill_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        kill_process_group(group, Signal::KILL).ok();
    }
}

/// Without process groups, only the runner itself is killed, by its owner.
#[cfg(not(unix))]
fn kill_group(_: u32) {}
