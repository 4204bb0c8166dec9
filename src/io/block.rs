//! The part of the input that is in memory.

use super::exit::{fail, refuse_token};
use std::io::{ErrorKind, Read};
use std::str::from_utf8;

const READ_SIZE: usize = 1 << 17;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Default)]
pub(super) struct Block {
    pub(super) bytes: Vec<u8>,
    /// How many of the `bytes` are read.
    pub(super) cursor: usize,
    /// The start of `bytes` that is UTF-8, or nothing yet. One check is quicker than one a token.
    pub(super) text: String,
    /// How many lines ended before the block, and the last byte there.
    line_ends: u64,
    byte_before: Option<u8>,
    is_last: bool,
}

impl Block {
    /// Drops the bytes that are read, and adds new ones. Gives `None` if the input has ended.
    #[cold]
    pub(super) fn read_more(&mut self, reader: &mut dyn Read) -> Option<()> {
        self.count_lines(self.cursor);
        self.bytes.drain(..self.cursor);
        self.cursor = 0;
        self.text.clear();
        if self.is_last {
            return None;
        }
        let kept = self.bytes.len();
        self.bytes.resize(kept + READ_SIZE, 0);
        let count = read_or_exit(reader, &mut self.bytes[kept..]);
        self.bytes.truncate(kept + count);
        self.is_last = count == 0;

        if self.byte_before.is_none() && self.bytes.starts_with(BYTE_ORDER_MARK) {
            self.bytes[..BYTE_ORDER_MARK.len()].fill(b' ');
        } else if self.byte_before.is_none() && BYTE_ORDER_MARK.starts_with(&self.bytes) {
            // The rest of a mark may follow.
            self.read_more(reader);
        }
        Some(())
    }

    /// Fills `text` once for each block, unless a long token has made that large.
    pub(super) fn copy_text(&mut self) {
        if self.text.is_empty() && self.bytes.len() <= 2 * READ_SIZE {
            let bytes = &self.bytes;
            let valid = from_utf8(bytes).or_else(|error| from_utf8(&bytes[..error.valid_up_to()]));
            self.text += valid.unwrap_or_default();
        }
    }

    pub(super) fn refuse_last_token(&mut self, expected: &str) -> ! {
        let read = &self.bytes[..self.cursor];
        let end = read.iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1);
        self.count_lines(end);
        let token = self.bytes[..end].rsplit(|&byte| is_blank(byte)).next();
        refuse_token(self.line_ends + 1, expected, token.unwrap_or_default())
    }

    /// Counts each LF, CRLF and CR before `end`.
    fn count_lines(&mut self, end: usize) {
        let ends_line =
            |before, byte| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        // A piece's count fits a byte and takes no branch, so the compiler counts many at once.
        for piece in self.bytes[..end].chunks(225) {
            let pairs = piece.iter().zip(&piece[1..]);
            let count: u8 = pairs.map(|(&before, &byte)| ends_line(before, byte)).sum();
            self.line_ends += u64::from(count + ends_line(self.byte_before.unwrap_or(0), piece[0]));
            self.byte_before = piece.last().copied();
        }
    }
}

fn read_or_exit(reader: &mut dyn Read, room: &mut [u8]) -> usize {
    loop {
        match reader.read(room) {
            Ok(count) => return count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => fail(format!("cannot read the input: {error}")),
        }
    }
}

/// Whether a byte separates tokens: a space, one of the five from tab to CR, or Ctrl-Z.
pub(super) fn is_blank(byte: u8) -> bool {
    const BLANK_BITS: u64 = 1 << b' ' | 0b11111 << b'\t' | 1 << 0x1a;
    byte <= b' ' && BLANK_BITS >> byte & 1 == 1
}
