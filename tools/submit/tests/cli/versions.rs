//! Only the judge's own Rust says "ready".

use crate::{PIPED, RIGHT, folder_for, project_with};
use hanoi_project::sandbox::{Sandbox, expect};
use std::env;
use std::process::Command;

/// Hardly anybody has this release installed.
const RARE: &str = "rust_version = '1.73'";
const CSES: &str = "url = 'cses.fi'";
const ROOT: &str = "fn main() {\n    println!(\"{}\", 25u64.isqrt());\n}\n";
const OWN_ROOT: &str = "trait Root { fn isqrt(self) -> u64; }
    impl Root for u64 { fn isqrt(self) -> u64 { 5 } }";
const ON_UNIX: &str = "use std::os::unix::io::AsRawFd;
    fn main() { println!(\"{}\", 5 + std::io::stdin().as_raw_fd()) }";

/// A call for which rustup has Rust 1.75 and 1.89, the latter also for Windows.
fn with_judges_compilers(folder: &Sandbox) -> Command {
    let mut submit = folder.command(&PIPED);
    submit.env("RUSTUP_HOME", env::var("JUDGES_RUSTUP_HOME").unwrap());
    submit
}

#[test]
fn without_the_judges_rust_the_file_is_written_but_not_called_ready() {
    let folder = folder_for(RARE, RIGHT);
    let parts = [
        " and clippy\nnot checked with the judge's Rust 1.73",
        "rustup toolchain install 1.73 --profile minimal\nwritten: out.rs",
    ];
    let report = folder.expect(&["submit", "cases", "main.rs", "-o", "out.rs"], 0, &parts);
    assert!(!report.contains("ready"), "{report}");
    assert!(folder.read("out.rs").contains(RIGHT));
}

#[test]
fn without_clippy_too_the_file_is_written() {
    let folder = folder_for(RARE, ROOT);
    // This is the usual compiler, but it says that it lives in a folder without clippy.
    folder
        .write_script("bare", "if [ $1 = --print=sysroot ]; then pwd; else exec rustc \"$@\"; fi");
    let call = ["submit", "cases", "main.rs", "--rustc", "./bare", "-o", "out.rs"];
    assert!(!folder.expect(&call, 0, &["not checked", "written: out.rs"]).contains("clippy"));
}

#[test]
fn clippy_names_a_new_function_of_std_by_its_line_however_the_file_was_saved() {
    let program = format!("// 汉诺塔\n\n{ROOT}");
    let on_windows = format!("\u{feff}{}", program.replace('\n', "\r\n"));
    let parts = ["the judge has Rust 1.73", "main.rs:4: `isqrt` needs Rust 1.84", "25u64.isqrt()"];
    for text in [program.replacen("//", "#!/usr/bin/env", 1), on_windows] {
        assert_eq!(folder_for(RARE, &text).expect(&PIPED, 2, &parts), "");
    }
}

#[test]
fn a_method_of_the_programs_own_is_not_taken_for_that_of_std() {
    folder_for(RARE, &format!("{ROOT}{OWN_ROOT}")).expect(&PIPED, 0, &["written"]);
}

#[test]
fn a_use_in_an_inlined_crate_is_found() {
    let project = project_with("roots.path = 'roots'", "fn main() { roots::print() }");
    project.write("roots/Cargo.toml", "[package]\nname = 'roots'\nedition = '2021'");
    project.write("roots/src/lib.rs", ROOT.replace("fn main", "pub fn print"));
    project.write("cases/problem.toml", RARE);
    project.expect(&PIPED, 2, &["in `bundled::roots::print`: `isqrt` needs Rust 1.84"]);
}

#[test]
#[ignore = "needs rustup with Rust 1.75, as JUDGES_RUSTUP_HOME"]
fn the_judges_compiler_decides_what_builds() {
    for program in [RIGHT, &format!("{ROOT}{OWN_ROOT}")] {
        let parts = ["verified with rustc 1.75.0\nready"];
        expect(&mut with_judges_compilers(&folder_for(CSES, program)), 0, &parts);
    }
    for item in [
        "use std::iter::repeat_n;",
        "fn pair() -> (Vec<u8>, Vec<u8>) { [(1, 2)].into_iter().collect() }",
        "fn sure(n: Result<u8, std::convert::Infallible>) { let Ok(_) = n; }",
    ] {
        let folder = folder_for(CSES, &format!("{item}\n{RIGHT}"));
        expect(&mut with_judges_compilers(&folder), 2, &["does not compile with rustc 1.75.0"]);
    }
}

#[test]
#[ignore = "needs rustup with Rust 1.75, as JUDGES_RUSTUP_HOME"]
fn the_judges_compiler_decides_what_is_answered() {
    let program = "fn main() { print!(\"{}\", 2 + [1, 2, 2, 2, 3].binary_search(&2).unwrap()) }";
    expect(&mut with_judges_compilers(&folder_for(CSES, program)), 1, &["actual | 4"]);
}

#[test]
#[ignore = "needs rustup with Rust 1.75, as JUDGES_RUSTUP_HOME, and Rust 1.70, as OLD_RUSTC"]
fn a_chosen_compiler_wins() {
    let folder = folder_for(CSES, RIGHT);
    let mut submit = with_judges_compilers(&folder);
    submit.args(["--rustc", &env::var("OLD_RUSTC").unwrap()]);
    expect(&mut submit, 0, &["verified with rustc 1.70.0"]);
}

#[test]
#[ignore = "needs rustup with Rust 1.89, as JUDGES_RUSTUP_HOME"]
fn the_crates_that_stay_imports_are_built_by_the_judges_compiler_too() {
    let folder = folder_for("url = 'atcoder.jp'", RIGHT);
    let file = expect(&mut with_judges_compilers(&folder), 0, &["rustc 1.89.0\nready"]);
    assert!(!file.contains("mod proconio"), "{file}");
}

#[test]
#[ignore = "needs rustup with Rust 1.89 for Windows, as JUDGES_RUSTUP_HOME"]
fn a_file_for_a_judge_on_windows_must_compile_there() {
    let folder = folder_for("url = 'codeforces.com'", ON_UNIX);
    expect(&mut with_judges_compilers(&folder), 2, &["does not compile for Windows", "`unix`"]);
}

#[test]
#[ignore = "needs rustup with Rust 1.75 for this machine only, as JUDGES_RUSTUP_HOME"]
fn without_that_target_a_file_that_names_a_system_is_not_ready() {
    let folder = folder_for("url = 'acm.timus.ru'", ON_UNIX);
    let parts = ["not checked for Windows", "--target x86_64-pc-windows-msvc\nwritten"];
    expect(&mut with_judges_compilers(&folder), 0, &parts);
}

#[test]
#[ignore = "needs rustup, as JUDGES_RUSTUP_HOME"]
fn rustup_is_asked_for_a_missing_compiler() {
    let folder = folder_for(RARE, RIGHT);
    let mut submit = with_judges_compilers(&folder);
    let empty_server = format!("file://{}", folder.path("cases").display());
    submit.env("RUSTUP_AUTO_INSTALL", "1").env("RUSTUP_DIST_SERVER", empty_server);
    expect(&mut submit, 0, &["asking rustup for the judge's Rust 1.73", "not checked"]);
}
