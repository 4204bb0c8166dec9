//! A crate's references to itself, once it is a module of the file.
//!
//! `crate::` must then lead to that module. An exported macro is harder: rustc puts it in the
//! file's root, where it could clash with another crate's. So there it gets a name of its own,
//! such as `proconio__input`, and the module re-exports it under the old one.

use crate::rust::syntax::{Edit, Token, apply, find, lex};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use std::collections::HashSet;
use std::ops::Range;

/// A `#[macro_export] macro_rules! name { ... }`.
struct ExportedMacro {
    name: String,
    name_bytes: Range<usize>,
    /// Where its definition ends.
    end: usize,
}

impl ExportedMacro {
    fn starting_at(keyword: Token) -> Option<Self> {
        if !keyword.is("macro_rules") {
            return None;
        }
        if !keyword.attributes_above().any(|attribute| attribute.mentions("macro_export")) {
            return None;
        }
        let name = keyword.forward_over("!")?;
        let rules = name.next()?;
        let semicolon = rules.next().filter(|next| next.is(";"));
        let end = semicolon.unwrap_or(rules).bytes().end;
        Some(Self { name: name.word()?, name_bytes: name.bytes(), end })
    }
}

/// The names of the macros that `code` exports.
pub fn exported_macros(code: &TokenStream) -> Vec<String> {
    find(code, |token| Some(ExportedMacro::starting_at(token)?.name))
}

/// The macros that `code` calls without a path. Such a call takes the nearest definition above it.
pub fn macros_called_by_bare_name(code: &TokenStream) -> HashSet<String> {
    let is_bare_call = |token: Token| token.precedes("!") && !token.follows("::");
    find(code, |token| if is_bare_call(token) { token.word() } else { None }).into_iter().collect()
}

/// Rewrites a crate's text to be the inside of `crate::{holder}::{module}`.
pub fn nest(text: &str, holder: &str, module: &str) -> Result<String> {
    let code = lex(text)?;
    let new_root = format!("crate::{holder}::{module}");
    let mut edits = find(&code, |token| redirect_crate_keyword(token, &new_root));

    let called = macros_called_by_bare_name(&code);
    let mut reexports = Vec::new();
    for ExportedMacro { name, name_bytes, end } in find(&code, ExportedMacro::starting_at) {
        let unique_name = format!("{module}__{name}");
        if called.contains(&name) {
            // The order of the text decides what those calls mean, so a definition must stay here.
            let rule = format!("($($all:tt)*) => {{ crate::{unique_name}! {{ $($all)* }} }}");
            edits.push(Edit::insert(end, format!("\nmacro_rules! {name} {{ {rule} }}")));
        }
        reexports.push(format!("\npub use crate::{unique_name} as {name};"));
        edits.push(Edit::replace(name_bytes, unique_name));
    }
    Ok(apply(text, edits) + &reexports.iter().unique().join(""))
}

fn redirect_crate_keyword(token: Token, new_root: &str) -> Option<Edit> {
    if !token.is("crate") || token.follows("extern") {
        return None;
    }
    // `pub(crate)` must not open an item to the program, so it becomes `pub(in ...)`.
    let prefix = if token.is_alone() { "in " } else { "" };
    Some(Edit::replace(token.bytes(), format!("{prefix}{new_root}")))
}
