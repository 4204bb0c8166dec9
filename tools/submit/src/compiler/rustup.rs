//! What rustup can add to the compilers that it manages.

use super::run;
use anyhow::Result;
use hanoi_project::terminal::notice;
use std::path::Path;
use std::process::Command;

/// Adds `component` to the compiler in `sysroot`, if rustup manages it and it has none.
pub fn add_component(sysroot: &Path, component: &str) -> Result<()> {
    let Some(toolchain) = toolchain_in(sysroot) else { return Ok(()) };
    let components = |action: [&str; 2]| {
        run(Command::new("rustup").arg("component").args(action).args(["--toolchain", &toolchain]))
    };
    // A toolchain that was only linked to rustup has no list of components.
    if let Ok(installed) = components(["list", "--installed"])
        && !installed.lines().any(|name| name == component)
    {
        notice(&format!("adding the component {component} to {toolchain} with rustup, once"));
        components(["add", component])?;
    }
    Ok(())
}

/// Rustup's name for the compiler in `sysroot`.
fn toolchain_in(sysroot: &Path) -> Option<String> {
    let sysroot = sysroot.canonicalize().ok()?;
    let names = run(Command::new("rustup").args(["toolchain", "list", "--quiet"])).ok()?;
    let is_in_sysroot = |name: &&str| {
        let rustc = run(Command::new("rustup").args(["which", "rustc", "--toolchain", name]));
        let rustc = rustc.ok().and_then(|path| Path::new(path.trim_end()).canonicalize().ok());
        rustc.is_some_and(|rustc| rustc.starts_with(&sysroot))
    };
    names.lines().find(is_in_sysroot).map(String::from)
}
