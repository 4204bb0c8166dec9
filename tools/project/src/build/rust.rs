//! Compiling a Rust file with plain rustc, on the libraries that cargo has built.

use super::{Executable, Profile, Source, announce, scratch_folder};
use crate::cache::{Input, LIST_INPUTS, Record, Recording, Shelf, digest, parse_dep_info};
use crate::cargo::Libraries;
use crate::terminal::{display_path, from_here};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The caller holds the lock on the libraries, which also guards the kept programs.
pub fn build(source: &Source, libraries: &Libraries, profile: Profile) -> Result<Executable> {
    let rustc = command(source, libraries, profile);
    match profile {
        Profile::Release => build_unless_current(source, rustc, libraries),
        // Such a program is ten times as large, and seldom runs twice unchanged.
        Profile::Debug => {
            let scratch = scratch_folder()?;
            Executable::link_to(
                &compile(rustc, &source.file, scratch.path())?.program,
                String::new(),
            )
        }
    }
}

/// Keeps the latest program of each source file, so that judging many problems again is quick.
fn build_unless_current(
    source: &Source,
    rustc: Command,
    libraries: &Libraries,
) -> Result<Executable> {
    let shelf = Shelf { folder: crate::builds().join("solutions"), capacity: usize::MAX };
    let entry = shelf.entry(digest(source))?;
    let kept_program = entry.join("main");
    let record = entry.join("record.json");
    let recipe = digest((format!("{rustc:?}"), libraries.build_id));

    if Record::<()>::current_product(&record, recipe).is_none() || !kept_program.exists() {
        let recording = Recording::start(&record, recipe)?;
        let scratch = scratch_folder()?;
        let compiled = compile(rustc, &source.file, scratch.path())?;
        fs::rename(&compiled.program, &kept_program)?;
        recording.finish(&(), compiled.inputs)?;
    }
    Executable::link_to(&kept_program, String::new())
}

fn command(source: &Source, libraries: &Libraries, profile: Profile) -> Command {
    let edition = source.edition.as_ref().unwrap_or(&libraries.ours().edition);
    let mut rustc = Command::new(&libraries.rustc);
    rustc.args(["--crate-name=main", "--edition", edition]);
    rustc.arg(match profile {
        Profile::Release => "-Cstrip=symbols",
        Profile::Debug => "-g",
    });
    rustc.args(&libraries.options);
    rustc.args(source.rust_cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
    rustc.env("CARGO_MANIFEST_DIR", crate::root());
    rustc
}

struct Compiled {
    program: PathBuf,
    inputs: Vec<Input>,
}

fn compile(mut rustc: Command, file: &Path, scratch: &Path) -> Result<Compiled> {
    announce(file);
    let program = scratch.join("main");
    rustc.arg(from_here(file)).args([LIST_INPUTS, "--emit=link", "-o"]).arg(&program);

    let output = rustc.stderr(Stdio::inherit()).output().context("cannot start `rustc`")?;
    ensure!(output.status.success(), "{} does not build", display_path(file));
    let inputs = parse_dep_info(&output.stdout, &env::current_dir()?);
    Ok(Compiled { program, inputs })
}
