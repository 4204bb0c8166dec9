//! Bounds, generators, references and checkers. Nothing here imports the `hanoi` library.
//!
//! Each problem has one file in `problems/`, and one entry in [`PROBLEMS`]. Pegs are counted from
//! 0, and discs from 1, the smallest. A list called `pegs` holds the peg of disc 1, 2, and so on.

mod bounds;
mod classic;
mod decimal;
mod frame_stewart;
mod input;
pub mod positions;
mod problem;
mod problems;
mod random;
mod ruling;
pub mod search;

pub use problem::Problem;
pub use problems::{PROBLEMS, find};
pub use ruling::Ruling;
