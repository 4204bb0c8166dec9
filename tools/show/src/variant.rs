//! The puzzles that can be shown.

use clap::ValueEnum;
use hanoi::{Move, Rules, adjacent_moves, classic_moves, frame_stewart_moves};

#[derive(Clone, Copy, ValueEnum)]
pub enum Variant {
    /// Any move between three pegs
    Classic,
    /// Between neighbours only
    Adjacent,
    /// Only from A to B, B to C and C to A
    Cyclic,
    /// Any move between four pegs
    Four,
}

impl Variant {
    pub fn pegs(self) -> usize {
        match self {
            Self::Classic | Self::Adjacent | Self::Cyclic => 3,
            Self::Four => 4,
        }
    }

    /// The most discs that are shown: about a thousand moves at most, in 80 columns.
    pub fn most_discs(self) -> usize {
        match self {
            Self::Classic => 10,
            Self::Adjacent => 6,
            Self::Cyclic | Self::Four => 7,
        }
    }

    /// The moves that take a tower from the first peg to the last.
    pub fn moves(self, discs: usize) -> Vec<Move> {
        match self {
            Self::Classic => classic_moves(discs, 0, 2).collect(),
            Self::Adjacent => adjacent_moves(discs).collect(),
            Self::Cyclic => Rules::cyclic().moves(discs, 0, 2).collect(),
            Self::Four => frame_stewart_moves(discs, 4, 0, 3).collect(),
        }
    }
}
