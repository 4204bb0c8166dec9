//! Removing each `pub` that a snippet does not need, now that its items stand side by side.

use super::item::Item;
use crate::rust::syntax::{Edit, apply, bytes_of, parse};
use anyhow::Result;
use syn::visit::{self, Visit};

/// Only what is `exported` stays public, so that a glob brings in no helper.
pub fn with_private_helpers(text: &str, exported: &[&Item]) -> Result<String> {
    let mut helpers = Helpers { exported, edits: Vec::new() };
    helpers.visit_file(&parse(text)?);
    Ok(apply(text, helpers.edits))
}

struct Helpers<'a> {
    exported: &'a [&'a Item],
    edits: Vec<Edit>,
}

impl Helpers<'_> {
    fn make_private(&mut self, visibility: &syn::Visibility) {
        if !matches!(visibility, syn::Visibility::Inherited) {
            let bytes = bytes_of(visibility);
            let with_space = bytes.start..bytes.end + 1;
            self.edits.push(Edit::delete(with_space));
        }
    }
}

impl Visit<'_> for Helpers<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Fn(syn::ItemFn { vis, sig: syn::Signature { ident, .. }, .. })
        | syn::Item::Struct(syn::ItemStruct { vis, ident, .. })
        | syn::Item::Enum(syn::ItemEnum { vis, ident, .. })
        | syn::Item::Const(syn::ItemConst { vis, ident, .. }) = item
            && !self.exported.iter().any(|exported| *ident == exported.name)
        {
            self.make_private(vis);
        }
        visit::visit_item(self, item);
    }

    fn visit_visibility(&mut self, visibility: &syn::Visibility) {
        if matches!(visibility, syn::Visibility::Restricted(_)) {
            self.make_private(visibility);
        }
    }
}
