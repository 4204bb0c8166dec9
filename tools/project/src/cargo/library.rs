//! One crate that cargo has built, and the options with which rustc finds it.

use super::builder::BuildOutput;
use super::messages::{Artifact, Metadata};
use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Clone, Deserialize, Serialize)]
pub struct Library {
    /// Cargo's name for the package, which tells two versions apart.
    pub id: String,
    /// As code spells it.
    pub name: String,
    /// As a manifest spells it.
    pub package: String,
    pub version: String,
    pub licence: Option<String>,
    pub edition: String,
    pub features: Vec<String>,
    /// What its build script has switched on.
    pub cfgs: Vec<String>,
    /// The `id` behind each crate name that its code may use.
    pub dependencies: BTreeMap<String, String>,
    /// Its `lib.rs`.
    pub root: PathBuf,
    pub manifest: PathBuf,
    pub is_procedural: bool,
    /// From a registry or a repository, not from a path.
    pub is_published: bool,
    pub(super) has_build_script: bool,
    /// What cargo made of it. Its code and its metadata may be in separate files.
    pub(super) files: Vec<PathBuf>,
    /// Its optimisation level and its checks, as options of rustc.
    pub(super) profile_options: Vec<String>,
}

impl Library {
    /// Whether it is the crate that everyone else knows by its name, and no fork.
    pub fn is_from_registry(&self) -> bool {
        self.id.starts_with("registry+")
    }

    /// The options that offer this library to a crate, which calls it `name`.
    pub(super) fn extern_options(&self, name: &str) -> Vec<String> {
        self.files.iter().map(|file| format!("--extern={name}={}", file.display())).collect()
    }

    /// The options that give a crate the features and the dependencies of this library.
    pub(super) fn dependency_options(&self, all: &[Library]) -> Vec<String> {
        let mut options = Vec::new();
        for (name, id) in &self.dependencies {
            if let Some(dependency) = all.iter().find(|library| library.id == *id) {
                options.extend(dependency.extern_options(name));
            }
        }
        options.extend(search_options(all));
        options.extend(self.features.iter().map(|name| format!("--cfg=feature={name:?}")));
        options
    }
}

/// The options with which rustc finds the dependencies of the crates that it is offered.
pub(super) fn search_options(all: &[Library]) -> impl Iterator<Item = String> {
    let files = all.iter().flat_map(|library| &library.files);
    let folders = files.filter_map(|file| file.parent()).unique();
    folders.map(|folder| format!("-Ldependency={}", folder.display()))
}

/// All that was built, with the project's own library first.
pub fn describe_all(output: &BuildOutput, metadata: &Metadata) -> Result<Vec<Library>> {
    let our_id = &metadata.resolve.root;
    let described =
        output.artifacts.iter().filter_map(|artifact| describe(artifact, output, metadata));
    let mut all = described.collect_vec();
    all.sort_by_key(|library| (library.id != *our_id, library.name.clone(), library.id.clone()));
    ensure!(all.first().is_some_and(|first| first.id == *our_id), "cargo built no library");
    Ok(all)
}

fn describe(artifact: &Artifact, output: &BuildOutput, metadata: &Metadata) -> Option<Library> {
    let id = &artifact.package_id;
    let package = metadata.package(id)?;
    let script = output.scripts.iter().find(|script| script.package_id == *id);
    let profile = &artifact.profile;
    Some(Library {
        id: id.clone(),
        name: artifact.target.name.replace('-', "_"),
        package: package.name.clone(),
        version: package.version.clone(),
        licence: package.license.clone(),
        edition: artifact.target.edition.clone(),
        features: artifact.features.clone(),
        cfgs: script.map_or_default(|script| script.cfgs.clone()),
        dependencies: metadata.node(id)?.ordinary_dependencies(),
        root: artifact.target.src_path.clone(),
        manifest: package.manifest_path.clone(),
        is_procedural: artifact.is_procedural_macro(),
        is_published: package.source.is_some(),
        has_build_script: script.is_some(),
        files: artifact.library_files(),
        profile_options: vec![
            format!("-Copt-level={}", profile.opt_level),
            format!("-Cdebug-assertions={}", profile.debug_assertions),
            format!("-Coverflow-checks={}", profile.overflow_checks),
        ],
    })
}
