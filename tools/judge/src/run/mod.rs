//! One run of a program, under limits.

mod isolate;
mod pipes;
mod process_tree;
mod sample;

pub use isolate::{limit_stack, release_free_memory, stack_size};

use crate::excerpt::{TAIL_SIZE, skip_partial_character};
use crate::shell::SHELL_NAME;
use anyhow::{Context, Result, bail};
use hanoi_project::interrupt;
use hanoi_project::problem::Limits;
use pipes::{Pipe, Ready};
use process_tree::ProcessTree;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);

/// Roomy limits, for generators, references and checkers.
pub const HELPER_LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: 2 << 30, stack: None, output: 1 << 30 };

/// How long a program may sleep or wait.
pub fn idle_limit(limits: &Limits) -> Duration {
    2 * limits.time + Duration::from_secs(2)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Run from the main thread, in a session of its own. No process can come back from there, so
    /// whatever descends from the judge outside the judge's session is the program's.
    Judged,
    /// Run from any thread, in a process group of its own.
    Helper,
}

/// The limit that stopped a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exceeded {
    Time,
    Idle,
    Memory,
    Output,
}

/// How a program ended, and what it and its children used.
#[derive(Default)]
pub struct Run {
    pub status: ExitStatus,
    pub exceeded: Option<Exceeded>,
    pub cpu: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    /// Bytes written to standard output.
    written: u64,
    /// The time in which samples saw it use no CPU. A clock would run on while the judge is
    /// suspended.
    idle: Duration,
}

impl Run {
    fn first_exceeded(&self, limits: &Limits) -> Option<Exceeded> {
        if self.written > limits.output {
            Some(Exceeded::Output)
        } else if self.memory > limits.memory {
            Some(Exceeded::Memory)
        } else if self.cpu > limits.time {
            Some(Exceeded::Time)
        } else if self.idle > idle_limit(limits) {
            Some(Exceeded::Idle)
        } else {
            None
        }
    }

    fn add_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend(bytes);
        let excess = self.stderr.len().saturating_sub(TAIL_SIZE);
        if excess > 0 {
            self.stderr = skip_partial_character(&self.stderr[excess..]).into();
        }
    }

    /// What the shell said, if it could not start the command.
    fn shell_complaint(&self) -> Option<String> {
        // These are the shell's statuses for "not executable" and "not found".
        if !matches!(self.status.code(), Some(126 | 127)) {
            return None;
        }
        let stderr = String::from_utf8_lossy(&self.stderr);
        let last_line = stderr.lines().last()?;
        Some(last_line.strip_prefix(SHELL_NAME)?.strip_prefix(": ")?.into())
    }
}

pub struct Runner {
    /// Becomes readable when a child of the judge has ended.
    child_signals: UnixStream,
    buffer: Vec<u8>,
}

impl Runner {
    pub fn new() -> Result<Self> {
        interrupt::catch()?;
        isolate::adopt_orphans();
        let (child_signals, sender) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, sender)?;
        Ok(Self { child_signals, buffer: vec![0; 1 << 16] })
    }

    /// Runs `command` to its end or to a limit. If its standard output is a pipe, that is copied
    /// to `output`. A program that cannot be started is an error.
    pub fn run(
        &mut self,
        mut command: Command,
        role: Role,
        output: &mut dyn Write,
        limits: &Limits,
    ) -> Result<Run> {
        interrupt::check()?;
        isolate::isolate(&mut command, role, limits);
        let child = command.stderr(Stdio::piped()).spawn();
        let child =
            child.with_context(|| format!("cannot start `{}`", command.get_program().display()))?;
        let run = self.watch(child, role, output, limits)?;
        if let Some(complaint) = run.shell_complaint() {
            bail!("cannot start the program: {complaint}");
        }
        Ok(run)
    }

    /// Reads the child's streams as they come, and measures it at intervals.
    fn watch(
        &mut self,
        mut child: Child,
        role: Role,
        output: &mut dyn Write,
        limits: &Limits,
    ) -> Result<Run> {
        let mut processes = ProcessTree::new(child.id(), role);
        let mut stdout = Pipe::new(child.stdout.take());
        let mut stderr = Pipe::new(child.stderr.take());
        let mut run = Run::default();
        let mut last_sample = Instant::now();
        while run.exceeded.is_none() {
            // Once the program has ended, only what is left in the pipes is read.
            let timeout = if processes.has_ended() { Duration::ZERO } else { SAMPLE_INTERVAL };
            let ready = Ready::wait(&stdout, &stderr, &self.child_signals, timeout);
            interrupt::check()?;
            if ready.timed_out && processes.has_ended() {
                break;
            }
            if ready.stdout {
                let bytes = stdout.read(&mut self.buffer)?;
                run.written += bytes.len() as u64;
                output.write_all(bytes).context("cannot keep the program's output")?;
            }
            if ready.stderr {
                run.add_stderr(stderr.read(&mut self.buffer)?);
            }
            if ready.child_signal && self.child_signals.read(&mut self.buffer)? > 0 {
                processes.reap(&mut run);
            }
            if !processes.has_ended() && last_sample.elapsed() >= SAMPLE_INTERVAL {
                processes.sample(&mut run);
                last_sample = Instant::now();
            }
            run.exceeded = run.first_exceeded(limits);
        }
        processes.kill(&mut run);
        Ok(run)
    }
}
