//! POJ 1920: gather a position on the best peg.

use crate::bounds::Bounds;
use crate::classic::distances_to_towers_modulo;
use crate::input::{Input, pegs_of_legal};
use crate::positions::{Position, stacked};
use crate::problem::{Format, Problem};
use crate::random::Random;
use anyhow::Result;
use itertools::Itertools;

const MODULUS: u128 = 1_000_000;

const DISCS: Bounds = Bounds { stated: 1..=100_000, answered: 1..=1_000_000 };

pub const PROBLEM: Problem = Problem {
    name: "poj1920",
    format: Format::Single,
    random_query,
    slowest_query: || query_of(&Random::new(1, 0).scattered_pegs(DISCS.max())),
    answer,
    checker: None,
};

fn random_query(random: &mut Random) -> String {
    let discs = random.within_wide(DISCS);
    query_of(&random.pegs(discs))
}

fn query_of(pegs: &[usize]) -> String {
    let position = stacked(pegs);
    let heights = position.iter().map(Vec::len).join(" ");
    let stacks = position.iter().map(|stack| stack.iter().join(" ")).join("\n");
    format!("{}\n{heights}\n{stacks}", pegs.len())
}

fn answer(input: &mut Input) -> Result<String> {
    let discs = input.within(DISCS)?;
    let heights: Vec<usize> = (0..3).map(|_| input.number(0..=discs)).try_collect()?;
    let position: Position =
        heights.iter().map(|&height| input.stack(height, discs)).try_collect()?;
    let pegs = pegs_of_legal(&position, discs)?;
    // Moving the largest disc takes more moves than gathering all the others on it.
    let best_peg = pegs[discs - 1];
    let moves = distances_to_towers_modulo(&pegs, MODULUS)[best_peg];
    Ok(format!("{}\n{moves}", best_peg + 1))
}
