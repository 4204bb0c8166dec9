//! From a solution to a file that was measured, compiled and judged.

mod as_written;
mod destination;
mod draft;
mod generated;
mod language;
mod rust_check;
mod seal;
mod verify;

use anyhow::{Result, ensure};
use destination::Destination;
use hanoi_judge::options::Testdata;
use hanoi_project::build::{Language, Source};
use hanoi_project::choice::Choice;
use hanoi_project::interrupt;
use std::path::PathBuf;

/// Write one verified Rust or C file for a judge, or verify your own C, C++ or Python
#[derive(clap::Args)]
pub struct Arguments {
    /// A problem, or a folder of cases. Or SOURCE alone, for its own cases
    problem: PathBuf,
    /// A file in place of the problem's solution
    source: Option<PathBuf>,
    /// What to make of a Rust solution; by default, one that the problem's judge accepts
    #[arg(long = "lang")]
    language: Option<Output>,
    /// The compiler that verifies a Rust file or makes a C file
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// In place of target/submit/; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    testdata: Testdata,
    /// Leave published crates as imports, for a judge that has more of them than we know
    #[arg(long)]
    keep_imports: bool,
    /// Neither compile nor judge the file
    #[arg(long)]
    no_verify: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Output {
    Rust,
    C,
}

/// What the arguments ask for, with every default filled in.
struct Request<'a> {
    arguments: &'a Arguments,
    choice: Choice,
    source: Source,
    /// That of the file to send.
    language: Language,
    destination: Destination,
}

impl Arguments {
    /// Gives false if the file failed a case or a generated input.
    pub fn run(&self) -> Result<bool> {
        interrupt::catch()?;
        let words = Vec::from_iter([self.problem.clone()].into_iter().chain(self.source.clone()));
        let choice = Choice::one(&self.testdata.folder(), &words)?;
        choice.folder_of_cases()?;
        let source = choice.to_build()?;

        let written_in = Language::of(&source.file).unwrap_or(Language::Rust);
        let is_rust = written_in == Language::Rust;
        let language = match self.language {
            Some(Output::Rust) => Language::Rust,
            Some(Output::C) => Language::C,
            None if is_rust => language::for_judge(&choice.problem)?,
            None => written_in,
        };
        ensure!(is_rust || language == written_in, "--lang makes that language of a .rs file only");
        ensure!(
            !self.keep_imports || language == Language::Rust,
            "--keep-imports goes with --lang rust"
        );

        let destination = match &self.output {
            Some(path) => Destination::named(path)?,
            None if is_rust => Destination::usual(&choice.problem.name, language),
            None => Destination::Source(source.file.clone()),
        };
        let request = Request { arguments: self, choice, source, language, destination };
        if is_rust { generated::submit(&request) } else { as_written::submit(&request) }
    }
}

impl Request<'_> {
    /// Writes the file, and says where to send it. `state` is what the report calls it.
    fn deliver(&self, text: &[u8], state: &str, form_entry: &str) -> Result<()> {
        let Self { choice: Choice { problem, .. }, destination, .. } = self;
        interrupt::check()?;
        destination.write(text)?;
        let size = format!("{} bytes of {}", text.len(), problem.source_limit);
        let address = problem.url.as_deref().unwrap_or("(no `url` in problem.toml)");
        destination.report(&format!("{state}: {destination} ({size})"))?;
        destination.report(&format!("submit at: {address}"))?;
        destination.report(&format!("language: {form_entry}"))
    }
}
