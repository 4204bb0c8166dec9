//! `submit` loses nothing.

use crate::{RIGHT, folder_with};
use hanoi_project::sandbox::expect;
use std::fs;
use std::os::unix::fs::symlink;

/// The call that writes `file` without verifying it.
fn write_to(file: &str) -> [&str; 6] {
    ["submit", "cases", "main.rs", "--no-verify", "-o", file]
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_earlier_file() {
    let folder = folder_with("cases", RIGHT);
    let submit = |file| ["submit", "cases", "main.rs", "-o", file];
    folder.write("cases/problem.toml", "");
    folder.expect(&submit("ready.rs"), 0, &["ready: ready.rs"]);
    let earlier = folder.read("ready.rs");
    for (file, text, status, cause) in [
        ("cases/one.out", "6", 1, "WA"),
        ("cases/problem.toml", "source_limit = 900", 2, "over the limit of 900"),
        ("main.rs", "fn main() { oops }", 2, "does not build"),
    ] {
        let before = folder.read(file);
        folder.write(file, text);
        folder.expect(&submit("ready.rs"), status, &[cause]);
        assert_eq!(folder.read("ready.rs"), earlier);
        assert_eq!(folder.expect(&submit("-"), status, &[cause]), "");
        folder.write(file, before);
    }
}

#[test]
fn an_empty_file_or_an_untouched_submission_is_replaced() {
    let folder = folder_with("cases", RIGHT);
    folder.expect(&write_to("new/ready.rs"), 0, &["not verified"]);
    let written = folder.read("new/ready.rs");
    for text in ["", &written.replace('\n', "\r\n"), written.trim_end()] {
        folder.write("out.rs", text);
        folder.expect(&write_to("out.rs"), 0, &[]);
        assert_eq!(folder.read("out.rs"), written);
    }
}

#[test]
fn a_file_that_a_person_wrote_or_edited_is_not_replaced() {
    let folder = folder_with("cases", RIGHT);
    let written = folder.expect(&write_to("-"), 0, &[]);
    for text in ["# Notes", &written.replace("n: u8", "n: u16"), &format!("{written}// mine")] {
        folder.write("out.rs", text);
        folder.expect(&write_to("out.rs"), 2, &["not written by submit"]);
        assert_eq!(folder.read("out.rs"), text);
    }
}

#[test]
fn a_folder_is_refused_as_the_output() {
    folder_with("cases", RIGHT).expect(&write_to("cases"), 2, &["is a folder"]);
}

#[test]
fn a_link_is_followed_and_stays() {
    let folder = folder_with("cases", RIGHT);
    folder.write("empty.rs", "");
    for (file, status) in [("main.rs", 2), ("missing.rs", 2), ("empty.rs", 0), ("/dev/null", 0)] {
        symlink(file, folder.path("link")).unwrap();
        folder.expect(&write_to("link"), status, &[]);
        assert_eq!(fs::read_link(folder.path("link")).unwrap().to_str(), Some(file));
        fs::remove_file(folder.path("link")).unwrap();
    }
    assert_eq!(folder.read("main.rs"), RIGHT);
    assert!(folder.read("empty.rs").contains(RIGHT));
}

#[test]
fn an_edited_file_in_the_usual_place_is_moved_aside() {
    let folder = folder_with("edited", RIGHT);
    let usual = folder.target().join("submit/edited.rs");
    let aside = folder.target().join("submit/edited.old1.rs");
    // An earlier run has left it.
    let _ = fs::remove_file(&aside);
    folder.write(&usual, "// mine");
    let call = ["submit", "edited", "main.rs", "--no-verify"];
    folder.expect(&call, 0, &["kept as", "edited.old1.rs"]);
    assert_eq!(folder.read(&aside), "// mine");
    assert!(folder.read(&usual).contains(RIGHT));

    let second_report = folder.expect(&call, 0, &[]);
    assert!(!second_report.contains("kept"), "{second_report}");
}

#[test]
fn ctrl_c_leaves_no_scratch_folder_and_no_file() {
    let folder = folder_with("cases", RIGHT);
    fs::create_dir(folder.path("scratch")).unwrap();
    // The generator sends the signal, at a time when every scratch folder is in use.
    folder.write("cases/problem.toml", "generator = 'kill -INT $(cat ../pid); echo $2'");
    let mut shell = folder.program("sh");
    shell.args(["-c", "echo $$ > pid; exec hanoi-submit submit cases main.rs -o ready.rs"]);
    expect(shell.env("TMPDIR", folder.path("scratch")), 130, &["1 of 1"]);
    assert_eq!(fs::read_dir(folder.path("scratch")).unwrap().count(), 0);
    assert!(!folder.path("ready.rs").exists());
}
