//! A snippet's parts as one list of items, without the library's modules around them.

use super::imports::standard_imports;
use super::item::Item;
use super::visibility::with_private_helpers;
use crate::rust::reach::Reach;
use crate::rust::read::{Crates, Kind, Part, PartId, resolve};
use crate::rust::syntax::any;
use crate::rust::syntax::imports::use_items;
use crate::rust::write::kept_text;
use anyhow::Result;
use itertools::Itertools;

/// Gives `None` if the code needs its modules: two names clash, or a path leads through one.
pub fn text(reach: &Reach, exported: &[&Item]) -> Result<Option<String>> {
    let crates = reach.crates;
    let parts = &crates.parts;
    let kept = (0..parts.len()).filter(|&id| reach.is_kept(id)).collect_vec();
    let imports = standard_imports(crates, &kept);
    let mut items = kept.iter().copied().filter(|&id| is_item(crates, id)).collect_vec();

    let item_names = items.iter().map(|&id| &parts[id].name);
    let names = item_names.chain(imports.iter().map(|import| &import.name));
    let are_unique = names.filter(|name| !name.is_empty() && *name != "_").all_unique();
    if !are_unique || kept.iter().any(|&id| needs_modules(crates, id)) {
        return Ok(None);
    }

    items.sort_by_key(|&id| reading_order(crates, exported, id));
    let items = items.iter().map(|&id| kept_text(reach, id)).join("\n\n");
    let text = format!("{}\n\n{items}", use_items("use", &imports));
    Ok(Some(with_private_helpers(&text, exported)?))
}

fn is_item(crates: &Crates, id: PartId) -> bool {
    let part = &crates.parts[id];
    crates.is_module(part.parent) && !part.is_module() && !part.is_use()
}

/// A macro must stand above its calls. Then comes what was asked for, each item with the rest of
/// its module, and last what they need from other modules.
fn reading_order(crates: &Crates, exported: &[&Item], id: PartId) -> impl Ord {
    let part = &crates.parts[id];
    let is_macro = matches!(part.kind, Kind::Macro);
    let module_rank = exported.iter().position(|item| crates.parts[item.id].module == part.module);
    // A type stays where it is, above its impls.
    let leads_module =
        matches!(part.kind, Kind::Value) && exported.iter().any(|item| item.id == id);
    (!is_macro, module_rank.unwrap_or(exported.len()), !leads_module)
}

/// Whether the part would mean something else, or nothing, if all items stood side by side.
fn needs_modules(crates: &Crates, id: PartId) -> bool {
    let part = &crates.parts[id];
    match &part.kind {
        Kind::Use { .. } => false,
        Kind::Import(import) if import.is_glob() => !crates.glob_targets.contains_key(&id),
        Kind::Import(import) if import.is_standard() => false,
        Kind::Import(import) => {
            let is_same_item = |&target: &PartId| {
                !crates.is_module(target) && crates.parts[target].name == part.name
            };
            let targets = resolve(crates, part.module, &import.segments());
            !targets.is_some_and(|targets| targets.iter().all(is_same_item))
        }
        _ => any(&part.code, |token| {
            let starts_path = token.precedes("::") && !token.follows("::");
            starts_path && token.word().is_some_and(|word| is_module_name(crates, part, word))
        }),
    }
}

fn is_module_name(crates: &Crates, part: &Part, word: String) -> bool {
    let targets = resolve(crates, part.module, &[word]).unwrap_or_default();
    targets.into_iter().any(|target| crates.is_module(target))
}
