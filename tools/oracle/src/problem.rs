//! What a problem's file says about one query, and the whole inputs and outputs made of that.

use crate::input::{Input, Strictness};
use crate::random::{FULL_SIZE, Random};
use crate::ruling::{Ruling, compare};
use anyhow::{Result, ensure};

/// How many queries we allow ourselves where a statement does not say.
const MAX_QUERIES: usize = 1000;
/// How many queries a generated input may have at full size.
const MAX_GENERATED_QUERIES: usize = 26;

/// Rules on an output. It is given the input, that output, and a right answer.
type Checker = fn(input: &str, output: &str, answer: &str) -> Result<Ruling>;

/// One problem. Its queries and answers are written without their last line end.
pub struct Problem {
    /// The name of its binary and of its folder in `testdata/`.
    pub name: &'static str,
    pub(crate) format: Format,
    /// Makes a query within the statement's bounds.
    pub(crate) random_query: fn(&mut Random) -> String,
    /// Makes the query within them that takes longest.
    pub(crate) slowest_query: fn() -> String,
    /// Reads a query, checks its bounds, and answers it.
    pub(crate) answer: fn(&mut Input) -> Result<String>,
    /// Only a problem with more than one right output needs this.
    pub(crate) checker: Option<Checker>,
}

/// How an input holds its queries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// There is one query.
    Single,
    /// The number of queries comes first.
    Counted,
    /// Like `Counted`, but the statement bounds their number, and their total size too.
    CountedUpTo(usize),
    /// Queries go on until the input ends.
    UntilEnd,
    /// Queries go on until this end marker.
    Until(&'static str),
}

impl Format {
    /// The most queries that the statement allows.
    fn max_queries(self) -> usize {
        match self {
            Format::Single => 1,
            Format::CountedUpTo(count) => count,
            Format::Counted | Format::UntilEnd | Format::Until(_) => usize::MAX,
        }
    }

    fn input_of(self, queries: &[String]) -> String {
        let body = queries.join("\n") + "\n";
        match self {
            Format::Single | Format::UntilEnd => body,
            Format::Counted | Format::CountedUpTo(_) => format!("{}\n{body}", queries.len()),
            Format::Until(marker) => format!("{body}{marker}\n"),
        }
    }
}

impl Problem {
    /// An input within the statement. It grows with `size`, and reaches the bound at 100.
    pub fn generate(&self, seed: u64, size: u64) -> String {
        let size = size.min(FULL_SIZE as u64) as usize;
        let mut random = Random::new(seed, size);
        // Single queries are common, so that a failure can be found in its smallest form.
        if self.format != Format::Single && random.rng.bool() {
            let most = (MAX_GENERATED_QUERIES * size / FULL_SIZE).max(1);
            random.query_count = random.rng.usize(1..=most);
        }
        self.random_input(random)
    }

    /// `count` seeded queries over the statement's whole range, if it allows so many.
    pub fn queries(&self, count: usize) -> Option<String> {
        if count > self.format.max_queries() {
            return None;
        }
        let mut random = Random::new(1, FULL_SIZE);
        random.query_count = count;
        Some(self.random_input(random))
    }

    fn random_input(&self, mut random: Random) -> String {
        let count = random.query_count;
        let queries: Vec<String> = (0..count).map(|_| (self.random_query)(&mut random)).collect();
        self.format.input_of(&queries)
    }

    /// The slowest input within the statement: its slowest query, 1,000 times if that is allowed.
    pub fn largest(&self) -> String {
        let count = match self.format {
            Format::Single | Format::CountedUpTo(_) => 1,
            Format::Counted | Format::UntilEnd | Format::Until(_) => MAX_QUERIES,
        };
        self.format.input_of(&vec![(self.slowest_query)(); count])
    }

    /// The right output, also for what our solution answers beyond the statement.
    pub fn solve(&self, input: &str) -> Result<String> {
        self.answer_all(&mut Input::new(input, Strictness::Answered))
    }

    /// Fails unless `input` keeps to the statement: its bounds, and how it ends.
    pub fn validate(&self, input: &str) -> Result<()> {
        let mut input = Input::new(input, Strictness::Stated);
        self.answer_all(&mut input)?;
        ensure!(input.query_number > 0, "there is no query");
        ensure!(input.query_number <= self.format.max_queries(), "there are too many queries");
        ensure!(input.is_empty(), "the input goes on after its end");
        Ok(())
    }

    fn answer_all(&self, input: &mut Input) -> Result<String> {
        let count = match self.format {
            Format::Counted | Format::CountedUpTo(_) => input.number(0..=usize::MAX)?,
            other => other.max_queries(),
        };
        let mut output = String::new();
        while input.query_number < count {
            match self.format {
                Format::UntilEnd if input.is_empty() => break,
                Format::Until(marker) if input.take_end_marker(marker) => break,
                _ => input.query_number += 1,
            }
            output += &(self.answer)(input)?;
            output.push('\n');
        }
        Ok(output)
    }

    /// Rules on `output` by the problem's checker, or else by comparing it with `answer`.
    pub fn check(&self, input: &str, output: &str, answer: &str) -> Result<Ruling> {
        let output = output.trim_start_matches('\u{feff}');
        match self.checker {
            Some(checker) => checker(input, output, answer),
            None => Ok(compare(output, answer)),
        }
    }
}
