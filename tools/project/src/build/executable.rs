//! A built program, which is removed when it is no longer needed.

use anyhow::{Context, Result};
use rustix::io::Errno;
use rustix::process::{Pid, test_kill_process};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::{TempDir, TempPath};

/// A file to run. No other call changes it, and it lasts until its last clone is dropped.
#[derive(Clone)]
pub struct Executable {
    pub(super) kind: Kind,
    /// What a C or C++ compiler warned about, and has not shown yet.
    pub warnings: String,
    /// The edition in which a Rust file was built.
    pub edition: Option<String>,
}

#[derive(Clone)]
pub(super) enum Kind {
    Compiled(Arc<TempPath>),
    /// The user's own file, which an interpreter runs.
    Script(PathBuf),
}

impl Executable {
    pub fn path(&self) -> &Path {
        match &self.kind {
            Kind::Compiled(program) => program,
            Kind::Script(file) => file,
        }
    }

    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, warnings: String::new(), edition: None }
    }

    /// A second name for `program`, which outlives its removal or its replacement by renaming.
    pub(super) fn link_to(program: &Path) -> Result<Self> {
        // Some file systems, such as a virtual machine's shared folder, have no hard links.
        let link = |name: &Path| {
            fs::hard_link(program, name).or_else(|_| fs::copy(program, name).map(drop))
        };
        let name = tempfile::Builder::new().prefix(&owner_prefix()).make_in(folder()?, link)?;
        Ok(Self::new(Kind::Compiled(Arc::new(name.into_temp_path()))))
    }
}

/// A folder for a compiler's output.
pub(super) fn scratch_folder() -> Result<TempDir> {
    Ok(TempDir::with_prefix_in(owner_prefix(), folder()?)?)
}

/// Removes what a process could not: it was killed, or `./judge.sh run` became the program.
pub(super) fn remove_abandoned() {
    let entries = folder().into_iter().flat_map(fs::read_dir).flatten().flatten();
    for path in entries.map(|entry| entry.path()) {
        let is_in_use = owner(&path).is_some_and(|pid| test_kill_process(pid) != Err(Errno::SRCH));
        if !is_in_use {
            // Another call may be removing it too.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }
}

fn folder() -> Result<PathBuf> {
    let folder = crate::builds().join("programs");
    fs::create_dir_all(&folder).with_context(|| format!("cannot build in {}", folder.display()))?;
    Ok(folder)
}

/// Every name in the folder starts with the number of the process that made it.
fn owner_prefix() -> String {
    format!("{}-", std::process::id())
}

fn owner(path: &Path) -> Option<Pid> {
    let (number, _) = path.file_name()?.to_str()?.split_once('-')?;
    Pid::from_raw(number.parse().ok()?)
}
