//! Which problem a folder belongs to.

use anyhow::Result;
use std::path::{Component, Path, PathBuf};

/// A folder of cases as a part of its problem.
pub struct Location {
    /// The problem's folder, as an absolute path.
    pub problem: PathBuf,
    /// The way from there to the cases.
    pub below: PathBuf,
}

/// A folder belongs to the nearest problem at or above it, and else is a problem of its own.
///
/// The search starts from where the folder really is, so that its spelling makes no difference.
/// Only if that finds nothing does a link count as a part of the problem that holds the link.
pub fn locate(testdata: &Path, folder: &Path) -> Result<Location> {
    let real = folder.canonicalize()?;
    let mut spelled: PathBuf = std::path::absolute(folder)?.components().collect();
    if spelled.components().any(|step| step == Component::ParentDir) {
        spelled.clone_from(&real);
    }
    for path in [&real, &spelled] {
        if let Some(problem) = path.ancestors().find(|above| is_problem(testdata, above)) {
            return Ok(Location {
                problem: problem.into(),
                below: path.strip_prefix(problem)?.into(),
            });
        }
    }
    Ok(Location { problem: spelled, below: PathBuf::new() })
}

fn is_problem(testdata: &Path, folder: &Path) -> bool {
    has_settings(folder) || folder.parent().is_some_and(|parent| is_same_folder(parent, testdata))
}

pub fn has_settings(folder: &Path) -> bool {
    folder.join("problem.toml").exists()
}

fn is_same_folder(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}
