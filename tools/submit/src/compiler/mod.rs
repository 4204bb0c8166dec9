//! Calling a compiler, and reading what it says.

pub mod clippy;
mod diagnostic;
mod finding;
pub mod rustup;

pub use diagnostic::{Diagnosis, Diagnostic, Suggestion, diagnose};
pub use finding::{Finding, report};

use anyhow::{Result, ensure};
use hanoi_project::interrupt::output_of;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name under which a compiler gets the Rust file.
pub const RUST_FILE: &str = "main.rs";

/// A bundle has very long lines, and one mistake can bring hundreds of errors.
const MOST_LINES: usize = 30;
const LONGEST_LINE: usize = 160;

/// A compiler that works in `folder`, so that no local path is among its arguments.
pub fn command(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder);
    command
}

/// Gives the standard output. A failure is an error that quotes the start of the standard error.
pub fn run(command: &mut Command) -> Result<String> {
    let output = output_of(command)?;
    let complaint = shortened(&String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "`{}` says:\n{complaint}", command.get_program().display());
    Ok(String::from_utf8_lossy_owned(output.stdout))
}

/// What a compiler prints for a `question` such as `--version`.
pub fn ask(compiler: &Path, question: &[&str]) -> Result<String> {
    Ok(run(Command::new(compiler).args(question))?.trim_end().into())
}

/// The folder of a Rust compiler's toolchain.
pub fn sysroot(rustc: &Path) -> Result<PathBuf> {
    Ok(ask(rustc, &["--print=sysroot"])?.into())
}

fn shortened(text: &str) -> String {
    let lines = text.lines().take(MOST_LINES);
    lines.map(|line| line.chars().take(LONGEST_LINE).collect::<String>()).join("\n")
}
