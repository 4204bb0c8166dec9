//! The words in a file's path that say whether it is an input or an answer.
//!
//! Judges name their cases in many ways, but by one rule: an answer's path is its input's, with
//! the word for "in" swapped. So `1.in` goes with `1.out`, and `in/01.txt` with `out/01.txt`.

use std::ffi::OsString;
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Input,
    Answer,
}

/// A word for "in" or for "out".
pub struct Word {
    pub text: &'static str,
    pub side: Side,
    /// The usual word in the path of the case's other file.
    opposite: &'static str,
}

const WORDS: [Word; 9] = [
    Word { text: "in", side: Side::Input, opposite: "out" },
    Word { text: "input", side: Side::Input, opposite: "output" },
    Word { text: "inputs", side: Side::Input, opposite: "outputs" },
    Word { text: "ans", side: Side::Answer, opposite: "in" },
    Word { text: "out", side: Side::Answer, opposite: "in" },
    Word { text: "answer", side: Side::Answer, opposite: "input" },
    Word { text: "output", side: Side::Answer, opposite: "input" },
    Word { text: "outputs", side: Side::Answer, opposite: "inputs" },
    Word { text: "expected", side: Side::Answer, opposite: "input" },
];

impl Word {
    /// The word that a run of letters ends in. A short word must be the whole run, so that `main`
    /// holds no `in`, while `sampleInput` holds an `input`.
    fn ending(letters: &[u8]) -> Option<&'static Self> {
        WORDS.iter().find(|word| match letters.len().checked_sub(word.text.len()) {
            Some(1..) if word.text.len() <= 3 => false,
            Some(start) => letters[start..].eq_ignore_ascii_case(word.text.as_bytes()),
            None => false,
        })
    }

    /// Whether the two are usually found together, as `input` and `output` are.
    pub fn goes_with(&self, other: &Self) -> bool {
        self.opposite == other.text || other.opposite == self.text
    }
}

/// Where a word stands, from the place that says most to the one that says least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    /// `1.in`
    Extension,
    /// `in/1.txt`
    Folder,
    /// `in1.txt`, but also `all_in_one.txt`
    InsideName,
}

/// A word as it occurs in a path.
pub struct Marker {
    pub word: &'static Word,
    pub position: Position,
    span: Range<usize>,
}

/// A path from a problem's folder, with the words in it.
pub struct CaseFile<'a> {
    pub path: &'a Path,
    pub markers: Vec<Marker>,
}

impl<'a> CaseFile<'a> {
    pub fn new(path: &'a Path) -> Self {
        let bytes = path.as_os_str().as_encoded_bytes();
        let mut markers = Vec::new();
        let mut end = 0;
        for run in bytes.chunk_by(|left, right| is_letter(*left) == is_letter(*right)) {
            end += run.len();
            if let Some(word) = Word::ending(run) {
                let span = end - word.text.len()..end;
                markers.push(Marker { word, position: position_in(bytes, &span), span });
            }
        }
        Self { path, markers }
    }

    /// The path with a gap for each word. The two files of a case have the same.
    pub fn pattern(&self) -> Vec<u8> {
        self.replace_markers(|_| b"\0")
    }

    /// The word as this path spells it, which may be in capitals.
    pub fn spelling(&self, marker: &Marker) -> &[u8] {
        &self.bytes()[marker.span.clone()]
    }

    /// What the most telling word says that the file is.
    pub fn side(&self) -> Option<Side> {
        let marker = self.markers.iter().min_by_key(|marker| marker.position)?;
        Some(marker.word.side)
    }

    /// Where the other file of its case would usually be.
    pub fn usual_partner(&self) -> Option<PathBuf> {
        let side = self.side()?;
        let has_extension =
            self.markers.iter().any(|marker| marker.position == Position::Extension);
        let partner = self.replace_markers(|marker| {
            let is_incidental = has_extension && marker.position == Position::InsideName;
            if marker.word.side == side && !is_incidental {
                marker.word.opposite.as_bytes()
            } else {
                self.spelling(marker)
            }
        });
        Some(OsString::from_vec(partner).into())
    }

    /// Whether its extension is one that a case may have. `read_input.py` is a program.
    pub fn has_data_extension(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default().as_encoded_bytes();
        let letters = extension.split(|byte| !is_letter(*byte)).next().unwrap_or_default();
        matches!(&letters.to_ascii_lowercase()[..], b"" | b"txt" | b"dat")
            || Word::ending(letters).is_some()
    }

    /// Whether the name is a word and no more, like the `input.txt` that people try things in.
    pub fn is_bare(&self) -> bool {
        let [marker] = &self.markers[..] else { return false };
        let stem = self.path.file_stem().unwrap_or_default().as_encoded_bytes();
        let has_plain_extension =
            self.path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
        stem == self.spelling(marker) && has_plain_extension
    }

    fn bytes(&self) -> &[u8] {
        self.path.as_os_str().as_encoded_bytes()
    }

    fn replace_markers<'s>(&'s self, replacement: impl Fn(&'s Marker) -> &'s [u8]) -> Vec<u8> {
        let mut result = Vec::new();
        let mut copied = 0;
        for marker in &self.markers {
            result.extend_from_slice(&self.bytes()[copied..marker.span.start]);
            result.extend_from_slice(replacement(marker));
            copied = marker.span.end;
        }
        result.extend_from_slice(&self.bytes()[copied..]);
        result
    }
}

/// Polygon alone uses no word: the answer to `01` is `01.a`.
pub fn polygon_input_of(answer: &Path) -> Option<PathBuf> {
    if answer.extension()? == "a" { Some(answer.with_extension("")) } else { None }
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic()
}

fn position_in(path: &[u8], word: &Range<usize>) -> Position {
    let before = path[..word.start].last();
    let after = path.get(word.end);
    match (before, after) {
        (Some(b'.'), None) => Position::Extension,
        (None | Some(b'/'), Some(b'/')) => Position::Folder,
        _ => Position::InsideName,
    }
}
