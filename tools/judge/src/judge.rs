//! Runs programs one after another, with their streams in files, and owns the scratch folders.

use crate::clean::create;
use crate::program::Program;
use crate::run::{HELPER_LIMITS, Role, Run, Runner};
use crate::verdict::ensure_helper_succeeded;
use anyhow::{Context, Result};
use hanoi_project::problem::Limits;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempDir;

pub struct Judge {
    runner: Runner,
    /// Holds the judge's own files.
    scratch: TempDir,
    /// Where a program starts. It is empty before each run.
    work_folder: TempDir,
}

/// One run to make.
pub(crate) struct Job<'a> {
    pub program: &'a Program,
    pub arguments: &'a [&'a OsStr],
    pub input: Option<&'a Path>,
    pub output: &'a Path,
    pub role: Role,
    pub limits: &'a Limits,
}

/// A run that has ended.
pub(crate) struct Finished {
    pub run: Run,
    /// A file that the program made in its scratch folder, which is gone now.
    pub stray_file: Option<OsString>,
}

impl Judge {
    pub fn new() -> Result<Self> {
        // The runner comes first: from then on, Ctrl-C leaves time to remove the folders.
        let runner = Runner::new()?;
        Ok(Self { runner, scratch: new_folder()?, work_folder: new_folder()? })
    }

    /// The path for a file that lasts as long as the judge.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Runs a generator or a reference. Its failure is an error, and no verdict.
    pub fn run_helper(
        &mut self,
        helper: &Program,
        arguments: &[&str],
        input: Option<&Path>,
        output: &Path,
    ) -> Result<()> {
        let finished = self.run(&Job {
            program: helper,
            arguments: &Vec::from_iter(arguments.iter().map(OsStr::new)),
            input,
            output,
            role: Role::Helper,
            limits: &HELPER_LIMITS,
        })?;
        ensure_helper_succeeded(&helper.name, &finished.run)
    }

    pub(crate) fn run(&mut self, job: &Job) -> Result<Finished> {
        let mut command = job.program.command(job.arguments);
        match job.input {
            Some(input) => command.stdin(File::open(input)?),
            None => command.stdin(Stdio::null()),
        };
        command.stdout(Stdio::piped());
        // A backtrace would push the line of a panic out of the report.
        command.env("RUST_BACKTRACE", "0");
        let uses_work_folder = job.program.starts_in_scratch_folder();
        if uses_work_folder {
            command.current_dir(&self.work_folder).env("PWD", self.work_folder.path());
        }
        let run = self.runner.run(command, job.role, &mut create(job.output)?, job.limits)?;
        let stray_file = if uses_work_folder { self.empty_work_folder()? } else { None };
        Ok(Finished { run, stray_file })
    }

    /// Gives the name of a file that was in it, if any was.
    fn empty_work_folder(&mut self) -> Result<Option<OsString>> {
        let first_entry = fs::read_dir(&self.work_folder).map(|mut entries| entries.next());
        let stray_file = match first_entry {
            Ok(None) => return Ok(None),
            Ok(Some(Ok(entry))) => Some(entry.file_name()),
            // The program has removed or locked the folder.
            Ok(Some(Err(_))) | Err(_) => None,
        };
        self.work_folder = new_folder()?;
        Ok(stray_file)
    }
}

fn new_folder() -> Result<TempDir> {
    tempfile::tempdir().context("cannot make a scratch folder")
}
