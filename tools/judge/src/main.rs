//! The command line of `judge.sh`.

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use hanoi_judge::options::{Options, Testdata};
use hanoi_judge::program::Program;
use hanoi_judge::stress::Stress;
use hanoi_judge::{list::list, listen::listen, report, run::limit_stack, scaffold};
use hanoi_project::build::{Profile, Source};
use hanoi_project::choice::{Choice, is_source};
use hanoi_project::manifest::Manifest;
use hanoi_project::problem::{Limits, Problem};
use hanoi_project::terminal::{display_path, exit_status, notice};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Judge all problems, or those named
#[derive(Parser)]
#[command(
    name = "./judge.sh",
    bin_name = "./judge.sh",
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true,
    after_help = "PROBLEM is a name (hanoi3), its judge's number (hdu2064), one case (hanoi3/sample) or a folder of cases.\n\
        SOURCE is any .rs, .c, .cpp or .py file. Alone, it is judged on the problem that its stem names,\n\
        and else on the cases beside it.\n\n\
        Exit status: 0 all accepted, 1 some verdict is not AC, 2 a broken set-up or call."
)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    /// Problems, then a source file in place of their solutions
    #[arg(value_name = "PROBLEM | SOURCE")]
    words: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Action {
    /// Build a solution, then run it on standard input
    Run {
        #[arg(value_name = "PROBLEM | SOURCE", required = true)]
        words: Vec<PathBuf>,
        /// Build with overflow checks or sanitizers
        #[arg(long)]
        debug: bool,
        #[command(flatten)]
        testdata: Testdata,
    },
    /// List the problems
    List(Testdata),
    /// Add a solution file and a problem folder for each name
    New {
        #[arg(value_name = "NAME", required = true)]
        names: Vec<String>,
    },
    /// Add problems, with samples and limits, from the Competitive Companion browser extension
    Listen {
        /// A port that the extension sends to
        #[arg(long, value_name = "N", default_value_t = 10043)]
        port: u16,
    },
    /// Judge generated cases against a reference
    Stress(Stress),
    // judge.sh hands the rest to other tools. They are here for the help.
    /// Write one verified Rust or C file for a judge
    Submit,
    /// Print library items, ready to paste
    Snippet,
    /// Draw the pegs after each move
    Show,
    /// Time the solutions and the tools
    Bench,
}

fn main() -> ExitCode {
    let Arguments { action, words, options } = Arguments::parse();
    let own_testdata = options.testdata.folder();
    mention_missing_solutions();
    exit_status(match action {
        None => judge(&words, &options),
        Some(Action::Stress(stress)) => stress.run(),
        Some(Action::Run { words, debug, testdata }) => {
            run(&testdata.folder(), &words, Profile::from_flag(debug))
        }
        Some(Action::List(testdata)) => list(&testdata.folder()).map(|()| true),
        Some(Action::New { names }) => scaffold::new(&own_testdata, &names).map(|()| true),
        Some(Action::Listen { port }) => listen(&own_testdata, port).map(|()| true),
        Some(_) => Err(anyhow::anyhow!("call that command through judge.sh")),
    })
}

/// Cargo builds nothing while an entry outlives its file, and does not say how to mend that.
fn mention_missing_solutions() {
    for name in Manifest::read().map_or_default(|manifest| manifest.missing_solutions()) {
        notice(&format!(
            "note: the file of `{name}` is gone; delete its [[bin]] entry in Cargo.toml"
        ));
    }
}

fn judge(words: &[PathBuf], options: &Options) -> Result<bool> {
    let testdata = options.testdata.folder();
    let choices = if words.is_empty() {
        every_problem(&testdata)?
    } else {
        Choice::all(&testdata, words)?.into_iter().map(Ok).collect()
    };
    report::judge_all(choices, options)
}

/// A problem that does not open is an error of its own, which leaves the others to be judged.
fn every_problem(testdata: &Path) -> Result<Vec<Result<Choice>>> {
    let folders = Problem::folders(testdata)?;
    ensure!(
        !folders.is_empty(),
        "no cases: {} has no folder for a problem",
        display_path(testdata)
    );
    let choose = |folder: &PathBuf| Choice::whole(folder, folder.strip_prefix(testdata)?);
    Ok(folders.iter().map(choose).collect())
}

/// Becomes the program, with the stack that judging gives it and no other limit.
fn run(testdata: &Path, words: &[PathBuf], profile: Profile) -> Result<bool> {
    let choice = match words {
        [file] if is_source(testdata, file) => Choice::likeliest_for(testdata, file)?,
        _ => Some(Choice::one(testdata, words)?),
    };
    let source = match &choice {
        Some(choice) => choice.to_build()?,
        None => Source::new(&words[0]),
    };
    let program = Program::built(&source, source.build(profile)?);
    program.warnings().lines().for_each(notice);
    let mut command = program.command(&[]);
    limit_stack(&mut command, &choice.map_or_else(Limits::default, |choice| choice.problem.limits));
    Err(command.exec()).with_context(|| format!("cannot start {}", program.name))
}
