//! The judge never writes to a case, and gives no verdict on one that changes.

use crate::{RIGHT, call, project, signal, wait_until, write_case};
use hanoi_project::sandbox::Sandbox;
use std::fs;
use std::process::Stdio;

const ANSWER: &str = "testdata/sum/one.out";
const CHANGED: &str = "one.out changed during the run; its earlier text is in target/earlier/one";

/// The text of the one file that was kept.
fn earlier_text(project: &Sandbox) -> String {
    let copies = Vec::from_iter(fs::read_dir(project.path("target/earlier")).unwrap());
    assert_eq!(copies.len(), 1);
    project.read(copies[0].as_ref().unwrap().path())
}

#[track_caller]
fn assert_answer_is_kept(project: &Sandbox) {
    assert_eq!(earlier_text(project), "3 4\n5\n");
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
fn an_answer_that_a_source_overwrites_by_its_full_path_is_kept() {
    let project = project();
    project.write("main.c", c_writing_to(project.path(ANSWER).to_str().unwrap()));
    assert_eq!(call(&project, "sum main.c", 2, &[CHANGED]), "");
    assert_answer_is_kept(&project);
}

#[test]
fn an_answer_that_a_command_changes_in_any_way_is_kept() {
    let commands = [
        format!(": > {ANSWER}"),
        format!(r"printf '3 4\n6\n' | tee {ANSWER}"),
        format!("echo 7 | tee new; mv new {ANSWER}"),
        format!("rm {ANSWER}"),
    ];
    for command in commands {
        let project = project();
        assert_eq!(project.expect(&["--cmd", &command], 2, &[CHANGED]), "");
        assert_answer_is_kept(&project);
    }
}

#[test]
fn an_input_that_a_command_changes_is_kept() {
    let project = project();
    let command = format!(": > testdata/sum/one.in; {RIGHT}");
    project.expect(&["--cmd", &command], 2, &["one.in changed"]);
    assert_eq!(earlier_text(&project), "1 2\n");
}

#[test]
fn a_change_to_an_input_that_is_too_large_to_copy_gives_no_verdict() {
    let project = project();
    project.write("testdata/sum/one.in", "1 2\n".repeat(300_000));
    let command = format!(": > testdata/sum/one.in; {RIGHT}");
    assert_eq!(project.expect(&["--cmd", &command], 2, &["one.in changed during the run\n"]), "");
}

#[test]
fn a_large_answer_is_kept() {
    let project = project();
    let answer = "3 4\n".repeat(300_000);
    project.write(ANSWER, &answer);
    project.expect(&["--cmd", &format!(": > {ANSWER}")], 2, &[CHANGED]);
    assert!(earlier_text(&project) == answer);
}

#[test]
fn a_command_cannot_prepare_the_answer_of_a_later_problem() {
    let project = project();
    project.write("testdata/first/1.in", "");
    project.write("testdata/first/1.out", "");
    let command = format!("test -e done || : > {ANSWER}; touch done");
    let report = project.expect(&["--cmd", &command], 2, &[CHANGED]);
    assert!(!report.contains("sum/one"), "{report}");
    assert_answer_is_kept(&project);
}

#[test]
fn an_edit_and_a_deletion_stay_and_the_other_cases_get_verdicts() {
    let project = project();
    for name in ["1", "2", "3", "4"] {
        write_case(&project, &format!("test/{name}.in"), &format!("test/{name}.out"));
    }
    let command = "echo edited > test/2.out; rm -f test/3.*; cat";
    let parts = ["no verdict on test/2", "no verdict on test/3", "test/4\n", "2 of 2"];
    project.expect(&["test", "--cmd", command], 2, &parts);
    assert_eq!(project.read("test/2.out"), "edited\n");
    assert!(!project.path("test/3.in").exists());
}

#[test]
fn a_change_after_the_verdict_is_no_pass() {
    let project = project();
    write_case(&project, "test/1.in", "test/1.out");
    write_case(&project, "test/2.in", "test/2.out");
    let command = "read name; test $name = test/1.in || : > test/1.out; echo $name";
    project.expect(&["test", "--cmd", command], 2, &["test/1.out changed during the run"]);
}

#[test]
fn a_file_that_is_only_touched_has_not_changed() {
    project().expect(&["--cmd", &format!("touch {ANSWER}; {RIGHT}")], 0, &["1 of 1"]);
}

#[test]
fn an_answer_that_a_checker_changes_is_kept() {
    let project = project();
    project.write("testdata/sum/problem.toml", r#"checker = ': > "$3"; cmp "$2" "$3"'"#);
    assert_eq!(call(&project, "--cmd true", 2, &[CHANGED]), "");
    assert_answer_is_kept(&project);
}

#[test]
fn an_answer_that_is_changed_under_stress_is_kept() {
    let project = project();
    let line = format!("stress sum --cases 3 --gen echo --ref 'cat; : > {ANSWER}' --cmd cat");
    call(&project, &line, 0, &[CHANGED, "3 of 3"]);
    assert_eq!(project.read(ANSWER), "");
    assert_answer_is_kept(&project);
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
fn ctrl_c_keeps_the_earlier_text_and_leaves_no_scratch_files() {
    let project = project();
    fs::create_dir(project.path("tmp")).unwrap();
    let command = format!(": > {ANSWER}; touch started; sleep 600");
    let mut judge = project.command(&["--cmd", &command, "--time-limit", "100"]);
    judge.env("TMPDIR", project.path("tmp")).stderr(Stdio::null());
    let mut judge = judge.spawn().unwrap();
    wait_until(|| project.path("started").exists());
    assert!(signal("INT", judge.id()));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_answer_is_kept(&project);
    assert_eq!(fs::read_dir(project.path("tmp")).unwrap().count(), 0);
}
