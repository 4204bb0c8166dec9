//! SGU 202: every move of a shortest way with four or more pegs. Shortest ways can tie.

use crate::bounds::Bounds;
use crate::frame_stewart::FrameStewart;
use crate::input::{Input, Strictness};
use crate::positions::Position;
use crate::problem::{Format, Problem};
use crate::random::Random;
use crate::ruling::{Ruling, rule_on_way};
use crate::search::{Rules, Step};
use anyhow::{Context, Result};

const DISCS: Bounds = Bounds { stated: 1..=64, answered: 0..=200 };
const PEGS: Bounds = Bounds { stated: 4..=65, answered: 4..=1000 };

pub const PROBLEM: Problem = Problem {
    name: "sgu202",
    format: Format::Single,
    random_query,
    slowest_query: || format!("{} {}", DISCS.max(), PEGS.min()),
    answer,
    checker: Some(check),
};

fn random_query(random: &mut Random) -> String {
    let discs = random.within(DISCS);
    // With few pegs the ways are long, and with many they hardly differ.
    let pegs =
        if random.rng.bool() { PEGS.min() + random.rng.usize(..3) } else { random.within(PEGS) };
    format!("{discs} {pegs}")
}

fn answer(input: &mut Input) -> Result<String> {
    let discs = input.within(DISCS)?;
    let pegs = input.within(PEGS)?;
    let table = FrameStewart::up_to(discs, pegs);
    let spares: Vec<usize> = (1..pegs - 1).collect();
    let steps = steps_with_spares(&table, discs, (0, pegs - 1), &spares);

    let mut position = Rules::Pegs(pegs).tower(discs, 0);
    let mut lines = vec![steps.len().to_string()];
    for step in steps {
        lines.push(play(&mut position, step).context("the reference made an illegal move")?);
    }
    Ok(lines.join("\n"))
}

/// The steps that move a tower, where `spares` are the other pegs that it may use.
fn steps_with_spares(
    table: &FrameStewart,
    discs: usize,
    (from, to): Step,
    spares: &[usize],
) -> Vec<Step> {
    match discs {
        0 => return Vec::new(),
        1 => return vec![(from, to)],
        _ => {}
    }
    let parked = table.way(discs, spares.len() + 2).parked;
    let parking = spares[0];
    let others = &spares[1..];
    let park = steps_with_spares(table, parked, (from, parking), &[others, &[to]].concat());
    let cross = steps_with_spares(table, discs - parked, (from, to), others);
    let follow = steps_with_spares(table, parked, (parking, to), &[others, &[from]].concat());
    [park, cross, follow].concat()
}

/// Makes a step if it is legal, and gives its line of output.
fn play(position: &mut Position, (from, to): Step) -> Option<String> {
    let disc = *position.get(from)?.last()?;
    let below = position.get(to)?.last().copied();
    Rules::Pegs(position.len()).play(position, (from, to))?;
    let line = format!("move {disc} from {} to {}", from + 1, to + 1);
    match below {
        Some(below) => Some(format!("{line} atop {below}")),
        None => Some(line),
    }
}

/// Replays `output`, and compares its length with the count that starts `answer`.
fn check(input: &str, output: &str, answer: &str) -> Result<Ruling> {
    let mut input = Input::new(input, Strictness::Answered);
    let discs = input.within(DISCS)?;
    let pegs = input.within(PEGS)?;
    let fewest = Input::new(answer, Strictness::Answered).number(0..=usize::MAX)?;

    let words: Vec<&str> = output.split_ascii_whitespace().collect();
    let Some((&count, moves)) = words.split_first() else {
        return Ok(Ruling::Wrong("the output is empty".into()));
    };
    let mut position = Rules::Pegs(pegs).tower(discs, 0);
    let mut lines = vec![count.to_string()];
    for words in moves.chunk_by(|_, next| *next != "move") {
        let number = lines.len();
        let printed = words.join(" ");
        let Some(line) = step_of(words).and_then(|step| play(&mut position, step)) else {
            return Ok(Ruling::Wrong(format!("move {number} is not legal: {printed:.80}")));
        };
        if printed != line {
            return Ok(Ruling::Wrong(format!("move {number} should read `{line}`: {printed:.80}")));
        }
        lines.push(line);
    }

    let made = lines.len() - 1;
    if position[pegs - 1].len() < discs {
        return Ok(Ruling::Wrong("the moves do not reach the goal".into()));
    }
    if count != made.to_string() {
        return Ok(Ruling::Wrong(format!("the first line is {count:.80}, before {made} moves")));
    }
    rule_on_way(output, &lines.join("\n"), made, fewest)
}

/// The pegs that the words of one move name.
fn step_of(words: &[&str]) -> Option<Step> {
    let ["move", _disc, "from", from, "to", to, ..] = words else { return None };
    let peg = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    Some((peg(from)?, peg(to)?))
}
