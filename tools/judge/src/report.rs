//! Judges whole problems: a line for each case, then a summary.

use crate::cases;
use crate::clean::cleaned;
use crate::excerpt::head;
use crate::grader::{Grader, Outcome};
use crate::judge::Judge;
use crate::options::Options;
use crate::program::Program;
use crate::run::release_free_memory;
use crate::snapshot::{SavedCase, Snapshot};
use crate::verdict::Verdict;
use anyhow::{Context, Result, ensure};
use hanoi_project::choice::Choice;
use hanoi_project::terminal::{
    BAD, GOOD, complain, display_path, is_farewell, megabytes, notice, progress, say, visible,
};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::Path;

/// How many files that were passed over are named for one problem.
const MOST_NAMED: usize = 10;
const INPUT_LINES: usize = 5;

/// A problem that is ready to be judged.
struct Task {
    choice: Choice,
    grader: Grader,
    cases: Snapshot,
    passed_over: Vec<String>,
}

/// The state of one call of the judge.
struct Session<'a> {
    options: &'a Options,
    judge: Judge,
    verdict_counts: BTreeMap<Verdict, usize>,
    broken_problems: usize,
    has_case_changed: bool,
}

/// Whether every case was accepted. A broken problem does not hold up the others.
pub fn judge_all(choices: Vec<Result<Choice>>, options: &Options) -> Result<bool> {
    let valid_choices = choices.iter().flatten().collect_vec();
    // A word that names no case is a wrong call, after which no verdict should be shown.
    for choice in valid_choices.iter().filter(|choice| !choice.case.is_empty()) {
        cases::find(&choice.problem.folder, &choice.case)?;
    }
    let mut programs = options.programs(&valid_choices)?.into_iter();
    let mut session = Session::new(options)?;
    let mut tasks = Vec::new();
    for choice in choices {
        let task = choice.and_then(|choice| {
            let program = programs.next().expect("one for each valid choice")?;
            session.prepare(choice, program)
        });
        tasks.extend(session.excuse(task)?);
    }
    release_free_memory();
    let judged = tasks.iter().try_for_each(|task| {
        let judged = session.judge_task(task);
        session.excuse(judged).map(drop)
    });
    // After Ctrl-C too, since a program may have changed a case whose turn had not come.
    for task in &tasks {
        session.has_case_changed |= task.cases.report_changes()?;
    }
    judged?;
    session.sum_up()
}

impl<'a> Session<'a> {
    fn new(options: &'a Options) -> Result<Self> {
        Ok(Self {
            options,
            judge: Judge::new()?,
            verdict_counts: BTreeMap::new(),
            broken_problems: 0,
            has_case_changed: false,
        })
    }

    /// Finds the cases, and takes their snapshot.
    fn prepare(&mut self, choice: Choice, program: Program) -> Result<Task> {
        let choice = self.options.apply(choice);
        let found = cases::search(&choice.problem.folder, &choice.case, &choice.left_out)?;
        Ok(Task {
            grader: Grader::new(program, &choice.problem, self.options.crlf)?,
            cases: Snapshot::take(&found.cases)?,
            passed_over: shorten(found.passed_over),
            choice,
        })
    }

    /// Reports the error of one problem, and goes on unless the person has left.
    fn excuse<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(error) if is_farewell(&error) => Err(error),
            Err(error) => {
                complain(&error);
                self.broken_problems += 1;
                Ok(None)
            }
        }
    }

    fn judge_task(&mut self, task: &Task) -> Result<()> {
        let Task { choice, grader, cases, passed_over } = task;
        for line in passed_over {
            notice(&format!("passed over {line}"));
        }
        let count = cases.case_count;
        let folder = display_path(&choice.problem.folder);
        ensure!(count > 0, "no cases in {folder}: add NAME.in and NAME.out");
        let mut has_failed = false;
        for (number, case) in (1..).zip(cases.cases()?) {
            let case = case?;
            let label = Path::new(&choice.problem.name).join(&case.name);
            let label = visible(label.as_os_str().as_encoded_bytes());
            progress(&format!("[{number}/{count}] {label}"));
            let outcome = grader.grade(&mut self.judge, &case.input.path, &case.expected.path);
            if !cases.is_intact(&case) {
                notice(&format!("no verdict on {label}"));
                self.has_case_changed = true;
                continue;
            }
            let outcome = outcome.with_context(|| label.clone())?;
            print_verdict(&label, &outcome)?;
            let verdict = outcome.ruling.verdict;
            // Later failures mostly have the same cause, and would push the first off the screen.
            if verdict != Verdict::AC && !has_failed {
                self.explain(choice, &case, &outcome)?;
                has_failed = true;
            }
            *self.verdict_counts.entry(verdict).or_default() += 1;
        }
        Ok(())
    }

    fn explain(&self, choice: &Choice, case: &SavedCase, outcome: &Outcome) -> Result<()> {
        let copy = self.judge.scratch("shown");
        for line in head(cleaned(&case.input.path, &copy)?, INPUT_LINES)? {
            say(format!("       input | {line}"))?;
        }
        print_details(outcome)?;
        say(format!("    run again: {}", self.options.command_for(choice, &case.name)))
    }

    /// Prints the summary, and tells whether every case was accepted.
    fn sum_up(mut self) -> Result<bool> {
        let total: usize = self.verdict_counts.values().sum();
        let accepted = self.verdict_counts.remove(&Verdict::AC).unwrap_or(0);
        let broken = self.broken_problems;
        if total > 0 {
            let style =
                if accepted == total && broken == 0 && !self.has_case_changed { GOOD } else { BAD };
            let mut summary = format!("{style}{accepted} of {total} cases accepted{style:#}");
            for (verdict, count) in &self.verdict_counts {
                summary += &format!(", {count} {verdict:?}");
            }
            say(summary)?;
        }
        let problems = if broken == 1 { "problem" } else { "problems" };
        ensure!(broken == 0, "{broken} {problems} could not be judged");
        ensure!(
            !self.has_case_changed,
            "no verdict counts on a case that changed. If you did not edit it, a program did, \
             and must write to standard output only"
        );
        Ok(accepted == total)
    }
}

fn shorten(mut passed_over: Vec<String>) -> Vec<String> {
    if passed_over.len() > MOST_NAMED {
        let rest = passed_over.split_off(MOST_NAMED);
        passed_over.push(format!("{} more", rest.len()));
    }
    passed_over
}

pub(crate) fn print_verdict(label: &str, outcome: &Outcome) -> Result<()> {
    let verdict = outcome.ruling.verdict;
    let style = if verdict == Verdict::AC { GOOD } else { BAD };
    let name = format!("{verdict:?}");
    let seconds = outcome.run.cpu.as_secs_f64();
    let memory = megabytes(outcome.run.memory);
    say(format!("{style}{name:<3}{style:#} {seconds:6.3} s {memory:6.1} MB  {label}"))
}

pub(crate) fn print_details(outcome: &Outcome) -> Result<()> {
    outcome.ruling.details.iter().try_for_each(|line| say(format!("    {line}")))
}
