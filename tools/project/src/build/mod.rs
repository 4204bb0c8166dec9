//! A source file, wherever it is, as a program. Nothing is written beside the file.
//!
//! C and C++ are compiled at every call, so their programs cannot be out of date. Rust is compiled
//! again when anything that rustc read has changed.

mod c;
mod executable;
mod language;
mod rust;

pub use executable::Executable;
pub use language::Language;

use crate::cargo::{Libraries, LockedLibraries, Toolchain};
use crate::interrupt;
use crate::judges::CBuild;
use crate::problem::Problem;
use crate::settings::Settings;
use crate::terminal::{display_path, progress};
use anyhow::{Context, Result};
use executable::{Kind, scratch_folder};
use itertools::Itertools;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Profile {
    /// Optimised, as on a judge.
    Release,
    /// With overflow checks, assertions or sanitizers.
    Debug,
}

impl Profile {
    /// What the presence or absence of `--debug` asks for.
    pub fn from_flag(debug: bool) -> Self {
        if debug { Self::Debug } else { Self::Release }
    }
}

#[derive(Clone, Hash)]
pub struct Source {
    pub file: PathBuf,
    /// For Rust, the editions to try in turn.
    pub editions: Vec<String>,
    /// What rustc gets as `--cfg`.
    pub rust_cfgs: Vec<String>,
    pub c: CBuild,
}

impl Source {
    /// A file that is meant for no judge in particular.
    pub fn new(file: impl Into<PathBuf>) -> Self {
        Self::for_problem(file.into(), &Problem::new(PathBuf::new(), Settings::default()))
    }

    /// A file to be built as the judge of `problem` would.
    pub fn for_problem(file: PathBuf, problem: &Problem) -> Self {
        let Problem { editions, rust_cfgs, c, .. } = problem.clone();
        Self { file, editions, rust_cfgs, c }
    }

    pub fn build(&self, profile: Profile) -> Result<Executable> {
        build_all(std::slice::from_ref(self), profile)?.remove(0)
    }

    fn language(&self) -> Option<Language> {
        Language::of(&self.file)
    }
}

/// Builds on every core, and gives a result for each source. Compilers print their own messages.
pub fn build_all(sources: &[Source], profile: Profile) -> Result<Vec<Result<Executable>>> {
    interrupt::catch()?;
    executable::remove_abandoned();
    let has_rust = sources.iter().any(|source| source.language() == Some(Language::Rust));
    let locked = if has_rust {
        Some(LockedLibraries::build(Toolchain::of_project()?, profile)?)
    } else {
        None
    };
    let libraries = locked.as_ref().map(|locked| &locked.libraries);
    let programs = map_in_parallel(sources, |source| build_one(source, libraries, profile));
    progress("");
    interrupt::check()?;
    Ok(programs)
}

fn build_one(
    source: &Source,
    libraries: Option<&Libraries>,
    profile: Profile,
) -> Result<Executable> {
    interrupt::check()?;
    let source = Source { file: std::path::absolute(&source.file)?, ..source.clone() };
    File::open(&source.file)
        .with_context(|| format!("cannot read {}", display_path(&source.file)))?;
    match (source.language(), libraries) {
        (Some(Language::Rust), Some(libraries)) => rust::build(&source, libraries, profile),
        (Some(Language::C | Language::Cpp), _) => c::build(&source, profile),
        _ => Ok(Executable::new(Kind::Script(source.file))),
    }
}

fn announce(file: &Path) {
    progress(&format!("building {}", display_path(file)));
}

/// The results come in the order of the `items`.
fn map_in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    let work_until_done = || {
        let indices = std::iter::repeat_with(|| next_index.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect_vec()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut results = thread::scope(|scope| {
        let others =
            (1..cores.min(items.len())).map(|_| scope.spawn(work_until_done)).collect_vec();
        let mut results = work_until_done();
        for other in others {
            results.extend(other.join().expect("a build does not panic"));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
