//! Which language a judge gets, and what its form calls it.

use anyhow::{Result, bail};
use hanoi_project::problem::Problem;

/// The names under which a judge takes a C file, from the best. Beside GCC and G++, a plain C or
/// C++ is most likely Microsoft's compiler, which we do not test.
const NAMES_FOR_C: [&str; 5] = ["gcc", "g++", "c", "c++", "cpp"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    /// Rust, unless the judge's languages are known and it is not among them.
    pub fn for_judge(problem: &Problem) -> Result<Self> {
        if problem.languages.is_empty() || Self::Rust.name_on_judge(problem).is_some() {
            return Ok(Self::Rust);
        }
        if Self::C.name_on_judge(problem).is_some() {
            return Ok(Self::C);
        }
        let languages = problem.languages.join(", ");
        bail!("{} lists neither Rust nor C, only {languages}; pass --lang", judge_name(problem))
    }

    /// Why [`Self::for_judge`] chose it.
    pub fn reason(self, problem: &Problem) -> String {
        let judge = judge_name(problem);
        match (self, self.name_on_judge(problem)) {
            (_, None) => "writing Rust: the judge's languages are not known".into(),
            (Self::Rust, Some(_)) => format!("writing Rust: {judge} accepts it"),
            (Self::C, Some(name)) if problem.is_rust_unconfirmed => {
                format!("writing C: {judge} takes {name}; whether it takes Rust is not confirmed")
            }
            (Self::C, Some(name)) => format!("writing C: {judge} lists {name}, and not Rust"),
        }
    }

    /// What to choose in the judge's form.
    pub fn form_entry(self, problem: &Problem, edition: &str) -> String {
        let name = self.name_on_judge(problem);
        let entry = match self {
            Self::Rust => format!("{}, edition {edition}", name.unwrap_or("Rust")),
            Self::C => name.unwrap_or("C").into(),
        };
        if name.is_some() || problem.languages.is_empty() {
            return entry;
        }
        if self == Self::Rust && problem.is_rust_unconfirmed {
            return format!("{entry}, if this judge takes it, which is not confirmed");
        }
        let languages = problem.languages.join(", ");
        format!("{entry}, which this judge does not list (it lists {languages})")
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::C => "c",
        }
    }

    /// The best of the judge's languages for such a file.
    fn name_on_judge(self, problem: &Problem) -> Option<&str> {
        match self {
            Self::Rust => find_language(problem, "rust"),
            Self::C => {
                let recommended = problem.site.and_then(|site| site.c_language);
                recommended.or(NAMES_FOR_C.iter().find_map(|name| find_language(problem, name)))
            }
        }
    }
}

/// The first of the judge's languages that has `word` in its name, as "GNU C11" has "c".
fn find_language<'a>(problem: &'a Problem, word: &str) -> Option<&'a str> {
    let is_separator = |character: char| !character.is_alphabetic() && !"+#".contains(character);
    let has_word =
        |name: &&String| name.to_lowercase().split(is_separator).any(|part| part == word);
    problem.languages.iter().find(has_word).map(String::as_str)
}

fn judge_name(problem: &Problem) -> &str {
    problem.judge.as_deref().unwrap_or("the judge")
}
