//! Reading a program, then the crates that it names, then those that they name.

use super::cfg::{Cfg, OtherOptions};
use super::configure::{Audience, Settings};
use super::crates::Crates;
use super::modules::read_with_modules;
use super::part::CrateId;
use super::resolve::follow_globs;
use super::{externs, fastout, procedural};
use crate::rust::options::BundleOptions;
use anyhow::{Context, Result};
use hanoi_project::cargo::{Libraries, Library};
use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

/// Reads the program in `file`, which becomes the first crate.
pub fn program<'a>(
    file: &Path,
    libraries: &'a Libraries,
    options: &BundleOptions,
) -> Result<Crates<'a>> {
    let ours = libraries.ours();
    let mut loader = Loader::new(libraries, options.is_on_judge);
    // A program is built as a binary of our package, so it has that package's features and crates.
    let mut dependencies = ours.dependencies.clone();
    dependencies.insert(ours.name.clone(), ours.id.clone());
    let text = loader.read_text(file, &ours.features, options.cfgs, Audience::Author)?;
    loader.add(None, text, &dependencies)?;
    if loader.unlinked.iter().any(|name| name.package_id == ours.id) {
        loader.add_library(ours, Audience::Compiler)?;
    }
    loader.finish()
}

/// Reads our library with its documentation, as the first crate.
pub fn library_for_snippets(libraries: &Libraries) -> Result<Crates<'_>> {
    let mut loader = Loader::new(libraries, &|_| false);
    loader.add_library(libraries.ours(), Audience::SnippetUser)?;
    loader.finish()
}

/// The name by which one crate's code refers to another crate.
struct ExternName {
    user: CrateId,
    name: String,
    package_id: String,
}

struct Loader<'a, 'b> {
    libraries: &'a Libraries,
    is_on_judge: &'b dyn Fn(&Library) -> bool,
    crates: Crates<'a>,
    /// The names that lead to no crate yet.
    unlinked: VecDeque<ExternName>,
}

impl<'a, 'b> Loader<'a, 'b> {
    fn new(libraries: &'a Libraries, is_on_judge: &'b dyn Fn(&Library) -> bool) -> Self {
        Self { libraries, is_on_judge, crates: Crates::default(), unlinked: VecDeque::new() }
    }

    /// Reads every crate that is named, directly or not.
    fn finish(mut self) -> Result<Crates<'a>> {
        while let Some(ExternName { user, name, package_id }) = self.unlinked.pop_front() {
            let mut all = self.libraries.all.iter();
            let Some(library) = all.find(|library| library.id == package_id) else { continue };
            // The judge knows a crate by its own name only.
            if (self.is_on_judge)(library) && name == library.name {
                self.crates.imported.push(package_id);
                continue;
            }
            let used = self.find_or_add(library).with_context(|| {
                let added = self.crates.added_crate(user).unwrap_or(library);
                format!("cannot inline `{}`", added.package)
            })?;
            self.crates.all[user].externs.insert(name, used);
        }
        // Only now can a glob be followed into another crate.
        let all_parts = 0..self.crates.parts.len();
        follow_globs(&mut self.crates, all_parts);
        Ok(self.crates)
    }

    fn find_or_add(&mut self, library: &'a Library) -> Result<CrateId> {
        let mut known = self.crates.all.iter().map(|known| known.library);
        match known.position(|known| known.is_some_and(|known| known.id == library.id)) {
            Some(crate_id) => Ok(crate_id),
            None => self.add_library(library, Audience::Compiler),
        }
    }

    fn add_library(&mut self, library: &'a Library, audience: Audience) -> Result<CrateId> {
        let text = if library.is_procedural {
            procedural::stand_ins(&library.root)?
        } else {
            self.read_text(&library.root, &library.features, &library.cfgs, audience)?
        };
        self.add(Some(library), text, &library.dependencies)
    }

    /// `options` are those of `--cfg`. As in the native build, only the program gets the judge's.
    fn read_text(
        &self,
        root: &Path,
        features: &[String],
        options: &[String],
        audience: Audience,
    ) -> Result<String> {
        let cfg = Cfg { features, options, other_options: OtherOptions::Off };
        let text = read_with_modules(root, &Settings { cfg, audience })?;
        let mut on_judge = self.libraries.all.iter().filter(|library| (self.is_on_judge)(library));
        if on_judge.any(|library| library.name == "proconio") {
            return Ok(text);
        }
        fastout::expand(&text)
    }

    /// `dependencies` gives the package behind each crate name that `text` may use.
    fn add(
        &mut self,
        library: Option<&'a Library>,
        text: String,
        dependencies: &BTreeMap<String, String>,
    ) -> Result<CrateId> {
        let crate_id = self.crates.add(library, text)?;
        let parts = self.crates.all[crate_id].parts.clone();
        // A glob may bring a module that hides a crate's name.
        follow_globs(&mut self.crates, parts.clone());
        let is_crate = |name: &str| dependencies.contains_key(name);
        for id in parts.clone() {
            let names = externs::named_by(&self.crates.parts[id], &self.crates, is_crate);
            self.crates.parts[id].externs = names;
        }
        for (name, package_id) in dependencies.clone() {
            if self.crates.parts[parts.clone()].iter().any(|part| part.externs.contains(&name)) {
                self.unlinked.push_back(ExternName { user: crate_id, name, package_id });
            }
        }
        Ok(crate_id)
    }
}
