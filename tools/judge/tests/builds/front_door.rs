//! `judge.sh` itself, on this checkout.

use crate::JUDGE;
use hanoi_project::sandbox::{Sandbox, checkout, expect};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

#[test]
fn it_works_through_a_link_and_under_cargos_settings() {
    let folder = Sandbox::new(JUDGE);
    symlink(checkout().join("judge.sh"), folder.path("judge")).unwrap();
    // A change of nothing makes the script ask cargo.
    let watched = checkout().join("tools");
    fs::set_permissions(&watched, watched.metadata().unwrap().permissions()).unwrap();
    let mut judge = Command::new(folder.path("judge"));
    judge.env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown").env("CARGO_TERM_VERBOSE", "true");
    expect(
        judge.current_dir(folder.path("")).arg("hdu2064/sample"),
        0,
        &["hanoi3/sample", "1 of 1"],
    );
}

#[test]
fn an_older_cargo_gets_a_plain_message() {
    let folder = Sandbox::new(JUDGE);
    folder.write_script("old/cargo", "echo cargo 1.75.0");
    let mut judge = folder.program(checkout().join("judge.sh"));
    judge.env("PATH", format!("{}:/usr/bin:/bin", folder.path("old").display()));
    expect(
        &mut judge,
        2,
        &[concat!("needs Rust ", env!("CARGO_PKG_RUST_VERSION")), "this is 1.75"],
    );
}
