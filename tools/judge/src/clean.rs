//! Gives files the form in which a judge keeps them; see [`hanoi_text::clean`].

use anyhow::{Context, Result, ensure};
use hanoi_project::terminal::display_path;
use hanoi_text::clean::{Origin, copy_clean, is_clean};
use hanoi_text::compare::{Comparison, compare};
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

/// Always makes a new file, because ext4 writes a truncated one to disk when it is closed.
pub fn create(file: &Path) -> io::Result<File> {
    let _ = fs::remove_file(file);
    File::create(file)
}

/// `file` itself if it is clean, or else `copy`, written from it.
pub fn cleaned<'a>(file: &'a Path, copy: &'a Path) -> Result<&'a Path> {
    clean_file(file, copy, Origin::Saved).with_context(|| display_path(file))
}

/// An error for a file that was saved in UTF-16, as PowerShell's `>` does.
pub fn refuse_utf16(file: &Path) -> Result<()> {
    let is_utf16 = is_utf16(file).with_context(|| display_path(file))?;
    ensure!(!is_utf16, "{}: the file is in UTF-16; save it as UTF-8", display_path(file));
    Ok(())
}

/// As [`cleaned`], for the output of the judged program.
pub fn cleaned_output<'a>(file: &'a Path, copy: &'a Path) -> Result<&'a Path> {
    clean_file(file, copy, Origin::Printed).context("cannot read the program's output")
}

/// Writes a saved text in its clean form.
pub fn write_clean(mut text: impl Read, writer: &mut impl Write) -> io::Result<()> {
    copy_clean(&mut text, writer, Origin::Saved)
}

/// Whether two saved files would be accepted for each other.
pub fn have_same_text(one: &Path, other: &Path) -> Result<bool> {
    Ok(compare(&mut clean_copy(one)?, &mut clean_copy(other)?, None)? == Comparison::Same)
}

/// Whether a file holds nothing but whitespace.
pub fn is_blank(file: &Path) -> io::Result<bool> {
    hanoi_text::clean::is_blank(&mut File::open(file)?)
}

fn clean_copy(file: &Path) -> Result<File> {
    let mut copy = tempfile::tempfile()?;
    write_clean(File::open(file).with_context(|| display_path(file))?, &mut copy)?;
    copy.rewind()?;
    Ok(copy)
}

fn clean_file<'a>(file: &'a Path, copy: &'a Path, origin: Origin) -> io::Result<&'a Path> {
    let mut text = File::open(file)?;
    if is_clean(&mut text)? {
        return Ok(file);
    }
    text.rewind()?;
    copy_clean(&mut text, &mut create(copy)?, origin)?;
    Ok(copy)
}

fn is_utf16(file: &Path) -> io::Result<bool> {
    let mut start = [0; 2];
    let length = File::open(file)?.read(&mut start)?;
    let has_byte_order_mark = matches!(start[..length], [0xff, 0xfe] | [0xfe, 0xff]);
    let has_wide_character = matches!(start[..length], [0, 1..=255] | [1..=255, 0]);
    Ok(has_byte_order_mark || has_wide_character)
}
