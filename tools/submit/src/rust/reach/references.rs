//! What a part may refer to, judged by its words and their neighbours.
//!
//! Without types, `tower.height()` may call any method named `height`, and a variable cannot be
//! told from a constant. So each word counts for everything that it could be where it stands.

use super::analysis::Analysis;
use crate::rust::read::{Kind, PartId};
use crate::rust::syntax::imports::{Import, use_statement};
use crate::rust::syntax::{Token, any, format_captures, list, words};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A use of `name` as a `role`, whose definition may be in `place`.
pub struct Reference {
    pub name: String,
    pub role: Role,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// A function, a constant, a type or a trait.
    Item,
    /// What comes before a `::`: a module, a crate or an enum.
    Qualifier,
    Macro,
    /// A method, or an associated constant or type, wherever it is defined.
    Member,
    /// The same, as a reason to keep a trait in scope. Its place is that of the call.
    TraitMember,
}

/// The roles in which an import or a macro call can bind a name.
pub const BINDABLE_ROLES: [Role; 3] = [Role::Item, Role::Qualifier, Role::Macro];
const ALL_ROLES: [Role; 5] =
    [Role::Item, Role::Qualifier, Role::Macro, Role::Member, Role::TraitMember];

#[derive(Clone, PartialEq)]
pub enum Place {
    Module(PartId),
    /// Any module or crate of that name.
    ModulesNamed(String),
    /// Anywhere in the referring part's crate, or among the exports of its dependencies.
    OwnCrate,
    AnyCrate,
}

impl Place {
    /// Where to look when the module is not known.
    fn widened(&self) -> Self {
        match self {
            Self::AnyCrate => Self::AnyCrate,
            _ => Self::OwnCrate,
        }
    }
}

/// A macro's words are looked up where it is called, so they count as those of its caller.
pub fn references_of(id: PartId, analysis: &Analysis) -> Vec<Reference> {
    let part = &analysis.crates.parts[id];
    let code = &analysis.effects[id].code;
    let mut scanner = Scanner {
        analysis,
        crate_root: analysis.crates.crate_of(id).root,
        may_join_paths: may_join_paths(code, analysis),
        found: Vec::new(),
    };
    let home = Place::Module(part.module);
    match &part.kind {
        // Its imports speak for it.
        Kind::Use { .. } => {}
        Kind::Import(import) if import.is_standard() => {}
        Kind::Import(import) => scanner.scan_import(import, home),
        _ => scanner.scan(code, &Context { home, is_macro_input: false }),
    }
    scanner.found
}

/// Whether a macro in `code` may put an argument after a `::`, as `$module::$name` does.
fn may_join_paths(code: &TokenStream, analysis: &Analysis) -> bool {
    let is_untraceable = |name: String| analysis.untraceable_names.contains(&name);
    let is_evidence = |token: Token| {
        let follows_repetition = || token.previous().and_then(Token::content).is_some();
        let calls_unknown_macro = token.precedes("!") && token.word().is_some_and(is_untraceable);
        token.is("::$") || token.is("::") && follows_repetition() || calls_unknown_macro
    };
    analysis.crates.has_unread() || any(code, is_evidence)
}

/// What the brackets around a token say about it.
struct Context {
    /// Where a name without a path is looked up.
    home: Place,
    /// Whether it is passed to a macro that may use it in any role. The standard macros do not.
    is_macro_input: bool,
}

struct Scanner<'a> {
    analysis: &'a Analysis<'a>,
    crate_root: PartId,
    may_join_paths: bool,
    found: Vec<Reference>,
}

impl Scanner<'_> {
    fn scan_import(&mut self, import: &Import, mut place: Place) {
        let segments = import.segments();
        for (index, segment) in segments.iter().enumerate() {
            let is_last = index + 1 == segments.len();
            if is_last && !import.is_glob() {
                self.add(segment, &BINDABLE_ROLES, &place);
            } else {
                self.add(segment, &[Role::Qualifier], &place);
            }
            place = self.place_inside(segment, &place);
        }
    }

    fn scan(&mut self, code: &TokenStream, context: &Context) {
        for token in Token::each(&list(code)) {
            match token.tree() {
                TokenTree::Group(group) => {
                    self.scan(&group.stream(), &self.context_inside(token, context));
                }
                TokenTree::Literal(literal) if !is_documentation(token) => {
                    for name in format_captures(literal) {
                        self.add(&name, &[Role::Item], &context.home);
                    }
                }
                TokenTree::Ident(_) => self.scan_word(token, context),
                TokenTree::Literal(_) | TokenTree::Punct(_) => {}
            }
        }
    }

    fn context_inside(&self, group: Token, outer: &Context) -> Context {
        // A macro that is defined here is no part of its own, so we do not know its callers.
        if group.is_macro_rules_body() {
            return Context { home: Place::AnyCrate, is_macro_input: outer.is_macro_input };
        }
        let is_macro_input = outer.is_macro_input || self.is_input_of_crate_macro(group);
        let is_module_unknown = group.is_module_body() || is_macro_input && self.may_join_paths;
        let home = if is_module_unknown { outer.home.widened() } else { outer.home.clone() };
        Context { home, is_macro_input }
    }

    /// Whether `group` holds the arguments of a macro that may not be a standard one.
    fn is_input_of_crate_macro(&self, group: Token) -> bool {
        let Some(callee) = group.back_over("!") else { return false };
        let Some(name) = callee.word() else { return false };
        self.analysis.crates.has_unread()
            || callee.is_metavariable()
            || self.analysis.macro_names.contains(&name)
    }

    fn scan_word(&mut self, token: Token, context: &Context) {
        let anywhere = context.home.widened();
        // An import inside the part is not followed, so each of its words may be anything.
        if let Some(statement) = use_statement(token) {
            for name in words(&statement) {
                self.add(&name, &BINDABLE_ROLES, &anywhere);
            }
        }
        let Some(name) = token.word() else { return };
        let is_lifetime = token.follows("'");
        if is_lifetime || token.is_metavariable() || name == "_" {
            return;
        }

        let roles =
            if context.is_macro_input { ALL_ROLES.into() } else { roles_by_position(token) };
        for role in roles {
            let place = match role {
                Role::Item | Role::Qualifier => self.place_by_path(token, context),
                Role::Macro | Role::Member => anywhere.clone(),
                Role::TraitMember => context.home.clone(),
            };
            self.found.push(Reference { name: name.clone(), role, place });
        }
        // These two standard macros call a method.
        if name == "write" || name == "writeln" {
            self.add("write_fmt", &[Role::Member, Role::TraitMember], &anywhere);
        }
    }

    /// Where the word is defined, going by the path before it.
    fn place_by_path(&self, word: Token, context: &Context) -> Place {
        let may_be_rejoined = context.is_macro_input && self.may_join_paths;
        if !word.follows("::") || may_be_rejoined {
            return context.home.clone();
        }
        let anywhere = context.home.widened();
        let Some(qualifier) = word.back_over("::") else { return anywhere };
        match qualifier.word() {
            Some(_) if qualifier.is_metavariable() => anywhere,
            // Only the last qualifier is looked at, so we do not know where a longer path has led.
            Some(name) if qualifier.follows("::") => self.place_inside(&name, &anywhere),
            Some(name) => self.place_inside(&name, &context.home),
            None => anywhere,
        }
    }

    /// The place of what follows `qualifier::`, where the qualifier itself is in `outer`.
    fn place_inside(&self, qualifier: &str, outer: &Place) -> Place {
        match (qualifier, outer) {
            ("self", &Place::Module(module)) => Place::Module(module),
            ("super", &Place::Module(module)) => {
                Place::Module(self.analysis.crates.parts[module].parent)
            }
            ("crate", Place::Module(_)) => Place::Module(self.crate_root),
            ("self" | "super" | "crate", _) => outer.widened(),
            _ if self.analysis.untraceable_names.contains(qualifier) => outer.widened(),
            _ => Place::ModulesNamed(qualifier.into()),
        }
    }

    fn add(&mut self, name: &str, roles: &[Role], place: &Place) {
        for &role in roles {
            self.found.push(Reference { name: name.into(), role, place: place.clone() });
        }
    }
}

/// The roles that a word can play in ordinary code, between those neighbours.
fn roles_by_position(word: Token) -> Vec<Role> {
    let is_declared_function = word.follows("fn");
    let is_field_or_method = word.follows_dot();
    let is_member_of_type = word.follows(">::");
    let is_macro_call = word.macro_arguments().is_some();

    let mut roles = Vec::new();
    if !(is_declared_function || is_field_or_method || is_member_of_type || is_macro_call) {
        roles.push(Role::Item);
        if word.precedes("::") {
            roles.push(Role::Qualifier);
        }
    }
    if word.precedes("!") && !word.precedes("!=") {
        roles.push(Role::Macro);
    }
    if is_declared_function {
        // It may override a trait's default, which must then stay for it to be a member at all.
        roles.push(Role::Member);
    } else if word.follows("::") || is_field_or_method && is_called(word) {
        roles.extend([Role::Member, Role::TraitMember]);
    }
    roles
}

/// Whether arguments may follow: `method(...)`, `method::<T>(...)`, or in a macro `method $rest`.
fn is_called(method: Token) -> bool {
    let has_arguments = method.next().is_some_and(|next| next.is_group(Delimiter::Parenthesis));
    has_arguments || method.precedes_any(&["::", "$"])
}

fn is_documentation(literal: Token) -> bool {
    literal.back_over("=").is_some_and(|key| key.is("doc"))
}
