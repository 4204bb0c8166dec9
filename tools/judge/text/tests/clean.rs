//! The streaming cleaner against plain replacements in a string.

use hanoi_text::clean::{Origin, copy_clean, is_clean};
use std::io::Read;

/// Every text of up to six of the bytes that matter.
fn all_texts() -> Vec<String> {
    let mut texts = vec![String::new()];
    let mut next = 0;
    while texts[next].len() < 6 {
        let longer = ['a', '\n', '\r', '\x1a'].map(|last| format!("{}{last}", texts[next]));
        texts.extend(longer);
        next += 1;
    }
    texts
}

/// The text comes in two chunks, so that a CRLF may be split.
fn clean(text: &str, origin: Origin) -> String {
    let (first, second) = text.as_bytes().split_at(text.len() / 2);
    let mut clean = Vec::new();
    copy_clean(&mut first.chain(second), &mut clean, origin).unwrap();
    String::from_utf8(clean).unwrap()
}

fn with_final_line_end(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

#[test]
fn a_saved_text_loses_every_cr_and_ctrl_z() {
    for text in all_texts() {
        let expected = text.replace('\x1a', "").replace("\r\n", "\n").replace('\r', "\n");
        assert_eq!(clean(&text, Origin::Saved), with_final_line_end(expected), "{text:?}");
    }
}

#[test]
fn a_printed_text_keeps_a_lone_cr_or_ctrl_z_before_its_end() {
    for text in all_texts() {
        let mut expected = text.replace("\r\n", "\n");
        match expected.pop() {
            Some('\r') => expected.push('\n'),
            Some('\x1a') | None => {}
            Some(last) => expected.push(last),
        }
        assert_eq!(clean(&text, Origin::Printed), with_final_line_end(expected), "{text:?}");
    }
}

#[test]
fn a_text_is_clean_if_cleaning_changes_nothing() {
    for text in all_texts() {
        let is_unchanged = clean(&text, Origin::Saved) == text;
        assert_eq!(is_clean(&mut text.as_bytes()).unwrap(), is_unchanged, "{text:?}");
    }
}
