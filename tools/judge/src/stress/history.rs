//! The inputs that the generator has printed, and whether they show that it is broken.
//!
//! Few distinct inputs prove nothing by themselves, since a problem may have few. A generator that
//! is seeded by the clock gives itself away otherwise: within a second it repeats itself for any
//! seed, and a second later the same seed gives another input.

use super::helpers::{GeneratedCase, Helpers, LARGEST_SIZE, Request};
use crate::judge::Judge;
use anyhow::{Result, ensure};
use std::collections::{HashSet, VecDeque};
use std::fmt::{self, Display};
use std::fs::File;
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

/// More inputs would swell the judge's heap, which counts towards a program's memory.
const MOST_REMEMBERED: usize = 50_000;
/// How many new seeds a generator under suspicion gets, and how many old ones again.
const PROBES: u64 = 100;
const REPLAYS: usize = 8;
/// The clock that `time(0)` reads can be this much behind the precise one.
const COARSE_CLOCK_LAG: Duration = Duration::from_millis(20);

const HOW_TO_SEED: &str = "seed it with its first argument, as in `srand(atoi(argv[1]))`; the \
    second is a size from 0 to 100";

pub struct History {
    count: u64,
    digests: HashSet<u64>,
    previous_digest: Option<u64>,
    /// The latest inputs that were new.
    latest_distinct: VecDeque<Record>,
    /// How often an input was the same as the one before.
    repeats: u64,
}

#[derive(Clone, Copy)]
struct Record {
    request: Request,
    digest: u64,
}

/// How many distinct inputs there were.
pub struct DistinctInputs(usize);

impl History {
    pub fn new() -> Self {
        Self {
            count: 0,
            digests: HashSet::new(),
            previous_digest: None,
            latest_distinct: VecDeque::new(),
            repeats: 0,
        }
    }

    /// Notes an input, and tells whether it is new and not empty.
    pub fn add(&mut self, request: Request, case: &GeneratedCase) -> Result<bool> {
        self.count += 1;
        if case.is_empty()? {
            return Ok(false);
        }
        let record = Record { request, digest: digest_of_input(case)? };
        if self.previous_digest == Some(record.digest) {
            self.repeats += 1;
        }
        self.previous_digest = Some(record.digest);
        let is_new = self.digests.len() == MOST_REMEMBERED || self.digests.insert(record.digest);
        if is_new {
            self.latest_distinct.push_front(record);
            self.latest_distinct.truncate(REPLAYS);
        }
        Ok(is_new)
    }

    pub fn distinct(&self) -> DistinctInputs {
        DistinctInputs(self.digests.len())
    }

    pub fn ensure_has_input(&self) -> Result<()> {
        ensure!(
            !self.digests.is_empty(),
            "the generator printed nothing for any size; it must write to standard output"
        );
        Ok(())
    }

    pub fn ensure_generator_is_sound(&self, helpers: &Helpers, judge: &mut Judge) -> Result<()> {
        let count = self.count;
        ensure!(
            self.digests.len() > 1 || count == 1,
            "the generator printed the same input {count} times, which proves little. Do not use \
             the clock: {HOW_TO_SEED}"
        );
        let mostly_repeats = 2 * self.repeats >= count;
        if !mostly_repeats || varies_faster_than_clock(helpers, judge, count)? {
            return Ok(());
        }
        wait_for_next_second()?;
        for record in &self.latest_distinct {
            let again = helpers.generate(judge, record.request)?;
            ensure!(
                digest_of_input(&again)? == record.digest,
                "the generator seems to be seeded by the clock: its {count} inputs were mostly \
                 repeats ({}). Instead, {HOW_TO_SEED}",
                self.distinct()
            );
        }
        Ok(())
    }
}

impl Display for DistinctInputs {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bound = if self.0 == MOST_REMEMBERED { "at least " } else { "" };
        write!(formatter, "{bound}{} distinct", self.0)
    }
}

/// Whether new seeds at one size change the input more often than the clock's seconds could.
fn varies_faster_than_clock(
    helpers: &Helpers,
    judge: &mut Judge,
    first_index: u64,
) -> Result<bool> {
    let started = Instant::now();
    let mut previous_digest = None;
    let mut changes = 0;
    for index in first_index..first_index + PROBES {
        let case = helpers.generate(judge, Request { index, size: LARGEST_SIZE })?;
        let digest = digest_of_input(&case)?;
        if previous_digest.is_some_and(|previous| previous != digest) {
            changes += 1;
        }
        previous_digest = Some(digest);
        if changes > started.elapsed().as_secs() + 1 {
            return Ok(true);
        }
    }
    Ok(false)
}

fn digest_of_input(case: &GeneratedCase) -> Result<u64> {
    Ok(hanoi_text::digest(&mut File::open(&case.input)?)?)
}

fn wait_for_next_second() -> Result<()> {
    let nanoseconds = SystemTime::now().duration_since(UNIX_EPOCH)?.subsec_nanos();
    let rest_of_second = Duration::from_secs(1) - Duration::from_nanos(nanoseconds.into());
    thread::sleep(rest_of_second + COARSE_CLOCK_LAG);
    Ok(())
}
