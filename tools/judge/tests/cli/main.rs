//! The judge as a user calls it, on projects in scratch folders.

mod checkers;
mod choosing;
mod commands;
mod formats;
mod layouts;
mod limits;
mod listen;
mod new;
mod overwriting;
mod own_cases;
mod packages;
mod processes;
mod reports;
mod setup;
mod stress;
mod verdicts;

use hanoi_project::sandbox::{Sandbox, expect};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const JUDGE: &str = env!("CARGO_BIN_EXE_hanoi-judge");
/// A command that passes the one case of [`project`].
const RIGHT: &str = r"printf '3 4\n5\n'";

/// A project with one problem, `sum`, whose case `one` turns `1 2` into `3 4` and `5`.
fn project() -> Sandbox {
    let project = Sandbox::new(JUDGE);
    project.write("Cargo.toml", "[package]\nname = \"demo\"\nedition = \"2021\"\n[workspace]");
    project.write("src/lib.rs", "");
    project.write("testdata/sum/one.in", "1 2\n");
    project.write("testdata/sum/one.out", "3 4\n5\n");
    project
}

/// Writes a case that `cat` passes, and that no other case's answer fits.
fn write_case(project: &Sandbox, input: &str, answer: &str) {
    project.write(input, input);
    project.write(answer, input);
}

/// Calls the judge with the words of `line`, and checks the result as [`Sandbox::expect`] does.
#[track_caller]
fn call(project: &Sandbox, line: &str, status: i32, parts: &[&str]) -> String {
    let words = shlex::split(line).unwrap();
    project.expect(&Vec::from_iter(words.iter().map(String::as_str)), status, parts)
}

/// Runs the command that a report gives after "run again".
#[track_caller]
fn run_again(project: &Sandbox, report: &str, status: i32, parts: &[&str]) {
    let _ = std::os::unix::fs::symlink(JUDGE, project.path("judge.sh"));
    let (_, rest) = report.split_once("run again: ").unwrap();
    let command = rest.lines().next().unwrap();
    expect(project.program("sh").args(["-c", command]), status, parts);
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_mins(1);
    while !condition() {
        assert!(Instant::now() < deadline, "what the test waits for did not happen");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Sends a signal, and tells whether there was such a process.
fn signal(name: &str, pid: u32) -> bool {
    let script = format!("kill -{name} {pid}");
    Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).status().unwrap().success()
}
