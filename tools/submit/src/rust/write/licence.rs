//! The notice that inlined crates require.

use super::comment::safe_for_comment;
use anyhow::{Result, bail};
use hanoi_project::cargo::Library;
use itertools::Itertools;
use std::fs;

#[derive(Clone, Copy)]
pub struct Licence {
    /// Its SPDX identifier.
    name: &'static str,
    terms: Terms,
}

/// What a copy must carry besides the copyright lines.
#[derive(Clone, Copy)]
enum Terms {
    None,
    /// A text that is the same for every crate. Not every package holds the licence that it names.
    Standard(&'static str),
    /// The package's own licence file.
    OwnFile,
}

/// The licences that allow inlining, those with the shortest notice first.
const LICENCES: [Licence; 12] = [
    Licence { name: "MIT-0", terms: Terms::None },
    Licence { name: "CC0-1.0", terms: Terms::None },
    Licence { name: "0BSD", terms: Terms::None },
    Licence { name: "Unlicense", terms: Terms::None },
    Licence { name: "MIT", terms: Terms::Standard(include_str!("mit.txt")) },
    Licence { name: "Apache-2.0", terms: Terms::Standard(include_str!("apache.txt")) },
    Licence { name: "ISC", terms: Terms::OwnFile },
    Licence { name: "Zlib", terms: Terms::OwnFile },
    Licence { name: "BSD-2-Clause", terms: Terms::OwnFile },
    Licence { name: "BSD-3-Clause", terms: Terms::OwnFile },
    Licence { name: "BSL-1.0", terms: Terms::OwnFile },
    Licence { name: "Unicode-3.0", terms: Terms::OwnFile },
];

/// A comment, in Rust and in C: a line for each crate, then each licence's terms once.
pub fn notice(libraries: &[&Library]) -> Result<String> {
    let mut credits = Vec::new();
    let mut terms = Vec::new();
    for library in libraries {
        let Some(licences) = licences_of(library)? else { continue };
        let licence_files = read_files(library, &["LICEN", "COPYING", "COPYRIGHT"]);
        credits.push(credit(library, &licences, &licence_files));
        for licence in licences {
            terms.extend(required_terms(library, licence, &licence_files)?);
        }
        terms.extend(read_files(library, &["NOTICE"]));
    }
    if credits.is_empty() {
        return Ok(String::new());
    }
    let credits = credits.join("\n");
    let paragraphs = [&credits].into_iter().chain(&terms).map(|paragraph| paragraph.trim());
    let text = paragraphs.unique().join("\n\n").replace('\r', "");
    Ok(format!("/* {}\n*/\n", safe_for_comment(&text)))
}

/// The licences under which we take the crate. It needs none if it is the user's own.
pub fn licences_of(library: &Library) -> Result<Option<Vec<Licence>>> {
    let licences = library.licence.as_deref().and_then(choose);
    if licences.is_none() && library.is_published {
        bail!(
            "the licence of `{}` ({}) is not one that a bundle can carry",
            library.package,
            library.licence.as_deref().unwrap_or("not stated")
        );
    }
    Ok(licences)
}

/// For each requirement in an SPDX expression, the easiest alternative that we can meet.
fn choose(expression: &str) -> Option<Vec<Licence>> {
    let easiest = |requirement: &str| {
        let offered = requirement.split(['/', ' ', '(', ')']).collect_vec();
        LICENCES.into_iter().find(|licence| offered.contains(&licence.name))
    };
    expression.split(" AND ").map(easiest).collect()
}

/// The line that names the crate, its licences and its copyright holders.
fn credit(library: &Library, licences: &[Licence], licence_files: &[String]) -> String {
    let Library { package, version, .. } = library;
    let names = licences.iter().map(|licence| licence.name).join(" and ");
    let root_file = fs::read_to_string(&library.root).unwrap_or_default();
    let lines = licence_files.iter().chain([&root_file]).flat_map(|text| text.lines());
    let holders = lines.filter_map(copyright_claim).unique().join("; ");
    let line = format!("{package} {version}, abridged, under the {names} licence. {holders}");
    line.trim_end().into()
}

/// A claim goes on with a year, a sign or a name, unlike a licence's own talk of copyright.
fn copyright_claim(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['/', '!', '*', ' ']).trim_end();
    let next = line.strip_prefix("Copyright ")?.chars().next()?;
    let is_claim = next.is_uppercase() || next.is_ascii_digit() || next == '(' || next == '©';
    if is_claim { Some(line) } else { None }
}

fn required_terms(library: &Library, licence: Licence, files: &[String]) -> Result<Vec<String>> {
    match licence.terms {
        Terms::None => Ok(Vec::new()),
        Terms::Standard(text) => Ok(vec![text.into()]),
        Terms::OwnFile if files.is_empty() && library.is_published => bail!(
            "`{}` lacks the text of its licence, {}, which a bundle must carry",
            library.package,
            licence.name
        ),
        Terms::OwnFile => Ok(files.to_vec()),
    }
}

/// The texts of the package's files whose names start with one of the `prefixes`, in any case.
fn read_files(library: &Library, prefixes: &[&str]) -> Vec<String> {
    let Some(Ok(entries)) = library.manifest.parent().map(fs::read_dir) else { return Vec::new() };
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        prefixes.iter().any(|prefix| name.starts_with(prefix))
    };
    let paths = entries.flatten().filter(is_wanted).map(|entry| entry.path()).sorted();
    let contents = paths.filter_map(|path| fs::read(path).ok());
    contents.map(String::from_utf8_lossy_owned).collect()
}
