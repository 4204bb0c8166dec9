//! Judges the compiled file on the problem's cases, then on generated inputs.

use super::{Request, destination};
use anyhow::{Context, Result, bail};
use hanoi_judge::clean::cleaned;
use hanoi_judge::judge::Judge;
use hanoi_judge::program::Program;
use hanoi_project::build::Language;
use hanoi_project::interrupt;
use hanoi_project::problem::Problem;
use hanoi_project::settings::Settings;
use hanoi_project::terminal::{display_path, progress, quoted};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The sizes of the generated inputs. A generator takes sizes from 0 to 100.
const SIZES: [u32; 5] = [0, 10, 50, 100, 100];

pub struct Verifier<'a> {
    pub request: &'a Request<'a>,
    /// The compiled submission, or its Python file.
    pub program: &'a Path,
    pub answers: Option<Answers>,
}

/// What gives the expected output for a generated input.
pub struct Answers {
    pub name: &'static str,
    pub program: Program,
}

/// The outcome of judging a folder of cases.
struct Judgement {
    is_accepted: bool,
    /// The lines that are worth showing.
    report: Vec<String>,
}

impl Verifier<'_> {
    /// Whether the program passes the cases, and gives the right answers to generated inputs.
    pub fn passes(&self) -> Result<bool> {
        let Request { choice, source, .. } = self.request;
        progress("judging");
        let mut call = judge_call(&choice.folder_of_cases()?, self.program);
        for name in &choice.left_out {
            call.arg("--left-out").arg(Path::new(".").join(name));
        }
        if !self.passes_cases(&mut call)? {
            return Ok(false);
        }
        // The C library of Windows hides the CR from C, C++ and Python, but Rust keeps it.
        if choice.problem.is_on_windows() && Language::of(&source.file) == Some(Language::Rust) {
            self.report(&["with CRLF after each line of input, as on this judge:"])?;
            if !self.passes_cases(call.arg("--crlf"))? {
                return Ok(false);
            }
        }
        match (&choice.problem.generator, &self.answers) {
            (Some(generator), Some(answers)) => self.agrees_with(answers, generator),
            _ => Ok(true),
        }
    }

    fn passes_cases(&self, call: &mut Command) -> Result<bool> {
        let judgement = Judgement::of(call)?;
        self.report(&judgement.report)?;
        Ok(judgement.is_accepted)
    }

    fn agrees_with(&self, answers: &Answers, generator: &str) -> Result<bool> {
        let name = answers.name;
        let mut comparison = Comparison::new(&self.request.choice.problem, generator)?;
        for (seed, size) in (1..).zip(SIZES) {
            progress(&format!("comparing with {name} at size {size}"));
            if !comparison.generate_input(seed, size)? {
                continue;
            }
            let judgement = comparison.judge(self.program, answers);
            interrupt::check()?;
            if judgement.as_ref().is_ok_and(|judgement| judgement.is_accepted) {
                continue;
            }
            // The input is worth keeping even if it could not be judged.
            self.keep_input(&comparison.input(), &format!("{seed} {size}"))?;
            self.report(&[format!("with the answer of {name} as the expected one:")])?;
            self.report(&judgement?.report)?;
            return Ok(false);
        }
        self.report(&[format!("same answers as {name} on {} generated inputs", SIZES.len())])?;
        Ok(true)
    }

    /// The input does not become a case, since neither answer need be right.
    fn keep_input(&self, input: &Path, arguments: &str) -> Result<()> {
        let folder = destination::default_folder();
        let kept = folder.join(format!("{}.failed.in", self.request.choice.problem.name));
        fs::create_dir_all(folder)?;
        fs::copy(input, &kept).with_context(|| format!("cannot save {}", display_path(&kept)))?;
        let title = format!("a generated input fails (generator arguments: {arguments})");
        self.report(&[title, format!("kept as {}", display_path(&kept))])
    }

    fn report(&self, lines: &[impl AsRef<str>]) -> Result<()> {
        lines.iter().try_for_each(|line| self.request.destination.report(line.as_ref()))
    }
}

/// A scratch problem with one case: a generated input, and the answer that is expected for it.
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

    /// Gives false if the generator has nothing to print at that size.
    fn generate_input(&mut self, seed: u32, size: u32) -> Result<bool> {
        let raw = self.judge.scratch("raw");
        self.judge
            .run_helper(&self.generator, &[&seed.to_string(), &size.to_string()], None, &raw)
            .with_context(|| format!("the generator broke at seed {seed}, size {size}"))?;
        fs::rename(cleaned(&raw, &self.judge.scratch("cleaned"))?, self.input())?;
        Ok(self.input().metadata()?.len() > 0)
    }

    fn judge(&mut self, program: &Path, answers: &Answers) -> Result<Judgement> {
        let input = self.input();
        let answer = input.with_extension("out");
        if let Err(error) = self.judge.run_helper(&answers.program, &[], Some(&input), &answer) {
            let cause = format!("{} fails: {error:#}", answers.name);
            let report = cause.lines().map(String::from).collect();
            return Ok(Judgement { is_accepted: false, report });
        }
        Judgement::of(&mut judge_call(&self.folder, program))
    }
}

/// We judge in another process, because a program's peak memory starts from that of its parent.
fn judge_call(cases: &Path, program: &Path) -> Command {
    let mut judge = Command::new("hanoi-judge");
    judge.arg(cases).arg("--built").arg(program).stderr(Stdio::inherit());
    judge
}

impl Judgement {
    fn of(call: &mut Command) -> Result<Self> {
        let output = call.output().context("cannot start the judge")?;
        let is_accepted = match output.status.code() {
            Some(0) => true,
            Some(1) => false,
            _ => bail!("the file could not be judged, so nothing was written"),
        };
        let report = String::from_utf8_lossy(&output.stdout);
        let report =
            report.lines().filter(|line| is_worth_showing(line)).map(String::from).collect();
        Ok(Self { is_accepted, report })
    }
}

/// The command to run a case again would name a program that is about to be removed.
fn is_worth_showing(line: &str) -> bool {
    !line.starts_with("AC ") && !line.starts_with("    run again")
}
