//! Without the method that a call finds first, it would quietly find the next.

use super::{Trap, assert_avoided};

/// A method that `Row` lacks is looked up in `Vec`.
const ROW: &str = "pub struct Row(pub Vec<u8>);
    impl std::ops::Deref for Row {
        type Target = Vec<u8>;
        fn deref(&self) -> &Vec<u8> { &self.0 }
    }";

#[test]
fn an_inherent_method_comes_before_that_of_a_deref_target() {
    assert_avoided(Trap {
        library: &[
            ROW,
            "impl Row {
                pub fn len(&self) -> usize { 7 }
                pub fn unused_method() {}
            }",
        ]
        .concat(),
        main: r#"print!("{}", m::Row(vec![]).len());"#,
        prints: "7",
    });
}

#[test]
fn a_method_that_a_macro_calls_stays() {
    assert_avoided(Trap {
        library: &[
            ROW,
            "impl Row { pub fn capacity(&self) -> usize { 7 } }
            #[macro_export]
            macro_rules! call { ($value:expr, $method:ident) => { $value.$method() } }",
        ]
        .concat(),
        main: r#"print!("{}", hanoi::call!(m::Row(vec![]), capacity));"#,
        prints: "7",
    });
}

#[test]
fn a_method_that_a_macro_names_stays() {
    assert_avoided(Trap {
        library: &[
            ROW,
            "macro_rules! method {
                ($name:ident) => { impl Row { pub fn $name(&self) -> usize { 7 } } };
            }
            method!(len);",
        ]
        .concat(),
        main: r#"print!("{}", m::Row(vec![]).len());"#,
        prints: "7",
    });
}

#[test]
fn a_method_from_a_macro_inside_an_impl_stays() {
    assert_avoided(Trap {
        library: &[
            ROW,
            "macro_rules! method { () => { pub fn len(&self) -> usize { 7 } } }
            impl Row { method!(); }",
        ]
        .concat(),
        main: r#"print!("{}", m::Row(vec![]).len());"#,
        prints: "7",
    });
}

#[test]
fn an_inherent_method_comes_before_that_of_a_trait() {
    assert_avoided(Trap {
        library: r#"pub struct Disc;
            impl Disc { pub fn to_string(&self) -> &'static str { "inherent" } }
            impl std::fmt::Display for Disc {
                fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("trait") }
            }"#,
        main: r#"print!("{}", m::Disc::to_string(&m::Disc));"#,
        prints: "inherent",
    });
}

#[test]
fn the_method_that_write_calls_stays() {
    assert_avoided(Trap {
        library: r#"use std::fmt::{Arguments, Result, Write};
            pub struct Sink;
            impl Sink {
                pub fn write_fmt(&mut self, _: Arguments) -> Result { Ok(print!("inherent")) }
            }
            impl Write for Sink {
                fn write_str(&mut self, _: &str) -> Result { Ok(print!("trait")) }
            }"#,
        main: r#"#[allow(unused)]
            use std::fmt::Write;
            write!(m::Sink, "text").unwrap();"#,
        prints: "inherent",
    });
}

#[test]
fn a_trait_that_is_only_in_scope_stays() {
    assert_avoided(Trap {
        library: "mod hidden {
                pub trait Early: Sized {
                    fn count_ones(self) -> u32 { 77 }
                    fn unused_default() {}
                }
                impl Early for Box<u8> {}
            }
            pub use hidden::Early as _;",
        main: r#"use m::*;
            print!("{}", Box::new(1u8).count_ones());"#,
        prints: "77",
    });
}

#[test]
fn a_trait_from_a_macro_stays_in_scope() {
    assert_avoided(Trap {
        library: "mod made {
                macro_rules! make {
                    ($name:ident $method:ident) => {
                        pub trait $name { fn $method(&self) -> usize { 78 } }
                        impl $name for Vec<u8> {}
                    };
                }
                make!(Made first);
            }
            pub use made::*;",
        main: r#"use m::*;
            print!("{:?}", vec![1u8].first());"#,
        prints: "78",
    });
}

#[test]
fn a_standard_trait_stays_in_scope() {
    assert_avoided(Trap {
        library: "use std::borrow::Borrow as _;
            struct Cell;
            impl std::borrow::Borrow<u8> for Cell { fn borrow(&self) -> &u8 { &1 } }
            impl std::ops::Deref for Cell {
                type Target = Target;
                fn deref(&self) -> &Target { &Target }
            }
            struct Target;
            impl Target { fn borrow(&self) -> &u8 { &2 } }
            pub fn borrowed() -> &'static u8 { Cell.borrow() }",
        main: r#"print!("{}", m::borrowed());"#,
        prints: "1",
    });
}

#[test]
fn an_override_that_only_std_calls_stays() {
    assert_avoided(Trap {
        library: "pub struct Three;
            impl Iterator for Three {
                type Item = u8;
                fn next(&mut self) -> Option<u8> { None }
                fn size_hint(&self) -> (usize, Option<usize>) { (3, None) }
            }",
        main: r#"print!("{:?}", m::Three.chain([]).size_hint());"#,
        prints: "(3, None)",
    });
}

#[test]
fn an_override_that_only_a_default_calls_stays() {
    assert_avoided(Trap {
        library: "pub trait Layers {
                fn outer(&self) -> u8 { self.inner() }
                fn inner(&self) -> u8 { 1 }
            }
            impl Layers for u8 { fn inner(&self) -> u8 { 2 } }",
        main: r#"use m::Layers;
            print!("{}", 0u8.outer());"#,
        prints: "2",
    });
}

#[test]
fn a_method_for_its_own_crate_stays_hidden_from_the_program() {
    assert_avoided(Trap {
        library: "pub struct Peg;
            impl Peg {
                pub(crate) fn which(&self) -> u8 { 1 }
                pub fn own(&self) -> u8 { self.which() }
            }",
        main: r#"trait Mine { fn which(&self) -> u8 { 2 } }
            impl Mine for m::Peg {}
            print!("{} {}", m::Peg.own(), m::Peg.which());"#,
        prints: "1 2",
    });
}
