//! A snippet's text: a module with all that its items need, and an import of their names.
//!
//! The module keeps the helpers apart from the user's template and from other snippets, whatever
//! names those have.

use super::item::{Item, Library};
use super::{docs, flat};
use crate::rust::reach::Reach;
use crate::rust::read::{Crates, bindings};
use crate::rust::syntax::{Edit, apply, find, lex};
use crate::rust::write::{indent_modules, kept_text};
use anyhow::{Result, bail};
use itertools::Itertools;

/// One module for all the items of those `names`, so that they share their types.
pub fn text(library: &Library, names: &[&str]) -> Result<String> {
    let items = library.with_interface_types(names);
    let reach = contents(library, &items)?;
    let body = match flat::text(&reach, &items)? {
        Some(body) => body,
        None => with_modules(&reach, &items)?,
    };
    let body = docs::shorten(&body)?;
    let module = format!("hanoi_{}", snake_case(names[0]));
    // The types that were not asked for come by a glob, which yields to the user's own and to
    // those of other snippets.
    let glob = (items.len() > names.len()).then_some("*");
    let imports = match &names.iter().copied().chain(glob).collect_vec()[..] {
        [name] => name.to_string(),
        several => format!("{{{}}}", several.join(", ")),
    };
    let text = format!(
        "#[allow(unused_imports)]\nuse {module}::{imports};\n\n\
         #[allow(unused)]\nmod {module} {{\n{}\n}}",
        body.trim()
    );
    indent_modules(&text)
}

/// Finds `items` and all that they need.
fn contents<'a>(library: &'a Library, items: &[&Item]) -> Result<Reach<'a>> {
    let crates = &library.analysis.crates;
    let mut wanted = Vec::new();
    for item in items {
        wanted.push(item.id);
        // A type is pasted for its methods, although nothing calls them yet.
        wanted.extend(&item.members);
        // The root may re-export it by name.
        wanted.extend(crates.named(crates.first().root, &item.name));
    }
    let reach = Reach::from_parts(&library.analysis, wanted);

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

fn snake_case(name: &str) -> String {
    let mut result = String::new();
    let mut follows_lower_case = false;
    for letter in name.chars() {
        if follows_lower_case && letter.is_uppercase() {
            result.push('_');
        }
        result.extend(letter.to_lowercase());
        follows_lower_case = letter.is_lowercase();
    }
    result
}

/// The parts in the library's own modules, with all of `items` at the top.
fn with_modules(reach: &Reach, items: &[&Item]) -> Result<String> {
    let crates = reach.crates;
    let root = crates.first().root;
    let mut text = with_relative_paths(&kept_text(reach, root))?;
    for item in items {
        if bindings(crates, root, &item.name).is_empty() {
            text += &format!("\npub use self::{};", path_from_root(crates, item));
        }
    }
    Ok(text)
}

fn path_from_root(crates: &Crates, item: &Item) -> String {
    let below_root = crates.ancestors(item.id).take_while(|&id| id != crates.first().root);
    let names = below_root.map(|id| &crates.parts[id].name).collect_vec();
    names.into_iter().rev().join("::")
}

/// Once pasted, `crate` would mean the user's program.
fn with_relative_paths(text: &str) -> Result<String> {
    let edits = find(&lex(text)?, |token| {
        if !token.is("crate") || !token.precedes("::") {
            return None;
        }
        let root = match token.module_depth() {
            0 => "self".into(),
            depth => vec!["super"; depth].join("::"),
        };
        Some(Edit::replace(token.bytes(), root))
    });
    Ok(apply(text, edits))
}
