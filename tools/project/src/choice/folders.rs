//! Which problem a folder belongs to, and which cases belong to a source.

use super::Depth;
use crate::names::case_file::{CaseFile, Side, polygon_input_of};
use crate::names::entries;
use anyhow::Result;
use std::path::{Component, Path, PathBuf};

/// Where oj, Polygon and Kattis keep the cases of the sources in a folder.
const CASE_FOLDERS: [&str; 3] = ["test", "tests", "data"];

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

fn has_settings(folder: &Path) -> bool {
    folder.join("problem.toml").exists()
}

fn is_same_folder(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// The folder that holds the cases of the sources in `folder`, and how deep to search it.
pub fn cases_beside(folder: &Path) -> Option<(PathBuf, Depth)> {
    if has_settings(folder) {
        return Some((folder.into(), Depth::AllSubfolders));
    }
    let subfolders = CASE_FOLDERS.map(|name| (folder.join(name), Depth::AllSubfolders));
    let mut places = subfolders.into_iter().chain([(folder.into(), Depth::TopOnly)]);
    places.find(|(place, depth)| holds_inputs(place, *depth))
}

/// A folder that is missing, or cannot be listed, holds none.
fn holds_inputs(folder: &Path, depth: Depth) -> bool {
    entries(folder).unwrap_or_default().iter().any(|path| {
        is_named_as_input(path) || (depth == Depth::AllSubfolders && holds_inputs(path, depth))
    })
}

/// Whether `path` is named as the input of a case, or as a folder of inputs.
fn is_named_as_input(path: &Path) -> bool {
    let name = CaseFile::new(Path::new(path.file_name().unwrap_or_default()));
    if name.side() != Some(Side::Input) || !name.has_data_extension() {
        return polygon_input_of(path).is_some_and(|input| input.is_file());
    }
    // A bare `input` counts as a folder, but as a file it is only scratch.
    if path.is_dir() { name.is_bare() } else { !name.is_bare() }
}
