//! Macros go by the order of the text, and attributes act without being named.

use super::{Folder, Trap, assert_avoided};

#[test]
fn each_call_takes_the_definition_above_it() {
    assert_avoided(Trap {
        library: "macro_rules! value { () => { 1 } }
            pub fn first() -> u8 { value!() }
            #[macro_export]
            macro_rules! value { () => { 2 } }
            pub fn second() -> u8 { value!() }",
        main: r#"print!("{} {} {}", m::first(), m::second(), hanoi::value!());"#,
        prints: "1 2 2",
    });
}

#[test]
fn a_macro_from_an_earlier_module_hides_a_standard_one() {
    assert_avoided(Trap {
        library: r#"#[macro_use]
            mod definitions {
                macro_rules! stringify { ($($all:tt)*) => { "own" } }
            }
            pub fn text() -> &'static str { stringify!(standard) }"#,
        main: r#"print!("{}", m::text());"#,
        prints: "own",
    });
}

#[test]
fn a_macro_of_the_program_stays_out_of_the_library() {
    let folder = Folder::project("pub fn ones() -> Vec<u8> { vec![1] }", "");
    let program = r#"macro_rules! vec { ($n:expr) => { 100 + $n } }
        fn main() { print!("{:?} {}", hanoi::ones(), vec![1]); }"#;
    folder.assert_prints(program, "[1] 101");
}

#[test]
fn an_attribute_in_a_macro_call_is_data() {
    assert_avoided(Trap {
        library: "macro_rules! said {
                (#[doc = $doc:literal] #[allow($lint:ident)] $name:ident) => {
                    pub const $name: &str = concat!(stringify!($lint), $doc);
                };
            }
            said! {
                /// words
                #[allow(unused)]
                TEXT
            }",
        main: r#"print!("{}", m::TEXT);"#,
        prints: "unused words",
    });
}

#[test]
fn the_global_allocator_stays() {
    assert_avoided(Trap {
        library: "use std::alloc::{GlobalAlloc, Layout, System};
            use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
            static USED: AtomicBool = AtomicBool::new(false);
            struct Noting;
            #[global_allocator]
            static HEAP: Noting = Noting;
            unsafe impl GlobalAlloc for Noting {
                unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
                    USED.store(true, Relaxed);
                    System.alloc(layout)
                }
                unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
                    System.dealloc(block, layout)
                }
            }
            pub fn is_used() -> bool {
                std::hint::black_box(Box::new(1));
                USED.load(Relaxed)
            }",
        main: r#"print!("{}", m::is_used());"#,
        prints: "true",
    });
}
