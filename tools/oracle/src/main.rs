//! The commands that `problem.toml` and CI call.

use anyhow::{Context, Result, bail};
use hanoi_oracle::{PROBLEMS, Problem, Ruling, find};
use std::io::Write;
use std::process::ExitCode;
use std::{env, fs, io};

const USAGE: &str = "expected `list`, `generate PROBLEM SEED SIZE`, `solve PROBLEM` or \
                     `check PROBLEM INPUT OUTPUT ANSWER`";

// The judge reads the first two exit statuses as a checker's verdicts, and any other as a fault.
const WRONG_ANSWER: u8 = 1;
const PRESENTATION_ERROR: u8 = 2;
const FAULT: u8 = 3;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    run(&arguments).unwrap_or_else(|error| {
        eprintln!("hanoi-oracle: {error:#}");
        ExitCode::from(FAULT)
    })
}

fn run(arguments: &[&str]) -> Result<ExitCode> {
    let text = match *arguments {
        ["list"] => PROBLEMS.iter().map(|problem| format!("{}\n", problem.name)).collect(),
        ["generate", name, seed, size] => {
            let seed = seed.parse().context("the seed must be a whole number")?;
            let size = size.parse().context("the size must be a whole number")?;
            find(name)?.generate(seed, size)
        }
        ["solve", name] => find(name)?.solve(&io::read_to_string(io::stdin())?)?,
        ["check", name, input, output, answer] => return check(find(name)?, input, output, answer),
        _ => bail!(USAGE),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn check(
    problem: &Problem,
    input_file: &str,
    output_file: &str,
    answer_file: &str,
) -> Result<ExitCode> {
    let input = read_lossily(input_file)?;
    let output = read_lossily(output_file)?;
    let answer = read_lossily(answer_file)?;
    match problem.check(&input, &output, &answer)? {
        Ruling::Accepted => Ok(ExitCode::SUCCESS),
        Ruling::Wrong(reason) => {
            eprintln!("{reason}");
            Ok(ExitCode::from(WRONG_ANSWER))
        }
        Ruling::Layout => {
            eprintln!("the words are right, but not their lines");
            Ok(ExitCode::from(PRESENTATION_ERROR))
        }
    }
}

/// A wrong program may print any bytes, which must give a verdict and not a fault.
fn read_lossily(file: &str) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {file:?}"))?;
    Ok(String::from_utf8_lossy_owned(bytes))
}
