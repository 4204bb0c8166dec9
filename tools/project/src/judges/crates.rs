//! The published crates that a judge has installed.

use super::table::SITES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgesCrates {
    /// Words such as `itertools@0.14`, with as much of the version as compatible releases share.
    pub(super) known: &'static str,
    /// Whether it may have others too.
    pub has_more: bool,
}

impl JudgesCrates {
    pub const NONE: Self = Self { known: "", has_more: false };
    pub const UNKNOWN: Self = Self { known: "", has_more: true };

    /// Whether the judge's version of `package` is compatible. `None` if we know of none there.
    pub fn has(self, package: &str, version: &str) -> Option<bool> {
        let mut entries = self.known.split(' ').filter_map(|entry| entry.split_once('@'));
        let (_, series) = entries.find(|(name, _)| *name == package)?;
        Some(version.starts_with(&format!("{series}.")))
    }
}

/// What `cargo add` takes for the crate that code calls `name`: a judge's version, if one has it.
pub fn package_for(name: &str) -> &str {
    let is_named = |entry: &&str| {
        let package = entry.split('@').next().unwrap_or_default();
        package.trim_suffix("-rs").replace('-', "_") == name
    };
    SITES.iter().flat_map(|site| site.crates().known.split(' ')).find(is_named).unwrap_or(name)
}
