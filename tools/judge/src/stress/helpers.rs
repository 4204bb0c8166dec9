//! The generator and the reference, and the cases that they make.

use crate::clean::{cleaned, is_blank};
use crate::grader::NEVER_READ;
use crate::judge::{Job, Judge};
use crate::program::Program;
use crate::stamp::Stamp;
use crate::verdict::ensure_helper_succeeded;
use anyhow::{Context, Error, Result, anyhow, ensure};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

pub const LARGEST_SIZE: u64 = 100;
/// A generator's seed stays below this, so that it fits an `int`.
const SEED_BOUND: u64 = 1 << 31;
/// Keeps the cases of one `--seed` apart from those of the next.
const SEED_STRIDE: u64 = 1_000_003;

pub struct Helpers {
    generator: Program,
    reference: Program,
    seed: u64,
    /// A scratch folder for the cases.
    folder: PathBuf,
    reference_has_read: AtomicBool,
    reference_has_printed: AtomicBool,
}

/// What the generator is asked for.
#[derive(Clone, Copy)]
pub struct Request {
    /// Tells the case from the others of this run.
    pub index: u64,
    pub size: u64,
}

/// A generated case. Its files are removed with it.
pub struct GeneratedCase {
    pub seed: u64,
    pub size: u64,
    pub input: PathBuf,
    /// Exists once the reference has solved the case.
    pub expected: PathBuf,
    /// The files that the helpers have written so far, as they left them.
    stamps: Vec<(PathBuf, Stamp)>,
}

/// A generator, a reference or a checker did not work.
pub struct Breakdown {
    pub error: Error,
    /// Present if the generator got that far.
    pub case: Option<GeneratedCase>,
}

impl From<Error> for Breakdown {
    fn from(error: Error) -> Self {
        Self { error, case: None }
    }
}

impl Helpers {
    pub fn new(generator: Program, reference: Program, seed: u64, folder: PathBuf) -> Self {
        let [reference_has_read, reference_has_printed] = Default::default();
        Self { generator, reference, seed, folder, reference_has_read, reference_has_printed }
    }

    pub fn generate(&self, judge: &mut Judge, request: Request) -> Result<GeneratedCase> {
        let Request { index, size } = request;
        let seed = self.seed.wrapping_mul(SEED_STRIDE).wrapping_add(index) % SEED_BOUND;
        let mut case = GeneratedCase {
            seed,
            size,
            input: self.folder.join(format!("{index}.in")),
            expected: self.folder.join(format!("{index}.out")),
            stamps: Vec::new(),
        };
        let arguments = [&*seed.to_string(), &*size.to_string()];
        judge
            .run_helper(&self.generator, &arguments, None, &case.input)
            .with_context(|| case.blame("generator"))?;
        case.stamps.push((case.input.clone(), Stamp::of(&case.input)));
        Ok(case)
    }

    /// Adds the expected output.
    pub fn solve(
        &self,
        judge: &mut Judge,
        mut case: GeneratedCase,
    ) -> Result<GeneratedCase, Breakdown> {
        if let Err(error) = self.run_reference(judge, &case) {
            return Err(Breakdown {
                error: error.context(case.blame("reference")),
                case: Some(case),
            });
        }
        case.stamps.push((case.expected.clone(), Stamp::of(&case.expected)));
        Ok(case)
    }

    /// Against a reference that never reads or never prints, no verdict means anything. For some
    /// inputs either can be right, so it first gets a new one of every size, from `first_index` on.
    pub fn ensure_reference_works(
        &self,
        judge: &mut Judge,
        first_index: u64,
    ) -> Result<(), Breakdown> {
        let mut sizes = 0..=LARGEST_SIZE;
        while let Some(fault) = self.fault_of_reference() {
            let Some(size) = sizes.next() else {
                return Err(anyhow!("the reference `{}` {fault}", self.reference.name).into());
            };
            let case = self.generate(judge, Request { index: first_index + size, size })?;
            if !case.is_empty()? {
                self.solve(judge, case)?;
            }
        }
        Ok(())
    }

    fn fault_of_reference(&self) -> Option<&'static str> {
        if !self.reference_has_printed.load(Ordering::Relaxed) {
            Some("printed nothing for any input; remove any freopen")
        } else if !self.reference_has_read.load(Ordering::Relaxed) {
            Some(NEVER_READ)
        } else {
            None
        }
    }

    fn run_reference(&self, judge: &mut Judge, case: &GeneratedCase) -> Result<()> {
        let copy = judge.scratch("cleaned");
        let input = cleaned(&case.input, &copy)?;
        let job = Job::for_helper(&self.reference, Some(input), &case.expected);
        let finished = judge.run(&job)?;
        ensure_helper_succeeded(&self.reference.name, &finished.run)?;
        if self.fault_of_reference().is_some() {
            let has_read = !is_blank(input)? && !judge.has_ignored_input(&job, &finished)?;
            self.reference_has_read.fetch_or(has_read, Ordering::Relaxed);
            self.reference_has_printed.fetch_or(!is_blank(&case.expected)?, Ordering::Relaxed);
        }
        Ok(())
    }
}

impl GeneratedCase {
    /// A generator may have nothing to print at a small size. Such an input is not judged.
    pub fn is_empty(&self) -> Result<bool> {
        Ok(self.input.metadata()?.len() == 0)
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        ensure!(
            self.stamps.iter().all(|(file, stamp)| Stamp::of(file) == *stamp),
            "a program changed the files of a generated case; it must write to standard output only"
        );
        Ok(())
    }

    fn blame(&self, helper: &str) -> String {
        format!("the {helper} broke at case seed {}, size {}", self.seed, self.size)
    }
}

impl Drop for GeneratedCase {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.input);
        let _ = fs::remove_file(&self.expected);
    }
}
