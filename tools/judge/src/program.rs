//! A program to run: a file, or a shell command.

pub use crate::shell::is_installed;

use crate::shell::{SHELL_NAME, check_syntax, pass_arguments, split_simple_command};
use anyhow::{Result, ensure};
use hanoi_project::build::{Executable, Language, Profile, Source};
use hanoi_project::terminal::display_path;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A leak is no fault on a judge, the legend would bury the line of a real one, and a failed
/// assertion should name its caller's line.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:print_legend=0:handle_abort=1";

#[derive(Clone)]
pub struct Program {
    /// What messages call it.
    pub name: String,
    invocation: Invocation,
    start: Start,
    /// The built file lasts as long as this does.
    executable: Option<Executable>,
}

#[derive(Clone)]
enum Invocation {
    /// The program and its first arguments.
    Direct(Vec<OsString>),
    Shell(String),
}

/// The folder in which a program starts.
#[derive(Clone)]
enum Start {
    /// An empty one, so that the files it writes can replace none of the user's.
    Scratch,
    /// Where the judge was called, which the paths in a command rely on.
    Current,
    Folder(PathBuf),
}

impl Program {
    /// An executable, or a Python file. It starts in an empty scratch folder.
    pub fn file(path: &Path) -> Self {
        let mut words = Vec::new();
        if Language::of(path) == Some(Language::Python) {
            // Without -B, Python would write beside the file.
            words.extend(["python3", "-B"].map(OsString::from));
        }
        words.push(std::path::absolute(path).unwrap_or_else(|_| path.into()).into());
        Self::new(display_path(path), Invocation::Direct(words), Start::Scratch)
    }

    /// As [`Self::file`], for what was built from `source`.
    pub fn built(source: &Source, executable: Executable) -> Self {
        let program = Self::file(executable.path());
        Self { name: display_path(&source.file), executable: Some(executable), ..program }
    }

    /// A command. It runs without a shell where it can, since that adds its own time and memory.
    pub fn shell(line: &str) -> Result<Self> {
        let line = line.trim();
        ensure!(!line.is_empty(), "the command is empty");
        let invocation = match split_simple_command(line) {
            Some(words) => Invocation::Direct(words.into_iter().map(OsString::from).collect()),
            None => {
                check_syntax(line)?;
                Invocation::Shell(line.into())
            }
        };
        Ok(Self::new(line.into(), invocation, Start::Current))
    }

    /// As [`Self::shell`], but a source file that cannot be run as it is gets built. `as_source`
    /// says how.
    pub fn shell_or_source(line: &str, as_source: impl FnOnce(PathBuf) -> Source) -> Result<Self> {
        let file = Path::new(line);
        let is_source = Language::of(file).is_some() && file.is_file();
        if !is_source || is_call_of_script(line) {
            return Self::shell(line);
        }
        let source = as_source(file.into());
        Ok(Self::built(&source, source.build(Profile::Release)?))
    }

    fn new(name: String, invocation: Invocation, start: Start) -> Self {
        Self { name, invocation, start, executable: None }
    }

    /// The same program, started in `folder`.
    pub fn within(self, folder: &Path) -> Self {
        Self { start: Start::Folder(folder.into()), ..self }
    }

    /// What the compiler warned about, and has not shown yet.
    pub fn warnings(&self) -> &str {
        self.executable.as_ref().map_or("", |executable| &executable.warnings)
    }

    /// Whether whoever runs it should give it an empty folder to start in.
    pub fn starts_in_scratch_folder(&self) -> bool {
        matches!(self.start, Start::Scratch)
    }

    /// The arguments are appended, unless a shell command places them itself.
    pub fn command(&self, arguments: &[&OsStr]) -> Command {
        let mut command = match &self.invocation {
            Invocation::Direct(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]);
                command
            }
            Invocation::Shell(line) => {
                let script = if arguments.is_empty() { line.clone() } else { pass_arguments(line) };
                let mut command = Command::new("sh");
                command.args(["-c", &script, SHELL_NAME]);
                command
            }
        };
        command.args(arguments);
        command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        if let Start::Folder(folder) = &self.start {
            command.current_dir(folder);
        }
        command
    }
}

/// Whether `line` is like `./gen.py`, for an executable file that names its own interpreter.
fn is_call_of_script(line: &str) -> bool {
    let is_executable = fs::metadata(line).is_ok_and(|file| file.mode() & 0o100 != 0);
    line.contains('/') && is_executable && fs::read(line).is_ok_and(|text| text.starts_with(b"#!"))
}
