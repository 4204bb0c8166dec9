//! What a part does without being named, as far as its tokens and those of its macros show.
//!
//! An impl acts even if it stands in a function that nothing calls, and a macro call may declare
//! items. So every part is searched for such things, before anything is known to be reached.

use super::declarations::Declarations;
use super::headers::{Alias, ImplHeader, TypeWords, type_aliases};
use super::macros::{Expansion, Macros, possible_names};
use crate::rust::read::{Kind, Part};
use crate::rust::syntax::imports::{STANDARD_CRATES, use_statement};
use crate::rust::syntax::{Token, any, find, list, walk, words};
use proc_macro2::TokenStream;

/// The attributes by which the linker or the runtime finds an item.
const LINKAGE_ATTRIBUTES: &[&str] =
    &["export_name", "global_allocator", "link_section", "no_mangle", "used"];

#[derive(Default)]
pub struct Effects {
    /// The part's tokens, then those of the macros that it may call.
    pub code: TokenStream,
    /// The impls in that code, at any depth. If the part is an impl, its own header comes first.
    pub impls: Vec<ImplHeader>,
    pub aliases: Vec<Alias>,
    /// The names of the modules, macros and renamed crates in that code, which are no parts.
    pub nested_names: Vec<String>,
    /// What an opaque part adds to its module.
    pub declarations: Declarations,
    /// Whether the linker or the runtime finds something in it by an attribute.
    pub has_linkage: bool,
    /// Whether a glob inside it may import from outside the standard library.
    pub has_nested_glob: bool,
}

impl Effects {
    pub fn of(part: &Part, macros: &Macros) -> Self {
        // A macro does nothing until it is called, and then its effects are the caller's.
        if matches!(part.kind, Kind::Macro) {
            return Self::default();
        }
        let expansion = macros.expand(&part.code);
        let Findings { impls, imports, nested_names, has_linkage } = Findings::of(&expansion);
        let mut aliases = type_aliases(&expansion);
        aliases.extend(imports.iter().flat_map(renamings));

        let mut declarations = Declarations::default();
        if matches!(part.kind, Kind::Opaque) {
            declarations = Declarations::of(&part.code, &expansion, macros);
            // A call that seems to do nothing has a macro that we do not understand.
            declarations.is_incomplete |= declarations.names.is_empty() && impls.is_empty();
        }
        let mut effects = Self {
            code: expansion.code,
            impls,
            aliases,
            nested_names,
            declarations,
            has_linkage,
            has_nested_glob: !part.is_use() && imports.iter().any(has_glob_outside_std),
        };
        effects.forget_uncertain_paths(&part.kind, &imports);
        effects
    }

    /// An impl is dropped if a required path resolves to a dropped item. But paths are resolved in
    /// the part's module, so only those may stay that surely mean the same there.
    fn forget_uncertain_paths(&mut self, kind: &Kind, imports: &[TokenStream]) {
        let mut local_names: Vec<String> = imports.iter().flat_map(words).collect();
        local_names.extend(self.aliases.iter().map(|alias| alias.name.clone()));
        for (index, header) in self.impls.iter_mut().enumerate() {
            let is_in_module_scope = match kind {
                // The first is the part itself, and any other stands in a method.
                Kind::InherentImpl | Kind::WholeImpl => index == 0,
                Kind::Opaque => !self.has_nested_glob,
                _ => false,
            };
            if is_in_module_scope {
                header.required_paths.retain(|path| !local_names.contains(&path[0]));
            } else {
                header.required_paths.clear();
            }
        }
    }
}

/// What one pass over the tokens finds.
#[derive(Default)]
struct Findings {
    impls: Vec<ImplHeader>,
    /// Each from its `use` up to its `;`.
    imports: Vec<TokenStream>,
    nested_names: Vec<String>,
    has_linkage: bool,
}

impl Findings {
    fn of(Expansion { code, arguments }: &Expansion) -> Self {
        let mut found = Self::default();
        walk(code, |token| {
            if let Some(header) = ImplHeader::starting_at(token, arguments) {
                found.impls.push(header);
            }
            if let Some(import) = use_statement(token) {
                found.imports.push(import);
            }
            if token.follows("mod") || token.is_name_of_new_macro() || renames_crate(token) {
                found.nested_names.extend(possible_names(Some(token), arguments));
            }
            if let Some(attribute) = token.attribute() {
                found.has_linkage |=
                    any(&attribute.content, |word| word.is_any(LINKAGE_ATTRIBUTES));
            }
        });
        found
    }
}

/// Whether `token` is the `new` of `extern crate old as new`.
fn renames_crate(token: Token) -> bool {
    token.back_over("as").is_some_and(|old| old.follows("crate"))
}

/// An alias for each `old as new` in a `use` statement.
fn renamings(statement: &TokenStream) -> Vec<Alias> {
    find(statement, |token| {
        let old = token.back_over("as")?;
        let target = old.word().map_or(TypeWords::Unknown, |name| TypeWords::Known(vec![name]));
        Some(Alias { name: token.word()?, target })
    })
}

fn has_glob_outside_std(statement: &TokenStream) -> bool {
    let tokens = list(statement);
    let is_standard = Token::each(&tokens).take(1).any(|start| start.precedes_any(STANDARD_CRATES));
    !is_standard && any(statement, |token| token.is("*"))
}
