//! A Rust solution as one file of Rust or of C.

use super::draft::{Compiled, Draft};
use super::verify::{Answers, Verifier};
use super::{Request, language, rust_check};
use crate::c::sysroot;
use crate::rust::{Bundle, BundleOptions};
use crate::solution::Solution;
use anyhow::{Result, ensure};
use hanoi_judge::program::Program;
use hanoi_project::build::{Executable, Language, Profile};
use hanoi_project::cargo::{Libraries, Library, Toolchain};
use hanoi_project::judges::{JudgesCrates, Site};
use hanoi_project::problem::Problem;
use hanoi_project::terminal::{complain, display_path};
use std::path::Path;

pub fn submit(request: &Request) -> Result<bool> {
    let Request { arguments, choice, language, destination, .. } = request;
    let problem = &choice.problem;
    let crates = problem.site.map_or(JudgesCrates::UNKNOWN, Site::crates);
    ensure!(
        !arguments.keep_imports || crates.has_more,
        "--keep-imports is for a judge whose crates we do not all know, and {} is not one",
        language::judge_name(problem)
    );
    if arguments.language.is_none() {
        destination.report(&language::reason(*language, problem))?;
    }
    let toolchain = match &arguments.rustc {
        Some(rustc) => Toolchain::at(rustc)?,
        None => Toolchain::of_project()?.for_any_folder(),
    };
    if *language == Language::C {
        // First, so that a missing `rust-src` does not come as news after the other builds.
        sysroot::for_compiler(&toolchain)?;
    }

    let native = request.source.build(Profile::Release)?;
    let scratch = tempfile::tempdir()?;
    let solution = bundle(request, crates, toolchain, &native, scratch.path())?;
    let draft = Draft::new(*language, &solution, problem)?;

    let mut state = "not verified";
    if !arguments.no_verify {
        let Compiled { program, compiler, unchecked } = draft.compile()?;
        let answers = Answers { name: "the native build", program: Program::file(native.path()) };
        if !(Verifier { request, program: &program, answers: Some(answers) }).passes()? {
            destination.report("nothing was written")?;
            return Ok(false);
        }
        destination.report(&format!("verified with {compiler}"))?;
        unchecked.iter().try_for_each(|line| destination.report(line))?;
        state = if unchecked.is_some() { "written" } else { "ready" };
    }
    let edition = (*language == Language::Rust).then_some(&*solution.edition);
    let form_entry = language::form_entry(*language, problem, edition);
    request.deliver(draft.text.as_bytes(), state, &form_entry)?;
    if *language == Language::C {
        mention_textbook_solution(request)?;
    }
    Ok(true)
}

/// The bundle, with the compiler and the edition that suit it best.
fn bundle<'a>(
    request: &'a Request,
    crates: JudgesCrates,
    toolchain: Toolchain,
    native: &Executable,
    scratch: &'a Path,
) -> Result<Solution<'a>> {
    let Request { arguments, choice, source, language, .. } = request;
    let problem = &choice.problem;
    let is_on_judge = |library: &Library| {
        let is_there = crates.has(&library.package, &library.version);
        *language == Language::Rust
            && library.is_from_registry()
            && is_there.unwrap_or(arguments.keep_imports)
    };
    let libraries = Libraries::build()?;
    let options = BundleOptions { is_on_judge: &is_on_judge, cfgs: &problem.rust_cfgs };
    let bundle = Bundle::new(&source.file, &libraries, &options)?;
    let mut solution = Solution {
        source: &source.file,
        imports: libraries.options_for(&bundle.imported_crates),
        bundle,
        toolchain,
        edition: native.edition.clone().unwrap_or_default(),
        cfgs: &problem.rust_cfgs,
        scratch,
    };
    if arguments.rustc.is_some() {
        solution.imports = imports_for(&solution.toolchain, &solution.bundle)?;
    } else if *language == Language::Rust && !arguments.no_verify {
        take_judges_compiler(&mut solution, problem)?;
    }
    // A crate of the user's may need a later edition than the solution does.
    if let Some(later) = source.editions.iter().find(|edition| **edition > solution.edition)
        && solution.bundle.editions.contains(later)
        && solution.check_bundle().is_err()
    {
        solution.edition = later.clone();
    }
    Ok(solution)
}

/// Leaves the solution as it is if that compiler cannot be had, or cannot build our crates.
fn take_judges_compiler(solution: &mut Solution, problem: &Problem) -> Result<()> {
    if solution.toolchain.release() == problem.rust_version {
        return Ok(());
    }
    let Some(rustc) = rust_check::judges_compiler(problem, &solution.bundle.text)? else {
        return Ok(());
    };
    let toolchain = Toolchain::at(&rustc)?;
    match imports_for(&toolchain, &solution.bundle) {
        Ok(imports) => (solution.toolchain, solution.imports) = (toolchain, imports),
        Err(error) => complain(&error.context(format!("with {}", toolchain.name()))),
    }
    Ok(())
}

/// A compiler can use only the crates that it has built itself.
fn imports_for(toolchain: &Toolchain, bundle: &Bundle) -> Result<Vec<String>> {
    if bundle.imported_crates.is_empty() {
        return Ok(Vec::new());
    }
    Ok(Libraries::build_with(toolchain.clone())?.options_for(&bundle.imported_crates))
}

/// Nobody can read the C that we make, and some contests forbid it.
fn mention_textbook_solution(request: &Request) -> Result<()> {
    let root = hanoi_project::root();
    let Problem { name, folder, .. } = &request.choice.problem;
    let file = root.join(format!("tests/textbook/{name}.c"));
    if *folder != root.join("testdata").join(name) || !file.is_file() {
        return Ok(());
    }
    request
        .destination
        .report(&format!("or send this short C, which people can read: {}", display_path(&file)))
}
