//! Without the item that a name means, it would quietly mean another, or bind a variable.

use super::{Trap, assert_avoided};

/// Without its own `which`, the module `real` has the one from its glob.
const REAL: &str = r#"mod base { pub fn which() -> &'static str { "glob" } }
    pub mod real {
        pub use super::base::*;
        pub fn which() -> &'static str { "own" }
    }"#;

#[test]
fn modules_keep_their_own_names_and_imports() {
    assert_avoided(Trap {
        library: r#"mod tables { pub const CLASSIC: u8 = 1; }
            pub mod text {
                use super::tables::CLASSIC as TABLE;
                use std::fmt::Write;
                pub fn add(text: &mut String) { write!(text, "{TABLE}").unwrap() }
            }
            pub mod bytes {
                use std::io::Write;
                const TABLE: u8 = 2;
                pub fn add(bytes: &mut Vec<u8>) { write!(bytes, "{TABLE}").unwrap() }
            }"#,
        main: r#"let mut text = String::new();
            m::text::add(&mut text);
            let mut bytes = text.into_bytes();
            m::bytes::add(&mut bytes);
            print!("{}", String::from_utf8(bytes).unwrap());"#,
        prints: "12",
    });
}

#[test]
fn a_constant_that_is_only_a_width_in_a_format_string_stays() {
    assert_avoided(Trap {
        library: r#"const WIDTH: usize = 3;
            pub fn padded() -> String { format!("{:0WIDTH$}", 7) }"#,
        main: r#"print!("{}", m::padded());"#,
        prints: "007",
    });
}

#[test]
fn an_item_hides_a_glob() {
    assert_avoided(Trap {
        library: r#"mod wide { pub fn which() -> &'static str { "glob" } }
            pub use wide::*;
            pub fn which() -> &'static str { "item" }"#,
        main: r#"print!("{}", m::which());"#,
        prints: "item",
    });
}

#[test]
fn an_import_hides_a_glob() {
    assert_avoided(Trap {
        library: r#"mod wide { pub fn which() -> &'static str { "glob" } }
            pub use wide::*;
            mod narrow { pub fn other() -> &'static str { "import" } }
            pub use narrow::other as which;"#,
        main: r#"print!("{}", m::which());"#,
        prints: "import",
    });
}

#[test]
fn an_item_from_a_macro_hides_a_glob() {
    assert_avoided(Trap {
        library: r#"mod wide { pub fn which() -> &'static str { "glob" } }
            pub use wide::*;
            macro_rules! define {
                ($keyword:tt $name:ident) => { pub $keyword $name() -> &'static str { "macro" } };
            }
            define!(fn which);"#,
        main: r#"print!("{}", m::which());"#,
        prints: "macro",
    });
}

#[test]
fn a_glob_hides_the_prelude() {
    assert_avoided(Trap {
        library: r#"mod wide { pub fn drop(_: u8) { print!("own") } }
            pub use wide::*;"#,
        main: "use m::*;
            drop(0);",
        prints: "own",
    });
}

#[test]
fn a_chain_of_globs_hides_an_outer_scope() {
    assert_avoided(Trap {
        library: "mod chain {
                pub mod inner { pub use std::cmp::*; }
                pub use inner::*;
            }
            pub use chain::*;",
        main: r#"#[allow(unused)]
            fn max(_: u8, _: u8) -> u8 { 0 }
            {
                use m::*;
                print!("{}", max(1, 2));
            }"#,
        prints: "2",
    });
}

#[test]
fn a_constant_in_a_pattern_stays() {
    assert_avoided(Trap {
        library: "const LIMIT: u8 = 5;
            pub fn is_limit(n: u8) -> bool { matches!(n, LIMIT) }",
        main: r#"print!("{}", m::is_limit(0));"#,
        prints: "false",
    });
}

#[test]
fn an_imported_constant_in_a_pattern_stays() {
    assert_avoided(Trap {
        library: "mod other { pub const LIMIT: u8 = 5; }
            use other::LIMIT;
            pub fn is_limit(n: u8) -> bool { match n { LIMIT => true, _ => false } }",
        main: r#"print!("{}", m::is_limit(0));"#,
        prints: "false",
    });
}

#[test]
fn a_constant_from_a_macro_in_a_pattern_stays() {
    assert_avoided(Trap {
        library: "macro_rules! constant { ($name:ident) => { const $name: u8 = 5; } }
            constant!(LIMIT);
            pub fn is_limit(n: u8) -> bool { match n { LIMIT => true, _ => false } }",
        main: r#"print!("{}", m::is_limit(0));"#,
        prints: "false",
    });
}

#[test]
fn a_constant_that_a_macro_imports_for_a_pattern_stays() {
    assert_avoided(Trap {
        library: "mod hidden { pub const LIMIT: u8 = 5; }
            macro_rules! import { () => { use self::hidden::*; } }
            pub fn is_limit(n: u8) -> bool {
                import!();
                match n { LIMIT => true, _ => false }
            }",
        main: r#"print!("{}", m::is_limit(0));"#,
        prints: "false",
    });
}

#[test]
fn a_constant_in_a_pattern_of_the_program_stays() {
    assert_avoided(Trap {
        library: "pub const LIMIT: u8 = 5;",
        main: r#"use m::*;
            print!("{}", matches!(0, LIMIT));"#,
        prints: "false",
    });
}

#[test]
fn an_imported_variant_in_a_pattern_stays() {
    assert_avoided(Trap {
        library: "mod pegs { pub enum Peg { Left, Right } }
            use pegs::Peg::{self, Left};
            pub fn is_right_left() -> bool { match Peg::Right { Left => true, _ => false } }",
        main: r#"print!("{}", m::is_right_left());"#,
        prints: "false",
    });
}

#[test]
fn a_path_leads_through_a_module_that_the_library_renames() {
    assert_avoided(Trap {
        library: &[REAL, "pub use real as alias;"].concat(),
        main: r#"print!("{}", m::alias::which());"#,
        prints: "own",
    });
}

#[test]
fn a_path_leads_through_a_module_that_the_program_renames() {
    assert_avoided(Trap {
        library: REAL,
        main: r#"use m::real as mine;
            print!("{}", mine::which());"#,
        prints: "own",
    });
}

#[test]
fn a_path_that_a_macro_joins_leads_to_the_same_item() {
    assert_avoided(Trap {
        library: REAL,
        main: r#"macro_rules! call { ($module:ident $name:ident) => { m::$module::$name() } }
            print!("{}", call!(real which));"#,
        prints: "own",
    });
}

#[test]
fn an_enum_whose_variants_a_glob_imports_stays() {
    assert_avoided(Trap {
        library: "enum Peg { Left, Right }
            use Peg::*;
            pub fn is_right_left() -> bool { matches!(Right, Left) }",
        main: r#"print!("{}", m::is_right_left());"#,
        prints: "false",
    });
}
