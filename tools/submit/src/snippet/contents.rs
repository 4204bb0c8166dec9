//! Which parts of the library a snippet holds.

use super::catalogue::Catalogue;
use super::item::Item;
use crate::rust::reach::Reach;
use crate::rust::read::Kind;
use anyhow::{Result, bail};

/// Finds `items` and all that they need.
pub fn find<'a>(catalogue: &Catalogue<'a>, items: &[&Item]) -> Result<Reach<'a>> {
    let crates = &catalogue.analysis.crates;
    let mut wanted = Vec::new();
    for item in with_interface_types(catalogue, items) {
        wanted.push(item.id);
        // A type is pasted for its methods, although nothing calls them yet.
        wanted.extend(&item.members);
    }
    for item in items {
        // The root may re-export it by name.
        wanted.extend(crates.named(crates.first().root, &item.name));
    }
    let reach = Reach::from_parts(catalogue.analysis, wanted);

    let mut reached_crates = crates.all[1..].iter().filter(|other| reach.is_kept(other.root));
    if let Some(other) = reached_crates.find_map(|other| other.library) {
        bail!(
            "`{}` needs {}, which no snippet holds; let `./judge.sh submit` bundle it",
            items[0].name,
            other.name
        );
    }
    Ok(reach)
}

/// Adds the types that `items` take or return, since the user will handle those too.
fn with_interface_types<'a>(catalogue: &'a Catalogue, items: &[&'a Item]) -> Vec<&'a Item> {
    let is_type =
        |item: &&Item| !matches!(catalogue.analysis.crates.parts[item.id].kind, Kind::Value);
    let mut found = items.to_vec();
    let mut next = 0;
    while let Some(&item) = found.get(next) {
        for other in catalogue.items().filter(is_type) {
            let is_new = found.iter().all(|known| known.id != other.id);
            if is_new && item.interface.contains(&other.name) {
                found.push(other);
            }
        }
        next += 1;
    }
    found
}
