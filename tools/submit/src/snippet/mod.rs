//! `./judge.sh snippet`: library items, ready to paste.
//!
//! | Module | Step |
//! |---|---|
//! | `item`, `catalogue` | List what can be asked for |
//! | `paste` | Find what that needs, as the bundler does for a program |
//! | `flat`, `imports`, `visibility` | Lay it out as one list of items |
//! | `docs`, `paste` | Shorten the comments, and put it all in a module of its own |

mod catalogue;
mod docs;
mod flat;
mod imports;
mod item;
mod paste;
mod visibility;

use anyhow::Result;
use catalogue::{Catalogue, Snippet};
use hanoi_project::cargo::Libraries;
use hanoi_project::terminal::say;
use item::Library;
use itertools::Itertools;
use serde_json::json;

/// Print library items, ready to paste
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Arguments {
    /// Items, methods, whole modules, or usual names such as modpow
    #[arg(value_name = "ITEM")]
    items: Vec<String>,
    /// Show what there is
    #[arg(long)]
    list: bool,
    /// Print every snippet for VS Code
    #[arg(long)]
    vscode: bool,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        let libraries = Libraries::build()?;
        let catalogue = Catalogue::of(&libraries)?;
        if self.list {
            return say(list(&catalogue)?);
        }
        if self.vscode {
            return say(vscode(&catalogue)?);
        }
        match &catalogue.choose(&self.items)?[..] {
            [snippet] => say(snippet.text()?),
            several => {
                let names = several.iter().map(|snippet| snippet.name.as_str()).collect_vec();
                say(paste::text(&Library::read(&libraries)?, &names)?)
            }
        }
    }
}

/// A line for each snippet: its name, its module, its length and its summary.
fn list(catalogue: &Catalogue) -> Result<String> {
    let name_width = catalogue.snippets().map(|snippet| snippet.name.len()).max().unwrap_or(0);
    let module_width = catalogue.snippets().map(|snippet| snippet.module.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for snippet @ Snippet { name, module, summary, .. } in catalogue.snippets() {
        let length = snippet.text()?.lines().count();
        lines.push(format!(
            "{name:name_width$}  {module:module_width$}  {length:3} lines  {summary}"
        ));
    }
    Ok(lines.join("\n"))
}

/// A `.code-snippets` file.
fn vscode(catalogue: &Catalogue) -> Result<String> {
    let mut entries = serde_json::Map::new();
    for snippet in catalogue.snippets() {
        // To the editor, a `$` starts a variable.
        let escaped = snippet.text()?.replace('\\', "\\\\").replace('$', "\\$");
        let entry = json!({
            "scope": "rust",
            "prefix": ([&snippet.name].into_iter().chain(&snippet.aliases).collect_vec()),
            "description": snippet.summary,
            "body": escaped.lines().collect_vec(),
        });
        entries.insert(snippet.name.clone(), entry);
    }
    Ok(serde_json::to_string_pretty(&entries)?)
}
