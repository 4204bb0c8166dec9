//! The snippets that there are: one for each public item, and one for all of reading and printing.

use super::docs::summary;
use super::item::{Item, exported_items, required_crate, top_module};
use crate::rust::reach::Analysis;
use crate::rust::read::{Crates, Kind};
use anyhow::{Result, bail};
use hanoi_project::names::suggestion;
use hanoi_project::terminal::notice;
use itertools::Itertools;

/// The module of the library whose types are one snippet, with the functions that take them.
const IO: &str = "io";

pub struct Catalogue<'a> {
    pub analysis: &'a Analysis<'a>,
    pub snippets: Vec<Snippet>,
    /// The public items that are there for another crate.
    left_out: Vec<Item>,
}

pub struct Snippet {
    /// There is one, except in the snippet for reading and printing.
    pub items: Vec<Item>,
    /// The module at the top of the library that holds them.
    pub module: String,
    pub summary: String,
}

impl Snippet {
    pub fn name(&self) -> &str {
        &self.items[0].name
    }
}

impl<'a> Catalogue<'a> {
    /// The first of the analysed crates is our library.
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        let crates = &analysis.crates;
        let (left_out, items): (Vec<Item>, Vec<Item>) = exported_items(analysis)
            .into_iter()
            .partition(|item| required_crate(crates, item).is_some());
        let io_types = items
            .iter()
            .filter(|item| top_module(crates, item) == IO)
            .filter(|item| !matches!(crates.parts[item.id].kind, Kind::Value))
            .map(|item| item.name.clone())
            .collect_vec();
        let (io_items, lone_items): (Vec<Item>, Vec<Item>) = items.into_iter().partition(|item| {
            let takes_io_type = item.interface.iter().any(|word| io_types.contains(word));
            io_types.contains(&item.name) || top_module(crates, item) == IO && takes_io_type
        });

        let mut snippets =
            lone_items.into_iter().map(|item| lone_snippet(crates, item)).collect_vec();
        if !io_items.is_empty() {
            snippets.push(io_snippet(io_items));
        }
        Self { analysis, snippets, left_out }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.snippets.iter().flat_map(|snippet| &snippet.items)
    }

    /// The snippets that `names` ask for, each once.
    pub fn choose(&self, names: &[String]) -> Result<Vec<&Snippet>> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.extend(self.find(name)?);
        }
        Ok(chosen.into_iter().unique_by(|snippet| snippet.items[0].id).collect())
    }

    /// `path` names an item, or else a module, or else a method.
    fn find(&self, path: &str) -> Result<Vec<&Snippet>> {
        let mut segments = path.rsplit("::");
        let name = segments.next().unwrap_or(path);
        if let Some(owner) = segments.next().and_then(|owner| self.with_item(owner))
            && owner.items.iter().any(|item| self.member_names(item).contains(&name))
        {
            return Ok(vec![owner]);
        }
        if let Some(snippet) = self.with_item(name) {
            return Ok(vec![snippet]);
        }
        let in_module = self.snippets.iter().filter(|snippet| snippet.module == name).collect_vec();
        if !name.is_empty() && !in_module.is_empty() {
            return Ok(in_module);
        }
        if let Some(snippet) = self.with_member(name) {
            return Ok(vec![snippet]);
        }

        let left_out = self.left_out.iter().find(|item| item.name == name);
        if let Some(other) = left_out.and_then(|item| required_crate(&self.analysis.crates, item)) {
            bail!(
                "`{name}` needs {other}, which no snippet holds; read with the methods of `Io`, \
                 or let `./judge.sh submit` bundle it"
            );
        }
        let item_names = self.items().map(|item| item.name.as_str());
        let member_names = self.items().flat_map(|item| self.member_names(item));
        let known = item_names.chain(member_names).collect_vec();
        bail!("the library has no `{path}`{}", suggestion(name, &known))
    }

    fn with_item(&self, name: &str) -> Option<&Snippet> {
        self.snippets.iter().find(|snippet| snippet.items.iter().any(|item| item.name == name))
    }

    /// If several types have a method of that name, gives the first and tells of the others.
    fn with_member(&self, name: &str) -> Option<&Snippet> {
        let mut owners = self.items().filter(|item| self.member_names(item).contains(&name));
        let first = owners.next()?;
        let others = owners.map(|owner| format!("`{}::{name}`", owner.name)).join(", ");
        if !others.is_empty() {
            notice(&format!("this is `{}::{name}`; the library also has {others}", first.name));
        }
        self.with_item(&first.name)
    }

    fn member_names(&self, item: &Item) -> Vec<&str> {
        item.members
            .iter()
            .map(|&member| self.analysis.crates.parts[member].name.as_str())
            .collect()
    }
}

fn lone_snippet(crates: &Crates, item: Item) -> Snippet {
    let text = &crates.first().text[crates.parts[item.id].bytes.clone()];
    Snippet { module: top_module(crates, &item).into(), summary: summary(text), items: vec![item] }
}

fn io_snippet(mut items: Vec<Item>) -> Snippet {
    // The snippet is called after its first item, which should be `Io`.
    items.sort_by_key(|item| (!item.name.eq_ignore_ascii_case(IO), item.name.clone()));
    let names = items.iter().map(|item| &item.name).join(", ");
    Snippet { items, module: IO.into(), summary: format!("Reading and printing: {names}.") }
}
