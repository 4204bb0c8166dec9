//! The compilers that rustup manages, and what it can add to them.

use super::run;
use anyhow::Result;
use hanoi_project::interrupt;
use hanoi_project::judges::RustVersion;
use hanoi_project::terminal::notice;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The compiler of that release, if it is installed under a name such as `1.75` or `1.75.0`.
pub fn compiler_of(version: RustVersion) -> Option<PathBuf> {
    let has_version = |name: &&String| {
        name.split('-').next().and_then(|release| release.parse().ok()) == Some(version)
    };
    toolchains().iter().filter(has_version).find_map(|name| compiler_in(name))
}

/// Has rustup install that release with the standard library for `target`, unless its user has
/// switched that off. It is no error if nothing comes of it.
///
/// `rustup toolchain install` would pass over that switch. A toolchain file obeys it, and can
/// still ask for the minimal profile.
pub fn offer_to_install(version: RustVersion, target: Option<&str>) -> Result<()> {
    if env::var_os("RUSTUP_AUTO_INSTALL").is_some_and(|value| value == "0")
        || toolchains().is_empty()
    {
        return Ok(());
    }
    notice(&format!("asking rustup for the judge's Rust {version}, which it downloads once"));
    let folder = tempfile::tempdir()?;
    let targets = target.as_slice();
    let wish = format!(
        "toolchain = {{ channel = '{version}', profile = 'minimal', targets = {targets:?} }}"
    );
    fs::write(folder.path().join("rust-toolchain.toml"), wish)?;
    let mut proxy = Command::new("rustc");
    let _ = run(proxy.arg("--version").current_dir(&folder).env_remove("RUSTUP_TOOLCHAIN"));
    interrupt::check()
}

/// Adds `component` to the compiler in `sysroot`, if rustup manages it and it has none.
pub fn add_component(sysroot: &Path, component: &str) -> Result<()> {
    let Ok(sysroot) = sysroot.canonicalize() else { return Ok(()) };
    let is_in_sysroot = |name: &String| {
        let rustc = compiler_in(name).and_then(|rustc| rustc.canonicalize().ok());
        rustc.is_some_and(|rustc| rustc.starts_with(&sysroot))
    };
    // A toolchain that was only linked to rustup has no list of components.
    if let Some(name) = toolchains().into_iter().find(is_in_sysroot)
        && let Ok(installed) = rustup(&["component", "list", "--installed", "--toolchain", &name])
        && !installed.lines().any(|line| line == component)
    {
        notice(&format!("adding the component {component} to {name} with rustup, once"));
        rustup(&["component", "add", component, "--toolchain", &name])?;
    }
    Ok(())
}

/// Without rustup there are none.
fn toolchains() -> Vec<String> {
    let names = rustup(&["toolchain", "list", "--quiet"]).unwrap_or_default();
    names.lines().map(String::from).collect()
}

fn compiler_in(toolchain: &str) -> Option<PathBuf> {
    Some(rustup(&["which", "rustc", "--toolchain", toolchain]).ok()?.trim_end().into())
}

fn rustup(arguments: &[&str]) -> Result<String> {
    run(Command::new("rustup").args(arguments))
}
