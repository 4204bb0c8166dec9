//! The language features since Rust 1.75 that show in a file's syntax, from Rust's release notes.

use super::Requirement;
use proc_macro2::{Group, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Meta, RangeLimits, Signature, Token, Type};

pub fn requirements(file: &syn::File) -> Vec<Requirement> {
    let mut finder = Finder { requirements: Vec::new(), is_in_const_fn: false };
    finder.visit_file(file);
    finder.requirements
}

struct Finder {
    requirements: Vec<Requirement>,
    is_in_const_fn: bool,
}

impl Finder {
    fn require(&mut self, feature: &str, minor: u32, code: &impl Spanned) {
        self.requirements.push(Requirement::new(feature, minor, code));
    }

    fn check_expression(&mut self, expression: &Expr) {
        let (feature, minor) = match expression {
            Expr::Const(_) => ("a `const { }` block", 79),
            Expr::RawAddr(_) => ("`&raw`", 82),
            Expr::Reference(borrow) if borrow.mutability.is_some() && self.is_in_const_fn => {
                ("`&mut` in a `const fn`", 83)
            }
            Expr::Closure(closure) if closure.asyncness.is_some() => ("an `async` closure", 85),
            Expr::If(choice) if is_let_chain(&choice.cond) => ("`let` joined with `&&`", 88),
            Expr::While(repeat) if is_let_chain(&repeat.cond) => ("`let` joined with `&&`", 88),
            Expr::Repeat(array) if matches!(*array.len, Expr::Infer(_)) => ("`_` as a length", 89),
            _ => return,
        };
        self.require(feature, minor, expression);
    }

    fn visit_function(&mut self, signature: &Signature, body: &Block) {
        let is_const = signature.constness.is_some();
        if is_const {
            for input in signature.inputs.iter().filter(|input| is_mutable_reference(input)) {
                self.require("`&mut` in a `const fn`", 83, input);
            }
        }
        let outer = std::mem::replace(&mut self.is_in_const_fn, is_const);
        self.visit_signature(signature);
        self.visit_block(body);
        self.is_in_const_fn = outer;
    }

    /// Visits as much of a macro's tokens as parses as statements or as a list of expressions.
    fn visit_tokens(&mut self, tokens: TokenStream) {
        if let Ok(statements) = Block::parse_within.parse2(tokens.clone()) {
            statements.iter().for_each(|statement| self.visit_stmt(statement));
        } else if let Ok(list) =
            Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens.clone())
        {
            list.iter().for_each(|expression| self.visit_expr(expression));
        } else {
            for token in tokens {
                if let TokenTree::Group(group) = token {
                    self.visit_tokens(group.stream());
                }
            }
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_expr(&mut self, expression: &Expr) {
        self.check_expression(expression);
        visit::visit_expr(self, expression);
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        // A closure's body does not run at compile time.
        let outer = std::mem::replace(&mut self.is_in_const_fn, false);
        visit::visit_expr_closure(self, closure);
        self.is_in_const_fn = outer;
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        function.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.visit_function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        method.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.visit_function(&method.sig, &method.block);
    }

    fn visit_lit_cstr(&mut self, literal: &syn::LitCStr) {
        self.require("a `c\"..\"` literal", 77, literal);
    }

    fn visit_constraint(&mut self, bound: &syn::Constraint) {
        self.require("a bound on an associated type", 79, bound);
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        if let syn::Pat::Range(range) = pattern
            && matches!(range.limits, RangeLimits::HalfOpen(_))
            && range.end.is_some()
        {
            self.require("a pattern `a..b`", 80, range);
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_item_foreign_mod(&mut self, block: &syn::ItemForeignMod) {
        if let Some(keyword) = &block.unsafety {
            self.require("`unsafe extern`", 82, keyword);
        }
    }

    fn visit_precise_capture(&mut self, bound: &syn::PreciseCapture) {
        self.require("`use<..>`", 82, bound);
    }

    fn visit_type_array(&mut self, array: &syn::TypeArray) {
        if matches!(array.len, Expr::Infer(_)) {
            self.require("`_` as a length", 89, array);
        }
        visit::visit_type_array(self, array);
    }

    fn visit_pat_guard(&mut self, guarded: &syn::PatGuard) {
        if has_let(&guarded.guard) {
            self.require("`if let` in a `match` arm", 95, &guarded.if_token);
        }
        visit::visit_pat_guard(self, guarded);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let Some(first) = attribute.path().segments.first() else { return };
        let (feature, minor) = match first.ident.to_string().as_str() {
            "diagnostic" => ("`#[diagnostic::..]`", 78),
            "expect" => ("`#[expect]`", 81),
            "allow" | "warn" | "deny" | "forbid" if gives_reason(attribute) => ("`reason =`", 81),
            "unsafe" => ("`#[unsafe(..)]`", 82),
            _ => return,
        };
        self.require(feature, minor, attribute);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // Its `const { }` is the macro's own syntax, which is much older.
        if call.path.segments.last().is_some_and(|name| name.ident == "thread_local") {
            self.visit_tokens(without(call.tokens.clone(), "const"));
        } else {
            self.visit_tokens(without(call.tokens.clone(), "$"));
        }
    }
}

/// Without its `$` signs, most of a macro's definition is ordinary code.
fn without(tokens: TokenStream, unwanted: &str) -> TokenStream {
    let kept = tokens.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => {
            let mut inner = Group::new(group.delimiter(), without(group.stream(), unwanted));
            inner.set_span(group.span());
            Some(inner.into())
        }
        _ if token.to_string() == unwanted => None,
        _ => Some(token),
    });
    kept.collect()
}

fn is_let_chain(condition: &Expr) -> bool {
    matches!(condition, Expr::Binary(_)) && has_let(condition)
}

fn has_let(condition: &Expr) -> bool {
    match condition {
        Expr::Let(_) => true,
        Expr::Binary(both) => has_let(&both.left) || has_let(&both.right),
        _ => false,
    }
}

fn is_mutable_reference(input: &FnArg) -> bool {
    let input_type = match input {
        FnArg::Receiver(receiver) => match &receiver.kind {
            syn::ReceiverKind::Typed(_, receiver_type) => receiver_type,
            kind => return matches!(kind, syn::ReceiverKind::Reference(_, _, Some(_))),
        },
        FnArg::Typed(parameter) => &parameter.ty,
    };
    matches!(&**input_type, Type::Reference(reference) if reference.mutability.is_some())
}

fn gives_reason(attribute: &syn::Attribute) -> bool {
    let arguments = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    arguments.is_ok_and(|list| list.iter().any(|argument| argument.path().is_ident("reason")))
}
