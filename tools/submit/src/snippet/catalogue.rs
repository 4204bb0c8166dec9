//! The snippet of each public item, and the names by which people ask for it.
//!
//! To read the library takes several times as long as all the rest, so the catalogue is stored.

use super::item::{Item, Library, required_crate, top_module};
use super::{docs, paste};
use anyhow::{Result, anyhow, bail};
use hanoi_project::cargo::Libraries;
use hanoi_project::names::suggestion;
use hanoi_project::terminal::notice;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct Catalogue {
    snippets: Vec<Snippet>,
}

#[derive(Deserialize, Serialize)]
pub struct Snippet {
    pub name: String,
    /// Other names for it, from `#[doc(alias)]`.
    pub aliases: Vec<String>,
    members: Vec<String>,
    /// The module at the top of the library that holds it.
    pub module: String,
    pub summary: String,
    /// What to paste, or why it cannot be pasted.
    text: Result<String, String>,
}

impl Snippet {
    fn new(library: &Library, item: &Item) -> Result<Self> {
        let crates = &library.analysis.crates;
        let source = &crates.first().text[crates.parts[item.id].bytes.clone()];
        let text = match required_crate(crates, item) {
            None => paste::text(library, &[&item.name]).map_err(|error| error.to_string()),
            Some(other) => Err(format!(
                "`{}` needs {other}, which no snippet holds; read with the methods of `Io`, or let \
                 `./judge.sh submit` bundle it",
                item.name
            )),
        };
        Ok(Self {
            name: item.name.clone(),
            aliases: docs::aliases(source)?,
            members: item.members.iter().map(|&id| crates.parts[id].name.clone()).collect(),
            module: top_module(crates, item).into(),
            summary: docs::summary(source),
            text,
        })
    }

    pub fn text(&self) -> Result<&str> {
        self.text.as_deref().map_err(|reason| anyhow!("{reason}"))
    }

    fn has_member(&self, name: &str) -> bool {
        self.members.iter().any(|member| member == name)
    }
}

impl Catalogue {
    pub fn of(libraries: &Libraries) -> Result<Self> {
        libraries.remember("snippets", || {
            let library = Library::read(libraries)?;
            let snippets = library.items.iter().map(|item| Snippet::new(&library, item));
            Ok(Self { snippets: snippets.try_collect()? })
        })
    }

    /// Those that can be pasted.
    pub fn snippets(&self) -> impl Iterator<Item = &Snippet> {
        self.snippets.iter().filter(|snippet| snippet.text.is_ok())
    }

    /// The snippets that `names` ask for, each once.
    pub fn choose(&self, names: &[String]) -> Result<Vec<&Snippet>> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.extend(self.find(name)?);
        }
        chosen.iter().try_for_each(|snippet| snippet.text().map(drop))?;
        Ok(chosen.into_iter().unique_by(|snippet| &snippet.name).collect())
    }

    /// `path` names an item, or else a module, a method or an alias.
    fn find(&self, path: &str) -> Result<Vec<&Snippet>> {
        let mut segments = path.rsplit("::");
        let name = segments.next().unwrap_or(path);
        let named = |name: &str| self.snippets.iter().find(|snippet| snippet.name == name);
        let owner = segments.next().and_then(named).filter(|owner| owner.has_member(name));
        if let Some(snippet) = owner.or_else(|| named(name)) {
            return Ok(vec![snippet]);
        }
        let in_module = self.snippets().filter(|snippet| snippet.module == name).collect_vec();
        if !name.is_empty() && !in_module.is_empty() {
            return Ok(in_module);
        }
        if let Some(snippet) = self.with_member(name).or_else(|| self.with_alias(name)) {
            return Ok(vec![snippet]);
        }
        let known = self.snippets().flat_map(|snippet| {
            [&snippet.name].into_iter().chain(&snippet.aliases).chain(&snippet.members)
        });
        let hint = suggestion(name, &known.collect_vec());
        bail!("the library has no `{path}`{hint}; --list shows what there is")
    }

    /// If several types have a method of that name, gives the first and tells of the others.
    fn with_member(&self, name: &str) -> Option<&Snippet> {
        let mut owners = self.snippets().filter(|snippet| snippet.has_member(name));
        let first = owners.next()?;
        let others = owners.map(|owner| format!("`{}::{name}`", owner.name)).join(", ");
        if !others.is_empty() {
            notice(&format!("this is `{}::{name}`; the library also has {others}", first.name));
        }
        Some(first)
    }

    /// People write `BigInt`, `big_int` and `bigint` alike.
    fn with_alias(&self, name: &str) -> Option<&Snippet> {
        let plain = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
        self.snippets().find(|snippet| {
            snippet.aliases.iter().chain([&snippet.name]).any(|alias| plain(alias) == plain(name))
        })
    }
}
