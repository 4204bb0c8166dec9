//! What the extension says about one problem.

use crate::clean::write_clean;
use crate::scaffold::{NewProblem, Sample};
use anyhow::Result;
use hanoi_project::judges;
use hanoi_project::settings::{Megabytes, Seconds};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    #[serde(rename = "name")]
    pub title: String,
    /// The page that was open. It may show a whole contest.
    pub url: String,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MB.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

/// Where a solution reads or writes.
#[derive(Deserialize)]
struct Stream {
    /// `stdin`, `stdout`, `file` or `regex`.
    #[serde(rename = "type")]
    kind: String,
}

/// The problems that one click sends.
#[derive(Deserialize)]
struct Batch {
    id: String,
    size: u64,
}

impl Message {
    /// What keeps us from judging the problem, if anything does.
    pub fn obstacle(&self) -> Option<&'static str> {
        let mut streams = self.input.iter().chain(&self.output);
        if self.interactive == Some(true) {
            Some("it is interactive")
        } else if streams.any(|stream| !matches!(stream.kind.as_str(), "stdin" | "stdout")) {
            Some("it reads or writes files")
        } else {
            None
        }
    }

    /// What its judge calls the problem, such as `hdu2064`.
    pub fn number(&self) -> Option<String> {
        judges::number(&self.url, &self.title)
    }

    /// An id that the problems of one contest share, if this one was sent with others.
    pub fn contest_id(&self) -> Option<&str> {
        let batch = self.batch.as_ref().filter(|batch| batch.size > 1)?;
        Some(&batch.id)
    }

    /// The samples, with the line ends that a judge would give them.
    pub fn samples(&self) -> Result<Vec<Sample>> {
        let clean = |sample: &Sample| {
            Ok(Sample { input: clean_text(&sample.input)?, output: clean_text(&sample.output)? })
        };
        self.tests.iter().map(clean).collect()
    }

    /// A limit that is missing or out of range is left to its default.
    pub fn to_new_problem(&self, name: String) -> Result<NewProblem> {
        Ok(NewProblem {
            name,
            title: self.title.clone(),
            url: Some(self.url.clone()).filter(|url| !url.is_empty()),
            time_limit: self.time_limit.and_then(|limit| Seconds::new(limit / 1000.0).ok()),
            memory_limit: self.memory_limit.and_then(|limit| Megabytes::new(limit).ok()),
            samples: self.samples()?,
        })
    }
}

fn clean_text(text: &str) -> Result<String> {
    let mut bytes = Vec::new();
    // A page shows its spaces as no-break spaces, which the judge's own data does not have.
    write_clean(text.replace('\u{a0}', " ").as_bytes(), &mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}
