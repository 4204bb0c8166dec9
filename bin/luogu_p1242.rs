//! Luogu P1242, 新汉诺塔: <https://www.luogu.com.cn/problem/P1242>
//!
//! Read n, a start and a goal; a position is, for A, B and C, a count and the discs from the
//! bottom. Print a shortest sequence as `move 1 from A to B` lines, then its length.
//! Bounds: 1 <= n <= 45, and at most 32,767 moves.
//!
//! Only the largest misplaced disc has a choice. It moves once, while the smaller ones wait
//! on the spare peg; or twice, by way of the spare peg, while they cross over as a tower.
//! Both lengths take O(n). After that, each disc goes straight home, the largest first.
//!
//! Our cases follow the statement, and are stricter than Luogu's own: they reject some solutions
//! that pass there.

use hanoi::{distance, read_position, shortest_moves, Io, Move, Usize};
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! { from &mut io, n: Usize<0, 64> }
    let start = read_position(&mut io, n);
    let goal = read_position(&mut io, n);
    let length = distance(&start, &goal);
    if length > 1 << 24 {
        io.reject("a goal within 2^24 moves");
    }
    let names = ["A", "B", "C"];
    // Formatting is slower than finding a move, so each line is formatted only once.
    let mut lines: Vec<[[String; 3]; 3]> = vec![Default::default(); n + 1];
    for Move { disc, from, to } in shortest_moves(&start, &goal) {
        let line = &mut lines[disc][from][to];
        if line.is_empty() {
            *line = format!("move {disc} from {} to {}\n", names[from], names[to]);
        }
        io.out.text(line);
    }
    io.out.line(length);
}
