//! The calls of cargo.

use super::messages::{Artifact, Metadata, Script, parse_messages};
use super::toolchain::{Toolchain, run_in_project};
use crate::build::Profile;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::PathBuf;
use std::process::Command;

/// A package may be built twice: for the program, and for a build script or a procedural macro.
/// Cargo's messages do not say which is which, so the latter gets a level of debug information that
/// nobody else asks for.
const MARK_OF_BUILD_TOOLS: &str = "line-directives-only";

pub struct Builder {
    pub toolchain: Toolchain,
    pub profile: Profile,
    /// Cargo's target folder.
    pub folder: PathBuf,
}

pub struct BuildOutput {
    /// Those that a program can be linked with, and the procedural macros.
    pub artifacts: Vec<Artifact>,
    pub scripts: Vec<Script>,
}

impl Builder {
    pub fn metadata(&self) -> Result<Metadata> {
        let mut cargo = self.cargo("metadata");
        cargo.args(["--format-version=1", "--filter-platform", self.toolchain.host()]);
        Ok(serde_json::from_str(&run_in_project(&mut cargo)?)?)
    }

    /// Cargo goes by dates, so whatever local crate it takes for fresh is cleaned and built again.
    pub fn build(&self, metadata: &Metadata) -> Result<BuildOutput> {
        let output = self.build_once()?;
        let fresh = output.artifacts.iter().filter(|artifact| artifact.fresh);
        let packages = fresh.filter_map(|artifact| metadata.package(&artifact.package_id));
        let unproven = packages.filter(|package| package.source.is_none()).collect_vec();
        if unproven.is_empty() {
            return Ok(output);
        }
        let mut clean = self.cargo_with_profile("clean");
        clean.args(unproven.iter().flat_map(|package| ["--package", &package.name]));
        run_in_project(&mut clean)?;
        self.build_once()
    }

    /// Builds, and tells whether that changed nothing.
    pub fn has_nothing_to_do(&self) -> Result<bool> {
        Ok(self.build_once()?.artifacts.iter().all(|artifact| artifact.fresh))
    }

    fn build_once(&self) -> Result<BuildOutput> {
        let mut cargo = self.cargo_with_profile("build");
        cargo.args(["--lib", "--message-format=json-render-diagnostics"]);
        let messages = run_in_project(&mut cargo).context("the library does not build")?;

        let mut artifacts: Vec<Artifact> = parse_messages(&messages);
        artifacts.retain(|artifact| {
            artifact.is_procedural_macro() || artifact.profile.debuginfo != MARK_OF_BUILD_TOOLS
        });
        artifacts.retain(|artifact| !artifact.is_build_script());
        Ok(BuildOutput { artifacts, scripts: parse_messages(&messages) })
    }

    fn cargo_with_profile(&self, subcommand: &str) -> Command {
        let profile = match self.profile {
            Profile::Release => "release",
            Profile::Debug => "checked",
        };
        let settings = [
            "profile.checked.inherits='release'",
            "profile.checked.debug-assertions=true",
            "profile.checked.overflow-checks=true",
            // Solutions are linked by plain rustc, which any other value of these two would trip.
            "profile.release.lto=false",
            "profile.release.panic='unwind'",
            &format!("profile.release.build-override.debug='{MARK_OF_BUILD_TOOLS}'"),
        ];
        let mut cargo = self.cargo(subcommand);
        cargo.args(["--profile", profile, "--target", self.toolchain.host()]);
        cargo.args(settings.iter().flat_map(|setting| ["--config", setting]));
        cargo
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.toolchain.cargo();
        cargo.args([subcommand, "--quiet"]);
        // In a folder that is shared, cargo would take another checkout's library for ours.
        cargo.env("CARGO_TARGET_DIR", &self.folder).env("CARGO_BUILD_BUILD_DIR", &self.folder);
        cargo
    }
}
