//! What the words PROBLEM and SOURCE of a command line stand for.

mod beside;
mod folders;

use crate::build::{Language, Source};
use crate::manifest::Manifest;
use crate::names::suggestion;
use crate::problem::Problem;
use crate::terminal::{display_path, from_here, front_door, quoted};
use anyhow::{Context, Result, bail, ensure};
use beside::{Place, places_for, places_in};
use folders::locate;
use itertools::Itertools;
use std::path::{Component, Path, PathBuf};

/// A problem, the cases of it that are wanted, and the source to judge on them.
#[derive(Clone)]
pub struct Choice {
    pub problem: Problem,
    /// A word that chooses the whole problem again.
    pub word: PathBuf,
    /// One case, or a folder of them, below the problem's folder. Empty for all.
    pub case: PathBuf,
    /// The names in that folder that are no cases of the source.
    pub left_out: Vec<PathBuf>,
    /// Whether that folder's cases are told apart by the names of their sources.
    pub is_shared: bool,
    /// The file that was named in place of the problem's solution.
    pub source: Option<PathBuf>,
}

impl Choice {
    /// `words` are problems with at most one source file, or source files alone.
    pub fn all(testdata: &Path, words: &[PathBuf]) -> Result<Vec<Self>> {
        let (sources, problems): (Vec<_>, Vec<_>) =
            words.iter().unique().partition(|word| is_source(testdata, word));
        let mut choices = Vec::new();
        if problems.is_empty() {
            for source in sources {
                let choice = Self::for_source(testdata, source)?;
                choices.push(choice.with_context(|| has_no_cases(source))?);
            }
            return Ok(choices);
        }
        sources.iter().try_for_each(|source| ensure_exists(source))?;
        ensure!(sources.len() <= 1, "name one source file at most after a problem");
        for word in problems {
            let source = sources.first().copied().cloned();
            choices.push(Self { source, ..Self::for_word(testdata, word)? });
        }
        Ok(choices)
    }

    /// For the commands that take `PROBLEM [SOURCE]`.
    pub fn one(testdata: &Path, words: &[PathBuf]) -> Result<Self> {
        let choice = Self::all(testdata, words)?.into_iter().exactly_one().ok();
        choice.context("name one problem, and then at most one .rs, .c, .cpp or .py file")
    }

    /// The whole problem in `folder`, which `word` stands for.
    pub fn whole(folder: &Path, word: &Path) -> Result<Self> {
        Ok(Self {
            problem: Problem::open(folder)?,
            word: word.into(),
            case: PathBuf::new(),
            left_out: Vec::new(),
            is_shared: false,
            source: None,
        })
    }

    /// For a source alone: its own cases, if it has any. To find two sets is an error.
    pub fn for_source(testdata: &Path, source: &Path) -> Result<Option<Self>> {
        let places = places_of(testdata, source)?;
        if places.len() > 1 {
            let command = |place| command_with(testdata, place, source);
            let commands: Vec<String> = places.iter().map(command).try_collect()?;
            let source = display_path(source);
            bail!(
                "it is not clear which cases are meant for {source}; run one of these:\n{}",
                commands.join("\n")
            );
        }
        Self::for_first(testdata, places, Some(source))
    }

    /// As [`Self::for_source`], for a command that runs no case and so can take the first set.
    pub fn likeliest_for(testdata: &Path, source: &Path) -> Result<Option<Self>> {
        Self::for_first(testdata, places_of(testdata, source)?, Some(source))
    }

    /// The cases in the current folder, if any.
    pub fn here(testdata: &Path) -> Result<Option<Self>> {
        Self::for_first(testdata, places_in(&std::env::current_dir()?), None)
    }

    fn for_first(
        testdata: &Path,
        places: Vec<Place>,
        source: Option<&Path>,
    ) -> Result<Option<Self>> {
        let Some(Place { folder, left_out, is_shared }) = places.first() else { return Ok(None) };
        Ok(Some(Self {
            left_out: left_out.iter().map(|path| path.trim_prefix(folder).into()).collect(),
            is_shared: *is_shared,
            source: source.map(PathBuf::from),
            ..Self::for_folder(testdata, folder)?
        }))
    }

    /// The chosen folder, for a command that cannot work on a single case.
    pub fn folder_of_cases(&self) -> Result<PathBuf> {
        if self.case.is_empty() {
            return Ok(self.problem.folder.clone());
        }
        let folder = self.problem.folder.join(&self.case);
        ensure!(
            folder.is_dir(),
            "this command takes a whole problem or folder, such as {}, and not `{}` in one; \
             to use only some cases, give them a folder of their own",
            display_path(&self.word),
            display_path(&self.case)
        );
        Ok(folder)
    }

    /// The named source, or else the problem's own solution.
    pub fn to_build(&self) -> Result<Source> {
        let file = match &self.source {
            Some(file) => file.clone(),
            None => Manifest::read()?.source_of(&self.problem.name)?,
        };
        Ok(Source::for_problem(file, &self.problem))
    }

    /// A word is a problem's name first, with or without a case after it, and else a path.
    fn for_word(testdata: &Path, word: &Path) -> Result<Self> {
        if let Some(name) = first_name(word) {
            let is_bare = name.as_os_str() == word.as_os_str();
            if (is_bare || !word.exists())
                && let Some(folder) = folder_named(testdata, name)
            {
                let case = word.components().skip(1).collect();
                return Ok(Self { case, ..Self::whole(&folder, name)? });
            }
        }
        let Some(folder) = word.ancestors().find(|folder| folder.is_dir()) else {
            let name = display_path(first_name(word).unwrap_or(word));
            ensure!(!word.is_file(), "`{name}` is no .rs, .c, .cpp or .py file; pass --cmd");
            let hint = suggestion(&name, &known_names(testdata)?);
            bail!("no problem `{name}` in {}, and no such folder{hint}", display_path(testdata))
        };
        let mut choice = Self::for_folder(testdata, folder)?;
        choice.case.extend(word.strip_prefix(folder)?);
        Ok(choice)
    }

    /// The cases in `folder`, as a part of the problem that they belong to.
    fn for_folder(testdata: &Path, folder: &Path) -> Result<Self> {
        let location = locate(testdata, folder)?;
        let word = word_for_folder(testdata, &location.problem)?;
        Ok(Self { case: location.below, ..Self::whole(&location.problem, &word)? })
    }
}

/// Whether `word` names a source file and no folder of cases.
pub fn is_source(testdata: &Path, word: &Path) -> bool {
    Language::of(word).is_some() && !word.is_dir() && !testdata.join(word).is_dir()
}

/// The problem that the stem of `source` names, and the sets of cases beside it.
fn places_of(testdata: &Path, source: &Path) -> Result<Vec<Place>> {
    ensure_exists(source)?;
    let stem = Path::new(source.file_stem().unwrap_or_default());
    let named = folder_named(testdata, stem).or_else(|| stem.is_dir().then(|| stem.into()));
    let mut places = places_for(&std::path::absolute(source)?);
    if let Some(named) = named {
        // A source may lie in its problem's own folder.
        let real = named.canonicalize()?;
        places
            .retain(|place| !place.folder.canonicalize().is_ok_and(|path| path.starts_with(&real)));
        places.insert(0, Place::whole(std::path::absolute(named)?));
    }
    Ok(places)
}

/// The command line of this call, with the words for `place` before `source`.
fn command_with(testdata: &Path, place: &Place, source: &Path) -> Result<String> {
    let mut words = Vec::new();
    for argument in std::env::args_os().skip(1).map(PathBuf::from) {
        if argument == source {
            for path in place.paths() {
                let word = word_for_folder(testdata, &path)?;
                words.push(if path.is_dir() { word } else { Path::new(".").join(word) });
            }
        }
        words.push(argument);
    }
    let words = words.iter().map(|word| quoted(&word.display().to_string()));
    Ok(format!("    {} {}", front_door(), words.format(" ")))
}

fn ensure_exists(source: &Path) -> Result<()> {
    ensure!(source.is_file(), "there is no file {}", display_path(source));
    Ok(())
}

fn has_no_cases(source: &Path) -> String {
    format!(
        "name a problem or a folder before {}: no problem has its name, and no cases of its own \
         lie beside it or in `test/`",
        display_path(source)
    )
}

/// The first step of `word`, if that could be a problem's name.
fn first_name(word: &Path) -> Option<&Path> {
    match word.components().next()? {
        Component::Normal(name) => Some(Path::new(name)),
        _ => None,
    }
}

/// A short path to `folder` that cannot be taken for a problem's name.
fn word_for_folder(testdata: &Path, folder: &Path) -> Result<PathBuf> {
    if folder == std::env::current_dir()? {
        return Ok(".".into());
    }
    let path = from_here(folder);
    let looks_like_name =
        first_name(path).is_some_and(|name| folder_named(testdata, name).is_some());
    Ok(if looks_like_name { Path::new(".").join(path) } else { path.into() })
}

/// The folder of the problem that we, or else its judge, call `name`.
fn folder_named(testdata: &Path, name: &Path) -> Option<PathBuf> {
    let folders = Problem::folders(testdata).ok()?;
    let number = name.to_string_lossy().to_lowercase();
    let has_name = |folder: &&PathBuf| folder.file_name() == Some(name.as_os_str());
    let has_number = |folder: &&PathBuf| judges_number(folder).as_ref() == Some(&number);
    folders.iter().find(has_name).or_else(|| folders.iter().find(has_number)).cloned()
}

fn judges_number(folder: &Path) -> Option<String> {
    Problem::open(folder).ok()?.number()
}

fn known_names(testdata: &Path) -> Result<Vec<String>> {
    let folders = Problem::folders(testdata)?;
    let names = folders.iter().filter_map(|folder| Some(folder.file_name()?.to_str()?.into()));
    let numbers = folders.iter().filter_map(|folder| judges_number(folder));
    Ok(names.chain(numbers).collect())
}
