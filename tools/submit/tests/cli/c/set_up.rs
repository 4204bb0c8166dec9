//! The source of Rust's standard library, which the export to C needs.

use crate::{RIGHT, folder_with};
use hanoi_project::sandbox::{Sandbox, expect};
use std::env;

const CALL: [&str; 7] = ["submit", "cases", "main.rs", "--lang", "c", "--rustc", "old/bin/rustc"];

/// A folder with a compiler in `old/` that builds nothing.
fn folder_with_compiler() -> Sandbox {
    let folder = folder_with("cases", RIGHT).building_in("no_source");
    let script = "if [ $1 = -vV ]; then echo rustc 0.1; else echo $PWD/old; fi";
    folder.write_script("old/bin/rustc", script);
    folder
}

#[test]
fn a_compiler_outside_rustup_is_named_with_the_commands_that_add_its_source() {
    let parts =
        ["cannot build the standard library", "with rustc 0.1", "rustup component add rust-src"];
    folder_with_compiler().expect(&CALL, 2, &parts);
}

#[test]
fn rustup_adds_the_source_to_a_compiler_of_its_own() {
    let folder = folder_with_compiler();
    let rustup = r#"case "$1 $2" in
        "toolchain list") echo other; echo old ;;
        "which rustc") echo "$PWD/$4/bin/rustc" ;;
        "component list") echo cargo ;;
        *) echo "$@" > request ;;
    esac"#;
    folder.write_script("manager/rustup", rustup);
    let path = format!("{}:{}", folder.path("manager").display(), env::var("PATH").unwrap());
    expect(folder.command(&CALL).env("PATH", path), 2, &["adding the component rust-src to old"]);
    assert_eq!(folder.read("request"), "component add rust-src --toolchain old\n");
}
