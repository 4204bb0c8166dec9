//! The crates that have been read, with all their parts.

use super::outline::outline;
use super::part::{CrateId, Kind, Part, PartId};
use crate::rust::syntax::imports::GLOB;
use anyhow::Result;
use hanoi_project::cargo::Library;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

pub struct Crate<'a> {
    /// `None` for the program.
    pub library: Option<&'a Library>,
    /// All its files as one text.
    pub text: String,
    pub root: PartId,
    /// Its parts, which start with the root.
    pub parts: Range<PartId>,
    /// The crates that it names, by those names.
    pub externs: BTreeMap<String, CrateId>,
}

#[derive(Default)]
pub struct Crates<'a> {
    /// The program if there is one, then our library if it is named, then the others.
    pub all: Vec<Crate<'a>>,
    pub parts: Vec<Part>,
    /// The module that each glob imports, where that is known.
    pub glob_targets: HashMap<PartId, PartId>,
    /// The ids of the packages that stay imports.
    pub imported: Vec<String>,
    /// For each module, the parts that may bind each name in it.
    names: HashMap<PartId, HashMap<String, Vec<PartId>>>,
}

impl<'a> Crates<'a> {
    /// The crate that was read for its own sake: the program, or for snippets our library.
    pub const FIRST: CrateId = 0;

    pub fn add(&mut self, library: Option<&'a Library>, text: String) -> Result<CrateId> {
        let crate_id = self.all.len();
        let root = self.parts.len();
        outline(&text, crate_id, &mut self.parts)?;
        let parts = root..self.parts.len();
        for id in parts.clone().skip(1) {
            // A member is found through its type, and not in its module.
            if !matches!(self.parts[id].kind, Kind::Member) {
                self.bind(self.parts[id].name.clone(), id);
            }
        }
        self.all.push(Crate { library, text, root, parts, externs: BTreeMap::new() });
        Ok(crate_id)
    }

    /// Records that `name` may mean the part in its module.
    pub fn bind(&mut self, name: String, id: PartId) {
        let names = self.names.entry(self.parts[id].module).or_default();
        names.entry(name).or_default().push(id);
    }

    /// Whether some crates stay imports, so that we cannot see what their macros do.
    pub fn has_unread(&self) -> bool {
        !self.imported.is_empty()
    }

    /// The crate that the program names, and for whose sake `crate_id` was read.
    pub fn added_crate(&self, crate_id: CrateId) -> Option<&'a Library> {
        let named = self.first().externs.values();
        let leading_there = named.filter(|&&id| self.with_dependencies(id).contains(&crate_id));
        self.all[*leading_there.min_by_key(|&&id| id != crate_id)?].library
    }

    pub fn first(&self) -> &Crate<'a> {
        &self.all[Self::FIRST]
    }

    pub fn crate_of(&self, id: PartId) -> &Crate<'a> {
        &self.all[self.parts[id].crate_id]
    }

    pub fn is_module(&self, id: PartId) -> bool {
        self.parts[id].is_module()
    }

    /// The items and imports of that name in the module itself.
    pub fn named(&self, module: PartId, name: &str) -> &[PartId] {
        let found = self.names.get(&module).and_then(|names| names.get(name));
        found.map_or(&[], Vec::as_slice)
    }

    /// The modules that the globs in `module` are known to import.
    pub fn glob_imported(&self, module: PartId) -> impl Iterator<Item = PartId> + '_ {
        self.named(module, GLOB).iter().filter_map(|glob| self.glob_targets.get(glob).copied())
    }

    /// The part, its parent, and so on up to its crate's root.
    pub fn ancestors(&self, id: PartId) -> impl Iterator<Item = PartId> + '_ {
        std::iter::successors(Some(id), |&child| {
            let is_root = self.parts[child].parent == child;
            if is_root { None } else { Some(self.parts[child].parent) }
        })
    }

    /// The crate, and all that it names, directly or not.
    pub fn with_dependencies(&self, crate_id: CrateId) -> HashSet<CrateId> {
        let mut found = HashSet::new();
        let mut waiting = vec![crate_id];
        while let Some(next) = waiting.pop() {
            if found.insert(next) {
                waiting.extend(self.all[next].externs.values());
            }
        }
        found
    }
}
