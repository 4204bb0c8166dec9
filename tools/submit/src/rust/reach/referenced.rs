//! The names that kept code refers to, and the scopes in which each is looked up.

use super::analysis::Analysis;
use super::references::{Place, Reference, Role};
use crate::rust::read::{CrateId, Crates, Part, PartId, Visibility};
use std::collections::{HashMap, HashSet};

/// A set of parts in which a name is looked up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    /// The parts that stand in one module.
    Module(PartId),
    /// All parts of a crate.
    Crate(CrateId),
    /// The public parts of a crate.
    Exports(CrateId),
}

pub struct Referenced<'a> {
    crates: &'a Crates<'a>,
    /// For each name, the roles and the scopes in which it has been looked up.
    lookups: HashMap<String, HashSet<(Role, Scope)>>,
    /// Modules and crates' roots, by the names that a path may give them.
    modules_by_name: HashMap<&'a str, Vec<PartId>>,
    /// The modules that have a glob which we cannot follow.
    modules_with_unknown_glob: HashSet<PartId>,
    /// For each crate, the crates that its paths can lead into.
    visible_crates: Vec<HashSet<CrateId>>,
}

impl<'a> Referenced<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        let crates = &analysis.crates;
        Self {
            crates,
            lookups: HashMap::new(),
            modules_by_name: modules_by_name(crates),
            modules_with_unknown_glob: modules_with_unknown_glob(analysis),
            visible_crates: (0..crates.all.len()).map(|id| crates.with_dependencies(id)).collect(),
        }
    }

    /// Records a reference that is made in the crate `from`.
    pub fn insert(&mut self, reference: Reference, from: CrateId) {
        let mut waiting = self.scopes_of(&reference, from);
        let Reference { name, role, .. } = reference;
        let lookups = self.lookups.entry(name).or_default();
        while let Some(scope) = waiting.pop() {
            if !lookups.insert((role, scope)) {
                continue;
            }
            // A name may come from a module's globs, or from a crate's dependencies.
            match scope {
                Scope::Module(module) => {
                    waiting.extend(self.crates.glob_imported(module).map(Scope::Module));
                    if self.modules_with_unknown_glob.contains(&module) {
                        waiting.push(Scope::Crate(self.crates.parts[module].crate_id));
                    }
                }
                Scope::Crate(crate_id) | Scope::Exports(crate_id) => {
                    let dependencies = self.crates.all[crate_id].externs.values();
                    waiting.extend(dependencies.copied().map(Scope::Exports));
                }
            }
        }
    }

    /// Whether `name` has been looked up as a `role` in a scope that `part` belongs to.
    pub fn contains(&self, name: &str, role: Role, part: &Part) -> bool {
        // The macros of a crate that we have not read may call any method.
        if self.crates.has_unread() && matches!(role, Role::Member | Role::TraitMember) {
            return true;
        }
        let Some(lookups) = self.lookups.get(name) else { return false };
        let is_in = |scope: Scope| lookups.contains(&(role, scope));
        is_in(Scope::Module(part.module))
            || is_in(Scope::Crate(part.crate_id))
            || part.visibility == Visibility::Public && is_in(Scope::Exports(part.crate_id))
    }

    /// Where the search for a reference starts.
    fn scopes_of(&self, reference: &Reference, from: CrateId) -> Vec<Scope> {
        match &reference.place {
            Place::AnyCrate => (0..self.crates.all.len()).map(Scope::Crate).collect(),
            Place::OwnCrate => vec![Scope::Crate(from)],
            // An exported macro is named at its crate's root, wherever it is defined.
            _ if reference.role == Role::Macro => vec![Scope::Crate(from)],
            Place::Module(module) => vec![Scope::Module(*module)],
            Place::ModulesNamed(name) => {
                let namesakes = self.modules_by_name.get(name.as_str()).into_iter().flatten();
                let is_visible = |&module: &PartId| {
                    self.visible_crates[from].contains(&self.crates.parts[module].crate_id)
                };
                namesakes.copied().filter(is_visible).map(Scope::Module).collect()
            }
        }
    }
}

fn modules_by_name<'a>(crates: &'a Crates) -> HashMap<&'a str, Vec<PartId>> {
    let mut modules: HashMap<&str, Vec<PartId>> = HashMap::new();
    for (id, part) in crates.parts.iter().enumerate() {
        if part.is_module() {
            modules.entry(&part.name).or_default().push(id);
        }
    }
    for (name, &crate_id) in crates.all.iter().flat_map(|user| &user.externs) {
        modules.entry(name).or_default().push(crates.all[crate_id].root);
    }
    modules
}

fn modules_with_unknown_glob(analysis: &Analysis) -> HashSet<PartId> {
    let crates = &analysis.crates;
    let has_unknown_glob = |&id: &PartId| match crates.parts[id].import() {
        Some(import) => {
            import.is_glob() && !import.is_standard() && !crates.glob_targets.contains_key(&id)
        }
        None => analysis.effects[id].has_nested_glob,
    };
    (0..crates.parts.len()).filter(has_unknown_glob).map(|id| crates.parts[id].module).collect()
}
