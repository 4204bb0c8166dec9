//! What a C file cannot do is refused, with its cause and its place.

use super::submit;
use crate::folder_with;

const NOT_IN_C: &str = "something that a C file does not have";

/// `definition` defines `answer(n: u8) -> u8`, from the second line of the file on.
fn program_with(definition: &str) -> String {
    let main = r#"fn main() { proconio::input! { n: u8 } println!("{}", answer(n)) }"#;
    format!("{main}\n{definition}\n")
}

#[track_caller]
fn assert_refused(definition: &str, parts: &[&str]) {
    submit(&folder_with("cases", &program_with(definition)), &["main.rs"], 2, parts);
}

#[test]
fn floating_point_names_the_function_although_it_is_inlined() {
    assert_refused(
        "fn answer(n: u8) -> u8 { geometry::root(n) }
        mod geometry { pub fn root(n: u8) -> u8 { f64::from(n).sqrt() as u8 } }",
        &["floating point is not supported in C. It is used in `geometry::root`\n"],
    );
}

#[test]
fn a_float_literal_that_becomes_an_integer_is_not_blamed() {
    assert_refused(
        "fn answer(n: u8) -> u8 { half(n).min(1e2 as u8) }
        fn half(n: u8) -> u8 { (n as f32 * 0.51) as u8 }",
        &["It is used in `half`\n"],
    );
}

#[test]
fn floating_point_in_std_names_its_caller() {
    assert_refused(
        r#"fn answer(n: u8) -> u8 { format!("{:.2}", f64::from_bits(n.into())).len() as u8 }"#,
        &["floating point is not supported in C. It is used in `answer`\n"],
    );
}

#[test]
fn an_extern_function_is_named() {
    let definition = r#"extern "C" { fn toupper(c: i32) -> i32; }
        fn answer(n: u8) -> u8 { unsafe { toupper(n.into()) as u8 } }"#;
    let folder = folder_with("cases", &program_with(definition));
    let parts = ["`toupper`, from an `extern` block", "used in `answer`"];
    submit(&folder, &["main.rs"], 2, &parts);
}

#[test]
fn an_extern_static_is_named() {
    let definition = r#"extern "C" { static opterr: i32; }
        fn answer(n: u8) -> u8 { n * unsafe { opterr } as u8 }"#;
    let folder = folder_with("cases", &program_with(definition));
    let parts = ["`opterr`, from an `extern` block", "used in `answer`"];
    submit(&folder, &["main.rs"], 2, &parts);
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs x86")]
fn a_target_feature_is_named_with_its_line() {
    assert_refused(
        "#[target_feature(enable = \"sse2\")]
        unsafe fn fast(n: u8) -> u8 { n }
        fn answer(n: u8) -> u8 { unsafe { fast(n) } }",
        &[NOT_IN_C, "main.rs:2: ", "`sse2`", "#[target_feature"],
    );
}

#[test]
fn a_raw_file_descriptor_is_named_with_its_line() {
    assert_refused(
        "use std::os::unix::io::FromRawFd;
        fn answer(n: u8) -> u8 { std::mem::forget(unsafe { std::fs::File::from_raw_fd(0) }); n }",
        &[NOT_IN_C, "main.rs:2: ", "FromRawFd", "main.rs:3: ", "`File`"],
    );
}

#[test]
fn what_would_compile_and_then_do_less_is_refused() {
    for (expression, name) in [
        ("std::time::Instant::now()", "`Instant`"),
        ("std::env::args()", "`args`"),
        ("std::path::Path::new(\"input.txt\").exists()", "`Path`"),
        ("std::io::pipe()", "`pipe`"),
        ("std::backtrace::Backtrace::capture()", "`Backtrace`"),
        ("std::sync::mpsc::channel::<u8>()", "`channel`"),
        ("std::sync::Condvar::new()", "Condvar`"),
        ("std::thread::sleep(Default::default())", "`sleep`"),
        ("std::panic::catch_unwind(|| ())", "`catch_unwind`"),
    ] {
        let definition = format!("fn answer(n: u8) -> u8 {{ let _ = {expression}; n }}");
        assert_refused(&definition, &[NOT_IN_C, "main.rs:2: ", name]);
    }
}

#[test]
fn a_main_in_the_style_of_c_is_named() {
    let program = r#"#![no_main] #[no_mangle] extern "C" fn main() -> i32 { println!("5"); 0 }"#;
    submit(&folder_with("cases", program), &["main.rs"], 2, &["an ordinary `fn main`"]);
}
