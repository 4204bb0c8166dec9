//! An answer that is ready to print.

/// A number and its line end, rendered once to be printed often. O(1).
///
/// ```
/// let answers = hanoi::CLASSIC.map(hanoi::Line::new);
/// let mut text = Vec::new();
/// hanoi::Output::new(&mut text).print(&answers[10]);
/// assert_eq!(text, b"1023\n");
/// ```
pub struct Line {
    pub(super) text: [u8; 24],
    pub(super) len: usize,
}

impl Line {
    /// Renders any `u64` in decimal.
    pub fn new(number: u64) -> Self {
        let digits = number.to_string();
        let mut text = [b'\n'; 24];
        text[..digits.len()].copy_from_slice(digits.as_bytes());
        Self { text, len: digits.len() + 1 }
    }
}
