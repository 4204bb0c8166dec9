//! On Windows a `long` has 32 bits. A program that uses one is built for a machine where it has too.

use super::includes_own_header;
use crate::build::c::compiler::Compiler;
use crate::build::c::tokens::{Kind, Token, tokenize};
use crate::interrupt::output_of;
use crate::judges::CDialect;
use crate::terminal::{from_here, notice};
use anyhow::{Result, ensure};
use std::path::Path;

/// The first place at which a program depends on the width of `long`.
pub struct LongUse {
    /// As `FILE:LINE`.
    place: String,
    spelling: String,
}

impl LongUse {
    /// For a program that builds, but not for 32 bits, where the compiler said `messages`.
    ///
    /// A judge for 64 bits has `__int128`, and many templates name `long` beside it without ever
    /// using one. So there the program still gets a verdict.
    pub fn excuse(&self, dialect: CDialect, messages: &str) -> Result<()> {
        let Self { place, spelling } = self;
        let first_error = messages.lines().find(|line| line.contains("error")).unwrap_or_default();
        let finding = format!(
            "{place}: found `{spelling}`, but a `long` has 32 bits on this judge and 64 here"
        );
        ensure!(
            dialect == CDialect::Windows64,
            "{finding}.\n\
             A verdict needs a build for 32 bits, and that fails: {first_error}\n\
             Either write `long long` (with `LL` and `%lld`) or `int` in place of `long`,\n\
             or install the compiler's 32-bit libraries; on Debian and Ubuntu: \
             sudo apt install g++-multilib"
        );
        notice(&format!("note: {finding}"));
        notice(&format!(
            "note: its overflow was not checked, since a build for 32 bits fails: {first_error}"
        ));
        Ok(())
    }
}

/// Floating point stays as it is in every other build.
pub fn for_32_bits(compiler: &Compiler) -> Compiler {
    compiler.with(&["-m32", "-msse2", "-mfpmath=sse"])
}

/// Looks at the program as the compiler will: with its own headers, and without unused macros.
pub fn find_long(compiler: &Compiler, file: &Path, text: &str) -> Result<Option<LongUse>> {
    // Most programs are cleared without the wait for the preprocessor.
    let tokens = tokenize(text);
    if first_use(&tokens).is_none() && !includes_own_header(&tokens) {
        return Ok(None);
    }
    let mut preprocess = compiler.command(compiler.language.name, from_here(file));
    let output = output_of(preprocess.arg("-E"))?;
    let code = OwnCode::of(&String::from_utf8_lossy(&output.stdout));
    let tokens = tokenize(&code.text);
    Ok(first_use(&tokens).map(|token| LongUse {
        place: code.places[token.line].clone(),
        spelling: token.text.into(),
    }))
}

/// The type itself, a number of that type, or a format for it.
fn first_use<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut phrases = tokens.chunk_by(|a, b| a.kind == Kind::Word && b.kind == Kind::Word);
    phrases.find_map(|phrase| match phrase[0].kind {
        Kind::Word => lone_long(phrase),
        Kind::Number if is_long_number(phrase[0].text) => Some(phrase[0]),
        Kind::String if has_long_format(phrase[0].text) => Some(phrase[0]),
        _ => None,
    })
}

/// The words of a type may come in any order, as in `long unsigned long`.
fn lone_long<'a>(words: &[Token<'a>]) -> Option<Token<'a>> {
    let count = |wanted: &str| words.iter().filter(|word| word.text == wanted).count();
    if count("long") != 1 || count("double") > 0 {
        return None;
    }
    words.iter().find(|word| word.text == "long").copied()
}

/// Such as `1L` or `0xFFul`, but not `1LL` or `1.0L`.
fn is_long_number(number: &str) -> bool {
    let number = number.to_ascii_lowercase();
    let exponent_mark = if number.starts_with("0x") { 'p' } else { 'e' };
    number.matches('l').count() == 1 && !number.contains(['.', exponent_mark])
}

/// Such as `%ld` or `%08lx`, but not `%lld` or `%lf`.
fn has_long_format(literal: &str) -> bool {
    let is_flag_or_width =
        |character: char| character.is_ascii_digit() || "-+#*.".contains(character);
    literal.replace("%%", "").split('%').skip(1).any(|conversion| {
        let after_length = conversion.trim_start_matches(is_flag_or_width).strip_prefix('l');
        after_length.is_some_and(|rest| rest.starts_with(['d', 'i', 'u', 'o', 'x', 'X']))
    })
}

/// The lines of a preprocessor's output that come from no system header.
#[derive(Default)]
struct OwnCode {
    text: String,
    /// Where each line of `text` was written, as `FILE:LINE`.
    places: Vec<String>,
}

impl OwnCode {
    fn of(preprocessed: &str) -> Self {
        let mut code = Self::default();
        let mut origin = Origin::default();
        for line in preprocessed.lines() {
            if let Some(marked) = Origin::in_marker(line) {
                origin = marked;
                continue;
            }
            if !origin.is_system_header {
                code.text.extend([line, "\n"]);
                code.places.push(format!("{}:{}", origin.file, origin.line));
            }
            origin.line += 1;
        }
        code
    }
}

#[derive(Default)]
struct Origin<'a> {
    file: &'a str,
    line: usize,
    is_system_header: bool,
}

impl<'a> Origin<'a> {
    /// A marker reads `# LINE "FILE" FLAGS`, where the flag 3 stands for a system header.
    fn in_marker(line: &'a str) -> Option<Self> {
        let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
        let (file, flags) = rest.rsplit_once('"')?;
        Some(Self { file, line: number.parse().ok()?, is_system_header: flags.contains('3') })
    }
}
