//! A file anywhere is built in the language that its name gives.

use crate::{JUDGE, assert_prints, c_printing, project, rust_printing};
use hanoi_project::sandbox::{Sandbox, expect};
use std::fs::File;

/// Judges a solution of `hanoi3`, saved as a Windows editor saves it.
#[track_caller]
fn assert_accepted(file: &str, text: &str) {
    let folder = Sandbox::beside_checkout(JUDGE);
    folder.write(file, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    folder.expect(&["hanoi3/sample", file], 0, &["1 of 1"]);
}

#[test]
fn rust_gets_the_library_and_its_dependencies() {
    let program = r#"use itertools::Itertools;
        #[proconio::fastout]
        fn main() {
            proconio::input! { sizes: [usize; 3] }
            println!("{}", sizes.iter().map(|&n| hanoi::ADJACENT[n]).join("\n"));
        }"#;
    assert_accepted("my try, again.rs", program);
}

#[test]
fn cpp_is_built() {
    let program = r"#include <cmath>
        #include <iostream>
        int main() { for (int n; std::cin >> n;) std::cout << (int)std::pow(3, n) - 1 << '\n'; }";
    assert_accepted("mine.cpp", program);
}

#[test]
fn python_is_run() {
    assert_accepted("mine.py", "import sys\nfor n in sys.stdin:\n    print(3 ** int(n) - 1)");
}

#[test]
fn an_extension_may_be_in_capitals() {
    let project = project();
    project.write("MAIN.CPP", c_printing("#include <vector>", "5"));
    assert_prints(&project, "MAIN.CPP", &[], 5);
}

#[test]
fn a_capital_c_is_cpp_or_else_c() {
    let project = project();
    for preamble in ["#include <vector>", "int class;"] {
        project.write("MAIN.C", c_printing(preamble, "5"));
        assert_prints(&project, "MAIN.C", &[], 5);
    }
}

#[test]
fn rust_gets_the_cfg_of_its_judge() {
    let project = project();
    project.write("bin/five.rs", rust_printing("5 + cfg!(ONLINE_JUDGE) as u8"));
    assert_prints(&project, "bin/five.rs", &[], 5);
    let settings = "url = 'https://codeforces.com/problemset/problem/1/A'";
    project.write("testdata/five/problem.toml", settings);
    assert_prints(&project, "bin/five.rs", &[], 6);
}

#[test]
fn a_source_and_a_command_exclude_each_other() {
    let project = project();
    project.expect(&["five", "bin/five.rs", "--cmd", "cat"], 2, &["not both"]);
}

/// The program's fault goes unnoticed without `--debug`.
#[track_caller]
fn assert_debug_finds(file: &str, text: &str, part_of_report: &str) {
    let project = project();
    project.write(file, text);
    project.expect(&["five", file], 1, &["WA"]);
    let report = project.expect(&["five", file, "--debug"], 1, &["RE ", "--debug"]);
    assert!(report.contains(part_of_report), "{report}");
}

#[test]
fn debug_names_the_line_of_an_overflow_in_rust() {
    let program = "fn main() {\nlet _sum = std::env::args().count() as u8 + 255;\n}";
    assert_debug_finds("a.rs", program, "a.rs:2");
}

#[test]
fn debug_names_the_line_of_an_overflow_in_c() {
    let program = "int main(int count, char **words) {\nvolatile int sum = count + 2147483647;\n}";
    assert_debug_finds("a.c", program, "a.c:2");
}

#[test]
fn debug_names_the_line_of_a_read_past_an_array_in_cpp() {
    let program = "int main(int count, char **) { volatile int *numbers = new int[1];\n\
                   return numbers[count] * 0; }";
    assert_debug_finds("a.cpp", program, "a.cpp:2");
}

#[test]
fn debug_finds_an_index_past_a_vectors_size_but_within_its_capacity() {
    let program = "#include <vector>\nint main() { std::vector<int> v(1); v.reserve(9);\n\
                   v[v.size()] = 1; }";
    assert_debug_finds("a.cpp", program, "a.cpp:3");
}

#[test]
fn debug_leaves_the_release_build_in_place() {
    let project = project();
    project.write("a.rs", "fn main() { let unused = 0; }");
    project.expect(&["five", "a.rs"], 1, &["unused variable"]);
    project.expect(&["five", "a.rs", "--debug"], 1, &["unused variable"]);
    assert_eq!(project.command(&["five", "a.rs"]).output().unwrap().stderr, b"");
}

#[test]
fn run_hands_over_the_streams_and_the_status() {
    let project = project();
    let echo = "fn main() {
        std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();
        std::process::exit(7)
    }";
    project.write("bin/five.rs", echo);
    project.write("any.rs", echo);
    for word in ["five", "any.rs"] {
        let input = File::open(project.path("testdata/five/one.in")).unwrap();
        assert_eq!(expect(project.command(&["run", word]).stdin(input), 7, &[]), "1 2\n");
    }
}
