//! A checker decides, if it can be believed.

use crate::{RIGHT, project};
use hanoi_project::sandbox::Sandbox;

fn project_with_checker(command: &str) -> Sandbox {
    let project = project();
    project.write("testdata/sum/problem.toml", format!("checker = {command:?}"));
    project
}

#[test]
fn the_checkers_exit_status_is_the_verdict() {
    let project = project_with_checker(r#"grep -q PE "$2" && exit 2; grep -q 5 "$2""#);
    project.expect(&["--cmd", "echo 5"], 0, &["AC"]);
    project.expect(&["--cmd", "echo 6"], 1, &["WA"]);
    project.expect(&["--cmd", "echo PE"], 1, &["PE "]);
}

#[test]
fn what_a_checker_prints_is_shown() {
    let project = project_with_checker(r#"grep -q 5 "$2" || { echo no five; exit 1; }"#);
    project.expect(&["--cmd", "echo 6"], 1, &["checker | no five"]);
}

#[test]
fn a_checker_starts_in_the_problems_folder() {
    let project = project_with_checker("sh check.sh # compares exactly");
    project.write("testdata/sum/check.sh", r#"cmp "$2" "$3""#);
    project.expect(&["--cmd", RIGHT], 0, &["AC"]);
}

#[test]
fn a_checker_gets_both_sides_cleaned() {
    let project = project_with_checker(r#"cmp "$2" "$3""#);
    for saved in ["\u{feff}3 4\r\n5\r\n", "3 4\n5", "3 4\r\n5\r\n\x1a"] {
        project.write("testdata/sum/one.out", saved);
        project.expect(&["--cmd", "cat testdata/sum/one.out"], 0, &["AC"]);
        project.expect(&["--cmd", RIGHT], 0, &["AC"]);
    }
}

#[test]
fn a_checker_need_read_nothing_where_no_token_is_expected() {
    // Like many, it reads as many tokens as the expected output has.
    let project =
        project_with_checker(r#"for token in $(cat "$3"); do grep -q $token "$2" || exit; done"#);
    for blank in ["", "\n", "\r\n", " \n\n", "\u{feff}"] {
        project.write("testdata/sum/one.out", blank);
        project.expect(&["--cmd", "echo"], 0, &["AC"]);
    }
}

#[test]
fn a_checker_that_cannot_fail_is_a_broken_set_up() {
    for checker in ["true", "false | head", r#"cmp "$2" "$3" | cat"#, r#"test -s "$2""#] {
        let project = project_with_checker(checker);
        assert_eq!(project.expect(&["--cmd", "echo wrong"], 2, &["accepts garbage"]), "");
    }
}

#[test]
fn a_checker_that_cannot_accept_is_a_broken_set_up() {
    let project = project_with_checker("false");
    assert_eq!(project.expect(&["--cmd", RIGHT], 2, &["fails on the expected output"]), "");
}

#[test]
fn a_checker_that_does_not_end_well_is_a_broken_set_up() {
    for (checker, cause) in [("kill -ABRT $$ # $1", "SIGABRT"), ("./absent", "cannot start")] {
        let project = project_with_checker(checker);
        assert_eq!(project.expect(&["--cmd", RIGHT], 2, &["the checker broke", cause]), "");
    }
}
