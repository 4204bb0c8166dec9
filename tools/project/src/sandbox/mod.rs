//! A scratch folder in which a test calls a tool as `judge.sh` would.

mod browser;

pub use browser::{HEADERS, Listener, browser_message};

use std::ffi::OsStr;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

pub struct Sandbox {
    folder: TempDir,
    tool: PathBuf,
    root: PathBuf,
    target: PathBuf,
}

impl Sandbox {
    /// An empty project of its own, with a space in its path. `tool` is an executable.
    pub fn new(tool: &str) -> Self {
        let folder = TempDir::with_prefix("a project ").unwrap();
        let root = folder.path().into();
        let target = folder.path().join("target");
        Self { folder, tool: tool.into(), root, target }
    }

    /// A user's folder beside this checkout, whose library is built once for all tests.
    pub fn beside_checkout(tool: &str) -> Self {
        Self { root: checkout(), ..Self::new(tool) }.building_in("checkout")
    }

    /// Keeps what is built in a folder that outlives the test, for the next with that `name`.
    pub fn building_in(self, name: &str) -> Self {
        Self { target: self.tool.with_file_name("sandboxes").join(name), ..self }
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Where the tool puts generated files.
    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let file = self.path(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    /// Writes a shell script that can be started by its name.
    pub fn write_script(&self, file: &str, commands: &str) {
        self.write(file, format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.path(file), Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, file: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Any program, started in the folder, with the tool's neighbours on its `PATH`.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let path = env::var_os("PATH").unwrap();
        let path = env::split_paths(&path).chain(self.tool.parent().map(PathBuf::from));
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("PATH", env::join_paths(path).unwrap());
        command.env("JUDGE_ROOT", &self.root).env("CARGO_TARGET_DIR", &self.target);
        // No test downloads a compiler.
        command.env("RUSTUP_AUTO_INSTALL", "0");
        for variable in ["JUDGE_BUILDS", "CC", "CXX", "CFLAGS", "CXXFLAGS"] {
            command.env_remove(variable);
        }
        command
    }

    /// A call of the tool.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut tool = self.program(&self.tool);
        tool.args(arguments);
        tool
    }

    /// Calls the tool, as [`expect`] does.
    #[track_caller]
    pub fn expect(&self, arguments: &[&str], status: i32, parts: &[&str]) -> String {
        expect(&mut self.command(arguments), status, parts)
    }
}

/// The folder of `judge.sh`.
pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// Asserts the exit status and parts of what is printed; gives standard output.
#[track_caller]
pub fn expect(command: &mut Command, status: i32, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let both = format!("{stdout}{stderr}");
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{both:.6000}");
    for part in parts {
        assert!(both.contains(part), "no {part:?} from {command:?}\n{both:.6000}");
    }
    stdout
}
