//! The files of a new problem: its solution, its folder of cases and its entry in `Cargo.toml`.

mod names;

pub(crate) use names::TakenNames;

use crate::save::{Draft, append};
use anyhow::Result;
use hanoi_project::interrupt;
use hanoi_project::manifest::Manifest;
use hanoi_project::problem::Limits;
use hanoi_project::settings::{Megabytes, Seconds};
use hanoi_project::terminal::{display_path, front_door, megabytes, say, visible};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// What is known of a problem before it has any files.
pub(crate) struct NewProblem {
    pub name: String,
    pub title: String,
    pub url: Option<String>,
    pub time_limit: Option<Seconds>,
    pub memory_limit: Option<Megabytes>,
    pub samples: Vec<Sample>,
}

#[derive(Deserialize)]
pub(crate) struct Sample {
    pub input: String,
    pub output: String,
}

/// `./judge.sh new`: makes a blank problem of each name, and says what to do next.
pub fn new(testdata: &Path, names: &[String]) -> Result<()> {
    // From here on, Ctrl-C waits until the files are whole.
    interrupt::catch()?;
    let problems: Vec<NewProblem> = names.iter().map(|name| NewProblem::blank(name)).collect();
    create(testdata, &problems)?;
    for name in names {
        let solution = display_path(&solution_path(name));
        let folder = display_path(&testdata.join(name));
        say(format!("1. Write the solution in {solution}"))?;
        say(format!("2. Save a sample as {folder}/sample.in and {folder}/sample.out"))?;
        say(format!("3. Run {} {name}", front_door()))?;
    }
    Ok(())
}

/// Writes the files of all the problems, or of none.
pub(crate) fn create(testdata: &Path, problems: &[NewProblem]) -> Result<()> {
    let mut taken = TakenNames::read(testdata)?;
    let mut draft = Draft::default();
    for problem in problems {
        taken.claim(&problem.name)?;
        problem.write_files(testdata, &mut draft)?;
    }
    let entries: String = problems.iter().map(NewProblem::manifest_entry).collect();
    append(&Manifest::path(), &entries)?;
    draft.keep();
    Ok(())
}

/// Where the solution of a new problem goes.
pub(crate) fn solution_path(name: &str) -> PathBuf {
    hanoi_project::root().join(format!("bin/{name}.rs"))
}

impl NewProblem {
    fn blank(name: &str) -> Self {
        Self {
            name: name.into(),
            title: name.into(),
            url: None,
            time_limit: None,
            memory_limit: None,
            samples: Vec::new(),
        }
    }

    fn write_files(&self, testdata: &Path, draft: &mut Draft) -> Result<()> {
        let folder = testdata.join(&self.name);
        draft.write(&folder.join("problem.toml"), self.settings().as_bytes())?;
        draft.write(&solution_path(&self.name), self.solution().as_bytes())?;
        for (number, sample) in (1..).zip(&self.samples) {
            draft.write(&folder.join(format!("sample_{number}.in")), sample.input.as_bytes())?;
            draft.write(&folder.join(format!("sample_{number}.out")), sample.output.as_bytes())?;
        }
        Ok(())
    }

    fn settings(&self) -> String {
        let url_line = match &self.url {
            Some(url) => format!("url = {}", toml_string(url)),
            None => r#"# url = "https://example.com/problem" # tells `submit` the judge"#.into(),
        };
        let default = Limits::default();
        format!(
            include_str!("../../templates/problem.toml"),
            title = toml_string(&self.title),
            url_line = url_line,
            seconds = self.time_limit.map_or(default.time.as_secs_f64(), |limit| limit.0),
            megabytes = self.memory_limit.map_or(megabytes(default.memory), |limit| limit.0)
        )
    }

    fn solution(&self) -> String {
        let heading = match &self.url {
            Some(url) => format!("{}: <{url}>", self.title),
            None => format!("{}: the problem and its address.", self.title),
        };
        // A line end in the title would end the comment, so it is spelled out.
        let heading = visible(heading.as_bytes());
        format!("//! {heading}\n{}", include_str!("../../templates/solution.rs"))
    }

    fn manifest_entry(&self) -> String {
        let name = &self.name;
        format!("\n[[bin]]\nname = \"{name}\"\npath = \"bin/{name}.rs\"\n")
    }
}

fn toml_string(text: &str) -> String {
    toml::Value::from(text).to_string()
}
