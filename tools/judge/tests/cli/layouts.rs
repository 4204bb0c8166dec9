//! Cases are found as each judge names them, and nothing is skipped in silence.

use crate::{RIGHT, call, project, run_again, write_case};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// An input, its answer, and the name of the case.
const LAYOUTS: [[&str; 3]; 15] = [
    ["sample-1.in", "sample-1.out", "sample-1"],
    ["secret/1.in", "secret/1.ans", "secret/1"],
    ["01", "01.a", "01"],
    ["in/x.in", "out/x.out", "x"],
    ["in/01.txt", "out/01.txt", "01"],
    ["in/01.in", "out/01.in", "01"],
    ["in/big/1.txt", "out/big/1.txt", "big/1"],
    ["in1.txt", "ans1.txt", "in1"],
    ["input3.txt", "output3.txt", "input3"],
    ["input/input00.txt", "output/output00.txt", "input00"],
    ["test_input.txt", "test_output.txt", "test_input"],
    ["sampleInput1.txt", "sampleOutput1.txt", "sampleInput1"],
    ["A.IN", "A.OUT", "A"],
    ["hanoi.in.1a", "hanoi.out.1a", "hanoi.in.1a"],
    ["test_1/input.txt", "test_1/output.txt", "test_1/input"],
];

#[test]
fn each_layout_is_found_beside_a_plain_case() {
    for [input, answer, name] in LAYOUTS {
        let project = project();
        write_case(&project, "test/plain.in", "test/plain.out");
        write_case(&project, &format!("test/{input}"), &format!("test/{answer}"));
        call(&project, "test --cmd cat", 0, &["2 of 2", &format!("test/{name}\n")]);
    }
}

#[test]
fn a_case_of_each_layout_can_be_run_again() {
    for [input, answer, _] in LAYOUTS {
        let project = project();
        write_case(&project, &format!("test/{input}"), &format!("test/{answer}"));
        let report = call(&project, "test --cmd true", 1, &["0 of 1"]);
        run_again(&project, &report, 1, &["0 of 1", &format!("expected | test/{input}")]);
    }
}

#[test]
fn a_case_of_each_layout_can_be_named_by_its_input() {
    for [input, answer, _] in LAYOUTS {
        let project = project();
        write_case(&project, "test/plain.in", "test/plain.out");
        write_case(&project, &format!("test/{input}"), &format!("test/{answer}"));
        call(&project, &format!("test/{input} --cmd cat"), 0, &["1 of 1"]);
    }
}

#[test]
fn words_in_the_name_of_a_case_do_not_mix_up_the_pairs() {
    let project = project();
    for name in ["fade_in", "fade_out", "in", "out"] {
        write_case(&project, &format!("test/{name}.in"), &format!("test/{name}.out"));
        write_case(&project, &format!("test/in/{name}1.txt"), &format!("test/out/{name}1.txt"));
    }
    call(&project, "test --cmd cat", 0, &["8 of 8"]);
}

#[test]
fn each_word_keeps_to_its_usual_opposite() {
    let project = project();
    write_case(&project, "test/in1.txt", "test/out1.txt");
    write_case(&project, "test/input1.txt", "test/output1.txt");
    call(&project, "test --cmd cat", 0, &["2 of 2"]);
}

#[test]
fn bare_input_and_output_are_scratch_files() {
    let project = project();
    for file in ["input.txt", "output.txt"] {
        project.write(format!("testdata/sum/{file}"), file);
    }
    let parts = ["1 of 1", "passed over testdata/sum/input.txt: without a number"];
    project.expect(&["--cmd", RIGHT], 0, &parts);
}

#[test]
fn programs_and_notes_are_not_mentioned() {
    let project = project();
    for compiled in ["a.out", "more/a.out", "2064"] {
        project.write(format!("testdata/sum/{compiled}"), b"\x7fELF\x02");
    }
    for other in ["input.txt", "1.txt", "main.cpp", "read_input.py", "README"] {
        project.write(format!("testdata/sum/{other}"), "scratch");
    }
    let output = project.command(&["--cmd", RIGHT]).output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn a_pair_of_scripts_is_no_case() {
    let project = project();
    write_case(&project, "testdata/sum/make_input.py", "testdata/sum/make_output.py");
    project.expect(&["--cmd", RIGHT], 0, &["1 of 1", "make_input.py: its extension is not"]);
}

#[test]
fn a_file_that_may_be_half_of_a_case_is_named() {
    let project = project();
    project.write("testdata/sum/in/02.txt", "");
    let note = "passed over testdata/sum/in/02.txt: it has no testdata/sum/out/02.txt";
    project.expect(&["--cmd", RIGHT], 0, &["1 of 1", note]);
}

#[test]
fn two_answers_with_the_same_text_are_one_case() {
    let project = project();
    project.write("testdata/sum/one.ans", "3 4\r\n5");
    project.expect(&["--cmd", RIGHT], 0, &["1 of 1"]);
}

#[test]
fn any_two_answers_that_differ_are_an_error() {
    for [input, answer, leftover] in [
        ["1.in", "1.expected", "1.out"],
        ["1.in", "1.out", "1.answer"],
        ["in1.txt", "ans1.txt", "out1.txt"],
    ] {
        let project = project();
        write_case(&project, &format!("test/{input}"), &format!("test/{answer}"));
        project.write(format!("test/{leftover}"), "wrong");
        assert_eq!(call(&project, "test --cmd cat", 2, &[answer, leftover, "differ"]), "");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs file names that are not UTF-8")]
fn a_folder_named_in_gbk_is_judged() {
    let project = project();
    let folder = Path::new("testdata/sum").join(OsStr::from_bytes(b"\xb2\xe2\xca\xd4"));
    project.write(folder.join("1.in"), "");
    project.write(folder.join("1.out"), "other");
    project.expect(&["--cmd", RIGHT], 1, &[r"sum/\xb2\xe2\xca\xd4/1", "1 of 2"]);
}
