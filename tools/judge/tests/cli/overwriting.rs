//! No program can change what it is compared with, and no case is lost to one that tries.

use crate::{RIGHT, call, project, signal, wait_until, write_case};
use hanoi_project::sandbox::Sandbox;
use std::fs;
use std::process::Stdio;

const ANSWER: &str = "testdata/sum/one.out";
const PUT_BACK: &str = "one.out was changed during the judging, and is now put back";

#[track_caller]
fn assert_answer_is_intact(project: &Sandbox) {
    assert_eq!(project.read(ANSWER), "3 4\n5\n");
}

fn c_writing_to(file: &str) -> String {
    format!("#include <stdio.h>\nint main(void) {{ return !freopen({file:?}, \"w\", stdout); }}")
}

#[test]
fn a_source_that_calls_freopen_gets_wa_and_a_hint() {
    let project = project();
    write_case(&project, "hanoi.in", "hanoi.out");
    project.write("main.c", c_writing_to("hanoi.out"));
    call(&project, "main.c", 1, &["WA", "wrote the file `hanoi.out` and printed nothing"]);
    assert_eq!(project.read("hanoi.out"), "hanoi.in");
}

#[test]
fn a_source_starts_in_an_empty_folder_for_every_case() {
    let project = project();
    project.write("main.py", "import os\nprint(os.listdir())\nos.mkdir('left')");
    for number in 1..=3 {
        project.write(format!("test/{number}.in"), "");
        project.write(format!("test/{number}.out"), "[]");
    }
    call(&project, "main.py", 0, &["3 of 3"]);
}

#[test]
fn an_answer_that_a_source_overwrites_by_its_full_path_is_put_back() {
    let project = project();
    project.write("main.c", c_writing_to(project.path(ANSWER).to_str().unwrap()));
    assert_eq!(call(&project, "sum main.c", 2, &[PUT_BACK]), "");
    assert_answer_is_intact(&project);
}

#[test]
fn an_answer_that_a_command_changes_in_any_way_is_put_back() {
    let commands = [
        format!(": > {ANSWER}"),
        format!(r"printf '3 4\n6\n' | tee {ANSWER}"),
        format!("echo 7 | tee new; mv new {ANSWER}"),
        "rm -r testdata/sum".into(),
    ];
    for command in commands {
        let project = project();
        assert_eq!(project.expect(&["--cmd", &command], 2, &[PUT_BACK]), "");
        assert_answer_is_intact(&project);
    }
}

#[test]
fn an_input_that_a_command_changes_is_put_back() {
    let project = project();
    let command = format!(": > testdata/sum/one.in; {RIGHT}");
    project.expect(&["--cmd", &command], 2, &["one.in was changed"]);
    assert_eq!(project.read("testdata/sum/one.in"), "1 2\n");
}

#[test]
fn a_change_to_an_input_that_is_too_large_to_copy_gives_no_verdict() {
    let project = project();
    project.write("testdata/sum/one.in", "1 2\n".repeat(300_000));
    let command = format!(": > testdata/sum/one.in; {RIGHT}");
    assert_eq!(project.expect(&["--cmd", &command], 2, &["one.in was changed", "too large"]), "");
}

#[test]
fn a_large_answer_is_put_back() {
    let project = project();
    let answer = "3 4\n".repeat(300_000);
    project.write(ANSWER, &answer);
    project.expect(&["--cmd", &format!(": > {ANSWER}")], 2, &[PUT_BACK]);
    assert!(project.read(ANSWER) == answer);
}

#[test]
fn a_command_cannot_prepare_the_answer_of_a_later_problem() {
    let project = project();
    project.write("testdata/first/1.in", "");
    project.write("testdata/first/1.out", "");
    let command = format!("test -e done || : > {ANSWER}; touch done");
    let report = project.expect(&["--cmd", &command], 2, &[PUT_BACK]);
    assert!(!report.contains("sum/one"), "{report}");
    assert_answer_is_intact(&project);
}

#[test]
fn the_changed_file_is_kept_too() {
    let project = project();
    project.expect(&["--cmd", &format!("echo edited > {ANSWER}")], 2, &["is target/changed/one"]);
    let kept = fs::read_dir(project.path("target/changed")).unwrap().next().unwrap().unwrap();
    assert_eq!(project.read(kept.path()), "edited\n");
}

#[test]
fn a_file_that_is_only_touched_has_not_changed() {
    project().expect(&["--cmd", &format!("touch {ANSWER}; {RIGHT}")], 0, &["1 of 1"]);
}

#[test]
fn an_answer_that_a_checker_changes_is_put_back() {
    let project = project();
    project.write("testdata/sum/problem.toml", r#"checker = ': > "$3"; cmp "$2" "$3"'"#);
    assert_eq!(call(&project, "--cmd true", 2, &[PUT_BACK]), "");
    assert_answer_is_intact(&project);
}

#[test]
fn an_answer_that_is_changed_under_stress_is_put_back() {
    let project = project();
    let line = format!("stress sum --cases 3 --gen echo --ref 'cat; : > {ANSWER}' --cmd cat");
    assert_eq!(call(&project, &line, 2, &[PUT_BACK]), "");
    assert_answer_is_intact(&project);
}

#[test]
fn a_program_under_stress_cannot_change_the_references_answer() {
    let project = project();
    fs::create_dir(project.path("tmp")).unwrap();
    let program = r#"for answer in tmp/.*/*.out; do : > "$answer"; done"#;
    let mut stress = project.command(&["stress", "sum", "--gen", "echo", "--ref", "cat"]);
    stress.args(["--cases", "1", "--cmd", program]).env("TMPDIR", project.path("tmp"));
    hanoi_project::sandbox::expect(&mut stress, 2, &["changed the files of a generated case"]);
}

#[test]
fn ctrl_c_puts_the_cases_back_and_leaves_no_scratch_files() {
    let project = project();
    fs::create_dir(project.path("tmp")).unwrap();
    let command = format!(": > {ANSWER}; touch started; sleep 600");
    let mut judge = project.command(&["--cmd", &command, "--time-limit", "100"]);
    judge.env("TMPDIR", project.path("tmp")).stderr(Stdio::null());
    let mut judge = judge.spawn().unwrap();
    wait_until(|| project.path("started").exists());
    assert!(signal("INT", judge.id()));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_answer_is_intact(&project);
    assert_eq!(fs::read_dir(project.path("tmp")).unwrap().count(), 0);
}
