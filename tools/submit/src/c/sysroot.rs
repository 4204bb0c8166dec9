//! Rust's standard library for wasm64, which nobody ships: built from `rust-src`, once a compiler.

use crate::compiler::{self, rustup};
use anyhow::{Context, Result};
use hanoi_project::cache::{Lock, digest};
use hanoi_project::cargo::{Artifact, cargo_home, parse_messages};
use hanoi_project::terminal::progress;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

pub const TARGET: &str = "wasm64-unknown-unknown";

/// Cargo builds the standard library as a dependency of this empty package.
const MANIFEST: &str = r#"
package = { name = "empty", edition = "2024" }
lib = { path = "empty.rs" }
workspace = {}
"#;
const BUILD_STD: [&str; 2] =
    ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=compiler-builtins-mem"];
/// Bitcode is for link-time optimisation. Without the last flag, panics would hold local paths.
const FLAGS: [&str; 3] = ["-Cpanic=abort", "-Cembed-bitcode=yes", "-Zremap-cwd-prefix=std"];

/// The folder for `--sysroot`. If `rust-src` cannot be had, this fails at once.
pub fn for_compiler(rustc: &Path) -> Result<PathBuf> {
    let version = ask(rustc, &["-vV"])?;
    let key = digest((&version, BUILD_STD, FLAGS));
    let home = hanoi_project::target().join(format!("sysroots/{key:016x}"));
    let sysroot = home.join("sysroot");

    let _lock = Lock::acquire(&home, "Rust's standard library")?;
    if !sysroot.is_dir() {
        // It gets its name only when it is whole.
        let scratch = TempDir::new_in(&home)?;
        let files = build(rustc, &version, scratch.path()).with_context(|| advice(&version))?;
        let draft = scratch.path().join("sysroot");
        install(rustc, &files, &draft)?;
        fs::rename(draft, &sysroot)?;
    }
    Ok(sysroot)
}

fn advice(version: &str) -> String {
    let compiler = version.lines().next().unwrap_or_default();
    format!(
        "cannot build the standard library for C with {compiler}.\n\
         That needs the library's source, and the network once. Add the source with\n    \
         rustup component add rust-src\n\
         or install a compiler that has it, and pass --rustc DIR/bin/rustc:\n    \
         micromamba create -y -p DIR -c conda-forge rust=1.96.0 rust-src=1.96.0\n\
         The cause"
    )
}

/// Gives the files of the library's crates.
fn build(rustc: &Path, version: &str, scratch: &Path) -> Result<Vec<PathBuf>> {
    let toolchain = PathBuf::from(ask(rustc, &["--print=sysroot"])?);
    rustup::add_component(&toolchain, "rust-src")?;
    progress("building Rust's standard library for C, once: about 20 s");
    fs::write(scratch.join("Cargo.toml"), MANIFEST)?;
    fs::write(scratch.join("empty.rs"), "")?;

    let mut cargo = cargo_of(rustc)?;
    cargo.args(["build", "--quiet", "--release", "--target", TARGET]).args(BUILD_STD);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(scratch.join("Cargo.toml"));
    cargo.env("CARGO_TARGET_DIR", scratch).env("CARGO_BUILD_BUILD_DIR", scratch);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags(toolchain).join("\x1f"));
    // For build scripts. `cc` is the default, but for compilers from conda.
    let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
    cargo.arg(format!("--config=target.{host}.linker='cc'"));

    let artifacts: Vec<Artifact> = parse_messages(&compiler::run(&mut cargo)?);
    let crates = artifacts.iter().filter(|artifact| artifact.target.name != "empty");
    Ok(crates.flat_map(Artifact::library_files).collect())
}

/// [`FLAGS`] hides only paths without links. These hide the same folders as they are spelled.
fn flags(toolchain: PathBuf) -> Vec<String> {
    let folders = [toolchain].into_iter().chain(cargo_home());
    let remappings = folders.map(|folder| format!("--remap-path-prefix={}=std", folder.display()));
    remappings.chain(FLAGS.map(String::from)).collect()
}

/// Nothing else gets `RUSTC_BOOTSTRAP`, which building the library needs.
fn cargo_of(rustc: &Path) -> Result<Command> {
    let rustc = compiler::command(rustc, Path::new("."))?.get_program().to_owned();
    // The cargo that came with the compiler is preferred to any other.
    let beside_rustc = Path::new(&rustc).parent().filter(|folder| folder.is_absolute());
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = beside_rustc.map(PathBuf::from).into_iter().chain(env::split_paths(&usual_path));

    let mut cargo = Command::new("cargo");
    cargo.env("PATH", env::join_paths(path)?).env("RUSTC", &rustc).env("RUSTC_BOOTSTRAP", "1");
    cargo.current_dir(hanoi_project::root());
    Ok(cargo)
}

/// Moves the `files` to where rustc will look for them in `sysroot`.
fn install(rustc: &Path, files: &[PathBuf], sysroot: &Path) -> Result<()> {
    let sysroot = format!("--sysroot={}", sysroot.display());
    let folder = ask(rustc, &[&sysroot, "--target", TARGET, "--print=target-libdir"])?;
    fs::create_dir_all(&folder)?;
    for file in files {
        let name = file.file_name().context("cargo names a file without a name")?;
        fs::rename(file, Path::new(&folder).join(name))?;
    }
    Ok(())
}

fn ask(rustc: &Path, question: &[&str]) -> Result<String> {
    let answer = compiler::run(compiler::command(rustc, Path::new("."))?.args(question))?;
    Ok(answer.trim_end().into())
}
