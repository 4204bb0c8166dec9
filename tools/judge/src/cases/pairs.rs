//! Pairs each input with its answer.
//!
//! A file can fit more than one partner: `fade_in.in` fits `fade_in.out`, but also `fade_out.out`.
//! So every possible pair is ranked, and the best are taken first.

use hanoi_project::names::case_file::{CaseFile, Position, Side, polygon_input_of};
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How executables and archives start: ELF, Mach-O, Windows and `ar`.
const COMPILED_MAGIC: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ\x90", b"!<ar"];

pub struct Pair<'a> {
    pub input: &'a Path,
    pub answer: &'a Path,
    /// Files that fit the input too, as `1.out` does beside `1.ans`.
    pub other_answers: Vec<&'a Path>,
}

impl Pair<'_> {
    /// The name of the case: `in/01.txt` with `out/01.txt` is `01`.
    pub fn name(&self, folder: &Path) -> PathBuf {
        let mut name = PathBuf::new();
        let input_folders = self.input.parent().into_iter().flatten();
        for (in_input, in_answer) in input_folders.zip(self.answer).skip(folder.iter().count()) {
            let is_swapped = in_input != in_answer && CaseFile::new(in_input.as_ref()).is_bare();
            if !is_swapped {
                name.push(in_input);
            }
        }
        // The number in `input.01` is all that tells the case from the next.
        let extension = self.input.extension().unwrap_or_default().as_encoded_bytes();
        let is_numbered = extension.iter().any(u8::is_ascii_digit);
        name.extend(if is_numbered { self.input.file_name() } else { self.input.file_stem() });
        name
    }

    /// Whether it is `NAME.in` with `NAME.out`, and nothing else.
    pub fn is_plain(&self) -> bool {
        self.input == self.answer.with_extension("in")
            && self.answer == self.input.with_extension("out")
            && self.other_answers.is_empty()
    }
}

pub struct Pairing<'a> {
    /// In the order of their inputs.
    pub pairs: Vec<Pair<'a>>,
    pub unpaired: Vec<&'a Path>,
}

/// How well two files fit. Less is better, and an earlier field counts before a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Of the most telling word that is swapped.
    position: Position,
    swaps: usize,
    /// Swaps such as `input` for `ans`, where `output` is usual.
    unusual_swaps: usize,
}

/// Two files that may be a case, as indices into the list of files.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: Rank,
    input: usize,
    answer: usize,
}

/// Pairs the `files`, which are all below `base`.
pub fn pair_up<'a>(base: &Path, files: &'a [PathBuf]) -> Pairing<'a> {
    let mut candidates = candidates_by_word(base, files);
    candidates.extend(polygon_candidates(files));
    candidates.retain(|candidate| !is_compiled(&files[candidate.answer]));
    candidates.sort_unstable();

    let mut is_used = vec![false; files.len()];
    let mut pair_of_input: Vec<Option<Pair>> = files.iter().map(|_| None).collect();
    for &Candidate { input, answer, .. } in &candidates {
        if !is_used[input] && !is_used[answer] {
            is_used[input] = true;
            is_used[answer] = true;
            pair_of_input[input] = Some(Pair {
                input: &files[input],
                answer: &files[answer],
                other_answers: Vec::new(),
            });
        }
    }
    for &Candidate { input, answer, .. } in &candidates {
        let Some(pair) = &mut pair_of_input[input] else { continue };
        if !is_used[answer] {
            is_used[answer] = true;
            pair.other_answers.push(&files[answer]);
        }
    }
    let unused = (0..files.len()).filter(|&index| !is_used[index]);
    Pairing {
        pairs: pair_of_input.into_iter().flatten().collect(),
        unpaired: unused.map(|index| files[index].as_path()).collect(),
    }
}

fn candidates_by_word(base: &Path, files: &[PathBuf]) -> Vec<Candidate> {
    let case_files: Vec<CaseFile> =
        files.iter().map(|file| CaseFile::new(file.trim_prefix(base))).collect();
    let mut with_pattern: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
    for (index, file) in case_files.iter().enumerate() {
        with_pattern.entry(file.pattern()).or_default().push(index);
    }
    let mut candidates = Vec::new();
    for group in with_pattern.values() {
        for (&input, &answer) in itertools::iproduct!(group, group) {
            if let Some(rank) = rank(&case_files[input], &case_files[answer]) {
                candidates.push(Candidate { rank, input, answer });
            }
        }
    }
    candidates
}

/// For two files with the same pattern. They fit if they differ, and only by swaps of "in" for
/// "out".
fn rank(input: &CaseFile, answer: &CaseFile) -> Option<Rank> {
    let mut rank = Rank { position: Position::InsideName, swaps: 0, unusual_swaps: 0 };
    for (from, to) in input.markers.iter().zip(&answer.markers) {
        if input.spelling(from) == answer.spelling(to) {
            continue;
        }
        if from.word.side != Side::Input || to.word.side != Side::Answer {
            return None;
        }
        rank.position = rank.position.min(from.position);
        rank.swaps += 1;
        rank.unusual_swaps += usize::from(!from.word.goes_with(to.word));
    }
    if rank.swaps == 0 {
        return None;
    }
    Some(rank)
}

fn polygon_candidates(files: &[PathBuf]) -> Vec<Candidate> {
    let mut answer_to = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        answer_to.extend(polygon_input_of(file).map(|input| (input, index)));
    }
    let mut candidates = Vec::new();
    for (input, file) in files.iter().enumerate() {
        if let Some(&answer) = answer_to.get(file) {
            let rank = Rank { position: Position::Extension, swaps: 1, unusual_swaps: 1 };
            candidates.push(Candidate { rank, input, answer });
        }
    }
    candidates
}

/// Whether `file` is a program or a library, such as `a.out`.
pub fn is_compiled(file: &Path) -> bool {
    // Opening a named pipe would block.
    if !file.is_file() {
        return false;
    }
    let mut start = [0; 4];
    let is_read = File::open(file).and_then(|mut file| file.read(&mut start)).is_ok();
    is_read && COMPILED_MAGIC.iter().any(|magic| start.starts_with(magic))
}
