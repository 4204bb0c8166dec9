//! Which messages are about one problem, and which about two.

use super::{HDU, listening, stored, titled, with};
use hanoi_project::sandbox::browser_message;
use serde_json::{Value, json};

const WHOLE_CONTEST: &str = "https://codeforces.com/contest/392/problems";
const UNKNOWN_PAGE: &str = "https://some-oj.example/round/7";

/// One of the two problems that a click sends. `click` is the id that they share.
fn one_of_two(click: &str, title: &str, address: &str, input: &str) -> Value {
    with(titled(title, address, &[[input, title]]), "batch", json!({ "id": click, "size": 2 }))
}

#[test]
fn each_problem_on_the_page_of_a_whole_contest_gets_its_own_folder_and_number() {
    let (project, mut listener) = listening();
    listener.click(&one_of_two("x", "A. Pegs", WHOLE_CONTEST, "1"), "cf392a: A. Pegs has 1");
    listener.click(&one_of_two("x", "B1. Discs", WHOLE_CONTEST, "2"), "cf392b1: B1. Discs has 1");
    assert_eq!(stored(&project, "cf392b1").number().as_deref(), Some("cf392b1"));
    project.expect(&["cf392a", "--cmd", "echo A. Pegs"], 0, &["1 of 1"]);
    project.expect(&["cf392b1", "--cmd", "echo B1. Discs"], 0, &["1 of 1"]);
}

#[test]
fn a_problem_of_a_whole_contest_is_known_again_on_its_own_page() {
    let (_project, mut listener) = listening();
    listener.click(&one_of_two("x", "B1. Discs", WHOLE_CONTEST, "2"), "cf392b1: ");
    let own_page = "https://codeforces.net/problemset/problem/392/B1?locale=ru";
    listener.click(&titled("B1. Диски", own_page, &[]), "cf392b1: B1. Диски is here already");
}

#[test]
fn a_problem_on_vjudge_is_that_of_its_own_judge() {
    let (project, mut listener) = listening();
    listener.click(&browser_message("https://vjudge.net/problem/HDU-1000", &[]), "hdu1000: ");
    assert_eq!(stored(&project, "hdu1000").languages, ["GCC", "G++", "C", "C++"]);
    listener.click(&browser_message(HDU, &[]), "hdu1000: A + B is here already");
}

#[test]
fn a_page_without_a_number_is_known_again_on_a_mirror() {
    let (_project, mut listener) = listening();
    let page = "problem.aspx?space=77&num=1";
    listener.click(&browser_message(&format!("https://acm.timus.ru/{page}"), &[]), "a_b: ");
    let mirror = browser_message(&format!("http://timus.online/{page}"), &[]);
    listener.click(&mirror, "a_b: A + B is here already");
}

#[test]
fn problems_that_one_click_sends_stay_apart_even_with_the_same_address_and_input() {
    let (_project, mut listener) = listening();
    listener.click(&one_of_two("x", "Easy", UNKNOWN_PAGE, "1"), "easy: Easy has 1 sample");
    listener.click(&one_of_two("x", "Hard", UNKNOWN_PAGE, "1"), "hard: Hard has 1 sample");
    listener.click(&one_of_two("y", "Easy", UNKNOWN_PAGE, "1"), "easy: Easy is here already");
    listener.click(&one_of_two("y", "Hard", UNKNOWN_PAGE, "1"), "hard: Hard is here already");
}

#[test]
fn another_title_with_the_same_address_and_samples_is_a_translation() {
    let (_project, mut listener) = listening();
    listener.click(&titled("Discs", UNKNOWN_PAGE, &[["1", "2"]]), "discs: ");
    listener.click(&titled("Диски", UNKNOWN_PAGE, &[["1", "2"]]), "discs: Диски is here already");
}

#[test]
fn another_title_with_other_samples_is_another_problem() {
    let (_project, mut listener) = listening();
    listener.click(&titled("Discs", UNKNOWN_PAGE, &[["1", "2"]]), "discs: ");
    listener.click(&titled("Pegs", UNKNOWN_PAGE, &[["3", "4"]]), "pegs: Pegs has 1 sample");
}

#[test]
fn a_problem_without_cases_is_known_by_its_address_alone() {
    let (_project, mut listener) = listening();
    listener.click(&titled("Discs", UNKNOWN_PAGE, &[]), "discs: ");
    let translation = titled("Диски", UNKNOWN_PAGE, &[["1", "2"]]);
    listener.click(&translation, "discs: Диски is here already, and gains 1 sample");
}
