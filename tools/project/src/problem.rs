//! A problem: a folder of cases, with its `problem.toml` laid over its judge's facts.

use crate::judges::{self, CBuild, CDialect, RustSupport, RustVersion, Site, UNKNOWN};
use crate::names::{entries, is_folder};
use crate::settings::{Bytes, Megabytes, Seconds, Settings};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What one run of a program may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Bytes of resident memory.
    pub memory: u64,
    /// Bytes of stack. With `None`, the stack may be as large as `memory`.
    pub stack: Option<u64>,
    /// Bytes of standard output.
    pub output: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(1), memory: 256 << 20, stack: None, output: 64 << 20 }
    }
}

impl Limits {
    fn from_settings(settings: &Settings) -> Self {
        let default = Self::default();
        Self {
            time: settings.time_limit.map_or(default.time, Seconds::duration),
            memory: settings.memory_limit.map_or(default.memory, Megabytes::bytes),
            stack: settings.stack_limit.map(Megabytes::bytes),
            output: settings.output_limit.map_or(default.output, Megabytes::bytes),
        }
    }
}

/// All that is known about a problem, apart from its cases.
#[derive(Clone)]
pub struct Problem {
    /// The last part of `folder`.
    pub name: String,
    /// The absolute path of the problem's folder.
    pub folder: PathBuf,
    pub title: Option<String>,
    /// What to call the judge in a message.
    pub judge: Option<String>,
    pub url: Option<String>,
    /// The judge's entry in the table of judges, found by `url`.
    pub site: Option<&'static Site>,
    /// The languages that the judge is known to take, as it names them. It is empty if none are.
    pub languages: Vec<String>,
    /// Whether it may take more than those. If so, no message may say that it lacks a language.
    pub may_take_other_languages: bool,
    pub c: CBuild,
    /// The editions of Rust that the judge offers, the oldest first.
    pub editions: Vec<String>,
    /// The version of the judge's Rust, if it is known.
    pub rust_version: Option<RustVersion>,
    /// What the judge passes to rustc as `--cfg`.
    pub rust_cfgs: Vec<String>,
    pub limits: Limits,
    /// The most bytes that a submission may have.
    pub source_limit: u64,
    /// The absolute or relative error within which two numbers match.
    pub tolerance: Option<f64>,
    /// A shell command that prints an input. Like the next two, it starts in `folder`.
    pub generator: Option<String>,
    /// A shell command that prints the right output.
    pub reference: Option<String>,
    /// A shell command that decides the verdict.
    pub checker: Option<String>,
}

impl Problem {
    /// The folders of the problems in `testdata`, in order.
    pub fn folders(testdata: &Path) -> Result<Vec<PathBuf>> {
        let mut folders = entries(testdata)?;
        // A broken link stays in the list, so that opening it reports the fault.
        folders.retain(|path| is_folder(path).unwrap_or(true));
        Ok(folders)
    }

    /// The problem in `folder`, with the settings of its `problem.toml` if it has one.
    pub fn open(folder: &Path) -> Result<Self> {
        let folder = absolute_with_name(folder)?;
        let settings = Settings::read(&folder)?;
        Ok(Self::new(folder, settings))
    }

    /// Each fact comes from `settings`, else from the table of judges, else from a default.
    pub fn new(folder: PathBuf, settings: Settings) -> Self {
        let site = settings.url.as_deref().and_then(judges::site);
        let facts = site.unwrap_or(&UNKNOWN);
        let compiler = facts.rust_compiler();
        let site_editions = compiler.map_or(&["2021", "2024"][..], |compiler| compiler.editions);
        let site_cfgs = compiler.map_or_default(|compiler| compiler.cfgs);

        Self {
            name: folder.file_name().unwrap_or_default().to_string_lossy().into(),
            folder,
            limits: Limits::from_settings(&settings),
            title: settings.title,
            judge: settings.judge.or(site.map(|site| site.name.into())),
            url: settings.url,
            site,
            may_take_other_languages: settings.languages.is_none()
                && facts.rust != RustSupport::Absent,
            languages: settings.languages.unwrap_or_else(|| to_strings(facts.languages)),
            c: CBuild {
                dialect: settings.c_dialect.unwrap_or(facts.c_dialect),
                defines: settings.c_defines.unwrap_or_else(|| to_strings(facts.c_defines)),
                cpp_standard: settings.cpp_standard.unwrap_or(facts.cpp_standard.into()),
            },
            editions: settings
                .edition
                .map_or_else(|| to_strings(site_editions), |edition| vec![edition]),
            rust_version: settings.rust_version.or(compiler.map(|compiler| compiler.version)),
            rust_cfgs: settings.rust_cfgs.unwrap_or_else(|| to_strings(site_cfgs)),
            source_limit: settings.source_limit.map_or(facts.source_limit, Bytes::count),
            tolerance: settings.tolerance.map(|tolerance| tolerance.0),
            generator: settings.generator,
            reference: settings.reference,
            checker: settings.checker,
        }
    }

    pub fn is_on_windows(&self) -> bool {
        self.c.dialect != CDialect::Gnu
    }

    /// What its judge calls it, such as `hdu2064`.
    pub fn number(&self) -> Option<String> {
        judges::number(self.url.as_ref()?, self.title.as_deref().unwrap_or_default())
    }
}

/// An absolute path whose last part is the folder's name, and not `..`.
fn absolute_with_name(folder: &Path) -> Result<PathBuf> {
    // This fails on a link to nothing.
    is_folder(folder)?;
    let folder = std::path::absolute(folder)?;
    if folder.ends_with("..") {
        return Ok(folder.canonicalize()?);
    }
    Ok(folder)
}

fn to_strings(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| name.to_string()).collect()
}
