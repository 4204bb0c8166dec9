//! A C file does what the native build does.

use super::{Builds, C_BUILDS, NATIVE, STRICT, submit};
use crate::{INPUT, RIGHT, folder_with};
use hanoi_project::sandbox::checkout;
use std::io::{BufRead, BufReader, Write};

/// Below `tests/`.
const PROGRAMS: [&str; 9] = [
    "programs/fastout.rs",
    "programs/imports.rs",
    "programs/library.rs",
    "programs/modules/main.rs",
    "programs/old_style.rs",
    "programs/ordinary.rs",
    "programs/plain_std.rs",
    "cli/c/programs/streams.rs",
    "cli/c/programs/wide.rs",
];

#[test]
#[ignore = "needs cc -m32"]
fn programs_behave_the_same_in_c() {
    for name in PROGRAMS {
        println!("{name}");
        let source = format!("{}/tests/{name}", env!("CARGO_MANIFEST_DIR"));
        let builds = Builds::of_file(folder_with("cases", ""), &source);
        builds.assert_same_as_native(INPUT);
        assert_holds_no_local_path(&builds.c_text);
    }
}

#[track_caller]
fn assert_holds_no_local_path(c_text: &str) {
    // A string may be cut anywhere between two `Data` statements.
    let data: String = c_text.split("Data(").filter_map(|rest| rest.split('"').nth(1)).collect();
    for local in ["a project", "/tmp", ".cargo", "rustlib", checkout().to_str().unwrap()] {
        assert!(!c_text.contains(local) && !data.contains(local), "the file holds {local}");
    }
}

#[test]
fn a_file_opens_with_the_solution_and_the_licence_of_std() {
    let text = submit(&folder_with("cases", RIGHT), &["main.rs"], 0, &["verified with cc"]);
    let heading = text.split("#include").next().unwrap();
    assert!(heading.starts_with("/* Generated"));
    assert!(heading.contains(RIGHT));
    assert!(heading.contains("The Rust Project Contributors"));
}

#[test]
fn the_same_solution_gives_the_same_file() {
    let export = || {
        let folder = folder_with("cases", include_str!("programs/endings.rs"));
        submit(&folder, &["main.rs", "--no-verify"], 0, &[])
    };
    assert_eq!(export(), export());
}

#[test]
#[ignore = "needs cc -m32"]
fn each_ending_has_its_status_and_its_message() {
    let builds = Builds::of_text(include_str!("programs/endings.rs"));
    for (ending, status, message) in [
        ("exit", 4, ""),
        ("error", 1, "Error: \"error\"\n"),
        ("debug", 0, "length = 5\n"),
        ("reserve", 0, ""),
        ("index", 101, "the program panicked\n"),
        ("divide", 101, "the program panicked\n"),
        ("capacity", 101, "the program panicked\n"),
        ("allocate", 134, "memory allocation failed\n"),
        ("zeroed", 134, "memory allocation failed\n"),
        ("grow", 134, "memory allocation failed\n"),
        ("abort", 134, "the program aborted\n"),
    ] {
        let native = builds.run(NATIVE, ending);
        // To a shell, SIGABRT is 134.
        assert_eq!(native.status.unwrap_or(134), status, "{ending}");
        for (program, _) in C_BUILDS {
            let outcome = builds.run(program, ending);
            assert_eq!(outcome.status, Some(status), "{ending}");
            assert_eq!(outcome.output, native.output, "{ending}");
            assert!(outcome.errors.ends_with(message), "{ending}: {outcome:?}");
        }
    }
}

#[test]
#[ignore = "needs cc -m32"]
fn thread_local_values_live_and_are_dropped_as_natively() {
    let builds = Builds::of_text(include_str!("programs/thread_locals.rs"));
    assert_eq!(builds.assert_same_as_native("writer").output, "-1\n");
    for way in ["order", "error", "exit", "threads", "exit_in_thread", "unwanted_result"] {
        assert!(builds.assert_same_as_native(way).output.contains("drop"), "{way}");
    }
    assert!(builds.assert_same_as_native("methods").output.starts_with("[1, 2] [3]"));
}

#[test]
fn the_file_follows_the_judges_cfgs() {
    let program = r#"fn main() { println!("{}", if cfg!(ONLINE_JUDGE) { 5 } else { 6 }) }"#;
    let folder = folder_with("cases", program);
    folder.write("cases/problem.toml", "url = 'https://codeforces.com/contest/1/problem/A'");
    submit(&folder, &["main.rs"], 0, &["1 of 1"]);
}

#[test]
fn an_exported_function_of_the_program_is_not_taken_for_the_entry() {
    let program = format!("#[no_mangle] pub extern \"C\" fn restart() {{}}\n{RIGHT}");
    submit(&folder_with("cases", &program), &["main.rs"], 0, &["1 of 1"]);
}

#[test]
fn the_system_allocator_works() {
    let program = r#"use std::alloc::{GlobalAlloc, Layout, System};
        fn main() {
            let block = unsafe { System.alloc_zeroed(Layout::new::<u64>()) };
            println!("{}", 5 + unsafe { *std::hint::black_box(block) })
        }"#;
    submit(&folder_with("cases", program), &["main.rs"], 0, &["1 of 1"]);
}

#[test]
#[ignore = "needs cc -m32"]
fn a_long_dialogue_gets_each_answer_at_once() {
    let program =
        r#"fn main() { for line in std::io::stdin().lines() { println!("{}!", line.unwrap()) } }"#;
    let builds = Builds::of_text(program);
    let mut child = builds.start(STRICT);
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for number in 0..5000 {
        questions.write_all(format!("{number}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{number}!"));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}
