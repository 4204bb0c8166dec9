//! The Tower of Hanoi family, with fast and checked input and output.
//!
//! Discs are numbered from 1, the smallest, and pegs from 0. A *position* is the peg of disc 1, 2,
//! and so on, so a tower of n discs on peg 2 is `vec![2; n]`.
//!
//! A function gives the right value, or panics at once with the constraint that was broken. One
//! that counts in `u64` takes any number of discs, as long as its answer fits. A name that ends in
//! `_mod` counts modulo a number, and one in `_exact` counts in [`Natural`], which has no limit.
//! The tables below show which of those there are.
//!
//! # From one tower to another
//!
//! | Rules | Count | [`Move`]s |
//! |---|---|---|
//! | Classic | [`CLASSIC`] | [`classic_moves`], [`print_classic_moves`] |
//! | Neighbouring pegs only | [`ADJACENT`], [`ADJACENT_TO_MIDDLE`], [`LARGEST_ON_TOP`] | [`adjacent_moves`] |
//! | Cyclic, forbidden or priced moves | [`Rules::least_cost`] | [`Rules::moves`] |
//! | Four or more pegs | [`FOUR_PEGS`], [`frame_stewart`], [`frame_stewart_mod`], [`frame_stewart_exact`] | [`frame_stewart_moves`] |
//!
//! # From any position to any other
//!
//! | Rules | Discs | Count | [`Move`]s |
//! |---|---|---|---|
//! | Classic | Millions | [`distance`], [`distance_mod`], [`distance_exact`], [`distance_to_tower`], [`distance_to_tower_mod`] | [`shortest_moves`] |
//! | Neighbouring pegs only | Millions | [`adjacent_distance_mod`] | As any [`Rules`] |
//! | Any [`Rules`] on three pegs | While the cost fits a `u64` | [`Rules::least_cost_between`] | [`Rules::moves_between`] |
//! | Any [`Rules`] on three pegs | Thousands | [`Route::cost`] | [`Route::moves`] |
//! | Any pegs, and any cost for each disc's moves | About ten | [`Search::least_cost`] | [`Search::moves`] |
//!
//! # Along the way
//!
//! | The problem asks for | Classic, from a tower | Any [`Rules`] and positions |
//! |---|---|---|
//! | Move k | [`kth_move`], [`kth_move_exact`] | [`Route::kth_move`] |
//! | The position after k moves | [`position_after`], [`position_after_exact`] | [`Route::position_after`] |
//! | The k of a position | [`step_of`], [`step_of_exact`] | [`Route::move_count`] of the route to it |
//!
//! # Everything else
//!
//! | The problem needs | Items |
//! |---|---|
//! | The stacks, a top disc, or to check and play moves | [`Board`], [`IllegalMove`] |
//! | A count modulo m, at a huge n | [`recurrence_mod`], [`pow_mod`], [`FixedBase`], [`fermat_exponent`] |
//! | Arithmetic past 64 bits | [`Natural`], [`pow_decimal`] |
//! | Reading numbers and words | [`Io`]; for [`input!`]: [`U64`], [`I64`], [`Usize`], [`Between`] |
//! | Reading a position | [`read_pegs`], [`read_position`], [`read_stacks`] |
//! | Printing, and finishing early | [`Output`], [`Line`], [`Output::finish`] |
//!
//! # Example
//!
//! A whole solution, which prints the fewest moves with five pegs for each n:
//!
//! ```no_run
//! use hanoi::{frame_stewart, input, Io, U64};
//!
//! let mut io = Io::new();
//! while !io.is_empty() {
//!     input! { from &mut io, n: U64<0, 10_000> }
//!     io.out.line(frame_stewart(n, 5));
//! }
//! ```
//!
//! That needs no other dependency: [`input!`] and [`proconio`] are the version that [`Io`] takes.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod adjacent_distance;
mod board;
mod distances;
mod io;
mod more_pegs;
mod moves;
mod natural;
mod numerals;
mod plan;
mod positions;
mod power;
mod recurrence;
mod route;
mod rules;
mod search;
mod tables;

pub use self::adjacent_distance::*;
pub use self::board::*;
pub use self::distances::*;
pub use self::io::*;
pub use self::more_pegs::*;
pub use self::moves::*;
pub use self::natural::*;
pub use self::positions::*;
pub use self::power::*;
pub use self::recurrence::*;
pub use self::route::*;
pub use self::rules::*;
pub use self::search::*;
pub use self::tables::*;
