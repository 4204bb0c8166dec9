//! The files that may belong to the wanted cases.

use super::package::Package;
use anyhow::Result;
use hanoi_project::interrupt;
use hanoi_project::names::case_file::{CaseFile, Side};
use hanoi_project::names::{entries, is_folder};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Listing {
    /// The folder that was listed. Words such as `in` count only in the path below it.
    pub base: PathBuf,
    /// In natural order.
    pub files: Vec<PathBuf>,
    /// The packages that hold the base, or that it holds.
    pub packages: Vec<Package>,
    entry_counts: HashMap<PathBuf, usize>,
    left_out: HashSet<PathBuf>,
}

impl Listing {
    /// Enters only folders that may hold a part of `scope`, so a mistyped path searches no disk.
    pub fn read(folder: &Path, scope: &Path, left_out: &[PathBuf]) -> Result<Self> {
        let base = base_for(folder);
        let mut listing = Self {
            base: base.into(),
            files: Vec::new(),
            packages: base.ancestors().skip(1).filter_map(Package::at).collect(),
            entry_counts: HashMap::new(),
            left_out: left_out.iter().map(|name| scope.join(name)).collect(),
        };
        listing.add_folder(base, scope)?;
        Ok(listing)
    }

    /// How many files and folders a listed folder holds.
    pub fn count_entries(&self, folder: &Path) -> usize {
        self.entry_counts.get(folder).copied().unwrap_or(0)
    }

    fn add_folder(&mut self, folder: &Path, scope: &Path) -> Result<()> {
        interrupt::check()?;
        let mut paths = entries(folder)?;
        paths.retain(|path| !self.left_out.contains(path));
        self.packages.extend(Package::at(folder));
        self.entry_counts.insert(folder.into(), paths.len());
        for path in paths {
            let is_wanted = path.starts_with(scope) || scope.starts_with(&path);
            // Only among the wanted cases is a link to nothing an error.
            let is_subfolder = if is_wanted { is_folder(&path)? } else { path.is_dir() };
            if !is_subfolder {
                self.files.push(path);
            } else if is_wanted || self.may_hold_partners(&path)? {
                self.add_folder(&path, scope)?;
            }
        }
        Ok(())
    }

    /// A folder such as `out` may hold the other halves of the wanted cases.
    fn may_hold_partners(&self, folder: &Path) -> Result<bool> {
        Ok(CaseFile::new(folder.strip_prefix(&self.base)?).side().is_some())
    }
}

/// The folder to list. That is `folder` itself, unless its answers lie outside it, as those of
/// `in` and `in/large` lie in `out` and `out/large`.
fn base_for(folder: &Path) -> &Path {
    for inputs in folder.ancestors() {
        let name = CaseFile::new(Path::new(inputs.file_name().unwrap_or_default()));
        if !name.is_bare() || name.side() != Some(Side::Input) {
            continue;
        }
        let mut answers = inputs.with_file_name(name.usual_partner().unwrap_or_default());
        answers.extend(folder.iter().skip(inputs.iter().count()));
        if answers.is_dir() {
            return inputs.parent().unwrap_or(folder);
        }
    }
    folder
}
