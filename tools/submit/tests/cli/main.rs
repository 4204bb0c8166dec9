//! `submit` as a user calls it, from a folder of their own beside the checkout.

mod as_written;
mod c;
mod judges;
mod languages;
mod rust;
mod snippets;
mod verifying;
mod versions;
mod writing;

use hanoi_project::sandbox::{Sandbox, checkout, expect};
use std::process::Command;
use std::sync::Once;

const TOOL: &str = env!("CARGO_BIN_EXE_hanoi-submit");
/// Prints the first number of its input.
const RIGHT: &str = "fn main() { proconio::input! { n: u8 } println!(\"{n}\"); }";
/// What the files under `tests/programs` read.
const INPUT: &str = "5\n3 1 4 1 5\n3 -7\nhello world\n";
/// Submits `main.rs` for the problem `cases`, to standard output.
const PIPED: [&str; 5] = ["submit", "cases", "main.rs", "-o", "-"];

/// A folder with `program` as `main.rs`, and one case in `problem/`. All tests share
/// `target/submit/`, so those that write there give their problems different names.
fn folder_with(problem: &str, program: &str) -> Sandbox {
    build_helpers();
    let folder = Sandbox::beside_checkout(TOOL);
    folder.write("main.rs", program);
    folder.write(format!("{problem}/one.in"), INPUT);
    folder.write(format!("{problem}/one.out"), "5\n");
    folder
}

/// As [`folder_with`], for the problem `cases` with those `settings`.
fn folder_for(settings: &str, program: &str) -> Sandbox {
    let folder = folder_with("cases", program);
    folder.write("cases/problem.toml", settings);
    folder
}

/// A project of its own, with the `dependencies`, `program` as `main.rs`, and one case in `cases/`.
fn project_with(dependencies: &str, program: &str) -> Sandbox {
    build_helpers();
    let project = Sandbox::new(TOOL);
    let manifest = "[package]\nname = 'hanoi'\nedition = '2021'\n[dependencies]";
    project.write("Cargo.toml", format!("{manifest}\n{dependencies}"));
    project.write("src/lib.rs", "");
    project.write("testdata/.keep", "");
    project.write("main.rs", program);
    project.write("cases/one.in", INPUT);
    project.write("cases/one.out", "5\n");
    project
}

/// `submit` calls the judge and the oracle, which cargo does not build for this package's tests.
fn build_helpers() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(checkout()).args(["build", "--workspace", "--bin=hanoi-judge"]);
        cargo.arg("--bin=hanoi-oracle");
        expect(&mut cargo, 0, &[]);
    });
}
