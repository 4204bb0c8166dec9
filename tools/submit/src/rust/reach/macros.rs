//! The macros of all crates, and the code that a call may stand for.
//!
//! No macro is really expanded. A call is taken to stand for the right-hand sides of all rules of
//! all macros of its name, and each `$name` in them for any word among the arguments.

use crate::rust::read::{Kind, Part};
use crate::rust::syntax::imports::Import;
use crate::rust::syntax::{Token, find, lex, list};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Macros {
    /// The right-hand sides of the rules, by the macro's name.
    bodies: HashMap<String, Vec<TokenStream>>,
}

/// Some code with all that its macro calls may stand for.
#[derive(Default)]
pub struct Expansion {
    /// The code itself, then the body of each rule that it may call, each in braces.
    pub code: TokenStream,
    /// The words that are passed to those macros.
    pub arguments: Vec<String>,
}

struct Call {
    name: String,
    arguments: Vec<String>,
}

impl Macros {
    /// Adds the part if it defines a macro.
    pub fn add_definition(&mut self, part: &Part) {
        if !matches!(part.kind, Kind::Macro) {
            return;
        }
        let tokens = list(&part.code);
        let rules = Token::each(&tokens).find(|token| token.is_macro_rules_body());
        let rules = list(&rules.and_then(Token::content).unwrap_or_default());
        let bodies = Token::each(&rules).filter(|token| token.follows("=>"));
        self.bodies.entry(part.name.clone()).or_default().extend(bodies.filter_map(Token::content));
    }

    /// `use old as new;` may rename a macro. So `new!` counts as a macro that calls `old!`.
    pub fn add_renaming(&mut self, import: &Import) {
        let call = import.path.last().and_then(|old| lex(&format!("{old}!()")).ok());
        self.bodies.entry(import.name.clone()).or_default().extend(call);
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.bodies.keys()
    }

    pub fn bodies(&self, name: &str) -> Option<&[TokenStream]> {
        self.bodies.get(name).map(Vec::as_slice)
    }

    pub fn expand(&self, code: &TokenStream) -> Expansion {
        let mut expanded = TokenStream::new();
        let mut arguments = Vec::new();
        let mut visited = HashSet::new();
        let mut waiting = vec![code];
        while let Some(code) = waiting.pop() {
            expanded.extend(quote!({ #code }));
            for call in find(code, |token| self.call_at(token)) {
                // One macro may be passed to another, which then calls it.
                for name in call.arguments.iter().chain([&call.name]) {
                    let Some(bodies) = self.bodies(name) else { continue };
                    if visited.insert(name.clone()) {
                        waiting.extend(bodies);
                    }
                }
                arguments.extend(call.arguments);
            }
        }
        Expansion { code: expanded, arguments: arguments.into_iter().unique().collect() }
    }

    /// The call whose name is `token`, if it may be a call of one of these macros.
    fn call_at(&self, token: Token) -> Option<Call> {
        let passed = token.macro_arguments()?;
        let name = token.word()?;
        if !token.is_metavariable() && !self.bodies.contains_key(&name) {
            return None;
        }
        let arguments =
            find(
                &passed,
                |argument| if argument.is_metavariable() { None } else { argument.word() },
            );
        Some(Call { name, arguments })
    }
}

/// The name that starts at `token`: the word itself, or else any of the macro's `arguments`.
pub fn possible_names(token: Option<Token>, arguments: &[String]) -> Vec<String> {
    match token.and_then(Token::word) {
        Some(name) => vec![name],
        None => arguments.to_vec(),
    }
}
