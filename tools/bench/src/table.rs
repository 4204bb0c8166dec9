//! The table's rows.

use anyhow::Result;
use hanoi_project::terminal::say;
use itertools::Itertools;
use std::time::Duration;

pub fn heading() -> Result<()> {
    say(
        "Medians: CPU time for solutions, wall time for tools. `oj 3x`: that takes 3 times as long.",
    )?;
    line("WHAT", "INPUT", "TIME", "BESIDE")
}

pub fn row(what: &str, input: &str, time: Duration, notes: &[String]) -> Result<()> {
    line(what, input, &format!("{:.1} ms", time.as_secs_f64() * 1000.0), &notes.iter().join(", "))
}

fn line(what: &str, input: &str, time: &str, notes: &str) -> Result<()> {
    say(format!("{what:<22}{input:<25}{time:>9}  {notes}").trim_end())
}

/// How many times as long a peer takes.
pub fn ratio(peer: &str, theirs: Duration, ours: Duration) -> String {
    let ratio = theirs.div_duration_f64(ours);
    let decimals = if ratio < 10.0 { 1 } else { 0 };
    format!("{peer} {ratio:.decimals$}x")
}
