//! What the judge must know about a shell command: whether it needs a shell at all, and where its
//! arguments go.

use anyhow::{Result, ensure};
use std::env;
use std::process::Command;

/// What the shell calls itself, by which its complaints are told from the program's.
pub const SHELL_NAME: &str = "judge.sh";
/// Characters that only a shell gives their meaning.
const SPECIAL_CHARACTERS: &str = "|&;<>(){}[]$`*?~#\\\n";
/// A command that ends with this comment asks for no arguments.
const NO_ARGUMENTS: &str = "# $1";

/// The program and its arguments, if `line` is no more than that.
pub fn split_simple_command(line: &str) -> Option<Vec<String>> {
    if line.contains(|character| SPECIAL_CHARACTERS.contains(character)) {
        return None;
    }
    let words = shlex::split(line)?;
    let program = words.first()?;
    let is_assignment = program.contains('=');
    let may_be_builtin = !program.contains('/') && !is_installed(program);
    if is_assignment || may_be_builtin {
        return None;
    }
    Some(words)
}

/// Whether `name` is on the `PATH`.
pub fn is_installed(name: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(name).is_file())
}

pub fn check_syntax(line: &str) -> Result<()> {
    let output = Command::new("sh").args(["-nc", line]).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{line}` is not a shell command: {complaint}");
    Ok(())
}

/// `line` with `"$@"` after its last word, unless it places its arguments itself.
pub fn pass_arguments(line: &str) -> String {
    let scan = Scan::of(line);
    let (code, rest) = line.split_at(scan.end_of_last_word);
    if scan.uses_arguments || rest.trim_start_matches([' ', '\t', ';']) == NO_ARGUMENTS {
        return line.into();
    }
    format!("{code} \"$@\"{rest}")
}

/// What one pass over a command finds.
struct Scan {
    /// Whether the shell expands a `$1`, a `$@` or the like. In single quotes, they are awk's.
    uses_arguments: bool,
    /// After this offset come only blanks, semicolons and comments.
    end_of_last_word: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    BetweenWords,
    Word,
    SingleQuotes,
    DoubleQuotes,
    Comment,
}

impl Scan {
    fn of(line: &str) -> Self {
        use Context::{BetweenWords, Comment, DoubleQuotes, SingleQuotes, Word};
        let mut scan = Self { uses_arguments: false, end_of_last_word: 0 };
        let mut context = BetweenWords;
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            context = match (context, character) {
                (Comment, '\n') => BetweenWords,
                (Comment, _) | (BetweenWords, '#') => Comment,
                (SingleQuotes, '\'') | (DoubleQuotes, '"') => Word,
                (SingleQuotes, _) => SingleQuotes,
                (DoubleQuotes, _) | (_, '"') => DoubleQuotes,
                (_, '\'') => SingleQuotes,
                (_, ' ' | '\t' | '\n' | ';') => BetweenWords,
                _ => Word,
            };
            match (context, character) {
                (BetweenWords | Comment, _) => continue,
                (Word | DoubleQuotes, '\\') => _ = characters.next(),
                (Word | DoubleQuotes, '$') => {
                    scan.uses_arguments |= names_an_argument(characters.as_str());
                }
                _ => {}
            }
            scan.end_of_last_word = line.len() - characters.as_str().len();
        }
        scan
    }
}

fn names_an_argument(after_dollar: &str) -> bool {
    let name = after_dollar.trim_prefix('{');
    name.starts_with(|first| matches!(first, '1'..='9' | '@' | '*'))
}
