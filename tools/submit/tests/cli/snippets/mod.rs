//! Library items, pasted into a contestant's program.

mod choosing;
mod contents;
mod pasting;

use hanoi_project::sandbox::{Sandbox, expect};
use itertools::Itertools;
use serde_json::Value;

struct Snippet {
    name: String,
    text: String,
}

fn beside_checkout() -> Sandbox {
    Sandbox::beside_checkout(crate::TOOL)
}

/// A project whose library is `library` in place of ours.
fn with_library(library: &str) -> Sandbox {
    let folder = Sandbox::new(crate::TOOL);
    folder.write("Cargo.toml", "[package]\nname = 'hanoi'\nedition = '2021'\n");
    folder.write("src/lib.rs", library);
    folder
}

/// What one call of `snippet` prints.
#[track_caller]
fn snippet(folder: &Sandbox, arguments: &[&str]) -> String {
    folder.expect(&[&["snippet"], arguments].concat(), 0, &[])
}

/// Each name of `--list`, with the text that VS Code pastes for it.
fn all_snippets(folder: &Sandbox) -> Vec<Snippet> {
    let entries: Value = serde_json::from_str(&snippet(folder, &["--vscode"])).unwrap();
    let list = snippet(folder, &["--list"]);
    let names = list.lines().filter_map(|line| line.split(' ').next());
    let expand = |name: &str| {
        let lines = entries[name]["body"].as_array().unwrap();
        let body = lines.iter().map(|line| line.as_str().unwrap()).join("\n");
        Snippet { name: name.into(), text: unescape(&body) + "\n" }
    };
    names.map(expand).collect()
}

fn unescape(body: &str) -> String {
    let mut text = String::new();
    let mut characters = body.chars();
    while let Some(character) = characters.next() {
        assert_ne!(character, '$', "the editor would take it for a variable");
        match character {
            '\\' => text.extend(characters.next()),
            _ => text.push(character),
        }
    }
    text
}

/// The output of `program`, which must compile without a warning.
#[track_caller]
fn run_with(folder: &Sandbox, rustc: &str, edition: &str, program: &str) -> String {
    folder.write("main.rs", program);
    let options = ["--edition", edition, "-Dwarnings", "-Clinker=cc", "main.rs"];
    expect(folder.program(rustc).args(options), 0, &[]);
    expect(&mut folder.program(folder.path("main")), 0, &[])
}

#[track_caller]
fn run(folder: &Sandbox, program: &str) -> String {
    run_with(folder, "rustc", "2021", program)
}
