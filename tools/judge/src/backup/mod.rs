//! A copy of the cases, made before any program runs.
//!
//! A program has its user's rights, so one that opens `hanoi.out` for writing destroys an expected
//! output. With the copy, such a file is noticed and put back.
//!
//! The copy and its index are files without a name, which no program finds and no Ctrl-C leaves
//! behind. The cases are judged straight from the index: on the judge's heap, a long list of them
//! would count towards every program's memory (see `run::isolate`).

mod index;

pub use index::SavedCase;

use crate::cases::Case;
use crate::stamp::Stamp;
use anyhow::{Context, Result, bail, ensure};
use hanoi_project::interrupt;
use hanoi_project::terminal::{complain, display_path};
use hanoi_text::are_identical;
use index::SavedFile;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A larger input is only watched for changes. Nobody typed it, and to copy it could take longer
/// than to judge it.
const LARGEST_COPIED_INPUT: u64 = 1 << 20;

pub struct Backup {
    /// The files' contents, one after another.
    contents: File,
    /// A [`SavedCase`] for each case.
    index: File,
    case_count: usize,
}

/// The cases that one call of [`Backup::add`] saved.
#[derive(Clone, Copy)]
pub struct Batch {
    index_offset: u64,
    pub case_count: usize,
}

impl Backup {
    pub fn new() -> Result<Self> {
        let new_file = || tempfile::tempfile().context("cannot make a scratch file");
        Ok(Self { contents: new_file()?, index: new_file()?, case_count: 0 })
    }

    /// Saves the cases. All batches must be added before the first is read.
    pub fn add(&mut self, cases: &[Case]) -> Result<Batch> {
        let index_offset = self.index.stream_position()?;
        let mut index = BufWriter::new(&self.index);
        for case in cases {
            interrupt::check()?;
            let saved = SavedCase {
                name: case.name.clone(),
                input: self.save(&case.input, LARGEST_COPIED_INPUT)?,
                expected: self.save(&case.expected, u64::MAX)?,
            };
            saved.write_to(&mut index)?;
            self.case_count += 1;
        }
        index.flush()?;
        Ok(Batch { index_offset, case_count: cases.len() })
    }

    /// The cases of a batch. Only one batch can be read at a time.
    pub fn cases(&self, batch: Batch) -> Result<impl Iterator<Item = Result<SavedCase>> + '_> {
        let mut index = BufReader::new(&self.index);
        index.seek(SeekFrom::Start(batch.index_offset))?;
        Ok((0..batch.case_count).map(move |_| SavedCase::read_from(&mut index)))
    }

    /// An error if a file of the case has changed. That file is put back.
    pub fn ensure_unchanged(&self, case: &SavedCase) -> Result<()> {
        self.restore_if_changed(&case.input)?;
        self.restore_if_changed(&case.expected)
    }

    /// Puts back and names every file that has changed. It is an error if there was one.
    pub fn restore_all(&self) -> Result<()> {
        let mut has_changed = false;
        for case in self.cases(Batch { index_offset: 0, case_count: self.case_count })? {
            let case = case?;
            for file in [&case.input, &case.expected] {
                if let Err(error) = self.restore_if_changed(file) {
                    complain(&error);
                    has_changed = true;
                }
            }
        }
        ensure!(!has_changed, "the cases were changed, so no verdict counts");
        Ok(())
    }

    fn save(&self, path: &Path, largest_copied: u64) -> Result<SavedFile> {
        let metadata = path.metadata().with_context(|| display_path(path))?;
        ensure!(metadata.is_file(), "{} is not a plain file", display_path(path));
        let stamp = Stamp::of(path);
        let copy = if metadata.len() <= largest_copied { Some(self.append(path)?) } else { None };
        Ok(SavedFile { path: path.into(), stamp, copy })
    }

    fn append(&self, path: &Path) -> Result<Range<u64>> {
        let mut file = File::open(path).with_context(|| display_path(path))?;
        let mut contents = &self.contents;
        let start = contents.stream_position()?;
        let length = io::copy(&mut file, &mut contents).with_context(|| {
            let folder = std::env::temp_dir();
            format!("cannot keep a copy of {} in {}", display_path(path), folder.display())
        })?;
        Ok(start..start + length)
    }

    /// Gives an error that says so, if the file had changed.
    fn restore_if_changed(&self, file: &SavedFile) -> Result<()> {
        const ADVICE: &str = "a program must write to standard output only, without freopen";
        if Stamp::of(&file.path) == file.stamp {
            return Ok(());
        }
        let name = display_path(&file.path);
        let Some(copy) = &file.copy else {
            bail!("{name} was changed during the judging, and was too large to back up; {ADVICE}");
        };
        if self.is_same_as(copy, &file.path)? {
            return Ok(());
        }
        // The change may be a person's edit, which must not be lost either.
        let whereabouts = match keep_changed_file(&file.path) {
            Ok(kept) => format!(" (the changed file is {})", display_path(&kept)),
            Err(_) => String::new(),
        };
        self.write_back(copy, &file.path)
            .with_context(|| format!("cannot undo a change to {name}"))?;
        bail!("{name} was changed during the judging, and is now put back{whereabouts}; {ADVICE}")
    }

    fn is_same_as(&self, copy: &Range<u64>, file: &Path) -> io::Result<bool> {
        Ok(file.is_file() && are_identical(&mut self.read(copy)?, &mut File::open(file)?)?)
    }

    /// Writes into the file that is there, so that its links and permissions stay.
    fn write_back(&self, copy: &Range<u64>, file: &Path) -> io::Result<()> {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        if file.exists() && !file.is_file() {
            fs::remove_file(file)?;
        }
        io::copy(&mut self.read(copy)?, &mut File::create(file)?)?;
        Ok(())
    }

    fn read(&self, copy: &Range<u64>) -> io::Result<impl Read + '_> {
        let mut contents = &self.contents;
        contents.seek(SeekFrom::Start(copy.start))?;
        Ok(contents.take(copy.end - copy.start))
    }
}

fn keep_changed_file(file: &Path) -> Result<PathBuf> {
    ensure!(file.is_file(), "no file is left to keep");
    let folder = hanoi_project::target().join("changed");
    fs::create_dir_all(&folder)?;
    let mut prefix = file.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    let copy = tempfile::NamedTempFile::with_prefix_in(prefix, folder)?;
    fs::copy(file, &copy)?;
    Ok(copy.keep()?.1)
}
