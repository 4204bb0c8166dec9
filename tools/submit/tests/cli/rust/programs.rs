//! What people write, on our library, proconio and itertools.

use super::{Folder, build_helpers, read};
use hanoi_project::sandbox::{checkout, expect};
use std::{env, fs};

const PROGRAMS: [&str; 7] = [
    "ordinary.rs",
    "imports.rs",
    "old_style.rs",
    "plain_std.rs",
    "library.rs",
    "fastout.rs",
    "modules/main.rs",
];
const ORDINARY: &str = "tools/submit/tests/programs/ordinary.rs";
/// The least that a judge allows, in bytes.
const SMALLEST_LIMIT: usize = 50_000;

fn assert_programs_bundle(rustc: &str, editions: &[&str]) {
    let folder = Folder::beside_checkout();
    for name in PROGRAMS {
        let source = checkout().join("tools/submit/tests/programs").join(name);
        let bundle = folder.submit(&source, &[], 0, &[]);
        let native = folder.run_natively(&source);
        assert!(bundle.len() < SMALLEST_LIMIT, "{name} has {} bytes", bundle.len());
        for edition in editions {
            assert_eq!(folder.run(&bundle, rustc, edition), native, "{name}, {edition}");
        }
    }
}

#[test]
fn programs_bundle_without_warnings() {
    assert_programs_bundle("rustc", &["2021", "2024"]);
}

#[test]
#[ignore = "needs Rust 1.70, as OLD_RUSTC"]
fn programs_bundle_for_rust_1_70() {
    assert_programs_bundle(&env::var("OLD_RUSTC").unwrap(), &["2021"]);
}

#[test]
#[ignore = "builds every solution"]
fn every_solution_fits_the_smallest_limit() {
    let folder = Folder::beside_checkout();
    for entry in fs::read_dir(checkout().join("bin")).unwrap() {
        let solution = entry.unwrap().path();
        let size = folder.submit(&solution, &[], 0, &[]).len();
        assert!(size < SMALLEST_LIMIT, "{solution:?} has {size} bytes");
    }
}

#[test]
fn a_bundle_starts_with_the_solution_as_written() {
    let program = read(ORDINARY);
    assert!(Folder::beside_checkout().bundle(&program).starts_with(&program));
}

#[test]
fn a_bundle_has_lines_of_ordinary_length() {
    let bundle = Folder::beside_checkout().bundle(&read(ORDINARY));
    assert_eq!(bundle.lines().find(|line| line.len() > 200), None);
}

#[test]
fn a_bundle_holds_only_what_is_reached() {
    let bundle = Folder::beside_checkout().bundle(&read(ORDINARY));
    assert!(!bundle.contains("mod hanoi"));
    assert!(bundle.contains("permutations") && !bundle.contains("kmerge"));
}

#[test]
fn a_solution_saved_on_windows_gives_the_same_bundle() {
    let folder = Folder::beside_checkout();
    let program = read(ORDINARY);
    let saved_on_windows = format!("\u{feff}{}", program.trim_end().replace('\n', "\r\n"));
    assert_eq!(folder.bundle(&saved_on_windows), folder.bundle(&program));
}

#[test]
fn fastout_is_flushed_or_lost_as_with_the_real_macro() {
    let folder = Folder::beside_checkout();
    for ending in ["return", "panic!()", "std::process::exit(3)"] {
        folder.assert_same(&format!(
            "fn direct() {{ println!(\"direct\"); }}
            #[proconio::fastout]
            fn main() {{
                println!(\"buffered\");
                direct();
                if true {{ {ending} }}
                print!(\"!\");
            }}"
        ));
    }
}

#[test]
fn imports_can_stay_for_atcoder() {
    let folder = Folder::beside_checkout();
    let program = "use itertools::Itertools;
        #[proconio::fastout]
        fn main() {
            let mut io = hanoi::Io::new();
            hanoi::input! { from &mut io, n: hanoi::U64 }
            println!(\"{}\", [n].iter().join(\"\"));
        }";
    folder.sandbox.write("main.rs", program);
    folder.sandbox.write("cases/one.out", "5\n");
    build_helpers();
    let mut submit =
        folder.sandbox.command(&["submit", "./cases", "main.rs", "--keep-imports", "-o", "-"]);
    let bundle = expect(&mut submit, 0, &["ready", "#[proconio::fastout]", "mod hanoi"]);
    assert!(!bundle.contains("mod proconio") && !bundle.contains("mod itertools"));
}

#[test]
fn a_strict_lint_does_not_apply_to_inlined_crates() {
    let program = r#"#![forbid(unsafe_code)]
        fn main() {
            proconio::input! { first: u8 }
            print!("{first}");
        }"#;
    Folder::beside_checkout().assert_prints(program, "5");
}

#[test]
fn a_program_may_use_the_name_of_the_bundled_module() {
    let program = r#"mod bundled { pub const DISCS: usize = 3; }
        fn main() { print!("{}", hanoi::CLASSIC[bundled::DISCS]); }"#;
    Folder::beside_checkout().assert_prints(program, "7");
}

#[test]
fn a_macro_that_reads_this_machine_is_refused() {
    Folder::beside_checkout().assert_refused(
        r#"fn main() { let _ = include_str!("main.rs"); }"#,
        &["`include_str!` reads this machine"],
    );
}

#[test]
fn a_procedural_macro_is_refused() {
    Folder::beside_checkout().assert_refused(
        "#[proconio::derive_readable] struct Disc(u8); fn main() {}",
        &["`derive_readable` is a procedural macro"],
    );
}
