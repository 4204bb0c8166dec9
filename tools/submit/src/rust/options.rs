//! What a bundle may rely on.

use hanoi_project::cargo::Library;

/// What the judge has.
pub struct BundleOptions<'a> {
    /// Whether the judge has a crate, so that it stays an import.
    pub is_on_judge: &'a dyn Fn(&Library) -> bool,
    /// What the judge passes to rustc with `--cfg`.
    pub cfgs: &'a [String],
}
