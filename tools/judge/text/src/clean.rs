//! Text as a judge keeps it: LF after every line, and no byte-order mark or Ctrl-Z.

use crate::{buffered, count_bytes, for_each_chunk};
use std::io::{self, BufRead, Read, Write};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// MS-DOS ended a text file with it.
const CTRL_Z: u8 = 0x1a;

/// Where a text comes from, which decides how much is forgiven in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Some editor saved it. A lone CR ends a line, and every Ctrl-Z is dropped.
    Saved,
    /// The judged program printed it. A lone CR or a Ctrl-Z stays, unless it is the last byte.
    Printed,
}

/// Whether [`copy_clean`] would surely change nothing.
pub fn is_clean(text: &mut dyn Read) -> io::Result<bool> {
    let mut reader = buffered(text);
    if reader.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        return Ok(false);
    }
    let mut last_byte = b'\n';
    while let chunk @ [.., last] = reader.fill_buf()? {
        if count_bytes(chunk, is_stray) > 0 {
            return Ok(false);
        }
        last_byte = *last;
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(last_byte == b'\n')
}

/// Whether `text` holds nothing but whitespace.
pub fn is_blank(text: &mut dyn Read) -> io::Result<bool> {
    let mut reader = buffered(text);
    skip_byte_order_mark(&mut reader)?;
    for byte in reader.bytes() {
        if !byte?.is_ascii_whitespace() {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn copy_clean(text: &mut dyn Read, writer: &mut dyn Write, origin: Origin) -> io::Result<()> {
    let mut reader = buffered(text);
    skip_byte_order_mark(&mut reader)?;
    let mut cleaner = Cleaner { origin, held: None, clean: Vec::new() };
    let mut last_written = b'\n';
    for_each_chunk(&mut reader, |chunk| {
        let clean = cleaner.clean_chunk(chunk);
        last_written = clean.last().copied().unwrap_or(last_written);
        writer.write_all(clean)
    })?;
    if cleaner.held == Some(b'\r') || last_written != b'\n' {
        writer.write_all(b"\n")?;
    }
    Ok(())
}

/// Copies a clean text with the line ends of Windows.
pub fn copy_with_crlf(text: &mut dyn Read, writer: &mut dyn Write) -> io::Result<()> {
    for_each_chunk(&mut buffered(text), |chunk| {
        let lines = Vec::from_iter(chunk.split(|&byte| byte == b'\n'));
        writer.write_all(&lines.join(&b"\r\n"[..]))
    })
}

struct Cleaner {
    origin: Origin,
    /// A CR or a Ctrl-Z. What it means depends on the byte after it, if there is one.
    held: Option<u8>,
    clean: Vec<u8>,
}

impl Cleaner {
    fn clean_chunk(&mut self, chunk: &[u8]) -> &[u8] {
        self.clean.clear();
        for &byte in chunk {
            if self.held.is_none() && !is_stray(byte) {
                self.clean.push(byte);
            } else {
                self.add_near_stray_byte(byte);
            }
        }
        &self.clean
    }

    fn add_near_stray_byte(&mut self, byte: u8) {
        if byte == CTRL_Z && self.origin == Origin::Saved {
            return;
        }
        match self.held.take() {
            Some(b'\r') if byte == b'\n' => {}
            Some(b'\r') if self.origin == Origin::Saved => self.clean.push(b'\n'),
            Some(held) => self.clean.push(held),
            None => {}
        }
        if is_stray(byte) {
            self.held = Some(byte);
        } else {
            self.clean.push(byte);
        }
    }
}

fn is_stray(byte: u8) -> bool {
    byte == b'\r' || byte == CTRL_Z
}

fn skip_byte_order_mark(reader: &mut impl BufRead) -> io::Result<()> {
    if reader.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        reader.consume(BYTE_ORDER_MARK.len());
    }
    Ok(())
}
