//! A source file and its modules' files, as one text.

use super::configure::{Settings, configure};
use crate::rust::syntax::{Edit, Token, apply, lex, list};
use anyhow::{Context, Result, ensure};
use hanoi_project::terminal::display_path;
use proc_macro2::TokenStream;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Files that nest deeper than this are taken to include each other.
const MAX_DEPTH: usize = 32;

/// Reads the crate whose root is `file`. Each `mod name;` becomes `mod name { ... }`.
pub fn read_with_modules(file: &Path, settings: &Settings) -> Result<String> {
    Reader { settings, depth: 0 }.read(&ModuleFile::owning_its_folder(file.into()))
}

struct ModuleFile {
    path: PathBuf,
    folders: Folders,
}

/// Where rustc looks for the file of a `mod name;`.
struct Folders {
    /// A `#[path]` starts from here.
    for_paths: PathBuf,
    /// This holds `name.rs` or `name/mod.rs`.
    for_names: PathBuf,
}

/// A `#[path = "..."]`.
struct PathAttribute {
    bytes: Range<usize>,
    path: PathBuf,
}

impl ModuleFile {
    /// A crate's root, a `mod.rs` or the target of a `#[path]`, whose modules lie beside it.
    fn owning_its_folder(path: PathBuf) -> Self {
        let folder = path.parent().unwrap_or(&path);
        Self { folders: Folders::both(folder.into()), path }
    }

    fn named(name: &str, folder: &Path) -> Self {
        let path = folder.join(format!("{name}.rs"));
        if !path.is_file() {
            return Self::owning_its_folder(folder.join(name).join("mod.rs"));
        }
        Self { path, folders: Folders { for_paths: folder.into(), for_names: folder.join(name) } }
    }
}

impl Folders {
    fn both(folder: PathBuf) -> Self {
        Self { for_paths: folder.clone(), for_names: folder }
    }
}

impl PathAttribute {
    fn starting_at(token: Token, folders: &Folders) -> Option<Self> {
        let attribute = token.attribute()?;
        let meta: syn::MetaNameValue = syn::parse2(attribute.content).ok()?;
        let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(value), .. }) = meta.value else {
            return None;
        };
        if !meta.path.is_ident("path") {
            return None;
        }
        Some(Self { bytes: attribute.bytes, path: folders.for_paths.join(value.value()) })
    }
}

struct Reader<'a> {
    settings: &'a Settings<'a>,
    /// How many files have led to this one.
    depth: usize,
}

impl Reader<'_> {
    fn read(&self, file: &ModuleFile) -> Result<String> {
        self.text_of(file).with_context(|| format!("cannot read {}", display_path(&file.path)))
    }

    fn text_of(&self, file: &ModuleFile) -> Result<String> {
        ensure!(self.depth < MAX_DEPTH, "the modules include each other");
        let text = configure(&read_source(&file.path)?, self.settings)?;
        let edits = self.inline_modules(&lex(&text)?, &file.folders)?;
        Ok(apply(&text, edits))
    }

    /// Goes by tokens, since a `mod name;` may stand in the arguments of a macro such as `cfg_if!`.
    fn inline_modules(&self, code: &TokenStream, folders: &Folders) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        let mut path_attribute = None;
        for token in Token::each(&list(code)) {
            if let Some(attribute) = PathAttribute::starting_at(token, folders) {
                path_attribute = Some(attribute);
            }
            match (token.module_name(), token.content()) {
                (Some(name), None) => {
                    edits.extend(self.inline_file(token, &name, path_attribute.take(), folders)?);
                }
                (Some(name), Some(body)) => {
                    let folder = match path_attribute.take() {
                        Some(attribute) => attribute.path,
                        None => folders.for_names.join(name),
                    };
                    edits.extend(self.inline_modules(&body, &Folders::both(folder))?);
                }
                (None, Some(content)) => edits.extend(self.inline_modules(&content, folders)?),
                (None, None) => {}
            }
        }
        Ok(edits)
    }

    /// Puts the file's text in place of the `semicolon` of `mod name;`.
    fn inline_file(
        &self,
        semicolon: Token,
        name: &str,
        path_attribute: Option<PathAttribute>,
        folders: &Folders,
    ) -> Result<Vec<Edit>> {
        let file = match &path_attribute {
            Some(attribute) => ModuleFile::owning_its_folder(attribute.path.clone()),
            None => ModuleFile::named(name, &folders.for_names),
        };
        // A module for another system need not have a file.
        if !file.path.is_file() {
            return Ok(Vec::new());
        }
        let body = Reader { settings: self.settings, depth: self.depth + 1 }.read(&file)?;
        let mut edits = vec![Edit::replace(semicolon.bytes(), format!(" {{\n{}\n}}", body.trim()))];
        edits.extend(path_attribute.map(|attribute| Edit::delete(attribute.bytes)));
        Ok(edits)
    }
}

/// The text as rustc takes it: with plain line ends, and without a byte-order mark or a shebang.
fn read_source(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file)?.replace("\r\n", "\n");
    let text = text.trim_start_matches('\u{feff}');
    let shebang = text.lines().next().filter(|line| line.starts_with("#!/"));
    Ok(text[shebang.map_or_default(str::len)..].into())
}
