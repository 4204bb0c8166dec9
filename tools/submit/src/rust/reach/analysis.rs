//! What is known about the crates before anything is reached.

use super::effects::Effects;
use super::macros::Macros;
use crate::rust::read::{Crates, Kind, Part, PartId, follow_globs, resolve};
use crate::rust::syntax::imports::Import;
use std::collections::{HashMap, HashSet};

pub struct Analysis<'a> {
    pub crates: Crates<'a>,
    /// Those of each part, at its index.
    pub effects: Vec<Effects>,
    /// Every name under which a macro of these crates may be called.
    pub macro_names: HashSet<String>,
    /// Names that cannot be traced to a part, and so may stand for any module or macro. They are
    /// given by `as`, or declared inside a function or by a macro.
    pub untraceable_names: HashSet<String>,
    /// The items that each import leads to, where those are known.
    pub import_targets: HashMap<PartId, Vec<PartId>>,
}

/// A `use old as new;`.
struct Renaming {
    import: Import,
    /// The part in whose code it stands.
    part: PartId,
}

impl<'a> Analysis<'a> {
    pub fn new(mut crates: Crates<'a>) -> Self {
        let renamings = renamings(&crates.parts);
        let mut macros = Macros::default();
        for part in &crates.parts {
            macros.add_definition(part);
        }
        for renaming in &renamings {
            macros.add_renaming(&renaming.import);
        }
        let effects: Vec<_> = crates.parts.iter().map(|part| Effects::of(part, &macros)).collect();
        bind_declared_names(&mut crates, &effects);

        let nested_names = effects.iter().flat_map(|effects| &effects.nested_names);
        let macro_names = macros.names().chain(nested_names.clone()).cloned().collect();
        let renamed_modules = renamings
            .iter()
            .filter(|renaming| may_rename_module(&crates, renaming))
            .map(|renaming| &renaming.import.name);
        let untraceable_names = nested_names.chain(renamed_modules).cloned().collect();
        let import_targets = import_targets(&crates);
        Self { crates, effects, macro_names, untraceable_names, import_targets }
    }
}

fn renamings(parts: &[Part]) -> Vec<Renaming> {
    let mut found = Vec::new();
    for (id, part) in parts.iter().enumerate() {
        let imports = Import::all_in_code(&part.code).into_iter();
        found
            .extend(imports.filter(Import::is_renamed).map(|import| Renaming { import, part: id }));
    }
    found
}

/// Lets a path lead to the macro call that may declare its item.
fn bind_declared_names(crates: &mut Crates, effects: &[Effects]) {
    for (id, effects) in effects.iter().enumerate() {
        for name in &effects.declarations.names {
            // A call cannot declare a name that its module surely has already.
            let namesakes = crates.named(crates.parts[id].module, name);
            if namesakes.iter().all(|&other| matches!(crates.parts[other].kind, Kind::Opaque)) {
                crates.bind(name.clone(), id);
            }
        }
    }
    follow_globs(crates, 0..crates.parts.len());
}

fn may_rename_module(crates: &Crates, renaming: &Renaming) -> bool {
    let part = &crates.parts[renaming.part];
    if renaming.import.is_standard() {
        return false;
    }
    // Inside a function, the path may start at a name that only the function knows.
    if !part.is_use() {
        return true;
    }
    let targets = resolve(crates, part.module, &renaming.import.segments());
    targets.is_none_or(|targets| targets.iter().any(|&target| crates.is_module(target)))
}

fn import_targets(crates: &Crates) -> HashMap<PartId, Vec<PartId>> {
    let targets = |part: &Part| resolve(crates, part.module, &part.import()?.segments());
    let parts = crates.parts.iter().enumerate();
    parts.filter_map(|(id, part)| Some((id, targets(part)?))).collect()
}
