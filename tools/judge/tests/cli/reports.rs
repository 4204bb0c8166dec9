//! What is shown with a verdict.

use crate::{call, project, write_case};

#[test]
fn a_difference_is_shown_after_the_lines_before_it() {
    let parts = [
        "line 2 differs",
        "1 | 3 4\n",
        "expected | 5\n",
        "actual | 6·\n",
        "run again: ./judge.sh sum/one --cmd",
    ];
    project().expect(&["--cmd", r"printf '3 4\n6 \n'"], 1, &parts);
}

#[test]
fn a_difference_far_into_the_output_is_shown() {
    let project = project();
    project.write("testdata/sum/one.out", String::from_iter((1..99_999).map(|n| format!("{n}\n"))));
    let parts = ["line 99999 differs", "99997 | 99997\n", "(end of output)", "actual | 99999\n"];
    project.expect(&["--cmd", "seq 99999"], 1, &parts);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let program = r"printf '3 4\n\033[2J5\377\n'; printf '\033]0;\a' >&2";
    let report = project().expect(&["--cmd", program], 1, &[r"actual | \u{1b}[2J5\xff"]);
    assert!(!report.contains(['\x1b', '\x07']));
}

#[test]
fn a_long_line_is_cut_around_the_difference() {
    let project = project();
    let line = |middle: &str| format!("{}{middle}{}\n", "a".repeat(5000), "z".repeat(5000));
    project.write("testdata/sum/one.in", line("WRONG"));
    project.write("testdata/sum/one.out", line("RIGHT"));
    let report = project.expect(&["--cmd", "cat"], 1, &["| …aaa", "aRIGHTz", "aWRONGz", "zzz…"]);
    assert!(report.len() < 700, "{report}");
}

#[test]
fn no_cut_goes_through_a_character() {
    let project = project();
    for padding in ["", "a", "aa"] {
        let line = |middle: &str| format!("{0}{padding}{middle}{0}{padding}\n", "汉".repeat(2000));
        project.write("testdata/sum/one.in", line("诺"));
        project.write("testdata/sum/one.out", line("请"));
        for command in ["cat", "tee /dev/stderr; exit 1"] {
            let report = project.expect(&["--cmd", command], 1, &["…汉"]);
            assert!(!report.contains("\\x"), "{report}");
        }
    }
}

#[test]
fn re_shows_the_end_of_both_streams() {
    let program = "seq 9999; echo last words >&2; exit 1";
    project().expect(&["--cmd", program], 1, &["RE ", "stdout | 9999\n", "stderr | last words"]);
}

#[test]
fn tle_shows_the_output_so_far() {
    let arguments = ["--cmd", "echo so far; while :; do :; done", "--time-limit", "0.05"];
    project().expect(&arguments, 1, &["TLE", "stdout | so far"]);
}

#[test]
fn the_sample_fails_first_and_in_full_and_later_failures_take_a_line() {
    let project = project();
    write_case(&project, "test/a.in", "test/a.out");
    write_case(&project, "test/z.in", "test/z.out");
    project.write("test/sample.in", "1\r\n2\r\n3\r\n4\r\n5\r\n6\r\n");
    project.write("test/sample.out", "1\n");
    let report = call(&project, "test --cmd 'tr 1t x'", 1, &[]);
    let ends = [
        "test/sample",
        "input | 1",
        "input | 2",
        "input | 3",
        "input | 4",
        "input | 5",
        "input | …",
        "line 1 differs:",
        "expected | 1",
        "actual | x",
        "'tr 1t x'",
        "test/a",
        "test/z",
        "3 WA",
    ];
    for (line, end) in itertools::zip_eq(report.lines(), ends) {
        assert!(line.ends_with(end), "{report}");
    }
}

#[test]
fn a_no_break_space_is_shown_wherever_it_is_in_the_input() {
    let project = project();
    project.write("testdata/sum/one.in", format!("{}1\u{a0}2\n", "0\n".repeat(20)));
    let parts = ["line 21 of the input has an invisible character", r"input | 1\u{a0}2"];
    call(&project, "--cmd cat", 1, &parts);
}
