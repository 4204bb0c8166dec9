//! A problem's own checker. It is believed once it has shown that it can give the other verdict.

use crate::clean::is_blank;
use crate::excerpt::{head, last_lines};
use crate::judge::{Job, Judge};
use crate::program::Program;
use crate::verdict::{Ruling, Verdict, ensure_helper_succeeded};
use anyhow::{Context, Result, ensure};
use std::cell::Cell;
use std::fs;
use std::path::Path;

/// An output that is wrong for any problem.
const GARBAGE: &str = "#~?!\n";
/// How much of what a checker prints is shown.
const STDOUT_LINES: usize = 5;
const STDERR_LINES: usize = 8;

pub struct Checker {
    program: Program,
    has_refused_garbage: Cell<bool>,
}

/// The files that a checker is given.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub input: &'a Path,
    pub actual: &'a Path,
    pub expected: &'a Path,
}

impl Checker {
    pub fn new(command: &str, folder: &Path) -> Result<Self> {
        Ok(Self {
            program: Program::shell(command)?.within(folder),
            has_refused_garbage: Cell::new(false),
        })
    }

    pub fn check(&self, judge: &mut Judge, files: Files) -> Result<Ruling> {
        let Ruling { verdict, details } = self.ask(judge, files)?;
        if verdict == Verdict::AC {
            self.ensure_refuses_garbage(judge, files)?;
            return Ok(Ruling::ACCEPTED);
        }
        self.ensure_accepts_expected(judge, files)?;
        let details = details.iter().map(|line| format!(" checker | {line}")).collect();
        Ok(Ruling { verdict, details })
    }

    /// An interpreter also exits with 1 or 2 when its script crashes.
    fn ensure_accepts_expected(&self, judge: &mut Judge, files: Files) -> Result<()> {
        let ruling = self.ask(judge, Files { actual: files.expected, ..files })?;
        ensure!(
            ruling.verdict == Verdict::AC,
            "the checker `{}` fails on the expected output itself\n{}",
            self.program.name,
            ruling.details.join("\n")
        );
        Ok(())
    }

    fn ensure_refuses_garbage(&self, judge: &mut Judge, files: Files) -> Result<()> {
        // Where no token is expected, a sound checker may read none.
        if self.has_refused_garbage.get() || is_blank(files.expected)? {
            return Ok(());
        }
        let garbage = judge.scratch("garbage");
        fs::write(&garbage, GARBAGE)?;
        // A checker that crashes on garbage has not accepted it.
        let ruling = self.ask(judge, Files { actual: &garbage, ..files });
        ensure!(
            !ruling.is_ok_and(|ruling| ruling.verdict == Verdict::AC),
            "the checker `{}` accepts garbage: it must exit with 1 for a wrong output, and a \
             pipeline has the status of its last command",
            self.program.name
        );
        self.has_refused_garbage.set(true);
        Ok(())
    }

    /// The checker's verdict, with what it printed.
    fn ask(&self, judge: &mut Judge, files: Files) -> Result<Ruling> {
        const BROKE: &str = "the checker broke";
        let printed = judge.scratch("checker");
        let arguments = &[files.input, files.actual, files.expected].map(Path::as_os_str);
        let job = Job { arguments, ..Job::for_helper(&self.program, None, &printed) };
        let run = judge.run(&job).context(BROKE)?.run;
        let verdict = match run.status.code() {
            Some(1) if run.exceeded.is_none() => Verdict::WA,
            Some(2) if run.exceeded.is_none() => Verdict::PE,
            _ => {
                ensure_helper_succeeded(&self.program.name, &run).context(BROKE)?;
                Verdict::AC
            }
        };
        let mut details = head(&printed, STDOUT_LINES)?;
        details.extend(last_lines(&run.stderr, STDERR_LINES));
        Ok(Ruling { verdict, details })
    }
}
