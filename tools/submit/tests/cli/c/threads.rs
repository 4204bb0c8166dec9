//! A thread that is joined at once works, and any other is refused.

use super::{Builds, C_BUILDS, NATIVE, submit};
use crate::folder_with;

const PROGRAM: &str = include_str!("programs/threads.rs");

#[test]
#[ignore = "needs cc -m32"]
fn a_thread_that_is_joined_at_once_gets_its_stack() {
    let ways = "chain named question helper huge nested repeated scoped joined_in_scope exit";
    let builds = Builds::of_text(PROGRAM);
    for way in ways.split(' ') {
        assert_eq!(builds.assert_same_as_native(way).output, "500000\n", "{way}");
    }
}

#[test]
#[ignore = "needs cc -m32"]
fn a_thread_that_overflows_its_stack_crashes() {
    let builds = Builds::of_text(PROGRAM);
    assert_eq!(builds.run(NATIVE, "overflow").status, None);
    for (program, _) in C_BUILDS {
        let outcome = builds.run(program, "overflow");
        assert_eq!(outcome.status, None, "{outcome:?}");
        assert_eq!(outcome.output, "");
    }
}

#[test]
#[ignore = "needs cc -m32"]
fn a_file_with_a_thread_can_be_made_smaller() {
    let fastest = Builds::of_text(PROGRAM);
    let limit = fastest.c_text.len() - 1;
    fastest.folder.write("cases/problem.toml", format!("source_limit = {limit}"));
    assert!(submit(&fastest.folder, &["main.rs", "--no-verify"], 0, &[]).len() <= limit);
}

/// `body` is that of a function `work`, which `main` calls.
#[track_caller]
fn assert_refused(body: &str) {
    let program = format!(
        "use std::sync::atomic::{{AtomicBool, Ordering::SeqCst}};
        use std::thread::{{scope, spawn}};
        static DONE: AtomicBool = AtomicBool::new(false);
        fn work() {{ {body} }}
        fn main() {{ work(); println!(\"5\") }}"
    );
    let parts = ["not joined straight after it is started", "used in `work`"];
    submit(&folder_with("cases", &program), &["main.rs"], 2, &parts);
}

#[test]
fn a_thread_that_is_never_joined_is_refused() {
    assert_refused("spawn(|| DONE.store(true, SeqCst));");
}

#[test]
fn a_parent_that_waits_before_it_joins_is_refused() {
    assert_refused(
        "let child = spawn(|| DONE.store(true, SeqCst));
        while !DONE.load(SeqCst) {}
        child.join().unwrap()",
    );
}

#[test]
fn two_threads_at_once_are_refused() {
    assert_refused(
        "let waiter = spawn(|| while !DONE.load(SeqCst) {});
        let setter = spawn(|| DONE.store(true, SeqCst));
        waiter.join().unwrap();
        setter.join().unwrap()",
    );
}

#[test]
fn two_threads_in_one_scope_are_refused() {
    assert_refused(
        "scope(|scope| {
            scope.spawn(|| while !DONE.load(SeqCst) {});
            scope.spawn(|| DONE.store(true, SeqCst));
        })",
    );
}

#[test]
fn a_thread_sees_what_its_parent_stores_before_the_join() {
    let program = "use std::sync::atomic::{AtomicU8, Ordering::SeqCst};
        static ANSWER: AtomicU8 = AtomicU8::new(0);
        fn main() {
            let child = std::thread::spawn(|| while ANSWER.load(SeqCst) == 0 {});
            ANSWER.store(5, SeqCst);
            child.join().unwrap();
            println!(\"{}\", ANSWER.load(SeqCst));
        }";
    submit(&folder_with("cases", program), &["main.rs"], 0, &["1 of 1"]);
}
