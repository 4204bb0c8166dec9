//! Which language a judge gets, and what its form calls it.

use anyhow::{Result, bail, ensure};
use hanoi_project::build::Language;
use hanoi_project::problem::Problem;

/// Rust, unless the judge's languages are known and it is not among them.
pub fn for_judge(problem: &Problem) -> Result<Language> {
    if problem.languages.is_empty() || name_on_judge(Language::Rust, problem).is_some() {
        return Ok(Language::Rust);
    }
    if name_on_judge(Language::C, problem).is_some() {
        return Ok(Language::C);
    }
    let languages = problem.languages.join(", ");
    bail!("{} lists neither Rust nor C, only {languages}; pass --lang", judge_name(problem))
}

/// Why [`for_judge`] chose it.
pub fn reason(language: Language, problem: &Problem) -> String {
    let judge = judge_name(problem);
    match (language, name_on_judge(language, problem)) {
        (_, None) => "writing Rust: the judge's languages are not known".into(),
        (Language::Rust, Some(_)) => format!("writing Rust: {judge} accepts it"),
        (_, Some(name)) if problem.may_take_other_languages => {
            format!("writing C: {judge} takes {name}; whether it takes Rust is not confirmed")
        }
        (_, Some(name)) => format!("writing C: {judge} lists {name}, and not Rust"),
    }
}

pub fn ensure_accepted(language: Language, problem: &Problem) -> Result<()> {
    ensure!(
        !is_refused(language, problem),
        "{} does not take {}; it lists {}",
        judge_name(problem),
        usual_name(language),
        problem.languages.join(", ")
    );
    Ok(())
}

pub fn takes_c_only_as_cpp(problem: &Problem) -> bool {
    let name = name_on_judge(Language::C, problem);
    name.is_some() && name == name_on_judge(Language::Cpp, problem)
}

/// What to choose in the judge's form.
pub fn form_entry(language: Language, problem: &Problem, edition: Option<&str>) -> String {
    let name = name_on_judge(language, problem);
    let mut entry = name.unwrap_or(usual_name(language)).to_string();
    entry.extend(edition.map(|edition| format!(", edition {edition}")));
    if is_refused(language, problem) {
        let languages = problem.languages.join(", ");
        entry += &format!(", which this judge does not list (it lists {languages})");
    } else if name.is_none() && !problem.languages.is_empty() {
        entry += ", if this judge takes it, which is not confirmed";
    }
    entry
}

pub fn judge_name(problem: &Problem) -> &str {
    problem.judge.as_deref().unwrap_or("the judge")
}

fn is_refused(language: Language, problem: &Problem) -> bool {
    let is_list_whole = !problem.may_take_other_languages && !problem.languages.is_empty();
    is_list_whole && name_on_judge(language, problem).is_none()
}

fn usual_name(language: Language) -> &'static str {
    match language {
        Language::Rust => "Rust",
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Python => "Python",
    }
}

/// The best of the judge's languages for such a file. Beside GCC and G++, a plain C or C++ is most
/// likely Microsoft's compiler, which we do not test.
fn name_on_judge(language: Language, problem: &Problem) -> Option<&str> {
    let words: &[&str] = match language {
        Language::Rust => &["rust"],
        Language::C => &["gcc", "g++", "c", "c++", "cpp"],
        Language::Cpp => &["g++", "c++", "cpp"],
        Language::Python => &["python", "pypy"],
    };
    let recommended = problem.site.and_then(|site| site.c_language);
    let recommended = recommended.filter(|_| language == Language::C);
    recommended.or(words.iter().find_map(|word| find_language(problem, word)))
}

/// The first of the judge's languages that has `word` in its name, as "GNU C11" has "c".
fn find_language<'a>(problem: &'a Problem, word: &str) -> Option<&'a str> {
    let is_separator = |character: char| !character.is_alphabetic() && !"+#".contains(character);
    let has_word =
        |name: &&String| name.to_lowercase().split(is_separator).any(|part| part == word);
    problem.languages.iter().find(has_word).map(String::as_str)
}
