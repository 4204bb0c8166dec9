//! Branches, calls, the order of effects, and stack frames.

use crate::{Ending, assert_same};
use itertools::Itertools;

/// Runs `code`, which gives an `i32`, for each `$n` from 0 to 5.
#[track_caller]
fn assert_same_for_each_n(definitions: &str, code: &str, ending: Ending) {
    let function = format!("(func $f (param $n i32) (result i32) (local $sum i32) {code})");
    let calls = (0..6).map(|n| format!("(call $i32 (call $f (i32.const {n})))")).join("");
    assert_same(&format!("{definitions} {function}"), &calls, ending);
}

#[test]
fn a_loop_repeats_until_a_branch_leaves_it() {
    let code = "block $done loop $again
            local.get $n i32.eqz br_if $done
            local.get $sum local.get $n i32.add local.set $sum
            local.get $n i32.const 1 i32.sub local.tee $n i32.const 3 i32.ne br_if $again
        end nop end
        local.get $sum";
    assert_same_for_each_n("", code, Ending::Returns);
}

#[test]
fn a_block_and_an_if_give_their_values() {
    let code = "local.get $n
        local.get $n if (result i32) i32.const 10 else i32.const 20 end i32.add
        block (result i32) i32.const 100 local.get $n br_if 0 drop i32.const 200 end i32.add";
    assert_same_for_each_n("", code, Ending::Returns);
}

#[test]
fn a_table_of_branches_reaches_each_target() {
    let code = "block $c block $b block $a local.get $n br_table $a $c $b $a $c end
        i32.const 1 return block unreachable end end
        i32.const 2 br 1 end i32.const 3";
    assert_same_for_each_n("", code, Ending::Returns);
}

#[test]
fn a_trap_keeps_the_output_before_it() {
    let code = "block local.get $n i32.const 3 i32.eq br_if 0 local.get $n return end unreachable";
    assert_same_for_each_n("", code, Ending::Traps);
}

#[test]
fn an_operand_keeps_the_value_that_it_had() {
    let bump = "(func $bump (result i32)
        (i32.store (i64.const 64) (i32.add (i32.load (i64.const 64)) (i32.const 9)))
        (i32.load (i64.const 64)))";
    let code = "local.get $n (local.tee $n (i32.const 7)) i32.sub
        (i32.load (i64.const 64)) (i32.store (i64.const 64) (local.get $n)) i32.xor
        (i32.load (i64.const 64)) call $bump call $bump i32.mul i32.add i32.add
        local.get $n (local.set $n (call $bump)) local.get $n i32.mul i32.add";
    assert_same_for_each_n(bump, code, Ending::Returns);
}

#[test]
fn a_pointer_calls_its_function_and_traps_on_another_type() {
    let definitions = "(type $step (func (param i32) (result i32)))
        (table 8 funcref) (elem (i32.const 1) $twice $moves $twice $i32)
        (func $twice (type $step) (i32.shl (local.get 0) (i32.const 1)))
        (func $moves (type $step) (if (result i32) (local.get 0)
            (then (i32.or
                (call $twice (call $moves (i32.sub (local.get 0) (i32.const 1))))
                (i32.const 1)))
            (else (i32.const 0))))";
    let code = "(call_indirect (type $step) (i32.const 9) (i32.add (local.get $n) (i32.const 1)))";
    assert_same_for_each_n(definitions, code, Ending::Traps);
}

#[test]
fn each_call_has_its_own_aligned_frame() {
    for (rounding, alignment) in [("", 16), ("i64.const -256 i64.and", 256)] {
        let function = format!(
            "(func $down (param $n i64) (local $old i64) (local $frame i64)
            global.get $stack local.set $old
            local.get $n i64.const 1 i64.sub drop
            local.get $old i64.const 128 i64.sub {rounding}
            local.tee $frame global.set $stack
            (i64.store (local.get $frame) (local.get $n))
            (i64.store offset=120 (local.get $frame) (i64.const -1))
            (if (i64.ne (local.get $n) (i64.const 20))
                (then (call $down (i64.add (local.get $n) (i64.const 1)))))
            (call $i64 (i64.load (local.get $frame)))
            (call $i64 (i64.rem_u (local.get $frame) (i64.const {alignment})))
            (global.set $stack (local.get $old)))"
        );
        assert_same(&function, "(call $down (i64.const 0))", Ending::Returns);
    }
}
