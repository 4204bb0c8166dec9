//! An impl is never named, so it must stay whenever kept code could use it.

use super::{Trap, assert_avoided};

#[test]
fn a_destructor_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            impl Drop for Loud { fn drop(&mut self) { print!("dropped") } }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_for_an_alias_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            type Alias = Loud;
            impl Drop for Alias { fn drop(&mut self) { print!("dropped") } }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_for_a_renamed_type_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            mod other {
                use super::Loud as Renamed;
                impl Drop for Renamed { fn drop(&mut self) { print!("dropped") } }
            }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_from_a_macro_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            macro_rules! loud {
                ($t:ty) => { impl Drop for $t { fn drop(&mut self) { print!("dropped") } } };
            }
            loud!(Loud);"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_inside_an_unused_function_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            fn idle() {
                type Local = Loud;
                impl Drop for Local { fn drop(&mut self) { print!("dropped") } }
            }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_inside_an_unnamed_constant_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            const _: () = {
                impl Drop for Loud { fn drop(&mut self) { print!("dropped") } }
            };"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_from_a_macro_that_is_passed_to_another_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            macro_rules! loud {
                ($t:ty) => { impl Drop for $t { fn drop(&mut self) { print!("dropped") } } };
            }
            macro_rules! apply { ($name:ident) => { $name!(Loud); } }
            mod other {
                use super::Loud;
                apply!(loud);
            }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_stays_though_an_unused_type_is_named_drop() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            mod other { pub struct Drop; }
            impl Drop for Loud { fn drop(&mut self) { print!("dropped") } }"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_for_an_alias_from_a_macro_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            macro_rules! loud {
                ($t:ty) => { impl Drop for $t { fn drop(&mut self) { print!("dropped") } } };
            }
            macro_rules! alias { ($name:ident) => { type $name = Loud; } }
            alias!(Made);
            loud!(Made);"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn a_destructor_that_is_passed_to_a_macro_stays() {
    assert_avoided(Trap {
        library: r#"pub struct Loud;
            macro_rules! second { ($first:item, $second:item) => { $second } }
            second!(struct First;, impl Drop for Loud { fn drop(&mut self) { print!("dropped") } });"#,
        main: "let _loud = m::Loud;",
        prints: "dropped",
    });
}

#[test]
fn an_impl_from_a_macro_comes_before_one_for_a_reference() {
    assert_avoided(Trap {
        library: r#"pub trait Show { fn show(self) -> &'static str; }
            pub struct Disc;
            impl Show for &Disc {
                fn show(self) -> &'static str { "reference" }
            }
            macro_rules! by_value {
                ($($t:ty)*) => { $(impl Show for $t { fn show(self) -> &'static str { "value" } })* };
            }
            by_value!(Disc);"#,
        main: r#"use m::Show;
            print!("{}", m::Disc.show());"#,
        prints: "value",
    });
}

#[test]
fn an_impl_for_a_projection_comes_before_one_for_a_reference() {
    assert_avoided(Trap {
        library: r#"pub trait Show { fn show(self) -> &'static str; }
            pub struct Disc;
            impl Show for &Disc {
                fn show(self) -> &'static str { "reference" }
            }
            pub trait Project { type To; }
            pub struct Unnamed;
            impl Project for Unnamed { type To = Disc; }
            impl Show for <Unnamed as Project>::To {
                fn show(self) -> &'static str { "value" }
            }"#,
        main: r#"use m::Show;
            print!("{}", m::Disc.show());"#,
        prints: "value",
    });
}

#[test]
fn an_impl_stays_though_its_parameter_is_named_like_an_unused_type() {
    assert_avoided(Trap {
        library: r#"pub trait Show { fn show(self) -> &'static str; }
            struct Item;
            impl Show for &Option<u8> {
                fn show(self) -> &'static str { "reference" }
            }
            impl<Item> Show for Option<Item> {
                fn show(self) -> &'static str { "value" }
            }"#,
        main: r#"use m::Show;
            print!("{}", Some(1u8).show());"#,
        prints: "value",
    });
}

#[test]
fn an_impl_stays_though_an_array_length_names_an_unused_type() {
    assert_avoided(Trap {
        library: r#"pub trait Show { fn show(self) -> &'static str; }
            pub struct Disc;
            struct Item;
            impl Show for &[Disc] {
                fn show(self) -> &'static str { "slice" }
            }
            impl Show for [Disc; std::mem::size_of::<Item>() + 1] {
                fn show(self) -> &'static str { "array" }
            }"#,
        main: r#"use m::Show;
            print!("{}", [m::Disc].show());"#,
        prints: "array",
    });
}

#[test]
fn the_impls_of_an_operator_decide_the_type_of_a_literal() {
    assert_avoided(Trap {
        library: "pub struct Bits;
            impl std::ops::Add<u8> for Bits {
                type Output = u32;
                fn add(self, _: u8) -> u32 { 8 }
            }
            macro_rules! add {
                ($operator:ident, $t:ty) => {
                    impl std::ops::$operator<$t> for Bits {
                        type Output = u32;
                        fn add(self, _: $t) -> u32 { 32 }
                    }
                };
            }
            add!(Add, i32);",
        main: r#"print!("{}", m::Bits + 1);"#,
        prints: "32",
    });
}
