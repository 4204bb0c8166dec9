//! What all stages share: reading Rust text, searching its tokens, and editing it.
//!
//! Where syn can parse the code, its tree answers our questions. But the body of a macro and the
//! arguments of a call are only tokens, and may hold anything. So whatever must also be found in
//! those is asked of a [`Token`].

mod edit;
pub mod imports;
mod token;

pub use edit::{Edit, apply, apply_within};
pub use token::{Attribute, Token, any, find, walk, words};

use anyhow::{Result, anyhow};
use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

pub fn lex(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!("line {}: {error}", error.span().start().line)
    })
}

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse2(lex(text)?).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

/// Where a node stands in the text that it was parsed from.
pub fn bytes_of(node: &(impl ToTokens + ?Sized)) -> Range<usize> {
    node.to_token_stream().span().byte_range()
}

/// An identifier without any `r#`.
pub fn name_of(identifier: &Ident) -> String {
    identifier.unraw().to_string()
}

/// The outermost tokens of a stream. A pair of brackets with all that it holds is one of them.
pub fn list(stream: &TokenStream) -> Vec<TokenTree> {
    stream.clone().into_iter().collect()
}

/// The entries of a comma-separated list.
pub fn split_at_commas(stream: &TokenStream) -> Vec<TokenStream> {
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    let tokens = list(stream);
    let entries = tokens.split(is_comma).filter(|entry| !entry.is_empty());
    entries.map(|entry| entry.iter().cloned().collect()).collect()
}

/// The first macro that `code` calls to read a file or a variable of the machine that compiles it.
pub fn machine_reader(code: &TokenStream) -> Option<String> {
    let readers = ["env", "include", "include_bytes", "include_str", "option_env"];
    let is_call = |token: Token| token.is_any(&readers) && token.macro_arguments().is_some();
    find(code, |token| if is_call(token) { token.word() } else { None }).into_iter().next()
}

/// The names that a literal captures if it is a format string, as `x` and `WIDTH` in `{x:0WIDTH$}`.
pub fn format_captures(literal: &Literal) -> Vec<String> {
    let syn::Lit::Str(string) = syn::Lit::new(literal.clone()) else { return Vec::new() };
    let text = string.value();
    let placeholders = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    let names = placeholders.flat_map(|placeholder| placeholder.split(is_separator));
    // A zero before a width asks for padding.
    names.map(|name| name.trim_start_matches('0').into()).collect()
}
