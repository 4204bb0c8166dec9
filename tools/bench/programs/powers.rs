//! T, then T times a base, an exponent and a modulus below 2^32. Prints each power.
//! Usage: powers ours|loop < input

use hanoi::{Io, U64, pow_mod};
use proconio::input;

fn usual_loop(base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1;
    let mut square = base % modulus;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = power * square % modulus;
        }
        square = square * square % modulus;
        exponent >>= 1;
    }
    power
}

fn main() {
    let is_ours = std::env::args().any(|word| word == "ours");
    let power = if is_ours { pow_mod } else { usual_loop };
    let mut io = Io::new();
    input! { from &mut io, cases: U64 }
    for _ in 0..cases {
        input! { from &mut io, base: U64, exponent: U64, modulus: U64 }
        io.out.line(power(base, exponent, modulus));
    }
}
