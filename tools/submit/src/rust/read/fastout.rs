//! proconio's `#[fastout]`, written out, since no procedural macro runs in one file.

use crate::rust::syntax::imports::{Import, opening_of, use_items};
use crate::rust::syntax::{Edit, apply, bytes_of, name_of, parse};
use anyhow::Result;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};

const FASTOUT: &str = "fastout";
/// The variable that the expansion declares.
pub const FASTOUT_BUFFER: &str = "fastout_buffer";

/// Only the function's own `print!` and `println!` go through the buffer, as with the real macro.
const SET_UP: [&str; 3] = [
    "let mut fastout_buffer = ::std::io::BufWriter::new(::std::io::stdout().lock());",
    "macro_rules! print { ($($all:tt)*) => {{ use ::std::io::Write as _; \
        ::std::write!(fastout_buffer, $($all)*).unwrap() }} }",
    "macro_rules! println { ($($all:tt)*) => {{ use ::std::io::Write as _; \
        ::std::writeln!(fastout_buffer, $($all)*).unwrap() }} }",
];
const FLUSH: &str = "::std::io::Write::flush(&mut fastout_buffer).unwrap();";
/// These two stand around the old body. It keeps its braces, so its temporaries end before the flush.
const SAVE_RESULT: &str = "\n    #[allow(unused, clippy::all)]\n    let fastout_result = ";
const RETURN_RESULT: &str = "\n    #[allow(unused)]\n    return fastout_result;\n";

pub fn expand(text: &str) -> Result<String> {
    if !text.contains(FASTOUT) {
        return Ok(text.into());
    }
    let file = parse(text)?;
    let imports = Import::all_in_code(&file.to_token_stream());
    let mut names = vec![FASTOUT.to_string()];
    names.extend(imports.into_iter().filter(is_import_of_fastout).map(|import| import.name));

    let mut expander = Expander { text, names, edits: Vec::new() };
    expander.visit_file(&file);
    Ok(apply(text, expander.edits))
}

fn is_import_of_fastout(import: &Import) -> bool {
    let is_from_proconio = import.path.iter().any(|segment| segment.starts_with("proconio"));
    is_from_proconio && import.path.last().is_some_and(|last| last == FASTOUT)
}

struct Expander<'a> {
    text: &'a str,
    /// What the attribute is called here, since an import may rename it.
    names: Vec<String>,
    edits: Vec<Edit>,
}

impl Expander<'_> {
    fn expand_function(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        for attribute in attributes {
            if self.is_fastout(&attribute.meta) {
                self.add_buffer(attribute, body, "");
            } else if let Some(predicate) = self.predicate_of_fastout(attribute) {
                self.add_buffer(attribute, body, &format!("#[cfg({predicate})] "));
            }
        }
    }

    fn is_fastout(&self, meta: &syn::Meta) -> bool {
        let syn::Meta::Path(path) = meta else { return false };
        path.segments.last().is_some_and(|last| self.names.contains(&name_of(&last.ident)))
    }

    /// The predicate, if the attribute is `#[cfg_attr(predicate, fastout)]`.
    fn predicate_of_fastout(&self, attribute: &syn::Attribute) -> Option<String> {
        if !attribute.path().is_ident("cfg_attr") {
            return None;
        }
        let parser = Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated;
        let arguments = Vec::from_iter(attribute.parse_args_with(parser).ok()?);
        match &arguments[..] {
            [predicate, .., last] if self.is_fastout(last) => {
                Some(self.text[bytes_of(predicate)].into())
            }
            _ => None,
        }
    }

    /// Each statement that concerns the buffer starts with `guard`, which is a `#[cfg]` or empty.
    fn add_buffer(&mut self, attribute: &syn::Attribute, body: &syn::Block, guard: &str) {
        let guarded = |statement: &str| format!("\n    {guard}#[allow(unused)] {statement}");
        let set_up = SET_UP.map(guarded).concat();
        let flush = guarded(FLUSH);
        let body = bytes_of(body);
        self.edits.extend([
            Edit::delete(bytes_of(attribute)),
            Edit::insert(body.start, format!("{{{set_up}{SAVE_RESULT}")),
            Edit::insert(body.end, format!(";{flush}{RETURN_RESULT}}}")),
        ]);
    }
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let mut imports = Import::all_in_item(item);
        if imports.iter().any(is_import_of_fastout) {
            imports.retain(|import| !is_import_of_fastout(import));
            let others = use_items(&self.text[opening_of(item)], &imports);
            self.edits.push(Edit::replace(bytes_of(item), others));
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.expand_function(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.expand_function(&function.attrs, &function.block);
        visit::visit_impl_item_fn(self, function);
    }
}
