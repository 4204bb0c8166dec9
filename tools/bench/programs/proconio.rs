//! What a Rust user would write without this library: stock proconio and a `BufWriter`.
//! Usage: proconio hanoi4|toj3270|sums < input

use proconio::input;
use std::io::{BufWriter, Result, Write, stdout};

const PRIME: u64 = 1_000_000_007;

fn main() -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    match &*std::env::args().nth(1).unwrap_or_default() {
        "hanoi4" => {
            let moves = Vec::from_iter((0..40).map(|n| 3u64.pow(n) + 1));
            input! { cases: usize }
            for _ in 0..cases {
                input! { n: usize }
                writeln!(out, "{}", moves[n - 1])?;
            }
        }
        "toj3270" => {
            // The same arithmetic as ours, so that only reading and printing differ.
            let threes = hanoi::FixedBase::<PRIME>::new(3);
            while let n @ 1.. = proconio::read_value!(u64) {
                writeln!(out, "{}", threes.pow(n) - 1)?;
            }
        }
        _ => {
            input! { cases: usize }
            for _ in 0..cases {
                input! { a: i64, b: i64 }
                writeln!(out, "{}", a + b)?;
            }
        }
    }
    out.flush()
}
