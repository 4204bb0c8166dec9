//! Streaming input, checked as it is read.
//!
//! The usual token takes a quick path, eight bytes at a time. Any other, such as one at the end of
//! the block or a bad one, takes the plain path, which looks at one byte after another.

use super::block::{is_blank, Block};
use super::digits::{parse_digits, visible_len, Parsed};
use super::numbers::{signed_between, unsigned_between};
use super::output::Output;
use std::io::{Read, Stdin};
use std::str::{from_utf8, FromStr};

const LONGEST_TOKEN: usize = 64 << 20;

/// Checked standard input, and the output that answers it.
/// O(1) a byte, in 256 KB plus the longest token.
///
/// Any ASCII white space separates tokens; a byte-order mark and Ctrl-Z are skipped. A token
/// that is not UTF-8, or is longer than 64 MiB, is refused as by [`Io::reject`]. The output is
/// flushed before each wait for input. To end early and keep it, call [`Output::finish`].
///
/// ```
/// let mut io = hanoi::Io::reading("\u{feff}+007 -2\r\nAB".as_bytes());
/// assert_eq!((io.number(0, 64), io.signed(-9, 9)), (7, -2));
/// assert_eq!(io.next_token(), Some("AB"));
/// assert!(io.is_empty());
/// ```
#[doc(alias("fastio", "scanner", "reader", "fastread"))]
pub struct Io<R = Stdin> {
    /// Buffered standard output.
    pub out: Output,
    reader: R,
    block: Block,
}

impl Io {
    /// Reads standard input.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self::reading(std::io::stdin())
    }
}

impl<R: Read> Io<R> {
    /// Reads `reader` in place of standard input.
    pub fn reading(reader: R) -> Self {
        Self { out: Output::new(std::io::stdout()), reader, block: Block::default() }
    }

    /// Reads a number from `min` to `max`, both included. Anything else goes to [`Io::reject`].
    #[inline(always)]
    pub fn number(&mut self, min: u64, max: u64) -> u64 {
        self.skip_blanks();
        match self.quick_digits(0, max) {
            Some(Parsed { value, len }) if min <= value && value <= max => {
                self.block.cursor += len + 1;
                value
            }
            _ => unsigned_between(self.plain_token(), min, max)
                .unwrap_or_else(|expected| self.reject(&expected)),
        }
    }

    /// As [`Io::number`], for a signed number.
    #[inline(always)]
    pub fn signed(&mut self, min: i64, max: i64) -> i64 {
        let sign_len = usize::from(self.skip_blanks() == Some(b'-'));
        if let Some(Parsed { value: magnitude, len }) = self.quick_digits(sign_len, u64::MAX) {
            // Multiplying by the sign saves a branch that would be mispredicted.
            let value = (magnitude as i64).wrapping_mul(1 - 2 * sign_len as i64);
            if magnitude <= i64::MAX as u64 && min <= value && value <= max {
                self.block.cursor += sign_len + len + 1;
                return value;
            }
        }
        signed_between(self.plain_token(), min, max)
            .unwrap_or_else(|expected| self.reject(&expected))
    }

    /// Reads a token as any type, such as `u128`. A bad one goes to [`Io::reject`] with `expected`.
    ///
    /// ```
    /// let mut io = hanoi::Io::reading("1267650600228229401496703205376".as_bytes());
    /// assert_eq!(io.parse::<u128>("a number of moves"), 1 << 100);
    /// ```
    pub fn parse<T: FromStr>(&mut self, expected: &str) -> T {
        match self.next_token().map(str::parse) {
            Some(Ok(value)) => value,
            _ => self.reject(expected),
        }
    }

    /// The next token, or `None` at the end of the input.
    #[inline(always)]
    pub fn next_token(&mut self) -> Option<&str> {
        self.skip_blanks()?;
        let start = self.block.cursor;
        let end = start + visible_len(&self.block.bytes[start..]);
        if !self.block.text.as_bytes().get(end).is_some_and(|&byte| is_blank(byte)) {
            self.block.copy_text();
            return self.plain_token();
        }
        self.block.cursor = end + 1;
        self.block.text.get(start..end)
    }

    /// Whether the input has ended. Skips blanks, and waits for more if it must.
    #[inline(always)]
    pub fn is_empty(&mut self) -> bool {
        self.skip_blanks().is_none()
    }

    /// Refuses the last token: prints the answers so far, then
    /// `line N: expected ..., found ...` on standard error, and exits with status 1.
    #[cold]
    pub fn reject(&mut self, expected: &str) -> ! {
        self.out.flush();
        self.block.refuse_last_token(expected)
    }

    /// The plain digits after a sign of `sign_len` bytes, if a blank follows them.
    #[inline(always)]
    fn quick_digits(&self, sign_len: usize, max: u64) -> Option<Parsed> {
        let start = self.block.cursor + sign_len;
        let ahead: &[u8; 24] = self.block.bytes.get(start..start + 24)?.try_into().ok()?;
        parse_digits(ahead, max).filter(|digits| is_blank(ahead[digits.len]))
    }

    #[cold]
    fn plain_token(&mut self) -> Option<&str> {
        let mut len = 0;
        while len <= LONGEST_TOKEN && self.peek(len).is_some_and(|byte| !is_blank(byte)) {
            len += 1;
        }
        self.block.cursor += len;
        if len > LONGEST_TOKEN {
            self.reject("a token of at most 64 MiB");
        }
        let token = self.block.cursor - len..self.block.cursor;
        if from_utf8(&self.block.bytes[token.clone()]).is_err() {
            self.reject("UTF-8 text");
        }
        from_utf8(&self.block.bytes[token]).ok()
    }

    /// Gives the first byte of the next token, if there is one.
    #[inline(always)]
    fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.peek(0)? {
                byte if is_blank(byte) => self.block.cursor += 1,
                byte => return Some(byte),
            }
        }
    }

    /// The byte that is so far `ahead` of the cursor, unless the input ends before it.
    #[inline(always)]
    fn peek(&mut self, ahead: usize) -> Option<u8> {
        while self.block.cursor + ahead >= self.block.bytes.len() {
            self.out.flush();
            self.block.read_more(&mut self.reader)?;
        }
        Some(self.block.bytes[self.block.cursor + ahead])
    }
}
