//! A build leaves nothing behind that is of no more use, and never waits in silence.

use crate::{assert_prints, c_printing, project, rust_printing};
use hanoi_project::cache::Lock;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;

fn count_entries(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn nothing_is_written_beside_the_source() {
    let project = project();
    project.write("far away/main.c", c_printing("", "5"));
    assert_prints(&project, "far away/main.c", &[], 5);
    assert_eq!(count_entries(&project.path("far away")), 1);
}

#[test]
fn edits_leave_one_program() {
    let project = project();
    for number in 6..9 {
        project.write("main.rs", rust_printing(&number.to_string()));
        assert_prints(&project, "main.rs", &[], number);
        project.expect(&["five", "main.rs", "--debug"], 1, &["WA"]);
    }
    assert_eq!(count_entries(&project.target().join("judge/solutions")), 1);
    assert_eq!(count_entries(&project.target().join("judge/programs")), 0);
}

#[test]
fn the_program_of_run_goes_with_the_next_build() {
    let project = project();
    project.write("main.c", c_printing("", "5"));
    project.expect(&["run", "main.c"], 0, &["5"]);
    assert_prints(&project, "main.c", &[], 5);
    assert_eq!(count_entries(&project.target().join("judge/programs")), 0);
}

#[test]
fn ctrl_c_during_a_build_leaves_no_scratch_folder() {
    let project = project();
    project.write("main.c", c_printing("", "5"));
    // Like a terminal, this compiler interrupts the judge's whole process group.
    project.write_script("interrupting", "kill -INT 0");
    let mut judge = project.command(&["five", "main.c"]);
    judge.env("CC", "./interrupting").process_group(0);
    assert_eq!(judge.status().unwrap().code(), Some(130));
    assert_eq!(count_entries(&project.target().join("judge/programs")), 0);
}

#[test]
fn a_call_that_waits_for_another_says_so() {
    let project = project();
    let other_call = Lock::acquire(&project.target().join("judge/libraries"), "").unwrap();
    let mut judge = project.command(&["five"]);
    let mut judge = judge.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(judge.stderr.take().unwrap()).lines();
    let message = messages.next().unwrap().unwrap();
    assert!(message.starts_with("waiting for another call of judge.sh"), "{message}");
    drop(other_call);
    assert!(judge.wait().unwrap().success());
}
