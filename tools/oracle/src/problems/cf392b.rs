//! Codeforces 392B: each move has a cost.

use crate::bounds::Bounds;
use crate::classic::third_peg;
use crate::input::Input;
use crate::problem::{Format, Problem};
use crate::random::Random;
use anyhow::Result;
use itertools::{Itertools, iproduct};

const DISCS: Bounds = Bounds { stated: 1..=40, answered: 0..=40 };
const COST: Bounds = Bounds { stated: 1..=10_000, answered: 0..=10_000_000 };
const DIAGONAL: Bounds = Bounds { stated: 0..=0, ..COST };

pub const PROBLEM: Problem = Problem {
    name: "cf392b",
    format: Format::Single,
    random_query,
    slowest_query: || query_of(DISCS.max(), || COST.max()),
    answer,
    checker: None,
};

fn random_query(random: &mut Random) -> String {
    let discs = random.within(DISCS);
    match random.rng.u8(..3) {
        // Only costs near the bound take the answer past 2^53, where a `double` loses digits.
        0 => query_of(discs, || COST.max() - random.rng.usize(..COST.max() / 10)),
        // Costs of very different sizes make detours pay.
        1 => query_of(discs, || (random.within(COST) >> random.rng.u32(..12)).max(1)),
        _ => query_of(discs, || random.within(COST)),
    }
}

fn query_of(discs: usize, mut next_cost: impl FnMut() -> usize) -> String {
    let row = |from| (0..3).map(|to| if from == to { 0 } else { next_cost() }).join(" ");
    format!("{}\n{discs}", (0..3).map(row).join("\n"))
}

fn answer(input: &mut Input) -> Result<String> {
    let mut costs = [[0; 3]; 3];
    for (from, to) in iproduct!(0..3, 0..3) {
        let bounds = if from == to { DIAGONAL } else { COST };
        costs[from][to] = input.within(bounds)? as u128;
    }
    let mut towers = [[0; 3]; 3];
    for _ in 0..input.within(DISCS)? {
        towers = with_one_more_disc(&towers, &costs);
    }
    Ok(towers[0][2].to_string())
}

/// What it costs to go from each peg to each other.
type Costs = [[u128; 3]; 3];

/// The least costs of a tower, from those of a tower with one disc less and those of one move.
fn with_one_more_disc(smaller: &Costs, moves: &Costs) -> Costs {
    let mut towers = [[0; 3]; 3];
    for (from, to) in iproduct!(0..3, 0..3).filter(|(from, to)| from != to) {
        let spare = third_peg(from, to);
        // The largest disc goes straight to its goal, or by way of the spare peg.
        let direct = smaller[from][spare] + moves[from][to] + smaller[spare][to];
        let detour =
            2 * smaller[from][to] + smaller[to][from] + moves[from][spare] + moves[spare][to];
        towers[from][to] = direct.min(detour);
    }
    towers
}
