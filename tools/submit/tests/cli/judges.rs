//! The table of judges decides the crates, the edition, the `cfg` names and the line ends.

use crate::{PIPED, RIGHT, folder_for, project_with};

const ATCODER: &str = "url = 'atcoder.jp'";
const CODEFORCES: &str = "url = 'codeforces.com'";
const LET_CHAIN: &str = "fn main() { if let Some(n) = Some(5) && n > 0 { println!(\"{n}\") } }";
/// Edition 2024 reserves the word.
const NAMES_GEN: &str = "fn main() { let gen = 5; println!(\"{gen}\") }";
const KEEPING: [&str; 6] = ["submit", "cases", "main.rs", "--keep-imports", "-o", "-"];

#[test]
fn a_crate_that_the_judge_has_stays_an_import_and_the_file_is_not_called_generated() {
    let program = "use itertools::Itertools;
        #[proconio::fastout]
        fn main() { proconio::input! { n: [u8; 1] } println!(\"{}\", n.iter().join(\"\")) }";
    let file = folder_for(ATCODER, program).expect(&PIPED, 0, &["1 of 1"]);
    assert!(file.strip_prefix(program).unwrap().starts_with("\n/* checksum"), "{file}");
}

#[test]
fn our_library_is_inlined_on_top_of_the_judges_crates() {
    let program = "fn main() {
        let mut io = hanoi::Io::new();
        proconio::input! { from &mut io, n: hanoi::U64 }
        io.out.line(n);
    }";
    let file = folder_for(ATCODER, program).expect(&PIPED, 0, &["Generated", "mod hanoi"]);
    assert!(!file.contains("mod proconio"), "{file}");
}

#[test]
fn a_path_crate_is_always_inlined_and_finds_the_macros_of_an_import() {
    let project = project_with("either.path = 'mine'", "fn main() { either::echo() }");
    let manifest = "package = { name = 'either', version = '1.0.0', edition = '2021' }";
    project.write("mine/Cargo.toml", format!("{manifest}\ndependencies.proconio = '0.5'"));
    let library = "#[macro_use] extern crate proconio;
        mod inner { pub fn first() -> u8 { input! { n: u8 } n } }
        pub fn echo() { println!(\"{}\", inner::first()) }";
    project.write("mine/src/lib.rs", library);
    project.write("cases/problem.toml", ATCODER);
    for call in [&PIPED[..], &KEEPING] {
        let file = project.expect(call, 0, &["1 of 1", "mod either"]);
        assert!(!file.contains("mod proconio"), "{file}");
    }
}

#[test]
fn imports_cannot_be_kept_for_a_judge_whose_crates_we_know() {
    folder_for("url = 'cses.fi'", RIGHT).expect(&KEEPING, 2, &["and CSES is not one"]);
}

#[test]
fn a_judge_with_both_editions_gets_the_one_that_builds() {
    for settings in [CODEFORCES, ""] {
        folder_for(settings, LET_CHAIN).expect(&PIPED, 0, &["Rust, edition 2024"]);
        folder_for(settings, NAMES_GEN).expect(&PIPED, 0, &["Rust, edition 2021"]);
    }
}

#[test]
fn a_judge_with_one_edition_gets_no_other() {
    folder_for("url = 'cses.fi'", LET_CHAIN).expect(&PIPED, 2, &["let chains"]);
    folder_for(ATCODER, NAMES_GEN).expect(&PIPED, 2, &["reserved keyword"]);
}

#[test]
fn a_crate_of_the_users_may_need_the_later_edition() {
    let project = project_with("mine.path = 'mine'", "fn main() { mine::main() }");
    project.write("mine/Cargo.toml", "package = { name = 'mine', edition = '2024' }");
    project.write("mine/src/lib.rs", format!("pub {LET_CHAIN}"));
    project.expect(&PIPED, 0, &["Rust, edition 2024"]);
}

#[test]
fn atcoder_gets_the_branch_for_atcoder() {
    let program = "#[cfg(atcoder)] fn main() { println!(\"5\") }
        #[cfg(not(atcoder))] fn main() { println!(\"debug\") }";
    assert!(!folder_for(ATCODER, program).expect(&PIPED, 0, &["1 of 1"]).contains("debug"));
}

#[test]
fn a_judge_on_windows_ends_its_lines_in_crlf() {
    let program = "fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        line.pop();
        println!(\"{}\", 4 + line.len());
    }";
    folder_for("url = 'cses.fi'", program).expect(&PIPED, 0, &["1 of 1"]);
    for (settings, language) in [(CODEFORCES, "writing Rust"), ("url = 'poj.org'", "writing C")] {
        folder_for(settings, program).expect(&PIPED, 1, &[language, "with CRLF", "actual | 6"]);
    }
}
