//! Compiles a solution to wasm64, with `platform/` in place of `std`.

use super::sysroot;
use crate::compiler::{self, Diagnosis, RUST_FILE};
use crate::solution::Solution;
use anyhow::{Result, bail};
use hanoi_project::files;
use hanoi_translate::ENTRY;
use std::fmt::{self, Display};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

macro_rules! platform_files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../platform/", $name)))),*]
    };
}

/// The name and the text of each file.
const PLATFORM: &[(&str, &str)] = platform_files![
    "std.rs",
    "allocator.rs",
    "global.rs",
    "host.rs",
    "io/mod.rs",
    "io/input.rs",
    "io/output.rs",
    "printing.rs",
    "process/mod.rs",
    "process/termination.rs",
    "thread/mod.rs",
    "thread/local.rs",
    "thread/local_key.rs",
    "thread/running.rs",
    "thread/scoped.rs",
];

const LINKER_OPTIONS: [&str; 3] = [
    // With these, the translator knows which data each function uses.
    "--emit-relocs",
    // Frames go on C's stack. Without a stack before it, the data has short addresses.
    "-zstack-size=16",
    // The translator names an undefined function or static, and only if it is reached.
    "--allow-undefined",
];

/// What the crate is called at [`OptLevel::None`], so that its functions are easy to recognise.
pub const UNOPTIMISED_CRATE: &str = "hanoi_solution";

#[derive(Clone, Copy)]
pub enum OptLevel {
    /// Nothing is inlined, so every function keeps its name.
    None,
    Speed,
    Size,
    SmallestSize,
}

impl OptLevel {
    fn options(self) -> Vec<&'static str> {
        match self {
            // At level 0, rustc would turn the assertions on.
            Self::None => {
                vec!["-Copt-level=0", "-Cdebug-assertions=off", "--crate-name", UNOPTIMISED_CRATE]
            }
            Self::Speed => vec!["-Copt-level=3"],
            Self::Size => vec!["-Copt-level=s"],
            Self::SmallestSize => vec!["-Copt-level=z"],
        }
    }
}

/// The error for a solution that rustc refuses for this target.
pub struct CompileError(pub Diagnosis);

impl Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the program does not compile for C:\n{}", self.0.text)
    }
}

impl fmt::Debug for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

pub struct WasmCompiler<'a> {
    solution: &'a Solution<'a>,
    sysroot: PathBuf,
}

impl<'a> WasmCompiler<'a> {
    /// Builds the platform, and writes the solution with its entry function.
    pub fn new(solution: &'a Solution) -> Result<Self> {
        let compiler = Self { solution, sysroot: sysroot::for_compiler(&solution.toolchain)? };
        compiler.build_platform()?;
        let entry = format!(
            "#[unsafe(no_mangle)]\nextern \"C\" fn {ENTRY}() {{ ::std::__private::finish(main()) }}"
        );
        fs::write(
            solution.scratch.join(RUST_FILE),
            format!("{}\n{entry}\n", solution.bundle.text),
        )?;
        Ok(compiler)
    }

    pub fn compile(&self, level: OptLevel) -> Result<Vec<u8>> {
        let mut rustc = self.rustc();
        rustc.args(self.solution.options()).args(level.options());
        rustc.args(["--crate-type=cdylib", "--extern=std=libplatform.rlib", "-Clto"]);
        rustc.args(LINKER_OPTIONS.map(|option| format!("-Clink-arg={option}")));
        let diagnosis = compiler::diagnose(rustc.args([RUST_FILE, "-o", "main.wasm"]))?;
        if !diagnosis.succeeded {
            bail!(CompileError(diagnosis));
        }
        Ok(fs::read(self.solution.scratch.join("main.wasm"))?)
    }

    fn build_platform(&self) -> Result<()> {
        for (name, text) in PLATFORM {
            files::replace(&self.solution.scratch.join(name), text.as_bytes())?;
        }
        let mut rustc = self.rustc();
        rustc.args(["--edition=2024", "--crate-type=rlib", "--crate-name=platform"]);
        compiler::run(rustc.args(["-Copt-level=3", "std.rs"]))?;
        Ok(())
    }

    fn rustc(&self) -> Command {
        let mut rustc = self.solution.rustc_command();
        rustc.arg("--sysroot").arg(&self.sysroot).args(["--target", sysroot::TARGET]);
        rustc.args(["--cap-lints=allow", "-Ccodegen-units=1"]);
        rustc
    }
}
