//! Input for the references, and the bounds that it is held to.

use crate::bounds::Bounds;
use crate::classic::tower_moves;
use crate::positions::{Position, pegs_of, stacked};
use anyhow::{Context, Result, ensure};
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitWhitespace};

/// Which inputs are read without an error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Only what the statement promises.
    Stated,
    /// All that the reference can answer.
    Answered,
}

/// The words of an input, which a reference reads one at a time.
pub struct Input<'a> {
    words: SplitWhitespace<'a>,
    strictness: Strictness,
    /// The number of the query that is being read, counted from 1.
    pub query_number: usize,
    /// The discs of all queries so far, for a statement that bounds their sum.
    pub total_discs: usize,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, strictness: Strictness) -> Self {
        let words = text.trim_start_matches('\u{feff}').split_whitespace();
        Self { words, strictness, query_number: 0, total_discs: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.words.clone().next().is_none()
    }

    /// Reads the end marker if it comes next, and says whether the queries have ended.
    pub fn take_end_marker(&mut self, marker: &str) -> bool {
        let mut rest = self.words.clone();
        if marker.split(' ').all(|word| rest.next() == Some(word)) {
            self.words = rest;
            return true;
        }
        // Only the statement insists on the marker.
        self.strictness == Strictness::Answered && self.is_empty()
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.words.next().context("the input ends too soon")
    }

    pub fn number<T: FromStr + PartialOrd + Debug>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let word = self.word()?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| format!("expected a number in {range:?}, found {word:?}"))
    }

    /// A number in whichever of the two ranges applies.
    pub fn within(&mut self, bounds: Bounds) -> Result<usize> {
        match self.strictness {
            Strictness::Stated => self.number(bounds.stated),
            Strictness::Answered => self.number(bounds.answered),
        }
    }

    /// Checks a promise of the statement that the reference does not need.
    pub fn check_promise(&self, is_kept: bool, promise: &str) -> Result<()> {
        let is_excused = self.strictness == Strictness::Answered;
        ensure!(is_kept || is_excused, "the statement promises {promise}");
        Ok(())
    }

    /// The number of one of the moves of a classic tower.
    pub fn move_number(&mut self, discs: usize) -> Result<u128> {
        self.number(1..=tower_moves(discs))
    }

    /// The peg of each disc, written as a number from 1 to 3.
    pub fn numbered_pegs(&mut self, discs: usize) -> Result<Vec<usize>> {
        (0..discs).map(|_| Ok(self.number(1..=3)? - 1)).collect()
    }

    /// A stack of `height` discs from the bottom, in any order of size.
    pub fn stack(&mut self, height: usize, largest_disc: usize) -> Result<Vec<usize>> {
        (0..height).map(|_| self.number(1..=largest_disc)).collect()
    }

    /// For each of three pegs, a count and then its [`Input::stack`].
    pub fn stacks(&mut self, largest_disc: usize) -> Result<Position> {
        let mut position = Position::new();
        for _ in 0..3 {
            let height = self.number(0..=largest_disc)?;
            position.push(self.stack(height, largest_disc)?);
        }
        Ok(position)
    }

    /// The peg of each disc of a legal position, written as for [`Input::stacks`].
    pub fn position(&mut self, discs: usize) -> Result<Vec<usize>> {
        pegs_of_legal(&self.stacks(discs)?, discs)
    }
}

/// The peg of each disc. It fails unless `position` has all the discs, and each stack is in order.
pub fn pegs_of_legal(position: &Position, discs: usize) -> Result<Vec<usize>> {
    let pegs = pegs_of(position).context("a disc is missing")?;
    ensure!(pegs.len() == discs, "the position does not have {discs} discs");
    ensure!(stacked(&pegs) == *position, "a disc lies on a smaller one");
    Ok(pegs)
}
