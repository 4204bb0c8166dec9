//! What is not translated is refused by name.

use crate::{STACK_BYTES, module};
use hanoi_translate::{Unsupported, translate};

const THREAD_MARKS: &str = r#"(import "host" "host_spawned" (func $spawn))
    (import "host" "host_joining" (func $join))
    (func $work)
    (func $start_helper (call $spawn))"#;

#[test]
fn each_unsupported_form_is_named() {
    for (definitions, code, name) in [
        ("", "(drop (f64.const 1))", "floating point"),
        (r#"(import "env" "puts" (func $puts))"#, "(call $puts)", "`puts`"),
        ("", "(drop (memory.grow (i64.const 1)))", "MemoryGrow"),
        ("(global $one i32 (i32.const 1))", "(drop (global.get $stack))", "GlobalGet"),
        ("", "(call $i64 (global.get $stack))", "stack frame"),
        ("(func $first) (start $first)", "", "start section"),
        ("(table 1 funcref) (table 1 funcref)", "", "second table"),
        ("(table 1 funcref (ref.func $i32))", "", "initial value"),
        ("(table 1 funcref) (elem (i32.const 0) funcref (ref.func $i32))", "", "plain list"),
        ("(memory i64 1)", "", "second memory"),
        (r#"(data (offset (i64.add (i64.const 1) (i64.const 2))) "a")"#, "", "computed offset"),
    ] {
        let error = translate(&module(definitions, code), STACK_BYTES).unwrap_err();
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn a_foreign_function_that_is_never_called_is_no_fault() {
    let wasm = module(r#"(import "env" "puts" (func $puts)) (func (call $puts))"#, "");
    assert!(!translate(&wasm, STACK_BYTES).unwrap().text.contains("puts"));
}

#[test]
fn a_thread_is_accepted_if_every_path_joins_it_first() {
    for code in [
        "call $spawn call $join",
        "call $start_helper call $join",
        "block call $spawn br 0 call $work end call $join",
        "call $spawn block i32.const 1 br_if 0 call $join return end call $join",
        "loop call $spawn call $join i32.const 0 br_if 0 end",
    ] {
        assert!(translate(&module(THREAD_MARKS, code), STACK_BYTES).is_ok(), "{code}");
    }
}

#[test]
fn a_thread_is_refused_if_some_path_works_or_ends_before_the_join() {
    for code in [
        "call $spawn",
        "call $start_helper",
        "call $spawn call $work call $join",
        "call $start_helper call $work call $join",
        "call $spawn call $spawn call $join call $join",
        "call $spawn loop i32.const 0 br_if 0 end call $join",
        "call $spawn block i32.const 1 br_if 0 call $join end",
    ] {
        let error = translate(&module(THREAD_MARKS, code), STACK_BYTES).unwrap_err();
        assert_eq!(error.downcast_ref(), Some(&Unsupported::ConcurrentThreads), "{code}");
    }
}
