//! `listen`, over a real socket.

mod identity;
mod requests;

use crate::project;
use hanoi_project::problem::Problem;
use hanoi_project::sandbox::{Listener, Sandbox, browser_message};
use serde_json::{Value, json};
use std::time::Duration;

const HDU: &str = "https://acm.hdu.edu.cn/showproblem.php?pid=1000";

/// A project, and a `listen` in it on a free port.
fn listening() -> (Sandbox, Listener) {
    let project = project();
    let listener = Listener::start(project.command(&["listen", "--port", "0"]));
    (project, listener)
}

fn with(mut message: Value, key: &str, value: Value) -> Value {
    message[key] = value;
    message
}

fn titled(title: &str, address: &str, samples: &[[&str; 2]]) -> Value {
    with(browser_message(address, samples), "name", json!(title))
}

fn stored(project: &Sandbox, name: &str) -> Problem {
    Problem::open(&project.path("testdata").join(name)).unwrap()
}

#[test]
fn a_new_problem_gets_its_address_limits_and_samples() {
    let (project, mut listener) = listening();
    listener.click(&browser_message(HDU, &[["1\u{a0}2\r\n", "3"]]), "next: ./judge.sh hdu1000");
    let problem = stored(&project, "hdu1000");
    assert_eq!(problem.url.as_deref(), Some(HDU));
    assert_eq!(problem.limits.time, Duration::from_millis(2500));
    assert_eq!(problem.limits.memory, 32 << 20);
    assert_eq!(project.read("testdata/hdu1000/sample_1.in"), "1 2\n");
    assert_eq!(project.read("testdata/hdu1000/sample_1.out"), "3\n");
}

#[test]
fn a_stored_problem_gains_only_the_samples_that_it_lacks() {
    let (project, mut listener) = listening();
    listener.click(&browser_message(HDU, &[["1 2", "3"]]), "has 1 sample");
    let solution = "fn main() { println!(\"3\"); }";
    project.write("bin/hdu1000.rs", solution);

    let again = browser_message(HDU, &[["0 3", "3"], ["1 2\n\n", "3 \r\n"]]);
    listener.click(&again, "is here already, and gains 1 sample\n    next:");
    listener.click(&again, "is here already, and gains 0 samples\n    next:");
    assert_eq!(project.read("bin/hdu1000.rs"), solution);
    project.expect(&["hdu1000"], 0, &["sample_1", "sample_2", "2 of 2"]);
}

#[test]
fn a_sample_that_comes_again_with_another_output_is_reported_and_set_aside() {
    let (project, mut listener) = listening();
    listener.click(&browser_message(HDU, &[["1 2", "3"]]), "has 1 sample");
    listener.click(
        &browser_message(HDU, &[["1 2", "4"]]),
        "the page gives another output than testdata/hdu1000/sample_1.out, which is kept; \
         the page's is in target/listen/hdu1000/sample_1.out",
    );
    assert_eq!(project.read("testdata/hdu1000/sample_1.out"), "3\n");
    assert_eq!(project.read("target/listen/hdu1000/sample_1.out"), "4\n");
    project.expect(&["hdu1000", "--cmd", "echo 3"], 0, &["1 of 1"]);
}

#[test]
fn a_problem_without_a_number_is_named_by_its_title() {
    let (_project, mut listener) = listening();
    let contest = "https://acm.hdu.edu.cn/contests/contest_showproblem.php?cid=26&pid=";
    let names = [
        ("Sum of Towers", "sum_of_towers: "),
        ("Sum of towers!", "sum_of_towers_2: "),
        ("3n + 1", "problem_3n_1: "),
        ("Run", "run_2: "),
        ("汉诺塔III", "hdu_26_1005: "),
    ];
    for (id, (title, name)) in (1001..).zip(names) {
        let report = listener.click(&titled(title, &format!("{contest}{id}"), &[]), name);
        assert!(report.starts_with(name), "{report}");
    }
    listener.click(&titled("汉诺塔", "https://www.some-oj.example/p/12/", &[]), "some_oj_12: ");
    listener.click(&titled("", "", &[]), "problem: ");
}

#[test]
fn titles_and_addresses_stay_text() {
    let (project, mut listener) = listening();
    let title = "汉\"\"\"'\\\nchecker = 'x'\r\u{1b}[2J\u{202e}{url} */";
    let address = "https://x.example/../../\n$(a)\u{7}";
    let report = listener.click(&titled(title, address, &[]), "checker_x_2j_url: ");
    assert!(!report.contains(['\u{1b}', '\r', '\u{202e}']), "{report}");

    let problem = stored(&project, "checker_x_2j_url");
    assert_eq!(problem.title.as_deref(), Some(title));
    assert_eq!(problem.url.as_deref(), Some(address));
    assert_eq!(problem.checker, None);

    let solution = project.read("bin/checker_x_2j_url.rs");
    let (heading, _code) = solution.split_once("\n\nuse proconio").unwrap();
    assert!(heading.lines().all(|line| line.starts_with("//!")), "{heading}");
    assert!(!heading.contains(['\r', '\u{202e}']), "{heading}");
}

#[test]
fn a_problem_that_we_cannot_judge_is_skipped_with_the_reason() {
    let (project, mut listener) = listening();
    let interactive = with(browser_message(HDU, &[]), "interactive", json!(true));
    listener.click(&interactive, "skipped A + B: it is interactive");
    let file = json!({ "type": "file", "fileName": "a.in" });
    let reads_a_file = with(browser_message(HDU, &[]), "input", file);
    listener.click(&reads_a_file, "skipped A + B: it reads or writes files");
    assert!(!project.path("bin").exists());
}
