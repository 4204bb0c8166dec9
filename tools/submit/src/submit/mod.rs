//! From a solution to a file that was measured, compiled and judged.

mod destination;
mod draft;
mod language;
mod rust_check;
mod seal;
mod verify;

use crate::c::sysroot;
use crate::rust::{Bundle, BundleOptions};
use crate::solution::Solution;
use anyhow::{Result, ensure};
use destination::Destination;
use draft::{Compiled, Draft};
use hanoi_judge::options::Testdata;
use hanoi_project::build::{self, Profile, Source};
use hanoi_project::cargo::{Libraries, rustc_of_project};
use hanoi_project::choice::Choice;
use hanoi_project::interrupt;
use hanoi_project::problem::Problem;
use hanoi_project::terminal::display_path;
use language::Language;
use std::path::{Path, PathBuf};
use verify::Verifier;

/// Write one verified Rust or C file for a judge
#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, or a folder of cases. Or SOURCE alone, for the problem that its stem names
    problem: PathBuf,
    /// A .rs file in place of the problem's solution
    source: Option<PathBuf>,
    /// By default, one that the problem's judge accepts
    #[arg(long = "lang")]
    language: Option<Language>,
    /// The compiler that verifies a Rust file or makes a C file
    #[arg(long, value_name = "PATH", conflicts_with = "keep_imports")]
    rustc: Option<PathBuf>,
    /// In place of target/submit/; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    testdata: Testdata,
    /// Leave every crate but ours as an import, for AtCoder
    #[arg(long)]
    keep_imports: bool,
    /// Neither compile nor judge the file
    #[arg(long)]
    no_verify: bool,
}

/// What the arguments ask for, with every default filled in.
struct Request {
    problem: Problem,
    /// The folder of the cases that the file must pass.
    cases: PathBuf,
    source: Source,
    language: Language,
    destination: Destination,
}

impl Arguments {
    /// Gives false if the file failed a case or a generated input.
    pub fn run(&self) -> Result<bool> {
        interrupt::catch()?;
        let request = self.request()?;
        let Request { problem, destination, .. } = &request;
        if self.language.is_none() {
            destination.report(&request.language.reason(problem))?;
        }
        if request.language == Language::C {
            // First, so that a missing `rust-src` does not come as news after the other builds.
            sysroot::for_compiler(self.rustc.as_deref().unwrap_or(&rustc_of_project()?))?;
        }

        let native = request.source.build(Profile::Release)?;
        let libraries = Libraries::build()?;
        let scratch = tempfile::tempdir()?;
        let solution = self.solution(&request, &libraries, scratch.path())?;
        let draft = Draft::new(request.language, &solution, problem)?;

        let compiled = if self.no_verify { None } else { Some(draft.compile()?) };
        if let Some(Compiled { program, .. }) = &compiled {
            let verifier = Verifier { problem, program, native: native.path(), destination };
            if !verifier.passes(&request.cases)? {
                destination.report("nothing was written")?;
                return Ok(false);
            }
        }

        interrupt::check()?;
        destination.write(&draft.text)?;
        report_success(&request, &draft, compiled.as_ref(), solution.edition)?;
        Ok(true)
    }

    fn request(&self) -> Result<Request> {
        let mut words = vec![self.problem.clone()];
        words.extend(self.source.clone());
        let choice = Choice::one(&self.testdata.folder(), &words)?;
        let cases = choice.folder_of_cases()?;
        let source = choice.to_build()?;
        ensure!(
            build::Language::of(&source.file) == Some(build::Language::Rust),
            "submit takes a .rs file; {} can be sent as it is",
            display_path(&source.file)
        );

        let problem = choice.problem;
        let language = match self.language {
            Some(language) => language,
            None => Language::for_judge(&problem)?,
        };
        ensure!(
            !self.keep_imports || language == Language::Rust,
            "--keep-imports goes with --lang rust"
        );
        let default_name = format!("{}.{}", problem.name, language.extension());
        let destination = Destination::new(self.output.as_deref(), &default_name)?;
        Ok(Request { problem, cases, source, language, destination })
    }

    fn solution<'a>(
        &'a self,
        request: &'a Request,
        libraries: &'a Libraries,
        scratch: &'a Path,
    ) -> Result<Solution<'a>> {
        let Request { problem, source, .. } = request;
        let native_edition = source.edition.as_ref().unwrap_or(&libraries.ours().edition);
        let edition = match request.language {
            Language::Rust => problem.edition.as_ref().unwrap_or(native_edition),
            Language::C => native_edition,
        };
        let options = BundleOptions { keep_imports: self.keep_imports, cfgs: &problem.rust_cfgs };
        Ok(Solution {
            source: &source.file,
            bundle: Bundle::new(&source.file, libraries, &options)?,
            rustc: self.rustc.as_ref().unwrap_or(&libraries.rustc),
            edition,
            native_edition,
            cfgs: &problem.rust_cfgs,
            imports: if self.keep_imports { import_options(libraries) } else { Vec::new() },
            scratch,
        })
    }
}

/// The options with which rustc finds every crate but ours.
fn import_options(libraries: &Libraries) -> Vec<String> {
    let ours = format!("--extern={}=", libraries.ours().name);
    let finds_crate =
        |option: &&String| option.starts_with("-L") || option.starts_with("--extern=");
    let options = libraries.options.iter().filter(finds_crate);
    options.filter(|option| !option.starts_with(&ours)).cloned().collect()
}

fn report_success(
    request: &Request,
    draft: &Draft,
    compiled: Option<&Compiled>,
    edition: &str,
) -> Result<()> {
    let Request { problem, destination, language, .. } = request;
    let mut state = String::from("not verified");
    if let Some(compiled) = compiled {
        destination.report(&compiled.description())?;
        state = compiled.readiness();
    }
    let size = format!("{} bytes of {}", draft.text.len(), problem.source_limit);
    let address = problem.url.as_deref().unwrap_or("(no `url` in problem.toml)");
    destination.report(&format!("{state}: {destination} ({size})"))?;
    destination.report(&format!("submit at: {address}"))?;
    destination.report(&format!("language: {}", language.form_entry(problem, edition)))
}
