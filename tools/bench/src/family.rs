//! Every problem that has an oracle, on its statement's largest input and far beyond.

use crate::lab::{Lab, Words, Work, built};
use crate::table::row;
use crate::words;
use anyhow::{Context, Result};
use hanoi_oracle::PROBLEMS;
use hanoi_project::problem::Problem;
use hanoi_project::terminal::progress;
use std::time::Duration;

const QUERIES: usize = 100_000;

/// A solution's time on the largest input of its problem.
struct WorstCase {
    name: &'static str,
    time: Duration,
    share_of_limit: f64,
}

pub fn all(lab: &mut Lab) -> Result<()> {
    let mut worst_cases = Vec::new();
    for problem in PROBLEMS {
        let name = problem.name;
        progress(&format!("timing {name}"));
        let solution = words![built(format!("bin/{name}.rs"))?];
        let limit = Problem::open(&hanoi_project::root().join("testdata").join(name))?.limits.time;
        let time = time_on(lab, &solution, problem.largest())?;
        worst_cases.push(WorstCase { name, time, share_of_limit: time.div_duration_f64(limit) });
        if let Some(queries) = problem.queries(QUERIES) {
            row(name, "100,000 queries", time_on(lab, &solution, queries)?, &[])?;
        }
    }
    let slowest = worst_cases
        .iter()
        .max_by(|left, right| left.share_of_limit.total_cmp(&right.share_of_limit))
        .context("the oracle has no problems")?;
    let percent = 100.0 * slowest.share_of_limit;
    let note = format!("{percent:.1}% of its time limit, the most of any problem");
    row(slowest.name, "its largest input", slowest.time, &[note])
}

fn time_on(lab: &mut Lab, solution: &Words, text: String) -> Result<Duration> {
    let input = lab.write("input", [text])?;
    Ok(lab.median_times(&[solution], Work::Solve(&input))?[0])
}
