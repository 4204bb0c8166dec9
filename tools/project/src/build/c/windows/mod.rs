//! The C and C++ of judges that run on Windows, with old compilers.

mod long;

pub use long::{LongUse, find_long, for_32_bits};

use super::compiler::{C, Compiler};
use super::provide;
use super::tokens::{Kind, Token, tokenize};
use anyhow::Result;
use std::path::PathBuf;

/// These stand before the system's headers of the same names.
const HEADERS: [(&str, &str); 3] = [
    ("stdio.h", include_str!("include/stdio.h")),
    ("cstdio", include_str!("include/cstdio")),
    ("windows_names.h", include_str!("include/windows_names.h")),
];
const NAMES_OF_LONG_LONG: [&str; 2] = ["__int64", "_int64"];

/// The compilers to try on `text`, in turn. The judges' standards are old, but not known exactly.
pub fn compilers(usual: &Compiler, text: &str) -> Result<Vec<Compiler>> {
    let tokens = tokenize(text);
    let windows = with_windows_library(usual, &tokens)?;
    // Most programs need none of that, and keep the compiler's warnings about formats.
    let mut compilers =
        vec![if may_need_windows(&tokens) { windows.clone() } else { usual.clone() }];
    for standard in usual.language.older_standards {
        compilers.push(windows.with_standard(standard));
    }
    Ok(compilers)
}

fn may_need_windows(tokens: &[Token]) -> bool {
    let is_of_windows = |token: &Token| token.text.contains("I64") || token.text.contains("_int64");
    tokens.iter().any(is_of_windows) || includes_own_header(tokens)
}

/// If so, the source alone does not show what the program uses.
fn includes_own_header(tokens: &[Token]) -> bool {
    tokens.array_windows().any(|[word, file]| word.text == "include" && file.kind == Kind::String)
}

fn with_windows_library(usual: &Compiler, tokens: &[Token]) -> Result<Compiler> {
    let mut folder = PathBuf::new();
    for (name, text) in HEADERS {
        folder = provide(&format!("windows/{name}"), text)?;
        folder.pop();
    }
    let mut compiler = usual.with(&["-isystem".as_ref(), folder.as_os_str()]);
    // Old C may call `printf` without including its header.
    if usual.language.name == C.name && mentions_format_without_header(tokens) {
        compiler = compiler.with(&["-include", "stdio.h"]);
    }
    // Only a macro can follow `unsigned`, but a macro would break a program's own typedef.
    for name in NAMES_OF_LONG_LONG {
        if !defines_type(tokens, name) {
            compiler = compiler.with(&[format!("-D{name}=long long")]);
        }
    }
    Ok(compiler)
}

fn mentions_format_without_header(tokens: &[Token]) -> bool {
    let has_header = tokens.iter().any(|token| token.text == "stdio");
    !has_header && tokens.iter().any(|token| token.text.contains("I64"))
}

fn defines_type(tokens: &[Token], name: &str) -> bool {
    let is_typedef = |statement: &[Token]| {
        statement.last().is_some_and(|last| last.text == name)
            && statement.iter().any(|token| token.text == "typedef")
    };
    let is_alias = |pair: &[Token]| pair[0].text == "using" && pair[1].text == name;
    tokens.split(|token| token.text == ";").any(is_typedef) || tokens.windows(2).any(is_alias)
}
