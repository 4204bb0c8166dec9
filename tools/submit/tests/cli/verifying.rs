//! What `submit` checks and says.

use crate::{PIPED, RIGHT, folder_with, project_with};
use hanoi_project::sandbox::{Listener, Sandbox, browser_message, expect};
use std::fs;

#[test]
fn success_names_the_compiler_the_file_the_address_and_the_language() {
    let folder = folder_with("success", RIGHT);
    let settings = "url = 'https://example.com/1'\nlanguages = ['C', 'Rust 1.75']";
    folder.write("success/problem.toml", settings);
    let parts =
        ["1 of 1", "verified with rustc 1.", "example.com/1", "language: Rust 1.75, edition 2021"];
    let report = folder.expect(&["submit", "success", "main.rs"], 0, &parts);
    let file = fs::read_to_string(folder.target().join("submit/success.rs")).unwrap();
    assert!(report.contains(&format!("success.rs ({} bytes of 50000)", file.len())));
}

#[test]
fn standard_output_gets_the_file_alone() {
    let folder = folder_with("cases", RIGHT);
    folder.expect(&["submit", "cases", "main.rs", "-o", "ready.rs"], 0, &[]);
    assert_eq!(folder.expect(&PIPED, 0, &["ready: standard output"]), folder.read("ready.rs"));
}

#[test]
fn a_lone_source_is_that_file_on_the_problem_of_its_stem() {
    let folder = folder_with("cases", RIGHT);
    let call = ["submit", "./hanoi3.rs", "--lang", "rust", "-o", "-"];
    folder.expect(&call, 2, &["no file"]);
    folder.write("hanoi3.rs", RIGHT);
    folder.expect(&call, 1, &["WA", "hanoi3/sample"]);
}

#[test]
fn a_folder_of_cases_beside_the_settings_is_judged_with_them() {
    let folder = folder_with("test", RIGHT);
    folder.write("problem.toml", "url = 'https://cses.fi/problemset/task/1'");
    folder.expect(&["submit", "test/", "main.rs", "-o", "-"], 0, &["CSES accepts it", "1 of 1"]);
}

#[test]
fn each_wrong_call_has_its_own_message() {
    let folder = folder_with("cases", RIGHT);
    folder.write("main.c", "int main() {}");
    folder.expect(&["submit", "hanoj3"], 2, &["`hanoi3`"]);
    folder.expect(&["submit", "hanoi3/sample"], 2, &["whole problem"]);
    folder.expect(&["submit", "cases", "main.c", "--lang", "rust"], 2, &["of a .rs file only"]);
    folder.expect(&["submit", "hanoi3", "--keep-imports"], 2, &["goes with --lang rust"]);
    folder.expect(&["submit", "cases", "main.rs", "--rustc", "./none"], 2, &["cannot start"]);
}

#[test]
fn a_problem_from_the_browser_is_verified_under_its_judges_edition() {
    let project = project_with("", "");
    let mut listen = project.program("hanoi-judge");
    listen.args(["listen", "--port", "0"]);
    let mut listener = Listener::start(listen);

    // Edition 2024 refuses the reference to the static.
    let program = "static mut ALL: Vec<u8> = Vec::new();
        fn main() { unsafe { ALL.push(5); println!(\"{}\", ALL[0]) } }";
    for (address, name) in [
        ("https://cses.fi/problemset/task/1", "cses1"),
        ("https://www.luogu.com.cn/problem/P1", "luogu_p1"),
    ] {
        listener.click(&browser_message(address, &[["", "5"]]), name);
        project.write(format!("bin/{name}.rs"), program);
    }
    project.expect(&["submit", "cses1"], 0, &["of 128000", "Rust, edition 2021"]);
    expect(project.program("hanoi-judge").arg("luogu_p1"), 2, &["mutable static"]);

    project.write("bin/luogu_p1.rs", "fn main() { if let n = 5 && n > 0 { print!(\"{n}\") } }");
    project.expect(&["submit", "luogu_p1"], 0, &["of 50000", "language: Rust, edition 2024"]);
}

#[test]
fn the_file_is_verified_with_the_judges_cfgs() {
    let program = r#"fn main() { println!("{}", if cfg!(ONLINE_JUDGE) { 5 } else { 6 }) }"#;
    let folder = folder_with("cases", program);
    folder.expect(&PIPED, 1, &["WA"]);
    let settings = "url = 'https://codeforces.com/contest/1/problem/A'\ngenerator = 'echo 1'";
    folder.write("cases/problem.toml", settings);
    folder.expect(&PIPED, 0, &["1 of 1", "same answers as the native build"]);
}

#[test]
fn kept_imports_are_every_crate_but_ours() {
    let program = "use itertools::Itertools;
        #[proconio::fastout]
        fn main() { println!(\"{}\", [hanoi::CLASSIC[3] - 2].iter().join(\"\")) }";
    let folder = folder_with("cases", program);
    let call = [&PIPED[..], &["--keep-imports"]].concat();
    let file = folder.expect(&call, 0, &["1 of 1", "ready"]);
    assert!(file.contains("const CLASSIC"));
    assert!(!file.contains("trait Itertools"));
}

/// A problem whose generator prints the size, and a program that echoes it. At size 100 the program
/// prints `at_largest`, in which `is_file` says whether it is the submission or the native build.
fn folder_that_differs(problem: &str, at_largest: &str, settings: &str) -> Sandbox {
    let program = format!(
        "fn main() {{
            proconio::input! {{ n: u8 }}
            // Only the submission is built beside its source.
            let is_file = std::env::current_exe().unwrap().with_file_name(\"main.rs\").exists();
            println!(\"{{}}\", if n == 100 {{ {at_largest} }} else {{ n }})
        }}"
    );
    let folder = folder_with(problem, &program);
    folder.write(format!("{problem}/problem.toml"), format!("generator = 'echo $2'\n{settings}"));
    folder
}

#[track_caller]
fn assert_input_is_kept(folder: &Sandbox, problem: &str, cause: &str) {
    let kept = folder.target().join(format!("submit/{problem}.failed.in"));
    let _ = fs::remove_file(&kept);
    let call = ["submit", problem, "main.rs", "-o", "-"];
    assert_eq!(folder.expect(&call, 1, &["1 of 1", cause, ".failed.in"]), "");
    assert_eq!(fs::read_to_string(&kept).unwrap(), "100\n");
    // It has not become a case.
    assert_eq!(fs::read_dir(folder.path(problem)).unwrap().count(), 3);
}

#[test]
fn a_difference_from_the_native_build_is_shown_and_its_input_kept() {
    let folder = folder_that_differs("differs", "n + u8::from(is_file)", "");
    assert_input_is_kept(&folder, "differs", "actual | 101");
}

#[test]
fn a_failure_of_the_native_build_is_shown_and_its_input_kept() {
    let folder = folder_that_differs("panics", "panic!()", "");
    assert_input_is_kept(&folder, "panics", "native build fails");
}

#[test]
fn the_tolerance_applies_to_generated_inputs() {
    let folder = folder_that_differs("cases", "n + u8::from(is_file)", "tolerance = 0.1");
    folder.expect(&PIPED, 0, &["same answers as the native build on 5"]);
}

#[test]
fn the_checker_applies_to_generated_inputs() {
    let folder = folder_that_differs("cases", "n + u8::from(is_file)", "checker = 'bash half.sh'");
    let checker = r#"test $(($(cat "$2") / 2)) = $(($(cat "$3") / 2)) || exit 1"#;
    folder.write("cases/half.sh", checker);
    folder.expect(&PIPED, 0, &["same answers as the native build on 5"]);
}
