//! The types that an impl or a type alias is about.
//!
//! These are read from tokens, because macros make many of them.

use super::macros::Expansion;
use crate::rust::syntax::{Token, any, list, words};
use proc_macro2::{Delimiter, TokenStream};
use std::iter::successors;

/// The words that some types are written with.
pub enum TypeWords {
    Known(Vec<String>),
    /// `<A as B>::C` and a macro call stand for a type that they do not name.
    Unknown,
}

/// What stands between `impl` and its body.
pub struct ImplHeader {
    /// What the impl is of no use without. For `impl<T> Add<Step> for Tower<Disc, T>`, these are
    /// `Add`, `Step` and `Tower`.
    pub required_paths: Vec<Vec<String>>,
    pub words: TypeWords,
}

/// A second name for a type, from `type` or from `use ... as`.
pub struct Alias {
    pub name: String,
    pub target: TypeWords,
}

impl TypeWords {
    /// `arguments` are what a `$name` may stand for.
    fn of(types: &TokenStream, arguments: &[String]) -> Self {
        if any(types, |token| token.is_any(&["as", "!"])) {
            return Self::Unknown;
        }
        let mut found = words(types);
        if any(types, |token| token.is("$")) {
            found.extend_from_slice(arguments);
        }
        Self::Known(found)
    }
}

/// A token of a header, and how many `<...>` it is in. Those brackets count as inside.
struct HeaderToken<'a> {
    token: Token<'a>,
    depth: i32,
}

impl ImplHeader {
    /// The header that starts at `keyword`, if one does.
    pub fn starting_at(keyword: Token, arguments: &[String]) -> Option<Self> {
        if !keyword.is("impl") || !starts_item(keyword) {
            return None;
        }
        let tokens = header_tokens(keyword);
        let generics_length = tokens.iter().take_while(|entry| entry.depth > 0).count();
        let (generics, types) = tokens.split_at(generics_length);

        let parameters: Vec<_> = generics.iter().filter_map(|entry| entry.token.word()).collect();
        let mut required_paths = outer_paths(types);
        required_paths.retain(|path| !parameters.contains(&path[0]));
        let types = types.iter().map(|entry| entry.token.tree().clone()).collect();
        Some(Self { required_paths, words: TypeWords::of(&types, arguments) })
    }
}

/// The tokens after `impl`, up to the `where` or the body.
fn header_tokens(keyword: Token) -> Vec<HeaderToken> {
    let mut tokens = Vec::new();
    let mut depth = 0;
    for token in keyword.onwards().skip(1) {
        if depth == 0 && (token.is_any(&["where", ";"]) || token.is_group(Delimiter::Brace)) {
            break;
        }
        if token.is("<") {
            depth += 1;
        }
        tokens.push(HeaderToken { token, depth });
        if token.is(">") && !token.follows("-") {
            depth -= 1;
        }
    }
    tokens
}

/// The paths of the trait, of the trait's arguments and of the type, each without its own arguments.
fn outer_paths(types: &[HeaderToken]) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    let mut arguments = Vec::new();
    for &HeaderToken { token, depth } in types {
        match depth {
            // Only now is it clear that the arguments so far were a trait's.
            0 if token.is("for") => paths.append(&mut arguments),
            0 => paths.extend(path_starting_at(token)),
            1 => arguments.extend(path_starting_at(token)),
            _ => {}
        }
    }
    paths
}

/// Gives `None` unless a path of plain words starts here.
fn path_starting_at(first: Token) -> Option<Vec<String>> {
    if first.follows_any(&[":", "$", "'"]) {
        return None;
    }
    let segments = successors(Some(first), |segment| segment.forward_over("::"));
    segments.map(|segment| if segment.precedes("!") { None } else { segment.word() }).collect()
}

/// Whether an `impl` or a `trait` starts an item. After `&`, `:` or `->`, `impl Trait` is a type.
fn starts_item(keyword: Token) -> bool {
    let follows_lifetime = keyword.previous().is_some_and(|name| name.follows("'"));
    let is_type = keyword.follows_any(&[":", "&", "<", ">", "=", "mut"]) || follows_lifetime;
    !is_type || keyword.follows("=>")
}

/// Where a `type` stands.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// In the body of an impl or a trait, where it declares an associated type.
    AmongMembers,
    Elsewhere,
}

/// The `type` items at any depth, without associated types.
pub fn type_aliases(expansion: &Expansion) -> Vec<Alias> {
    type_aliases_in(&expansion.code, Position::Elsewhere, &expansion.arguments)
}

fn type_aliases_in(code: &TokenStream, position: Position, arguments: &[String]) -> Vec<Alias> {
    let mut aliases = Vec::new();
    let mut next_braces = Position::Elsewhere;
    for token in Token::each(&list(code)) {
        if token.is("type") && position == Position::Elsewhere {
            if let Some(name) = token.next().and_then(Token::word) {
                let target = TypeWords::of(&token.until_semicolon(), arguments);
                aliases.push(Alias { name, target });
            }
        } else if token.is_any(&["impl", "trait"]) && starts_item(token) {
            next_braces = Position::AmongMembers;
        } else if token.is(";") {
            next_braces = Position::Elsewhere;
        } else if let Some(content) = token.content() {
            let inside = if token.is_group(Delimiter::Brace) {
                std::mem::replace(&mut next_braces, Position::Elsewhere)
            } else {
                Position::Elsewhere
            };
            aliases.extend(type_aliases_in(&content, inside, arguments));
        }
    }
    aliases
}
