//! What a name on the command line gives.

use super::{all_snippets, beside_checkout, snippet, with_library};

#[track_caller]
fn assert_gives(name: &str, item: &str) {
    let folder = beside_checkout();
    assert_eq!(snippet(&folder, &[name]), snippet(&folder, &[item]));
}

#[track_caller]
fn assert_refused(name: &str, message: &str) {
    assert_eq!(beside_checkout().expect(&["snippet", name], 2, &[message]), "");
}

#[test]
fn a_module_gives_all_its_items() {
    beside_checkout().expect(&["snippet", "tables"], 0, &["const CLASSIC", "const FOUR_PEGS"]);
}

#[test]
fn a_path_gives_its_item() {
    assert_gives("hanoi::pow_mod", "pow_mod");
}

#[test]
fn a_method_gives_its_type() {
    assert_gives("least_cost", "Rules");
}

#[test]
fn a_method_with_its_type_comes_before_a_module_of_that_name() {
    assert_gives("Rules::moves", "Rules");
}

#[test]
fn a_usual_name_gives_its_item() {
    for (name, item) in [
        ("modpow", "pow_mod"),
        ("BigInt", "Natural"),
        ("fast_io", "Io"),
        ("bfs", "Search"),
        ("kthmove", "kth_move"),
    ] {
        assert_gives(name, item);
    }
}

#[test]
fn the_list_gives_each_length() {
    let folder = beside_checkout();
    let list = snippet(&folder, &["--list"]);
    for (row, snippet) in list.lines().zip(all_snippets(&folder)) {
        assert!(row.contains(&format!(" {} lines", snippet.text.lines().count())), "{row}");
    }
}

#[test]
fn a_snippet_follows_an_edit_of_the_library() {
    let folder = with_library("pub const N: u8 = 1;");
    assert!(snippet(&folder, &["N"]).contains("= 1;"));
    folder.write("src/lib.rs", "pub const N: u8 = 2;");
    assert!(snippet(&folder, &["N"]).contains("= 2;"));
}

#[test]
fn an_item_that_is_asked_for_twice_is_printed_once() {
    let folder = beside_checkout();
    assert_eq!(snippet(&folder, &["Rules", "least_cost"]), snippet(&folder, &["Rules"]));
}

#[test]
fn the_editor_pastes_what_the_command_prints() {
    let folder = with_library(
        r#"macro_rules! twice { ($text:literal) => { concat!($text, $text) } }
        pub const PRICES: &str = twice!("\\$1\n");"#,
    );
    assert_eq!(all_snippets(&folder)[0].text, snippet(&folder, &["PRICES"]));
}

#[test]
fn a_method_of_several_types_gives_the_first_and_names_the_others() {
    let folder = with_library(
        "pub struct Disc;
        impl Disc { pub fn size(&self) {} }
        pub struct Tower;
        impl Tower { pub fn size(&self) {} }",
    );
    let text = folder.expect(&["snippet", "size"], 0, &["the library also has `Tower::size`"]);
    assert_eq!(text, snippet(&folder, &["Disc"]));
    assert_eq!(snippet(&folder, &["Tower::size"]), snippet(&folder, &["Tower"]));
}

#[test]
fn a_marker_is_refused_for_needing_proconio() {
    assert_refused("U64", "`U64` needs proconio");
}

#[test]
fn only_a_close_name_is_suggested() {
    assert_refused("pow_mdo", "the nearest is `pow_mod`");
    assert_refused("segtree", "no `segtree`; --list");
    assert_refused("leastcost", "the nearest is `least_cost`");
}
