//! Judges whole problems: a line for each case, then a summary.

use crate::backup::{Backup, Batch};
use crate::cases;
use crate::grader::{Grader, Outcome};
use crate::judge::Judge;
use crate::options::Options;
use crate::program::Program;
use crate::run::release_free_memory;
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

/// A problem that is ready to be judged.
struct Task {
    choice: Choice,
    grader: Grader,
    cases: Batch,
    passed_over: Vec<String>,
}

/// The state of one call of the judge.
struct Session<'a> {
    options: &'a Options,
    judge: Judge,
    backup: Backup,
    verdict_counts: BTreeMap<Verdict, usize>,
    broken_problems: usize,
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
        tasks.push(choice.and_then(|choice| {
            let program = programs.next().expect("one for each valid choice")?;
            session.prepare(choice, program)
        }));
    }
    release_free_memory();
    let judged = session.judge_tasks(tasks);
    // After Ctrl-C too, since a program may have changed a case whose turn had not come.
    session.backup.restore_all()?;
    judged?;
    session.sum_up()
}

impl<'a> Session<'a> {
    fn new(options: &'a Options) -> Result<Self> {
        Ok(Self {
            options,
            judge: Judge::new()?,
            backup: Backup::new()?,
            verdict_counts: BTreeMap::new(),
            broken_problems: 0,
        })
    }

    /// Finds the cases and backs them up.
    fn prepare(&mut self, choice: Choice, program: Program) -> Result<Task> {
        let choice = self.options.apply(choice);
        let found = cases::search(&choice.problem.folder, &choice.case, choice.depth)?;
        Ok(Task {
            grader: Grader::new(program, &choice.problem)?,
            cases: self.backup.add(&found.cases)?,
            passed_over: shorten(found.passed_over),
            choice,
        })
    }

    fn judge_tasks(&mut self, tasks: Vec<Result<Task>>) -> Result<()> {
        for task in tasks {
            match task.and_then(|task| self.judge_task(task)) {
                Ok(()) => {}
                Err(error) if is_farewell(&error) => return Err(error),
                Err(error) => {
                    complain(&error);
                    self.broken_problems += 1;
                }
            }
        }
        Ok(())
    }

    fn judge_task(&mut self, task: Task) -> Result<()> {
        let Task { choice, mut grader, cases, passed_over } = task;
        for line in passed_over {
            notice(&format!("passed over {line}"));
        }
        let count = cases.case_count;
        let folder = display_path(&choice.problem.folder);
        ensure!(count > 0, "no cases in {folder}: add NAME.in and NAME.out");
        for (number, case) in (1..).zip(self.backup.cases(cases)?) {
            let case = case?;
            let label = Path::new(&choice.problem.name).join(&case.name);
            let label = visible(label.as_os_str().as_encoded_bytes());
            progress(&format!("[{number}/{count}] {label}"));
            let outcome = grader.grade(&mut self.judge, &case.input.path, &case.expected.path);
            // A verdict counts only if the case is still as it was.
            let outcome =
                self.backup.ensure_unchanged(&case).and(outcome).with_context(|| label.clone())?;
            print_outcome(&label, &outcome)?;
            let verdict = outcome.ruling.verdict;
            if verdict != Verdict::AC {
                say(format!("    run again: {}", self.options.command_for(&choice, &case.name)))?;
            }
            *self.verdict_counts.entry(verdict).or_default() += 1;
        }
        Ok(())
    }

    /// Prints the summary, and tells whether every case was accepted.
    fn sum_up(mut self) -> Result<bool> {
        let total: usize = self.verdict_counts.values().sum();
        let accepted = self.verdict_counts.remove(&Verdict::AC).unwrap_or(0);
        let broken = self.broken_problems;
        if total > 0 {
            let style = if accepted == total && broken == 0 { GOOD } else { BAD };
            let mut summary = format!("{style}{accepted} of {total} cases accepted{style:#}");
            for (verdict, count) in &self.verdict_counts {
                summary += &format!(", {count} {verdict:?}");
            }
            say(summary)?;
        }
        let problems = if broken == 1 { "problem" } else { "problems" };
        ensure!(broken == 0, "{broken} {problems} could not be judged");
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

pub(crate) fn print_outcome(label: &str, outcome: &Outcome) -> Result<()> {
    let verdict = outcome.ruling.verdict;
    let style = if verdict == Verdict::AC { GOOD } else { BAD };
    let name = format!("{verdict:?}");
    let seconds = outcome.run.cpu.as_secs_f64();
    let memory = megabytes(outcome.run.memory);
    say(format!("{style}{name:<3}{style:#} {seconds:6.3} s {memory:6.1} MB  {label}"))?;
    outcome.ruling.details.iter().try_for_each(|line| say(format!("    {line}")))
}
