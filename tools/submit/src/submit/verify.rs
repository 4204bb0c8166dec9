//! Judges the compiled file on the problem's cases, then compares it with the native build.

use super::destination::{self, Destination};
use anyhow::{Context, Result, bail};
use hanoi_judge::clean::cleaned;
use hanoi_judge::excerpt::head;
use hanoi_judge::judge::Judge;
use hanoi_judge::program::Program;
use hanoi_project::interrupt;
use hanoi_project::problem::Problem;
use hanoi_project::settings::Settings;
use hanoi_project::terminal::{display_path, progress, quoted};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The sizes of the generated inputs. A generator takes sizes from 0 to 100.
const SIZES: [u32; 5] = [0, 10, 50, 100, 100];
const SHOWN_INPUT_LINES: usize = 10;

pub struct Verifier<'a> {
    pub problem: &'a Problem,
    /// The compiled submission.
    pub program: &'a Path,
    /// The native build of the same solution.
    pub native: &'a Path,
    /// It prints the report.
    pub destination: &'a Destination,
}

/// The outcome of judging a folder of cases.
struct Judgement {
    is_accepted: bool,
    /// The lines that are worth showing.
    report: Vec<String>,
}

impl Verifier<'_> {
    /// Whether the program passes the `cases`, and answers generated inputs as the native build does.
    pub fn passes(&self, cases: &Path) -> Result<bool> {
        progress("judging");
        let judgement = judge(cases, self.program)?;
        self.report(&judgement.report)?;
        if !judgement.is_accepted {
            return Ok(false);
        }
        match &self.problem.generator {
            Some(generator) => self.agrees_with_native_build(generator),
            None => Ok(true),
        }
    }

    fn agrees_with_native_build(&self, generator: &str) -> Result<bool> {
        let mut comparison = Comparison::new(self.problem, generator)?;
        for (seed, size) in (1..).zip(SIZES) {
            progress(&format!("comparing with the native build at size {size}"));
            comparison.generate_input(seed, size)?;
            let judgement = comparison.judge(self.program, self.native);
            interrupt::check()?;
            if judgement.as_ref().is_ok_and(|judgement| judgement.is_accepted) {
                continue;
            }
            // The input is worth keeping even if it could not be judged.
            let title = format!("a generated input fails (generator arguments: {seed} {size}):");
            self.destination.report(&title)?;
            self.keep_input(&comparison.input())?;
            self.destination.report("with the native build's answer as the expected one:")?;
            self.report(&judgement?.report)?;
            return Ok(false);
        }
        let count = SIZES.len();
        self.report(&[format!("same answers as the native build on {count} generated inputs")])?;
        Ok(true)
    }

    /// Shows and saves the input. It does not become a case, since neither answer need be right.
    fn keep_input(&self, input: &Path) -> Result<()> {
        for line in head(input, SHOWN_INPUT_LINES)? {
            self.destination.report(&format!("    {line}"))?;
        }
        let folder = destination::default_folder();
        let kept = folder.join(format!("{}.failed.in", self.problem.name));
        fs::create_dir_all(folder)?;
        fs::copy(input, &kept).with_context(|| format!("cannot save {}", display_path(&kept)))?;
        self.destination.report(&format!("kept as {}", display_path(&kept)))
    }

    fn report(&self, lines: &[String]) -> Result<()> {
        lines.iter().try_for_each(|line| self.destination.report(line))
    }
}

/// A scratch problem with one case: a generated input, and the native build's answer to it.
struct Comparison {
    judge: Judge,
    generator: Program,
    folder: PathBuf,
}

impl Comparison {
    /// It gets the limits, the tolerance and the checker of `problem`.
    fn new(problem: &Problem, generator: &str) -> Result<Self> {
        let mut settings = Settings::read(&problem.folder)?;
        // The checker still has to start in its own folder.
        let home = quoted(&problem.folder.display().to_string());
        settings.checker = settings.checker.map(|checker| format!("cd {home}; {checker}"));

        let judge = Judge::new()?;
        let folder = judge.scratch("generated");
        fs::create_dir(&folder)?;
        fs::write(folder.join("problem.toml"), toml::to_string(&settings)?)?;
        Ok(Self { judge, generator: Program::shell(generator)?.within(&problem.folder), folder })
    }

    fn input(&self) -> PathBuf {
        self.folder.join("input.in")
    }

    fn generate_input(&mut self, seed: u32, size: u32) -> Result<()> {
        let raw = self.judge.scratch("raw");
        self.judge
            .run_helper(&self.generator, &[&seed.to_string(), &size.to_string()], None, &raw)
            .with_context(|| format!("the generator broke at seed {seed}, size {size}"))?;
        fs::rename(cleaned(&raw, &self.judge.scratch("cleaned"))?, self.input())?;
        Ok(())
    }

    fn judge(&mut self, program: &Path, native: &Path) -> Result<Judgement> {
        let input = self.input();
        let answer = input.with_extension("out");
        if let Err(error) =
            self.judge.run_helper(&Program::file(native), &[], Some(&input), &answer)
        {
            let cause = format!("the native build fails: {error:#}");
            let report = cause.lines().map(String::from).collect();
            return Ok(Judgement { is_accepted: false, report });
        }
        judge(&self.folder, program)
    }
}

/// Judges in another process, because a program's peak memory starts from that of its parent.
fn judge(cases: &Path, program: &Path) -> Result<Judgement> {
    // As on a judge, the program finds no files where it starts.
    let empty_folder = tempfile::tempdir()?;
    let mut judge = Command::new("hanoi-judge");
    judge.arg(cases).args(["--cmd", &quoted(&program.display().to_string())]);
    judge.current_dir(&empty_folder).stderr(Stdio::inherit());
    let output = judge.output().context("cannot start the judge")?;
    let is_accepted = match output.status.code() {
        Some(0) => true,
        Some(1) => false,
        _ => bail!("the file could not be judged, so nothing was written"),
    };
    let report = String::from_utf8_lossy(&output.stdout);
    let report = report.lines().filter(|line| is_worth_showing(line)).map(String::from).collect();
    Ok(Judgement { is_accepted, report })
}

/// The command to run a case again would name a program that is about to be removed.
fn is_worth_showing(line: &str) -> bool {
    !line.starts_with("AC ") && !line.starts_with("    run again")
}
