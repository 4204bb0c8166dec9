//! Scratch files, and programs timed side by side.

use crate::table::{ratio, row};
use anyhow::{Context, Result, ensure};
use hanoi_judge::run::{HELPER_LIMITS, Role, Run, Runner};
use hanoi_project::build::{Profile, Source};
use hanoi_project::problem::Limits;
use hanoi_project::terminal::progress;
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const ROUNDS: usize = 15;
/// After this many rounds, a program that has run for `ENOUGH_TIME` in all is left out.
const FEWEST_ROUNDS: usize = 3;
const ENOUGH_TIME: Duration = Duration::from_secs(1);

/// A program and its arguments.
pub type Words = Vec<String>;

/// A program to compare ours with, and its name in the table.
pub type Peer = (&'static str, Words);

/// [`Words`] from any mix of strings and paths.
#[macro_export]
macro_rules! words {
    ($($word:expr),*) => { Vec::from([$(std::path::Path::new(&$word).display().to_string()),*]) };
}

#[derive(Clone, Copy)]
pub enum Work<'a> {
    /// Answers this input. Timed by the CPU, and all programs must print the same.
    Solve(&'a Path),
    /// Ends with this status. Timed by the clock, since a tool's work is spread over processes.
    Tool(i32),
}

pub struct Lab {
    runner: Runner,
    scratch: TempDir,
    /// The compiler for the C export.
    rustc: PathBuf,
}

impl Lab {
    pub fn new(rustc: PathBuf) -> Result<Self> {
        // The scratch folder is on the project's disk, where a judge's output would go too.
        let scratch = TempDir::new_in(hanoi_project::target())?;
        Ok(Self { runner: Runner::new()?, scratch, rustc })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes a scratch file piece by piece, because a large heap would make every fork slower.
    pub fn write(&self, name: &str, pieces: impl IntoIterator<Item = String>) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let mut file = BufWriter::new(File::create(&path)?);
        pieces.into_iter().try_for_each(|piece| file.write_all(piece.as_bytes()))?;
        file.flush()?;
        Ok(path)
    }

    /// Prints a row for `ours`, with a ratio for each peer.
    pub fn compare(
        &mut self,
        [what, input]: [&str; 2],
        work: Work,
        ours: &Words,
        peers: &[Peer],
    ) -> Result<()> {
        progress(&format!("timing {what}, {input}"));
        let programs = [ours].into_iter().chain(peers.iter().map(|(_, words)| words)).collect_vec();
        let times = self.median_times(&programs, work)?;
        let our_time = times[0];
        let notes =
            peers.iter().zip(&times[1..]).map(|((name, _), &time)| ratio(name, time, our_time));
        row(what, input, our_time, &notes.collect_vec())
    }

    /// The median time of each program. They take turns, so that a slow moment slows them all.
    pub fn median_times(&mut self, programs: &[&Words], work: Work) -> Result<Vec<Duration>> {
        let mut times = self.first_round(programs, work)?;
        let output = self.path("output");
        for round in 1..ROUNDS {
            for (words, samples) in programs.iter().zip(&mut times) {
                if round < FEWEST_ROUNDS || samples.iter().sum::<Duration>() <= ENOUGH_TIME {
                    samples.push(self.time(words, work, &output)?);
                }
            }
        }
        Ok(times.into_iter().map(median).collect())
    }

    /// Times each program once, and checks that solutions print what the first of them does.
    fn first_round(&mut self, programs: &[&Words], work: Work) -> Result<Vec<Vec<Duration>>> {
        let expected = self.path("expected");
        let output = self.path("output");
        let mut times = vec![vec![self.time(programs[0], work, &expected)?]];
        for words in &programs[1..] {
            times.push(vec![self.time(words, work, &output)?]);
            if let Work::Solve(_) = work {
                self.call(&words!["cmp", expected, output])
                    .with_context(|| format!("`{}` prints another answer", words.join(" ")))?;
            }
        }
        Ok(times)
    }

    fn time(&mut self, words: &[String], work: Work, output: &Path) -> Result<Duration> {
        // A judge gives each run a new file, and overwriting an old one costs more.
        let _ = fs::remove_file(output);
        let started = Instant::now();
        let run = self.run(words, work, output)?;
        Ok(match work {
            Work::Solve(_) => run.cpu,
            Work::Tool(_) => started.elapsed(),
        })
    }

    /// Runs a command that must succeed, without timing it.
    pub fn call(&mut self, words: &[String]) -> Result<()> {
        self.run(words, Work::Tool(0), &self.path("ignored")).map(drop)
    }

    fn run(&mut self, words: &[String], work: Work, output: &Path) -> Result<Run> {
        let (input, status) = match work {
            Work::Solve(input) => (input, 0),
            Work::Tool(status) => (Path::new("/dev/null"), status),
        };
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(input)?).stdout(File::create(output)?);
        let limits = Limits { time: Duration::from_mins(10), memory: 8 << 30, ..HELPER_LIMITS };
        let run = self.runner.run(command, Role::Helper, &mut io::sink(), &limits)?;
        let complaint = String::from_utf8_lossy(&run.stderr);
        ensure!(run.status.code() == Some(status), "`{}` failed: {complaint}", words.join(" "));
        Ok(run)
    }

    /// `./judge.sh submit`, into the file [`Lab::submission`].
    pub fn submit_command(&self, problem: &str, language: &str) -> Words {
        let file = self.submission(language);
        let mut words = words![front_door(), "submit", problem, "--lang", language, "-o", file];
        if language == "c" {
            words.extend(words!["--rustc", self.rustc]);
        }
        words
    }

    pub fn submission(&self, language: &str) -> PathBuf {
        self.path(if language == "c" { "main.c" } else { "main.rs" })
    }
}

fn median(mut samples: Vec<Duration>) -> Duration {
    samples.sort();
    samples[samples.len() / 2]
}

pub fn front_door() -> PathBuf {
    hanoi_project::root().join("judge.sh")
}

/// A source file, by its path from the project's folder, built as the judge builds it.
pub fn built(file: impl AsRef<Path>) -> Result<PathBuf> {
    let executable = Source::new(hanoi_project::root().join(file)).build(Profile::Release)?;
    let path = executable.path().to_owned();
    // Any later row may run it. The first build after the benchmark removes it.
    std::mem::forget(executable);
    Ok(path)
}

/// One of the benchmark's own programs, built.
pub fn program(file: &str) -> Result<PathBuf> {
    built(format!("tools/bench/programs/{file}"))
}
