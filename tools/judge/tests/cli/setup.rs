//! A broken set-up is never a verdict.

use crate::{RIGHT, call, project};

/// Checks that one more file in the problem's folder gives an error with `cause`, and no verdict.
#[track_caller]
fn assert_breaks(file: &str, contents: impl AsRef<[u8]>, cause: &str) {
    let project = project();
    project.write(format!("testdata/sum/{file}"), contents);
    assert_eq!(project.expect(&["--cmd", RIGHT], 2, &[cause]), "");
}

/// Checks that a command line gives an error with `cause`, and no verdict.
#[track_caller]
fn assert_refused(line: &str, cause: &str) {
    let project = project();
    project.write("data", "not a program");
    project.write("empty/.keep", "");
    assert_eq!(call(&project, line, 2, &[cause]), "");
}

#[test]
fn half_of_a_case_is_named_with_the_missing_half() {
    assert_breaks("two.in", "", "two.in has no testdata/sum/two.out");
    assert_breaks("more/two.out", "", "two.out has no testdata/sum/more/two.in");
    assert_breaks("all_in_one.in", "", "all_in_one.in has no testdata/sum/all_in_one.out");
    assert_breaks("in/two.in", "", "two.in has no testdata/sum/out/two.out");
    assert_breaks("two.IN", "", "two.IN has no testdata/sum/two.out");
    assert_breaks("two.in.txt", "", "two.in.txt has no testdata/sum/two.out.txt");
    assert_breaks("two.ans", "", "two.ans has no testdata/sum/two.in");
    assert_breaks("input3.txt", "", "input3.txt has no testdata/sum/output3.txt");
    assert_breaks("02", "", "02 has no testdata/sum/02.a");
    assert_breaks("02.a", "", "02.a has no testdata/sum/02\n");
}

#[test]
fn two_answers_that_differ_are_named() {
    assert_breaks("one.ans", "6", "one.out and testdata/sum/one.ans differ");
}

#[test]
fn a_case_in_utf16_is_named() {
    assert_breaks("one.in", b"\xff\xfe1\0", "one.in: the file is in UTF-16");
    assert_breaks("one.out", b"3\0 \0", "one.out: the file is in UTF-16");
}

#[test]
fn a_mistyped_key_gets_a_suggestion() {
    assert_breaks("problem.toml", "time_limt = 1", "the nearest is `time_limit`");
}

#[test]
fn a_bad_value_is_named_with_what_was_expected() {
    assert_breaks("problem.toml", "tolerance = -1", "expected an error from 0 to 1");
    assert_breaks("problem.toml", "time_limit = '1s'", "expected a number, without quotes");
    assert_breaks("problem.toml", "time_limit = nan", "expected seconds");
    assert_breaks("problem.toml", "memory_limit = -1", "expected megabytes");
    assert_refused("--time-limit 0", "expected seconds");
}

#[test]
fn bad_toml_is_named_with_its_line() {
    assert_breaks("problem.toml", "title = ", "line 1");
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    assert_refused("smu", "the nearest is `sum`");
    assert_refused("sum/on --cmd cat", "the nearest is `one`");
}

#[test]
fn a_path_to_nothing_is_named() {
    assert_refused("elsewhere/sum.rs", "there is no file elsewhere/sum.rs");
    assert_refused("elsewhere/sum --cmd cat", "no such folder");
    assert_refused("./sum --cmd cat", "no case or folder of cases `sum` in");
    assert_refused("'/no such place' --cmd cat", "no case or folder of cases `no such place`");
    assert_refused("--testdata absent", "cannot list absent");
}

#[test]
fn testdata_without_problems_is_no_pass() {
    assert_refused("--testdata empty", "no cases: empty has no folder for a problem");
}

#[test]
fn a_program_that_is_no_source_is_sent_to_cmd() {
    assert_refused("sum ./data", "goes after --cmd");
    assert_refused("sum data", "pass --cmd");
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    assert_refused("--cmd ./absent", "cannot start `./absent`");
    assert_refused("--cmd ./data", "cannot start `./data`");
    assert_refused("--cmd 'cat | absent-program'", "cannot start the program");
    assert_refused(r#"--cmd "echo 'open""#, "is not a shell command");
    assert_refused("--cmd ' '", "the command is empty");
}

#[test]
fn a_broken_problem_does_not_hold_up_the_others() {
    let project = project();
    project.write("testdata/draft/problem.toml", "");
    project.expect(&["--cmd", RIGHT], 2, &["no cases in testdata/draft", "sum/one"]);
}

#[test]
fn a_link_to_nothing_is_named() {
    for link in ["testdata/sum/more", "testdata/sum/two.in", "testdata/other"] {
        let project = project();
        std::os::unix::fs::symlink("gone", project.path(link)).unwrap();
        project.expect(&["--cmd", RIGHT], 2, &[&format!("{link} is a link to nothing")]);
    }
}
