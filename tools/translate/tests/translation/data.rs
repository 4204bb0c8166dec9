//! Static data, and the instructions that copy and fill memory.

use crate::{Ending, STACK_BYTES, assert_same, module};
use fastrand::Rng;
use itertools::Itertools;

const ADDRESS: usize = 100;
/// Zero, and bytes that need care in a C string.
const AWKWARD_BYTES: &[u8] = b"\0\x01?/\"\\7\n\xff";
const WRITE_ALL: &str = "(call $write (i32.const 1) (i64.const 0) (i64.const 65536))";

fn segment(bytes: &[u8]) -> String {
    let escaped = bytes.iter().map(|byte| format!("\\{byte:02x}")).join("");
    format!(r#"(data (i64.const {ADDRESS}) "{escaped}")"#)
}

/// Runs of one byte, each of up to 27 bytes.
fn random_runs(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut run = || vec![*rng.choice(AWKWARD_BYTES).unwrap(); rng.usize(..4).pow(3)];
    (0..count).flat_map(|_| run()).collect()
}

#[test]
fn every_byte_and_every_run_arrives() {
    let mut bytes = random_runs(&mut Rng::with_seed(1), 300);
    bytes.extend(0..=255);
    assert_same(&segment(&bytes), WRITE_ALL, Ending::Returns);
}

#[test]
fn arrays_with_elements_of_any_size_arrive() {
    let rng = &mut Rng::with_seed(2);
    let mut bytes = Vec::new();
    while bytes.len() < 50_000 {
        let run_count = rng.usize(1..12);
        bytes.extend(random_runs(rng, run_count).repeat(rng.usize(1..20)));
    }
    assert_same(&segment(&bytes), WRITE_ALL, Ending::Returns);
}

#[test]
fn a_long_array_costs_little_more_than_a_short_one() {
    let rng = &mut Rng::with_seed(3);
    let cost = |bytes: &[u8]| {
        hanoi_translate::translate(&module(&segment(bytes), ""), STACK_BYTES).unwrap().data_bytes
    };
    for run_count in 2..30 {
        // Elements that repeat within themselves are the hard case.
        let mut element = random_runs(rng, run_count).repeat(rng.usize(1..20));
        element.push(b'x');
        let short = cost(&element.repeat(4));
        let long = cost(&element.repeat(60_000 / element.len()));
        assert!(long <= short + 200, "{short} bytes became {long}");
    }
}

#[test]
fn a_copy_may_overlap_or_be_empty() {
    let code = format!(
        "(memory.copy (i64.const 103) (i64.const 100) (i64.const 200))
        (memory.copy (i64.const 0) (i64.const 65536) (i64.const 0))
        {WRITE_ALL}"
    );
    assert_same(&segment(&(0..=255).collect_vec()), &code, Ending::Returns);
}

#[test]
fn a_fill_takes_the_lowest_byte() {
    let fill = "(memory.fill (i64.const 200) (i32.const 0x1234) (i64.const 9))";
    assert_same("", &format!("{fill} {WRITE_ALL}"), Ending::Returns);
}
