//! The solutions that `Cargo.toml` lists.

use crate::settings::read_toml;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Manifest {
    pub package: Package,
    #[serde(default, rename = "bin")]
    pub binaries: Vec<Binary>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
}

#[derive(Deserialize)]
pub struct Binary {
    pub name: String,
    path: Option<PathBuf>,
}

impl Manifest {
    pub fn path() -> PathBuf {
        crate::root().join("Cargo.toml")
    }

    pub fn read() -> Result<Self> {
        read_toml(&Self::path())
    }

    /// The names of the entries whose files do not exist.
    pub fn missing_solutions(&self) -> Vec<String> {
        let names = self.binaries.iter().map(|binary| binary.name.clone());
        names.filter(|name| self.source_of(name).is_ok_and(|file| !file.exists())).collect()
    }

    /// The source file of the solution of the problem `name`.
    pub fn source_of(&self, name: &str) -> Result<PathBuf> {
        let entry = self.binaries.iter().find(|binary| binary.name == name);
        let path = entry.and_then(|entry| entry.path.as_ref()).with_context(|| {
            format!("`{name}` has no [[bin]] entry in Cargo.toml; name a source file after it")
        })?;
        Ok(crate::root().join(path))
    }
}
