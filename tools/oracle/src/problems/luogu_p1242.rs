//! Luogu P1242: every move of a shortest way between two positions. Shortest ways can tie.

use crate::bounds::Bounds;
use crate::classic::{third_peg, tower_moves, tower_steps};
use crate::input::{Input, Strictness};
use crate::positions::{Position, letter, peg_named, stacked, text_of};
use crate::problem::{Format, Problem};
use crate::random::Random;
use crate::ruling::{Ruling, rule_on_way};
use crate::search::{Rules, Step};
use anyhow::{Context, Result};

/// The statement promises at most 32,767 moves. Any way of this many discs is that short.
const MAX_SCATTERED: usize = 15;
/// The tallest tower whose moves the reference lists.
const MAX_LISTED_TOWER: usize = 23;

const DISCS: Bounds = Bounds { stated: 1..=45, answered: 0..=64 };

pub const PROBLEM: Problem = Problem {
    name: "luogu_p1242",
    format: Format::Single,
    random_query,
    slowest_query,
    answer,
    checker: Some(check),
};

/// The peg of each disc at both ends of the way.
struct Query {
    start: Vec<usize>,
    goal: Vec<usize>,
}

impl Query {
    fn read(input: &mut Input) -> Result<Self> {
        let discs = input.within(DISCS)?;
        Ok(Self { start: input.position(discs)?, goal: input.position(discs)? })
    }

    fn text(&self) -> String {
        let start = text_of(&stacked(&self.start));
        let goal = text_of(&stacked(&self.goal));
        format!("{}\n{start}\n{goal}", self.start.len())
    }

    /// Puts the `count` smallest discs anywhere, at both ends.
    fn scatter(&mut self, random: &mut Random, count: usize) {
        self.start[..count].copy_from_slice(&random.scattered_pegs(count));
        self.goal[..count].copy_from_slice(&random.scattered_pegs(count));
    }
}

fn random_query(random: &mut Random) -> String {
    let discs = random.within(DISCS);
    let start = random.scattered_pegs(discs);
    let mut query = Query { goal: start.clone(), start };
    let small_discs = random.index(discs.min(MAX_SCATTERED)) + 1;
    match random.rng.u8(..4) {
        0 => favour_detour(&mut query, random, small_discs),
        1 => move_large_disc(&mut query, random),
        _ => query.scatter(random, small_discs),
    }
    query.text()
}

/// Makes `disc` trade pegs with most of the smaller ones. Then it is often best moved twice.
fn favour_detour(query: &mut Query, random: &mut Random, disc: usize) {
    let from = query.start[disc - 1];
    let to = random.other_peg(from);
    query.goal[disc - 1] = to;
    query.start[..disc - 1].fill(to);
    query.goal[..disc - 1].fill(from);
    let scattered = random.rng.usize(..disc);
    query.scatter(random, scattered);
}

/// Lets any disc move, however large, by putting nearly all smaller ones out of its way.
fn move_large_disc(query: &mut Query, random: &mut Random) {
    let index = random.index(query.start.len());
    let spare = random.other_peg(query.start[index]);
    query.goal[index] = third_peg(query.start[index], spare);
    query.start[..index].fill(spare);
    query.goal[..index].fill(spare);
    // These discs gather before the large one moves and scatter after it, which is two ways' worth.
    let scattered = random.rng.usize(..=index.min(MAX_SCATTERED - 1));
    query.scatter(random, scattered);
}

fn slowest_query() -> String {
    let start = vec![0; DISCS.max()];
    let mut goal = start.clone();
    goal[..MAX_SCATTERED].fill(2);
    Query { start, goal }.text()
}

fn answer(input: &mut Input) -> Result<String> {
    let query = Query::read(input)?;
    let steps = shortest_way(&query.start, &query.goal).context("the answer is too long")?;
    input
        .check_promise(steps.len() as u128 <= tower_moves(MAX_SCATTERED), "at most 32,767 moves")?;
    let mut position = stacked(&query.start);
    let mut lines = Vec::new();
    for &step in &steps {
        lines.push(play(&mut position, step).context("the reference made an illegal move")?);
    }
    lines.push(steps.len().to_string());
    Ok(lines.join("\n"))
}

/// Lists the ways on which the largest misplaced disc moves once and twice, and takes the shorter.
/// Like the functions below, it gives `None` where the steps are too many to list.
fn shortest_way(start: &[usize], goal: &[usize]) -> Option<Vec<Step>> {
    let Some(index) = (0..start.len()).rfind(|&index| start[index] != goal[index]) else {
        return Some(Vec::new());
    };
    let step = (start[index], goal[index]);
    let once = moving_once(step, &start[..index], &goal[..index]);
    // Moving twice takes the whole smaller tower across, so it cannot beat a way shorter than that.
    if once.as_ref().is_some_and(|steps| steps.len() as u128 <= tower_moves(index)) {
        return once;
    }
    let twice = moving_twice(step, &start[..index], &goal[..index]);
    once.into_iter().chain(twice).min_by_key(Vec::len)
}

/// A disc goes straight to its goal, while the smaller ones wait on the spare peg.
fn moving_once((from, to): Step, start: &[usize], goal: &[usize]) -> Option<Vec<Step>> {
    let spare = third_peg(from, to);
    Some([gather(start, spare)?, vec![(from, to)], scatter(spare, goal)?].concat())
}

/// A disc goes by way of the spare peg, and waits there while the smaller ones cross over.
fn moving_twice((from, to): Step, start: &[usize], goal: &[usize]) -> Option<Vec<Step>> {
    let spare = third_peg(from, to);
    let parts = [
        gather(start, to)?,
        vec![(from, spare)],
        tower(start.len(), to, from)?,
        vec![(spare, to)],
        scatter(from, goal)?,
    ];
    Some(parts.concat())
}

/// The steps that bring every disc to `target`.
fn gather(pegs: &[usize], target: usize) -> Option<Vec<Step>> {
    match pegs.split_last() {
        None => Some(Vec::new()),
        Some((&peg, smaller)) if peg == target => gather(smaller, target),
        Some((&peg, smaller)) => {
            let spare = third_peg(peg, target);
            let follow = tower(smaller.len(), spare, target)?;
            Some([gather(smaller, spare)?, vec![(peg, target)], follow].concat())
        }
    }
}

/// The steps from a tower on `source` to a position: those of [`gather`], backwards.
fn scatter(source: usize, pegs: &[usize]) -> Option<Vec<Step>> {
    let steps = gather(pegs, source)?;
    Some(steps.into_iter().rev().map(|(from, to)| (to, from)).collect())
}

fn tower(discs: usize, from: usize, to: usize) -> Option<Vec<Step>> {
    if discs > MAX_LISTED_TOWER {
        return None;
    }
    Some(tower_steps(discs, from, to))
}

/// Makes a step if it is legal, and gives its line of output.
fn play(position: &mut Position, (from, to): Step) -> Option<String> {
    let disc = *position[from].last()?;
    Rules::Classic.play(position, (from, to))?;
    Some(format!("move {disc} from {} to {}", letter(from), letter(to)))
}

/// Replays `output`, and compares its length with the count that ends `answer`.
fn check(input: &str, output: &str, answer: &str) -> Result<Ruling> {
    let query = Query::read(&mut Input::new(input, Strictness::Answered))?;
    let fewest = answer.split_whitespace().last().context("the answer is empty")?.parse()?;

    let words: Vec<&str> = output.split_ascii_whitespace().collect();
    let Some((&count, moves)) = words.split_last() else {
        return Ok(Ruling::Wrong("the output is empty".into()));
    };
    let mut position = stacked(&query.start);
    let mut lines = Vec::new();
    for (number, words) in (1..).zip(moves.chunks(6)) {
        let printed = words.join(" ");
        let line = step_of(words).and_then(|step| play(&mut position, step));
        if line.as_ref() != Some(&printed) {
            return Ok(Ruling::Wrong(format!("move {number} is not legal: {printed:.80}")));
        }
        lines.push(printed);
    }

    let made = lines.len();
    if position != stacked(&query.goal) {
        return Ok(Ruling::Wrong("the moves do not reach the goal".into()));
    }
    if count != made.to_string() {
        return Ok(Ruling::Wrong(format!("the last line is {count:.80}, after {made} moves")));
    }
    lines.push(count.into());
    rule_on_way(output, &lines.join("\n"), made, fewest)
}

/// The pegs that the six words of one move name.
fn step_of(words: &[&str]) -> Option<Step> {
    let ["move", _disc, "from", from, "to", to] = words else { return None };
    let peg = |name: &str| peg_named(name.parse().ok()?);
    Some((peg(from)?, peg(to)?))
}
