//! One C file from a Rust program: the bundle, compiled to wasm64 on `platform/`, then translated.

mod refusal;
pub mod sysroot;
mod wasm;

use crate::rust::{Bundle, MARK, safe_for_comment};
use crate::solution::Solution;
use anyhow::Result;
use hanoi_project::terminal::progress;
use hanoi_translate::Translation;
use wasm::{OptLevel, WasmCompiler};

const STD_NOTICE: &str = "/* Holds parts of Rust's standard library. Copyright (c) The Rust Project \
    Contributors.\nLicence: MIT or Apache-2.0; see https://www.rust-lang.org/policies/licenses */\n";

/// The fastest C file that `fits`, or else the smallest. On Windows it takes `stack_bytes` of stack.
pub fn export(
    solution: &Solution,
    stack_bytes: u64,
    fits: impl Fn(&str) -> bool,
) -> Result<Translation> {
    let compiler = WasmCompiler::new(solution)?;
    progress("translating to C");
    let heading = heading(&solution.bundle);
    let translate = |level: OptLevel| -> Result<Translation> {
        let translation = hanoi_translate::translate(&compiler.compile(level)?, stack_bytes)?;
        Ok(Translation { text: format!("{heading}{}", translation.text), ..translation })
    };

    let mut best =
        translate(OptLevel::Speed).map_err(|error| refusal::explain(error, solution, &compiler))?;
    for level in [OptLevel::Size, OptLevel::SmallestSize] {
        if fits(&best.text) {
            break;
        }
        // Less is inlined and folded at these levels, so something unsupported may remain.
        match translate(level) {
            Ok(smaller) if smaller.text.len() < best.text.len() => best = smaller,
            _ => hanoi_project::interrupt::check()?,
        }
    }
    Ok(best)
}

/// The solution for human readers, then the licences.
fn heading(bundle: &Bundle) -> String {
    let program = safe_for_comment(bundle.program.trim_end());
    let notice = &bundle.notice;
    format!(
        "/* {MARK} from this Rust solution. Edit that, not this.\n\n{program}\n\n*/\n\
         {STD_NOTICE}{notice}"
    )
}
