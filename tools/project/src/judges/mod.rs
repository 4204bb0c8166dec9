//! What each online judge accepts, and how it numbers its problems.
//!
//! `table.rs` holds the facts, and `address.rs` finds a judge and a problem from a page's address.

mod address;
mod crates;
mod rust_version;
mod table;

pub use address::{Address, is_same_page, number, site};
pub use crates::{JudgesCrates, package_for};
pub use rust_version::RustVersion;
pub(crate) use table::UNKNOWN;

use serde::{Deserialize, Serialize};

type Names = &'static [&'static str];

/// One online judge.
pub struct Site {
    pub name: &'static str,
    /// Its own host and those of its mirrors. Each includes its subdomains.
    hosts: Names,
    /// The languages that it is known to take, as its form names them.
    pub languages: Names,
    /// The language to choose for a C file, where plain "C" is a compiler that we do not test.
    pub c_language: Option<&'static str>,
    pub c_dialect: CDialect,
    /// The macros that it defines for C and C++.
    pub c_defines: Names,
    /// As `-std` names it.
    pub cpp_standard: &'static str,
    pub rust: RustSupport,
    /// The most bytes that a submission may have.
    pub source_limit: u64,
    numberings: &'static [Numbering],
}

/// How a judge builds C and C++.
#[derive(Clone, Hash)]
pub struct CBuild {
    pub dialect: CDialect,
    pub defines: Vec<String>,
    pub cpp_standard: String,
}

/// The kind of C and C++ that a judge compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CDialect {
    /// That of GCC on 64-bit Linux.
    Gnu,
    /// A `long` has 32 bits, and `__int64` and `%I64d` work.
    Windows,
    /// The same with `__int128`, which a build for 32 bits lacks.
    Windows64,
}

/// Whether a judge takes Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RustSupport {
    Accepted(RustCompiler),
    /// Its list of languages is known, and lacks Rust.
    Absent,
    /// Nothing is known either way, so no message may say that it lacks Rust.
    Unconfirmed,
}

/// How a judge builds Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RustCompiler {
    pub version: RustVersion,
    /// Those that its form offers, the oldest first.
    pub editions: Names,
    pub crates: JudgesCrates,
    /// What the judge passes as `--cfg`.
    pub cfgs: Names,
}

/// One series of problem numbers, such as `hdu1000`, `hdu1001` and so on.
struct Numbering {
    /// What each number starts with.
    prefix: &'static str,
    /// The kinds of page that tell the rest of the number.
    pages: &'static [Page],
    /// What vjudge calls the series: the `HDU` of `vjudge.net/problem/HDU-2064`.
    vjudge_names: Names,
}

/// Regular expressions whose groups, joined, are a problem's number.
enum Page {
    Address(&'static str),
    /// The address alone does not tell the number.
    AddressAndTitle(&'static str, &'static str),
}

impl Site {
    pub fn crates(&self) -> JudgesCrates {
        self.rust_compiler().map_or(JudgesCrates::NONE, |compiler| compiler.crates)
    }

    /// How the judge builds Rust, if it is known to take it.
    pub fn rust_compiler(&self) -> Option<RustCompiler> {
        match self.rust {
            RustSupport::Accepted(compiler) => Some(compiler),
            RustSupport::Absent | RustSupport::Unconfirmed => None,
        }
    }
}
