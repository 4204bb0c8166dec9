//! proconio's `input!` on an [`Io`], and range-checked numbers for it.

use super::exit::fail;
use super::numbers::{signed_between, unsigned_between};
use super::reader::Io;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::cell::Cell;
use std::io::{BufRead, Empty, Read};

/// The version of proconio that [`Io`] works with, whichever other a program depends on.
pub use proconio;
#[doc(no_inline)]
pub use proconio::input;

/// Reads a `u64` from `MIN` to `MAX`, by default any. O(length).
///
/// Anything else, or the end of the input, goes to [`Io::reject`].
///
/// ```
/// let mut io = hanoi::Io::reading("18446744073709551615 2".as_bytes());
/// hanoi::input! { from &mut io, any: hanoi::U64, peg: hanoi::U64<1, 3> }
/// assert_eq!((any, peg), (u64::MAX, 2));
/// ```
pub enum U64<const MIN: u64 = 0, const MAX: u64 = { u64::MAX }> {}

impl<const MIN: u64, const MAX: u64> Readable for U64<MIN, MAX> {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u64 {
        read_unsigned(source, MIN, MAX)
    }
}

/// Reads an `i64` from `MIN` to `MAX`, by default any. O(length).
///
/// Anything else, or the end of the input, goes to [`Io::reject`].
///
/// ```
/// let mut io = hanoi::Io::reading("-9223372036854775808 -1".as_bytes());
/// hanoi::input! { from &mut io, any: hanoi::I64, step: hanoi::I64<-1, 1> }
/// assert_eq!((any, step), (i64::MIN, -1));
/// ```
pub enum I64<const MIN: i64 = { i64::MIN }, const MAX: i64 = { i64::MAX }> {}

impl<const MIN: i64, const MAX: i64> Readable for I64<MIN, MAX> {
    type Output = i64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
        leave_note(Note::WantSigned { min: MIN, max: MAX });
        let token = source.next_token();
        match take_note() {
            Note::Signed(number) => number,
            _ => signed_between(token, MIN, MAX).unwrap_or_else(|_| refuse()),
        }
    }
}

/// Reads a `usize` from `MIN` to `MAX`, ready to index a table. O(length).
///
/// Anything else, or the end of the input, goes to [`Io::reject`].
///
/// ```
/// let mut io = hanoi::Io::reading("3".as_bytes());
/// hanoi::input! { from &mut io, n: hanoi::Usize<0, 64> }
/// assert_eq!(hanoi::CLASSIC[n], 7);
/// ```
pub enum Usize<const MIN: usize, const MAX: usize> {}

impl<const MIN: usize, const MAX: usize> Readable for Usize<MIN, MAX> {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        read_unsigned(source, MIN as u64, MAX as u64) as usize
    }
}

/// Reads a `u64` between two bounds, both included, that are known only at run time. O(length).
///
/// Anything else, or the end of the input, goes to [`Io::reject`].
///
/// ```
/// let mut io = hanoi::Io::reading("5 4".as_bytes());
/// hanoi::input! { from &mut io, n: hanoi::U64, disc: with hanoi::Between(1, n) }
/// assert_eq!(disc, 4);
/// ```
pub struct Between(pub u64, pub u64);

impl RuntimeReadable for Between {
    type Output = u64;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u64 {
        read_unsigned(source, self.0, self.1)
    }
}

/// What a marker and an [`Io`] tell each other behind proconio's back.
///
/// proconio lets a marker ask its source only for a token, and gives it no way to report an error.
/// So the marker first leaves a note of the number that it wants. An `Io` takes the note, reads
/// that number itself, naming the line of a bad one, and leaves the number as its reply. Any other
/// source knows nothing of notes, and just gives its token.
#[derive(Clone, Copy)]
enum Note {
    Empty,
    WantUnsigned { min: u64, max: u64 },
    WantSigned { min: i64, max: i64 },
    Unsigned(u64),
    Signed(i64),
}

thread_local! {
    static NOTE: Cell<Note> = const { Cell::new(Note::Empty) };
}

#[inline(always)]
fn leave_note(note: Note) {
    NOTE.with(|cell| cell.set(note))
}

#[inline(always)]
fn take_note() -> Note {
    NOTE.with(|cell| cell.replace(Note::Empty))
}

// This is implemented for the reference, because proconio's own forwarding from it is not inlined.
impl<R: Read> Source<Empty> for &mut Io<R> {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        let reply = match take_note() {
            Note::WantUnsigned { min, max } => Note::Unsigned(self.number(min, max)),
            Note::WantSigned { min, max } => Note::Signed(self.signed(min, max)),
            _ => return Io::next_token(self),
        };
        leave_note(reply);
        // This is not the end of the input: the marker finds its number in the note, and does not
        // look at the token.
        None
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        Io::is_empty(self)
    }
}

#[inline(always)]
fn read_unsigned<R: BufRead>(source: &mut impl Source<R>, min: u64, max: u64) -> u64 {
    leave_note(Note::WantUnsigned { min, max });
    let token = source.next_token();
    match take_note() {
        Note::Unsigned(number) => number,
        _ => unsigned_between(token, min, max).unwrap_or_else(|_| refuse()),
    }
}

/// Another source than an [`Io`] cannot name the line of a bad number.
fn refuse() -> ! {
    fail("expected a number in range".into())
}
