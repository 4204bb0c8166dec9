//! A precompiled `<bits/stdc++.h>`, which saves four fifths of a C++ build.
//!
//! Where GCC finds a header, it first looks for that name with `.gch`. It takes that file only if
//! nothing before the `#include` could change the header's meaning. It does not notice that a header
//! was edited, so we file ours under a digest of all the text that the header expands to today.

use super::compiler::{CPP, Compiler};
use super::provide;
use crate::build::scratch_folder;
use crate::cache::{Lock, Shelf, digest};
use crate::files;
use crate::interrupt::output_of;
use crate::terminal::progress;
use anyhow::Result;
use std::fs;
use std::path::Path;

const HEADER: &str = "bits/stdc++.h";
/// Each takes over 100 MB, and every set of flags needs its own.
const KEPT_AT_MOST: usize = 4;
/// Clang would not look for the result.
const INCLUDER: &str = "#ifdef __clang__\n#error not GCC\n#endif\n#include <bits/stdc++.h>\n";

/// The same compiler, told where the precompiled header is, if `source_text` has a use for it.
pub fn speed_up(compiler: Compiler, source_text: &str) -> Result<Compiler> {
    if compiler.language.name != CPP.name || !source_text.contains(HEADER) {
        return Ok(compiler);
    }
    let includer = provide("includer.h", INCLUDER)?;
    let Some(expansion) = digest_of_expansion(&compiler, &includer)? else {
        return Ok(compiler);
    };

    let shelf = Shelf { folder: crate::builds().join("headers"), capacity: KEPT_AT_MOST };
    let folder = shelf.entry(digest((&compiler, expansion)))?;
    let _lock = Lock::acquire(&folder, HEADER)?;
    if !folder.join(HEADER).exists() {
        precompile(&compiler, &includer, &folder)?;
    }
    Ok(compiler.with(&["-isystem".as_ref(), folder.as_os_str()]))
}

/// `None` if this compiler has no such header, or cannot precompile it.
fn digest_of_expansion(compiler: &Compiler, includer: &Path) -> Result<Option<u64>> {
    let mut preprocess = compiler.command(CPP.name, includer);
    // Leaving macros unexpanded is three times as fast. The text holds the compiler's version too.
    preprocess.args(["-E", "-fdirectives-only", "-fno-working-directory"]);
    let output = output_of(&mut preprocess)?;
    if !output.status.success() {
        return Ok(None);
    }
    Ok(Some(digest(output.stdout)))
}

fn precompile(compiler: &Compiler, includer: &Path, folder: &Path) -> Result<()> {
    progress(&format!("precompiling {HEADER}, once for this compiler and its flags"));
    let scratch = scratch_folder()?;
    let precompiled = scratch.path().join("header.gch");
    let mut command = compiler.command("c++-header", includer);
    let output = output_of(command.args(["-c", "-o"]).arg(&precompiled))?;

    fs::create_dir_all(folder.join("bits"))?;
    if output.status.success() {
        fs::rename(precompiled, folder.join(format!("{HEADER}.gch")))?;
    }
    // GCC reads this where it cannot take the other. Written last, it also marks the work as done.
    let forward = format!("#include_next <{HEADER}>\n");
    Ok(files::replace(&folder.join(HEADER), forward.as_bytes())?)
}
