//! Crates that a user has added.

use super::Folder;

#[test]
fn a_feature_that_an_unused_crate_switches_on_holds() {
    let manifest = "[dependencies]\ncommon.path = 'common'\nunused.path = 'unused'";
    let folder = Folder::project("", manifest);
    let common = r#"pub const BITS: u8 = if cfg!(feature = "wide") { 64 } else { 32 };"#;
    folder.package("common", "common", common, "[features]\nwide = []");
    let switches_on = "[dependencies]\ncommon = { path = '../common', features = ['wide'] }";
    folder.package("unused", "unused", "", switches_on);
    folder.assert_prints(r#"fn main() { print!("{}", common::BITS) }"#, "64");
}

/// A project with a crate `num`, which no bundle could hold.
fn project_with_num() -> Folder {
    let folder = Folder::project("", "[dependencies]\nnum.path = 'num'");
    folder.package("num", "num", r#"pub fn gcd() -> &'static str { env!("PATH") }"#, "");
    folder
}

#[test]
fn a_local_name_hides_a_crate() {
    let program = r#"use std::num::Wrapping;
        mod num { pub fn gcd() -> u8 { 3 } }
        mod inner {
            use super::*;
            pub fn gcd() -> u8 { num::gcd() }
        }
        fn imported() -> bool {
            use std::num;
            num::NonZeroU8::new(1).is_some()
        }
        fn main() {
            let num = 2;
            print!("{} {} {} {}", Wrapping(num), num::gcd(), inner::gcd(), imported());
        }"#;
    project_with_num().assert_prints(program, "2 3 3 true");
}

#[test]
fn an_import_that_a_template_never_uses_is_left_out() {
    let program = r#"#![allow(unused)]
        use num::{gcd, *};
        fn main() { print!("1") }"#;
    let bundle = project_with_num().assert_prints(program, "1");
    assert!(!bundle.contains("num"), "{bundle}");
}

#[test]
fn a_cfg_from_a_build_script_holds() {
    let folder = Folder::project("", "[dependencies]\nprobing.path = 'probing'");
    folder.package("probing", "probing", "pub const IS_PROBED: bool = cfg!(probed);", "");
    let script = r#"fn main() {
        println!("cargo::rustc-check-cfg=cfg(probed)");
        println!("cargo::rustc-cfg=probed");
    }"#;
    folder.sandbox.write("probing/build.rs", script);
    folder.assert_prints(r#"fn main() { print!("{}", probing::IS_PROBED) }"#, "true");
}

/// The program knows version 2 of `the-lib` as `new`. Our library uses version 1 through `user`.
fn project_with_two_versions() -> Folder {
    let manifest = "[dependencies]
        new = { path = 'new', package = 'the-lib' }
        user.path = 'user'
        [workspace]
        exclude = ['new', 'user']";
    let folder = Folder::project("pub use user::{self, twice};", manifest);
    folder.package("new", "the-lib", "pub fn version() -> u8 { 2 }", "version = '2.0.0'");
    let old = "#![no_std]
        extern crate alloc;
        pub fn version() -> u8 { inner::all()[0] }
        mod inner { pub fn all() -> alloc::vec::Vec<u8> { alloc::vec![1] } }
        #[macro_export]
        macro_rules! version { () => { $crate::version() } }";
    folder.package("user/old", "the-lib", old, "version = '1.0.0'");
    let user = "#[macro_use]
        extern crate the_lib;
        pub mod inner { pub fn old() -> [u8; 2] { [version!(), ::the_lib::version()] } }
        #[macro_export]
        macro_rules! twice { ($n:expr) => { 2 * $n } }";
    folder.package("user", "user", user, "[dependencies]\nthe-lib.path = 'old'");
    folder
}

const USES_TWO_VERSIONS: &str = r#"use hanoi::twice;
    fn main() { print!("{} {:?}", twice!(new::version()), hanoi::user::inner::old()); }"#;

#[test]
fn two_versions_of_a_crate_stay_apart() {
    project_with_two_versions().assert_prints(USES_TWO_VERSIONS, "4 [1, 1]");
}

#[test]
fn a_method_stays_if_a_macro_that_stays_an_import_could_call_it() {
    let library = "pub struct Row; impl Row { pub fn width(&self) -> usize { 7 } }";
    let folder = Folder::project(library, "[dependencies]\nitertools = '0.14'");
    let program = "fn main() { let _ = itertools::izip!([hanoi::Row]); }";
    assert!(!folder.bundle(program).contains("fn width"));
    folder.submit("main.rs".as_ref(), &["--keep-imports"], 0, &["fn width"]);
}

#[test]
fn documentation_that_a_macro_reads_from_this_machine_is_left_out() {
    let library = r#"macro_rules! five { () => { #[doc = env!("PATH")] pub const FIVE: u8 = 5; } }
        five!();"#;
    Folder::project(library, "").assert_prints(r#"fn main() { print!("{}", hanoi::FIVE) }"#, "5");
}

#[test]
fn a_refusal_names_the_crate_that_the_user_added() {
    let folder = Folder::project("", "[dependencies]\nadded.path = 'added'");
    folder.package("added", "added", "pub use inner::HOME;", "[dependencies]\ninner.path = 'in'");
    folder.package("added/in", "inner", r#"pub const HOME: &str = env!("PATH");"#, "");
    let parts = ["cannot inline `added`", "in `inner`, `env!` reads this machine"];
    folder.assert_refused(r#"fn main() { print!("{}", added::HOME) }"#, &parts);
}

#[test]
fn a_crate_that_is_missing_brings_the_line_that_adds_it() {
    let folder = Folder::project("", "");
    folder.assert_refused("use ac_library::Dsu; fn main() {}", &["cargo add ac-library-rs@0.2 "]);
    folder.assert_refused("extern crate bnum; fn main() {}", &["cargo add bnum "]);
}

#[test]
#[ignore = "downloads and builds crates that contest programs use"]
fn contest_crates_bundle() {
    let manifest = "[dependencies]
        ac-library-rs = '0.2'
        superslice = '1'
        num = '0.4'
        num-traits = '0.2'
        petgraph = '0.8'";
    let folder = Folder::project("", manifest);
    let assert_fits = |limit: usize, expression: &str| {
        let program = format!(r#"fn main() {{ print!("{{:?}}", {{ {expression} }}); }}"#);
        let size = folder.assert_same(&program).len();
        assert!(size < limit, "{size} bytes for {expression}");
    };
    assert_fits(
        50_000,
        "use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
        let tree = Segtree::<Max<i64>>::from(vec![3, 9]);
        (Dsu::new(3).merge(0, 1), tree.prod(..), Mint::new(3).pow(100) / 7)",
    );
    assert_fits(50_000, "use superslice::Ext; [1, 2, 2, 5].upper_bound(&2)");
    assert_fits(50_000, "use num_traits::{pow, Zero}; (u64::zero(), pow(3u64, 20))");
    assert_fits(50_000, "num::integer::gcd(12u64, 18)");
    assert_fits(
        500_000,
        "(num::BigUint::from(2u32).pow(200) - 1u32, num::Rational64::new(2, 6) + 1)",
    );
    assert_fits(
        500_000,
        "let graph = petgraph::graph::UnGraph::<(), u32>::from_edges([(0, 1, 2), (1, 2, 3)]);
        let distances = petgraph::algo::dijkstra(&graph, 0.into(), None, |edge| *edge.weight());
        distances.into_values().max()",
    );
}
