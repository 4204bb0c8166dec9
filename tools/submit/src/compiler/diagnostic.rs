//! The messages of rustc and clippy, in their documented JSON format.

use super::{RUST_FILE, shortened};
use anyhow::Result;
use hanoi_project::interrupt::output_of;
use serde::Deserialize;
use std::ops::Range;
use std::process::Command;

/// The outcome of one call of the compiler.
pub struct Diagnosis {
    pub succeeded: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// The start of what it said, as a person would have seen it.
    pub text: String,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    /// Its notes and its suggestions.
    children: Vec<Diagnostic>,
    rendered: Option<String>,
}

/// A change to the file that the compiler proposes.
pub struct Suggestion {
    pub bytes: Range<usize>,
    pub replacement: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

/// The call of the macro that a span lies in.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

pub fn diagnose(compiler: &mut Command) -> Result<Diagnosis> {
    let output = output_of(compiler.arg("--error-format=json"))?;
    let mut diagnostics = Vec::new();
    let mut text = String::new();
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        match serde_json::from_str::<Diagnostic>(line) {
            Ok(diagnostic) => {
                text += diagnostic.rendered.as_deref().unwrap_or_default();
                diagnostics.push(diagnostic);
            }
            Err(_) => text += &format!("{line}\n"),
        }
    }
    Ok(Diagnosis { succeeded: output.status.success(), diagnostics, text: shortened(&text) })
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    pub fn is_warning(&self) -> bool {
        self.level == "warning"
    }

    pub fn suggestions(&self) -> impl Iterator<Item = Suggestion> + '_ {
        let spans = self.children.iter().flat_map(|child| &child.spans);
        spans.filter_map(|span| {
            let replacement = span.suggested_replacement.clone()?;
            Some(Suggestion { bytes: span.byte_start..span.byte_end, replacement })
        })
    }

    pub fn is_from_lint(&self, lint: &str) -> bool {
        self.code.as_ref().is_some_and(|code| code.code == lint)
    }

    /// The bytes of the Rust file that it is about. In a macro of `std`, they are the macro's call.
    pub fn bytes(&self) -> Option<Range<usize>> {
        let mut span = self.spans.iter().find(|span| span.is_primary)?;
        while span.file_name != RUST_FILE {
            span = &span.expansion.as_ref()?.span;
        }
        Some(span.byte_start..span.byte_end)
    }
}
