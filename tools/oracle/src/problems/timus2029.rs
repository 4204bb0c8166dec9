//! Timus 2029: the fewest moves from a tower to a position.

use crate::bounds::Bounds;
use crate::classic::distances_to_towers;
use crate::input::Input;
use crate::positions::{letter, peg_named};
use crate::problem::{Format, Problem};
use crate::random::Random;
use anyhow::{Context, Result, ensure};

const DISCS: Bounds = Bounds { stated: 1..=50, answered: 1..=64 };

pub const PROBLEM: Problem = Problem {
    name: "timus2029",
    format: Format::Single,
    random_query,
    slowest_query: || query_of(&[2; DISCS.max()]),
    answer,
    checker: None,
};

fn random_query(random: &mut Random) -> String {
    let discs = random.within(DISCS);
    query_of(&random.pegs(discs))
}

fn query_of(pegs: &[usize]) -> String {
    let word: String = pegs.iter().copied().map(letter).collect();
    format!("{}\n{word}", pegs.len())
}

fn answer(input: &mut Input) -> Result<String> {
    let discs = input.within(DISCS)?;
    let word = input.word()?;
    let pegs: Option<Vec<usize>> = word.chars().map(peg_named).collect();
    let pegs = pegs.with_context(|| format!("{word:?} is not made of A, B and C"))?;
    ensure!(pegs.len() == discs, "{word:?} does not have {discs} letters");
    Ok(distances_to_towers(&pegs)[0].to_string())
}
