//! Our library and the crates that a solution may use, as cargo builds them.
//!
//! Cargo's folders are its own affair: every file that we use is named in one of its messages.

mod builder;
mod config;
mod inputs;
mod library;
mod messages;
mod toolchain;

pub use config::cargo_home;
pub use library::Library;
pub use messages::{Artifact, parse_messages};
pub use toolchain::Toolchain;

use crate::build::Profile;
use crate::cache::{Lock, Record, Recording, digest};
use crate::manifest::Manifest;
use crate::settings::read_toml;
use crate::terminal::progress;
use anyhow::Result;
use builder::Builder;
use messages::Metadata;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::env;
use std::path::PathBuf;
use std::time::SystemTime;

#[derive(Deserialize, Serialize)]
pub struct Libraries {
    /// Ours first.
    pub all: Vec<Library>,
    /// The compiler that built them.
    pub rustc: PathBuf,
    /// With these, that compiler builds a program as cargo would.
    pub options: Vec<String>,
    /// New with every build of the libraries, so that programs on them are built again too.
    pub(crate) build_id: u64,
    /// Whether their record lists all that they are built from.
    inputs_are_known: bool,
}

impl Libraries {
    /// For release. Cargo runs only if something has changed.
    pub fn build() -> Result<Self> {
        Self::build_with(Toolchain::of_project()?)
    }

    pub fn build_with(toolchain: Toolchain) -> Result<Self> {
        Ok(LockedLibraries::build(toolchain, Profile::Release)?.libraries)
    }

    /// The options with which rustc finds the libraries that have these `ids`, and no others.
    pub fn options_for(&self, ids: &[String]) -> Vec<String> {
        let chosen = self.all.iter().filter(|library| ids.contains(&library.id));
        let mut options =
            Vec::from_iter(chosen.flat_map(|library| library.extern_options(&library.name)));
        options.extend(library::search_options(&self.all));
        options
    }

    /// What `work` makes of the libraries, stored under `name` until they or this tool change.
    pub fn remember<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let record = crate::builds().join(format!("{name}.json"));
        let recipe = digest((self.build_id, env::current_exe()?.metadata()?.modified()?));
        if let Some(product) = Record::current_product(&record, recipe) {
            return Ok(product);
        }
        let recording = Recording::start(&record, recipe)?;
        let product = work()?;
        recording.finish(&product, Vec::new())?;
        Ok(product)
    }

    pub fn ours(&self) -> &Library {
        &self.all[0]
    }

    fn are_all_present(&self) -> bool {
        self.all.iter().flat_map(|library| &library.files).all(|file| file.exists())
    }
}

/// Libraries that no other call builds again while this value lives.
pub(crate) struct LockedLibraries {
    pub libraries: Libraries,
    _lock: Lock,
}

impl LockedLibraries {
    pub fn build(toolchain: Toolchain, profile: Profile) -> Result<Self> {
        let name = if toolchain.is_projects { "libraries" } else { toolchain.name() };
        let folder = crate::builds().join(name);
        let lock = Lock::acquire(&folder, "the library or a solution")?;
        let record = folder.join(format!("{profile:?}.json"));
        let recipe = recipe(&toolchain)?;
        let builder = Builder { toolchain, profile, folder: folder.join("cargo") };

        if let Some(libraries) = Record::<Libraries>::current_product(&record, recipe) {
            let is_current = libraries.are_all_present()
                && (libraries.inputs_are_known || builder.has_nothing_to_do()?);
            if is_current {
                return Ok(Self { libraries, _lock: lock });
            }
        }
        progress("building the library");
        // This may write Cargo.lock, which must not look like an edit during the build.
        let metadata = builder.metadata()?;
        let recording = Recording::start(&record, recipe)?;
        let mut libraries = build_afresh(&builder, &metadata)?;
        let inputs = inputs::of_local_crates(&libraries)?;
        libraries.inputs_are_known = inputs.are_complete;
        recording.finish(&libraries, inputs.known)?;
        Ok(Self { libraries, _lock: lock })
    }
}

fn recipe(toolchain: &Toolchain) -> Result<u64> {
    // Adding a problem rebuilds nothing.
    let mut manifest: toml::Table = read_toml(&Manifest::path())?;
    manifest.remove("bin");
    let settings = (config::digest_of_settings(), users_flags());
    Ok(digest((crate::root(), manifest.to_string(), &toolchain.description, settings)))
}

fn build_afresh(builder: &Builder, metadata: &Metadata) -> Result<Libraries> {
    let output = builder.build(metadata)?;
    let all = library::describe_all(&output, metadata)?;

    let mut options = all[0].dependency_options(&all);
    options.extend(all[0].extern_options(&all[0].name));
    options.extend(all[0].profile_options.clone());
    options.extend(users_flags());
    Ok(Libraries {
        all,
        rustc: builder.toolchain.clone().for_any_folder().rustc,
        options,
        build_id: digest(SystemTime::now()),
        inputs_are_known: false,
    })
}

fn users_flags() -> Vec<String> {
    env::var("RUSTFLAGS").unwrap_or_default().split_whitespace().map(String::from).collect()
}
