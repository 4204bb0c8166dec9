//! Seeded choices for the generators.
//!
//! Mistakes hide at the edges: the largest n, the first and last disc, a power of two, a whole
//! tower. An even spread would seldom meet those, so each choice here favours its edges.

use crate::bounds::Bounds;
use crate::classic::{pegs_after, tower_moves};

/// The size at which inputs reach the statement's bounds.
pub const FULL_SIZE: usize = 100;

/// Makes the choices for one input.
pub struct Random {
    pub rng: fastrand::Rng,
    /// How many queries the input has, for a statement that bounds their sum.
    pub query_count: usize,
    /// From 0 to [`FULL_SIZE`].
    size: usize,
    /// At full size the first number is at its bound, so that such an input is sure to reach it.
    must_reach_bound: bool,
}

impl Random {
    pub fn new(seed: u64, size: usize) -> Self {
        Self {
            rng: fastrand::Rng::with_seed(seed),
            query_count: 1,
            size,
            must_reach_bound: size == FULL_SIZE,
        }
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.rng.usize(..chances) == 0
    }

    /// A number in the stated range, whose top rises evenly with the size.
    pub fn within(&mut self, bounds: Bounds) -> usize {
        let span = bounds.max() - bounds.min();
        bounds.min() + self.up_to((span * self.size).div_ceil(FULL_SIZE))
    }

    /// Like [`Random::within`], but the top rises exponentially. Over a range of thousands, that
    /// leaves many sizes with inputs that a person can follow.
    pub fn within_wide(&mut self, bounds: Bounds) -> usize {
        let values = (bounds.max() - bounds.min() + 1) as f64;
        let reachable = values.powf(self.size as f64 / FULL_SIZE as f64).round() as usize;
        bounds.min() + self.up_to(reachable - 1)
    }

    fn up_to(&mut self, top: usize) -> usize {
        if std::mem::take(&mut self.must_reach_bound) || self.one_in(6) {
            top
        } else {
            self.rng.usize(..=top)
        }
    }

    /// An index below `length`, and often the first or the last.
    pub fn index(&mut self, length: usize) -> usize {
        match self.rng.u8(..4) {
            0 => 0,
            1 => length - 1,
            _ => self.rng.usize(..length),
        }
    }

    /// The number of a move of a classic tower, from 1 to 2^discs - 1.
    pub fn move_number(&mut self, discs: usize) -> u128 {
        let last = tower_moves(discs);
        let any = self.rng.u128(1..=last);
        let power_of_two = 1 << self.index(discs);
        let number = match self.rng.u8(..10) {
            0 => last,
            1 => power_of_two,
            2 => power_of_two - 1,
            3 => power_of_two + 1,
            // An odd multiple of 2^k is a move of disc k + 1, so large discs get their turn too.
            4 | 5 => ((any / power_of_two) | 1) * power_of_two,
            _ => any,
        };
        number.clamp(1, last)
    }

    /// Like [`Random::move_number`], but it may be 0.
    pub fn moves_made(&mut self, discs: usize) -> u128 {
        if self.one_in(16) { 0 } else { self.move_number(discs) }
    }

    /// A query of a number of discs and the number of one of their moves.
    pub fn discs_and_move(&mut self, bounds: Bounds) -> String {
        let discs = self.within(bounds);
        format!("{discs} {}", self.move_number(discs))
    }

    pub fn peg(&mut self) -> usize {
        self.rng.usize(..3)
    }

    /// One of the two pegs that are not `peg`.
    pub fn other_peg(&mut self, peg: usize) -> usize {
        (peg + self.rng.usize(1..=2)) % 3
    }

    /// A peg for each disc, each chosen on its own.
    pub fn scattered_pegs(&mut self, discs: usize) -> Vec<usize> {
        (0..discs).map(|_| self.peg()).collect()
    }

    /// A peg for each disc. Often the largest discs, or all of them, form a tower.
    pub fn pegs(&mut self, discs: usize) -> Vec<usize> {
        let mut pegs = self.scattered_pegs(discs);
        if self.one_in(3) {
            let tower_top = self.index(discs);
            pegs[tower_top..].fill(self.peg());
        }
        pegs
    }

    /// The peg of each disc at some moment on the way from peg 0 to peg `goal`.
    pub fn pegs_on_the_way(&mut self, discs: usize, goal: usize) -> Vec<usize> {
        pegs_after(discs, goal, self.moves_made(discs))
    }

    /// A position that is on the way from peg 0 to peg `goal` half of the time. Otherwise it only
    /// just misses, so that a program has to look at every disc to tell.
    pub fn pegs_near_the_way(&mut self, discs: usize, goal: usize) -> Vec<usize> {
        let mut pegs = self.pegs_on_the_way(discs, goal);
        if self.rng.bool() {
            let misplaced = self.index(discs);
            pegs[misplaced] = self.other_peg(pegs[misplaced]);
        }
        pegs
    }
}
