//! Known-wrong programs earn each verdict.

use crate::{RIGHT, project};

/// Checks the verdict on each output, in `printf`'s notation, where `3 4` and `5` are expected.
#[track_caller]
fn assert_verdict(verdict: &str, outputs: &[&str]) {
    let project = project();
    let status = if verdict == "AC" { 0 } else { 1 };
    for output in outputs {
        let report = project.expect(&["--cmd", &format!("printf '{output}'")], status, &[]);
        assert!(report.starts_with(verdict), "{output:?}: {report}");
    }
}

/// Checks a part of the report on `output`, under a tolerance of 1e-6.
#[track_caller]
fn assert_under_tolerance(expected: &str, output: &str, part: &str) {
    let project = project();
    project.write("testdata/sum/problem.toml", "tolerance = 1e-6");
    project.write("testdata/sum/one.in", output);
    project.write("testdata/sum/one.out", expected);
    let status = if part == "AC" { 0 } else { 1 };
    project.expect(&["--cmd", "cat"], status, &[part]);
}

#[test]
fn blanks_at_line_ends_and_at_the_end_are_forgiven() {
    assert_verdict("AC", &[r"3 4\n5\n", r"3 4\n5", r"3 4 \t\n5\n\n \n"]);
}

#[test]
fn the_ways_of_windows_are_forgiven() {
    assert_verdict("AC", &[r"\357\273\2773 4\r\n5\r\n", r"3 4\r\n5\r\n\032", r"3 4\n5\r"]);
}

#[test]
fn a_ctrl_z_in_the_middle_is_wrong() {
    assert_verdict("WA", &[r"3 \0324\n5\n", r"3 4\n\0325\n", r"3 4\032\r\n5"]);
}

#[test]
fn a_lone_cr_is_neither_a_line_end_nor_a_space() {
    assert_verdict("PE", &[r"3 4\r5\r", r"3\r4\n5\n", r"3 4\n\r5\n"]);
}

#[test]
fn the_right_tokens_in_another_layout_are_pe() {
    assert_verdict("PE", &[r"\n3 4\n5\n", r"3  4\n5\n", r"3 4 5\n", r"3 4\n 5\n"]);
}

#[test]
fn other_tokens_are_wa() {
    assert_verdict("WA", &[r"34\n5\n", r"3 4\n50\n", r"3\000 \000", r"3 4\n5\n\000"]);
}

#[test]
fn too_many_or_too_few_tokens_are_wa() {
    assert_verdict("WA", &[r"3 4\n5\n6\n", r"3 4\n", ""]);
}

#[test]
fn case_files_count_however_they_were_saved() {
    let project = project();
    project.write("testdata/sum/problem.toml", "\u{feff}time_limit = 2\r\n\r\nmemory_limit = 64");
    project.write("clean", "1 2\n3\n");
    for saved in ["\u{feff}1 2\r\n3\r\n", "1 2\r3\r", "1 2\n3", "1 2\r\n3\r\n\x1a"] {
        project.write("testdata/sum/one.in", saved);
        project.write("testdata/sum/one.out", saved);
        project.expect(&["--cmd", "cmp - clean && cat clean"], 0, &["1 of 1"]);
    }
}

#[test]
fn a_bad_exit_status_is_re_even_with_the_right_output() {
    project().expect(&["--cmd", &format!("{RIGHT}; exit 3")], 1, &["RE ", "exit status 3"]);
}

#[test]
fn a_signal_is_re_even_with_the_right_output() {
    project().expect(&["--cmd", &format!("{RIGHT}; kill -SEGV $$")], 1, &["RE ", "SIGSEGV"]);
}

#[test]
fn a_program_may_exit_as_a_shell_does_for_a_missing_command() {
    let project = project();
    project.write("exits.sh", "echo 'oops: not found' >&2; exit 127");
    for command in ["sh exits.sh", "sh exits.sh; exit"] {
        project.expect(&["--cmd", command], 1, &["RE ", "exit status 127"]);
    }
}

#[test]
fn numbers_match_within_the_tolerance() {
    assert_under_tolerance("0.5 2000000 yes", "0.500001 2.000002e6 yes", "AC");
    assert_under_tolerance("0 nan", "-0.0000001 nan", "AC");
}

#[test]
fn the_tolerance_holds_for_whole_numbers_too() {
    assert_under_tolerance("2000000", "2000001", "AC");
}

#[test]
fn a_number_beyond_the_tolerance_is_shown_with_its_error() {
    let message = "`0.500002` for `0.5`: an error of 2.00e-6, over 1e-6";
    assert_under_tolerance("7 0.5", "7 0.500002", message);
    assert_under_tolerance("2000000", "2000003", "an error of 1.50e-6");
}

#[test]
fn the_tolerance_holds_between_finite_numbers_only() {
    assert_under_tolerance("1", "nan", "`nan` for `1`");
    assert_under_tolerance("1e308", "inf", "two numbers only");
    assert_under_tolerance("inf", "1e999", "two numbers only");
    assert_under_tolerance("yes", "Yes", "`Yes` for `yes`");
    assert_under_tolerance("1 0", "1", "nothing for `0`");
}

#[test]
fn layout_counts_under_a_tolerance() {
    assert_under_tolerance("1 2", "1.0\n2", "PE");
}

#[test]
fn the_option_overrides_the_problems_tolerance() {
    let project = project();
    project.write("testdata/sum/problem.toml", "tolerance = 1e-6");
    project.expect(&["--cmd", r"printf '3.1 4\n5'", "--tolerance", "0.1"], 0, &["AC"]);
    project.expect(&["--cmd", r"printf '3.0 4\n5'", "--tolerance", "0"], 1, &["WA"]);
}
