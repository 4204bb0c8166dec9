//! Rust's standard library for wasm64, which nobody ships: built from `rust-src`, once a compiler.

use crate::compiler::{self, rustup};
use anyhow::{Context, Result};
use hanoi_project::cache::{Lock, digest};
use hanoi_project::cargo::{Artifact, Toolchain, cargo_home, parse_messages};
use hanoi_project::terminal::progress;
use std::fs;
use std::path::{Path, PathBuf};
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
pub fn for_compiler(toolchain: &Toolchain) -> Result<PathBuf> {
    let key = digest((&toolchain.description, BUILD_STD, FLAGS));
    let home = hanoi_project::target().join(format!("sysroots/{key:016x}"));
    let sysroot = home.join("sysroot");

    let _lock = Lock::acquire(&home, "Rust's standard library")?;
    if !sysroot.is_dir() {
        // It gets its name only when it is whole.
        let scratch = TempDir::new_in(&home)?;
        let files = build(toolchain, scratch.path()).with_context(|| advice(toolchain.name()))?;
        let draft = scratch.path().join("sysroot");
        install(&toolchain.rustc, &files, &draft)?;
        fs::rename(draft, &sysroot)?;
    }
    Ok(sysroot)
}

fn advice(compiler: &str) -> String {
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
fn build(toolchain: &Toolchain, scratch: &Path) -> Result<Vec<PathBuf>> {
    let home = compiler::sysroot(&toolchain.rustc)?;
    rustup::add_component(&home, "rust-src")?;
    progress("building Rust's standard library for C, once: about 20 s");
    fs::write(scratch.join("Cargo.toml"), MANIFEST)?;
    fs::write(scratch.join("empty.rs"), "")?;

    let mut cargo = toolchain.cargo();
    // Building the library needs this, and nothing else gets it.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["build", "--quiet", "--release", "--target", TARGET]).args(BUILD_STD);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.arg("--manifest-path").arg(scratch.join("Cargo.toml"));
    cargo.env("CARGO_TARGET_DIR", scratch).env("CARGO_BUILD_BUILD_DIR", scratch);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags(home).join("\x1f"));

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

/// Moves the `files` to where rustc will look for them in `sysroot`.
fn install(rustc: &Path, files: &[PathBuf], sysroot: &Path) -> Result<()> {
    let sysroot = format!("--sysroot={}", sysroot.display());
    let folder = compiler::ask(rustc, &[&sysroot, "--target", TARGET, "--print=target-libdir"])?;
    fs::create_dir_all(&folder)?;
    for file in files {
        let name = file.file_name().context("cargo names a file without a name")?;
        fs::rename(file, Path::new(&folder).join(name))?;
    }
    Ok(())
}
