//! The C for a module, under UBSan, against the same module in an interpreter.

mod control;
mod data;
mod numbers;
mod refusals;

use hanoi_translate::{ENTRY, translate};
use std::fs;
use std::process::Command;
use wasmi::{Caller, Engine, Extern, Linker, Module, Store};

const STACK_BYTES: u64 = 1 << 20;
/// Each reported value takes this many bytes of the output.
const VALUE_BYTES: usize = 8;

/// A module with the `definitions`, whose entry function runs `code`. Either can report a value by
/// calling `$i32` or `$i64`, or bytes by calling `$write`.
fn module(definitions: &str, code: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
        (import "host" "host_write" (func $write (param i32 i64 i64)))
        {definitions}
        (memory $memory (export "memory") i64 1)
        (global $stack (mut i64) (i64.const 65536))
        (func $i64 (param i64)
            (i64.store (i64.const 0) (local.get 0))
            (call $write (i32.const 1) (i64.const 0) (i64.const 8)))
        (func $i32 (param i32) (call $i64 (i64.extend_i32_u (local.get 0))))
        (func (export "{ENTRY}") {code}))"#
    );
    wat::parse_str(text).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Returns,
    Traps,
}

struct Outcome {
    output: Vec<u8>,
    ending: Ending,
}

fn interpreted(wasm: &[u8]) -> Outcome {
    let engine = Engine::default();
    let mut store = Store::new(&engine, Vec::new());
    let mut linker = Linker::new(&engine);
    let write = |mut caller: Caller<Vec<u8>>, _stream: u32, address: u64, length: u64| {
        let memory = caller.get_export("memory").and_then(Extern::into_memory).unwrap();
        let (bytes, output) = memory.data_and_store_mut(&mut caller);
        output.extend(&bytes[address as usize..][..length as usize]);
    };
    linker.func_wrap("host", "host_write", write).unwrap();

    let module = Module::new(&engine, wasm).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    let result = instance.get_typed_func::<(), ()>(&store, ENTRY).unwrap().call(&mut store, ());
    let ending = if result.is_ok() { Ending::Returns } else { Ending::Traps };
    Outcome { output: store.into_data(), ending }
}

fn compiled(wasm: &[u8]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.c"), translate(wasm, STACK_BYTES).unwrap().text).unwrap();
    let mut cc = Command::new("cc");
    cc.current_dir(&folder).args(["-std=c89", "-pedantic-errors", "-w", "-fsanitize=undefined"]);
    assert!(cc.args(["main.c", "-o", "main"]).status().unwrap().success());

    let ended = Command::new(folder.path().join("main")).output().unwrap();
    let errors = String::from_utf8_lossy(&ended.stderr);
    assert!(ended.status.code().is_some(), "the program crashed: {errors}");
    assert!(!errors.contains("runtime error"), "{errors}");
    let ending = if ended.status.success() { Ending::Returns } else { Ending::Traps };
    Outcome { output: ended.stdout, ending }
}

/// Asserts that both ways to run the [`module`] report the same, and end as expected.
#[track_caller]
fn assert_same(definitions: &str, code: &str, ending: Ending) {
    let wasm = module(definitions, code);
    let expected = interpreted(&wasm);
    let actual = compiled(&wasm);
    assert!(!expected.output.is_empty(), "the module reports nothing");

    let pairs = expected.output.chunks(VALUE_BYTES).zip(actual.output.chunks(VALUE_BYTES));
    for (index, (expected, actual)) in pairs.enumerate() {
        assert_eq!(actual, expected, "value {index}");
    }
    assert_eq!(actual.output.len(), expected.output.len());
    assert_eq!(expected.ending, ending, "in the interpreter");
    assert_eq!(actual.ending, ending, "in C");
}
