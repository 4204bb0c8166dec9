//! Keeping parts, round by round, until kept code needs no more.

use super::analysis::Analysis;
use super::headers::ImplHeader;
use super::kept_types::KeptTypes;
use super::referenced::Referenced;
use super::references::{BINDABLE_ROLES, Role, references_of};
use crate::rust::read::{Crates, Kind, Part, PartId, Visibility, resolve};
use crate::rust::syntax::any;
use crate::rust::syntax::imports::Import;
use std::collections::HashSet;

/// Which parts are kept.
pub struct Reach<'a> {
    pub crates: &'a Crates<'a>,
    is_kept: Vec<bool>,
}

impl<'a> Reach<'a> {
    /// Keeps the parts that are `wanted`, and all that they need.
    pub fn from_parts(analysis: &'a Analysis<'a>, wanted: Vec<PartId>) -> Self {
        let mut search = Search::new(analysis);
        let mut needed = wanted;
        while !needed.is_empty() {
            for id in needed {
                search.keep(id);
            }
            search.kept_types.follow_aliases();
            let not_kept = (0..search.is_kept.len()).filter(|&id| !search.is_kept[id]);
            needed = not_kept.filter(|&id| search.is_needed(id)).collect();
        }
        Self { crates: search.crates, is_kept: search.is_kept }
    }

    /// Keeps all of the program, except what a template imports from other crates and never uses.
    pub fn from_program(analysis: &'a Analysis<'a>) -> Self {
        let crates = &analysis.crates;
        let stays = |&id: &PartId| {
            let part = &crates.parts[id];
            match part.kind {
                Kind::Use { .. } => false,
                Kind::Import(_) => part.externs.is_empty(),
                _ => true,
            }
        };
        Self::from_parts(analysis, crates.first().parts.clone().filter(stays).collect())
    }

    pub fn is_kept(&self, id: PartId) -> bool {
        self.is_kept[id]
    }
}

struct Search<'a> {
    analysis: &'a Analysis<'a>,
    crates: &'a Crates<'a>,
    is_kept: Vec<bool>,
    referenced: Referenced<'a>,
    kept_types: KeptTypes<'a>,
    /// The modules whose names kept code may have in scope: those that are kept, and those that
    /// their globs import.
    modules_in_scope: HashSet<PartId>,
}

impl<'a> Search<'a> {
    fn new(analysis: &'a Analysis<'a>) -> Self {
        Self {
            analysis,
            crates: &analysis.crates,
            is_kept: vec![false; analysis.crates.parts.len()],
            referenced: Referenced::new(analysis),
            kept_types: KeptTypes::new(analysis),
            modules_in_scope: HashSet::new(),
        }
    }

    /// Keeps the part, with what holds it and the roots of the crates that it names.
    fn keep(&mut self, id: PartId) {
        if self.is_kept[id] {
            return;
        }
        self.is_kept[id] = true;
        let crates = self.crates;
        let part = &crates.parts[id];
        self.keep(part.parent);
        for name in &part.externs {
            if let Some(&crate_id) = crates.crate_of(id).externs.get(name) {
                self.keep(crates.all[crate_id].root);
            }
        }
        if part.is_module() {
            self.bring_into_scope(id);
        }
        self.kept_types.insert(id);
        for reference in references_of(id, self.analysis) {
            self.referenced.insert(reference, part.crate_id);
        }
    }

    fn bring_into_scope(&mut self, module: PartId) {
        if self.modules_in_scope.insert(module) {
            for imported in self.crates.glob_imported(module) {
                self.bring_into_scope(imported);
            }
        }
    }

    /// Whether the code that is kept so far needs the part.
    fn is_needed(&self, id: PartId) -> bool {
        let part = &self.crates.parts[id];
        match &part.kind {
            // These two are kept along with a child.
            Kind::Use { .. } | Kind::InherentImpl => false,
            _ if self.acts_without_being_named(id) => true,
            Kind::WholeImpl => false,
            Kind::Module => self.is_named(part, &[Role::Qualifier]),
            Kind::Macro => self.is_named(part, &[Role::Macro]),
            Kind::Value => self.is_named(part, &[Role::Item]),
            Kind::Type => self.is_named(part, &[Role::Item, Role::Qualifier]),
            Kind::Trait { .. } => {
                self.is_named(part, &[Role::Item]) || self.is_needed_for_methods(id)
            }
            Kind::Opaque => self.declares_what_is_named(id) || self.is_needed_for_methods(id),
            Kind::Member => {
                self.is_named(part, &[Role::Member]) && self.offers_members(part.parent)
            }
            Kind::Import(import) => self.is_import_needed(id, import),
        }
    }

    /// Whether kept code uses the part's name in one of the `roles`, where it could mean the part.
    fn is_named(&self, part: &Part, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.referenced.contains(&part.name, role, part))
    }

    fn acts_without_being_named(&self, id: PartId) -> bool {
        let effects = &self.analysis.effects[id];
        let is_crate_in_use = self.is_kept[self.crates.crate_of(id).root];
        let has_usable_impl = || effects.impls.iter().any(|header| self.is_usable(header, id));
        is_crate_in_use && (effects.has_linkage || has_usable_impl())
    }

    /// Whether kept code could use an impl that stands in the part.
    fn is_usable(&self, header: &ImplHeader, id: PartId) -> bool {
        let part = &self.crates.parts[id];
        let is_dropped_type = |target: PartId| {
            let kind = &self.crates.parts[target].kind;
            !self.is_kept[target] && matches!(kind, Kind::Type | Kind::Trait { .. })
        };
        let is_surely_dropped = |path: &Vec<String>| {
            let targets = resolve(self.crates, part.module, path);
            targets.is_some_and(|targets| targets.into_iter().all(is_dropped_type))
        };
        self.kept_types.may_be_among(&header.words, part.crate_id)
            && !header.required_paths.iter().any(is_surely_dropped)
    }

    /// Whether kept code could call the members of a trait or an inherent impl.
    fn offers_members(&self, id: PartId) -> bool {
        let is_impl = matches!(self.crates.parts[id].kind, Kind::InherentImpl);
        self.is_kept[id] || is_impl && self.is_usable(&self.analysis.effects[id].impls[0], id)
    }

    fn declares_what_is_named(&self, id: PartId) -> bool {
        let part = &self.crates.parts[id];
        let is_named = |name: &String| {
            BINDABLE_ROLES.iter().any(|&role| self.referenced.contains(name, role, part))
        };
        self.analysis.effects[id].declarations.names.iter().any(is_named)
    }

    /// A trait's methods can be called wherever it is in scope, without its name.
    fn is_needed_for_methods(&self, id: PartId) -> bool {
        let part = &self.crates.parts[id];
        self.modules_in_scope.contains(&part.module) && self.provides_called_method(id, part)
    }

    /// Whether `id` may be a trait with a method that is called where `binding` is in scope.
    /// `binding` is that part itself, or an import of it.
    fn provides_called_method(&self, id: PartId, binding: &Part) -> bool {
        let is_called = |name: &str| self.referenced.contains(name, Role::TraitMember, binding);
        if let Kind::Trait { member_names } = &self.crates.parts[id].kind {
            return member_names.iter().any(|name| is_called(name));
        }
        // Any word of a macro that makes a trait may be the name of a method.
        let effects = &self.analysis.effects[id];
        let has_called_word =
            || any(&effects.code, |token| token.word().is_some_and(|word| is_called(&word)));
        effects.declarations.is_incomplete || effects.declarations.has_trait && has_called_word()
    }

    fn is_import_needed(&self, id: PartId, import: &Import) -> bool {
        let part = &self.crates.parts[id];
        let is_reexport = part.visibility != Visibility::Private;
        let is_in_scope = self.is_kept[part.module]
            || is_reexport && self.modules_in_scope.contains(&part.module);
        if import.is_glob() {
            let target = self.crates.glob_targets.get(&id);
            return is_in_scope && target.is_none_or(|&module| self.is_kept[module]);
        }
        if is_in_scope && self.may_import_needed_trait(id, import) {
            return true;
        }
        // A re-export can be named by a path, even if its module is not kept yet.
        (is_in_scope || is_reexport) && self.is_import_named(id)
    }

    fn may_import_needed_trait(&self, id: PartId, import: &Import) -> bool {
        let part = &self.crates.parts[id];
        match self.analysis.import_targets.get(&id) {
            Some(targets) => {
                targets.iter().any(|&target| self.provides_called_method(target, part))
            }
            // The standard library's traits have capital letters.
            None if import.is_standard() => import.path.concat().contains(char::is_uppercase),
            None => true,
        }
    }

    fn is_import_named(&self, id: PartId) -> bool {
        let part = &self.crates.parts[id];
        let Some(targets) = self.analysis.import_targets.get(&id) else {
            return self.is_named(part, &BINDABLE_ROLES);
        };
        let may_be_macro = self.analysis.macro_names.contains(&part.name);
        let is_only_macro =
            targets.iter().all(|&target| matches!(self.crates.parts[target].kind, Kind::Macro));
        may_be_macro && self.is_named(part, &[Role::Macro])
            || !is_only_macro && self.is_named(part, &[Role::Item, Role::Qualifier])
    }
}
