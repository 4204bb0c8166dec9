//! Compiles a Rust file as its judge will, and says what could not be checked.
//!
//! Only the judge's own compiler knows what it takes, and what the program then answers. We keep no
//! model of old compilers, since each release of Rust would outdate it.

use super::draft::Compiled;
use crate::compiler::{self, clippy, rustup};
use crate::rust::syntax::{any, lex};
use crate::solution::Solution;
use anyhow::{Context, Result, ensure};
use hanoi_project::cargo::Toolchain;
use hanoi_project::judges::RustVersion;
use hanoi_project::problem::Problem;
use std::path::{Path, PathBuf};

const WINDOWS: &str = "x86_64-pc-windows-msvc";
/// Only with one of these words can a file tell Windows from this machine when it is compiled.
const PLATFORM_WORDS: &[&str] = &["os", "unix", "windows", "target_os", "target_family"];

/// Rustup's compiler of the judge's version, if it can be had.
pub fn judges_compiler(problem: &Problem, text: &str) -> Result<Option<PathBuf>> {
    let Some(version) = problem.rust_version else { return Ok(None) };
    let target = target_to_check(problem, text)?;
    let is_whole = |rustc: &PathBuf| target.is_none_or(|target| has_target(rustc, target));
    if let Some(rustc) = rustup::compiler_of(version).filter(is_whole) {
        return Ok(Some(rustc));
    }
    rustup::offer_to_install(version, target)?;
    Ok(rustup::compiler_of(version))
}

/// `text` is the solution's bundle with its seal.
pub fn compile(solution: &Solution, text: &str, problem: &Problem) -> Result<Compiled> {
    let program = solution.compile(text)?;
    let mut compiler = solution.toolchain.name().to_string();
    let mut gaps = Vec::new();
    if let Some(version) = problem.rust_version
        && solution.toolchain.release() != Some(version)
    {
        if refuse_what_clippy_finds(solution, version)? {
            compiler += " and clippy";
        }
        gaps.push(format!("with the judge's Rust {version}"));
    }
    let target = target_to_check(problem, text)?;
    match target {
        Some(target) if has_target(&solution.toolchain.rustc, target) => {
            solution.check_for(target).context("the file does not compile for Windows")?;
        }
        Some(_) => gaps.push("for Windows".into()),
        None => {}
    }
    let command = install_command(problem.rust_version, target);
    let unchecked = format!("not checked {}; for that, first run: {command}", gaps.join(", or "));
    Ok(Compiled { program, compiler, unchecked: (!gaps.is_empty()).then_some(unchecked) })
}

fn target_to_check(problem: &Problem, text: &str) -> Result<Option<&'static str>> {
    let may_differ =
        problem.is_on_windows() && any(&lex(text)?, |token| token.is_any(PLATFORM_WORDS));
    Ok(may_differ.then_some(WINDOWS))
}

fn has_target(rustc: &Path, target: &str) -> bool {
    let folder = compiler::ask(rustc, &["--print=target-libdir", "--target", target]);
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn install_command(version: Option<RustVersion>, target: Option<&str>) -> String {
    let Some(version) = version else { return format!("rustup target add {WINDOWS}") };
    let target = target.map_or_default(|target| format!(" --target {target}"));
    format!("rustup toolchain install {version} --profile minimal{target}")
}

/// Tells whether there was a clippy to ask.
fn refuse_what_clippy_finds(solution: &Solution, version: RustVersion) -> Result<bool> {
    let Toolchain { rustc, .. } = &solution.toolchain;
    let check = clippy::Check {
        text: &solution.bundle.text,
        folder: solution.scratch,
        sysroot: &compiler::sysroot(rustc)?,
        options: &solution.options(),
    };
    let Some(findings) = check.items_newer_than(version)? else { return Ok(false) };
    ensure!(
        findings.is_empty(),
        "the judge has Rust {version}, which lacks what this file uses:\n{}\n\
         If the judge has a newer Rust now, set `rust_version` in problem.toml",
        solution.report(&findings)
    );
    Ok(true)
}
