//! The parts of cargo's JSON that we read, under its own names.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::env::consts::DLL_EXTENSION;
use std::path::PathBuf;

/// A `compiler-artifact` message of `cargo build`.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub profile: Profile,
    pub features: Vec<String>,
    /// Every file that cargo made of it. Where they lie is cargo's own affair.
    pub filenames: Vec<PathBuf>,
    /// Whether cargo saw no need to compile it again.
    pub fresh: bool,
}

impl Artifact {
    pub fn is_procedural_macro(&self) -> bool {
        self.target.kind == ["proc-macro"]
    }

    pub fn is_build_script(&self) -> bool {
        self.target.kind == ["custom-build"]
    }

    /// Those of its files that rustc takes after `--extern`. A crate may be a C library as well.
    pub fn library_files(&self) -> Vec<PathBuf> {
        let extensions: &[&str] =
            if self.is_procedural_macro() { &[DLL_EXTENSION] } else { &["rlib", "rmeta"] };
        let is_for_rustc = |file: &&PathBuf| {
            file.extension().is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
        };
        self.filenames.iter().filter(is_for_rustc).cloned().collect()
    }
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub edition: String,
    pub src_path: PathBuf,
}

#[derive(Deserialize)]
pub struct Profile {
    pub opt_level: String,
    pub debug_assertions: bool,
    pub overflow_checks: bool,
    /// A number, a word, or null.
    pub debuginfo: serde_json::Value,
}

/// A `build-script-executed` message.
#[derive(Deserialize)]
pub struct Script {
    pub package_id: String,
    pub cfgs: Vec<String>,
}

/// The messages of one kind in the output of `cargo build --message-format=json`.
pub fn parse_messages<T: DeserializeOwned>(output: &str) -> Vec<T> {
    output.lines().flat_map(serde_json::from_str).collect()
}

/// The output of `cargo metadata`.
#[derive(Deserialize)]
pub struct Metadata {
    pub packages: Vec<Package>,
    pub resolve: Resolve,
}

impl Metadata {
    pub fn package(&self, id: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.id == id)
    }

    pub fn node(&self, id: &str) -> Option<&Node> {
        self.resolve.nodes.iter().find(|node| node.id == id)
    }
}

#[derive(Deserialize)]
pub struct Package {
    pub id: String,
    pub version: String,
    pub license: Option<String>,
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub name: String,
}

#[derive(Deserialize)]
pub struct Resolve {
    pub root: String,
    pub nodes: Vec<Node>,
}

#[derive(Deserialize)]
pub struct Node {
    pub id: String,
    pub deps: Vec<Edge>,
}

#[derive(Deserialize)]
pub struct Edge {
    pub name: String,
    pub pkg: String,
    pub dep_kinds: Vec<EdgeKind>,
}

#[derive(Deserialize)]
pub struct EdgeKind {
    /// `None` for an ordinary dependency.
    pub kind: Option<String>,
}

impl Node {
    /// The `id` of each ordinary dependency, by the name that code has for it.
    pub fn ordinary_dependencies(&self) -> BTreeMap<String, String> {
        let is_ordinary = |edge: &&Edge| edge.dep_kinds.iter().any(|usage| usage.kind.is_none());
        let edges = self.deps.iter().filter(is_ordinary);
        edges.map(|edge| (edge.name.clone(), edge.pkg.clone())).collect()
    }
}
