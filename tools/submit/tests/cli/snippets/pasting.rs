//! Snippets below a template, and beside each other.

use super::{all_snippets, beside_checkout, run, run_with, snippet};
use hanoi_project::sandbox::{checkout, expect};
use itertools::Itertools;
use std::path::Path;
use std::{env, fs};

/// It has names that the library uses too, for helpers, imports, modules and variables.
const TEMPLATE: &str = "#![allow(dead_code, non_upper_case_globals)]
    #[allow(unused_imports)]
    use std::{cell::Cell, fmt::Display, io::{self, Read, Write}};
    const BUFFER: u8 = 0;
    fn fail() {}
    fn recurrence() {}
    fn mul_mod() {}
    mod digits {}
    mod moves {}
";

/// The text of every file in `folder`, at any depth.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    paths.sorted().map(|path| read(&path)).join("\n")
}

/// The library's doctests that need no proconio and do not end the program, without `hanoi::`.
fn examples() -> Vec<String> {
    let sources = sources(&checkout().join("src"));
    let docs = sources.lines().filter_map(|line| line.trim_start().strip_prefix("///")).join("\n");
    let blocks = docs.split("```").skip(1).step_by(2);
    // A block that is not run has a word after its fence.
    let runnable = blocks.filter_map(|block| block.strip_prefix('\n'));
    let without_crate = |block: &str| {
        let mut lines = block.lines().filter(|line| !line.contains("use hanoi::"));
        lines.join("\n").replace("hanoi::", "")
    };
    runnable
        .filter(|block| !block.contains("input!") && !block.contains("finish("))
        .map(without_crate)
        .collect()
}

fn assert_examples_pass_after_one_call(rustc: &str, edition: &str) {
    let folder = beside_checkout();
    let all = all_snippets(&folder);
    let names = all.iter().map(|snippet| snippet.name.as_str()).collect_vec();
    let examples = examples();
    assert!(examples.len() >= names.len());
    let body = examples.iter().map(|example| format!("{{{example}\n}}\n")).join("");
    let program = format!("{TEMPLATE}fn main() {{\n{body}}}\n{}", snippet(&folder, &names));
    run_with(&folder, rustc, edition, &program);
}

fn assert_all_paste_beside_each_other(rustc: &str, edition: &str) {
    let folder = beside_checkout();
    let pasted = all_snippets(&folder).iter().map(|snippet| &snippet.text).join("");
    let main = r#"static discs: usize = 3;
        fn main() { print!("{} {}", CLASSIC[discs], kth_move(discs, 0, 2, 4).disc) }"#;
    assert_eq!(run_with(&folder, rustc, edition, &format!("{TEMPLATE}{main}\n{pasted}")), "7 3");
}

#[test]
fn all_items_from_one_call_pass_their_examples() {
    assert_examples_pass_after_one_call("rustc", "2021");
    assert_examples_pass_after_one_call("rustc", "2024");
}

#[test]
fn all_snippets_paste_beside_each_other() {
    assert_all_paste_beside_each_other("rustc", "2021");
    assert_all_paste_beside_each_other("rustc", "2024");
}

#[test]
#[ignore = "needs Rust 1.70, as OLD_RUSTC"]
fn all_snippets_paste_for_rust_1_70() {
    let rustc = env::var("OLD_RUSTC").unwrap();
    assert_examples_pass_after_one_call(&rustc, "2021");
    assert_all_paste_beside_each_other(&rustc, "2021");
}

#[test]
fn each_snippet_needs_no_other_and_takes_only_its_own_name() {
    let folder = beside_checkout();
    let all = all_snippets(&folder);
    let mut program = String::from("#![allow(dead_code, non_camel_case_types)]\nfn main() {}\n");
    for (index, snippet) in all.iter().enumerate() {
        // Beside it, every other item's name means something else.
        let others = all.iter().filter(|other| other.name != snippet.name);
        let decoys = others.map(|other| format!("struct {};\n", other.name)).join("");
        program += &format!("mod alone{index} {{\n{decoys}{}}}\n", snippet.text);
    }
    run(&folder, &program);
}

#[test]
fn items_from_one_call_share_their_types() {
    let folder = beside_checkout();
    let main = r#"fn main() {
        let last: Move = kth_move(2, 0, 2, 3);
        print!("{}", classic_moves(2, 0, 2).last() == Some(last));
    }"#;
    let pasted = snippet(&folder, &["kth_move", "classic_moves", "Move"]);
    assert_eq!(run(&folder, &format!("{main}\n{pasted}")), "true");
}

#[test]
fn the_types_in_an_items_signatures_are_in_scope_in_any_order() {
    let folder = beside_checkout();
    let main = r#"struct Board;
        fn main() {
            let route = Route::new(&Rules::adjacent(), &[0; 3], &[2; 3]).unwrap();
            let _ = (Board, kth_move(2, 0, 2, 3), pow_mod(2, 2, 5));
            print!("{}", route.kth_move(&Natural::from(9)).disc);
        }"#;
    let pasted = ["Route", "kth_move", "pow_mod"].map(|name| snippet(&folder, &[name]));
    for order in [pasted.iter().join(""), pasted.iter().rev().join("")] {
        assert_eq!(run(&folder, &format!("{main}\n{order}")), "3");
    }
}

#[test]
fn a_template_keeps_its_own_line_beside_io() {
    let folder = beside_checkout();
    let template = "struct Line(u64);
        fn main() { Io::new().out.line(Line(7).0); }";
    assert_eq!(run(&folder, &format!("{template}\n{}", snippet(&folder, &["Io"]))), "7\n");
}

#[test]
fn the_real_proconio_works_beside_io() {
    let folder = beside_checkout();
    let main = "fn main() {
        proconio::input! { n: usize }
        Io::new().out.line(CLASSIC[n]);
    }";
    folder.write("main.rs", format!("{main}\n{}", snippet(&folder, &["Io", "CLASSIC"])));
    folder.write("cases/one.in", "3");
    folder.write("cases/one.out", "7");
    let submit = ["submit", "./cases", "main.rs", "--no-verify", "-o", "-"];
    folder.write("bundle.rs", folder.expect(&submit, 0, &["mod proconio"]));
    expect(folder.program("rustc").args(["--edition=2024", "-Dwarnings", "bundle.rs"]), 0, &[]);
    let input = fs::File::open(folder.path("cases/one.in")).unwrap();
    assert_eq!(expect(folder.program(folder.path("bundle")).stdin(input), 0, &[]), "7\n");
}
