//! Luogu P4285: each turn takes the best-ranked legal move of a disc that did not just move.

use crate::bounds::Bounds;
use crate::input::Input;
use crate::positions::peg_named;
use crate::problem::{Format, Problem};
use crate::random::Random;
use crate::search::{Rules, Step};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

/// The most discs whose game is played move by move.
const MAX_PLAYED: usize = 6;

const DISCS: Bounds = Bounds { stated: 1..=30, answered: 1..=40 };

pub const PROBLEM: Problem = Problem {
    name: "luogu_p4285",
    format: Format::Single,
    random_query,
    slowest_query: || format!("{}\nAB BA CA AC BC CB", DISCS.max()),
    answer,
    checker: None,
};

fn random_query(random: &mut Random) -> String {
    let mut ranking = ["AB", "AC", "BA", "BC", "CA", "CB"];
    random.rng.shuffle(&mut ranking);
    format!("{}\n{}", random.within(DISCS), ranking.join(" "))
}

fn answer(input: &mut Input) -> Result<String> {
    let discs = input.within(DISCS)?;
    let ranking: Vec<Step> = (0..6).map(|_| read_step(input)).try_collect()?;
    ensure!(ranking.iter().all_unique(), "a move is ranked twice");
    Ok(count_turns(discs, &ranking).to_string())
}

fn read_step(input: &mut Input) -> Result<Step> {
    let name = input.word()?;
    let pegs: Vec<Option<usize>> = name.chars().map(peg_named).collect();
    match pegs[..] {
        [Some(from), Some(to)] if from != to => Ok((from, to)),
        _ => bail!("{name:?} is not a move"),
    }
}

/// The counts follow t(n) = factor * t(n - 1) + offset, so three short games give all longer ones.
fn count_turns(discs: usize, ranking: &[Step]) -> u128 {
    if discs <= MAX_PLAYED {
        return play(discs, ranking);
    }
    let [first, second, third] =
        [MAX_PLAYED - 2, MAX_PLAYED - 1, MAX_PLAYED].map(|discs| play(discs, ranking));
    let factor = (third - second) / (second - first);
    let offset = third - factor * second;
    (MAX_PLAYED..discs).fold(third, |turns, _| factor * turns + offset)
}

/// Plays until the tower stands on another peg, and counts the turns.
fn play(discs: usize, ranking: &[Step]) -> u128 {
    let mut position = Rules::Classic.tower(discs, 0);
    let mut last_landing = None;
    let mut turns = 0;
    while position[1].len() < discs && position[2].len() < discs {
        for &(from, to) in ranking {
            let has_just_moved = last_landing == Some(from);
            if !has_just_moved && Rules::Classic.play(&mut position, (from, to)).is_some() {
                last_landing = Some(to);
                break;
            }
        }
        turns += 1;
    }
    turns
}
