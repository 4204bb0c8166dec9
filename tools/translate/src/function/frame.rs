//! A function's stack frame, as a local array.
//!
//! Rust keeps a second stack in memory, below the pointer in global 0. Before its first branch, a
//! function reads that pointer, subtracts the size of its frame, and may round the result down. In
//! C the pointer is `G`, the top of the function's own array, and so is never written back.
//! Recursion then has one stack, as in a native program.

use anyhow::{Result, ensure};
use std::collections::HashMap;
use wasmparser::Operator::{self, *};

const READ_STACK_POINTER: Operator = GlobalGet { global_index: 0 };

/// Gives `None` for a function without a frame.
pub fn declaration(code: &[Operator]) -> Result<Option<String>> {
    let reads = code.iter().filter(|&operator| *operator == READ_STACK_POINTER).count();
    if reads == 0 {
        return Ok(None);
    }
    let prologue = code.split(starts_control_flow).next().unwrap_or_default();
    let bytes = frame_size(prologue);
    ensure!(reads == 1 && bytes > 0, "this way to take a stack frame is not supported");
    ensure!(bytes < 1 << 30, "a stack frame of {bytes} bytes is not supported in C");
    Ok(Some(format!("Frame({bytes})")))
}

fn starts_control_flow(operator: &Operator) -> bool {
    matches!(operator, Br { .. } | BrIf { .. } | BrTable { .. } | If { .. } | Loop { .. })
}

/// How far below the stack pointer the addresses go that the prologue derives from it.
fn frame_size(mut prologue: &[Operator]) -> i64 {
    // A depth is a value's largest possible distance below the pointer, if it comes from there.
    let mut top_depth: Option<i64> = None;
    let mut local_depths: HashMap<u32, Option<i64>> = HashMap::new();
    let mut size = 0;
    while let [operator, rest @ ..] = prologue {
        prologue = rest;
        top_depth = match (operator, rest) {
            (GlobalGet { global_index: 0 }, _) => Some(0),
            (LocalGet { local_index }, _) => local_depths.get(local_index).copied().flatten(),
            (LocalSet { local_index }, _) => {
                local_depths.insert(*local_index, top_depth);
                None
            }
            (LocalTee { local_index }, _) => {
                local_depths.insert(*local_index, top_depth);
                top_depth
            }
            (I64Const { value: bytes }, [I64Sub, rest @ ..]) => {
                prologue = rest;
                top_depth.map(|depth| depth.saturating_add(*bytes))
            }
            // The mask is minus the alignment, which bounds how far the rounding goes down.
            (I64Const { value: mask }, [I64And, rest @ ..]) => {
                prologue = rest;
                top_depth.map(|depth| depth.saturating_sub(*mask))
            }
            _ => None,
        };
        size = size.max(top_depth.unwrap_or(0));
    }
    size
}
