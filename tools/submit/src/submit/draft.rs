//! The file before it is verified: its text, and the program that a judge would make of it.

use super::language::Language;
use super::rust_check::{self, RustCheck};
use super::seal;
use crate::solution::Solution;
use crate::{c, compiler};
use anyhow::{Context, Result, bail};
use hanoi_project::problem::Problem;
use hanoi_project::terminal::progress;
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
    compiler: String,
    /// It is `None` for a C file.
    rust_check: Option<RustCheck>,
}

impl Compiled {
    /// The line of the report that names the compiler.
    pub fn description(&self) -> String {
        match self.rust_check {
            Some(check) => format!("verified with {}; {}", self.compiler, check.remark()),
            None => format!("verified with {}", self.compiler),
        }
    }

    /// What the report calls the file once it has passed its cases.
    pub fn readiness(&self) -> String {
        match self.rust_check {
            Some(RustCheck::NoClippy(version)) => format!("not checked for Rust {version}"),
            _ => "ready".into(),
        }
    }
}

impl<'a> Draft<'a> {
    pub fn new(language: Language, solution: &'a Solution, problem: &'a Problem) -> Result<Self> {
        let fits = |text: &str| seal::sealed(text).len() as u64 <= problem.source_limit;
        let mut data_bytes = 0;
        let text = match language {
            Language::Rust => solution.bundle.text.clone(),
            Language::C => {
                let stack_bytes = problem.limits.stack.unwrap_or(problem.limits.memory);
                let translation = c::export(solution, stack_bytes, fits)?;
                data_bytes = translation.data_bytes;
                translation.text
            }
        };
        if !fits(&text) {
            bail!(too_large(seal::sealed(&text).len(), data_bytes, problem.source_limit));
        }
        Ok(Self { text: seal::sealed(&text), language, solution, problem })
    }

    /// Compiles the text with a bare compiler. It fails on Rust that is too new for the judge.
    pub fn compile(&self) -> Result<Compiled> {
        progress("compiling");
        let program = self.solution.scratch.join("main");
        match self.language {
            Language::Rust => self.compile_rust(program),
            Language::C => self.compile_c(program),
        }
    }

    fn compile_rust(&self, program: PathBuf) -> Result<Compiled> {
        self.solution.compile(&self.text, &program)?;
        let compiler = self.solution.rustc_name()?;
        let rust_check = rust_check::check(self.solution, &compiler, self.problem)?;
        Ok(Compiled { program, compiler, rust_check: Some(rust_check) })
    }

    fn compile_c(&self, program: PathBuf) -> Result<Compiled> {
        let cc = || compiler::command(Path::new("cc"), self.solution.scratch);
        fs::write(self.solution.scratch.join("main.c"), &self.text)?;
        compiler::run(cc()?.args(["-O2", "main.c", "-o"]).arg(&program))
            .context("the file does not compile")?;
        Ok(Compiled { program, compiler: compiler::version_line(cc()?)?, rust_check: None })
    }
}

/// The limit may be our guess, so the message does not call it the judge's.
fn too_large(bytes: usize, data_bytes: usize, limit: u64) -> String {
    let mut message = format!("the file has {bytes} bytes, over the limit of {limit}");
    if data_bytes > bytes / 2 {
        message += &format!(
            ". Statics and constants take {data_bytes} of them: fill large tables at run time"
        );
    }
    message + ". If the judge takes more, set `source_limit` in problem.toml"
}
