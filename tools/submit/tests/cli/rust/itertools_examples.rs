//! The breadth of the bundler: every example in itertools' documentation, from cargo's cache.

use super::Folder;
use hanoi_project::sandbox::{checkout, expect};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The text of each documentation comment.
fn comments(source: &str) -> Vec<String> {
    let contents = source.lines().map(|line| {
        let line = line.trim_start();
        line.strip_prefix("///").or(line.strip_prefix("//!")).map(str::trim)
    });
    let contents = contents.collect_vec();
    contents.split(Option::is_none).map(|lines| lines.iter().flatten().join("\n")).collect()
}

/// Each example that rustdoc would run, as a program.
fn examples(source: &str) -> Vec<String> {
    let mut programs = Vec::new();
    for comment in comments(source) {
        for block in comment.split("```").skip(1).step_by(2) {
            if let Some(("" | "rust", code)) = block.split_once('\n') {
                programs.push(as_program(code));
            }
        }
    }
    programs
}

/// Shows the lines that rustdoc hides, and adds a `main` as it does.
fn as_program(example: &str) -> String {
    let lines = example.lines().map(|line| line.trim_prefix("# "));
    let code = lines.filter(|line| *line != "#").join("\n");
    if code.contains("fn main()") { code } else { format!("fn main() {{\n{code}\n}}") }
}

fn itertools_sources() -> String {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(checkout()).args(["metadata", "--format-version=1"]);
    let metadata: serde_json::Value = serde_json::from_str(&expect(&mut cargo, 0, &[])).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let itertools = packages.iter().find(|package| package["name"] == "itertools").unwrap();
    let manifest = PathBuf::from(itertools["manifest_path"].as_str().unwrap());
    let folders = ["src", "src/adaptors"].map(|folder| manifest.with_file_name(folder));
    let entries = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    entries.flat_map(|entry| fs::read_to_string(entry.unwrap().path())).join("\n")
}

#[test]
#[ignore = "compiles nearly 200 programs"]
fn itertools_examples_pass_as_bundles() {
    let folder = Folder::beside_checkout();
    let examples = examples(&itertools_sources());
    assert!(examples.len() > 180);
    for example in examples {
        let bundle = folder.bundle(&format!("#![allow(warnings)]\n{example}"));
        assert_eq!(folder.run(&bundle, "rustc", "2024").status, Some(0), "{example}");
    }
}
