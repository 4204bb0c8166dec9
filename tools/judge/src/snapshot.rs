//! The cases of a problem as they were before any program ran.
//!
//! A person may edit a case during a run, and a program that opens `hanoi.out` for writing destroys
//! one. We cannot tell which it was, so we never write to a case: one that has changed gets no
//! verdict, and its earlier text goes under `target/`.
//!
//! The snapshot is a scratch file, since a long list on the judge's heap would count towards every
//! program's memory (see `run::isolate`). For each case it has the name, and then for the input and
//! the answer a path, a stamp, a length and that many bytes. A zero byte ends each field.

use crate::cases::Case;
use crate::stamp::Stamp;
use anyhow::{Context, Result, ensure};
use hanoi_project::interrupt;
use hanoi_project::terminal::{display_path, notice};
use hanoi_text::are_identical;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

/// A larger input is only watched. Nobody typed it, and to copy it could take longer than to judge.
const LARGEST_COPIED_INPUT: u64 = 1 << 20;

pub struct Snapshot {
    file: TempPath,
    pub case_count: usize,
}

pub struct SavedCase {
    pub name: PathBuf,
    pub input: SavedFile,
    pub expected: SavedFile,
}

pub struct SavedFile {
    pub path: PathBuf,
    stamp: Stamp,
    /// Where its bytes are in the snapshot. The length is 0 if there is nothing to keep.
    start: u64,
    length: u64,
}

impl Snapshot {
    pub fn take(cases: &[Case]) -> Result<Self> {
        let file = NamedTempFile::new().context("cannot make a scratch file")?;
        let mut writer = BufWriter::new(file);
        for Case { name, input, expected } in cases {
            interrupt::check()?;
            writer.write_all(&[name.as_os_str().as_bytes(), b"\0"].concat())?;
            for (path, largest_copied) in [(input, LARGEST_COPIED_INPUT), (expected, u64::MAX)] {
                write_file(&mut writer, path, largest_copied)
                    .with_context(|| display_path(path))?;
            }
        }
        Ok(Self { file: writer.into_inner()?.into_temp_path(), case_count: cases.len() })
    }

    pub fn cases(&self) -> Result<impl Iterator<Item = Result<SavedCase>> + use<>> {
        let mut reader = BufReader::new(File::open(&self.file)?);
        Ok((0..self.case_count).map(move |_| {
            let name = read_field(&mut reader)?.into();
            Ok(SavedCase {
                name,
                input: read_file(&mut reader)?,
                expected: read_file(&mut reader)?,
            })
        }))
    }

    pub fn is_intact(&self, case: &SavedCase) -> bool {
        !self.has_changed(&case.input) && !self.has_changed(&case.expected)
    }

    /// Names each file that has changed, with its earlier copy, and tells whether there was one.
    pub fn report_changes(&self) -> Result<bool> {
        let mut has_any_changed = false;
        for case in self.cases()? {
            let SavedCase { input, expected, .. } = case?;
            for file in [input, expected].iter().filter(|file| self.has_changed(file)) {
                let mut line = format!("{} changed during the run", display_path(&file.path));
                if file.length > 0 {
                    line +=
                        &format!("; its earlier text is in {}", display_path(&self.keep(file)?));
                }
                notice(&line);
                has_any_changed = true;
            }
        }
        Ok(has_any_changed)
    }

    fn has_changed(&self, file: &SavedFile) -> bool {
        let is_same_text = || are_identical(&mut self.read(file)?, &mut File::open(&file.path)?);
        let is_only_touched =
            || file.length > 0 && file.path.is_file() && is_same_text().is_ok_and(|same| same);
        Stamp::of(&file.path) != file.stamp && !is_only_touched()
    }

    fn keep(&self, file: &SavedFile) -> Result<PathBuf> {
        let folder = hanoi_project::target().join("earlier");
        fs::create_dir_all(&folder)?;
        let prefix = format!("{}.", file.path.file_name().unwrap_or_default().display());
        let (mut copy, path) = NamedTempFile::with_prefix_in(prefix, folder)?.keep()?;
        io::copy(&mut self.read(file)?, &mut copy)?;
        Ok(path)
    }

    fn read(&self, file: &SavedFile) -> io::Result<impl Read> {
        let mut snapshot = File::open(&self.file)?;
        snapshot.seek(SeekFrom::Start(file.start))?;
        Ok(snapshot.take(file.length))
    }
}

fn write_file(writer: &mut impl Write, path: &Path, largest_copied: u64) -> Result<()> {
    let Stamp(stamp) = Stamp::of(path);
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "it is not a plain file");
    let length = if metadata.len() <= largest_copied { metadata.len() } else { 0 };
    writer.write_all(path.as_os_str().as_bytes())?;
    write!(writer, "\0{stamp}\0{length}\0")?;
    let copied = io::copy(&mut File::open(path)?.take(length), writer)?;
    ensure!(copied == length, "it changed while it was read");
    Ok(())
}

fn read_file(reader: &mut BufReader<File>) -> Result<SavedFile> {
    let path = read_field(reader)?.into();
    let stamp = Stamp(read_field(reader)?.to_string_lossy().parse()?);
    let length = read_field(reader)?.to_string_lossy().parse()?;
    let start = reader.stream_position()?;
    reader.seek_relative(length as i64)?;
    Ok(SavedFile { path, stamp, start, length })
}

fn read_field(reader: &mut impl BufRead) -> io::Result<OsString> {
    let field = reader.split(b'\0').next().transpose()?;
    Ok(OsString::from_vec(field.unwrap_or_default()))
}
