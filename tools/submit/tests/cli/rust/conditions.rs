//! Code behind `#[cfg]`.

use super::Folder;

#[track_caller]
fn assert_module_is_left_out(predicate: &str) {
    let folder = Folder::beside_checkout();
    folder.sandbox.write("private.rs", r#"const SECRET: &str = include_str!("/home/me/notes");"#);
    let bundle = folder.bundle(&format!("#[cfg({predicate})]\nmod private;\nfn main() {{}}"));
    assert!(!bundle.contains("private") && !bundle.contains("SECRET"), "{bundle}");
}

#[test]
fn a_module_behind_a_cfg_of_the_users_own_is_left_out() {
    assert_module_is_left_out("local");
    assert_module_is_left_out(r#"mode = "debug""#);
    assert_module_is_left_out("all(unix, local)");
}

#[test]
fn a_module_behind_debug_assertions_is_left_out() {
    assert_module_is_left_out("debug_assertions");
}

#[test]
fn a_module_behind_a_feature_is_left_out() {
    assert_module_is_left_out(r#"feature = "local""#);
}

#[test]
fn the_other_branch_takes_the_place_of_private_code() {
    let program = r#"#[cfg(debug_assertions)]
        macro_rules! trace { () => { print!("secret") } }
        #[cfg(not(debug_assertions))]
        macro_rules! trace { () => { print!("quiet") } }
        fn main() { trace!(); }"#;
    let bundle = Folder::beside_checkout().assert_prints(program, "quiet");
    assert!(!bundle.contains("secret"), "{bundle}");
}

#[test]
fn a_conditional_path_chooses_the_file() {
    let folder = Folder::beside_checkout();
    folder.sandbox.write("trace.rs", r#"pub const KIND: &str = "secret";"#);
    folder.sandbox.write("quiet.rs", r#"pub const KIND: &str = "quiet";"#);
    let program = r#"#[cfg_attr(not(local), path = "quiet.rs")]
        mod trace;
        fn main() { print!("{}", trace::KIND); }"#;
    folder.assert_prints(program, "quiet");
}

#[test]
fn what_depends_on_the_machine_is_left_to_the_judge() {
    let program = r#"#[cfg(windows)]
        const SYSTEM: &str = "Windows";
        #[cfg(not(windows))]
        const SYSTEM: &str = "another";
        fn main() { print!("{SYSTEM} {}", cfg!(target_pointer_width = "32")); }"#;
    assert!(Folder::beside_checkout().bundle(program).starts_with(program));
}

const ASKS_FOR_THE_JUDGE: &str = r#"#[cfg(not(ONLINE_JUDGE))]
    const PLACE: &str = "at home";
    #[cfg(ONLINE_JUDGE)]
    const PLACE: &str = "online";
    fn main() { print!("{PLACE}"); }"#;

#[test]
fn online_judge_is_set_for_a_judge_that_sets_it() {
    let folder = Folder::beside_checkout();
    let settings = "url = 'https://codeforces.com/problemset/problem/392/B'";
    folder.sandbox.write("cases/problem.toml", settings);
    let bundle = folder.bundle(ASKS_FOR_THE_JUDGE);
    assert_eq!(folder.run(&bundle, "rustc", "2021").output, "online");
}

#[test]
fn online_judge_is_not_set_for_another_judge() {
    Folder::beside_checkout().assert_prints(ASKS_FOR_THE_JUDGE, "at home");
}

#[test]
fn online_judge_is_not_set_in_a_library_as_in_the_native_build() {
    let folder = Folder::project("pub const IS_ONLINE: bool = cfg!(ONLINE_JUDGE);", "");
    folder.sandbox.write("cases/problem.toml", "rust_cfgs = ['ONLINE_JUDGE']");
    let bundle = folder.bundle(r#"fn main() { print!("{}", hanoi::IS_ONLINE); }"#);
    assert_eq!(folder.run(&bundle, "rustc", "2021").output, "false");
}

#[test]
fn a_function_named_cfg_is_no_condition() {
    let program = r#"fn cfg(discs: u8) -> u8 { discs }
        fn main() {
            let local = 3;
            print!("{:?}", [cfg(local)]);
        }"#;
    Folder::beside_checkout().assert_prints(program, "[3]");
}

#[test]
fn a_condition_that_a_macro_completes_is_kept() {
    let program = r#"macro_rules! holds { ($name:meta) => { cfg!($name) } }
        macro_rules! has_width { ($bits:literal) => { cfg!(target_pointer_width = $bits) } }
        fn main() { print!("{} {}", holds!(unix), has_width!("16")); }"#;
    Folder::beside_checkout().assert_prints(program, "true false");
}

#[test]
fn tests_are_left_out_whatever_they_hold() {
    let program = r#"#[cfg(test)]
        use missing::Crate;
        #[cfg(test)]
        mod without_a_file;
        #[test]
        fn sample() { assert_eq!(include_str!("sample.txt"), env!("SAMPLE")); }
        #[cfg_attr(test, derive(missing::Derive))]
        struct Pair { #[cfg(test)] extra: u8, first: u8 }
        fn main() {
            #[cfg(all(test, unix))]
            let _ = include_bytes!("sample.txt");
            print!("{} {}", Pair { first: 5 }.first, cfg!(test));
        }"#;
    let bundle = Folder::beside_checkout().assert_prints(program, "5 false");
    assert!(!bundle.contains("sample"), "{bundle}");
}

#[test]
fn arms_fields_and_variants_that_are_off_are_left_out() {
    let program = r#"enum Way { #[cfg(local)] Secret, Plain }
        struct Pair { #[cfg(local)] secret: &'static str, way: Way }
        fn main() {
            let pair = Pair { #[cfg(local)] secret: env!("SECRET"), way: Way::Plain };
            match pair.way {
                #[cfg(local)]
                Way::Secret => print!(include_str!("/home/me/secret")),
                Way::Plain => print!("plain"),
            }
        }"#;
    let bundle = Folder::beside_checkout().assert_prints(program, "plain");
    assert!(!bundle.to_lowercase().contains("secret"), "{bundle}");
}
