//! Compiling a C or C++ file as its judge would.

mod compiler;
mod precompiled;
mod tokens;
mod windows;

use super::{Executable, Language, Profile, Source, announce, scratch_folder};
use crate::files;
use crate::judges::CDialect;
use crate::terminal::{display_path, notice};
use anyhow::{Result, ensure};
use compiler::{C, CPP, Compiler, Conventions};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Output;
use windows::LongUse;

pub fn build(source: &Source, profile: Profile) -> Result<Executable> {
    let text = String::from_utf8_lossy_owned(fs::read(&source.file)?);
    let dialect = source.c.dialect;
    let mut compilers = Vec::new();
    for language in languages_of(source) {
        let compiler = Compiler::new(language, &source.c, profile)?;
        match dialect {
            CDialect::Gnu => compilers.push(compiler),
            CDialect::Windows | CDialect::Windows64 => {
                compilers.extend(windows::compilers(&compiler, &text)?)
            }
        }
    }
    let long_use = match dialect {
        CDialect::Gnu => None,
        _ => windows::find_long(&compilers[0], &source.file, &text)?,
    };
    let scratch = scratch_folder()?;
    let program = scratch.path().join("main");
    let attempt = Job { source, text: &text, program: &program, long_use }.try_each(&compilers)?;

    if attempt.status.success() && !compilers[0].is_asked_to_warn() {
        let warnings = without_colour(&attempt.stderr);
        return Ok(Executable { warnings, ..Executable::link_to(&program)? });
    }
    io::stderr().write_all(&attempt.stderr)?;
    ensure!(attempt.status.success(), "{} does not build", display_path(&source.file));
    Executable::link_to(&program)
}

fn without_colour(messages: &[u8]) -> String {
    anstream::adapter::strip_str(&String::from_utf8_lossy(messages)).to_string()
}

/// To GCC a `.C` file is C++, but on Windows it is C. So it is whichever builds.
fn languages_of(source: &Source) -> Vec<&'static Conventions> {
    if source.language() == Some(Language::C) {
        vec![&C]
    } else if source.file.extension().is_some_and(|extension| extension == "C") {
        vec![&CPP, &C]
    } else {
        vec![&CPP]
    }
}

struct Job<'a> {
    source: &'a Source,
    text: &'a str,
    program: &'a Path,
    /// It is `None` if the width of a `long` does not matter.
    long_use: Option<LongUse>,
}

impl Job<'_> {
    /// The first attempt that succeeds. If none does, the very first, whose errors say the most.
    fn try_each(&self, compilers: &[Compiler]) -> Result<Output> {
        let precompile = |compiler| precompiled::speed_up(compiler, self.text);
        let first_attempt = self.try_both_widths(&compilers[0], precompile)?;
        if first_attempt.status.success() {
            return Ok(first_attempt);
        }
        for compiler in &compilers[1..] {
            let attempt = self.try_both_widths(compiler, Ok)?;
            if attempt.status.success() {
                let file = display_path(&self.source.file);
                let (older, usual) = (&compiler.standard, &compilers[0].standard);
                notice(&format!("note: {file} builds as {older}, but not as {usual}"));
                return Ok(attempt);
            }
        }
        Ok(first_attempt)
    }

    /// Builds for 32 bits where that matters and works. `prepare` makes each compiler ready.
    fn try_both_widths(
        &self,
        compiler: &Compiler,
        prepare: impl Fn(Compiler) -> Result<Compiler>,
    ) -> Result<Output> {
        let compile = |compiler: Compiler| {
            let compiler = prepare(compiler)?;
            announce(&self.source.file);
            compiler.compile(&self.source.file, self.program)
        };
        let Some(long_use) = &self.long_use else { return compile(compiler.clone()) };
        let narrow = compile(windows::for_32_bits(compiler))?;
        if narrow.status.success() {
            return Ok(narrow);
        }
        let wide = compile(compiler.clone())?;
        if wide.status.success() {
            long_use.excuse(self.source.c.dialect, &without_colour(&narrow.stderr))?;
        }
        Ok(wide)
    }
}

/// Puts a file of ours where the compiler can read it, and gives its path.
fn provide(name: &str, text: &str) -> Result<PathBuf> {
    let path = crate::builds().join(name);
    if !fs::read_to_string(&path).is_ok_and(|present| present == text) {
        files::replace(&path, text.as_bytes())?;
    }
    Ok(path)
}
