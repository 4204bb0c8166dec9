//! Buffered output.

use super::digits::Quads;
use super::exit::fail;
use super::line::Line;
use std::io::{ErrorKind, Stdout, Write};

/// How many bytes gather before they are written.
const CAPACITY: usize = 1 << 17;
/// A text of this length goes straight to the writer, which is cheaper than copying it first.
const LONG_TEXT: usize = 4096;
/// How many lines gather before they are turned into text.
const BATCH: usize = 256;

/// Output through a 128 KB buffer, flushed when dropped. Works with `write!` and `writeln!`.
///
/// A closed pipe ends the program quietly. Any other write error ends it with status 1.
/// To end it early yourself, call [`Output::finish`].
///
/// ```
/// let mut text = Vec::new();
/// let mut out = hanoi::Output::new(&mut text);
/// out.text("moves: ");
/// out.line(7);
/// out.signed_line(-7);
/// writeln!(out, "{:>3}", -1);
/// drop(out);
/// assert_eq!(text, b"moves: 7\n-7\n -1\n");
/// ```
#[doc(alias("writer", "fastwrite", "fastout"))]
pub struct Output<W: Write = Stdout> {
    writer: W,
    buffer: Vec<u8>,
    /// Lines of one number each, which come after what is in `buffer`. Their digits are worked out
    /// later, in one loop, so that the processor need not wait for each answer before it goes on.
    waiting_lines: Vec<i128>,
    quads: Quads,
}

impl<W: Write> Output<W> {
    /// Buffers what goes to `writer`.
    pub fn new(writer: W) -> Self {
        Self { writer, buffer: Vec::new(), waiting_lines: Vec::new(), quads: Quads::new() }
    }

    /// Prints a number. O(1).
    pub fn number(&mut self, number: u64) {
        self.catch_up();
        self.quads.push(&mut self.buffer, &[number.into()], b"");
    }

    /// Prints a number on a line of its own. O(1).
    pub fn line(&mut self, number: u64) {
        self.queue_line(number.into());
    }

    /// Prints a signed number. O(1).
    pub fn signed(&mut self, number: i64) {
        self.catch_up();
        self.quads.push(&mut self.buffer, &[number.into()], b"");
    }

    /// Prints a signed number on a line of its own. O(1).
    pub fn signed_line(&mut self, number: i64) {
        self.queue_line(number.into());
    }

    /// Prints a line that was rendered before. O(1): one fixed-size copy.
    pub fn print(&mut self, line: &Line) {
        self.catch_up();
        let end = self.buffer.len() + line.len;
        self.buffer.extend_from_slice(&line.text);
        self.buffer.truncate(end);
    }

    /// Prints `text`. O(length).
    pub fn text(&mut self, text: &str) {
        self.push_bytes(text.as_bytes());
    }

    /// What `write!` and `writeln!` call. There is no `Result` to unwrap.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        Write::write_fmt(self, arguments).expect("a value failed to format");
    }

    /// Writes out what is buffered.
    #[cold]
    pub fn flush(&mut self) {
        self.quads.push_lines(&mut self.buffer, &mut self.waiting_lines);
        write_or_exit(&mut self.writer, &self.buffer);
        self.buffer.clear();
    }

    /// Ends the program with status 0, and keeps what is buffered.
    ///
    /// `std::process::exit` drops nothing, so it would lose that, as it does with a `BufWriter`.
    ///
    /// ```
    /// let mut io = hanoi::Io::reading("3 1 2".as_bytes());
    /// while !io.is_empty() {
    ///     if io.number(0, 9) == 1 {
    ///         io.out.text("found\n");
    ///         io.out.finish();
    ///     }
    /// }
    /// unreachable!();
    /// ```
    pub fn finish(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }

    #[inline(always)]
    fn push_bytes(&mut self, bytes: &[u8]) {
        if bytes.len() < LONG_TEXT {
            self.catch_up();
            self.buffer.extend_from_slice(bytes);
        } else {
            self.flush();
            write_or_exit(&mut self.writer, bytes);
        }
    }

    #[inline(always)]
    fn queue_line(&mut self, number: i128) {
        self.waiting_lines.push(number);
        if self.waiting_lines.len() == BATCH {
            self.catch_up();
        }
    }

    /// Leaves no line waiting, and the buffer not full. What is added next then comes in its turn.
    #[inline(always)]
    fn catch_up(&mut self) {
        if !self.waiting_lines.is_empty() {
            self.quads.push_lines(&mut self.buffer, &mut self.waiting_lines);
        }
        if self.buffer.len() >= CAPACITY {
            self.flush();
        }
    }
}

fn write_or_exit(writer: &mut dyn Write, bytes: &[u8]) {
    match writer.write_all(bytes).and_then(|()| writer.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => fail(format!("cannot write the output: {error}")),
    }
}

/// For code that takes any writer. No method returns an error, since an error ends the program.
impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.push_bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Output::flush(self);
        Ok(())
    }
}

impl<W: Write> Drop for Output<W> {
    fn drop(&mut self) {
        self.flush();
    }
}
