//! Which language a judge gets, and what the report says of the judge.

use crate::{PIPED, RIGHT, folder_for};

const UVA: &str = "url = 'https://onlinejudge.org/external/2/254.pdf'";
const POJ: &str = "url = 'http://poj.org/problem?id=1'";

/// The choice is reported first, so a missing compiler can end the call there.
#[track_caller]
fn assert_choice(settings: &str, reason: &str) {
    let call = [&PIPED[..], &["--rustc", "./missing"]].concat();
    folder_for(settings, RIGHT).expect(&call, 2, &[reason, "cannot start"]);
}

#[track_caller]
fn assert_entry_for_rust(settings: &str, entry: &str) {
    let call = [&PIPED[..], &["--lang", "rust", "--no-verify"]].concat();
    folder_for(settings, RIGHT).expect(&call, 0, &[entry]);
}

#[test]
fn kattis_gets_rust() {
    assert_choice("url = 'https://open.kattis.com/problems/a'", "writing Rust: Kattis accepts it");
}

#[test]
fn an_unknown_judge_gets_rust() {
    assert_choice("", "writing Rust: the judge's languages are not known");
}

#[test]
fn a_judge_without_rust_gets_c() {
    assert_choice(POJ, "writing C: POJ lists GCC, and not Rust");
    assert_entry_for_rust(POJ, "which this judge does not list");
}

#[test]
fn a_judge_that_may_take_rust_is_not_said_to_lack_it() {
    assert_choice(UVA, "writing C: UVa takes C; whether it takes Rust is not confirmed");
    assert_entry_for_rust(UVA, "if this judge takes it, which is not confirmed");
}

#[test]
fn a_judge_with_neither_language_is_refused() {
    folder_for("languages = ['Java', 'C#']", RIGHT).expect(&PIPED, 2, &["neither Rust nor C"]);
}
