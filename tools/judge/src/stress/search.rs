//! Looks for an input on which the program fails, and then for a smaller one.

use super::helpers::{Breakdown, GeneratedCase, Helpers, LARGEST_SIZE, Request};
use super::history::{DistinctInputs, History};
use crate::excerpt::head;
use crate::grader::{Grader, NEVER_READ, Outcome};
use crate::judge::Judge;
use crate::verdict::Verdict;
use anyhow::{Result, anyhow};
use hanoi_project::terminal::progress;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(8);
/// How many cases may wait between two stages of the search.
const QUEUE_LENGTH: usize = 2;

pub struct Search {
    pub helpers: Helpers,
    pub judge: Judge,
    pub grader: Grader,
    /// How many inputs to generate. Indices from here on are free for further ones.
    pub count: u64,
}

/// A case that the program did not pass.
pub struct Failure {
    pub case: GeneratedCase,
    pub outcome: Outcome,
}

/// Why a search ended without a pass.
pub enum Stop {
    Failure(Box<Failure>),
    Breakdown(Breakdown),
}

impl<E: Into<Breakdown>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Breakdown(error.into())
    }
}

/// What one stage hands to the next. A repeated or empty input is passed on as `None`, because
/// only by sending does a stage learn that the next one has stopped.
type Message = Result<Option<GeneratedCase>, Breakdown>;

impl Search {
    /// Judges each distinct input, and checks that the helpers made the result mean something.
    pub fn run(&mut self) -> Result<DistinctInputs, Stop> {
        let mut history = History::new();
        let failure = self.find_failure(&mut history)?;
        history.ensure_has_input()?;
        self.helpers.ensure_reference_works(&mut self.judge, self.count)?;
        if let Some(failure) = failure {
            if failure.outcome.has_ignored_input {
                return Err(anyhow!("the program {NEVER_READ}").into());
            }
            return Err(Stop::Failure(Box::new(failure)));
        }
        history.ensure_generator_is_sound(&self.helpers, &mut self.judge)?;
        Ok(history.distinct())
    }

    /// Replaces `smallest` by each smaller failure that it finds. Only the generator knows what is
    /// valid, so smaller inputs are generated, not cut from a larger one.
    pub fn shrink(&mut self, smallest: &mut Failure) -> Result<(), Breakdown> {
        let started = Instant::now();
        for attempt in (0..SHRINK_TRIES).take_while(|_| started.elapsed() < SHRINK_TIME) {
            progress(&format!("found a failure; looking for a smaller one ({attempt})"));
            let size = smaller_size(smallest.case.size, attempt);
            let request = Request { index: self.count + attempt, size };
            let case = self.helpers.generate(&mut self.judge, request)?;
            if case.is_empty()? || bulk(&case)? >= bulk(&smallest.case)? {
                continue;
            }
            let case = self.helpers.solve(&mut self.judge, case)?;
            if let Some(failure) = try_case(&self.grader, &mut self.judge, case)? {
                *smallest = failure;
            }
        }
        Ok(())
    }

    /// The three programs work at once, each on its own case and in order, so a seed always finds
    /// the same failure.
    fn find_failure(&mut self, history: &mut History) -> Result<Option<Failure>, Breakdown> {
        let Self { helpers, judge, grader, count } = self;
        let generators_judge = Judge::new()?;
        let references_judge = Judge::new()?;
        thread::scope(|scope| {
            let (generated, to_solve) = sync_channel(QUEUE_LENGTH);
            let (solved, to_judge) = sync_channel(QUEUE_LENGTH);
            scope.spawn(|| generate_all(helpers, generators_judge, *count, history, generated));
            scope.spawn(|| solve_all(helpers, references_judge, to_solve, solved));
            for message in to_judge {
                let Some(case) = message? else { continue };
                if let Some(failure) = try_case(grader, judge, case)? {
                    return Ok(Some(failure));
                }
            }
            Ok(None)
        })
    }
}

fn generate_all(
    helpers: &Helpers,
    mut judge: Judge,
    count: u64,
    history: &mut History,
    next_stage: SyncSender<Message>,
) {
    let mut generate_new = |request: Request| -> Message {
        let case = helpers.generate(&mut judge, request)?;
        let is_new = history.add(request, &case)?;
        Ok(if is_new { Some(case) } else { None })
    };
    for index in 0..count {
        progress(&format!("case {} of {count}", index + 1));
        let message = generate_new(Request { index, size: size_at(index, count) });
        if next_stage.send(message).is_err() {
            return;
        }
    }
}

fn solve_all(
    helpers: &Helpers,
    mut judge: Judge,
    generated: Receiver<Message>,
    next_stage: SyncSender<Message>,
) {
    for message in generated {
        let message = match message {
            Ok(Some(case)) => helpers.solve(&mut judge, case).map(Some),
            repeat_or_breakdown => repeat_or_breakdown,
        };
        if next_stage.send(message).is_err() {
            return;
        }
    }
}

fn try_case(
    grader: &Grader,
    judge: &mut Judge,
    case: GeneratedCase,
) -> Result<Option<Failure>, Breakdown> {
    let outcome = grader.grade(judge, &case.input, &case.expected);
    match case.ensure_unchanged().and(outcome) {
        Ok(outcome) if outcome.ruling.verdict == Verdict::AC => Ok(None),
        Ok(outcome) => Ok(Some(Failure { case, outcome })),
        Err(error) => Err(Breakdown { error, case: Some(case) }),
    }
}

/// The size rises evenly from 0, and the last tenth of the run is at the largest.
fn size_at(index: u64, count: u64) -> u64 {
    let size = index * LARGEST_SIZE * 10 / (9 * (count - 1)).max(1);
    size.min(LARGEST_SIZE)
}

/// Attempts take turns at cutting the size by nothing, by a little, and by up to two fifths.
fn smaller_size(size: u64, attempt: u64) -> u64 {
    let sixtieths_to_cut = (attempt % 6).pow(2);
    size - size * sixtieths_to_cut / 60
}

/// Orders inputs by their length, and then by their first lines, so that small numbers win.
fn bulk(case: &GeneratedCase) -> Result<(u64, Vec<String>)> {
    Ok((case.input.metadata()?.len(), head(&case.input, 8)?))
}
