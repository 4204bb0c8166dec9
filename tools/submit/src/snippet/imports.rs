//! The imports from the standard library that a snippet needs.
//!
//! The bundler keeps any such import that may be a trait. In a snippet, an unused one is a dead line.

use crate::rust::read::{Crates, Part, PartId};
use crate::rust::syntax::any;
use crate::rust::syntax::imports::Import;
use std::collections::HashSet;
use syn::visit::{self, Visit};

/// Those that the `kept` parts need, sorted.
pub fn standard_imports(crates: &Crates, kept: &[PartId]) -> Vec<Import> {
    let mut imports = Vec::new();
    for &id in kept {
        let part = &crates.parts[id];
        let Some(import) = part.import() else { continue };
        if import.is_standard() && is_import_used(crates, kept, part) {
            imports.push(import.clone());
        }
    }
    imports.sort_by_key(|import| {
        let leaf = import.leaf();
        // As rustfmt has it: `self`, then functions, then types.
        (import.module().to_vec(), leaf != "self", leaf.starts_with(char::is_uppercase), leaf)
    });
    imports.dedup_by(|one, other| one.path == other.path && one.name == other.name);
    imports
}

/// An import that kept code does not name is needed only if it is a trait, for its methods.
fn is_import_used(crates: &Crates, kept: &[PartId], import: &Part) -> bool {
    let names_it = |part: &Part| {
        part.module == import.module
            && !part.is_use()
            && any(&part.code, |token| token.is(&import.name))
    };
    if kept.iter().any(|&id| names_it(&crates.parts[id])) {
        return true;
    }
    // The parts that were left out may show what it is.
    let mut users = crates.parts.iter().filter(|part| names_it(part)).peekable();
    users.peek().is_none() || users.any(|part| traits_in(part).contains(&import.name))
}

/// The traits that a part implements or has as bounds.
fn traits_in(part: &Part) -> HashSet<String> {
    struct Traits(HashSet<String>);

    impl Visit<'_> for Traits {
        fn visit_trait_bound(&mut self, bound: &syn::TraitBound) {
            self.0.extend(bound.path.segments.last().map(|last| last.ident.to_string()));
            visit::visit_trait_bound(self, bound);
        }

        fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
            if let Some((path, _)) = &block.trait_ {
                self.0.extend(path.segments.last().map(|last| last.ident.to_string()));
            }
            visit::visit_item_impl(self, block);
        }
    }

    let mut traits = Traits(HashSet::new());
    if let Ok(item) = syn::parse2(part.code.clone()) {
        traits.visit_item(&item);
    }
    traits.0
}
