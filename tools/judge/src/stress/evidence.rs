//! Shows and saves an input on which something failed.

use super::helpers::Breakdown;
use super::search::Failure;
use crate::excerpt::head;
use crate::options::Options;
use crate::report::{print_details, print_verdict};
use crate::save;
use anyhow::{Error, Result, anyhow, bail};
use hanoi_project::choice::Choice;
use hanoi_project::interrupt;
use hanoi_project::terminal::{complain, display_path, say, visible};
use itertools::Itertools;
use std::path::{Path, PathBuf};

const LINES_SHOWN: usize = 20;

/// Where the inputs of the problem `name` go that its own folder does not take.
pub fn spare_folder(name: &Path) -> PathBuf {
    hanoi_project::target().join("stress").join(name)
}

/// Saves the case in `folder`, among the problem's own, and prints all about it.
pub fn report_failure(
    failure: &Failure,
    folder: &Path,
    choice: &Choice,
    options: &Options,
) -> Result<()> {
    let Failure { case, outcome } = failure;
    let mut folders = vec![folder.to_path_buf()];
    folders.extend(fallback_folders(choice));
    // Where sources share a folder, a plain `stress_1` would be a case of them all.
    let stem = match choice.source.as_deref().and_then(Path::file_stem) {
        Some(owner) if choice.is_shared => format!("{}_stress", owner.display()),
        _ => "stress".into(),
    };
    // Saving comes first, since printing fails once a pipe is closed.
    let saved = save_in_first(&folders, &stem, &[&case.input, &case.expected]);

    let name = visible(choice.problem.name.as_bytes());
    print_verdict(&format!("{name} (generator arguments: {} {})", case.seed, case.size), outcome)?;
    print_details(outcome)?;
    say("smallest failing input found:")?;
    // An input that is kept nowhere else is shown at length.
    let line_count = if saved.is_ok() { LINES_SHOWN } else { usize::MAX };
    for line in head(&case.input, line_count)? {
        say(format!("    {line}"))?;
    }
    let saved = saved?;
    say(format!("saved as {0}.in and {0}.out", display_path(&saved)))?;
    if saved.parent() == Some(folder) {
        let case_name = saved.strip_prefix(&choice.problem.folder)?;
        say(format!("run again: {}", options.command_for(choice, case_name)))?;
    }
    Ok(())
}

/// The error, with the input on which a helper broke. That input is no case of the problem.
pub fn describe_breakdown(breakdown: Breakdown, choice: &Choice) -> Error {
    let Breakdown { error, case } = breakdown;
    let Some(case) = case else { return error };
    // After Ctrl-C, the input is not to blame.
    if interrupt::check().is_err() {
        return error;
    }
    let whereabouts = match save_in_first(&fallback_folders(choice), "unjudged", &[&case.input]) {
        Ok(saved) => format!("saved as {}.in", display_path(&saved)),
        Err(_) => "which could not be saved".into(),
    };
    let lines = head(&case.input, LINES_SHOWN).unwrap_or_default();
    let input = lines.iter().map(|line| format!("    {line}")).join("\n");
    let cause = format!("{error:#}");
    anyhow!("{}\nthe input, {whereabouts}:\n{input}", cause.trim_end())
}

fn fallback_folders(choice: &Choice) -> [PathBuf; 2] {
    let name = &choice.problem.name;
    [spare_folder(name.as_ref()), std::env::temp_dir().join(format!("stress_{name}"))]
}

/// Saves the files in the first folder that takes them, and gives their path without an extension.
fn save_in_first(folders: &[PathBuf], stem: &str, files: &[&Path]) -> Result<PathBuf> {
    for folder in folders {
        match save::case(folder, stem, files) {
            Ok(name) => return Ok(folder.join(name)),
            Err(error) => complain(&error),
        }
    }
    bail!("the input could not be saved")
}
