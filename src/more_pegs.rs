//! Any number of pegs, by Frame and Stewart's method.

use crate::moves::Move;
use crate::natural::Natural;
use crate::power::{mul_mod, pow_mod};

/// Frame and Stewart's count of moves with any number of pegs. O(log of the count).
///
/// Park some discs using all pegs, move the others using one peg less, and bring the parked
/// ones back. This is proved to be the fewest for three pegs and for four (Bousch, 2014). For
/// more it is the best way known, and what judges expect.
///
/// # Panics
/// Unless there are at least three pegs, and the count fits a `u64`.
///
/// ```
/// assert_eq!([3, 4, 5].map(|pegs| hanoi::frame_stewart(10, pegs)), [1023, 49, 31]);
/// ```
#[doc(alias("reve", "multipeg"))]
pub fn frame_stewart(discs: u64, pegs: usize) -> u64 {
    assert!(pegs >= 3, "there must be at least three pegs");
    // Parking doubles a disc's moves. So by Pascal's rule, level t has room for C(t+pegs-3, t)
    // discs, which move 2^t times each. The discs fill the levels from the lowest up.
    let mut count = 0;
    let mut discs_left = u128::from(discs);
    let mut room = 1;
    let mut level = 0;
    while discs_left > room && level < 64 {
        count += room << level;
        discs_left -= room;
        level += 1;
        room = room * (level + pegs as u128 - 3) / level;
    }
    count += discs_left << level;
    assert!(count <= u64::MAX.into(), "the count must fit a u64");
    count as u64
}

/// [`frame_stewart`] modulo `modulus`, for any number of discs. O(`pegs` + log^2 `discs`).
///
/// # Panics
/// If there are fewer than three pegs, or `modulus` is 0.
///
/// ```
/// assert_eq!(hanoi::frame_stewart_mod(64, 4, 1000), 433);
/// ```
pub fn frame_stewart_mod(discs: u64, pegs: usize, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus must be at least 1");
    let ClosedForm { factor, exponent, adds_one } = closed_form(discs, pegs);
    let product = mul_mod(pow_mod(2, exponent, modulus), factor % modulus, modulus);
    if adds_one {
        (product + 1) % modulus
    } else {
        product.checked_sub(1).unwrap_or(modulus - 1)
    }
}

/// [`frame_stewart`] exactly, however large. O(`pegs` + log^2 `discs` + digits^2 / 256).
///
/// # Panics
/// If there are fewer than three pegs, or a disc would move more than 2^100,000,000 times.
///
/// ```
/// assert_eq!(hanoi::frame_stewart_exact(2000, 4).to_string(), "498062089990157893633");
/// ```
pub fn frame_stewart_exact(discs: u64, pegs: usize) -> Natural {
    let ClosedForm { factor, exponent, adds_one } = closed_form(discs, pegs);
    let product = Natural::from(2).pow(exponent) * factor;
    if adds_one {
        product + 1
    } else {
        product - 1
    }
}

/// A count as `factor` * 2^`exponent` + 1 if `adds_one`, and else - 1.
struct ClosedForm {
    factor: u64,
    exponent: u64,
    adds_one: bool,
}

/// Frame and Stewart's count, however large.
///
/// Parking doubles a disc's moves. So by Pascal's rule, level t has room for C(t+k, k) discs, which
/// move 2^t times each, where k = pegs - 3. The discs fill r levels, and the rest move 2^r times.
/// By induction the full levels take S(k) = 2^r C(r-1+k, k) - S(k-1) moves, with S(-1) = 1.
fn closed_form(discs: u64, pegs: usize) -> ClosedForm {
    assert!(pegs >= 3, "there must be at least three pegs");
    if discs == 0 {
        return ClosedForm { factor: 1, exponent: 0, adds_one: false };
    }
    if discs < pegs as u64 {
        // Each disc has a peg to itself, so all but the largest move twice.
        return ClosedForm { factor: discs, exponent: 1, adds_one: false };
    }
    let levels = full_levels(discs, pegs);
    // Unrolled, S(k) is 2^r times an alternating sum of the C(r-1+k, k), plus or minus 1.
    let alternating_sum = (0..pegs - 2).fold(0, |lower, k| capacity(levels, k + 2) - lower);
    let other_discs = u128::from(discs) - capacity(levels, pegs);
    let factor = (alternating_sum + other_discs) as u64;
    ClosedForm { factor, exponent: levels, adds_one: pegs % 2 == 0 }
}

/// How many discs fit in the lowest `levels` levels, which must be 1 or more.
///
/// That is C(levels + pegs - 3, pegs - 2). It saturates: 2^64 only means too large for a `u64`.
fn capacity(levels: u64, pegs: usize) -> u128 {
    const TOO_LARGE: u128 = 1 << 64;
    let fewer = u128::from(levels - 1).min(pegs as u128 - 2);
    let more = u128::from(levels - 1).max(pegs as u128 - 2);
    // Step i gives C(more + i, i). Each at least doubles it, so there are at most 64 steps.
    let mut binomial: u128 = 1;
    for i in 1..=fewer {
        match binomial.checked_mul(more + i) {
            Some(product) if product / i < TOO_LARGE => binomial = product / i,
            _ => return TOO_LARGE,
        }
    }
    binomial
}

/// How many levels are filled by `discs`, which must be 1 or more.
fn full_levels(discs: u64, pegs: usize) -> u64 {
    // This bisects by finding the answer's binary digits, from the highest.
    let mut levels = 0;
    for bit in (0..=discs.ilog2()).rev() {
        if capacity(levels + (1 << bit), pegs) <= discs.into() {
            levels += 1 << bit;
        }
    }
    levels
}

/// The [`frame_stewart`] moves from peg `from` to peg `to`.
/// O(`discs`) memory, and O(1) amortised time a move.
///
/// # Panics
/// Unless there are at least three pegs, and `from` and `to` are two of them, counted from 0.
///
/// ```
/// let pegs: Vec<_> = hanoi::frame_stewart_moves(3, 4, 0, 3).map(|m| (m.from, m.to)).collect();
/// assert_eq!(pegs, [(0, 2), (0, 1), (0, 3), (1, 3), (2, 3)]);
/// ```
pub fn frame_stewart_moves(
    discs: usize,
    pegs: usize,
    from: usize,
    to: usize,
) -> impl Iterator<Item = Move> {
    /// Something that is still to be done. Pegs are named by their place in `order`.
    enum Job {
        /// Takes `height` discs, from disc `smaller + 1` up, from the first peg to the second.
        /// It may use the first `pegs` pegs.
        Tower { smaller: usize, height: usize, pegs: usize },
        /// Swaps two places in `order`, so that the next tower has other ends.
        Swap(usize, usize),
    }
    assert!(pegs >= 3, "there must be at least three pegs");
    assert!(from < pegs && to < pegs && from != to, "the ends must be two pegs, counted from 0");
    let spares = (0..pegs).filter(|&peg| peg != from && peg != to).take(discs);
    let mut order: Vec<usize> = [from, to].into_iter().chain(spares).collect();
    let mut jobs = vec![Job::Tower { smaller: 0, height: discs, pegs: order.len() }];
    std::iter::from_fn(move || loop {
        match jobs.pop()? {
            Job::Swap(left, right) => order.swap(left, right),
            Job::Tower { height: 0, .. } => {}
            Job::Tower { smaller, height: 1, .. } => {
                return Some(Move { disc: smaller + 1, from: order[0], to: order[1] });
            }
            Job::Tower { smaller, height, pegs } => {
                let parked = discs_to_park(height, pegs);
                let last = pegs - 1;
                let small_tower = || Job::Tower { smaller, height: parked, pegs };
                let park = [Job::Swap(1, last), small_tower(), Job::Swap(1, last)];
                let bring_back = [Job::Swap(0, last), small_tower(), Job::Swap(0, last)];
                // The stack gives its last job first.
                jobs.extend(bring_back);
                jobs.push(Job::Tower {
                    smaller: smaller + parked,
                    height: height - parked,
                    pegs: last,
                });
                jobs.extend(park);
            }
        }
    })
}

/// How many discs of a tower are best parked on a spare peg while the others move.
fn discs_to_park(height: usize, pegs: usize) -> usize {
    // The others, with one peg less, must fill as many levels as the whole tower does. The parked
    // discs are all the rest, but no more than fit in that many levels.
    let levels = full_levels(height as u64, pegs);
    let rest = height - capacity(levels, pegs - 1) as usize;
    rest.min(capacity(levels, pegs) as usize)
}
