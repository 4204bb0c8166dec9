//! A search over all positions, for a few discs on any number of pegs.

use crate::moves::Move;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cheapest way from one position to every other, by Dijkstra's search.
///
/// It relies on no formula, so it also serves as a reference for stress tests. With p pegs and
/// n discs there are p^n positions. Each takes 12 bytes, and O(n p + log p^n) time.
///
/// ```
/// use hanoi::{Move, Search};
///
/// assert_eq!(Search::new(&[0, 3, 0], 4).least_cost(&[0, 0, 0]), Some(3));
///
/// // Four pegs stand in a row, and a disc moves only to a neighbour.
/// let cost = |step: Move| (step.from.abs_diff(step.to) == 1).then_some(1);
/// let in_a_row = Search::with_costs(&[0; 3], 4, cost);
/// assert_eq!(in_a_row.moves(&[3; 3]).unwrap().len(), 19);
/// ```
#[doc(alias("bfs", "dijkstra", "brute_force"))]
pub struct Search {
    discs: usize,
    pegs: usize,
    /// The least cost of each position, by its index. `u64::MAX` only means too large.
    costs: Vec<u64>,
    /// The index of the position before it. The start comes before itself.
    previous: Vec<u32>,
}

impl Search {
    /// Stands in `previous` for a position that no moves reach.
    const UNREACHED: u32 = u32::MAX;

    /// Searches from `start` on `pegs` pegs, where every legal move costs 1.
    ///
    /// # Panics
    /// Unless every peg is below `pegs`, and there are at most 2^24 positions.
    pub fn new(start: &[usize], pegs: usize) -> Self {
        Self::with_costs(start, pegs, |_| Some(1))
    }

    /// Searches from `start` on `pegs` pegs. `cost_of` gives the cost of a legal move, or `None`
    /// to forbid it.
    ///
    /// # Panics
    /// As [`Search::new`].
    pub fn with_costs(start: &[usize], pegs: usize, cost_of: impl Fn(Move) -> Option<u64>) -> Self {
        let positions = start.iter().fold(1, |count, _| pegs.saturating_mul(count));
        assert!(positions <= 1 << 24, "a search must have at most 2^24 positions");
        let mut search = Self {
            discs: start.len(),
            pegs,
            costs: vec![0; positions],
            previous: vec![Self::UNREACHED; positions],
        };
        search.explore(search.index_of(start), cost_of);
        search
    }

    /// The least cost of reaching `goal`, if it can be reached. O(discs).
    ///
    /// # Panics
    /// Unless `goal` is a position of the same discs and pegs, and the cost is below `u64::MAX`.
    pub fn least_cost(&self, goal: &[usize]) -> Option<u64> {
        let index = self.index_of(goal);
        if self.previous[index] == Self::UNREACHED {
            return None;
        }
        assert!(self.costs[index] < u64::MAX, "the cost must be below u64::MAX");
        Some(self.costs[index])
    }

    /// The moves of a cheapest way to `goal`, if it can be reached. O(discs) a move.
    ///
    /// # Panics
    /// As [`Search::least_cost`].
    pub fn moves(&self, goal: &[usize]) -> Option<Vec<Move>> {
        self.least_cost(goal)?;
        let mut steps = Vec::new();
        let mut after = self.index_of(goal);
        while self.previous[after] as usize != after {
            let before = self.previous[after] as usize;
            for (disc, (from, to)) in (1..).zip(self.pegs_at(before).zip(self.pegs_at(after))) {
                if from != to {
                    steps.push(Move { disc, from, to });
                }
            }
            after = before;
        }
        steps.reverse();
        Some(steps)
    }

    /// Reaches every position that it can from the one with index `start`, the cheapest first.
    fn explore(&mut self, start: usize, cost_of: impl Fn(Move) -> Option<u64>) {
        self.previous[start] = start as u32;
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        let mut steps = Vec::new();
        while let Some(Reverse((cost, index))) = queue.pop() {
            if cost > self.costs[index] {
                continue;
            }
            self.find_legal_moves(index, &mut steps);
            for &step in &steps {
                let Some(step_cost) = cost_of(step) else { continue };
                let total = cost.saturating_add(step_cost);
                let weight = self.pegs.pow(step.disc as u32 - 1);
                let next = index - step.from * weight + step.to * weight;
                if self.previous[next] == Self::UNREACHED || total < self.costs[next] {
                    self.costs[next] = total;
                    self.previous[next] = index as u32;
                    queue.push(Reverse((total, next)));
                }
            }
        }
    }

    /// Replaces `steps` with the legal moves of the position with this index.
    fn find_legal_moves(&self, index: usize, steps: &mut Vec<Move>) {
        steps.clear();
        // A disc may leave and enter only the pegs that no smaller disc is on.
        let mut free_pegs: Vec<usize> = (0..self.pegs).collect();
        for (disc, from) in (1..).zip(self.pegs_at(index)) {
            if let Some(place) = free_pegs.iter().position(|&peg| peg == from) {
                free_pegs.swap_remove(place);
                steps.extend(free_pegs.iter().map(|&to| Move { disc, from, to }));
            }
        }
    }

    /// A position's index has the peg of each disc as a digit in base `pegs`, disc 1 the lowest.
    fn index_of(&self, position: &[usize]) -> usize {
        assert!(position.len() == self.discs, "the positions must have the same number of discs");
        let is_on_board = position.iter().all(|&peg| peg < self.pegs);
        assert!(is_on_board, "a peg must be below the number of pegs");
        position.iter().rfold(0, |higher, peg| higher * self.pegs + peg)
    }

    /// The peg of disc 1, 2, and so on, in the position with this index.
    fn pegs_at(&self, mut index: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.discs).map(move |_| {
            let peg = index % self.pegs;
            index /= self.pegs;
            peg
        })
    }
}
