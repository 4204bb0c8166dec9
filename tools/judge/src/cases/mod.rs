//! Finds the test cases in a folder, however their judge names them.
//!
//! The search lists the files (`listing`), pairs each input with its answer (`pairs`), and leaves
//! out what a problem package holds besides its tests (`package`). Whatever looks like a case and
//! is not judged is either an error or named as passed over.

mod listing;
mod package;
mod pairs;

use crate::clean::have_same_text;
use anyhow::{Result, bail, ensure};
use hanoi_project::names::case_file::{CaseFile, polygon_input_of};
use hanoi_project::names::suggestion;
use hanoi_project::terminal::display_path;
use listing::Listing;
use pairs::{Pair, is_compiled};
use std::path::{Path, PathBuf};

pub struct Case {
    /// The input's path below the problem's folder, without its extension or an `in/` of its own.
    pub name: PathBuf,
    pub input: PathBuf,
    pub expected: PathBuf,
}

impl Case {
    /// Samples are judged first, since theirs are the failures that are easiest to follow.
    fn is_sample(&self) -> bool {
        let name = self.name.to_string_lossy().to_lowercase();
        name.contains("sample") || name.contains("example")
    }
}

/// The result of a search.
#[derive(Default)]
pub struct Found {
    pub cases: Vec<Case>,
    /// For each file or folder that looks like cases and is not judged, its path and the reason.
    pub passed_over: Vec<String>,
}

/// The cases in `folder` and below; with a `wanted` name, only that case or folder of cases.
pub fn find(folder: &Path, wanted: &Path) -> Result<Vec<Case>> {
    Ok(search(folder, wanted, &[])?.cases)
}

/// As [`find`], but without the names that are `left_out`, and with what was passed over.
pub fn search(folder: &Path, wanted: &Path, left_out: &[PathBuf]) -> Result<Found> {
    let scope = folder.join(wanted);
    let listing = Listing::read(folder, &scope, left_out)?;
    let pairing = pairs::pair_up(&listing.base, &listing.files);
    let mut search = Search { folder, scope: &scope, listing: &listing, found: Found::default() };
    for pair in &pairing.pairs {
        search.add_pair(pair)?;
    }
    for file in &pairing.unpaired {
        search.report_unpaired(file)?;
    }
    if search.found.cases.is_empty() && !wanted.is_empty() {
        let hint = if scope.is_file() {
            "; a program that is no .rs, .c, .cpp or .py file goes after --cmd".into()
        } else {
            let names = pairing.pairs.iter().map(|pair| display_path(&pair.name(folder)));
            suggestion(&display_path(wanted), &Vec::from_iter(names))
        };
        let wanted = display_path(wanted);
        bail!("no case or folder of cases `{wanted}` in {}{hint}", display_path(folder));
    }
    search.found.cases.sort_by_cached_key(|case| !case.is_sample());
    Ok(search.found)
}

/// Sorts the pairs and the unpaired files into cases, errors and what is passed over.
struct Search<'a> {
    folder: &'a Path,
    /// The path of the wanted case or folder.
    scope: &'a Path,
    listing: &'a Listing,
    found: Found,
}

impl Search<'_> {
    fn add_pair(&mut self, pair: &Pair) -> Result<()> {
        let name = pair.name(self.folder);
        let case_path = self.folder.join(&name);
        if !case_path.starts_with(self.scope) && !self.is_wanted(pair.input) {
            return Ok(());
        }
        // A plain `.in` and `.out` that a person added to a package are still a case.
        if !pair.is_plain() && self.pass_over_in_package(pair.input) {
            return Ok(());
        }
        let is_named_alone = case_path == self.scope || pair.input == self.scope;
        if !is_named_alone && let Some(reason) = self.reason_to_skip(pair) {
            self.pass_over(pair.input, reason);
            return Ok(());
        }
        for other in &pair.other_answers {
            ensure!(
                have_same_text(pair.answer, other)?,
                "{} and {} differ; keep the right one",
                display_path(other),
                display_path(pair.answer)
            );
        }
        self.found.cases.push(Case {
            name,
            input: pair.input.into(),
            expected: pair.answer.into(),
        });
        Ok(())
    }

    fn reason_to_skip(&self, pair: &Pair) -> Option<&'static str> {
        if polygon_input_of(pair.answer).is_some() {
            return None;
        }
        let input = self.case_file(pair.input);
        if !input.has_data_extension() {
            return Some("its extension is not that of a case");
        }
        if input.is_bare() && !self.fills_a_subfolder(pair) {
            return Some("without a number in its name, it is a scratch file");
        }
        None
    }

    /// Some tools give each case a folder, as in `test_1/input.txt`.
    fn fills_a_subfolder(&self, pair: &Pair) -> bool {
        let Some(subfolder) = pair.input.parent() else { return false };
        subfolder != self.folder && self.listing.count_entries(subfolder) == 2
    }

    /// To skip half of a case in silence would pass a case that never ran.
    fn report_unpaired(&mut self, file: &Path) -> Result<()> {
        let case_file = self.case_file(file);
        let is_sure = is_surely_a_case_file(file);
        let is_likely =
            case_file.side().is_some() && case_file.has_data_extension() && !case_file.is_bare();
        if !(is_sure || is_likely) || !self.is_wanted(file) || is_compiled(file) {
            return Ok(());
        }
        if self.pass_over_in_package(file) {
            return Ok(());
        }
        let partner = match case_file.usual_partner() {
            Some(partner) => self.listing.base.join(partner),
            None => polygon_input_of(file).unwrap_or_else(|| file.with_extension("a")),
        };
        if is_sure {
            bail!("{} has no {}", display_path(file), display_path(&partner));
        }
        self.pass_over(file, &format!("it has no {}", display_path(&partner)));
        Ok(())
    }

    /// Whether `file` is in a folder of a package that holds no tests, and that nobody asked for.
    fn pass_over_in_package(&mut self, file: &Path) -> bool {
        for package in &self.listing.packages {
            let Some(folder) = package.folder_without_tests(file) else { continue };
            if !self.scope.starts_with(folder) {
                let reason = format!("it holds no tests of this {} package", package.format());
                let line = describe(folder, &reason);
                if !self.found.passed_over.contains(&line) {
                    self.found.passed_over.push(line);
                }
                return true;
            }
        }
        false
    }

    fn pass_over(&mut self, path: &Path, reason: &str) {
        self.found.passed_over.push(describe(path, reason));
    }

    fn is_wanted(&self, path: &Path) -> bool {
        path.starts_with(self.scope) || path.with_extension("") == self.scope
    }

    fn case_file<'p>(&self, file: &'p Path) -> CaseFile<'p> {
        CaseFile::new(file.trim_prefix(&self.listing.base))
    }
}

fn describe(path: &Path, reason: &str) -> String {
    format!("{}: {reason}", display_path(path))
}

/// Whether the name can hardly be anything else, as with `big.in`, `input3.txt` and Polygon's `02`.
/// Others, such as `out1.txt`, are often a person's own files, and must not stop the judging.
fn is_surely_a_case_file(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = name.trim_suffix(".txt");
    if [".in", ".out", ".ans"].iter().any(|extension| stem.ends_with(extension)) {
        return true;
    }
    let is_numbering = |character: char| character.is_ascii_digit() || "_-".contains(character);
    match stem.replace(is_numbering, "").as_str() {
        "input" | "output" | ".a" => stem.contains(is_numbering),
        "" => stem == name,
        _ => false,
    }
}
