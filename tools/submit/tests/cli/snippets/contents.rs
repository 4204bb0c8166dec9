//! What a snippet holds, and what it leaves out.

use super::{Snippet, all_snippets, beside_checkout, run, snippet, with_library};

#[test]
fn no_snippet_has_a_dead_helper_or_import() {
    let folder = beside_checkout();
    let mut library = String::new();
    for (index, Snippet { text, .. }) in all_snippets(&folder).iter().enumerate() {
        // What a library exports counts as used, so rustc names just what that does not need.
        let exported = text
            .replace("#[allow(unused_imports)]\nuse", "pub use")
            .replace("#[allow(unused)]\nmod", "mod");
        assert!(!exported.contains("allow(unused") && !exported.contains("allow(dead_code"));
        library += &format!("pub mod snippet{index} {{\n{exported}}}\n");
    }
    folder.write("lib.rs", library);
    let mut rustc = folder.program("rustc");
    rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata", "--error-format=short"]);
    let output = rustc.args(["-Wunused", "lib.rs"]).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    // A struct is pasted whole, even if the snippet reads only some of its fields.
    let is_about_item = |line: &&str| line.starts_with("lib.rs") && !line.contains("never read");
    assert_eq!(messages.lines().find(is_about_item), None, "{messages}");
}

#[test]
fn print_classic_moves_fits_a_screen_and_prints_to_any_writer() {
    let folder = beside_checkout();
    let pasted = snippet(&folder, &["print_classic_moves"]);
    assert!(pasted.lines().count() <= 50, "{pasted}");
    let main = r#"fn main() {
        print_classic_moves(&mut std::io::stdout(), 2, |from, to| format!("{from}{to} "));
    }"#;
    assert_eq!(run(&folder, &format!("{main}\n{pasted}")), "01 02 12 ");
}

#[test]
fn every_snippet_is_one_plain_module() {
    for Snippet { name, text } in all_snippets(&beside_checkout()) {
        for leftover in
            ["    mod ", "super::", "crate::", "pub(", "```\n\n", "[`", "proconio::", "alias"]
        {
            assert!(!text.contains(leftover), "{name} holds {leftover:?}:\n{text}");
        }
    }
}

#[test]
fn a_snippet_keeps_its_summary_and_loses_its_example() {
    let folder = with_library(
        "/// Twice [`ONE`].
        ///
        /// For example:
        /// ```
        /// assert_eq!(hanoi::TWO, 2);
        /// ```
        pub const TWO: u8 = 2;
        pub const ONE: u8 = 1;",
    );
    let text = snippet(&folder, &["TWO"]);
    let comments: Vec<_> =
        text.lines().map(str::trim).filter(|line| line.starts_with('/')).collect();
    assert_eq!(comments, ["/// Twice `ONE`."]);
}

#[test]
fn a_returned_type_comes_with_its_methods() {
    let folder = with_library(
        "pub struct Tower(u8);
        impl Tower { pub fn height(&self) -> u8 { self.0 } }
        pub fn build() -> Tower { Tower(3) }",
    );
    let main = r#"fn main() { print!("{}", build().height()) }"#;
    assert_eq!(run(&folder, &format!("{main}\n{}", snippet(&folder, &["build"]))), "3");
}

#[test]
fn helpers_of_one_name_stay_in_their_modules() {
    let folder = with_library(
        "mod left {
            fn helper() -> u8 { 1 }
            pub fn one() -> u8 { helper() }
        }
        pub mod right {
            use crate::left::one;
            fn helper() -> u8 { 20 }
            pub fn sum() -> u8 { one() + helper() }
        }
        pub use left::one;",
    );
    let main = r#"fn main() { print!("{} {}", one(), sum()) }"#;
    let pasted = snippet(&folder, &["one", "sum"]);
    assert_eq!(run(&folder, &format!("{main}\n{pasted}")), "1 21");
}

#[test]
fn a_path_through_a_module_still_leads_there() {
    let folder = with_library(
        "mod tables { pub const FIRST: u8 = 7; }
        pub fn first() -> u8 { crate::tables::FIRST }",
    );
    let main = r#"fn main() { print!("{}", first()) }"#;
    assert_eq!(run(&folder, &format!("{main}\n{}", snippet(&folder, &["first"]))), "7");
}
