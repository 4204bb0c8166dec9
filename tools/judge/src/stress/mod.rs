//! `./judge.sh stress`: judges a program on generated inputs, against a reference.

mod evidence;
mod helpers;
mod history;
mod search;

use crate::cases;
use crate::grader::Grader;
use crate::judge::Judge;
use crate::options::Options;
use crate::program::Program;
use crate::run::release_free_memory;
use crate::snapshot::Snapshot;
use anyhow::{Result, bail, ensure};
use hanoi_project::build::Source;
use hanoi_project::choice::{Choice, is_source};
use hanoi_project::problem::Problem;
use hanoi_project::terminal::{GOOD, from_here, say};
use helpers::Helpers;
use search::{Search, Stop};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Stress {
    /// A problem, then a source file in place of its solution. With --gen and --ref, the source or
    /// --cmd is enough
    #[arg(value_name = "PROBLEM | SOURCE")]
    words: Vec<PathBuf>,
    /// A command or source file that prints an input, given a seed and a size from 0 to 100
    #[arg(long = "gen", value_name = "COMMAND")]
    generator: Option<String>,
    /// A command or source file that prints the right output for an input
    #[arg(long = "ref", value_name = "COMMAND")]
    reference: Option<String>,
    /// Selects the cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases to generate
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    cases: u64,
    #[command(flatten)]
    options: Options,
}

impl Stress {
    /// Whether the program passed. A failure is shown and saved as a case.
    pub fn run(&self) -> Result<bool> {
        let choice = self.options.apply(self.choose()?);
        let folder = choice.folder_of_cases()?;
        let generator = self.generator(&choice.problem)?;
        let reference = self.reference(&choice.problem)?;
        let program = self.options.programs(&[&choice])?.remove(0)?;
        let judge = Judge::new()?;
        let helpers = Helpers::new(generator, reference, self.seed, judge.scratch(""));
        let grader = Grader::new(program, &choice.problem, self.options.crlf)?;
        let snapshot = snapshot_of_cases(&choice)?;
        release_free_memory();

        let mut search = Search { helpers, judge, grader, count: self.cases };
        let result = match search.run() {
            Ok(distinct) => Ok(Some(distinct)),
            Err(stop) => self.report(&mut search, stop, &choice, &folder).map(|()| None),
        };
        snapshot.report_changes()?;
        let Some(distinct) = result? else { return Ok(false) };
        let Self { cases, seed, .. } = self;
        say(format!(
            "{GOOD}{cases} of {cases} generated cases accepted{GOOD:#} ({distinct}, seed {seed})"
        ))?;
        Ok(true)
    }

    fn choose(&self) -> Result<Choice> {
        let testdata = self.options.testdata.folder();
        match &self.words[..] {
            [] => {
                ensure!(
                    self.options.has_command(),
                    "name a problem or a source file, or pass --cmd"
                );
                let choice = Choice::here(&testdata)?;
                choice.map_or_else(|| without_problem(Path::new("command")), Ok)
            }
            [source] if is_source(&testdata, source) => {
                if let Some(choice) = Choice::for_source(&testdata, source)? {
                    return Ok(choice);
                }
                let name = Path::new(source.file_stem().unwrap_or_default());
                Ok(Choice { source: Some(source.clone()), ..without_problem(name)? })
            }
            words => Choice::one(&testdata, words),
        }
    }

    fn generator(&self, problem: &Problem) -> Result<Program> {
        match (&self.generator, &problem.generator) {
            (Some(line), _) => {
                let generator = Program::shell_or_source(line, Source::new)?;
                // Unlike a solution, a generator may well read the files around it.
                Ok(generator.within(Path::new(".")))
            }
            (None, Some(line)) => Ok(Program::shell(line)?.within(&problem.folder)),
            (None, None) => bail!(
                "`{}` has no generator: pass --gen, or set `generator` in problem.toml",
                problem.name
            ),
        }
    }

    fn reference(&self, problem: &Problem) -> Result<Program> {
        match (&self.reference, &problem.reference) {
            // It is often an accepted solution, in the dialect of the problem's judge.
            (Some(line), _) => {
                Program::shell_or_source(line, |file| Source::for_problem(file, problem))
            }
            (None, Some(line)) => Ok(Program::shell(line)?.within(&problem.folder)),
            (None, None) => bail!(
                "`{}` has no reference: pass --ref, or set `reference` in problem.toml",
                problem.name
            ),
        }
    }

    /// Shows why the search stopped. A broken helper is an error.
    fn report(
        &self,
        search: &mut Search,
        stop: Stop,
        choice: &Choice,
        folder: &Path,
    ) -> Result<()> {
        let shrunk = match stop {
            Stop::Breakdown(breakdown) => Err(breakdown),
            Stop::Failure(mut failure) => {
                let shrunk = search.shrink(&mut failure);
                // The failure is worth keeping even if a helper broke in the meantime.
                evidence::report_failure(&failure, folder, choice, &self.options)?;
                shrunk
            }
        };
        shrunk.map_err(|breakdown| evidence::describe_breakdown(breakdown, choice))
    }
}

/// Stands in for a problem: it has the default limits, and its folder takes a failing case.
fn without_problem(name: &Path) -> Result<Choice> {
    let folder = evidence::spare_folder(name);
    Choice::whole(&folder, from_here(&folder))
}

/// Stress does not judge the problem's own cases, but its programs could still overwrite them.
fn snapshot_of_cases(choice: &Choice) -> Result<Snapshot> {
    // What is wrong with those cases is no reason to stop.
    let found = cases::search(&choice.problem.folder, &choice.case, &choice.left_out);
    Snapshot::take(&found.unwrap_or_default().cases)
}
