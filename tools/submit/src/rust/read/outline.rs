//! Splitting a crate's text into parts.

use super::part::{CrateId, Kind, Part, PartId, Visibility};
use crate::rust::syntax::imports::{Import, opening_of};
use crate::rust::syntax::{bytes_of, name_of, parse};
use anyhow::Result;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use std::ops::Range;
use syn::{ImplItem, Item, TraitItem};

/// Appends the parts of a crate to `parts`, its root first.
pub fn outline(text: &str, crate_id: CrateId, parts: &mut Vec<Part>) -> Result<()> {
    let file = parse(text)?;
    let root = parts.len();
    let mut outliner = Outliner { crate_id, parts };
    outliner.push(root, root, NewPart::new(Kind::Module, 0..text.len()));
    for item in &file.items {
        outliner.add_item(root, item);
    }
    Ok(())
}

/// A part that has no place in the tree yet.
struct NewPart {
    kind: Kind,
    name: String,
    visibility: Visibility,
    bytes: Range<usize>,
    code: TokenStream,
}

impl NewPart {
    /// Without a name or code. What has no visibility of its own counts as public.
    fn new(kind: Kind, bytes: Range<usize>) -> Self {
        let visibility = Visibility::Public;
        Self { kind, name: String::new(), visibility, bytes, code: TokenStream::new() }
    }

    /// With all of `node` as its code.
    fn whole(kind: Kind, node: &impl ToTokens) -> Self {
        let code = node.to_token_stream();
        Self::new(kind, bytes_of(&code)).with_code(code)
    }

    fn with_code(self, code: TokenStream) -> Self {
        Self { code, ..self }
    }

    fn named(self, name: &Ident) -> Self {
        Self { name: name_of(name), ..self }
    }

    fn visible(self, visibility: &syn::Visibility) -> Self {
        Self { visibility: visibility.into(), ..self }
    }
}

struct Outliner<'a> {
    crate_id: CrateId,
    parts: &'a mut Vec<Part>,
}

impl Outliner<'_> {
    fn add(&mut self, parent: PartId, part: NewPart) -> PartId {
        let holder = &self.parts[parent];
        let module = if holder.is_module() { parent } else { holder.module };
        let id = self.push(parent, module, part);
        self.parts[parent].children.push(id);
        id
    }

    fn push(&mut self, parent: PartId, module: PartId, part: NewPart) -> PartId {
        self.parts.push(Part {
            kind: part.kind,
            name: part.name,
            visibility: part.visibility,
            crate_id: self.crate_id,
            parent,
            children: Vec::new(),
            module,
            bytes: part.bytes,
            code: part.code,
            externs: Vec::new(),
        });
        self.parts.len() - 1
    }

    fn add_item(&mut self, parent: PartId, item: &Item) {
        match item {
            Item::Mod(module) if module.content.is_some() => self.add_module(parent, module),
            Item::Use(item) => self.add_use(parent, item),
            Item::Trait(definition) if !calls_macro(definition) => {
                self.add_trait(parent, definition)
            }
            Item::Impl(block) => self.add_impl(parent, block),
            _ => {
                self.add(parent, childless_part(item));
            }
        }
    }

    fn add_module(&mut self, parent: PartId, module: &syn::ItemMod) {
        let part = NewPart::new(Kind::Module, bytes_of(module));
        let id = self.add(parent, part.named(&module.ident).visible(&module.vis));
        for item in module.content.iter().flat_map(|(_braces, items)| items) {
            self.add_item(id, item);
        }
    }

    fn add_use(&mut self, parent: PartId, item: &syn::ItemUse) {
        let id = self.add(parent, NewPart::whole(Kind::Use { opening: opening_of(item) }, item));
        for import in Import::all_in_item(item) {
            let name = import.name.clone();
            let part = NewPart { name, ..NewPart::new(Kind::Import(import), 0..0) };
            self.add(id, part.visible(&item.vis));
        }
    }

    fn add_trait(&mut self, parent: PartId, definition: &syn::ItemTrait) {
        let syn::ItemTrait { attrs, vis, ident, generics, supertraits, items, .. } = definition;
        let mut required = TokenStream::new();
        let mut defaults = Vec::new();
        for item in items {
            match item {
                TraitItem::Fn(method) if method.default.is_some() => defaults.push(method),
                _ => item.to_tokens(&mut required),
            }
        }
        let bounds = &generics.where_clause;
        let code = quote!(#(#attrs)* trait #ident #generics: #supertraits #bounds { #required });
        let member_names = items.iter().filter_map(trait_item_name).map(name_of).collect();
        let part = NewPart::new(Kind::Trait { member_names }, bytes_of(definition));
        let id = self.add(parent, part.with_code(code).named(ident).visible(vis));
        for method in defaults {
            self.add(id, NewPart::whole(Kind::Member, method).named(&method.sig.ident));
        }
    }

    fn add_impl(&mut self, parent: PartId, block: &syn::ItemImpl) {
        let Some(members) = inherent_members(block) else {
            self.add(parent, NewPart::whole(Kind::WholeImpl, block));
            return;
        };
        let syn::ItemImpl { attrs, generics, self_ty, .. } = block;
        let bounds = &generics.where_clause;
        let code = quote!(#(#attrs)* impl #generics #self_ty #bounds {});
        let part = NewPart::new(Kind::InherentImpl, bytes_of(block));
        let id = self.add(parent, part.with_code(code));
        for member in members {
            self.add(id, member);
        }
    }
}

fn childless_part(item: &Item) -> NewPart {
    match item {
        Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, vis, .. })
        | Item::Const(syn::ItemConst { ident, vis, .. })
        | Item::Static(syn::ItemStatic { ident, vis, .. })
        | Item::Type(syn::ItemType { ident, vis, .. }) => {
            NewPart::whole(Kind::Value, item).named(ident).visible(vis)
        }
        Item::Struct(syn::ItemStruct { ident, vis, .. })
        | Item::Enum(syn::ItemEnum { ident, vis, .. })
        | Item::Union(syn::ItemUnion { ident, vis, .. }) => {
            NewPart::whole(Kind::Type, item).named(ident).visible(vis)
        }
        Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) => {
            NewPart::whole(Kind::Macro, item).named(ident)
        }
        _ => NewPart::whole(Kind::Opaque, item),
    }
}

/// Whether a macro makes some of the trait's members, so that we cannot list them.
fn calls_macro(definition: &syn::ItemTrait) -> bool {
    definition.items.iter().any(|item| matches!(item, TraitItem::Macro(_)))
}

fn trait_item_name(item: &TraitItem) -> Option<&Ident> {
    match item {
        TraitItem::Fn(method) => Some(&method.sig.ident),
        TraitItem::Const(constant) => Some(&constant.ident),
        TraitItem::Type(associated) => Some(&associated.ident),
        _ => None,
    }
}

/// Gives `None` for an impl whose members cannot be dropped one by one.
fn inherent_members(block: &syn::ItemImpl) -> Option<Vec<NewPart>> {
    if block.trait_.is_some() {
        return None;
    }
    let member = |item: &ImplItem| match item {
        ImplItem::Fn(syn::ImplItemFn { sig: syn::Signature { ident, .. }, vis, .. })
        | ImplItem::Const(syn::ImplItemConst { ident, vis, .. }) => {
            Some(NewPart::whole(Kind::Member, item).named(ident).visible(vis))
        }
        _ => None,
    };
    block.items.iter().map(member).collect()
}
