//! The few lines of a text that show a person what went wrong.

use anyhow::Result;
use hanoi_project::terminal::visible;
use hanoi_text::compare::Place;
use hanoi_text::skip_lines;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

/// How many lines are shown before the one that differs.
const CONTEXT_LINES: u64 = 2;
/// How many bytes of a line are shown, and how many of them come before a difference.
const WIDTH: usize = 70;
const WIDTH_BEFORE_DIFFERENCE: u64 = 30;
const WIDTH_OF_LAST_LINES: usize = 300;
/// How many bytes of a text's end are worth keeping.
pub const TAIL_SIZE: usize = 4096;
/// A longer input was not pasted from a page.
const LARGEST_PASTE: u64 = 1 << 16;
/// A character in UTF-8 has at most this many bytes after its first.
const MOST_CONTINUATION_BYTES: usize = 3;

/// The output's lines before a difference, then the expected line over the actual one.
pub fn difference(
    expected: &Path,
    in_expected: Place,
    actual: &Path,
    in_actual: Place,
) -> Result<Vec<String>> {
    let first_line = in_actual.line.saturating_sub(CONTEXT_LINES).max(1);
    let mut actual = open_at_line(actual, first_line)?;
    let mut lines = Vec::new();
    for number in first_line..in_actual.line {
        if let Some(line) = read_line_around(&mut actual, 0)? {
            lines.push(format!("{number:>8} | {line}"));
        }
    }
    let mut expected = open_at_line(expected, in_expected.line)?;
    let expected_line = read_line_around(&mut expected, in_expected.column)?;
    let actual_line = read_line_around(&mut actual, in_actual.column)?;
    lines.push(format!("expected | {}", describe_line(expected_line.as_deref())));
    lines.push(format!("  actual | {}", describe_line(actual_line.as_deref())));
    Ok(lines)
}

/// The first `count` lines, and a mark if there are more.
pub fn head(file: &Path, count: usize) -> Result<Vec<String>> {
    let mut reader = open_at_line(file, 1)?;
    let mut lines = Vec::new();
    while let Some(line) = read_line_around(&mut reader, 0)? {
        if lines.len() == count {
            lines.push("…".into());
            break;
        }
        lines.push(line);
    }
    Ok(lines)
}

/// Shows the first character of an input that cannot be seen, such as a no-break space.
pub fn invisible_character(input: &Path) -> Result<Vec<String>> {
    let mut start = Vec::new();
    File::open(input)?.take(LARGEST_PASTE).read_to_end(&mut start)?;
    let is_invisible =
        |character: char| !character.is_ascii() && character.escape_debug().len() > 1;
    for (number, line) in (1..).zip(String::from_utf8_lossy(&start).lines()) {
        if let Some(column) = line.find(is_invisible) {
            let shown = read_line_around(&mut line.as_bytes(), column as u64)?.unwrap_or_default();
            let heading = format!("line {number} of the input has an invisible character:");
            return Ok(vec![heading, format!("   input | {shown}")]);
        }
    }
    Ok(Vec::new())
}

/// The last `count` lines that are not blank.
pub fn last_lines(text: &[u8], count: usize) -> Vec<String> {
    let lines = text.rsplit(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    let mut lines: Vec<String> = lines.take(count).map(end_of_line).collect();
    lines.reverse();
    lines
}

/// The end of a file.
pub fn tail(file: &Path) -> Result<Vec<u8>> {
    let start = file.metadata()?.len().saturating_sub(TAIL_SIZE as u64);
    let mut reader = File::open(file)?;
    reader.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(if start == 0 { bytes } else { skip_partial_character(&bytes).into() })
}

/// A token in backticks, cut to the width of a line.
pub fn quote_token(mut token: &[u8]) -> Result<String> {
    Ok(match read_line_around(&mut token, 0)? {
        Some(token) => format!("`{token}`"),
        None => "nothing".into(),
    })
}

/// Drops the rest of a character that a cut before `bytes` went through.
pub fn skip_partial_character(bytes: &[u8]) -> &[u8] {
    let start = bytes.iter().take(MOST_CONTINUATION_BYTES);
    &bytes[start.take_while(|byte| is_continuation(byte)).count()..]
}

fn is_continuation(byte: &u8) -> bool {
    byte & 0xc0 == 0x80
}

fn describe_line(line: Option<&str>) -> &str {
    match line {
        None => "(end of output)",
        Some("") => "(empty line)",
        Some(line) => line,
    }
}

fn end_of_line(line: &[u8]) -> String {
    match line.len().saturating_sub(WIDTH_OF_LAST_LINES) {
        0 => visible(line),
        cut => format!("…{}", visible(skip_partial_character(&line[cut..]))),
    }
}

fn open_at_line(file: &Path, line: u64) -> Result<BufReader<File>> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(file)?);
    skip_lines(&mut reader, line - 1)?;
    Ok(reader)
}

/// Reads a line, and gives the part of it around `column`, safe to print.
fn read_line_around(reader: &mut impl BufRead, column: u64) -> Result<Option<String>> {
    if reader.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let skipped = column.saturating_sub(WIDTH_BEFORE_DIFFERENCE);
    io::copy(&mut reader.take(skipped), &mut io::sink())?;
    let mut bytes = Vec::new();
    reader.take(WIDTH as u64).read_until(b'\n', &mut bytes)?;
    let reached_line_end = bytes.pop_if(|byte| *byte == b'\n').is_some();
    let mut has_more = false;
    if !reached_line_end {
        finish_character(reader, &mut bytes)?;
        has_more = reader.skip_until(b'\n')? > 1;
    }
    let mut line = if skipped > 0 {
        format!("…{}", visible(&mark_spaces(skip_partial_character(&bytes))))
    } else {
        visible(&mark_spaces(&bytes))
    };
    if has_more {
        line.push('…');
    }
    Ok(Some(line))
}

fn finish_character(reader: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<()> {
    for _ in 0..MOST_CONTINUATION_BYTES {
        if reader.fill_buf()?.first().is_some_and(is_continuation) {
            reader.take(1).read_to_end(bytes)?;
        }
    }
    Ok(())
}

/// Shows a space as `·` unless it stands alone between two words, where it is easy to see.
fn mark_spaces(line: &[u8]) -> Vec<u8> {
    let is_text = |neighbour: Option<&u8>| neighbour.is_some_and(|&byte| byte != b' ');
    let mut marked = Vec::new();
    for (index, &byte) in line.iter().enumerate() {
        let is_between_words = is_text(line[..index].last()) && is_text(line.get(index + 1));
        if byte == b' ' && !is_between_words {
            marked.extend("·".as_bytes());
        } else {
            marked.push(byte);
        }
    }
    marked
}
