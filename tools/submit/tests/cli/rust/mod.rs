//! Programs as one Rust file.

mod conditions;
mod dependencies;
mod itertools_examples;
mod licences;
mod programs;
mod pruning;

use crate::{INPUT, TOOL, build_helpers};
use hanoi_project::sandbox::{Sandbox, checkout, expect};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// A user's folder, with one case in `cases/`.
struct Folder {
    sandbox: Sandbox,
}

#[derive(Debug, PartialEq)]
struct Outcome {
    status: Option<i32>,
    output: String,
}

impl Folder {
    fn beside_checkout() -> Self {
        Self::with_case(Sandbox::beside_checkout(TOOL))
    }

    /// A project of its own, whose `Cargo.toml` ends in `manifest`.
    fn project(library: &str, manifest: &str) -> Self {
        let folder = Self::with_case(Sandbox::new(TOOL));
        folder.package(".", "hanoi", library, manifest);
        folder
    }

    fn with_case(sandbox: Sandbox) -> Self {
        sandbox.write("cases/one.in", INPUT);
        sandbox.write("cases/one.out", "");
        sandbox.write("cases/problem.toml", "source_limit = 500_000");
        Self { sandbox }
    }

    fn package(&self, folder: &str, name: &str, library: &str, manifest: &str) {
        let package = format!("[package]\nname = '{name}'\nedition = '2021'\n{manifest}");
        self.sandbox.write(format!("{folder}/Cargo.toml"), package);
        self.sandbox.write(format!("{folder}/src/lib.rs"), library);
    }

    #[track_caller]
    fn submit(&self, source: &Path, options: &[&str], status: i32, parts: &[&str]) -> String {
        let call = ["submit", "./cases", source.to_str().unwrap(), "--no-verify", "-o", "-"];
        self.sandbox.expect(&[&call, options].concat(), status, parts)
    }

    #[track_caller]
    fn bundle(&self, program: &str) -> String {
        self.sandbox.write("main.rs", program);
        self.submit("main.rs".as_ref(), &[], 0, &[])
    }

    #[track_caller]
    fn assert_refused(&self, program: &str, parts: &[&str]) {
        self.sandbox.write("main.rs", program);
        self.submit("main.rs".as_ref(), &[], 2, parts);
    }

    /// Runs `bundle`, which must compile alone without a warning.
    #[track_caller]
    fn run(&self, bundle: &str, rustc: &str, edition: &str) -> Outcome {
        self.sandbox.write("bundle.rs", bundle);
        let options = ["--edition", edition, "-Dwarnings", "-Clinker=cc", "-Cdebug-assertions=no"];
        expect(self.sandbox.program(rustc).args(options).arg("bundle.rs"), 0, &[]);
        self.execute(&self.sandbox.path("bundle"))
    }

    /// Runs `source` as it is really built, against the libraries that cargo made.
    #[track_caller]
    fn run_natively(&self, source: &Path) -> Outcome {
        build_helpers();
        self.output_of(self.sandbox.program("hanoi-judge").arg("run").arg(source))
    }

    fn execute(&self, program: &Path) -> Outcome {
        self.output_of(&mut self.sandbox.program(program))
    }

    fn output_of(&self, command: &mut Command) -> Outcome {
        let input = File::open(self.sandbox.path("cases/one.in")).unwrap();
        let output = command.stdin(input).output().unwrap();
        Outcome { status: output.status.code(), output: String::from_utf8(output.stdout).unwrap() }
    }

    /// Asserts that the bundle does what the program does, and gives it.
    #[track_caller]
    fn assert_same(&self, program: &str) -> String {
        let bundle = self.bundle(program);
        let native = self.run_natively("main.rs".as_ref());
        assert!(!native.output.is_empty(), "{program}");
        assert_eq!(self.run(&bundle, "rustc", "2021"), native, "{bundle}");
        bundle
    }

    /// Asserts that both the program and its bundle print `expected`, and gives the bundle.
    #[track_caller]
    fn assert_prints(&self, program: &str, expected: &str) -> String {
        let bundle = self.assert_same(program);
        assert_eq!(self.execute(&self.sandbox.path("bundle")).output, expected);
        bundle
    }
}

fn read(file: &str) -> String {
    fs::read_to_string(checkout().join(file)).unwrap()
}
