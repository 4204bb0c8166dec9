//! What the words of a command line stand for.

use crate::{RIGHT, call, project, run_again, write_case};
use hanoi_project::sandbox::{Sandbox, expect};
use std::os::unix::fs::symlink;

/// `sum` is also called `hdu2064` and has two cases, and there is a folder `sum` with another.
fn project_with_namesake() -> Sandbox {
    let project = project();
    let settings = "url = 'http://acm.hdu.edu.cn/showproblem.php?pid=2064'";
    project.write("testdata/sum/problem.toml", settings);
    project.write("testdata/sum/two.in", "1 2\n");
    project.write("testdata/sum/two.out", "3 4\n5\n");
    write_case(&project, "sum/own.in", "sum/own.out");
    project
}

/// The case in `work/test` passes `cat` only under the tolerance that is set beside it.
fn work_folder() -> Sandbox {
    let project = project();
    project.write("work/problem.toml", "tolerance = 0.1");
    project.write("work/test/1.in", "1.01");
    project.write("work/test/1.out", "1");
    project
}

#[test]
fn a_word_is_a_problems_name_or_number_first() {
    let project = project_with_namesake();
    for word in ["sum", "HDU2064", "testdata/sum/"] {
        project.expect(&[word, "--cmd", RIGHT], 0, &["2 of 2"]);
    }
}

#[test]
fn a_case_follows_a_name_or_a_number() {
    let project = project_with_namesake();
    for word in ["sum/two", "hdu2064/one"] {
        project.expect(&[word, "--cmd", RIGHT], 0, &["1 of 1"]);
    }
}

#[test]
fn a_path_is_never_a_name() {
    let project = project_with_namesake();
    for word in ["sum/", "./sum", "./sum/own"] {
        project.expect(&[word, "--cmd", RIGHT], 1, &["0 of 1", "./judge.sh ./sum/own"]);
    }
}

#[test]
fn a_part_of_a_number_gets_a_suggestion() {
    call(&project_with_namesake(), "2064 --cmd cat", 2, &["the nearest is `hdu2064`"]);
}

#[test]
fn a_folder_obeys_the_settings_beside_it_however_it_is_spelled() {
    let project = work_folder();
    symlink("work/test", project.path("link")).unwrap();
    let absolute = project.path("work/test").display().to_string();
    let spellings = [
        ("work", "test"),
        ("work", "test/"),
        ("work", "./test"),
        ("work", "test/1"),
        ("work", "test/../test"),
        ("work/test", "."),
        (".", "link"),
        (".", &absolute),
    ];
    for (current, word) in spellings {
        let mut judge = project.command(&[word, "--cmd", "cat"]);
        expect(judge.current_dir(project.path(current)), 0, &["1 of 1", "work/test/1\n"]);
    }
}

#[test]
fn settings_above_testdata_are_no_problems() {
    let project = project();
    project.write("problem.toml", "checker = 'false'");
    for word in ["sum", "testdata/sum"] {
        project.expect(&[word, "--cmd", RIGHT], 0, &["1 of 1"]);
    }
}

#[test]
fn a_linked_folder_obeys_the_problem_that_links_to_it() {
    let project = work_folder();
    std::fs::rename(project.path("work/test"), project.path("elsewhere")).unwrap();
    symlink("../elsewhere", project.path("work/test")).unwrap();
    call(&project, "work/test --cmd cat", 0, &["1 of 1"]);
}

#[test]
fn run_again_repeats_the_options() {
    let project = project();
    project.write("my cases/sum/it's.in", "\u{feff}1.5\r\n");
    project.write("my cases/sum/it's.out", "1");
    project.write("my cases/sum/other.in", "1");
    project.write("my cases/sum/other.out", "1.01");
    let arguments = ["--testdata", "my cases", "--cmd", r"cat | tr -d '\t'", "--tolerance", "0.1"];
    let report = project.expect(&arguments, 1, &["1 of 2"]);
    run_again(&project, &report, 1, &["0 of 1", "`1.5` for `1`: an error of 5.00e-1, over 1e-1"]);
}
