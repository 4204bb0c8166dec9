//! A Rust program is kept, but never past a change of what it was built from.

use crate::{MANIFEST, assert_prints, project, rust_printing};
use hanoi_project::sandbox::{Sandbox, expect};
use std::fs;
use std::os::unix::fs::symlink;

const SOLUTION: &str = "bin/five.rs";

/// Unlike writing, this leaves the file with the date that it had.
fn rename(project: &Sandbox, from: &str, to: &str) {
    fs::rename(project.path(from), project.path(to)).unwrap();
}

/// The project's library and its solution depend on `helper`, a crate beside them.
fn project_with_helper(library: &str) -> Sandbox {
    let project = project();
    project.write("Cargo.toml", format!("{MANIFEST}dependencies.helper.path = 'helper'"));
    project.write("helper/Cargo.toml", "package = { name = 'helper', edition = '2021' }");
    project.write("helper/src/lib.rs", library);
    project.write("src/lib.rs", "pub use helper::N;");
    project.write(SOLUTION, rust_printing("demo::N"));
    project
}

#[test]
fn an_unchanged_source_is_not_built_again() {
    let project = project();
    project.write(SOLUTION, rust_printing("{ let unused = 0; 5 }"));
    project.expect(&["five"], 0, &["unused variable"]);
    let mut again = project.command(&["five"]);
    assert_eq!(again.env("UNRELATED", "1").output().unwrap().stderr, b"");
}

#[test]
fn an_older_source_replaces_a_newer_one() {
    let project = project();
    project.write("older.rs", rust_printing("41"));
    assert_prints(&project, SOLUTION, &[], 5);
    rename(&project, "older.rs", SOLUTION);
    assert_prints(&project, SOLUTION, &[], 41);
}

#[test]
fn an_older_module_of_a_linked_source_replaces_a_newer_one() {
    let project = project();
    project.write("older.rs", "pub const N: u8 = 41;");
    project.write("bin/my part.rs", "pub const N: u8 = 5;");
    project.write("linked.rs", rust_printing("part::N") + "#[path = \"my part.rs\"] mod part;");
    fs::remove_file(project.path(SOLUTION)).unwrap();
    symlink("../linked.rs", project.path(SOLUTION)).unwrap();
    assert_prints(&project, SOLUTION, &[], 5);
    rename(&project, "older.rs", "bin/my part.rs");
    assert_prints(&project, SOLUTION, &[], 41);
}

#[test]
fn an_older_library_replaces_a_newer_one() {
    let project = project();
    project.write("older.rs", "pub const N: u8 = 41;");
    project.write("src/lib.rs", "pub const N: u8 = 5;");
    project.write(SOLUTION, rust_printing("demo::N"));
    assert_prints(&project, SOLUTION, &[], 5);
    rename(&project, "older.rs", "src/lib.rs");
    assert_prints(&project, SOLUTION, &[], 41);
}

#[test]
fn an_older_dependency_replaces_a_newer_one() {
    let project = project_with_helper("pub const N: u8 = 5;");
    project.write("older.rs", "pub const N: u8 = 41;");
    assert_prints(&project, SOLUTION, &[], 5);
    rename(&project, "older.rs", "helper/src/lib.rs");
    assert_prints(&project, SOLUTION, &[], 41);
}

#[test]
fn a_source_that_no_longer_builds_gets_no_verdict() {
    let project = project();
    assert_prints(&project, SOLUTION, &[], 5);
    project.write(SOLUTION, "oops");
    assert_eq!(project.expect(&["five"], 2, &["bin/five.rs does not build"]), "");
}

#[test]
fn a_variable_that_the_solution_reads_counts() {
    let project = project();
    project.write(SOLUTION, rust_printing(r#"option_env!("ANSWER").unwrap_or("5")"#));
    assert_prints(&project, SOLUTION, &[], 5);
    assert_prints(&project, SOLUTION, &[("ANSWER", "6")], 6);
    assert_prints(&project, SOLUTION, &[("ANSWER", "7")], 7);
    assert_prints(&project, SOLUTION, &[], 5);
}

#[test]
fn a_variable_that_a_library_reads_counts() {
    let library = r#"pub const N: u8 = if option_env!("OTHER").is_some() { 6 } else { 5 };"#;
    let project = project_with_helper(library);
    assert_prints(&project, SOLUTION, &[], 5);
    assert_prints(&project, SOLUTION, &[("OTHER", "")], 6);
}

#[test]
fn a_setting_of_cargo_counts() {
    let project = project();
    project.write(SOLUTION, rust_printing("5 + cfg!(debug_assertions) as u8"));
    assert_prints(&project, SOLUTION, &[], 5);
    project.write(".cargo/config.toml", "profile.release.debug-assertions = true");
    assert_prints(&project, SOLUTION, &[], 6);
    assert_prints(&project, SOLUTION, &[("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "false")], 5);
}

#[test]
#[cfg(target_os = "linux")]
fn the_current_folder_may_have_a_name_that_is_not_utf_8() {
    use std::os::unix::ffi::OsStrExt;

    let project = project();
    let folder = project.path(std::ffi::OsStr::from_bytes(b"\xba\xba"));
    project.write(folder.join("main.rs"), rust_printing("5"));
    expect(project.command(&["five", "main.rs"]).current_dir(folder), 0, &["1 of 1"]);
}

#[test]
fn a_file_that_a_build_script_reads_counts() {
    let project = project_with_helper(r#"pub const N: &str = env!("NUMBER");"#);
    let script = r#"fn main() {
        println!("cargo::rustc-env=NUMBER={}", std::fs::read_to_string("number").unwrap());
    }"#;
    project.write("helper/build.rs", script);
    project.write("helper/number", "5");
    assert_prints(&project, SOLUTION, &[], 5);
    project.write("helper/number", "6");
    assert_prints(&project, SOLUTION, &[], 6);
}

#[test]
fn a_crate_that_a_build_script_also_uses_is_linked_as_built_for_the_program() {
    let project = project_with_helper(r#"pub const N: u8 = 5 + cfg!(feature = "more") as u8;"#);
    let dependencies = "dependencies.helper.path = 'helper'\n\
                        build-dependencies.helper = { path = 'helper', features = ['more'] }";
    project.write("Cargo.toml", format!("{MANIFEST}{dependencies}"));
    project.write("helper/Cargo.toml", project.read("helper/Cargo.toml") + "\nfeatures.more = []");
    project.write("build.rs", "fn main() {}");
    project.write(SOLUTION, rust_printing("helper::N.max(demo::N)"));
    assert_prints(&project, SOLUTION, &[], 5);
}

#[test]
fn two_checkouts_can_share_their_target_and_build_folders() {
    let projects = [5, 6].map(|number| {
        let project = project().building_in("shared");
        project.write("src/lib.rs", format!("pub const N: u8 = {number};"));
        project.write(SOLUTION, rust_printing("demo::N"));
        (project, number)
    });
    for (project, number) in projects.iter().cycle().take(3) {
        let build_folder = project.target().join("build");
        let variables = [("CARGO_BUILD_BUILD_DIR", build_folder.to_str().unwrap())];
        assert_prints(project, SOLUTION, &variables, *number);
    }
}

#[test]
fn a_build_folder_may_come_and_go() {
    let project = project_with_helper("pub const N: u8 = 5;");
    let mut judge = project.command(&["five"]);
    expect(judge.env("CARGO_BUILD_BUILD_DIR", project.path("elsewhere")), 0, &["1 of 1"]);
    project.write(SOLUTION, rust_printing("demo::N + 1"));
    assert_prints(&project, SOLUTION, &[], 6);
}
