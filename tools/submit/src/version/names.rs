//! New names that clippy passes over: the macros of `std`, and old functions that joined the prelude.

use super::Requirement;
use crate::rust::syntax::{Token, find};
use proc_macro2::{Ident, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

/// Each with the minor version that brought it.
const MACROS: [(&str, u32); 4] =
    [("offset_of", 77), ("cfg_select", 95), ("assert_matches", 96), ("debug_assert_matches", 96)];
/// These functions of `std::mem` need no import since Rust 1.80.
const PRELUDE: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

pub fn requirements(file: &syn::File) -> Vec<Requirement> {
    let mut declared = Declared::default();
    declared.visit_file(file);
    // Unlike the syntax tree, tokens show what is inside macros.
    let calls = find(&file.to_token_stream(), call_at);

    let mut requirements = Vec::new();
    for call in calls {
        match call {
            Call::Macro(name) if !declared.macros.contains(&name) => {
                if let Some((_, minor)) = MACROS.iter().find(|(known, _)| name == known) {
                    requirements.push(Requirement::new(format!("`{name}!`"), *minor, &name));
                }
            }
            Call::Function(name) if is_from_prelude(&name, &declared) => {
                let feature = format!("`{name}` without `std::mem::`");
                requirements.push(Requirement::new(feature, 80, &name));
            }
            _ => {}
        }
    }
    requirements
}

fn is_from_prelude(name: &Ident, declared: &Declared) -> bool {
    PRELUDE.iter().any(|known| name == known)
        && !declared.imports_all_of_mem
        && !declared.values.contains(name)
}

enum Call {
    Macro(Ident),
    /// A function that is named without a path.
    Function(Ident),
}

/// The call whose name is `token`, if there is one.
fn call_at(token: Token) -> Option<Call> {
    let TokenTree::Ident(name) = token.tree() else { return None };
    if token.macro_arguments().is_some() {
        return Some(Call::Macro(name.clone()));
    }
    let has_arguments = token.next().and_then(Token::content).is_some() || token.precedes("::<");
    let is_bare = !token.follows_any(&["fn", "::"]) && !token.follows_dot();
    if has_arguments && is_bare {
        return Some(Call::Function(name.clone()));
    }
    None
}

/// What the file defines or imports itself, in any scope.
#[derive(Default)]
struct Declared {
    macros: Vec<Ident>,
    values: Vec<Ident>,
    imports_all_of_mem: bool,
}

impl Visit<'_> for Declared {
    fn visit_item_macro(&mut self, definition: &syn::ItemMacro) {
        self.macros.extend(definition.ident.clone());
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.values.push(function.sig.ident.clone());
        visit::visit_item_fn(self, function);
    }

    fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
        self.values.push(variable.ident.clone());
    }

    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.values.push(import.ident.clone());
    }

    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "mem" && has_glob(&path.tree) {
            self.imports_all_of_mem = true;
        }
        visit::visit_use_path(self, path);
    }
}

fn has_glob(tree: &syn::UseTree) -> bool {
    match tree {
        syn::UseTree::Glob(_) => true,
        syn::UseTree::Group(group) => group.items.iter().any(has_glob),
        _ => false,
    }
}
