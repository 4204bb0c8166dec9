//! A verdict on an output, and the steps that checkers share.

use anyhow::{Result, bail};

/// A checker's verdict.
#[derive(Debug, PartialEq, Eq)]
pub enum Ruling {
    Accepted,
    /// The output is wrong, for this reason.
    Wrong(String),
    /// The output has the right words in another layout.
    Layout,
}

/// Compares two texts. Blanks at line ends, and blank lines at the end, do not count.
pub(crate) fn compare(output: &str, answer: &str) -> Ruling {
    if trimmed_lines(output).eq(trimmed_lines(answer)) {
        Ruling::Accepted
    } else if output.split_whitespace().eq(answer.split_whitespace()) {
        Ruling::Layout
    } else {
        Ruling::Wrong("the output is not the expected one".into())
    }
}

fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// Rules on a legal way to the goal, of `made` moves. `well_laid_out` is that same way as the
/// statement would have it printed.
pub(crate) fn rule_on_way(
    output: &str,
    well_laid_out: &str,
    made: usize,
    fewest: usize,
) -> Result<Ruling> {
    if made < fewest {
        bail!("the expected answer has {fewest} moves, but {made} are enough");
    }
    if made > fewest {
        return Ok(Ruling::Wrong(format!("{made} moves, but {fewest} are enough")));
    }
    Ok(compare(output, well_laid_out))
}
