//! The streaming comparison against one that holds both texts.

use fastrand::Rng;
use hanoi_text::compare::{Comparison, compare};
use itertools::Itertools;
use std::io::{self, Read};

const LONG_TOKEN: &str = "3333333333333333333333333333333333";
const PARTS: [&str; 10] = ["1", "2", "12", " ", " ", "\t", "\n", "\n", "\r\n", LONG_TOKEN];

#[derive(Debug, PartialEq)]
struct Summary {
    has_same_tokens: bool,
    first_different_line: Option<u64>,
}

/// Gives a few bytes at a time, so that chunks end anywhere.
struct Trickle<'a> {
    text: &'a [u8],
    chunk_size: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.read(&mut buffer[..self.chunk_size])
    }
}

/// Two texts that differ by at most two parts.
fn similar_texts(rng: &mut Rng) -> [String; 2] {
    let common = (0..rng.usize(..10)).filter_map(|_| rng.choice(PARTS)).collect_vec();
    let mut texts = [common.clone(), common];
    for _ in 0..rng.usize(..3) {
        let text = &mut texts[rng.usize(..2)];
        text.insert(rng.usize(..=text.len()), PARTS[rng.usize(..PARTS.len())]);
    }
    texts.map(|parts| parts.concat())
}

fn compare_plainly(expected: &str, actual: &str) -> Summary {
    let [expected_lines, actual_lines] =
        [expected, actual].map(|text| text.trim_end().lines().map(str::trim_end));
    let mut pairs = expected_lines.zip_longest(actual_lines).map(|pair| pair.or("", ""));
    let index = pairs.position(|(expected, actual)| expected != actual);
    Summary {
        has_same_tokens: expected.split_whitespace().eq(actual.split_whitespace()),
        first_different_line: index.map(|index| index as u64 + 1),
    }
}

fn compare_streams(texts: &[String; 2], tolerance: Option<f64>, rng: &mut Rng) -> Summary {
    let [mut expected, mut actual] = texts
        .each_ref()
        .map(|text| Trickle { text: text.as_bytes(), chunk_size: rng.usize(1..80) });
    match compare(&mut expected, &mut actual, tolerance).unwrap() {
        Comparison::Same => Summary { has_same_tokens: true, first_different_line: None },
        Comparison::Layout(place) => {
            Summary { has_same_tokens: true, first_different_line: Some(place.line) }
        }
        Comparison::Tokens(token) => Summary {
            has_same_tokens: false,
            first_different_line: Some(token.first_difference.line),
        },
    }
}

#[test]
fn verdict_and_line_are_those_of_a_plain_comparison() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40_000 {
        let texts = similar_texts(&mut rng);
        let streamed = compare_streams(&texts, None, &mut rng);
        assert_eq!(streamed, compare_plainly(&texts[0], &texts[1]), "{texts:?}");
    }
}

#[test]
fn a_tolerance_changes_nothing_where_no_numbers_are_close() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let texts = similar_texts(&mut rng);
        // Two numbers of under 14 digits are never as close as the tolerance.
        if texts.iter().all(|text| text.len() < 14) {
            let streamed = compare_streams(&texts, Some(1e-15), &mut rng);
            assert_eq!(streamed, compare_plainly(&texts[0], &texts[1]), "{texts:?}");
        }
    }
}
