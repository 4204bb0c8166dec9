//! Writing into a person's folders. A file is written whole or not at all, and no work is lost.

use anyhow::{Context, Result};
use hanoi_project::files::{self, is_occupied};
use hanoi_project::terminal::display_path;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// New files and folders, which are removed again unless [`Draft::keep`] is called.
#[derive(Default)]
pub struct Draft {
    /// In the order in which they were made.
    created: Vec<PathBuf>,
}

impl Draft {
    /// Writes a new file, with any folders that it needs. It fails if the file exists.
    pub fn write(&mut self, file: &Path, contents: &[u8]) -> Result<()> {
        self.create(file, contents).with_context(|| format!("cannot write {}", display_path(file)))
    }

    fn create(&mut self, file: &Path, contents: &[u8]) -> io::Result<()> {
        if let Some(folder) = file.parent() {
            self.create_folder(folder)?;
        }
        // The empty file claims the name, so that nobody else's file is replaced.
        File::create_new(file)?;
        self.created.push(file.into());
        files::replace(file, contents)
    }

    fn create_folder(&mut self, folder: &Path) -> io::Result<()> {
        if folder.is_empty() || is_occupied(folder) {
            return Ok(());
        }
        if let Some(parent) = folder.parent() {
            self.create_folder(parent)?;
        }
        fs::create_dir(folder)?;
        self.created.push(folder.into());
        Ok(())
    }

    pub fn keep(mut self) {
        self.created.clear();
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for path in self.created.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

/// Adds `text` to the end of a file, or leaves the file as it was.
pub fn append(file: &Path, text: &str) -> Result<()> {
    let append = || {
        let mut contents = Vec::new();
        // Asking to write makes a read-only file an error, which renaming over it would not.
        File::options().read(true).write(true).open(file)?.read_to_end(&mut contents)?;
        contents.extend(text.as_bytes());
        files::replace(file, &contents)
    };
    append().with_context(|| format!("cannot change {}", display_path(file)))
}

/// Copies a case into `folder`, and gives its name there. `files` are its input and, if it has
/// one, its expected output.
///
/// The name is the first of `STEM_1`, `STEM_2` and so on that is free or holds this very case.
pub fn case(folder: &Path, stem: &str, files: &[&Path]) -> Result<String> {
    let contents = files.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?;
    let mut number = 1;
    loop {
        let name = format!("{stem}_{number}");
        let places = ["in", "out", "ans"].map(|ending| folder.join(format!("{name}.{ending}")));
        if !places.iter().any(|place| is_occupied(place)) {
            let mut draft = Draft::default();
            for (place, bytes) in places.iter().zip(&contents) {
                draft.write(place, bytes)?;
            }
            draft.keep();
            return Ok(name);
        }
        if places.iter().zip(&contents).all(|(place, bytes)| holds(place, bytes)) {
            return Ok(name);
        }
        number += 1;
    }
}

fn holds(file: &Path, contents: &[u8]) -> bool {
    fs::read(file).is_ok_and(|stored| stored == contents)
}
