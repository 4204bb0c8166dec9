//! A bundled solution, and the Rust compiler that works on it.

use crate::compiler::{self, Finding, RUST_FILE};
use crate::rust::Bundle;
use anyhow::{Error, Result};
use hanoi_project::cargo::Toolchain;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Solution<'a> {
    /// The file that the person wrote.
    pub source: &'a Path,
    pub bundle: Bundle,
    pub toolchain: Toolchain,
    pub edition: String,
    /// What the judge passes as `--cfg`.
    pub cfgs: &'a [String],
    /// The options with which that compiler finds the crates that stay imports.
    pub imports: Vec<String>,
    /// An empty folder, in which the compilers work.
    pub scratch: &'a Path,
}

impl Solution<'_> {
    pub fn rustc_command(&self) -> Command {
        compiler::command(&self.toolchain.rustc, self.scratch)
    }

    /// The options of rustc that decide what the bundle means.
    pub fn options(&self) -> Vec<String> {
        let mut options = vec![format!("--edition={}", self.edition)];
        options.extend(self.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
        options.extend(self.imports.iter().cloned());
        options
    }

    /// Compiles `text` for this machine, as a judge would, and gives the program.
    pub fn compile(&self, text: &str) -> Result<PathBuf> {
        // `cc` is the default linker, but for compilers from conda.
        self.run_rustc(text, &["-O", "-Clinker=cc", "-o", "main"])
            .map_err(|error| self.explain(error))?;
        Ok(self.scratch.join("main"))
    }

    /// Fails if the bundle does not compile for this machine.
    pub fn check_bundle(&self) -> Result<()> {
        self.check_for(self.toolchain.host()).map_err(|error| self.explain(error))
    }

    pub fn check_for(&self, target: &str) -> Result<()> {
        self.run_rustc(&self.bundle.text, &["--emit=metadata", "--target", target])
    }

    /// Shows the `findings` at their places in the solution.
    pub fn report(&self, findings: &[Finding]) -> String {
        compiler::report(findings, &self.bundle.text, self.source)
    }

    fn run_rustc(&self, text: &str, options: &[&str]) -> Result<()> {
        fs::write(self.scratch.join(RUST_FILE), text)?;
        let mut rustc = self.rustc_command();
        // Only so many lines of the complaint are shown, and they should be its errors.
        rustc.args(self.options()).args(options).args(["-Awarnings", RUST_FILE]);
        compiler::run(&mut rustc).map(drop)
    }

    /// Adds to the compiler's complaint what differs from the native build, which has compiled.
    fn explain(&self, complaint: Error) -> Error {
        let mut message = format!("the file does not compile with {}", self.toolchain.name());
        if !self.bundle.inlined_crates.is_empty() {
            let names = self.bundle.inlined_crates.iter().map(|name| format!("`{name}`"));
            message += &format!(", with {} inlined", names.format(", "));
        }
        complaint.context(message)
    }
}
