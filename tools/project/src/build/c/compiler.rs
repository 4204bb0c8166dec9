//! The command line of the user's C or C++ compiler.

use crate::build::Profile;
use crate::interrupt::output_of;
use crate::judges::CBuild;
use crate::terminal::from_here;
use anyhow::{Context, Result};
use std::env::{self, VarError};
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::{Command, Output};

/// How one of the two languages is compiled.
#[derive(Hash)]
pub struct Conventions {
    /// As `-x` names it.
    pub name: &'static str,
    usual_compiler: &'static str,
    /// The variables that make reads.
    compiler_variable: &'static str,
    flags_variable: &'static str,
    /// Newest first. Each takes some old programs that the one before it refuses.
    pub older_standards: &'static [&'static str],
}

pub const C: Conventions = Conventions {
    name: "c",
    usual_compiler: "cc",
    compiler_variable: "CC",
    flags_variable: "CFLAGS",
    older_standards: &["gnu99", "gnu89"],
};

pub const CPP: Conventions = Conventions {
    name: "c++",
    usual_compiler: "c++",
    compiler_variable: "CXX",
    flags_variable: "CXXFLAGS",
    older_standards: &["gnu++14", "gnu++98"],
};

const C_STANDARD: &str = "gnu17";
/// The first two name the line of many a wrong answer. The last would name every `scanf`.
const WARNINGS: [&str; 3] = ["-Wformat", "-Wreturn-type", "-Wno-unused-result"];
const RELEASE_FLAGS: &[&str] = &["-O2"];
const DEBUG_FLAGS: &[&str] = &[
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // The sanitizers miss an index that is past a vector's size but within its capacity. These turn
    // on the assertions of GCC's C++ library and of Clang's.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

#[derive(Clone, Hash)]
pub struct Compiler {
    pub language: &'static Conventions,
    pub standard: String,
    /// The program, and any arguments that `CC` or `CXX` gives it.
    launcher: Vec<String>,
    our_flags: Vec<OsString>,
    /// These come last, so that they win over ours.
    users_flags: Vec<String>,
}

impl Compiler {
    pub fn new(language: &'static Conventions, judge: &CBuild, profile: Profile) -> Result<Self> {
        let mut launcher = words_of(language.compiler_variable)?;
        if launcher.is_empty() {
            launcher.push(language.usual_compiler.into());
        }
        let compiler = Self {
            language,
            standard: if language.name == C.name { C_STANDARD } else { &judge.cpp_standard }.into(),
            launcher,
            our_flags: judge.defines.iter().map(|name| format!("-D{name}").into()).collect(),
            users_flags: words_of(language.flags_variable)?,
        };
        Ok(compiler.with(&WARNINGS).with(match profile {
            Profile::Release => RELEASE_FLAGS,
            Profile::Debug => DEBUG_FLAGS,
        }))
    }

    /// The same compiler with more flags.
    pub fn with(&self, flags: &[impl AsRef<OsStr>]) -> Self {
        let mut compiler = self.clone();
        compiler.our_flags.extend(flags.iter().map(|flag| flag.as_ref().into()));
        compiler
    }

    pub fn with_standard(&self, standard: &str) -> Self {
        Self { standard: standard.into(), ..self.clone() }
    }

    /// Whether the user's own flags ask for warnings.
    pub fn is_asked_to_warn(&self) -> bool {
        self.launcher.iter().chain(&self.users_flags).any(|flag| flag.starts_with("-W"))
    }

    /// Compiles and links `file`. The compiler's messages are in the output, not yet shown.
    pub fn compile(&self, file: &Path, program: &Path) -> Result<Output> {
        let mut command = self.command(self.language.name, from_here(file));
        if io::stderr().is_terminal() {
            command.arg("-fdiagnostics-color=always");
        }
        output_of(command.args(["-lm", "-o"]).arg(program))
    }

    /// A call on `file`, which is read as `language`.
    pub fn command(&self, language: &str, file: &Path) -> Command {
        let mut command = Command::new(&self.launcher[0]);
        command.args(&self.launcher[1..]).arg(format!("-std={}", self.standard));
        command.args(&self.our_flags).args(&self.users_flags);
        command.args(["-x", language]).arg(file);
        command
    }
}

/// The words of an environment variable, as the shell of a makefile would split them.
fn words_of(variable: &str) -> Result<Vec<String>> {
    let value = match env::var(variable) {
        Err(VarError::NotPresent) => return Ok(Vec::new()),
        other => other.with_context(|| format!("cannot read {variable}"))?,
    };
    shlex::split(&value).with_context(|| format!("{variable} has a quote that is not closed"))
}
