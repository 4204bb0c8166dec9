//! Names as people expect them: in natural order, and with help for a mistyped one.

pub mod case_file;

use crate::terminal::display_path;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// What a folder holds, hidden names aside, with `2` before `10`.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names =
        list_names(folder).with_context(|| format!("cannot list {}", display_path(folder)))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| natural_sort_key(name.as_encoded_bytes()));
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

fn list_names(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.file_name()).collect()
}

/// Puts its length before each run of digits, so that a longer number sorts later.
fn natural_sort_key(name: &[u8]) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            // The `0` keeps numbers where digits sort among other characters.
            key.extend_from_slice(&[b'0', run.len() as u8]);
        }
        key.extend_from_slice(run);
    }
    key
}

/// Whether `path` is a folder. A link to nothing is an error, as it may have stood for cases.
pub fn is_folder(path: &Path) -> Result<bool> {
    let Ok(metadata) = path.metadata() else {
        ensure!(!path.is_symlink(), "{} is a link to nothing", display_path(path));
        return Ok(false);
    };
    Ok(metadata.is_dir())
}

/// The end of a message about an unknown name. It is empty unless a known name is really close.
pub fn suggestion(name: &str, known: &[impl AsRef<str>]) -> String {
    let name = name.to_lowercase();
    let typos = |candidate: &str| strsim::damerau_levenshtein(&name, &candidate.to_lowercase());
    let holds_it = |candidate: &str| name.len() >= 2 && candidate.to_lowercase().contains(&name);
    let is_close = |candidate: &&str| holds_it(candidate) || 4 * typos(candidate) <= name.len() + 1;
    let close = known.iter().map(AsRef::as_ref).filter(is_close);
    let nearest = close.min_by_key(|candidate| (!holds_it(candidate), typos(candidate)));
    nearest.map_or_default(|nearest| format!("; the nearest is `{nearest}`"))
}
