//! The three stages, one after another.

use super::options::BundleOptions;
use super::reach::{Analysis, Reach};
use super::{read, write};
use anyhow::Result;
use hanoi_project::cargo::Libraries;
use itertools::Itertools;
use std::path::Path;

/// A program and what it uses of other crates, as one file.
pub struct Bundle {
    /// The solution with its modules, and with `#[fastout]` written out.
    pub program: String,
    /// The one file.
    pub text: String,
    /// The comment in `text` that gives the licences. It is one in C too, and may be empty.
    pub notice: String,
    /// The packages besides ours that the program names, and that are in it.
    pub inlined_crates: Vec<String>,
    /// The editions of all crates in it.
    pub editions: Vec<String>,
    /// The ids of the packages that stay imports.
    pub imported_crates: Vec<String>,
}

impl Bundle {
    pub fn new(source: &Path, libraries: &Libraries, options: &BundleOptions) -> Result<Self> {
        let crates = read::program(source, libraries, options)?;

        let analysis = Analysis::new(crates);
        let reach = Reach::from_program(&analysis);

        let inlined = write::inlined_crates(&reach, libraries)?;
        let program = write::program_text(&reach)?;
        let others = inlined.iter().filter(|inlined| !inlined.is_ours);
        let others = others.map(|inlined| inlined.library).collect_vec();
        let notice = write::notice(&others)?;
        let contents = write::Contents {
            crates: &analysis.crates,
            program: &program,
            inlined: &inlined,
            notice: &notice,
        };
        let text = write::one_file(&contents, &libraries.rustc)?;

        let added = inlined.iter().filter(|inlined| inlined.added.id != libraries.ours().id);
        Ok(Self {
            inlined_crates: added.map(|inlined| inlined.added.package.clone()).unique().collect(),
            editions: others.iter().map(|library| library.edition.clone()).collect(),
            imported_crates: analysis.crates.imported.clone(),
            program,
            text,
            notice,
        })
    }
}
