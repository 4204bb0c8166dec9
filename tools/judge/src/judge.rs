//! Runs programs one after another, with their streams in files, and owns the scratch folders.

use crate::clean::{create, is_blank};
use crate::program::Program;
use crate::run::{HELPER_LIMITS, Role, Run, Runner};
use crate::verdict::ensure_helper_succeeded;
use anyhow::{Context, Result};
use hanoi_project::problem::Limits;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use tempfile::TempDir;

/// This many bytes fit into a pipe on any system.
const PIPE_CAPACITY: u64 = 4096;

pub struct Judge {
    runner: Runner,
    /// Holds the judge's own files.
    scratch: TempDir,
    /// Where a program starts. It is empty before each run.
    work_folder: TempDir,
}

/// One run to make.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub program: &'a Program,
    pub arguments: &'a [&'a OsStr],
    pub input: Option<&'a Path>,
    pub output: &'a Path,
    pub role: Role,
    pub limits: &'a Limits,
}

impl<'a> Job<'a> {
    /// The run of a generator, a reference or a checker, without arguments.
    pub fn for_helper(program: &'a Program, input: Option<&'a Path>, output: &'a Path) -> Self {
        Self { program, arguments: &[], input, output, role: Role::Helper, limits: &HELPER_LIMITS }
    }
}

/// A run that has ended.
pub(crate) struct Finished {
    pub run: Run,
    /// A file that the program made in its scratch folder, which is gone now.
    pub stray_file: Option<OsString>,
    /// Whether the file that was its standard input is still at its start.
    is_input_unmoved: bool,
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
        let arguments = &Vec::from_iter(arguments.iter().map(OsStr::new));
        let job = Job { arguments, ..Job::for_helper(helper, input, output) };
        ensure_helper_succeeded(&helper.name, &self.run(&job)?.run)
    }

    pub(crate) fn run(&mut self, job: &Job) -> Result<Finished> {
        let Some(input) = job.input else { return self.run_on(job, Stdio::null()) };
        let mut input = File::open(input)?;
        let finished = self.run_on(job, input.try_clone()?.into())?;
        Ok(Finished { is_input_unmoved: input.stream_position()? == 0, ..finished })
    }

    /// Whether a run that ended well never read its input, as after `freopen` on standard input.
    ///
    /// A program that maps its input, or opens `/dev/stdin`, does not move in the file either. So
    /// it runs again on a pipe, which it would either read or fail on.
    pub(crate) fn has_ignored_input(&mut self, job: &Job, finished: &Finished) -> Result<bool> {
        let Some(input) = job.input else { return Ok(false) };
        if !finished.is_input_unmoved || is_blank(input)? {
            return Ok(false);
        }
        let (mut reader, mut writer) = io::pipe()?;
        let mut start = Vec::new();
        File::open(input)?.take(PIPE_CAPACITY).read_to_end(&mut start)?;
        writer.write_all(&start)?;
        drop(writer);

        let output = &self.scratch("second run");
        let again = self.run_on(&Job { output, ..*job }, reader.try_clone()?.into())?;
        let has_failed = !again.run.status.success() || is_blank(output)? != is_blank(job.output)?;
        Ok(!has_failed && reader.read_to_end(&mut Vec::new())? == start.len())
    }

    fn run_on(&mut self, job: &Job, input: Stdio) -> Result<Finished> {
        let mut command = job.program.command(job.arguments);
        command.stdin(input).stdout(Stdio::piped());
        // A backtrace would push the line of a panic out of the report.
        command.env("RUST_BACKTRACE", "0");
        let uses_work_folder = job.program.starts_in_scratch_folder();
        if uses_work_folder {
            command.current_dir(&self.work_folder).env("PWD", self.work_folder.path());
        }
        let run = self.runner.run(command, job.role, &mut create(job.output)?, job.limits)?;
        let stray_file = if uses_work_folder { self.empty_work_folder()? } else { None };
        Ok(Finished { run, stray_file, is_input_unmoved: false })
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
