//! Compiling a C or C++ file as its judge would.

mod compiler;
mod precompiled;
mod tokens;
mod windows;

use super::{Executable, Language, Profile, Source, announce, scratch_folder};
use crate::files;
use crate::judges::CDialect;
use crate::terminal::{display_path, notice};
use anyhow::{Result, bail};
use compiler::{C, CPP, Compiler, Conventions};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use windows::LongUse;

pub fn build(source: &Source, profile: Profile) -> Result<Executable> {
    let text = String::from_utf8_lossy_owned(fs::read(&source.file)?);
    let scratch = scratch_folder()?;
    let job = Job { file: &source.file, text: &text, program: scratch.path().join("main") };

    let mut compilers = Vec::new();
    for language in languages_of(source) {
        let compiler = Compiler::new(language, profile)?;
        match source.c_dialect {
            CDialect::Gnu => compilers.push(compiler),
            CDialect::Windows | CDialect::Windows64 => {
                compilers.extend(windows::compilers(&compiler, &text)?)
            }
        }
    }
    let long_use = match source.c_dialect {
        CDialect::Gnu | CDialect::Windows64 => None,
        CDialect::Windows => windows::find_long(&compilers[0], &source.file, &text)?,
    };
    let attempt = match long_use {
        None => job.try_each(&compilers)?,
        Some(long_use) => job.try_each_for_32_bits(&compilers, &long_use)?,
    };

    io::stderr().write_all(&attempt.messages)?;
    if !attempt.has_succeeded {
        bail!("{} does not build", display_path(&source.file));
    }
    Executable::link_to(&job.program)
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
    file: &'a Path,
    text: &'a str,
    program: PathBuf,
}

struct Attempt {
    has_succeeded: bool,
    /// The compiler's warnings or errors.
    messages: Vec<u8>,
}

impl Job<'_> {
    /// The first attempt that succeeds. If none does, the very first, whose errors say the most.
    fn try_each(&self, compilers: &[Compiler]) -> Result<Attempt> {
        let preferred = precompiled::speed_up(compilers[0].clone(), self.text)?;
        announce(self.file);
        let first_attempt = self.try_one(&preferred)?;
        if first_attempt.has_succeeded {
            return Ok(first_attempt);
        }
        for compiler in &compilers[1..] {
            let attempt = self.try_one(compiler)?;
            if attempt.has_succeeded {
                let file = display_path(self.file);
                let usual = preferred.standard;
                notice(&format!(
                    "note: {file} builds as {}, but not as {usual}",
                    compiler.standard
                ));
                return Ok(attempt);
            }
        }
        Ok(first_attempt)
    }

    /// It is an error if only the 32 bits stand in the way, since no verdict could be trusted.
    fn try_each_for_32_bits(&self, compilers: &[Compiler], long_use: &LongUse) -> Result<Attempt> {
        let narrow = Vec::from_iter(compilers.iter().map(windows::for_32_bits));
        let narrow_attempt = self.try_each(&narrow)?;
        if narrow_attempt.has_succeeded {
            return Ok(narrow_attempt);
        }
        let wide_attempt = self.try_each(compilers)?;
        if wide_attempt.has_succeeded {
            bail!(long_use.refusal(&narrow_attempt.messages));
        }
        Ok(wide_attempt)
    }

    fn try_one(&self, compiler: &Compiler) -> Result<Attempt> {
        let output = compiler.compile(self.file, &self.program)?;
        Ok(Attempt { has_succeeded: output.status.success(), messages: output.stderr })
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
