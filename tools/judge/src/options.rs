//! The options that say what is judged, and how strictly.

use crate::program::Program;
use anyhow::{Result, ensure};
use hanoi_project::build::{Profile, Source, build_all};
use hanoi_project::choice::Choice;
use hanoi_project::settings::{Megabytes, Seconds, Tolerance};
use hanoi_project::terminal::{front_door, quoted, visible};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Checks and sanitizers take time and memory that the program does not.
const DEBUG_SLOWDOWN: u32 = 5;
const DEBUG_MEMORY: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Testdata {
    /// Read DIR/PROBLEM/ in place of testdata/PROBLEM/
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,
}

impl Testdata {
    pub fn folder(&self) -> PathBuf {
        self.testdata.clone().unwrap_or_else(|| hanoi_project::root().join("testdata"))
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Judge a shell command in place of a source file
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    #[command(flatten)]
    pub testdata: Testdata,
    /// CPU time for each case
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,
    /// Peak memory for each case
    #[arg(long, value_name = "MB")]
    memory_limit: Option<Megabytes>,
    /// Numbers match within this absolute or relative error
    #[arg(long, value_name = "EPS")]
    tolerance: Option<Tolerance>,
    /// Build with overflow checks or sanitizers, and widen the limits for them
    #[arg(long, conflicts_with = "cmd")]
    debug: bool,
    /// For `submit`: end the lines of each input in CRLF
    #[arg(long, hide = true)]
    pub(crate) crlf: bool,
    /// For `submit`: a program that is built already
    #[arg(long, hide = true)]
    built: Option<PathBuf>,
    /// For `submit`: a name in the folder that is no case of the program
    #[arg(long, hide = true)]
    left_out: Vec<PathBuf>,
}

impl Options {
    /// Lays the options over the problem's settings.
    pub fn apply(&self, mut choice: Choice) -> Choice {
        choice.left_out.extend(self.left_out.clone());
        let problem = &mut choice.problem;
        if self.debug {
            problem.limits.time *= DEBUG_SLOWDOWN;
            problem.limits.memory += DEBUG_MEMORY;
        }
        if let Some(seconds) = self.time_limit {
            problem.limits.time = seconds.duration();
        }
        if let Some(megabytes) = self.memory_limit {
            problem.limits.memory = megabytes.bytes();
        }
        if let Some(Tolerance(error)) = self.tolerance {
            problem.tolerance = Some(error);
        }
        choice
    }

    pub fn has_command(&self) -> bool {
        self.cmd.is_some()
    }

    /// The program to judge for each choice. One that does not build does not hold up the others.
    pub fn programs(&self, choices: &[&Choice]) -> Result<Vec<Result<Program>>> {
        if let Some(file) = &self.built {
            return Ok(choices.iter().map(|_| Ok(Program::file(file))).collect());
        }
        if let Some(line) = &self.cmd {
            let has_source = choices.iter().any(|choice| choice.source.is_some());
            ensure!(!has_source, "name a source file or pass --cmd, not both");
            let program = Program::shell(line)?;
            return Ok(choices.iter().map(|_| Ok(program.clone())).collect());
        }
        let sources = choices.iter().map(|choice| choice.to_build()).collect_vec();
        let existing: Vec<Source> = sources.iter().flatten().cloned().collect();
        let mut executables = build_all(&existing, Profile::from_flag(self.debug))?.into_iter();
        let program_from = |source: Result<Source>| {
            let source = source?;
            let executable = executables.next().expect("one for each existing source")?;
            Ok(Program::built(&source, executable))
        };
        Ok(sources.into_iter().map(program_from).collect())
    }

    /// The command that judges one case of `choice` again, in the same way.
    pub fn command_for(&self, choice: &Choice, case: &Path) -> String {
        let text = |path: &Path| path.display().to_string();
        let mut words = vec![text(&choice.word.join(case))];
        words.extend(choice.source.as_deref().map(text));
        let options = [
            ("--cmd", self.cmd.clone()),
            ("--testdata", self.testdata.testdata.as_deref().map(text)),
            ("--time-limit", self.time_limit.map(|Seconds(limit)| limit.to_string())),
            ("--memory-limit", self.memory_limit.map(|Megabytes(limit)| limit.to_string())),
            ("--tolerance", self.tolerance.map(|Tolerance(error)| error.to_string())),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                words.extend([name.into(), value]);
            }
        }
        if self.debug {
            words.push("--debug".into());
        }
        let arguments = words.iter().map(|word| quoted(word)).join(" ");
        visible(format!("{} {arguments}", front_door()).as_bytes())
    }
}
