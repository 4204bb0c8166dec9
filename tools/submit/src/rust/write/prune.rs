//! A part's text without the parts in it that are not kept.

use crate::rust::reach::Reach;
use crate::rust::read::{Kind, Part, PartId, Visibility};
use crate::rust::syntax::imports::{Import, use_items};
use crate::rust::syntax::{Edit, apply_within};
use std::ops::Range;

/// The text of a kept part, with the comments above it. For a crate's root, that is the crate.
pub fn kept_text(reach: &Reach, id: PartId) -> String {
    let text = &reach.crates.crate_of(id).text;
    let mut edits = Vec::new();
    prune(reach, id, &mut edits);
    apply_within(text, with_comments(text, &reach.crates.parts[id]), edits)
}

fn prune(reach: &Reach, id: PartId, edits: &mut Vec<Edit>) {
    let text = &reach.crates.crate_of(id).text;
    let part = &reach.crates.parts[id];
    if !reach.is_kept(id) {
        edits.push(Edit::delete(with_comments(text, part)));
    } else if let Kind::Use { opening } = &part.kind {
        edits.extend(rewrite_use(reach, part, &text[opening.clone()]));
    } else {
        for &child in &part.children {
            prune(reach, child, edits);
        }
    }
}

/// Writes a `use` item anew with only its kept imports, unless it can stay as it is.
fn rewrite_use(reach: &Reach, item: &Part, opening: &str) -> Option<Edit> {
    let kept = item.children.iter().filter(|&&child| reach.is_kept(child));
    let imports: Vec<Import> =
        kept.filter_map(|&child| movable_import(&reach.crates.parts[child])).collect();
    if imports.len() == item.children.len() && !imports.iter().any(Import::is_absolute) {
        return None;
    }
    Some(Edit::replace(item.bytes.clone(), use_items(opening, &imports)))
}

/// `pub use proconio;` becomes `pub use ::proconio;`. Once the crate is a module, the bare name
/// comes from a private glob, and could not be re-exported.
fn movable_import(part: &Part) -> Option<Import> {
    let mut import = part.import()?.clone();
    let is_one_segment = import.path.get(1).is_none_or(|second| second == "self");
    if let Some(crate_name) = part.externs.first()
        && is_one_segment
        && part.visibility != Visibility::Private
    {
        import.path = vec![String::new(), crate_name.clone()];
    }
    Some(import)
}

/// The bytes of a part, with the `//` lines right above it.
fn with_comments(text: &str, part: &Part) -> Range<usize> {
    let mut start = part.bytes.start;
    while let Some(above) = text[..start].trim_end_matches(' ').strip_suffix('\n') {
        let line = above.rsplit('\n').next().unwrap_or_default().trim_start();
        // With a quote or a `*/`, it may be the last line of a string or of a block comment.
        if !line.starts_with("//") || line.contains('"') || line.contains("*/") {
            break;
        }
        start = above.len() - line.len();
    }
    start..part.bytes.end
}
