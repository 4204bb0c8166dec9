//! Each limit stops a program, and is measured on the program alone.

use crate::{RIGHT, call, project, signal, wait_until, write_case};
use hanoi_project::sandbox::Sandbox;
use std::process::Stdio;
use std::time::Duration;

/// Needs about 25 MB of stack, in the main thread and then in another.
const DEEP_RECURSION: &str = r#"#include <pthread.h>
    #include <stdio.h>
    int down(int n) { volatile char room[64]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }
    void *work(void *none) { down(300000); return none; }
    int main(void) {
        pthread_t thread;
        work(0);
        if (pthread_create(&thread, 0, work, 0) || pthread_join(thread, 0)) return 1;
        puts("3 4\n5");
    }"#;

fn project_with_settings(settings: &str) -> Sandbox {
    let project = project();
    project.write("testdata/sum/problem.toml", settings);
    project
}

#[test]
fn a_busy_program_gets_tle() {
    let project = project_with_settings("time_limit = 0.1");
    for busy in ["while :; do :; done", "yes >&2", "yes >/dev/null & wait"] {
        project.expect(&["--cmd", busy], 1, &["TLE", "over 100ms of CPU time"]);
    }
}

#[test]
fn a_program_that_sleeps_on_gets_tle() {
    call(&project(), "--cmd 'sleep 600' --time-limit 0.1", 1, &["TLE", "asleep"]);
}

#[test]
fn a_short_sleep_is_no_cpu_time() {
    let project = project_with_settings("time_limit = 0.1");
    project.expect(&["--cmd", &format!("sleep 0.3; {RIGHT}")], 0, &["AC"]);
}

#[test]
fn endless_output_gets_ole() {
    call(&project_with_settings("output_limit = 1"), "--cmd yes", 1, &["OLE", "over 1 MB"]);
}

#[test]
fn a_growing_program_gets_mle() {
    let project = project_with_settings("time_limit = 20\nmemory_limit = 20");
    let growing = r#"awk 'BEGIN { for (i = 0; i < 5e6; i++) kept[i] = i "................" }'"#;
    project.expect(&["--cmd", growing], 1, &["MLE", "over 20 MB", "--memory-limit"]);
}

#[test]
fn a_large_case_adds_nothing_to_a_programs_memory() {
    let project = project_with_settings("memory_limit = 4");
    project.write("testdata/sum/large.in", "1234567\r\n".repeat(1_000_000));
    project.write("testdata/sum/large.out", "1234567\n".repeat(999_999) + "7654321\n");
    project.write("testdata/sum/one.out", "1 2\n");
    call(&project, "--cmd cat", 1, &["line 1000000 differs", "1 of 2 cases accepted, 1 WA"]);
}

#[test]
fn many_cases_add_nothing_to_a_programs_memory() {
    let project = project();
    // With long paths, a thousand cases take as much room as ten thousand usual ones.
    let folder = format!("many{}", format!("/{}", "x".repeat(200)).repeat(4));
    for number in 0..1000 {
        write_case(&project, &format!("{folder}/{number}.in"), &format!("{folder}/{number}.out"));
    }
    call(&project, "many --cmd cat --memory-limit 3.5", 0, &["1000 of 1000"]);
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let project = project();
    project.write("deep.c", DEEP_RECURSION);
    call(&project, "sum deep.c", 0, &["AC"]);
}

#[test]
fn a_huge_memory_limit_still_lets_threads_start() {
    let project = project();
    project.write("deep.c", DEEP_RECURSION);
    call(&project, "sum deep.c --memory-limit 1000000", 0, &["AC"]);
}

#[test]
fn run_gives_the_same_stack() {
    let project = project();
    project.write("deep.c", DEEP_RECURSION);
    call(&project, "run deep.c", 0, &["3 4"]);
}

#[test]
fn an_overflow_of_the_stack_limit_gets_re() {
    let project = project_with_settings("stack_limit = 8");
    project.write("deep.c", DEEP_RECURSION);
    call(&project, "sum deep.c", 1, &["RE ", "SIGSEGV", "stack of 8 MB"]);
}

#[test]
fn time_in_which_the_judge_is_suspended_does_not_count() {
    let project = project();
    let program = format!("touch started; until test -e go; do sleep 0.1; done; {RIGHT}");
    let mut judge = project.command(&["--cmd", &program, "--time-limit", "0.2"]);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| project.path("started").exists());
    assert!(signal("STOP", judge.id()));
    project.write("go", "");
    std::thread::sleep(Duration::from_secs(3));
    assert!(signal("CONT", judge.id()));
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}
