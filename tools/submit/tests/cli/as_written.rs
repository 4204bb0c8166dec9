//! A C, C++ or Python file that a person wrote.

use crate::{folder_for, folder_with};
use hanoi_project::sandbox::{Sandbox, checkout};

const ECHO: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }";

#[track_caller]
fn submit(settings: &str, file: &str, text: &str, status: i32, parts: &[&str]) -> Sandbox {
    let folder = folder_for(settings, "");
    folder.write("five.h", "#define FIVE 5");
    folder.write(file, text);
    folder.expect(&["submit", "cases", file], status, parts);
    folder
}

#[test]
fn each_language_is_verified_and_gets_its_page_and_its_name_there() {
    for (host, file, text, name) in [
        ("poj.org", "a.c", ECHO, "language: GCC"),
        ("poj.org", "a.cpp", ECHO, "language: G++"),
        ("cses.fi", "a.py", "print(input())", "language: Python\n"),
        ("onlinejudge.org", "a.py", "print(input())", "language: Python, if this judge takes it"),
    ] {
        let parts = ["1 of 1", &format!("ready: {file} ("), &format!("submit at: {host}"), name];
        assert_eq!(submit(&format!("url = '{host}'"), file, text, 0, &parts).read(file), text);
    }
}

#[test]
fn a_language_that_the_judge_lacks_is_refused() {
    submit("url = 'poj.org'", "a.py", "print(5)", 2, &["POJ does not take Python"]);
}

#[test]
fn c_must_be_cpp_for_a_judge_that_takes_only_that() {
    submit("url = 'cses.fi'", "a.c", &format!("int new;\n{ECHO}"), 2, &["does not build"]);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    submit("source_limit = 20", "a.c", ECHO, 2, &["over the limit of 20"]);
}

#[test]
fn a_file_that_needs_its_neighbours_is_refused() {
    submit("", "a.c", &format!("#include \"five.h\"\n{ECHO}"), 2, &["does not build alone"]);
}

#[test]
fn a_wrong_answer_to_a_case_or_to_a_generated_input_is_not_ready() {
    submit("", "a.py", "print(6)", 1, &["actual | 6"]);
    let helpers = "generator = 'echo $2'\nreference = 'cat'";
    submit(
        helpers,
        "a.py",
        "print(5)",
        1,
        &["1 of 1", "the answer of the reference", "actual | 5"],
    );
}

#[test]
fn a_source_beside_anothers_cases_is_verified_on_its_own() {
    let folder = folder_with("cases", "");
    for (name, answer) in [("a", "1"), ("b", "2")] {
        folder.write(format!("{name}.py"), format!("print({answer})"));
        folder.write(format!("{name}.in"), "");
        folder.write(format!("{name}.out"), answer);
    }
    assert_eq!(folder.expect(&["submit", "a.py", "-o", "-"], 0, &["1 of 1"]), "print(1)");
}

#[test]
fn the_textbook_solution_is_ready() {
    let file = checkout().join("tests/textbook/hanoi3.c");
    let parts = ["same answers as the reference on 5", "ready", "language: GCC"];
    folder_with("cases", "").expect(&["submit", "hdu2064", file.to_str().unwrap()], 0, &parts);
}
