//! The verdicts, and which of them a run earns by the way it ends.

use crate::excerpt::last_lines;
use crate::run::{Exceeded, HELPER_LIMITS, Run, idle_limit, stack_size};
use anyhow::{Result, bail};
use hanoi_project::problem::Limits;
use hanoi_project::terminal::megabytes;
use std::os::unix::process::ExitStatusExt;

/// Enough to reach up to the line that a sanitizer names.
pub(crate) const STDERR_LINES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// Accepted.
    AC,
    /// Wrong answer.
    WA,
    /// Presentation error.
    PE,
    /// Time limit exceeded.
    TLE,
    /// Memory limit exceeded.
    MLE,
    /// Output limit exceeded.
    OLE,
    /// Runtime error.
    RE,
}

/// A verdict with its reasons.
pub struct Ruling {
    pub verdict: Verdict,
    /// Lines that explain the verdict, safe to print.
    pub details: Vec<String>,
}

impl Ruling {
    pub(crate) const ACCEPTED: Self = Self { verdict: Verdict::AC, details: Vec::new() };

    /// The ruling on a run that did not end well. Otherwise the output decides.
    pub(crate) fn of_failed_run(run: &Run, limits: &Limits) -> Option<Self> {
        let verdict = match run.exceeded {
            Some(Exceeded::Time | Exceeded::Idle) => Verdict::TLE,
            Some(Exceeded::Memory) => Verdict::MLE,
            Some(Exceeded::Output) => Verdict::OLE,
            None if run.status.success() => return None,
            None => Verdict::RE,
        };
        let mut cause = cause_of_failure(run, limits);
        if verdict == Verdict::MLE {
            cause += "; --memory-limit MB raises the limit";
        }
        if verdict == Verdict::RE && run.status.signal() == Some(libc::SIGSEGV) {
            cause += &format!(", on a stack of {} MB", megabytes(stack_size(limits)));
        }
        Some(Self { verdict, details: vec![cause] })
    }
}

/// An error, if the run of a generator, a reference or a checker did not end well.
pub(crate) fn ensure_helper_succeeded(name: &str, run: &Run) -> Result<()> {
    if run.exceeded.is_none() && run.status.success() {
        return Ok(());
    }
    let cause = cause_of_failure(run, &HELPER_LIMITS);
    bail!("`{name}`: {cause}\n{}", last_lines(&run.stderr, STDERR_LINES).join("\n"))
}

fn cause_of_failure(run: &Run, limits: &Limits) -> String {
    match run.exceeded {
        Some(Exceeded::Time) => format!("over {:?} of CPU time", limits.time),
        Some(Exceeded::Idle) => format!("asleep or waiting for {:?}", idle_limit(limits)),
        Some(Exceeded::Memory) => format!("over {} MB of memory", megabytes(limits.memory)),
        Some(Exceeded::Output) => format!("over {} MB of output", megabytes(limits.output)),
        None => match run.status.code() {
            Some(code) => format!("exit status {code}"),
            None => format!("killed by {}", run.status),
        },
    }
}
