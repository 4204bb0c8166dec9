//! A Rust compiler, and the cargo that goes with it.

use crate::interrupt::output_of;
use crate::judges::RustVersion;
use anyhow::{Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Toolchain {
    pub rustc: PathBuf,
    /// All that `rustc -vV` prints.
    pub description: String,
    /// Whether it is the one that cargo uses in the project's folder.
    pub(super) is_projects: bool,
}

impl Toolchain {
    /// The one that cargo uses in the project's folder.
    pub fn of_project() -> Result<Self> {
        let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        Ok(Self { description: description_of(&rustc)?, rustc, is_projects: true })
    }

    pub fn at(rustc: &Path) -> Result<Self> {
        // A bare name is looked up on the `PATH`, but a relative path must hold in any folder.
        let is_bare_name = rustc.components().count() == 1;
        let rustc = if is_bare_name { rustc.into() } else { std::path::absolute(rustc)? };
        Ok(Self { description: description_of(&rustc)?, rustc, is_projects: false })
    }

    /// Under rustup, what a plain `rustc` means depends on the current folder. This does not.
    pub fn for_any_folder(self) -> Self {
        let mut rustup = Command::new("rustup");
        rustup.args(["which", "rustc"]).current_dir(crate::root());
        let answer = rustup.output().map_or_default(|output| output.stdout);
        let rustc = PathBuf::from(String::from_utf8_lossy(&answer).trim_end());
        let is_same = description_of(&rustc).is_ok_and(|text| text == self.description);
        if is_same { Self { rustc, ..self } } else { self }
    }

    /// Such as `rustc 1.75.0`.
    pub fn name(&self) -> &str {
        self.description.split(['(', '\n']).next().unwrap_or_default().trim_end()
    }

    pub fn release(&self) -> Option<RustVersion> {
        self.field("release: ").split('-').next()?.parse().ok()
    }

    /// The target that runs on this machine.
    pub fn host(&self) -> &str {
        self.field("host: ")
    }

    /// A call of the cargo that came with the compiler, or else of the usual one.
    pub fn cargo(&self) -> Command {
        let beside = self.rustc.with_file_name("cargo");
        let has_own = beside.is_absolute() && beside.is_file();
        let mut cargo = Command::new(if has_own { beside } else { "cargo".into() });
        cargo.current_dir(crate::root()).env("RUSTC", &self.rustc);
        if !self.is_projects {
            // `cc` is the default, but for compilers from conda.
            cargo.arg(format!("--config=target.{}.linker='cc'", self.host()));
        }
        cargo
    }

    fn field(&self, label: &str) -> &str {
        self.description.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default()
    }
}

fn description_of(rustc: &Path) -> Result<String> {
    run_in_project(Command::new(rustc).arg("-vV"))
}

/// Gives the standard output. Rustup and cargo find their settings in the project's folder.
pub fn run_in_project(command: &mut Command) -> Result<String> {
    let output = output_of(command.current_dir(crate::root()).stderr(Stdio::inherit()))?;
    ensure!(output.status.success(), "{} failed", command.get_program().display());
    Ok(String::from_utf8(output.stdout)?)
}
