//! The items that a macro call may add to its module.

use super::macros::{Expansion, Macros, possible_names};
use crate::rust::syntax::{Token, list};
use proc_macro2::{Delimiter, TokenStream};
use std::collections::HashSet;

/// A name comes after these.
const ITEM_KEYWORDS: &[&str] =
    &["const", "enum", "fn", "macro_rules", "mod", "static", "struct", "trait", "type", "union"];
/// These may stand between such a keyword and the name, as in `static mut` and `const fn`.
const BEFORE_NAME: &[&str] = &["!", "fn", "mut", "ref", "unsafe"];
/// A macro that is passed one of these does not declare it.
const PRIMITIVE_TYPES: &[&str] = &[
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

#[derive(Default)]
pub struct Declarations {
    pub names: Vec<String>,
    /// Whether it may bring names or methods into scope that are not in `names`.
    pub is_incomplete: bool,
    pub has_trait: bool,
}

impl Declarations {
    /// `code` is that of an opaque part, and `expansion` what it may stand for.
    pub fn of(code: &TokenStream, expansion: &Expansion, macros: &Macros) -> Self {
        let arguments = expansion.arguments.iter().filter(|word| can_name_item(word));
        let mut scanner = Scanner {
            macros,
            arguments: arguments.cloned().collect(),
            visited_macros: HashSet::new(),
            found: Self::default(),
        };
        scanner.scan(code);
        scanner.found
    }
}

fn can_name_item(word: &str) -> bool {
    let is_keyword = syn::parse_str::<syn::Ident>(word).is_err();
    !is_keyword && !PRIMITIVE_TYPES.contains(&word)
}

struct Scanner<'a> {
    macros: &'a Macros,
    /// What a `$name` may stand for.
    arguments: Vec<String>,
    visited_macros: HashSet<String>,
    found: Declarations,
}

impl<'a> Scanner<'a> {
    /// Looks at the items in `code`, and at those of the macros that are named among them.
    fn scan(&mut self, code: &TokenStream) {
        let tokens = list(code);
        let mut tokens = Token::each(&tokens);
        while let Some(token) = tokens.next() {
            if is_cfg_never(token) {
                skip_rest_of_item(&mut tokens);
            } else if let Some(content) = token.content() {
                self.scan(&content);
            } else if let Some(bodies) = self.visit_macro(token) {
                bodies.iter().for_each(|body| self.scan(body));
            } else {
                self.note_declaration(token);
                // What an impl or a function holds is not in the module's scope.
                if is_keyword(token, &["impl", "fn"]) && !token.precedes(",") {
                    skip_rest_of_item(&mut tokens);
                }
            }
        }
    }

    /// The bodies of the macro that `token` names, the first time that it is met.
    fn visit_macro(&mut self, token: Token) -> Option<&'a [TokenStream]> {
        if token.follows_any(&["$", "fn", "const", "static"]) {
            return None;
        }
        let name = token.word()?;
        let bodies = self.macros.bodies(&name)?;
        if self.visited_macros.insert(name) { Some(bodies) } else { None }
    }

    fn note_declaration(&mut self, token: Token) {
        if is_keyword(token, ITEM_KEYWORDS) {
            self.found.names.extend(possible_names(name_after(token), &self.arguments));
        }
        let is_alias_without_name = token.is("type") && !token.next().is_some_and(Token::is_word);
        if is_keyword(token, &["use", "mod", "extern"]) || is_alias_without_name {
            self.found.is_incomplete = true;
        }
        if is_keyword(token, &["trait"]) {
            self.found.has_trait = true;
        }
    }
}

/// The token at which the name starts, in the item that `keyword` declares.
fn name_after(keyword: Token) -> Option<Token> {
    let next = keyword.next()?;
    if next.is_any(BEFORE_NAME) { next.next() } else { Some(next) }
}

/// Such a word is no keyword in `$type`, `'static` or `*const`.
fn is_keyword(token: Token, keywords: &[&str]) -> bool {
    token.is_any(keywords) && !token.follows_any(&["$", "'", "*"])
}

/// Whether `token` is the brackets of a `cfg` that the first stage has found to be false.
fn is_cfg_never(token: Token) -> bool {
    token.is_group(Delimiter::Bracket)
        && token.tree().to_string().replace(' ', "") == "[cfg(any())]"
}

fn skip_rest_of_item<'a>(tokens: &mut impl Iterator<Item = Token<'a>>) {
    tokens.find(|token| token.is(";") || token.is_group(Delimiter::Brace));
}
