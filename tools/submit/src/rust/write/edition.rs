//! Inlined code as edition 2024 takes it too, by the fixes that rustc itself suggests.

use crate::compiler::{self, Diagnostic, RUST_FILE, Suggestion};
use crate::rust::syntax::{Edit, any, apply, lex};
use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::path::Path;

/// What edition 2024 rejects, and whose fixes older compilers accept.
const LINTS: [&str; 2] = ["rust_2024_incompatible_pat", "keyword_idents_2024"];
/// Without one of these words, the lints have nothing to report.
const AFFECTED_WORDS: &[&str] = &["ref", "gen"];

/// `module` needs nothing but the standard library. If it does not compile, it stays as it is.
pub fn fit_for_2024(module: &str, rustc: &Path) -> Result<String> {
    if !any(&lex(module)?, |token| token.is_any(AFFECTED_WORDS)) {
        return Ok(module.into());
    }
    let diagnostics = lint(module, rustc)?;
    let warnings = diagnostics.iter().filter(|diagnostic| diagnostic.is_warning());
    let suggestions = warnings.flat_map(Diagnostic::suggestions);
    let edits =
        suggestions.map(|Suggestion { bytes, replacement }| Edit::replace(bytes, replacement));
    // A macro's body is reported once for each call.
    Ok(apply(module, edits.unique().collect()))
}

fn lint(module: &str, rustc: &Path) -> Result<Vec<Diagnostic>> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join(RUST_FILE), module)?;
    let mut rustc = compiler::command(rustc, scratch.path());
    rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata", RUST_FILE]);
    rustc.args(LINTS.map(|lint| format!("--force-warn={lint}")));
    Ok(compiler::diagnose(&mut rustc)?.diagnostics)
}
