//! The file before it is verified: its text, and the program that a judge would make of it.

use super::rust_check;
use super::seal;
use crate::solution::Solution;
use crate::{c, compiler};
use anyhow::{Context, Result, bail};
use hanoi_project::build::Language;
use hanoi_project::problem::Problem;
use hanoi_project::terminal::progress;
use hanoi_translate::Translation;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Draft<'a> {
    /// It is sealed, and within the problem's source limit.
    pub text: String,
    language: Language,
    solution: &'a Solution<'a>,
    problem: &'a Problem,
}

/// A draft that has compiled.
pub struct Compiled {
    pub program: PathBuf,
    /// The compiler's name and version.
    pub compiler: String,
    /// What keeps the file from being called ready, and how to check that.
    pub unchecked: Option<String>,
}

impl<'a> Draft<'a> {
    pub fn new(language: Language, solution: &'a Solution, problem: &'a Problem) -> Result<Self> {
        let fits = |text: &str| seal::sealed(text).len() as u64 <= problem.source_limit;
        let mut data_bytes = 0;
        let mut text = solution.bundle.text.clone();
        if language == Language::C {
            let stack_bytes = problem.limits.stack.unwrap_or(problem.limits.memory);
            Translation { text, data_bytes } = c::export(solution, stack_bytes, fits)?;
        }
        if !fits(&text) {
            bail!(too_large(seal::sealed(&text).len(), data_bytes, problem));
        }
        Ok(Self { text: seal::sealed(&text), language, solution, problem })
    }

    /// Compiles the text with a bare compiler. It fails on Rust that is too new for the judge.
    pub fn compile(&self) -> Result<Compiled> {
        progress("compiling");
        if self.language == Language::Rust {
            return rust_check::compile(self.solution, &self.text, self.problem);
        }
        let (cc, scratch) = (Path::new("cc"), self.solution.scratch);
        fs::write(scratch.join("main.c"), &self.text)?;
        compiler::run(compiler::command(cc, scratch).args(["-O2", "main.c", "-o", "main"]))
            .context("the file does not compile")?;
        let compiler = compiler::ask(cc, &["--version"])?.lines().take(1).collect();
        Ok(Compiled { program: scratch.join("main"), compiler, unchecked: None })
    }
}

/// The limit may be our guess, so the message does not call it the judge's.
pub fn too_large(bytes: usize, data_bytes: usize, problem: &Problem) -> String {
    let limit = problem.source_limit;
    let mut message = format!("the file has {bytes} bytes, over the limit of {limit}");
    if data_bytes > bytes / 2 {
        message += &format!(
            ". Statics and constants take {data_bytes} of them: fill large tables at run time"
        );
    }
    message + ". If the judge takes more, set `source_limit` in problem.toml"
}
