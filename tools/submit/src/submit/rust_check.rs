//! Whether the judge's Rust, which is often older than ours, will compile the file too.

use crate::solution::Solution;
use crate::version::{self, Requirement, clippy};
use anyhow::{Result, bail, ensure};
use hanoi_project::judges::RustVersion;
use hanoi_project::problem::Problem;
use itertools::Itertools;

const FIRST_WITH_EDITION_2024: RustVersion = RustVersion::new(1, 85);

/// How far a file that was not refused is known to suit the judge's version of Rust.
#[derive(Clone, Copy)]
pub enum RustCheck {
    VersionUnknown,
    /// The compiler that verified the file is no newer than the judge's.
    Compiled(RustVersion),
    NothingNewerFound(RustVersion),
    /// Only the language was checked, and not the uses of `std`.
    NoClippy(RustVersion),
}

impl RustCheck {
    /// What follows the compiler's name in the report.
    pub fn remark(self) -> String {
        match self {
            Self::VersionUnknown => "the judge's version is not known".into(),
            Self::Compiled(version) => format!("the judge has {version}"),
            Self::NothingNewerFound(version) => {
                format!("nothing was found that the judge's {version} lacks")
            }
            Self::NoClippy(version) => format!(
                "finding what the judge's {version} lacks takes clippy: rustup component add clippy"
            ),
        }
    }
}

/// Fails with each use of something that the judge's Rust lacks. The solution has just compiled
/// with the compiler called `rustc_name`, so its file is in the scratch folder.
pub fn check(solution: &Solution, rustc_name: &str, problem: &Problem) -> Result<RustCheck> {
    let Some(version) = problem.rust_version else { return Ok(RustCheck::VersionUnknown) };
    if version::release_of(rustc_name).is_some_and(|ours| ours <= version) {
        return Ok(RustCheck::Compiled(version));
    }
    ensure!(
        solution.edition != "2024" || version >= FIRST_WITH_EDITION_2024,
        "the judge has Rust {version}, and edition 2024 needs Rust {FIRST_WITH_EDITION_2024}; set \
         `edition` in problem.toml"
    );

    let text = &solution.bundle.text;
    let options = &solution.options();
    let check = clippy::Check { text, folder: solution.scratch, rustc: solution.rustc, options };
    let from_clippy = check.items_newer_than(version)?;
    let has_clippy = from_clippy.is_some();

    let mut requirements = version::requirements_of_text(text)?;
    requirements.extend(from_clippy.into_iter().flatten());
    requirements.retain(|requirement| requirement.version > version);
    if !requirements.is_empty() {
        let findings = requirements.iter().map(Requirement::to_finding).collect_vec();
        bail!(
            "the judge has Rust {version}, which lacks what this file uses:\n{}\n\
             If the judge has a newer Rust now, set `rust_version` in problem.toml",
            solution.report(&findings)
        );
    }
    Ok(if has_clippy {
        RustCheck::NothingNewerFound(version)
    } else {
        RustCheck::NoClippy(version)
    })
}
