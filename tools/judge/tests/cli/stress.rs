//! Stress finds faults and small inputs that show them, and no pass is empty.

use crate::{call, project, run_again, signal, wait_until};
use hanoi_project::sandbox::{Sandbox, expect};
use std::process::Stdio;

/// Prints a number from 0 to the size.
const GENERATOR: &str = "echo $(($1 % ($2 + 1)))";
const WRONG_FROM_50: &str = "awk '{ print ($1 < 50 ? $1 : 0) }'";
/// Its first input is `first`, and all others are shorter.
const LONGEST_FIRST: &str = "test $1 = 1000003 && echo first || echo 0";

/// The arguments of a call of stress. By default, the program is right.
struct Stress<'a> {
    generator: &'a str,
    reference: &'a str,
    program: &'a str,
    cases: &'a str,
}

const SOUND: Stress =
    Stress { generator: GENERATOR, reference: "cat", program: "cat", cases: "30" };
const FAILING_AT_ONCE: Stress = Stress { program: "read _; echo wrong", cases: "1", ..SOUND };

impl Stress<'_> {
    fn arguments(&self) -> Vec<&str> {
        let helpers = ["--gen", self.generator, "--ref", self.reference];
        [&["stress", "sum", "--cases", self.cases, "--cmd", self.program][..], &helpers].concat()
    }

    #[track_caller]
    fn expect(&self, project: &Sandbox, status: i32, parts: &[&str]) -> String {
        project.expect(&self.arguments(), status, parts)
    }
}

#[test]
fn a_right_program_passes() {
    SOUND.expect(&project(), 0, &["30 of 30", "distinct, seed 1"]);
}

#[test]
fn a_failure_is_shrunk_and_saved() {
    let project = project();
    let parts = ["WA", "    50\n", "./judge.sh sum/stress_1 --cmd"];
    Stress { program: WRONG_FROM_50, ..SOUND }.expect(&project, 1, &parts);
    assert_eq!(project.read("testdata/sum/stress_1.in"), "50\n");
    assert_eq!(project.read("testdata/sum/stress_1.out"), "50\n");
}

#[test]
fn a_failure_is_saved_once_and_over_nothing() {
    let project = project();
    project.write("testdata/sum/stress_1.in", "mine");
    for _ in 0..2 {
        FAILING_AT_ONCE.expect(&project, 1, &["saved as testdata/sum/stress_2.in"]);
    }
    assert_eq!(project.read("testdata/sum/stress_1.in"), "mine");
}

#[test]
fn a_failure_ends_the_generating_even_of_repeats() {
    let stress = Stress { generator: "echo 3 # $1", cases: "4000000000", ..FAILING_AT_ONCE };
    stress.expect(&project(), 1, &["WA"]);
}

#[test]
fn a_failure_survives_ctrl_c_while_shrinking() {
    let project = project();
    let generator = "test $1 = 1000003 && echo first || { touch shrinking; sleep 600; }";
    let mut judge = project.command(&Stress { generator, ..FAILING_AT_ONCE }.arguments());
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| project.path("shrinking").exists());
    assert!(signal("INT", judge.id()));
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_eq!(project.read("testdata/sum/stress_1.in"), "first\n");
}

#[test]
fn a_failure_survives_a_reference_that_breaks_while_shrinking() {
    let project = project();
    let stress = Stress { generator: LONGEST_FIRST, reference: "grep first", ..FAILING_AT_ONCE };
    stress.expect(&project, 2, &["WA", "the reference broke"]);
    assert_eq!(project.read("testdata/sum/stress_1.in"), "first\n");
}

#[test]
fn a_failure_survives_a_folder_that_takes_no_file() {
    let project = project();
    std::fs::remove_dir_all(project.path("testdata/sum")).unwrap();
    project.write("testdata/sum/problem.toml", "");
    // Permissions would not stop root, so the generator puts a file in the folder's place.
    let generator = "rm -rf testdata/sum; touch testdata/sum; echo first # $1";
    let parts = ["cannot write", "saved as target/stress"];
    Stress { generator, ..FAILING_AT_ONCE }.expect(&project, 1, &parts);
    assert_eq!(project.read("target/stress/sum/stress_1.out"), "first\n");
}

#[test]
fn a_generator_that_fails_is_a_broken_set_up() {
    Stress { generator: "false", ..SOUND }.expect(&project(), 2, &["the generator broke"]);
}

#[test]
fn a_generator_that_prints_nothing_is_a_broken_set_up() {
    Stress { generator: "true", ..SOUND }.expect(&project(), 2, &["the generator printed nothing"]);
}

#[test]
fn a_generator_of_one_input_is_a_broken_set_up() {
    Stress { generator: "echo 3 # $1", ..SOUND }.expect(&project(), 2, &["same input 30 times"]);
}

#[test]
fn a_generator_seeded_by_the_clock_is_a_broken_set_up() {
    // The size makes a few distinct inputs, even if all are generated within one second.
    let generator = "echo $(date +%s) $(($2 / 30))";
    let parts = ["seeded by the clock", "seed it with its first argument"];
    assert_eq!(Stress { generator, ..SOUND }.expect(&project(), 2, &parts), "");
}

#[test]
fn a_generator_may_have_few_inputs() {
    let by_seed = "echo $(($1 % 2))";
    let by_size = "echo $(($2 / 60))";
    for generator in [by_seed, by_size] {
        Stress { generator, ..SOUND }.expect(&project(), 0, &["30 of 30", "(2 distinct"]);
    }
}

#[test]
fn a_generator_may_choose_among_few_inputs_without_the_seed() {
    // It counts its calls, and changes its input at every fourth.
    let generator = "echo >> calls; echo $(($(wc -l < calls) / 4 % 2)) # $1";
    Stress { generator, ..SOUND }.expect(&project(), 0, &["30 of 30", "(2 distinct"]);
}

#[test]
fn a_reference_that_never_prints_is_a_broken_set_up() {
    for (reference, program) in [("true", "true"), ("echo", "true"), ("true", "cat")] {
        let project = project();
        let cause = format!("the reference `{reference}` printed nothing for any input");
        assert_eq!(Stress { reference, program, ..SOUND }.expect(&project, 2, &[&cause]), "");
        assert!(!project.path("testdata/sum/stress_1.in").exists());
    }
}

#[test]
fn a_reference_may_print_nothing_for_some_inputs() {
    let reference = "awk '$1 > 20'";
    Stress { reference, program: reference, cases: "1", ..SOUND }.expect(
        &project(),
        0,
        &["1 of 1"],
    );
    Stress { reference, ..SOUND }.expect(&project(), 1, &["WA", "(end of output)"]);
}

#[test]
fn a_program_that_never_reads_the_input_is_a_broken_set_up() {
    const TEMPLATE: &str = "cat < in.txt";
    for (reference, program, culprit) in [
        (TEMPLATE, TEMPLATE, "the reference `cat < in.txt`"),
        (TEMPLATE, "cat", "the reference `cat < in.txt`"),
        ("cat", TEMPLATE, "the program"),
    ] {
        let project = project();
        project.write("in.txt", "7\n");
        let cause = format!("{culprit} never read its standard input; remove any freopen");
        assert_eq!(Stress { reference, program, ..SOUND }.expect(&project, 2, &[&cause]), "");
        assert!(!project.path("testdata/sum/stress_1.in").exists());
    }
}

#[test]
fn an_input_may_be_mapped_or_opened_by_its_name() {
    let mapping = "python3 -c 'import mmap; print(int(mmap.mmap(0, 0, prot=1)[:]))'";
    for reference in ["cat /dev/stdin", mapping] {
        Stress { reference, cases: "5", ..SOUND }.expect(&project(), 0, &["5 of 5"]);
    }
}

#[test]
fn an_answer_may_never_change() {
    Stress { reference: "read _; echo YES", program: "echo YES", ..SOUND }.expect(
        &project(),
        0,
        &["30 of 30"],
    );
}

#[test]
fn a_generator_may_print_nothing_at_size_0() {
    let sound = Stress { generator: "seq $2", reference: "grep .", ..SOUND };
    sound.expect(&project(), 0, &["30 of 30"]);
    Stress { program: "sed 2d", ..sound }.expect(&project(), 1, &["    1\n    2\nsaved"]);
}

#[test]
fn the_input_that_breaks_a_reference_is_kept() {
    let project = project();
    let parts = ["the reference broke", "    77 1000003 0"];
    Stress { generator: "echo 77", reference: "false", ..SOUND }.expect(&project, 2, &parts);
    assert_eq!(project.read("target/stress/sum/unjudged_1.in"), "77 1000003 0\n");
}

#[test]
fn a_missing_helper_is_named() {
    let project = project();
    call(&project, "stress sum --cmd cat", 2, &["has no generator: pass --gen"]);
    call(&project, "stress sum --cmd cat --gen echo", 2, &["has no reference: pass --ref"]);
}

#[test]
fn helpers_may_be_source_files() {
    let project = project();
    project.write("modulus", "3");
    project.write("gen.py", "import sys\nprint(int(sys.argv[1]) % int(open('modulus').read()))");
    project.write("echo.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }");
    let line = "stress sum --cmd cat --gen gen.py --ref echo.c --cases 6";
    call(&project, line, 0, &["6 of 6", "(3 distinct"]);
}

#[test]
fn a_source_or_a_command_needs_no_problem() {
    let project = project();
    project.write("main.py", "print(input())");
    for program in ["main.py", "--cmd cat"] {
        call(&project, &format!("stress {program} --gen echo --ref cat --cases 3"), 0, &["3 of 3"]);
    }
}

#[test]
fn without_a_problem_a_failure_is_saved_under_target() {
    let project = project();
    project.write("main.py", "input(); print('wrong')");
    let line = "stress main.py --gen echo --ref cat --cases 1";
    let report = call(&project, line, 1, &["saved as target/stress/main/stress_1.in"]);
    run_again(&project, &report, 1, &["WA", "0 of 1"]);
}

#[test]
fn a_failure_is_saved_in_the_folder_that_was_named() {
    let project = project();
    project.write("work/problem.toml", "generator = 'echo'\nreference = 'cat'");
    project.write("work/test/.keep", "");
    let mut stress = project.command(&["stress", "test/", "--cmd", "read _", "--cases", "1"]);
    let parts = ["saved as test/stress_1.in", "./test/stress_1 --cmd"];
    expect(stress.current_dir(project.path("work")), 1, &parts);
}

#[test]
fn one_case_cannot_be_stressed() {
    call(&project(), "stress sum/one", 2, &["takes a whole problem or folder, such as sum"]);
}

#[test]
fn stress_needs_something_to_judge() {
    call(&project(), "stress --gen echo --ref cat", 2, &["name a problem or a source file"]);
}
