//! `./judge.sh list`: a table of the problems and their judges.

use anyhow::Result;
use hanoi_project::problem::Problem;
use hanoi_project::terminal::{say, visible};
use itertools::Itertools;
use std::path::Path;

const COLUMNS: usize = 5;
const HEADINGS: [&str; COLUMNS] = ["PROBLEM", "JUDGE", "LANGUAGES", "ADDRESS", "TITLE"];
/// A longer cell sticks out, so that it does not push the other rows off the screen.
const MAX_COLUMN_WIDTH: usize = 200;

type Row = [String; COLUMNS];

/// Prints a row for each problem in `testdata`.
pub fn list(testdata: &Path) -> Result<()> {
    let mut rows = vec![HEADINGS.map(String::from)];
    for folder in Problem::folders(testdata)? {
        rows.push(row_of(Problem::open(&folder)?));
    }
    print_aligned(&rows)
}

fn row_of(problem: Problem) -> Row {
    let languages = languages_of(&problem);
    let cells = [Some(problem.name), problem.judge, languages, problem.url, problem.title];
    cells.map(|cell| visible(cell.as_deref().unwrap_or("-").as_bytes()))
}

fn languages_of(problem: &Problem) -> Option<String> {
    if problem.languages.is_empty() {
        return None;
    }
    let mut text = problem.languages.join(", ");
    if problem.may_take_other_languages && !text.contains("Rust") {
        text += " (Rust not confirmed)";
    }
    Some(text)
}

fn print_aligned(rows: &[Row]) -> Result<()> {
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row[column].chars().count()).max();
        widest.unwrap_or(0).min(MAX_COLUMN_WIDTH)
    });
    for row in rows {
        let mut cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}"));
        say(cells.join("  ").trim_end())?;
    }
    Ok(())
}
