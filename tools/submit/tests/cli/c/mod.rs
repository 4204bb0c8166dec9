//! Users' programs as one C file, beside the same programs as Rust.

mod behaviour;
mod core_problems;
mod crates;
mod limits;
mod refusals;
mod set_up;
mod threads;

use crate::folder_with;
use hanoi_project::sandbox::{Sandbox, expect};
use std::io::Write;
use std::process::{Child, Stdio};

const NATIVE: &str = "./native";
const STRICT: &str = "./strict";
const NARROW: &str = "./narrow";
/// The programs that are made of each C file, with the options of `cc`.
const C_BUILDS: [(&str, &str); 2] = [
    (STRICT, "-std=c89 -pedantic-errors -O1 -fsanitize=undefined -fno-sanitize-recover"),
    (NARROW, "-O2 -m32"),
];

/// Submits the problem `cases` as C, and gives the file.
#[track_caller]
fn submit(folder: &Sandbox, arguments: &[&str], status: i32, parts: &[&str]) -> String {
    let call = ["submit", "cases", "--lang", "c", "-o", "-"];
    folder.expect(&[&call, arguments].concat(), status, parts)
}

/// A program, built as [`NATIVE`] and as each of [`C_BUILDS`].
struct Builds {
    folder: Sandbox,
    c_text: String,
}

#[derive(Debug, PartialEq)]
struct Outcome {
    /// It is `None` after a signal.
    status: Option<i32>,
    output: String,
    errors: String,
}

impl Builds {
    #[track_caller]
    fn of_text(program: &str) -> Self {
        Self::of_file(folder_with("cases", program), "main.rs")
    }

    #[track_caller]
    fn of_file(folder: Sandbox, source: &str) -> Self {
        folder.write("cases/problem.toml", "source_limit = 200000");
        let rust = folder.expect(&["submit", "cases", source, "--no-verify", "-o", "-"], 0, &[]);
        folder.write("native.rs", rust);
        expect(folder.program("rustc").args(["-O", "--edition=2021", "native.rs"]), 0, &[]);

        let c_text = submit(&folder, &[source, "--no-verify"], 0, &[]);
        folder.write("main.c", &c_text);
        for (program, options) in C_BUILDS {
            let mut cc = folder.program("cc");
            expect(cc.args(options.split(' ')).args(["main.c", "-o", program]), 0, &[]);
        }
        Self { folder, c_text }
    }

    fn start(&self, program: &str) -> Child {
        let mut command = self.folder.program(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, program: &str, input: &str) -> Outcome {
        let mut child = self.start(program);
        // A program that reads nothing may have ended already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let ended = child.wait_with_output().unwrap();
        Outcome {
            status: ended.status.code(),
            output: String::from_utf8(ended.stdout).unwrap(),
            errors: String::from_utf8(ended.stderr).unwrap(),
        }
    }

    /// Gives the native outcome.
    #[track_caller]
    fn assert_same_as_native(&self, input: &str) -> Outcome {
        let native = self.run(NATIVE, input);
        for (program, _) in C_BUILDS {
            assert_eq!(self.run(program, input), native, "{program} on {input:?}");
        }
        native
    }
}
