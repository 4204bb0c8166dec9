//! The Rust compiler that cargo uses in the project's folder.

use crate::interrupt::output_of;
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Toolchain {
    rustc: PathBuf,
    /// All that `rustc -vV` prints.
    pub version: String,
    /// The target that runs on this machine.
    pub host: String,
}

impl Toolchain {
    pub fn current() -> Result<Self> {
        let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let version = version_of(&rustc)?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let host = host.context("rustc names no host")?.to_string();
        Ok(Self { rustc, version, host })
    }

    /// Under rustup, what `rustc` means depends on the current folder. This does not.
    pub fn rustc_for_any_folder(&self) -> PathBuf {
        let mut rustup = Command::new("rustup");
        rustup.args(["which", "rustc"]).current_dir(crate::root());
        let answer = rustup.output().map_or_default(|output| output.stdout);
        let named = PathBuf::from(String::from_utf8_lossy(&answer).trim_end());
        if version_of(&named).is_ok_and(|version| version == self.version) {
            return named;
        }
        self.rustc.clone()
    }
}

fn version_of(rustc: &Path) -> Result<String> {
    run_in_project(Command::new(rustc).arg("-vV"))
}

/// Gives the standard output. Rustup and cargo find their settings in the project's folder.
pub fn run_in_project(command: &mut Command) -> Result<String> {
    let output = output_of(command.current_dir(crate::root()).stderr(Stdio::inherit()))?;
    ensure!(output.status.success(), "{} failed", command.get_program().display());
    Ok(String::from_utf8(output.stdout)?)
}
