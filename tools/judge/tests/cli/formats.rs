//! Folders that earlier releases opened still open whole.

use crate::{call, project, write_case};
use hanoi_project::judges::CDialect;
use hanoi_project::problem::{Limits, Problem};
use hanoi_project::sandbox::Sandbox;
use std::time::Duration;

const SETTINGS_1: &str = r#"
    title = "汉诺塔"
    judge = "HDU 1"
    url = "https://acm.hdu.edu.cn/showproblem.php?pid=1"
    languages = ["Rust", "C++"]
    time_limit = 2.5
    memory_limit = 64
    output_limit = 0.5
    source_limit = 70_000
    generator = 'echo $(($1 % ($2 + 2)))'
    reference = "cat"
    checker = "sh check.sh"
"#;

const SETTINGS_2: &str = r#"
    edition = "2024"
    stack_limit = 16
    tolerance = 1e-6
    generator = "awk 'BEGIN { print ARGC }' # $1"
    reference = "cat"
"#;

fn format_1() -> Sandbox {
    let project = project();
    project.write("testdata/old/problem.toml", SETTINGS_1);
    project.write("testdata/old/check.sh", r#"cmp "$2" "$3""#);
    for name in ["1", "deep/er/2", "in/3", "out/3", "fade_in", "fade_out", "a.b", "a"] {
        let stem = format!("testdata/old/{name}");
        write_case(&project, &format!("{stem}.in"), &format!("{stem}.out"));
    }
    let scratch_files = ["input.txt", "output.txt", "out1.txt", "my_input.txt"];
    for file in scratch_files.into_iter().chain([".hidden.in"]) {
        project.write(format!("testdata/old/{file}"), file);
    }
    project
}

fn format_2() -> Sandbox {
    let project = project();
    project.write("testdata/old/problem.toml", SETTINGS_2);
    let cases = [
        ["1.in", "1.ans"],
        ["in/2.in", "out/2.out"],
        ["input3.txt", "output3.txt"],
        ["input_large.txt", "output_large.txt"],
        ["04", "04.a"],
        ["five.txt", "five.txt.a"],
        ["6/input.txt", "6/output.txt"],
    ];
    for [input, answer] in cases {
        write_case(&project, &format!("testdata/old/{input}"), &format!("testdata/old/{answer}"));
    }
    for scratch_file in ["in1.txt", "out2.txt", "in/notes.txt"] {
        project.write(format!("testdata/old/{scratch_file}"), scratch_file);
    }
    project
}

#[test]
fn format_1_keeps_its_settings() {
    let problem = Problem::open(&format_1().path("testdata/old")).unwrap();
    assert_eq!(problem.title.unwrap(), "汉诺塔");
    assert_eq!(problem.judge.unwrap(), "HDU 1");
    assert_eq!(problem.url.unwrap(), "https://acm.hdu.edu.cn/showproblem.php?pid=1");
    assert_eq!(problem.languages, ["Rust", "C++"]);
    assert_eq!(problem.source_limit, 70_000);
    let time = Duration::from_millis(2500);
    assert_eq!(problem.limits, Limits { time, memory: 64 << 20, stack: None, output: 1 << 19 });
}

#[test]
fn format_1_keeps_its_cases() {
    call(&format_1(), "old --cmd cat", 0, &["old/deep/er/2\n", "old/in/3\n", "8 of 8"]);
}

#[test]
fn format_1_keeps_its_commands() {
    let project = format_1();
    call(&project, "old --cmd 'echo 8'", 1, &["checker | "]);
    call(&project, "stress old --cmd cat --cases 9", 0, &["9 of 9"]);
}

#[test]
fn format_2_keeps_its_settings() {
    let problem = Problem::open(&format_2().path("testdata/old")).unwrap();
    assert_eq!(problem.editions, ["2024"]);
    assert_eq!(problem.limits.stack, Some(16 << 20));
    assert_eq!(problem.tolerance, Some(1e-6));
}

#[test]
fn format_2_keeps_its_cases() {
    call(&format_2(), "old --cmd cat", 0, &["old/2\n", "old/6/input\n", "7 of 7"]);
}

#[test]
fn format_2_keeps_its_way_to_take_no_arguments() {
    call(&format_2(), "stress old --cmd 'echo 1' --cases 1", 0, &["1 of 1"]);
}

#[test]
fn a_second_answer_that_was_passed_over_is_named_and_the_folder_opens_without_it() {
    for (project, second, summary) in
        [(format_1(), "1.expected", "8 of 8"), (format_2(), "ans3.txt", "7 of 7")]
    {
        let file = format!("testdata/old/{second}");
        project.write(&file, "another answer");
        call(&project, "old --cmd cat", 2, &[second, "keep the right one"]);
        std::fs::remove_file(project.path(file)).unwrap();
        call(&project, "old --cmd cat", 0, &[summary]);
    }
}

#[test]
fn format_3_keeps_its_settings() {
    let project = project();
    let settings = "c_dialect = 'windows64'\nrust_version = '1.75'\nrust_cfgs = ['judge']";
    project.write("testdata/sum/problem.toml", settings);
    let problem = Problem::open(&project.path("testdata/sum")).unwrap();
    assert_eq!(problem.c.dialect, CDialect::Windows64);
    assert_eq!(problem.rust_version.unwrap().to_string(), "1.75");
    assert_eq!(problem.rust_cfgs, ["judge"]);
}
