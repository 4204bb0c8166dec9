//! T, then T pairs to add, in each way that the library reads and prints.
//! Usage: sums unsigned|signed|formatted < input

use hanoi::{I64, Io, U64};
use proconio::input;

fn main() {
    let mut io = Io::new();
    input! { from &mut io, cases: U64 }
    match &*std::env::args().nth(1).unwrap_or_default() {
        "unsigned" => (0..cases).for_each(|_| {
            input! { from &mut io, a: U64, b: U64 }
            io.out.line(a + b);
        }),
        "signed" => (0..cases).for_each(|_| {
            input! { from &mut io, a: I64, b: I64 }
            io.out.signed_line(a + b);
        }),
        _ => (0..cases).for_each(|_| {
            input! { from &mut io, a: i64, b: i64 }
            writeln!(io.out, "{}", a + b);
        }),
    }
}
