//! A file as bare rustc needs it: conditions decided, and tests and needless attributes gone.

use super::cfg::{Cfg, Decision, OtherOptions};
use crate::rust::syntax::{
    Edit, Token, apply, bytes_of, find, list, machine_reader, parse, split_at_commas,
};
use anyhow::Result;
use proc_macro2::{Delimiter, TokenStream};
use quote::ToTokens;
use syn::visit::{self, Visit};

pub struct Settings<'a> {
    pub cfg: Cfg<'a>,
    pub audience: Audience,
}

/// Who is to read the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// The author of the program, so all attributes stay.
    Author,
    /// Whoever pastes a snippet, so the items' documentation stays.
    SnippetUser,
    /// Only the judge's compiler.
    Compiler,
}

pub fn configure(text: &str, settings: &Settings) -> Result<String> {
    let file = parse(text)?;
    // Predicates are decided inside macros too. But there an attribute may be part of a pattern or
    // of an argument, so attributes are removed only where the syntax tree shows them.
    let edits = find(&file.to_token_stream(), |token| {
        decide_predicate(token, settings.cfg)
            .or_else(|| empty_disabled_module(token, settings.cfg))
            .or_else(|| empty_documentation_from_machine(token))
    });
    let mut cleaner = Cleaner { text, settings, enclosing: vec![&file], edits };
    cleaner.visit_file(&file);
    Ok(apply(text, cleaner.edits))
}

/// Rewrites the predicate of the `cfg(...)`, `cfg!(...)` or `cfg_attr(...)` that starts at `token`.
fn decide_predicate(token: Token, mut cfg: Cfg) -> Option<Edit> {
    if !token.is_any(&["cfg", "cfg_attr"]) || token.follows_any(&["fn", "."]) {
        return None;
    }
    let parentheses = token.next().filter(|next| next.is_group(Delimiter::Parenthesis));
    let arguments = parentheses.and_then(Token::content).or_else(|| token.macro_arguments())?;
    if !token.is_inside_attribute() && !token.precedes("!") {
        cfg.other_options = OtherOptions::Undecided;
    }
    let predicate = split_at_commas(&arguments).into_iter().next()?;
    Some(Edit::replace(bytes_of(&predicate), cfg.decide(&predicate).predicate()?))
}

/// A macro may make a module of tests. It cannot be removed there, but its body can.
fn empty_disabled_module(body: Token, cfg: Cfg) -> Option<Edit> {
    let attribute = body.module_keyword()?.attributes_above().next()?;
    let meta: syn::MetaList = syn::parse2(attribute.content).ok()?;
    if meta.path.is_ident("cfg") && decide_first(&meta.tokens, cfg) == Decision::Never {
        Some(Edit::replace(body.bytes(), "{}"))
    } else {
        None
    }
}

/// A macro may make documentation from a file or a variable, which no judge has or needs.
fn empty_documentation_from_machine(token: Token) -> Option<Edit> {
    let content = token.attribute()?.content;
    let is_documentation = Token::each(&list(&content)).next()?.is("doc");
    let is_from_machine = is_documentation && machine_reader(&content).is_some();
    is_from_machine.then(|| Edit::replace(bytes_of(&content), r#"doc = """#))
}

/// Decides the first of the `arguments` of a `cfg` or a `cfg_attr`.
fn decide_first(arguments: &TokenStream, cfg: Cfg) -> Decision {
    split_at_commas(arguments).first().map_or(Decision::Undecided, |first| cfg.decide(first))
}

/// Removes what is switched off, and the attributes that the audience has no use for.
struct Cleaner<'a> {
    text: &'a str,
    settings: &'a Settings<'a>,
    /// The nodes that are being visited and can be removed, the innermost last.
    enclosing: Vec<&'a dyn ToTokens>,
    edits: Vec<Edit>,
}

impl Cleaner<'_> {
    fn clean_cfg(&mut self, attribute: &syn::Attribute, arguments: &TokenStream) {
        match decide_first(arguments, self.settings.cfg) {
            Decision::Always => self.edits.push(Edit::delete(bytes_of(attribute))),
            Decision::Never => self.remove_owner_of(attribute),
            Decision::Partial(_) | Decision::Undecided => {}
        }
    }

    fn clean_cfg_attr(&mut self, attribute: &syn::Attribute, arguments: &TokenStream) {
        match (decide_first(arguments, self.settings.cfg), &split_at_commas(arguments)[..]) {
            (Decision::Never, _) => self.edits.push(Edit::delete(bytes_of(attribute))),
            // The later steps look for a plain `#[path = "..."]`, for one.
            (Decision::Always, [_predicate, only]) => {
                let whole = bytes_of(&attribute.meta);
                let kept = bytes_of(only);
                self.edits.push(Edit::delete(whole.start..kept.start));
                self.edits.push(Edit::delete(kept.end..whole.end));
            }
            _ => {}
        }
    }

    /// An attribute of an argument or an operand has no such owner here. It stays for rustc to obey.
    fn remove_owner_of(&mut self, attribute: &syn::Attribute) {
        let Some(innermost) = self.enclosing.last() else { return };
        let tokens = list(&innermost.to_token_stream());
        let mut own_attributes = Token::each(&tokens).take(1).flat_map(Token::attributes_onwards);
        let bytes = bytes_of(attribute);
        if is_inner(attribute) || own_attributes.any(|own| own.bytes == bytes) {
            let owner = bytes_of(innermost);
            let after_comma = self.text[owner.end..].trim_start().strip_prefix(',');
            let end = after_comma.map_or(owner.end, |rest| self.text.len() - rest.len());
            self.edits.push(Edit::delete(owner.start..end));
        }
    }
}

/// Defines the visit of each kind of node that a `cfg` can remove.
macro_rules! removable {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &'a syn::$node) {
            self.enclosing.push(node);
            visit::$method(self, node);
            self.enclosing.pop();
        }
    )*};
}

impl<'a> Visit<'a> for Cleaner<'a> {
    removable!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem);
    removable!(visit_field: Field, visit_variant: Variant);
    removable!(visit_stmt: Stmt, visit_arm: Arm, visit_field_value: FieldValue);

    fn visit_attribute(&mut self, attribute: &'a syn::Attribute) {
        let name = attribute.path().segments[0].ident.to_string();
        match (name.as_str(), &attribute.meta) {
            ("test", _) => self.remove_owner_of(attribute),
            ("cfg", syn::Meta::List(meta)) => self.clean_cfg(attribute, &meta.tokens),
            ("cfg_attr", syn::Meta::List(meta)) => self.clean_cfg_attr(attribute, &meta.tokens),
            _ => {}
        }
        if is_needless(attribute, &name, self.settings.audience) {
            self.edits.push(Edit::delete(bytes_of(attribute)));
        }
    }
}

/// `name` is the first segment of the attribute's path.
fn is_needless(attribute: &syn::Attribute, name: &str, audience: Audience) -> bool {
    if audience == Audience::Author {
        return false;
    }
    match name {
        "cfg" | "macro_use" => false,
        "doc" => is_inner(attribute) || audience == Audience::Compiler,
        "allow" | "expect" => attribute.meta.to_token_stream().to_string().contains("clippy"),
        "warn" | "deny" | "forbid" | "must_use" | "deprecated" | "rustfmt" => true,
        // The other inner attributes, such as `#![no_std]`, are about a whole crate.
        _ => is_inner(attribute),
    }
}

fn is_inner(attribute: &syn::Attribute) -> bool {
    matches!(attribute.style, syn::AttrStyle::Inner(_))
}
