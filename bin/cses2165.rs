//! CSES 2165, Tower of Hanoi: <https://cses.fi/problemset/task/2165>
//!
//! Read n. Print the fewest moves that take n discs from peg 1 to peg 3, then each as `1 3`.
//! Bounds: 1 <= n <= 16.
//!
//! The smaller discs go to the spare peg, the largest moves, and they follow it:
//! c(n) = 2c(n-1) + 1 = 2^n - 1.

use hanoi::{print_classic_moves, Io, Usize, CLASSIC};
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! { from &mut io, n: Usize<0, 30> }
    io.out.line(CLASSIC[n]);
    print_classic_moves(&mut io.out, n, |from, to| format!("{} {}\n", from + 1, to + 1));
}
