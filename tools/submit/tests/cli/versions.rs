//! A Rust file is refused if it uses something that the judge's version lacks.

use crate::{PIPED, RIGHT, folder_with, project_with};
use hanoi_project::sandbox::Sandbox;
use hanoi_submit::version::requirements_of_text;
use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

const CSES: &str = "url = 'https://cses.fi/problemset/task/1'";
const ROOT: &str = "fn main() {\n    println!(\"{}\", 25u64.isqrt());\n}\n";

/// Items that need a newer Rust than 1.75, with the minor version from Rust's release notes.
const NEW: [(&str, u32); 25] = [
    (r#"fn f() { c"text"; }"#, 77),
    ("struct S(u8); fn f() { std::mem::offset_of!(S, 0); }", 77),
    (r#"#[diagnostic::on_unimplemented(message = "no")] trait T {}"#, 78),
    ("fn f() { [const { Vec::<u8>::new() }; 2]; }", 79),
    (r#"fn f() { println!("{}", const { 1 }) }"#, 79),
    ("macro_rules! m { ($n:expr) => { const { $n } } } fn f() { m!(1); }", 79),
    ("fn f(_: impl Iterator<Item: Copy>) {}", 79),
    ("fn f(n: u8) { match n { 0..5 => {} _ => {} } }", 80),
    ("fn f() { size_of::<u8>(); }", 80),
    ("fn f() { vec![0; size_of_val(&1)]; }", 80),
    ("#[expect(unused)] fn f() {}", 81),
    (r#"#[allow(unused, reason = "none")] fn f() {}"#, 81),
    ("fn f(n: u8) { &raw const n; }", 82),
    (r#"unsafe extern "C" {}"#, 82),
    ("#[unsafe(no_mangle)] fn f() {}", 82),
    ("fn f() -> impl Copy + use<> {}", 82),
    ("struct S; impl S { const fn f(&mut self) {} }", 83),
    ("const fn f(mut n: u8) { let _ = &mut n; }", 83),
    ("fn f() { async || {}; }", 85),
    ("fn f(n: Option<u8>) { if let Some(n) = n && n > 0 {} }", 88),
    ("fn f(n: Option<u8>) { while true && let Some(_) = n {} }", 88),
    ("fn f() -> [u8; 2] { [0; _] }", 89),
    ("fn f() { let _: [u8; _] = [0]; }", 89),
    ("fn f(n: Option<u8>) { match n { _ if let Some(_) = n => {} _ => {} } }", 95),
    ("cfg_select! { _ => {} }", 95),
];

/// Items that look like those, but that Rust 1.70 takes.
const OLD: [&str; 9] = [
    "thread_local!(static N: u8 = const { 1 });",
    "macro_rules! m { () => { thread_local!(static N: u8 = const { 1 }); } } m!();",
    "fn f(n: u8) { match n { 0..=5 => {} 6.. => {} } for _ in 0..5 {} }",
    "use std::mem::size_of; fn f() { size_of::<u8>(); }",
    "use std::mem::*; fn f() { size_of::<u8>(); }",
    "struct S; impl S { fn size_of(&self) { std::mem::size_of::<u8>(); S.size_of() } }",
    "fn f(raw: u8) { &raw; }",
    "const fn f() -> fn() { || { &mut 1; } }",
    "macro_rules! offset_of { () => {} } offset_of!();",
];

fn for_cses(program: &str) -> Sandbox {
    let folder = folder_with("cases", program);
    folder.write("cases/problem.toml", CSES);
    folder
}

#[test]
fn each_new_language_feature_is_found_with_its_version() {
    for (item, minor) in NEW {
        let requirements = requirements_of_text(item).unwrap();
        let found: Vec<u32> = requirements.iter().map(|found| found.version.minor).collect();
        assert_eq!(found, [minor], "{item}");
    }
}

#[test]
fn older_code_that_looks_alike_is_not_taken_for_new() {
    for item in OLD {
        assert!(requirements_of_text(item).unwrap().is_empty(), "{item}");
    }
}

#[test]
#[ignore = "needs Rust 1.70"]
fn a_real_compiler_agrees_with_those_versions() {
    let folder = folder_with("cases", "");
    for (item, needed) in NEW.into_iter().chain(OLD.map(|item| (item, 70))) {
        folder.write("item.rs", item);
        let mut rustc = folder.program(env::var("OLD_RUSTC").unwrap());
        rustc.args(["--crate-type=lib", "--emit=metadata", "--edition=2021", "item.rs"]);
        assert_eq!(rustc.output().unwrap().status.success(), needed <= 70, "{item}");
    }
}

#[test]
fn a_new_function_of_std_is_refused_by_name_and_line() {
    let parts = ["the judge has Rust 1.75", "main.rs:2: `isqrt` needs Rust 1.84", "25u64.isqrt()"];
    assert_eq!(for_cses(ROOT).expect(&PIPED, 2, &parts), "");
}

#[test]
fn the_line_is_found_in_a_file_as_people_save_it() {
    let program =
        format!("// 汉诺塔\n\n{ROOT}const _: &str = \"塔\"; const _: u8 = const {{ 1 }};");
    let parts = ["main.rs:4: `isqrt`", "main.rs:6: a `const { }` block"];
    for_cses(&format!("\u{feff}{}", program.replace('\n', "\r\n"))).expect(&PIPED, 2, &parts);
    for_cses(&program.replacen("//", "#!/usr/bin/env", 1)).expect(&PIPED, 2, &parts);
}

#[test]
fn a_new_language_feature_is_refused_by_name_and_line() {
    let folder = for_cses(&format!("{RIGHT}\nconst fn clear(n: &mut u8) {{ *n = 0 }}"));
    folder.expect(&PIPED, 2, &["main.rs:2: `&mut` in a `const fn` needs Rust 1.83"]);
}

#[test]
fn a_use_in_another_file_is_found_although_its_lints_are_allowed() {
    let folder = for_cses("#[allow(warnings)]\nmod roots;\nfn main() { roots::print() }");
    folder.write("roots.rs", ROOT.replace("fn main", "pub fn print"));
    folder.expect(&PIPED, 2, &["in `roots::print`: `isqrt` needs Rust 1.84"]);
}

#[test]
fn a_use_in_an_inlined_crate_is_found() {
    let project = project_with("roots.path = 'roots'", "fn main() { roots::print() }");
    project.write("roots/Cargo.toml", "[package]\nname = 'roots'\nedition = '2021'");
    project.write("roots/src/lib.rs", ROOT.replace("fn main", "pub fn print"));
    project.write("cases/problem.toml", CSES);
    project.expect(&PIPED, 2, &["in `bundled::roots::print`: `isqrt` needs Rust 1.84"]);
}

#[test]
fn a_judge_that_has_the_function_takes_it() {
    let folder = folder_with("cases", ROOT);
    folder.write("cases/problem.toml", format!("{CSES}\nrust_version = '1.84'"));
    let parts =
        ["verified with rustc 1.", "nothing was found that the judge's 1.84 lacks", "ready"];
    folder.expect(&PIPED, 0, &parts);
}

#[test]
fn an_edition_that_the_judges_version_lacks_is_refused() {
    let folder = folder_with("cases", RIGHT);
    folder.write("cases/problem.toml", format!("{CSES}\nedition = '2024'"));
    folder.expect(&PIPED, 2, &["edition 2024 needs Rust 1.85"]);
}

#[test]
fn an_unknown_version_is_reported_as_unknown() {
    let folder = folder_with("cases", ROOT);
    folder.expect(&PIPED, 0, &["verified with rustc 1.", "the judge's version is not known"]);
}

#[test]
fn without_clippy_the_file_is_written_but_not_called_ready() {
    let folder = for_cses(RIGHT);
    // This is the usual compiler, but it says that it lives in a folder without clippy.
    let script = "#!/bin/sh\nif [ $1 = --print=sysroot ]; then pwd; else exec rustc \"$@\"; fi";
    folder.write("minimal", script);
    fs::set_permissions(folder.path("minimal"), Permissions::from_mode(0o755)).unwrap();
    let call = ["submit", "cases", "main.rs", "--rustc", "./minimal", "-o", "out.rs"];
    let parts = ["rustup component add clippy", "not checked for Rust 1.75: out.rs"];
    let report = folder.expect(&call, 0, &parts);
    assert!(!report.contains("ready"), "{report}");
    assert!(folder.read("out.rs").contains("fn main"));
}

#[test]
#[ignore = "needs Rust 1.70"]
fn a_compiler_that_is_no_newer_than_the_judges_needs_no_further_check() {
    let rustc = env::var("OLD_RUSTC").unwrap();
    let call = [&PIPED[..], &["--rustc", &rustc]].concat();
    for_cses(RIGHT).expect(&call, 0, &["verified with rustc 1.70.0; the judge has 1.75"]);
    for_cses(ROOT).expect(&call, 2, &["does not compile with rustc 1.70.0", "isqrt"]);
}
