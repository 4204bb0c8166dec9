//! A C, C++ or Python file that a person wrote, verified as it stands.

use super::verify::{Answers, Verifier};
use super::{Request, draft, language};
use anyhow::{Context, Result, ensure};
use hanoi_judge::program::Program;
use hanoi_project::build::{Language, Profile, Source};
use hanoi_project::terminal::{display_path, notice};
use std::fs;

pub fn submit(request: &Request) -> Result<bool> {
    let Request { arguments, choice, source, .. } = request;
    let problem = &choice.problem;
    ensure!(arguments.rustc.is_none(), "--rustc goes with a .rs file");
    language::ensure_accepted(request.language, problem)?;
    let text = fs::read(&source.file).with_context(|| display_path(&source.file))?;
    ensure!(text.len() as u64 <= problem.source_limit, draft::too_large(text.len(), 0, problem));
    let form_entry = language::form_entry(request.language, problem, None);
    if arguments.no_verify {
        return request.deliver(&text, "not verified", &form_entry).map(|()| true);
    }

    // The judge gets this file alone, without the headers or modules beside it.
    let scratch = tempfile::tempdir()?;
    let mut file = scratch.path().join(source.file.file_name().unwrap_or_default());
    if request.language == Language::C && language::takes_c_only_as_cpp(problem) {
        file.set_extension("cpp");
    }
    fs::write(&file, &text)?;
    let program = Source { file, ..source.clone() }.build(Profile::Release);
    let program = program.context("the file does not build alone, as the judge gets it")?;

    let reference = problem.reference.as_deref().map(Program::shell).transpose()?;
    let answers = reference
        .map(|program| Answers { name: "the reference", program: program.within(&problem.folder) });
    if !(Verifier { request, program: program.path(), answers }).passes()? {
        program.warnings.lines().for_each(notice);
        return Ok(false);
    }
    request.deliver(&text, "ready", &form_entry).map(|()| true)
}
