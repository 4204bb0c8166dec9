//! Reads a text by gaps and tokens, and knows its place in it.

use crate::count_line_ends;
use std::io::{self, BufRead};

/// Lines count from 1, and bytes within a line from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// A run of whitespace, which may be empty.
pub struct Gap {
    pub is_empty: bool,
    pub ends_text: bool,
    /// The end of a text counts as endless blank lines, `u64::MAX`.
    pub line_ends: u64,
    /// A hash of the blanks after the last line end.
    pub indent: u64,
}

pub struct Cursor<R> {
    reader: R,
    pub place: Place,
    token: Vec<u8>,
}

impl<R: BufRead> Cursor<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, place: Place { line: 1, column: 0 }, token: Vec::new() }
    }

    pub fn read_gap(&mut self) -> io::Result<Gap> {
        let start = self.place;
        let mut indent = 0;
        let ends_text = loop {
            match self.reader.fill_buf()?.first().copied() {
                Some(b'\n') => {
                    indent = 0;
                    self.place = Place { line: self.place.line + 1, column: 0 };
                }
                Some(blank) if blank.is_ascii_whitespace() => {
                    indent = add_to_hash(indent, blank);
                    self.place.column += 1;
                }
                next => break next.is_none(),
            }
            self.reader.consume(1);
        };
        let line_ends = if ends_text { u64::MAX } else { self.place.line - start.line };
        Ok(Gap { is_empty: self.place == start, ends_text, line_ends, indent })
    }

    /// Reads up to the next whitespace.
    pub fn read_token(&mut self) -> io::Result<&[u8]> {
        self.token.clear();
        loop {
            let chunk = self.reader.fill_buf()?;
            let length = chunk.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
            if length == 0 {
                return Ok(&self.token);
            }
            self.token.extend(&chunk[..length]);
            self.reader.consume(length);
            self.place.column += length as u64;
        }
    }

    /// Moves both cursors past the bytes that both have next, and tells how many those are.
    /// Whitespace at their end is left for [`Self::read_gap`].
    pub fn skip_common(&mut self, other: &mut Cursor<impl BufRead>) -> io::Result<usize> {
        let common =
            common_prefix(self.reader.fill_buf()?, other.reader.fill_buf()?).trim_ascii_end();
        let length = common.len();
        let line_ends = count_line_ends(common);
        let last_line_length = common.iter().rev().take_while(|&&byte| byte != b'\n').count();
        for place in [&mut self.place, &mut other.place] {
            if line_ends > 0 {
                *place = Place { line: place.line + line_ends, column: 0 };
            }
            place.column += last_line_length as u64;
        }
        self.reader.consume(length);
        other.reader.consume(length);
        Ok(length)
    }
}

fn common_prefix<'a>(left: &'a [u8], right: &[u8]) -> &'a [u8] {
    // Whole blocks are compared first, because that is many times faster.
    const BLOCK: usize = 32;
    let blocks = left.as_chunks::<BLOCK>().0.iter().zip(right.as_chunks::<BLOCK>().0);
    let in_blocks = BLOCK * blocks.take_while(|(left, right)| left == right).count();
    let rest = left[in_blocks..].iter().zip(&right[in_blocks..]);
    let in_rest = rest.take_while(|(left, right)| left == right).count();
    &left[..in_blocks + in_rest]
}

/// One step of the Fx hash.
fn add_to_hash(hash: u64, byte: u8) -> u64 {
    (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
