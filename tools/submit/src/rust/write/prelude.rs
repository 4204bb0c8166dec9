//! A crate's references to other crates, once those are modules of the file.
//!
//! rustc puts the names of a crate's dependencies in its extern prelude, which all its modules
//! see. Here each crate gets a module that stands in for that prelude, such as `for_main`, and its
//! modules import that with a glob. So a local name still hides a crate's, as it did before.

use super::inlined::InlinedCrate;
use crate::rust::syntax::imports::GLOB;
use crate::rust::syntax::{Edit, Token, any, apply, find, lex, walk};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenStream;
use std::collections::BTreeMap;
use std::ops::Range;

/// The inlined crates that one crate names, by those names.
pub type Dependencies<'a> = BTreeMap<&'a str, &'a InlinedCrate<'a>>;

/// Whose text is being linked.
#[derive(Clone, Copy, PartialEq)]
pub enum User<'a> {
    /// It stays at the file's root, where an `extern crate alloc;` works as before.
    Program,
    /// The crate that becomes this module.
    Module(&'a str),
}

pub struct Linked {
    pub text: String,
    /// The module that stands in for its prelude. It is empty if none is needed.
    pub prelude: String,
}

/// Makes the crate names in `text` lead to the modules in `crate::{holder}`.
pub fn link(text: &str, user: User, dependencies: &Dependencies, holder: &str) -> Result<Linked> {
    let prelude_name = match user {
        User::Program => "for_main".into(),
        User::Module(module) => format!("for_{module}"),
    };
    let mut linker = Linker {
        user,
        dependencies,
        prelude_path: format!("crate::{holder}::{prelude_name}"),
        entries: dependencies.iter().map(|(name, used)| Entry::for_crate(name, used)).collect(),
        edits: Vec::new(),
    };
    let code = lex(text)?;
    for item in find(&code, ExternCrate::starting_at) {
        linker.replace_extern_crate(item);
    }
    if linker.entries.is_empty() {
        return Ok(Linked { text: apply(text, linker.edits), prelude: String::new() });
    }

    linker.redirect_absolute_paths(&code);
    let root_import = linker.import_prelude_in_modules(&code);
    let items = linker.entries.iter().map(|entry| &entry.item).unique().join("");
    Ok(Linked {
        text: format!("{}\n{root_import}", apply(text, linker.edits).trim_end()),
        prelude: format!("pub mod {prelude_name} {{{items}}}"),
    })
}

/// A name in the prelude, and the item that puts it there.
struct Entry {
    name: String,
    item: String,
}

impl Entry {
    fn for_crate(name: &str, used: &InlinedCrate) -> Self {
        Self { name: name.into(), item: format!("pub use super::{} as {name};", used.module) }
    }

    fn for_macro(name: &str, used: &InlinedCrate) -> Self {
        let item = format!("pub use super::{}::{name} as {name};", used.module);
        Self { name: name.into(), item }
    }

    fn for_real_crate(name: &str, real_name: &str) -> Self {
        Self { name: name.into(), item: format!("pub extern crate {real_name} as {name};") }
    }
}

/// An `extern crate name as alias;`.
struct ExternCrate {
    name: String,
    alias: Option<String>,
    /// Where the item starts, after its attributes.
    start: usize,
    /// The bytes of `extern crate name`.
    declaration: Range<usize>,
    /// The bytes of its `#[macro_use]`.
    macro_use: Option<Range<usize>>,
}

impl ExternCrate {
    fn starting_at(keyword: Token) -> Option<Self> {
        if !keyword.is("extern") {
            return None;
        }
        let name = keyword.forward_over("crate")?;
        let first = keyword.previous().filter(|previous| previous.is("pub")).unwrap_or(keyword);
        let macro_use = first.attributes_above().find(|attribute| attribute.mentions("macro_use"));
        Some(Self {
            name: name.word()?,
            alias: name.forward_over("as").and_then(Token::word).filter(|alias| alias != "_"),
            start: first.bytes().start,
            declaration: keyword.bytes().start..name.bytes().end,
            macro_use: macro_use.map(|attribute| attribute.bytes),
        })
    }
}

struct Linker<'a> {
    user: User<'a>,
    dependencies: &'a Dependencies<'a>,
    prelude_path: String,
    entries: Vec<Entry>,
    edits: Vec<Edit>,
}

impl Linker<'_> {
    /// Adds to our prelude what the item would add to rustc's.
    fn replace_extern_crate(&mut self, item: ExternCrate) {
        let ExternCrate { name, alias, start, declaration, macro_use } = item;
        match self.dependencies.get(name.as_str()) {
            Some(used) => {
                self.entries.extend(alias.map(|alias| Entry::for_crate(&alias, used)));
                if macro_use.is_some() {
                    let macros = used.exported_macros.iter();
                    self.entries.extend(macros.map(|name| Entry::for_macro(name, used)));
                }
                self.edits.push(Edit::insert(start, "#[allow(unused)]\n"));
                let import = format!("use {}::{name}", self.prelude_path);
                self.edits.push(Edit::replace(declaration, import));
            }
            None if self.user == User::Program => return,
            None => {
                let bound_name = alias.as_ref().unwrap_or(&name);
                // That one is in the file's own prelude.
                if bound_name != "std" {
                    self.entries.push(Entry::for_real_crate(bound_name, &name));
                }
                // We have not read which macros a crate on the judge has, so we take all its names.
                if macro_use.is_some() && !["std", "core", "alloc"].contains(&&*name) {
                    self.entries
                        .push(Entry { name: GLOB.into(), item: format!("pub use ::{name}::*;") });
                }
            }
        }
        // Only at a crate's root is `#[macro_use]` allowed on such an item.
        self.edits.extend(macro_use.map(Edit::delete));
    }

    /// A path such as `::itertools::Itertools` passes by the glob, so it must name the prelude.
    fn redirect_absolute_paths(&mut self, code: &TokenStream) {
        let edits = find(code, |token| {
            let colons = token.leading_colons()?;
            if !self.is_in_prelude(token) {
                return None;
            }
            Some(Edit::replace(colons, format!(" {}::", self.prelude_path)))
        });
        self.edits.extend(edits);
    }

    /// Adds the glob to each module that needs it. Gives the text to add to the root, if any.
    fn import_prelude_in_modules(&mut self, code: &TokenStream) -> String {
        // The inlined crates stand under `#[allow(warnings)]` already.
        let allow = if self.user == User::Program { "#[allow(unused)]\n" } else { "" };
        let glob = format!("\n{allow}use {}::*;\n", self.prelude_path);
        // What a macro names is looked up in whichever module calls it.
        let is_needed_everywhere =
            self.is_named_by_a_macro(code) || self.entries.iter().any(|entry| entry.name == GLOB);
        let needs_glob = |module: &TokenStream| {
            is_needed_everywhere
                || any(module, |token| self.is_in_prelude(token) && token.module_depth() == 0)
        };

        let mut edits = Vec::new();
        walk(code, |token| {
            if token.is_module_body() && token.content().is_some_and(|body| needs_glob(&body)) {
                let closing_brace = token.bytes().end - 1;
                edits.push(Edit::insert(closing_brace, &glob));
            }
        });
        let root_import = if needs_glob(code) { glob } else { String::new() };
        self.edits.extend(edits);
        root_import
    }

    fn is_named_by_a_macro(&self, code: &TokenStream) -> bool {
        let names_entry = |rules: TokenStream| any(&rules, |token| self.is_in_prelude(token));
        any(code, |token| token.is_macro_rules_body() && token.content().is_some_and(names_entry))
    }

    fn is_in_prelude(&self, token: Token) -> bool {
        token.word().is_some_and(|word| self.entries.iter().any(|entry| entry.name == word))
    }
}
