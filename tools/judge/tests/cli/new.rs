//! `new` and `list`.

use crate::{JUDGE, call, project};
use hanoi_project::sandbox::{Sandbox, expect};

/// `new good NAME` fails with `complaint`, and leaves nothing of either problem.
#[track_caller]
fn assert_refused(project: &Sandbox, name: &str, complaint: &str) {
    let manifest = project.read("Cargo.toml");
    project.expect(&["new", "good", name], 2, &[complaint]);
    assert_eq!(project.read("Cargo.toml"), manifest);
    assert!(!project.path("bin/good.rs").exists());
    assert!(!project.path("testdata/good").exists());
}

#[test]
fn a_new_problem_needs_one_edit_and_a_sample() {
    let project = project();
    project.expect(&["new", "twice", "thrice"], 0, &["bin/twice.rs", "bin/thrice.rs"]);
    project.write("bin/twice.rs", "fn main() { println!(\"42\"); }");
    project.write("testdata/twice/sample.in", "21\n");
    project.write("testdata/twice/sample.out", "42\n");
    project.expect(&["twice"], 0, &["twice/sample"]);
}

#[test]
fn a_folder_of_cases_alone_has_no_solution() {
    project().expect(&["sum"], 2, &["no [[bin]] entry"]);
}

#[test]
fn a_name_that_cargo_cannot_take_is_refused() {
    let project = project();
    for name in ["", "1a", "a b", "../a", "a\"", &"a".repeat(65)] {
        assert_refused(&project, name, &format!("`{name}` cannot name a binary"));
    }
}

#[test]
fn a_reserved_name_is_refused() {
    let project = project();
    for name in ["deps", "proc-macro", "fn", "run"] {
        assert_refused(&project, name, &format!("`{name}` is a reserved name"));
    }
}

#[test]
fn a_name_that_cargo_already_builds_is_refused() {
    let project = project();
    project.expect(&["new", "a_b"], 0, &["bin/a_b.rs"]);
    assert_refused(&project, "A-b", "`a_b` exists already");
    assert_refused(&project, "demo", "`demo` exists already");
    assert_refused(&project, "good", "`good` exists already");
}

#[test]
fn no_file_or_folder_is_overwritten() {
    let project = project();
    project.write("bin/draft.rs", "mine");
    assert_refused(&project, "draft", "bin/draft.rs exists already");
    assert_refused(&project, "sum", "testdata/sum exists already");
    assert_eq!(project.read("bin/draft.rs"), "mine");
}

#[test]
fn a_full_disk_leaves_no_half_of_a_problem() {
    let project = project();
    let manifest = project.read("Cargo.toml") + &"\n".repeat(2000);
    project.write("Cargo.toml", &manifest);
    // No file can grow past 1 KB.
    let mut cramped = project.program("bash");
    cramped.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" new big"#, JUDGE]);
    expect(&mut cramped, 2, &["cannot change Cargo.toml"]);
    assert_eq!(project.read("Cargo.toml"), manifest);
    assert!(!project.path("bin").exists());
    assert!(!project.path("testdata/big").exists());
}

#[test]
fn list_has_a_row_for_each_problem() {
    let project = project();
    project.write("testdata/discs/problem.toml", "title = 'Discs'\nurl = 'poj.org/problem?id=1'");
    let table = "PROBLEM  JUDGE  LANGUAGES         ADDRESS               TITLE\n\
                 discs    POJ    GCC, G++, C, C++  poj.org/problem?id=1  Discs\n\
                 sum      -      -                 -                     -\n";
    assert_eq!(project.expect(&["list"], 0, &[]), table);
}

#[test]
fn list_does_not_deny_rust_where_nothing_is_known() {
    let project = project();
    project.write("testdata/sum/problem.toml", "url = 'https://onlinejudge.org/'");
    project.expect(&["list"], 0, &["C, C++ (Rust not confirmed)"]);
}

#[test]
fn an_entry_that_has_lost_its_file_is_named() {
    let project = project();
    call(&project, "new gone", 0, &[]);
    std::fs::remove_file(project.path("bin/gone.rs")).unwrap();
    call(&project, "list", 0, &["the file of `gone` is gone; delete its [[bin]] entry"]);
}
