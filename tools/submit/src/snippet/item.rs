//! The items that the library exports.

use crate::rust::reach::Analysis;
use crate::rust::read::{Crates, Kind, Part, PartId, Visibility, library_for_snippets, resolve};
use crate::rust::syntax::words;
use anyhow::Result;
use hanoi_project::cargo::Libraries;
use itertools::Itertools;
use quote::ToTokens;

/// Our library, as the first of the analysed crates.
pub struct Library<'a> {
    pub analysis: Analysis<'a>,
    pub items: Vec<Item>,
}

impl<'a> Library<'a> {
    pub fn read(libraries: &'a Libraries) -> Result<Self> {
        let analysis = Analysis::new(library_for_snippets(libraries)?);
        Ok(Self { items: exported_items(&analysis), analysis })
    }

    /// The items of those `names`, then the types that they take or return, directly or not.
    pub fn with_interface_types(&self, names: &[&str]) -> Vec<&Item> {
        let named = |name: &&str| self.items.iter().find(|item| item.name == *name);
        let is_type =
            |item: &&Item| !matches!(self.analysis.crates.parts[item.id].kind, Kind::Value);
        let mut found = names.iter().filter_map(named).collect_vec();
        let mut next = 0;
        while let Some(&item) = found.get(next) {
            for other in self.items.iter().filter(is_type) {
                let is_new = found.iter().all(|known| known.id != other.id);
                if is_new && item.interface.contains(&other.name) {
                    found.push(other);
                }
            }
            next += 1;
        }
        found
    }
}

/// Something that the library exports.
pub struct Item {
    pub id: PartId,
    pub name: String,
    /// Its public methods and associated constants.
    pub members: Vec<PartId>,
    /// The words in its signature and in those of its members.
    interface: Vec<String>,
}

fn exported_items(analysis: &Analysis) -> Vec<Item> {
    let crates = &analysis.crates;
    let parts = &crates.parts;
    let own_parts = crates.first().parts.clone();
    let mut members_by_owner = own_parts
        .clone()
        .filter(|&id| matches!(parts[id].kind, Kind::Member))
        .filter(|&id| parts[id].visibility == Visibility::Public)
        .filter_map(|member| Some((owner_of(analysis, member)?, member)))
        .into_group_map();
    let mut items = Vec::new();
    for id in own_parts.filter(|&id| is_exported(crates, id)) {
        let members = members_by_owner.remove(&id).unwrap_or_default();
        let interface = members.iter().chain([&id]).flat_map(|&id| signature(&parts[id])).collect();
        items.push(Item { id, name: parts[id].name.clone(), members, interface });
    }
    items
}

/// Whether a program can name the part, through public modules or as the root re-exports it.
fn is_exported(crates: &Crates, id: PartId) -> bool {
    let part = &crates.parts[id];
    let is_item = matches!(part.kind, Kind::Value | Kind::Type | Kind::Trait { .. });
    if !is_item || part.visibility != Visibility::Public {
        return false;
    }
    let at_root = resolve(crates, crates.first().root, std::slice::from_ref(&part.name));
    at_root.is_some_and(|found| found.contains(&id))
        || crates.ancestors(id).all(|module| crates.parts[module].visibility == Visibility::Public)
}

/// The type or the trait that a method belongs to.
fn owner_of(analysis: &Analysis, member: PartId) -> Option<PartId> {
    let crates = &analysis.crates;
    let parent_id = crates.parts[member].parent;
    let parent = &crates.parts[parent_id];
    if matches!(parent.kind, Kind::Trait { .. }) {
        return Some(parent_id);
    }
    let self_type = analysis.effects[parent_id].impls.first()?.required_paths.first()?;
    resolve(crates, parent.module, self_type)?.first().copied()
}

/// The words of a part, without a function's body or a struct's private fields.
fn signature(part: &Part) -> Vec<String> {
    match syn::parse2(part.code.clone()) {
        Ok(syn::Item::Fn(function)) => words(&function.sig.to_token_stream()),
        Ok(syn::Item::Struct(definition)) => {
            let fields = definition.fields.iter();
            let public = fields.filter(|field| matches!(field.vis, syn::Visibility::Public(_)));
            public.flat_map(|field| words(&field.ty.to_token_stream())).collect()
        }
        _ => words(&part.code),
    }
}

/// A crate that the item's module uses. Re-exporting one does not count.
pub fn required_crate<'a>(crates: &'a Crates, item: &Item) -> Option<&'a String> {
    let module = crates.parts[item.id].module;
    let is_reexport =
        |part: &Part| part.import().is_some() && part.visibility != Visibility::Private;
    let neighbours = crates.parts.iter().filter(|part| part.module == module);
    neighbours.filter(|part| !is_reexport(part)).find_map(|part| part.externs.first())
}

/// The name of the outermost module around the item. It is empty for an item at the root.
pub fn top_module<'a>(crates: &'a Crates, item: &Item) -> &'a str {
    let root = crates.first().root;
    let mut modules = crates.ancestors(crates.parts[item.id].module);
    let top = modules.find(|&module| crates.parts[module].parent == root);
    &crates.parts[top.unwrap_or(root)].name
}
