//! The cases that lie near a source file, and which of them are its own.
//!
//! One folder often holds a whole contest, with `a.py` and `a.in` beside `b.py` and `b.in`. So a
//! case that is named after a source belongs to that source.

use super::folders::has_settings;
use crate::build::Language;
use crate::names::case_file::{CaseFile, Side};
use crate::names::entries;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Where oj, Polygon and Kattis keep the cases of the sources in a folder.
const CASE_FOLDERS: [&str; 3] = ["test", "tests", "data"];
/// A name that starts with one of these words says nothing of whose case it is.
const COMMON_WORDS: [&str; 6] = ["in", "input", "inputs", "sample", "stress", "test"];

/// A set of cases that a source may be meant for.
#[derive(Clone)]
pub struct Place {
    pub folder: PathBuf,
    /// The files and subfolders in it that are no part of the set.
    pub left_out: Vec<PathBuf>,
    /// Whether the cases there are told apart by the names of their sources.
    pub is_shared: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    ThisSource,
    OtherSource,
    /// As for `1.in` or `sample.in`.
    Anyone,
    /// As for `b.in`, where there is no `b.py`.
    Unknown,
}

/// Each set of cases that the file at the absolute path `source` may be meant for.
pub fn places_for(source: &Path) -> Vec<Place> {
    let namesake = source.with_extension("");
    let folder = source.parent().unwrap_or(source);
    if namesake.is_dir() {
        return vec![Place::whole(namesake)];
    }
    let mut places = places_in(folder);
    if has_settings(folder) {
        return places;
    }
    let mut sources = listing(folder);
    sources.retain(|path| Language::of(path).is_some());
    let owner = |entry: &Path| Owner::of(entry, source, &sources);
    // Beside a folder of cases, loose files are scratch, unless they are a case of this source.
    if places.len() > 1 {
        let is_own = |input: &PathBuf| owner(input) == Owner::ThisSource && has_answer(input);
        places.retain(|place| place.folder != folder || place.inputs().iter().any(is_own));
    }
    places.into_iter().flat_map(|place| place.divide(owner)).collect()
}

/// The sets of cases in `folder`, whoever owns them.
pub fn places_in(folder: &Path) -> Vec<Place> {
    if has_settings(folder) {
        return vec![Place::whole(folder.into())];
    }
    // The subfolders may be other problems', but for such as `in` and `out`.
    let mut left_out = listing(folder);
    left_out.retain(|path| path.is_dir() && case_file(path).side().is_none());
    let loose = Place { left_out, ..Place::whole(folder.into()) };

    let subfolders = CASE_FOLDERS.map(|name| Place::whole(folder.join(name)));
    subfolders.into_iter().chain([loose]).filter(|place| !place.inputs().is_empty()).collect()
}

impl Place {
    pub fn whole(folder: PathBuf) -> Self {
        Self { folder, left_out: Vec::new(), is_shared: false }
    }

    /// The paths that choose just these cases on a command line.
    pub fn paths(&self) -> Vec<PathBuf> {
        if self.left_out.is_empty() { vec![self.folder.clone()] } else { self.inputs() }
    }

    /// The entries of the folder that are inputs, or hold some.
    fn inputs(&self) -> Vec<PathBuf> {
        let mut inputs = listing(&self.folder);
        inputs.retain(|path| !self.left_out.contains(path) && holds_input(path));
        inputs
    }

    /// The source's own cases, if it has any. Where the names leave a doubt, all cases follow.
    fn divide(self, owner: impl Fn(&Path) -> Owner) -> Vec<Self> {
        let owners = self.inputs().iter().map(|input| owner(input)).collect_vec();
        let has_own = owners.contains(&Owner::ThisSource);
        if !has_own && !owners.contains(&Owner::OtherSource) {
            return vec![self];
        }
        let is_foreign = |entry: &PathBuf| match owner(entry) {
            Owner::OtherSource => true,
            Owner::Unknown => has_own,
            Owner::ThisSource | Owner::Anyone => false,
        };
        let mut own = Self { is_shared: true, ..self.clone() };
        own.left_out.extend(listing(&self.folder).into_iter().filter(is_foreign));
        if own.inputs().is_empty() {
            Vec::new()
        } else if has_own && !owners.contains(&Owner::Unknown) {
            vec![own]
        } else {
            vec![own, self]
        }
    }
}

impl Owner {
    /// An answer is named as its input would be, so that both have one owner.
    fn of(entry: &Path, source: &Path, sources: &[PathBuf]) -> Self {
        let file = case_file(entry);
        let input = file.usual_partner().filter(|_| file.side() == Some(Side::Answer));
        let name = input.as_deref().unwrap_or(file.path).to_string_lossy().to_lowercase();
        let word = name.split(|next: char| !next.is_alphabetic()).next().unwrap_or_default();
        if COMMON_WORDS.contains(&word) {
            return Self::Anyone;
        }
        let stems = sources.iter().map(|source| lowercase_stem(source));
        match stems.filter(|stem| is_named_after(&name, stem)).max_by_key(String::len) {
            Some(stem) if stem == lowercase_stem(source) => Self::ThisSource,
            Some(_) => Self::OtherSource,
            None if word.is_empty() => Self::Anyone,
            None => Self::Unknown,
        }
    }
}

/// `a.in` and `a2.in` are named after `a`, but `ab.in` is not. Nor is `a12.in` after `a1`.
fn is_named_after(name: &str, stem: &str) -> bool {
    let Some(rest) = name.strip_prefix(stem) else { return false };
    let continues = |kind: fn(char) -> bool| stem.ends_with(kind) && rest.starts_with(kind);
    !continues(char::is_alphabetic) && !continues(char::is_numeric)
}

fn lowercase_stem(source: &Path) -> String {
    source.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A folder that is missing, or cannot be listed, holds nothing.
fn listing(folder: &Path) -> Vec<PathBuf> {
    entries(folder).unwrap_or_default()
}

fn case_file(path: &Path) -> CaseFile<'_> {
    CaseFile::new(Path::new(path.file_name().unwrap_or_default()))
}

fn has_answer(input: &Path) -> bool {
    let pattern = case_file(input).pattern();
    let is_answer = |file: &PathBuf| file != input && case_file(file).pattern() == pattern;
    listing(input.parent().unwrap_or(input)).iter().any(is_answer)
}

fn holds_input(path: &Path) -> bool {
    is_named_as_input(path) || listing(path).iter().any(|entry| holds_input(entry))
}

/// Whether `path` is named as the input of a case, or as a folder of inputs.
fn is_named_as_input(path: &Path) -> bool {
    let name = case_file(path);
    if name.side() != Some(Side::Input) || !name.has_data_extension() {
        // Polygon's `01` is known by the `01.a` beside it.
        return path.with_added_extension("a").is_file();
    }
    // A bare `input` counts as a folder, but as a file it is only scratch.
    if path.is_dir() { name.is_bare() } else { !name.is_bare() }
}
