//! The references use formulas, so that they answer at once. Here they are held against the search.

use hanoi_oracle::positions::{Position, letter, pegs_of, stacked, text_of};
use hanoi_oracle::search::Rules;
use hanoi_oracle::{Ruling, find};
use itertools::{Itertools, iproduct};

#[track_caller]
fn assert_answers(name: &str, input: String, answer: impl ToString) {
    let output = find(name).unwrap().solve(&input).unwrap();
    assert_eq!(output, answer.to_string() + "\n", "{name} on {input:?}");
}

/// The reference lists a legal way of `moves` moves, as the problem's checker sees it.
#[track_caller]
fn assert_lists_a_way(name: &str, input: String, moves: u64) {
    let problem = find(name).unwrap();
    let output = problem.solve(&input).unwrap();
    let ruling = problem.check(&input, &output, &moves.to_string()).unwrap();
    assert_eq!(ruling, Ruling::Accepted, "{name} on {input:?}");
}

/// The peg of each disc, for every position of so many discs.
fn all_positions(discs: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..discs).map(|_| 0..3).multi_cartesian_product()
}

fn numbered(pegs: &[usize]) -> String {
    pegs.iter().map(|peg| peg + 1).join(" ")
}

/// A position of four discs, with what the search says of it.
struct Place {
    pegs: Vec<usize>,
    position: Position,
    /// The fewest classic moves to a tower on each peg.
    distances: [u64; 3],
}

impl Place {
    fn all() -> Vec<Self> {
        let searches = [0, 1, 2].map(|peg| Rules::Classic.explore(Rules::Classic.tower(4, peg)));
        let place = |pegs: Vec<usize>| {
            let position = stacked(&pegs);
            let distances = searches.each_ref().map(|costs| costs[&position]);
            Self { pegs, position, distances }
        };
        all_positions(4).map(place).collect()
    }

    /// Whether it lies on the 15 moves from peg 0 to `goal`.
    fn is_on_way_to(&self, goal: usize) -> bool {
        self.distances[0] + self.distances[goal] == 15
    }

    fn heights(&self) -> String {
        self.position.iter().map(Vec::len).join(" ")
    }
}

#[test]
fn the_costs_of_towers_are_those_of_the_search() {
    let cyclic = [[None, Some(1), None], [None, None, Some(1)], [Some(1), None, None]];
    let priced = [[0, 1, 30], [2, 0, 3], [1, 50, 0]].map(|row| row.map(Some));
    for n in 1..=5 {
        let least = |rules: Rules| rules.least(n, 0, 2).unwrap();
        assert_answers("hanoi2", format!("{n}"), least(Rules::Pegs(4)));
        assert_answers("hanoi3", format!("{n}"), least(Rules::Adjacent));
        assert_answers("hanoi4", format!("1 {n}"), least(Rules::LargestOnTop));
        assert_answers("toj3270", format!("{n} 0"), least(Rules::Adjacent));
        assert_answers("luogu_p1760", format!("{n}"), least(Rules::Classic));
        assert_answers("luogu_b4579", format!("{n}"), least(Rules::Priced(cyclic)));
        assert_answers("cf392b", format!("0 1 30 2 0 3 1 50 0 {n}"), least(Rules::Priced(priced)));
        assert_answers("uva10254", format!("{n}"), least(Rules::Pegs(4)));
        assert_answers("uva10444", format!("{n} 5"), format!("Case 1: {}", least(Rules::Pegs(5))));
    }
}

#[test]
fn the_count_of_positions_is_that_of_the_search() {
    for n in 1..=5 {
        let positions = Rules::Classic.explore(Rules::Classic.tower(n, 0));
        assert_answers("hanoi6", format!("1 {n}"), positions.len());
    }
}

#[test]
fn the_cost_of_a_tower_of_pairs_is_that_of_the_search() {
    for n in 1..=5 {
        let pairs = (1..=n).rev().flat_map(|size| [size; 2]).collect_vec();
        let costs = Rules::Classic.explore(vec![pairs.clone(), vec![], vec![]]);
        assert_answers("luogu_p1096", format!("{n}"), costs[&vec![vec![], vec![], pairs]]);
    }
}

#[test]
fn the_way_to_the_last_peg_is_that_of_the_search() {
    for place in Place::all() {
        let text = text_of(&place.position);
        let [made, _, left] = place.distances;
        assert_answers("hanoi7", format!("1 4 {text}"), place.is_on_way_to(2));
        if place.is_on_way_to(2) {
            assert_answers("hanoi8", format!("1 4 {made}"), &text);
            assert_answers("uva254", format!("4 {made}"), place.heights());
            assert_answers("kattis_thathanoi", text, left);
        } else {
            assert_answers("kattis_thathanoi", text, "No");
        }
    }
}

#[test]
fn the_way_to_the_middle_peg_is_that_of_the_search() {
    for place in Place::all() {
        let input = format!("4 {}", numbered(&place.pegs));
        if place.is_on_way_to(1) {
            assert_answers("timus1054", input, place.distances[0]);
        } else {
            assert_answers("timus1054", input, -1);
        }
    }
}

#[test]
fn distances_to_towers_are_those_of_the_search() {
    for place in Place::all() {
        let word = place.pegs.iter().map(|&peg| letter(peg)).join("");
        assert_answers("timus2029", format!("4 {word}"), place.distances[0]);

        let input = format!("4 {} {}", place.heights(), place.position.concat().iter().join(" "));
        let best = place.distances.iter().position_min().unwrap();
        assert_answers("poj1920", input, format!("{}\n{}", best + 1, place.distances[best]));
    }
}

#[test]
fn ways_between_positions_are_as_short_as_those_of_the_search() {
    for pegs in all_positions(4) {
        let start = stacked(&pegs);
        for (goal, moves) in Rules::Classic.explore(start.clone()) {
            let input = format!("4 {} {}", text_of(&start), text_of(&goal));
            assert_lists_a_way("luogu_p1242", input, moves);
        }
    }
}

#[test]
fn distances_over_neighbouring_pegs_are_those_of_the_search() {
    for start in all_positions(4) {
        for (goal, moves) in Rules::Adjacent.explore(stacked(&start)) {
            let input = format!("1 4 {} {}", numbered(&start), numbered(&pegs_of(&goal).unwrap()));
            assert_answers("luogu_p12112", input, moves);
        }
    }
}

#[test]
fn ways_over_more_pegs_are_as_short_as_those_of_the_search() {
    for (discs, pegs) in iproduct!(1..=5, 4..=6) {
        let moves = Rules::Pegs(pegs).least(discs, 0, pegs - 1).unwrap();
        assert_lists_a_way("sgu202", format!("{discs} {pegs}"), moves);
    }
}
