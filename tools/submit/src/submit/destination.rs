//! Where the file goes. Nothing that a person wrote is ever replaced.

use super::seal;
use anyhow::{Context, Result, ensure};
use hanoi_project::build::Language;
use hanoi_project::files;
use hanoi_project::terminal::{display_path, notice, say, visible};
use std::fmt::{self, Display};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub enum Destination {
    StandardOutput,
    /// A file that `-o` names.
    Named(PathBuf),
    /// A file in [`default_folder`].
    Default(PathBuf),
    /// The person's own file, which is sent as it is.
    Source(PathBuf),
}

impl Destination {
    /// For the value of `-o`. A file that it must not replace is refused at once.
    pub fn named(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        ensure_replaceable(path)?;
        Ok(Self::Named(path.into()))
    }

    pub fn usual(problem: &str, language: Language) -> Self {
        let extension = if language == Language::Rust { "rs" } else { "c" };
        Self::Default(default_folder().join(format!("{problem}.{extension}")))
    }

    pub fn write(&self, text: &[u8]) -> Result<()> {
        match self {
            Self::StandardOutput => Ok(io::stdout().write_all(text)?),
            Self::Named(path) => {
                // The file may have changed while the submission was verified.
                ensure_replaceable(path)?;
                replace(path, text)
            }
            Self::Default(path) => {
                if !is_replaceable(path) {
                    self.move_aside(path)?;
                }
                replace(path, text)
            }
            Self::Source(_) => Ok(()),
        }
    }

    /// Prints a line of the report, on standard error if the file takes standard output.
    pub fn report(&self, line: &str) -> Result<()> {
        if let Self::StandardOutput = self {
            notice(line);
            return Ok(());
        }
        say(visible(line.as_bytes()))
    }

    fn move_aside(&self, path: &Path) -> Result<()> {
        let extension = path.extension().unwrap_or_default().display();
        let mut names = (1..).map(|number| path.with_extension(format!("old{number}.{extension}")));
        let new_name = names.find(|name| !files::is_occupied(name)).unwrap_or_default();
        let shown = display_path(path);
        fs::rename(path, &new_name).with_context(|| format!("cannot rename {shown}"))?;
        self.report(&format!(
            "{shown} is not as submit wrote it; kept as {}",
            display_path(&new_name)
        ))
    }
}

impl Display for Destination {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StandardOutput => formatter.write_str("standard output"),
            Self::Named(path) | Self::Default(path) | Self::Source(path) => {
                formatter.write_str(&display_path(path))
            }
        }
    }
}

/// Where `submit` writes unless `-o` says otherwise.
pub fn default_folder() -> PathBuf {
    hanoi_project::target().join("submit")
}

fn replace(path: &Path, text: &[u8]) -> Result<()> {
    files::replace(path, text).with_context(|| format!("cannot write {}", display_path(path)))
}

fn ensure_replaceable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{} is a folder; -o takes a file", display_path(path));
    ensure!(
        is_replaceable(path),
        "{} was not written by submit, or was edited since; remove it, or choose another for -o",
        display_path(path)
    );
    Ok(())
}

/// Whether writing there loses nothing.
fn is_replaceable(path: &Path) -> bool {
    let Ok(old) = path.metadata() else {
        // A link to nothing would be lost.
        return !path.is_symlink();
    };
    if old.is_file() && old.len() > 0 {
        return fs::read_to_string(path).is_ok_and(|text| seal::is_intact(&text));
    }
    !old.is_dir()
}
