//! Judges one program on one case, by a problem's rules.

use crate::checker::{Checker, Files};
use crate::clean::{cleaned, cleaned_output, create, is_blank, refuse_utf16};
use crate::excerpt::{difference, invisible_character, last_lines, quote_token, tail};
use crate::judge::{Finished, Job, Judge};
use crate::program::Program;
use crate::run::{Role, Run};
use crate::verdict::{Ruling, STDERR_LINES, Verdict};
use anyhow::{Context, Result};
use hanoi_project::problem::{Limits, Problem};
use hanoi_project::terminal::visible;
use hanoi_text::are_identical;
use hanoi_text::clean::copy_with_crlf;
use hanoi_text::compare::{Comparison, Mismatch, Place, WrongToken, compare};
use std::fs::File;
use std::path::Path;

const STDOUT_LINES: usize = 5;
const WARNING_LINES: usize = 14;
pub(crate) const NEVER_READ: &str = "never read its standard input; remove any freopen of it";

pub struct Grader {
    program: Program,
    limits: Limits,
    tolerance: Option<f64>,
    checker: Option<Checker>,
    /// Whether the lines of an input end as on Windows.
    sends_crlf: bool,
}

pub struct Outcome {
    pub ruling: Ruling,
    pub run: Run,
    /// Whether it gave a wrong answer without reading its input.
    pub has_ignored_input: bool,
}

impl Grader {
    pub fn new(program: Program, problem: &Problem, sends_crlf: bool) -> Result<Self> {
        let checker = problem.checker.as_ref().map(|line| Checker::new(line, &problem.folder));
        Ok(Self {
            program,
            limits: problem.limits,
            tolerance: problem.tolerance,
            checker: checker.transpose().context("`checker` in problem.toml")?,
            sends_crlf,
        })
    }

    /// The caller must make sure that the program has not changed the two files.
    pub fn grade(&self, judge: &mut Judge, input: &Path, expected: &Path) -> Result<Outcome> {
        refuse_utf16(input)?;
        refuse_utf16(expected)?;
        let input_copy = judge.scratch("input");
        let printed = judge.scratch("printed");
        let clean_input = cleaned(input, &input_copy)?;
        let crlf_copy = judge.scratch("crlf");
        if self.sends_crlf {
            copy_with_crlf(&mut File::open(clean_input)?, &mut create(&crlf_copy)?)?;
        }
        let job = Job {
            program: &self.program,
            arguments: &[],
            input: Some(if self.sends_crlf { &crlf_copy } else { clean_input }),
            output: &printed,
            role: Role::Judged,
            limits: &self.limits,
        };
        let finished = judge.run(&job)?;
        let mut ruling = match Ruling::of_failed_run(&finished.run, &self.limits) {
            Some(ruling) => ruling,
            None => {
                let files = Files { input, actual: &printed, expected };
                self.rule_on_output(judge, files)?
            }
        };
        let has_ignored_input =
            ruling.verdict == Verdict::WA && judge.has_ignored_input(&job, &finished)?;
        if has_ignored_input {
            ruling.details.push(format!("the program {NEVER_READ}"));
        }
        if ruling.verdict != Verdict::AC {
            ruling.details.extend(clues(ruling.verdict, &job, &finished, clean_input)?);
        }
        Ok(Outcome { ruling, run: finished.run, has_ignored_input })
    }

    fn rule_on_output(&self, judge: &mut Judge, files: Files) -> Result<Ruling> {
        // Most right outputs are identical, which is quicker to see than to clean both first.
        if self.checker.is_none() && have_same_bytes(files.expected, files.actual)? {
            return Ok(Ruling::ACCEPTED);
        }
        // These copies are made after the run, so the program cannot alter them.
        let [input_copy, actual_copy, expected_copy] =
            ["input", "actual", "expected"].map(|name| judge.scratch(name));
        let actual = cleaned_output(files.actual, &actual_copy)?;
        let expected = cleaned(files.expected, &expected_copy)?;
        let Some(checker) = &self.checker else {
            return compare_files(expected, actual, self.tolerance);
        };
        let input = cleaned(files.input, &input_copy)?;
        checker.check(judge, Files { input, actual, expected })
    }
}

/// What else may explain a failure: what the program left behind, its input, and its build.
fn clues(verdict: Verdict, job: &Job, finished: &Finished, input: &Path) -> Result<Vec<String>> {
    let printed = job.output;
    let mut lines = Vec::new();
    if matches!(verdict, Verdict::RE | Verdict::TLE) {
        for line in last_lines(&tail(printed)?, STDOUT_LINES) {
            lines.push(format!("  stdout | {line}"));
        }
    }
    for line in last_lines(&finished.run.stderr, STDERR_LINES) {
        lines.push(format!("  stderr | {line}"));
    }
    if let Some(file) = &finished.stray_file
        && is_blank(printed)?
    {
        lines.push(format!(
            "the program wrote the file `{}` and printed nothing; remove its freopen",
            visible(file.as_encoded_bytes())
        ));
    }
    lines.extend(invisible_character(input)?);
    for line in job.program.warnings().lines().take(WARNING_LINES) {
        lines.push(format!("compiler | {}", visible(line.as_bytes())));
    }
    Ok(lines)
}

fn have_same_bytes(one: &Path, other: &Path) -> Result<bool> {
    let have_same_length = one.metadata()?.len() == other.metadata()?.len();
    Ok(have_same_length && are_identical(&mut File::open(one)?, &mut File::open(other)?)?)
}

fn compare_files(expected: &Path, actual: &Path, tolerance: Option<f64>) -> Result<Ruling> {
    let show = |heading: &str, in_expected: Place, in_actual: Place| {
        let mut lines = vec![format!("line {} {heading}:", in_actual.line)];
        lines.extend(difference(expected, in_expected, actual, in_actual)?);
        anyhow::Ok(lines)
    };
    match compare(&mut File::open(expected)?, &mut File::open(actual)?, tolerance)? {
        Comparison::Same => Ok(Ruling::ACCEPTED),
        Comparison::Layout(place) => {
            let details = show("has the right tokens in another layout", place, place)?;
            Ok(Ruling { verdict: Verdict::PE, details })
        }
        Comparison::Tokens(WrongToken { first_difference, in_expected, in_actual, mismatch }) => {
            let mut details = show("differs", first_difference, first_difference)?;
            if in_expected.line.min(in_actual.line) > first_difference.line {
                details.extend(show("has the first wrong token", in_expected, in_actual)?);
            }
            if let Some((mismatch, tolerance)) = mismatch.zip(tolerance) {
                details.push(describe_mismatch(&mismatch, tolerance)?);
            }
            Ok(Ruling { verdict: Verdict::WA, details })
        }
    }
}

fn describe_mismatch(mismatch: &Mismatch, tolerance: f64) -> Result<String> {
    let reason = match mismatch.error {
        Some(error) => format!("an error of {error:.2e}, over {tolerance:e}"),
        None => "the tolerance holds between two numbers only".into(),
    };
    let actual = quote_token(&mismatch.actual)?;
    let expected = quote_token(&mismatch.expected)?;
    Ok(format!("{actual} for {expected}: {reason}"))
}
