//! A snippet's text: a module with all that its items need, and an import of their names.
//!
//! The module keeps the helpers apart from the user's template and from other snippets, whatever
//! names those have.

use super::catalogue::{Catalogue, Snippet};
use super::item::Item;
use super::{contents, docs, flat};
use crate::rust::reach::Reach;
use crate::rust::read::{Crates, bindings};
use crate::rust::syntax::{Edit, apply, find, lex};
use crate::rust::write::{indent_modules, kept_text};
use anyhow::Result;
use itertools::Itertools;

/// One module for all of `snippets`, so that they share their types.
pub fn text(catalogue: &Catalogue, snippets: &[&Snippet]) -> Result<String> {
    let items = snippets.iter().flat_map(|snippet| &snippet.items).collect_vec();
    let reach = contents::find(catalogue, &items)?;
    let body = match flat::text(&reach, &items)? {
        Some(body) => body,
        None => with_modules(&reach, &items)?,
    };
    let body = docs::shorten(&body)?;
    let module = format!("hanoi_{}", snake_case(snippets[0].name()));
    let names = imported_names(snippets);
    let text = format!(
        "#[allow(unused_imports)]\nuse {module}::{names};\n\n\
         #[allow(unused)]\nmod {module} {{\n{}\n}}",
        body.trim()
    );
    indent_modules(&text)
}

fn imported_names(snippets: &[&Snippet]) -> String {
    // The user has not asked for each of those names, and a glob yields to a `Line` of their own.
    if snippets.iter().any(|snippet| snippet.items.len() > 1) {
        return "*".into();
    }
    match snippets {
        [snippet] => snippet.name().into(),
        _ => format!("{{{}}}", snippets.iter().map(|snippet| snippet.name()).join(", ")),
    }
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
