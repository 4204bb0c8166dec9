//! The classic and the adjacent solution, move by move.

use crate::natural::Natural;
use crate::numerals::low_to_high_bits;

/// One move: a disc, counted from 1, and two pegs, counted from 0.
///
/// ```
/// let only = hanoi::Move { disc: 1, from: 0, to: 2 };
/// assert!(hanoi::classic_moves(1, 0, 2).eq([only]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disc that moves; 1 is the smallest.
    pub disc: usize,
    /// The peg that it leaves.
    pub from: usize,
    /// The peg that it lands on.
    pub to: usize,
}

/// Move `k`, counted from 1, of the classic solution from peg `from` to peg `to`. O(1).
///
/// # Panics
/// Unless the pegs are two of 0, 1 and 2, and 1 <= `k` < 2^`discs`.
///
/// ```
/// assert_eq!(hanoi::kth_move(3, 0, 2, 4), hanoi::Move { disc: 3, from: 0, to: 2 });
/// ```
#[inline]
pub fn kth_move(discs: usize, from: usize, to: usize, k: u64) -> Move {
    assert!(from < 3 && to < 3 && from != to, "the pegs must be two of 0, 1 and 2");
    assert!(k >= 1 && (discs >= 64 || k >> discs == 0), "k must be from 1 to 2^discs - 1");
    // Disc d moves at the odd multiples of 2^(d-1), so it has moved k / 2^d times before.
    let disc = k.trailing_zeros() as usize + 1;
    let earlier_moves = k >> (disc - 1) >> 1;
    move_of_disc(discs, from, to, disc, (earlier_moves % 3) as usize)
}

/// [`kth_move`] for a `k` of any size. O(digits^2 / 256).
///
/// # Panics
/// Unless the pegs are two of 0, 1 and 2, and 1 <= `k` < 2^`discs`.
///
/// ```
/// let step = hanoi::kth_move_exact(250, 0, 2, &hanoi::Natural::from(2).pow(249));
/// assert_eq!((step.disc, step.from, step.to), (250, 0, 2));
/// ```
pub fn kth_move_exact(discs: usize, from: usize, to: usize, k: &Natural) -> Move {
    assert!(from < 3 && to < 3 && from != to, "the pegs must be two of 0, 1 and 2");
    let bits = low_to_high_bits(k, discs).unwrap_or_default();
    // Disc d moves at the odd multiples of 2^(d-1), so it has moved k / 2^d times before.
    let disc = 1 + bits.iter().position(|&bit| bit).expect("k must be from 1 to 2^discs - 1");
    let append = |higher: usize, &bit: &bool| (2 * higher + usize::from(bit)) % 3;
    move_of_disc(discs, from, to, disc, bits[disc..].iter().rfold(0, append))
}

/// The move that `disc` makes after `earlier_moves` of its own, which only count modulo 3.
#[inline]
fn move_of_disc(discs: usize, from: usize, to: usize, disc: usize, earlier_moves: usize) -> Move {
    // Each disc circles the pegs, the opposite way to the next larger one. Modulo 3, doubling a
    // stride reverses it.
    let stride = (to + 3 - from) << ((discs - disc) % 2);
    let peg_after = |count: usize| (from + stride * count) % 3;
    Move { disc, from: peg_after(earlier_moves), to: peg_after(earlier_moves + 1) }
}

/// The 2^`discs` - 1 classic moves from peg `from` to peg `to`. O(1) memory and time a move.
///
/// There may be any number of discs. The list stops after 2^64 - 1 moves, which take centuries.
///
/// # Panics
/// Unless the pegs are two of 0, 1 and 2.
///
/// ```
/// let pegs: Vec<_> = hanoi::classic_moves(2, 0, 2).map(|m| (m.from, m.to)).collect();
/// assert_eq!(pegs, [(0, 1), (0, 2), (1, 2)]);
/// ```
#[doc(alias("hanoi"))]
#[inline]
pub fn classic_moves(discs: usize, from: usize, to: usize) -> impl Iterator<Item = Move> {
    assert!(from < 3 && to < 3 && from != to, "the pegs must be two of 0, 1 and 2");
    let count = if discs < 64 { (1 << discs) - 1 } else { u64::MAX };
    (0..count).map(move |done| kth_move(discs, from, to, done + 1))
}

/// The 3^`discs` - 1 moves from peg 0 to peg 2 between neighbours only.
/// O(1) memory and amortised time a move.
///
/// There may be any number of discs. The list stops after 2^64 - 2 moves, which take centuries.
///
/// ```
/// let pegs: Vec<_> = hanoi::adjacent_moves(1).map(|m| (m.from, m.to)).collect();
/// assert_eq!(pegs, [(0, 1), (1, 2)]);
/// ```
pub fn adjacent_moves(discs: usize) -> impl Iterator<Item = Move> {
    let positions = 3u64.saturating_pow(discs.min(64) as u32);
    (1..positions).map(|mut k| {
        // Disc d moves at the multiples of 3^(d-1) that are no multiples of 3^d.
        let mut disc = 1;
        while k % 3 == 0 {
            k /= 3;
            disc += 1;
        }
        // Each disc walks to the far end and back, over and over.
        let earlier_moves = k - k / 3 - 1;
        let (from, to) = [(0, 1), (1, 2), (2, 1), (1, 0)][(earlier_moves % 4) as usize];
        Move { disc, from, to }
    })
}
