//! Which cases a source is judged on when it is named alone.

use crate::{JUDGE, call, project, write_case};
use hanoi_project::sandbox::{Sandbox, expect};

const ECHO: &str = "print(input())";

/// A project with right Python `sources`, and a case for each of the `names`.
fn contest(sources: &str, names: &str) -> Sandbox {
    let project = project();
    for source in sources.split(' ') {
        project.write(format!("{source}.py"), ECHO);
    }
    for name in names.split(' ') {
        write_case(&project, &format!("{name}.in"), &format!("{name}.out"));
    }
    project
}

/// Asserts that `source` gets no verdict but two commands, which judge so many cases.
#[track_caller]
fn assert_ambiguous(project: &Sandbox, source: &str, counts: [usize; 2]) {
    let output = project.command(&[source]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    std::os::unix::fs::symlink(JUDGE, project.path("judge.sh")).unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    for (command, count) in itertools::zip_eq(message.lines().skip(1), counts) {
        expect(project.program("sh").args(["-c", command]), 0, &[&format!("{count} of {count}")]);
    }
}

#[test]
fn a_source_alone_is_judged_on_the_problem_that_its_stem_names() {
    let project = project();
    project.write("work/sum.py", "print('3 4\\n5')");
    call(&project, "work/sum.py", 0, &["1 of 1", "sum/one\n"]);
}

#[test]
fn a_source_alone_is_judged_on_the_cases_beside_it() {
    let layouts = [
        ["test/1.in", "test/1.out"],
        ["main/1.in", "main/1.out"],
        ["tests/01", "tests/01.a"],
        ["data/secret/1.in", "data/secret/1.ans"],
        ["in/01.txt", "out/01.txt"],
        ["in1.txt", "ans1.txt"],
    ];
    for [input, answer] in layouts {
        let project = project();
        project.write("work/main.py", ECHO);
        write_case(&project, &format!("work/{input}"), &format!("work/{answer}"));
        call(&project, "work/main.py", 0, &["1 of 1"]);
        expect(project.command(&["main.py"]).current_dir(project.path("work")), 0, &["1 of 1"]);
    }
}

#[test]
fn a_source_alone_obeys_the_settings_beside_it() {
    let project = project();
    project.write("work/problem.toml", "tolerance = 0.1");
    project.write("work/test/1.in", "1.01");
    project.write("work/test/1.out", "1");
    project.write("work/main.py", ECHO);
    call(&project, "work/main.py", 0, &["1 of 1"]);
}

#[test]
fn other_problems_below_a_source_are_not_beside_it() {
    let project = project();
    project.write("main.py", ECHO);
    write_case(&project, "1.in", "1.out");
    call(&project, "main.py", 0, &["1 of 1"]);
}

#[test]
fn a_source_with_only_scratch_files_beside_it_needs_a_problem() {
    let project = project();
    project.write("main.py", ECHO);
    write_case(&project, "input.txt", "output.txt");
    call(&project, "main.py", 2, &["name a problem or a folder before main.py"]);
}

#[test]
fn the_cases_of_other_sources_are_left_out() {
    for (sources, names) in [
        ("a b", "a a2 b b2"),
        ("a b", "A sample b"),
        ("a b", "test/a test/1 test/b"),
        ("a b", "test/a/1 test/a/2 test/b/1"),
        ("a a2", "a a_big a2 a2_big"),
    ] {
        call(&contest(sources, names), "a.py", 0, &["2 of 2"]);
    }
    call(&contest("1001 1002", "1001 1002"), "1001.py", 0, &["1 of 1"]);
}

#[test]
fn cases_that_are_named_after_no_source_are_everyones() {
    call(&contest("main stress", "big 1 stress_1"), "main.py", 0, &["3 of 3"]);
}

#[test]
fn a_source_is_not_judged_on_anothers_cases_alone() {
    call(&contest("a b", "a"), "b.py", 2, &["no cases of its own"]);
}

#[test]
fn two_sets_of_cases_bring_both_commands() {
    assert_ambiguous(&contest("a", "testdata/a/1 test/1 test/2"), "a.py", [1, 2]);
    assert_ambiguous(&contest("a b", "testdata/a/1 a a2 b"), "a.py", [1, 2]);
    assert_ambiguous(&contest("a", "test/1 test/2 a"), "a.py", [2, 1]);
    assert_ambiguous(&contest("a", "a b"), "a.py", [1, 2]);
}

#[test]
fn a_source_in_its_problems_folder_is_no_doubt() {
    call(&contest("testdata/a/a", "testdata/a/1"), "testdata/a/a.py", 0, &["1 of 1"]);
}

#[test]
fn run_needs_no_choice_of_cases() {
    let project = contest("a", "testdata/a/1 test/1");
    project.write("a.py", "print('ran')");
    call(&project, "run a.py", 0, &["ran"]);
}

#[test]
fn stress_saves_a_case_that_is_only_its_sources() {
    let project = contest("a b", "a b");
    project.write("a.py", "input(); print('wrong')");
    call(&project, "stress a.py --gen echo --ref cat --cases 1", 1, &["saved as a_stress_1.in"]);
    call(&project, "a.py", 1, &["0 of 2"]);
    call(&project, "b.py", 0, &["1 of 1"]);
}
