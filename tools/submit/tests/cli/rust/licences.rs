//! The notice that a bundle carries for other people's crates.

use super::{Folder, read};
use hanoi_project::sandbox::expect;

/// A project that uses the crate `theirs` from a repository, which counts as someone else's.
fn project_using(licence: &str) -> Folder {
    let folder = Folder::project("", "");
    let library = r#"pub fn greet() { print!("hello") }"#;
    folder.package("published", "theirs", library, &format!("license = '{licence}'"));
    let terms = "Copyright (c) The example project\r\nOwn terms, with */ in them";
    folder.sandbox.write("published/LICENSE", terms);
    folder.sandbox.write("published/NOTICE", "Attribution to keep");
    let commit = "-c user.name=test -c user.email=test@example.com commit -qm test";
    for call in ["init -q", "add .", commit] {
        let mut git = folder.sandbox.program("git");
        expect(git.args(["-C", "published"]).args(call.split(' ')), 0, &[]);
    }
    let manifest = format!(
        "[workspace]\nexclude = ['published']\n[dependencies]\ntheirs.git = 'file://{}'",
        folder.sandbox.path("published").display()
    );
    folder.package(".", "hanoi", "", &manifest);
    folder.sandbox.write("main.rs", "fn main() { theirs::greet() }");
    folder
}

/// Cargo gets a home of its own for the copy of the repository.
#[track_caller]
fn submit(folder: &Folder, status: i32, parts: &[&str]) -> String {
    let mut call =
        folder.sandbox.command(&["submit", "./cases", "main.rs", "--no-verify", "-o", "-"]);
    expect(call.env("CARGO_HOME", folder.sandbox.path("home")), status, parts)
}

#[test]
fn proconio_comes_under_the_mit_licence() {
    let program = read("tools/submit/tests/programs/ordinary.rs");
    let bundle = Folder::beside_checkout().bundle(&program);
    assert!(bundle.contains("proconio 0.5.0, abridged, under the MIT licence. Copyright"));
    assert!(bundle.contains("hereby granted"));
}

#[test]
fn a_licence_without_conditions_is_only_named() {
    let bundle = submit(&project_using("CC0-1.0"), 0, &["under the CC0-1.0 licence"]);
    assert!(!bundle.contains("Own terms"), "{bundle}");
}

#[test]
fn apache_brings_its_holders_its_address_and_the_notice_file() {
    let parts = ["The example project", "apache.org/licenses/LICENSE-2.0", "Attribution to keep"];
    submit(&project_using("Apache-2.0"), 0, &parts);
}

#[test]
fn each_required_licence_brings_its_terms() {
    let folder = project_using("(GPL-3.0 OR MIT) AND BSD-3-Clause");
    submit(&folder, 0, &["MIT and BSD-3-Clause", "hereby granted", "Own terms"]);
}

#[test]
fn a_licence_file_cannot_end_the_comment() {
    let folder = project_using("BSD-3-Clause");
    let bundle = submit(&folder, 0, &["Own terms"]);
    assert_eq!(folder.run(&bundle, "rustc", "2021").output, "hello");
}

#[test]
fn a_copyleft_crate_is_refused() {
    submit(&project_using("MIT AND GPL-3.0"), 2, &["the licence of `theirs` (MIT AND GPL-3.0)"]);
}
