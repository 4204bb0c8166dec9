//! Asks clippy which items of `std` are newer than a given release.

use super::{Diagnostic, Finding, RUST_FILE, command, diagnose};
use anyhow::Result;
use hanoi_project::judges::RustVersion;
use std::fs;
use std::path::Path;

const LINT: &str = "clippy::incompatible_msrv";

/// The Rust file in `folder`, and the options with which the compiler in `sysroot` builds it.
pub struct Check<'a> {
    pub text: &'a str,
    pub folder: &'a Path,
    pub sysroot: &'a Path,
    pub options: &'a [String],
}

impl Check<'_> {
    /// Gives `None` if the compiler came without a clippy.
    pub fn items_newer_than(&self, version: RustVersion) -> Result<Option<Vec<Finding>>> {
        // Only the compiler's own clippy can read the crates that it has built.
        let driver = self.sysroot.join("bin/clippy-driver");
        if !driver.exists() {
            return Ok(None);
        }
        fs::write(self.folder.join("clippy.toml"), format!("msrv = \"{version}\""))?;

        let mut clippy = command(&driver, self.folder);
        clippy.env("CLIPPY_CONF_DIR", self.folder).args(self.options);
        // `--force-warn` also holds inside the `#[allow(warnings)]` around inlined crates.
        clippy.args(["--cap-lints=allow", "--force-warn", LINT, "--emit=metadata", RUST_FILE]);
        let diagnosis = diagnose(&mut clippy)?;
        let warnings = diagnosis.diagnostics.iter().filter(|warning| warning.is_from_lint(LINT));
        let findings = warnings.filter_map(|warning| self.finding(warning)).collect();
        Ok(diagnosis.succeeded.then_some(findings))
    }

    /// The message ends as in "but this item is stable in a `const` context since `1.85.0`".
    fn finding(&self, warning: &Diagnostic) -> Option<Finding> {
        let mut words = warning.message.rsplit('`');
        let version: RustVersion = words.find_map(|word| word.parse().ok())?;
        let bytes = warning.bytes()?;
        let name = self.text.get(bytes.clone())?.split('(').next()?;
        // Where `std` lacks a method, the call finds the file's own of that name.
        if self.text.contains(&format!("fn {}(", name.rsplit("::").next()?)) {
            return None;
        }
        let place = if warning.message.contains("`const`") { " in a constant" } else { "" };
        let message = format!("`{name}`{place} needs Rust {version}");
        Some(Finding { position: bytes.start, message })
    }
}
