//! `use` items as lists of whole paths, and back.

use super::{Token, bytes_of, find, name_of};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::quote;
use std::ops::Range;
use syn::UseTree;

pub const STANDARD_CRATES: &[&str] = &["std", "core", "alloc"];
/// The name of a glob import, and the last segment of its path.
pub const GLOB: &str = "*";

/// One leaf of a `use` item: `use std::{fmt, io::Write as _};` has two.
#[derive(Clone)]
pub struct Import {
    /// The segments as they are written. A leading `::` makes the first one empty.
    pub path: Vec<String>,
    /// The name that it binds, or [`GLOB`].
    pub name: String,
}

impl Import {
    pub fn all_in_item(item: &syn::ItemUse) -> Vec<Self> {
        let mut prefix = Vec::new();
        if item.leading_colon.is_some() {
            prefix.push(String::new());
        }
        leaves(&item.tree, prefix)
    }

    /// The imports at any depth of `code`, except those that a macro has yet to complete.
    pub fn all_in_code(code: &TokenStream) -> Vec<Self> {
        let statements = find(code, use_statement);
        let items = statements.iter().filter_map(|tokens| syn::parse2(quote!(#tokens;)).ok());
        items.flat_map(|item| Self::all_in_item(&item)).collect()
    }

    /// The names along the path, without a leading `::`, a final `*` or any `r#`.
    pub fn segments(&self) -> Vec<String> {
        let names = self.path.iter().filter(|segment| !segment.is_empty() && *segment != GLOB);
        names.map(|name| name.trim_start_matches("r#").into()).collect()
    }

    pub fn is_absolute(&self) -> bool {
        self.path[0].is_empty()
    }

    pub fn is_glob(&self) -> bool {
        self.name == GLOB
    }

    pub fn is_renamed(&self) -> bool {
        self.name != default_name(&self.path)
    }

    pub fn is_standard(&self) -> bool {
        let first = self.path.iter().find(|segment| !segment.is_empty());
        first.is_some_and(|first| STANDARD_CRATES.contains(&first.as_str()))
    }

    /// The path without its last segment.
    pub fn module(&self) -> &[String] {
        &self.path[..self.path.len() - 1]
    }

    /// The last segment, with its `as`.
    pub fn leaf(&self) -> String {
        let last = &self.path[self.path.len() - 1];
        if self.is_renamed() { format!("{last} as {}", self.name) } else { last.clone() }
    }
}

fn leaves(tree: &UseTree, mut path: Vec<String>) -> Vec<Import> {
    match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            leaves(&step.tree, path)
        }
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| leaves(tree, path.clone())).collect()
        }
        UseTree::Glob(_) => {
            path.push(GLOB.into());
            vec![Import { path, name: GLOB.into() }]
        }
        UseTree::Name(leaf) => {
            path.push(leaf.ident.to_string());
            vec![Import { name: default_name(&path).into(), path }]
        }
        UseTree::Rename(leaf) => {
            path.push(leaf.ident.to_string());
            vec![Import { path, name: name_of(&leaf.rename) }]
        }
    }
}

/// The name that a path binds without an `as`. For `io::{self}`, that is `io`.
fn default_name(path: &[String]) -> &str {
    let last = path.iter().rfind(|segment| *segment != "self");
    last.map_or("", |name| name.trim_start_matches("r#"))
}

/// The tokens from a `use` up to its `;`, if an import starts at `token`.
pub fn use_statement(token: Token) -> Option<TokenStream> {
    // In `impl Trait + use<T>`, it is no import.
    if token.is("use") && !token.precedes("<") { Some(token.until_semicolon()) } else { None }
}

/// The bytes of the item's attributes, its visibility and its `use`.
pub fn opening_of(item: &syn::ItemUse) -> Range<usize> {
    bytes_of(item).start..item.use_token.span.byte_range().end
}

/// Writes `imports` as items that start with `opening`. Neighbours from one module share an item.
pub fn use_items(opening: &str, imports: &[Import]) -> String {
    let mut items = imports.chunk_by(|one, next| one.module() == next.module()).map(|group| {
        let module = group[0].module().iter().map(|segment| format!("{segment}::")).join("");
        let leaves = group.iter().map(Import::leaf).join(", ");
        // Only in braces may a path end in `self`.
        if group.len() == 1 && !leaves.starts_with("self") {
            format!("{opening} {module}{leaves};")
        } else {
            format!("{opening} {module}{{{leaves}}};")
        }
    });
    items.join("\n")
}
