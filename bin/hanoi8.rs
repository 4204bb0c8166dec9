//! HDU 2184, 汉诺塔VIII: <https://acm.hdu.edu.cn/showproblem.php?pid=2184>
//!
//! Read T, then T pairs n, m. Print the position after m moves from A to C: a line for each
//! peg, with a count and the discs from the bottom. (The format is inferred from solutions.)
//! Bounds: 1 <= n <= 63 and 1 <= m < 2^n.
//!
//! The largest disc moves once, at move 2^(n-1). So the highest binary digit of m gives its peg,
//! and tells where the smaller discs come from and go to: O(n).

use hanoi::{position_after, Between, Io, Usize, CLASSIC, U64};
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! { from &mut io, cases: U64 }
    for _ in 0..cases {
        input! { from &mut io, n: Usize<0, 64>, m: with Between(0, CLASSIC[n]) }
        let position = position_after(n, 0, 2, m);
        for peg in 0..3 {
            // Bit n - d stands for disc d, so the lowest bit is the disc at the bottom.
            let mut discs = position.iter().fold(0, |bits, &on| 2 * bits + u64::from(on == peg));
            io.out.number(discs.count_ones().into());
            while discs != 0 {
                io.out.text(" ");
                io.out.number(n as u64 - u64::from(discs.trailing_zeros()));
                discs &= discs - 1;
            }
            io.out.text("\n");
        }
    }
}
