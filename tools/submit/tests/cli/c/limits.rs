//! A C file keeps within the limits on source and memory.

use super::{Builds, NARROW, NATIVE, submit};
use crate::{INPUT, folder_with};

#[test]
#[ignore = "needs cc -m32"]
fn a_file_over_the_limit_is_made_smaller() {
    let fastest = Builds::of_text(include_str!("programs/wide.rs"));
    let limit = fastest.c_text.len() - 1;
    fastest.folder.write("cases/one.out", fastest.run(NATIVE, INPUT).output);
    fastest.folder.write("cases/problem.toml", format!("source_limit = {limit}"));
    assert!(submit(&fastest.folder, &["main.rs"], 0, &["1 of 1"]).len() <= limit);
}

#[test]
#[ignore = "needs cc -m32"]
fn static_data_that_repeats_stays_small() {
    let builds = Builds::of_text(include_str!("programs/statics.rs"));
    assert_eq!(builds.assert_same_as_native("").output, "100005000000000\n90000\n50000\n2000\n");
    assert!(builds.c_text.len() < 25_000, "{} bytes", builds.c_text.len());
}

#[test]
fn static_data_is_named_when_it_is_what_does_not_fit() {
    let program = "static SQUARES: [usize; 20_000] = {
            let mut squares = [0; 20_000];
            let mut n = 0;
            while n < 20_000 { squares[n] = n * n; n += 1 }
            squares
        };
        fn main() { proconio::input! { n: usize } println!(\"{}\", SQUARES[n]) }";
    let parts = ["over the limit of 50000", "Statics and constants take"];
    submit(&folder_with("cases", program), &["main.rs"], 2, &parts);
}

#[test]
fn the_heap_and_the_stack_fit_where_the_native_ones_do() {
    let folder = folder_with("cases", include_str!("programs/memory.rs"));
    // Natively each takes 65 MB at most.
    let settings = "url = 'https://acm.hdu.edu.cn/'\nmemory_limit = 96\ntime_limit = 10";
    folder.write("cases/problem.toml", settings);
    for (way, answer) in
        [("rows", 3_525_000), ("grow", 8_000_000), ("zeroed", 1000), ("deep", 300_000)]
    {
        folder.write(format!("cases/{way}.in"), way);
        folder.write(format!("cases/{way}.out"), answer.to_string());
    }
    submit(&folder, &["main.rs"], 0, &["5 of 5", "language: GCC"]);
}

#[test]
#[ignore = "needs cc -m32"]
fn a_32_bit_machine_does_not_take_4_gb_and_3_bytes_for_3_bytes() {
    let builds = Builds::of_text(include_str!("programs/endings.rs"));
    assert_eq!(builds.run(NARROW, "4GB").errors, "memory allocation failed\n");
}
