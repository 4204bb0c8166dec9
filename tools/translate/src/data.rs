//! The first contents of memory, as C statements.
//!
//! Memory starts as zeros, so those are skipped. A run of one byte is a `Fill`, and bytes that have
//! occurred before are a `Repeat`, as in LZ77. An array of equal elements is therefore one element
//! and one `Repeat`, whatever the element's size. Everything else is `Data` with a string literal.

use std::collections::HashMap;

/// Well under the 509 characters that C89 promises for a string.
const LONGEST_LITERAL: usize = 200;
/// From these lengths on, a statement is shorter than the bytes would be in a literal.
const SHORTEST_FILL: usize = 12;
const SHORTEST_REPEAT: usize = 32;
/// How many earlier places with the same first bytes are tried for a `Repeat`.
const CANDIDATES: usize = 64;

/// Statements that put `bytes` at `address` in zeroed memory.
pub fn statements(address: u64, bytes: &[u8]) -> Vec<String> {
    let mut encoder = Encoder {
        address: address as usize,
        bytes,
        seen: HashMap::new(),
        literal: None,
        statements: Vec::new(),
    };
    let mut position = 0;
    while position < bytes.len() {
        position += encoder.encode_from(position);
    }
    encoder.end_literal();
    encoder.statements
}

struct Encoder<'a> {
    address: usize,
    bytes: &'a [u8],
    /// The positions that were encoded so far, by the `SHORTEST_REPEAT` bytes that start there.
    seen: HashMap<&'a [u8], Vec<usize>>,
    /// The literal that is still growing.
    literal: Option<Literal>,
    statements: Vec<String>,
}

struct Literal {
    position: usize,
    text: String,
}

/// Earlier bytes that equal the next ones.
struct Match {
    position: usize,
    length: usize,
}

impl Encoder<'_> {
    /// Encodes some bytes from `position` on, and gives their number.
    fn encode_from(&mut self, position: usize) -> usize {
        let address = self.address + position;
        let byte = self.bytes[position];
        let run = 1 + common_length(&self.bytes[position..], &self.bytes[position + 1..]);
        if byte == 0 && (run >= SHORTEST_FILL || self.literal.is_none()) {
            self.end_literal();
            return run;
        }
        if let Some(earlier) = self.longest_match(position)
            && earlier.length > run
        {
            self.end_literal();
            let source = self.address + earlier.position;
            self.statements.push(format!("Repeat({address},{source},{});", earlier.length));
            return earlier.length;
        }
        if run >= SHORTEST_FILL {
            self.end_literal();
            self.statements.push(format!("Fill({address},{byte},{run});"));
            return run;
        }
        self.extend_literal(position);
        1
    }

    /// Also remembers `position` for later matches.
    fn longest_match(&mut self, position: usize) -> Option<Match> {
        let rest = &self.bytes[position..];
        let candidates = self.seen.entry(rest.get(..SHORTEST_REPEAT)?).or_default();
        let matches = candidates.iter().rev().take(CANDIDATES).map(|&earlier| Match {
            position: earlier,
            length: common_length(&self.bytes[earlier..], rest),
        });
        let longest = matches.max_by_key(|found| found.length);
        candidates.push(position);
        longest
    }

    fn extend_literal(&mut self, position: usize) {
        let literal = self.literal.get_or_insert(Literal { position, text: String::new() });
        literal.text += &escaped(self.bytes[position], self.bytes.get(position + 1));
        if literal.text.len() >= LONGEST_LITERAL {
            self.end_literal();
        }
    }

    fn end_literal(&mut self) {
        if let Some(Literal { position, text }) = self.literal.take() {
            self.statements.push(format!("Data({},\"{text}\");", self.address + position));
        }
    }
}

/// How many bytes at the start of `left` and `right` are the same.
fn common_length(left: &[u8], right: &[u8]) -> usize {
    // Whole blocks compare quickly even in an unoptimised build, and an array can have 100 MB.
    const BLOCK: usize = 1024;
    let blocks = left.as_chunks::<BLOCK>().0.iter().zip(right.as_chunks::<BLOCK>().0);
    let start = BLOCK * blocks.take_while(|(left, right)| left == right).count();
    let bytes = left[start..].iter().zip(&right[start..]);
    start + bytes.take_while(|(left, right)| left == right).count()
}

/// The byte as part of a string literal, in which `next` follows it.
fn escaped(byte: u8, next: Option<&u8>) -> String {
    match byte {
        // Two question marks could start a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        // A shorter escape would take in the digit.
        _ if next.is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    }
}
