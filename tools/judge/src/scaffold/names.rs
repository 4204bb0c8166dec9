//! Which names a new problem may have.

use super::solution_path;
use anyhow::{Result, bail, ensure};
use hanoi_project::files::is_occupied;
use hanoi_project::manifest::Manifest;
use hanoi_project::names::entries;
use hanoi_project::terminal::display_path;
use std::path::{Path, PathBuf};

const MAX_LENGTH: usize = 64;

const CARGO_FOLDERS: &str = "build deps examples incremental";
const STANDARD_CRATES: &str = "alloc core proc_macro std test";
const RUST_KEYWORDS: &str = "Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield _";
const OUR_COMMANDS: &str = "bench help list listen new run show snippet stress submit";

/// The names that are in use in the project.
pub struct TakenNames {
    testdata: PathBuf,
    /// Cargo builds the package, its solutions and its tools into one folder.
    targets: Vec<String>,
}

impl TakenNames {
    pub fn read(testdata: &Path) -> Result<Self> {
        let manifest = Manifest::read()?;
        let package = manifest.package.name;
        let mut targets: Vec<_> = manifest.binaries.into_iter().map(|binary| binary.name).collect();
        for tool in entries(&hanoi_project::root().join("tools")).unwrap_or_default() {
            targets.push(format!("{package}-{}", tool.file_name().unwrap_or_default().display()));
        }
        targets.push(package);
        Ok(Self { testdata: testdata.into(), targets })
    }

    /// Fails, with the reason, unless a new problem can have this name.
    pub fn check(&self, name: &str) -> Result<()> {
        ensure!(
            can_name_binary(name),
            "`{name}` cannot name a binary: use up to {MAX_LENGTH} letters, digits, `_` and `-`, \
             and start with a letter"
        );
        ensure!(!is_reserved(name), "`{name}` is a reserved name");
        if let Some(target) = self.targets.iter().find(|target| would_clash(target, name)) {
            bail!("`{target}` exists already");
        }
        for path in [solution_path(name), self.testdata.join(name)] {
            ensure!(!is_occupied(&path), "{} exists already", display_path(&path));
        }
        Ok(())
    }

    /// Checks the name, and counts it as taken from now on.
    pub fn claim(&mut self, name: &str) -> Result<()> {
        self.check(name)?;
        self.targets.push(name.into());
        Ok(())
    }
}

fn can_name_binary(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_' || next == '-')
        && name.len() <= MAX_LENGTH
}

fn is_reserved(name: &str) -> bool {
    let lists = [CARGO_FOLDERS, STANDARD_CRATES, RUST_KEYWORDS, OUR_COMMANDS];
    let name = crate_name(name);
    lists.iter().flat_map(|list| list.split(' ')).any(|word| word == name)
}

/// Names that differ only in case clash too, because they are one file on macOS.
fn would_clash(first: &str, second: &str) -> bool {
    crate_name(first).eq_ignore_ascii_case(&crate_name(second))
}

/// Cargo treats `-` as `_`.
fn crate_name(name: &str) -> String {
    name.replace('-', "_")
}
