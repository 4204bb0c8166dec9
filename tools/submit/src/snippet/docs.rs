//! The documentation of a pasted item.

use crate::rust::syntax::{Attribute, Edit, Token, apply, find, lex, list};
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// The first sentence above an item.
pub fn summary(item: &str) -> String {
    let docs = item.lines().map_while(|line| line.trim_start().strip_prefix("/// ")).join(" ");
    let mut ends = docs.match_indices(". ").map(|(stop, _)| stop + 1);
    // The dots of a range such as `1..` end no sentence.
    let end = ends.find(|&end| !docs[..end].ends_with("..")).unwrap_or(docs.len());
    without_links(&docs[..end])
}

/// The names in the `#[doc(alias)]` attributes above an item.
pub fn aliases(item: &str) -> Result<Vec<String>> {
    let tokens = list(&lex(item)?);
    let attributes = Token::each(&tokens).take(1).flat_map(Token::attributes_onwards);
    let name = |token: Token| syn::parse2::<syn::LitStr>(token.tree().clone().into()).ok();
    let names = attributes.filter(is_alias).flat_map(|alias| find(&alias.content, name));
    Ok(names.map(|name| name.value()).collect())
}

fn is_alias(attribute: &Attribute) -> bool {
    attribute.mentions("doc") && attribute.mentions("alias")
}

/// Leaves out what only rustdoc can use: aliases, examples, and the brackets of links.
pub fn shorten(text: &str) -> Result<String> {
    let lines = doc_lines(text)?;
    let mut edits = example_deletions(&lines);
    let aliases = find(&lex(text)?, |token| token.attribute().filter(is_alias));
    edits.extend(aliases.into_iter().map(|alias| Edit::delete(alias.bytes)));
    for line in &lines {
        edits.push(Edit::replace(line.bytes.clone(), without_links(&text[line.bytes.clone()])));
    }
    Ok(apply(text, edits))
}

fn without_links(docs: &str) -> String {
    let mut result = String::new();
    let mut rest = docs;
    while let Some((before, link)) = rest.split_once("[`") {
        let Some((name, after)) = link.split_once("`]") else { break };
        result += &format!("{before}`{name}`");
        rest = match after.split_once(')') {
            Some((_target, after_target)) if after.starts_with('(') => after_target,
            _ => after,
        };
    }
    result + rest
}

/// A line that starts with `///`.
struct DocLine<'a> {
    bytes: Range<usize>,
    content: &'a str,
    /// Whether it is the first line of its comment.
    is_first: bool,
}

impl DocLine<'_> {
    /// Whether it has no purpose without the example below it.
    fn introduces_example(&self) -> bool {
        self.content.is_empty() || self.content.ends_with(':') || self.content.starts_with("# ")
    }
}

fn doc_lines(text: &str) -> Result<Vec<DocLine<'_>>> {
    // The lexer makes each such line an attribute.
    let attributes = find(&lex(text)?, |token| Some(token.attribute()?.bytes));
    let mut lines: Vec<DocLine> = Vec::new();
    for bytes in attributes {
        let Some(content) = text[bytes.clone()].strip_prefix("///") else { continue };
        let is_first =
            lines.last().is_none_or(|above| !text[above.bytes.end..bytes.start].trim().is_empty());
        lines.push(DocLine { bytes, content: content.trim(), is_first });
    }
    Ok(lines)
}

fn example_deletions(lines: &[DocLine]) -> Vec<Edit> {
    let fences = lines.iter().positions(|line| line.content.starts_with("```"));
    let mut deletions = Vec::new();
    for (opening, closing) in fences.tuples() {
        // A table or a drawing is no example.
        if lines[opening].content == "```text" {
            continue;
        }
        let mut first = opening;
        while !lines[first].is_first && lines[first - 1].introduces_example() {
            first -= 1;
        }
        deletions.push(Edit::delete(lines[first].bytes.start..lines[closing].bytes.end));
    }
    deletions
}
