//! The kept code of the program and of each crate, or the reason why one file cannot hold it.

use super::licence;
use super::nest::exported_macros;
use super::prune::kept_text;
use crate::rust::reach::Reach;
use crate::rust::read::CrateId;
use crate::rust::syntax::{lex, machine_reader};
use anyhow::{Context, Result, bail};
use hanoi_project::cargo::{Libraries, Library};
use proc_macro2::TokenStream;

/// A crate that goes into the file.
pub struct InlinedCrate<'a> {
    pub id: CrateId,
    pub library: &'a Library,
    /// The crate that the program names, and for whose sake this one is there.
    pub added: &'a Library,
    pub is_ours: bool,
    /// The name of the module that it becomes.
    pub module: String,
    /// Its kept code, still written as a crate.
    pub text: String,
    pub exported_macros: Vec<String>,
}

pub fn program_text(reach: &Reach) -> Result<String> {
    let text = kept_text(reach, reach.crates.first().root).trim().to_string();
    if let Some(name) = machine_reader(&lex(&text)?) {
        bail!("`{name}!` reads this machine, which a judge cannot; write the value in the source");
    }
    Ok(text)
}

/// The crates that the program reaches, in the order in which they were read.
pub fn inlined_crates<'a>(
    reach: &Reach<'a>,
    libraries: &Libraries,
) -> Result<Vec<InlinedCrate<'a>>> {
    let mut inlined: Vec<InlinedCrate> = Vec::new();
    for (id, source) in reach.crates.all.iter().enumerate() {
        let Some(library) = source.library else { continue };
        if !reach.is_kept(source.root) {
            continue;
        }
        let text = kept_text(reach, source.root);
        let tokens = lex(&text)?;
        let added = reach.crates.added_crate(id).unwrap_or(library);
        ensure_fits_one_file(reach, id, library, &tokens).with_context(|| {
            let advice = "write the part of it that you need yourself";
            format!("cannot inline `{}` ({advice})", added.package)
        })?;
        let other_versions = inlined.iter().filter(|other| other.library.name == library.name);
        let module = library.name.clone() + &"_".repeat(other_versions.count());
        inlined.push(InlinedCrate {
            id,
            library,
            added,
            is_ours: library.id == libraries.ours().id,
            module,
            text,
            exported_macros: exported_macros(&tokens),
        });
    }
    Ok(inlined)
}

fn ensure_fits_one_file(
    reach: &Reach,
    id: CrateId,
    library: &Library,
    code: &TokenStream,
) -> Result<()> {
    if library.is_procedural {
        let name = first_kept_name(reach, id).unwrap_or(&library.name);
        bail!("`{name}` is a procedural macro, which one file cannot hold");
    }
    if let Some(name) = machine_reader(code) {
        bail!("in `{}`, `{name}!` reads this machine, which a judge cannot", library.package);
    }
    licence::licences_of(library).map(drop)
}

fn first_kept_name<'a>(reach: &Reach<'a>, crate_id: CrateId) -> Option<&'a String> {
    let kept = reach.crates.all[crate_id].parts.clone().filter(|&id| reach.is_kept(id));
    kept.map(|id| &reach.crates.parts[id].name).find(|name| !name.is_empty())
}
