//! Compiling a Rust file with plain rustc, on the libraries that cargo has built.

use super::{Executable, Profile, Source, announce, scratch_folder};
use crate::cache::{Input, LIST_INPUTS, Record, Recording, Shelf, digest, parse_dep_info};
use crate::cargo::Libraries;
use crate::interrupt::output_of;
use crate::judges::package_for;
use crate::manifest::Manifest;
use crate::terminal::{display_path, from_here, quoted};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// The caller holds the lock on the libraries, which also guards the kept programs.
pub fn build(source: &Source, libraries: &Libraries, profile: Profile) -> Result<Executable> {
    let scratch = scratch_folder()?;
    let job = Job { source, libraries, profile, program: scratch.path().join("main") };
    match profile {
        Profile::Release => job.build_unless_current(),
        // Such a program is ten times as large, and seldom runs twice unchanged.
        Profile::Debug => {
            let edition = Some(job.compile()?.edition);
            Ok(Executable { edition, ..Executable::link_to(&job.program)? })
        }
    }
}

struct Job<'a> {
    source: &'a Source,
    libraries: &'a Libraries,
    profile: Profile,
    program: PathBuf,
}

struct Compiled {
    edition: String,
    inputs: Vec<Input>,
}

impl Job<'_> {
    /// Keeps the latest program of each source file, so that judging many problems again is quick.
    fn build_unless_current(&self) -> Result<Executable> {
        let shelf = Shelf { folder: crate::builds().join("solutions"), capacity: usize::MAX };
        let entry = shelf.entry(digest(self.source))?;
        let kept_program = entry.join("main");
        let record = entry.join("record.json");
        let recipe = digest((format!("{:?}", self.command()), self.libraries.build_id));

        let mut edition = Record::<String>::current_product(&record, recipe);
        if edition.is_none() || !kept_program.exists() {
            let recording = Recording::start(&record, recipe)?;
            let compiled = self.compile()?;
            fs::rename(&self.program, &kept_program)?;
            recording.finish(&compiled.edition, compiled.inputs)?;
            edition = Some(compiled.edition);
        }
        Ok(Executable { edition, ..Executable::link_to(&kept_program)? })
    }

    /// Takes the first edition that works. If none does, shows the errors of the one with fewest.
    fn compile(&self) -> Result<Compiled> {
        let file = &self.source.file;
        announce(file);
        let mut complaints = Vec::new();
        for edition in &self.source.editions {
            let mut rustc = self.command();
            rustc.arg(from_here(file)).args(["--edition", edition, LIST_INPUTS, "--emit=link"]);
            if io::stderr().is_terminal() {
                rustc.arg("--color=always");
            }
            let output = output_of(rustc.arg("-o").arg(&self.program))?;
            if output.status.success() {
                io::stderr().write_all(&output.stderr)?;
                let inputs = parse_dep_info(&output.stdout, &env::current_dir()?);
                return Ok(Compiled { edition: edition.clone(), inputs });
            }
            complaints.push(String::from_utf8_lossy_owned(output.stderr));
        }
        let complaint = complaints.into_iter().min_by_key(|text| text.matches("error").count());
        let complaint = complaint.unwrap_or_default();
        io::stderr().write_all(complaint.as_bytes())?;
        bail!("{} does not build{}", display_path(file), advice_on_crates(&complaint))
    }

    fn command(&self) -> Command {
        let mut rustc = Command::new(&self.libraries.rustc);
        rustc.arg("--crate-name=main").arg(match self.profile {
            Profile::Release => "-Cstrip=symbols",
            Profile::Debug => "-g",
        });
        rustc.args(&self.libraries.options);
        rustc.args(self.source.rust_cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
        rustc.env("CARGO_MANIFEST_DIR", crate::root());
        rustc
    }
}

/// The line that adds the crates which rustc misses. It is empty if rustc misses none.
fn advice_on_crates(complaint: &str) -> String {
    let mentions = ["unlinked crate `", "find crate for `"].map(|words| complaint.split(words));
    let names = mentions.into_iter().flat_map(|pieces| pieces.skip(1));
    let names = names.filter_map(|rest| rest.split('`').next());
    let packages = names.unique().map(package_for).join(" ");
    if packages.is_empty() {
        return String::new();
    }
    let manifest = quoted(&display_path(&Manifest::path()));
    format!(". If it needs a crate, run:\n    cargo add {packages} --manifest-path {manifest}")
}
