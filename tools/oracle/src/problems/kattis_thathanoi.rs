//! Kattis thathanoi: the moves left, from a position that may not even be legal.

use crate::bounds::Bounds;
use crate::classic::{moves_made, tower_moves};
use crate::input::Input;
use crate::positions::{Position, pegs_of, stacked, text_of};
use crate::problem::{Format, Problem};
use crate::random::Random;
use anyhow::{Context, Result};

const DISCS: Bounds = Bounds { stated: 1..=50, answered: 0..=64 };

pub const PROBLEM: Problem = Problem {
    name: "kattis_thathanoi",
    format: Format::Single,
    random_query,
    slowest_query: || text_of(&stacked(&[0; DISCS.max()])),
    answer,
    checker: None,
};

fn random_query(random: &mut Random) -> String {
    let discs = random.within(DISCS);
    if random.one_in(4) {
        return text_of(&out_of_order(random, discs));
    }
    text_of(&stacked(&random.pegs_near_the_way(discs, 2)))
}

/// Every disc is on the right peg, but two neighbours in one stack have changed places.
fn out_of_order(random: &mut Random, discs: usize) -> Position {
    let mut position = stacked(&random.pegs_on_the_way(discs, 2));
    let stack = &mut position[random.peg()];
    if stack.len() >= 2 {
        let lower = random.index(stack.len() - 1);
        stack.swap(lower, lower + 1);
    }
    position
}

fn answer(input: &mut Input) -> Result<String> {
    let position = input.stacks(*DISCS.answered.end())?;
    let pegs = pegs_of(&position).context("a disc is missing")?;
    input.check_promise(DISCS.stated.contains(&pegs.len()), "1 to 50 discs")?;
    let is_legal = stacked(&pegs) == position;
    match moves_made(&pegs, 2) {
        Some(made) if is_legal => Ok((tower_moves(pegs.len()) - made).to_string()),
        _ => Ok("No".into()),
    }
}
