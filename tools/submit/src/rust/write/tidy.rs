//! The layout of code that people will read, after items have been cut out of it.
//!
//! Only the gaps between tokens change, so a string of several lines stays as it is.

use crate::rust::syntax::{Edit, apply, lex, walk};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::ops::Range;

const INDENT: &str = "    ";

/// For a snippet: indents each line once more for each module around it.
pub fn indent_modules(text: &str) -> Result<String> {
    tidy(text, |line, module_depth| INDENT.repeat(module_depth) + line)
}

/// For a bundle: removes the comments that have lines of their own, and indents by tabs.
pub fn strip_comments(text: &str) -> Result<String> {
    tidy(text, |line, _| line.replace(INDENT, "\t").replace(|character| character != '\t', ""))
}

/// Gives a new text for a comment line, or for the indentation before a token. Its second argument
/// is the number of modules around the line. A comment line that it leaves blank is removed.
type Restyle = fn(&str, usize) -> String;

/// Also leaves no blank line after a `{`, before a `}` or beside another.
fn tidy(text: &str, restyle: Restyle) -> Result<String> {
    // With this, the first line follows a line break, as all others do.
    let text = format!("\n{}", text.trim_end());
    let edits = gaps(&text)?.iter().filter_map(|gap| gap.tidy(&text, restyle)).collect();
    Ok(apply(&text, edits).trim_start_matches('\n').into())
}

/// The white space and comments between two tokens.
struct Gap {
    bytes: Range<usize>,
    /// The number of modules around it.
    depth: usize,
    /// The same for the token after it. That is one less if the token closes a module.
    next_depth: usize,
}

impl Gap {
    /// Gives `None` for a gap within one line, or with a block comment.
    fn tidy(&self, text: &str, restyle: Restyle) -> Option<Edit> {
        let old = &text[self.bytes.clone()];
        let lines: Vec<&str> = old.split('\n').collect();
        let [end_of_line, whole_lines @ .., indentation] = &lines[..] else { return None };
        if old.contains("/*") {
            return None;
        }
        let follows_opening_brace = text[..self.bytes.start].ends_with('{');
        let precedes_closing_brace = text[self.bytes.end..].starts_with('}');

        let mut new = format!("{}\n", end_of_line.trim_end());
        let mut owes_blank_line = false;
        for line in whole_lines {
            if line.trim().is_empty() {
                owes_blank_line = !follows_opening_brace;
                continue;
            }
            let comment = restyle(line, self.depth);
            if comment.trim().is_empty() {
                continue;
            }
            if owes_blank_line {
                new.push('\n');
                owes_blank_line = false;
            }
            new += &comment;
            new.push('\n');
        }
        if owes_blank_line && !precedes_closing_brace {
            new.push('\n');
        }
        new += &restyle(indentation, self.next_depth);
        Some(Edit::replace(self.bytes.clone(), new))
    }
}

/// A token or a single bracket.
struct Lexeme {
    bytes: Range<usize>,
    depth: usize,
    /// The depth of the gap before it.
    depth_before: usize,
}

fn gaps(text: &str) -> Result<Vec<Gap>> {
    let mut gaps = Vec::new();
    let mut position = 0;
    for lexeme in lexemes(text)? {
        // A documentation comment is several tokens that share their bytes.
        if position < lexeme.bytes.start {
            let bytes = position..lexeme.bytes.start;
            gaps.push(Gap { bytes, depth: lexeme.depth_before, next_depth: lexeme.depth });
        }
        position = position.max(lexeme.bytes.end);
    }
    Ok(gaps)
}

/// In the order of the text, with an empty one at its end.
fn lexemes(text: &str) -> Result<Vec<Lexeme>> {
    let mut lexemes = vec![Lexeme { bytes: text.len()..text.len(), depth: 0, depth_before: 0 }];
    walk(&lex(text)?, |token| {
        let depth = token.module_depth();
        let TokenTree::Group(group) = token.tree() else {
            lexemes.push(Lexeme { bytes: token.bytes(), depth, depth_before: depth });
            return;
        };
        let inside = if token.module_name().is_some() { depth + 1 } else { depth };
        lexemes.push(Lexeme { bytes: group.span_open().byte_range(), depth, depth_before: depth });
        lexemes.push(Lexeme {
            bytes: group.span_close().byte_range(),
            depth,
            depth_before: inside,
        });
    });
    lexemes.sort_by_key(|lexeme| lexeme.bytes.start);
    Ok(lexemes)
}
