//! The fewest classic moves from any position, given as the peg of disc 1, 2, and so on.

use crate::moves::{classic_moves, Move};
use crate::natural::Natural;
use crate::numerals::{binary_to_natural, binary_to_u64, digits_mod};

/// The fewest classic moves between a position and a tower on peg `to`. O(discs).
///
/// # Panics
/// Unless every peg is 0, 1 or 2, and the distance fits a `u64`, as it does up to 64 discs.
///
/// ```
/// assert_eq!([0, 1, 2].map(|to| hanoi::distance_to_tower(&[1, 1, 2], to)), [4, 7, 3]);
/// ```
pub fn distance_to_tower(position: &[usize], to: usize) -> u64 {
    binary_to_u64(&digits_to_tower(position, to))
}

/// [`distance_to_tower`] modulo `modulus`, for any number of discs. O(discs).
///
/// # Panics
/// Unless every peg is 0, 1 or 2, and `modulus` is at least 1.
///
/// ```
/// assert_eq!(hanoi::distance_to_tower_mod(&[0; 100], 2, 1000), 375);
/// ```
pub fn distance_to_tower_mod(position: &[usize], to: usize, modulus: u64) -> u64 {
    digits_mod(&digits_to_tower(position, to), 2, modulus)
}

/// The binary digits of the distance to a tower on `to`, the highest first.
///
/// If disc d is out of place, the smaller discs gather on the third peg, it moves, and they follow
/// it as a tower. Without their gathering, that is 2^(d-1) moves.
fn digits_to_tower(position: &[usize], mut to: usize) -> Vec<u8> {
    assert!(to < 3 && position.iter().all(|&peg| peg < 3), "a peg must be 0, 1 or 2");
    let digit_of = |&peg: &usize| {
        let is_misplaced = peg != to;
        if is_misplaced {
            to = 3 - peg - to;
        }
        u8::from(is_misplaced)
    };
    position.iter().rev().map(digit_of).collect()
}

/// The fewest classic moves between two positions. O(discs).
///
/// This is the true minimum, for which the largest misplaced disc may move twice. The textbook
/// answer to UVa 10795 moves it once, and is sometimes larger.
///
/// # Panics
/// Unless the positions have the same number of discs, every peg is 0, 1 or 2, and the distance
/// fits a `u64`, as it does up to 64 discs.
///
/// ```
/// assert_eq!(hanoi::distance(&[2, 2, 0], &[0, 0, 2]), 5);
/// ```
pub fn distance(start: &[usize], goal: &[usize]) -> u64 {
    binary_to_u64(&distance_digits(start, goal))
}

/// [`distance`] modulo `modulus`, for any number of discs. O(discs).
///
/// # Panics
/// Unless the positions have the same number of discs, every peg is 0, 1 or 2, and `modulus` is
/// at least 1.
///
/// ```
/// assert_eq!(hanoi::distance_mod(&[0; 100], &[2; 100], 1000), 375);
/// ```
pub fn distance_mod(start: &[usize], goal: &[usize], modulus: u64) -> u64 {
    digits_mod(&distance_digits(start, goal), 2, modulus)
}

/// [`distance`] exactly, for any number of discs. O(discs + discs^2 / 5000).
///
/// # Panics
/// Unless the positions have the same number of discs, and every peg is 0, 1 or 2.
///
/// ```
/// let moves = hanoi::distance_exact(&[0; 70], &[2; 70]);
/// assert_eq!(moves.to_string(), "1180591620717411303423");
/// ```
pub fn distance_exact(start: &[usize], goal: &[usize]) -> Natural {
    binary_to_natural(&distance_digits(start, goal))
}

/// The binary digits of the distance between two positions, the highest first.
fn distance_digits(start: &[usize], goal: &[usize]) -> Vec<u8> {
    let Some(smaller) = last_difference(start, goal) else { return Vec::new() };
    let [direct, detour] = direct_and_detour(start, goal, smaller);
    direct.min(detour)
}

/// The index of the largest disc that differs, which is also how many discs are smaller.
fn last_difference(start: &[usize], goal: &[usize]) -> Option<usize> {
    assert!(start.len() == goal.len(), "the positions must have the same number of discs");
    assert!(start.iter().chain(goal).all(|&peg| peg < 3), "a peg must be 0, 1 or 2");
    (0..start.len()).rfind(|&index| start[index] != goal[index])
}

/// The lengths of the two ways that can be shortest, as equally many binary digits.
///
/// Only the largest disc that differs has a choice. It moves once, while the `smaller` ones wait
/// on the third peg; or twice, by way of that peg, while they cross over as a tower.
fn direct_and_detour(start: &[usize], goal: &[usize], smaller: usize) -> [Vec<u8>; 2] {
    // The smaller discs stand on `first_tower` before that disc moves, and on `last_tower` after.
    let length_by = |first_tower: usize, last_tower: usize| {
        let gathering = digits_to_tower(&start[..smaller], first_tower);
        let scattering = digits_to_tower(&goal[..smaller], last_tower);
        // Add those two, and the 1 move of the disc, from the lowest digit up.
        let mut length = vec![0; smaller + 2];
        let mut carry = 1;
        for place in (0..smaller).rev() {
            let sum = gathering[place] + scattering[place] + carry;
            length[place + 2] = sum % 2;
            carry = sum / 2;
        }
        // The crossing of the tower and the disc's second move are 2^smaller moves.
        carry += u8::from(first_tower != last_tower);
        length[1] = carry % 2;
        length[0] = carry / 2;
        length
    };
    let spare = 3 - start[smaller] - goal[smaller];
    [length_by(spare, spare), length_by(goal[smaller], start[smaller])]
}

/// The [`distance`] moves from `start` to `goal`, for any number of discs.
/// O(discs) to begin, then O(1) a move.
///
/// # Panics
/// Unless the positions have the same number of discs, and every peg is 0, 1 or 2.
///
/// ```
/// let discs = hanoi::shortest_moves(&[2, 2, 0], &[0, 0, 2]).map(|step| step.disc);
/// assert!(discs.eq([3, 1, 2, 1, 3]));
/// ```
pub fn shortest_moves(start: &[usize], goal: &[usize]) -> impl Iterator<Item = Move> {
    let transfers = shortest_transfers(start, goal);
    transfers.into_iter().flat_map(|Transfer { smaller, height, from, to }| {
        classic_moves(height, from, to).map(move |step| Move { disc: smaller + step.disc, ..step })
    })
}

/// The classic solution for `height` discs of consecutive sizes, from disc `smaller + 1` up.
struct Transfer {
    smaller: usize,
    height: usize,
    from: usize,
    to: usize,
}

/// The transfers of a shortest way, in order.
fn shortest_transfers(start: &[usize], goal: &[usize]) -> Vec<Transfer> {
    let Some(smaller) = last_difference(start, goal) else { return Vec::new() };
    let from = start[smaller];
    let to = goal[smaller];
    let spare = 3 - from - to;
    let largest = |from, to| Transfer { smaller, height: 1, from, to };
    let [direct, detour] = direct_and_detour(start, goal, smaller);
    let is_detour = detour < direct;

    let mut transfers = transfers_to_tower(&start[..smaller], if is_detour { to } else { spare });
    if is_detour {
        let crossing = Transfer { smaller: 0, height: smaller, from: to, to: from };
        transfers.extend([largest(from, spare), crossing, largest(spare, to)]);
    } else {
        transfers.push(largest(from, to));
    }
    // The way from a tower to the goal is the way from the goal to that tower, backwards.
    let last_tower = if is_detour { from } else { spare };
    for back in transfers_to_tower(&goal[..smaller], last_tower).into_iter().rev() {
        transfers.push(Transfer { from: back.to, to: back.from, ..back });
    }
    transfers
}

/// The transfers that gather a position into a tower on `to`, in order.
fn transfers_to_tower(position: &[usize], mut to: usize) -> Vec<Transfer> {
    // The largest disc decides what happens last, so the list is made backwards.
    let mut transfers = Vec::new();
    for (smaller, &from) in position.iter().enumerate().rev() {
        if from != to {
            let spare = 3 - from - to;
            transfers.push(Transfer { smaller: 0, height: smaller, from: spare, to });
            transfers.push(Transfer { smaller, height: 1, from, to });
            to = spare;
        }
    }
    transfers.reverse();
    transfers
}
