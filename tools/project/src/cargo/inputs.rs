//! What the crates on this disk are built from. Published crates never change.

use super::{Libraries, Library, users_flags};
use crate::cache::{Input, LIST_INPUTS, parse_dep_info};
use anyhow::Result;
use std::process::Command;

pub struct LocalInputs {
    pub known: Vec<Input>,
    /// If not, only cargo can tell whether the libraries are current.
    pub are_complete: bool,
}

pub fn of_local_crates(libraries: &Libraries) -> Result<LocalInputs> {
    let mut known = vec![Input::File(crate::root().join("Cargo.lock").into())];
    let mut are_complete = true;
    for library in libraries.all.iter().filter(|library| !library.is_published) {
        match read_by_rustc(library, libraries)? {
            Some(inputs) => known.extend(inputs),
            None => are_complete = false,
        }
        // A build script may read anything.
        are_complete &= !library.has_build_script;
        // Our own manifest is in the recipe, without its list of problems.
        if library.id != libraries.ours().id {
            known.push(Input::File(library.manifest.clone().into()));
        }
    }
    Ok(LocalInputs { known, are_complete })
}

/// For this, rustc only has to expand the crate's macros. `None` if it cannot without cargo.
fn read_by_rustc(library: &Library, libraries: &Libraries) -> Result<Option<Vec<Input>>> {
    if library.is_procedural {
        return Ok(None);
    }
    let mut rustc = Command::new(&libraries.rustc);
    rustc.arg(&library.root).args([LIST_INPUTS, "--crate-type=lib"]);
    rustc.args(["--crate-name", &library.name, "--edition", &library.edition]);
    rustc.args(library.dependency_options(&libraries.all));
    rustc.args(&library.profile_options).args(users_flags());

    let output = rustc.current_dir(crate::root()).output()?;
    if !output.status.success() {
        return Ok(None);
    }
    Ok(Some(parse_dep_info(&output.stdout, &crate::root())))
}
