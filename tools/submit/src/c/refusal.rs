//! Says why a solution cannot become C, and where in it the cause is.

use super::wasm::{CompileError, OptLevel, UNOPTIMISED_CRATE, WasmCompiler};
use crate::compiler::{Diagnosis, Diagnostic, Finding};
use crate::solution::Solution;
use anyhow::{Error, Result, anyhow};
use hanoi_translate::{Unsupported, functions_using};
use itertools::Itertools;

const MOST_FUNCTIONS: usize = 10;
const SEE_MANUAL: &str = "docs/c-export.md lists what a C file can do";

/// Improves an error from compiling or translating the solution. Any other error stays as it is.
pub fn explain(error: Error, solution: &Solution, compiler: &WasmCompiler) -> Error {
    if let Some(CompileError(diagnosis)) = error.downcast_ref() {
        // If it does not compile for this machine either, C is not the cause.
        if let Err(cause) = solution.check_bundle() {
            return cause;
        }
        return with_lines(diagnosis, solution).unwrap_or(error);
    }
    if let Some(feature) = error.downcast_ref::<Unsupported>() {
        let functions = users_of(feature, compiler).unwrap_or_default();
        if !functions.is_empty() {
            return anyhow!("{feature}. It is used in {}\n{SEE_MANUAL}", listed(&functions));
        }
    }
    error
}

/// Gives `None` if no error has a place in the file, as after a failure of the linker.
fn with_lines(diagnosis: &Diagnosis, solution: &Solution) -> Option<Error> {
    let errors = diagnosis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    // The entry function, which only calls `main`, stands after the bundle.
    let (in_solution, in_entry): (Vec<Finding>, Vec<Finding>) = errors
        .filter_map(to_finding)
        .partition(|finding| finding.position < solution.bundle.text.len());
    if in_solution.is_empty() {
        let cause = &in_entry.first()?.message;
        return Some(anyhow!("C needs an ordinary `fn main`, without `#![no_main]`: {cause}"));
    }
    let report = solution.report(&in_solution);
    Some(anyhow!("the program uses something that a C file does not have:\n{report}\n{SEE_MANUAL}"))
}

fn to_finding(error: &Diagnostic) -> Option<Finding> {
    // To the person, our stand-in is `std`.
    let message = error.message.lines().next()?.replace("platform::", "std::");
    Some(Finding { position: error.bytes()?.start, message })
}

/// The functions of the solution and of its crates that use `feature`.
fn users_of(feature: &Unsupported, compiler: &WasmCompiler) -> Result<Vec<String>> {
    let wasm = compiler.compile(OptLevel::None)?;
    let names = functions_using(&wasm, feature, is_in_solution)?;
    Ok(names.iter().map(|name| as_written(name)).unique().collect())
}

/// A function of `std` can name the crate too, but only in its generic arguments.
fn is_in_solution(name: &str) -> bool {
    let root = format!("{UNOPTIMISED_CRATE}::");
    name.trim_start_matches(['<', '&']).starts_with(&root) || name.contains(&format!(" as {root}"))
}

/// Drops the crate's name, and counts a closure as the function that holds it.
fn as_written(name: &str) -> String {
    let function = name.split("::{").next().unwrap_or(name);
    function.replace(&format!("{UNOPTIMISED_CRATE}::"), "")
}

fn listed(functions: &[String]) -> String {
    let names = functions.iter().take(MOST_FUNCTIONS).map(|name| format!("`{name}`")).join(", ");
    if functions.len() > MOST_FUNCTIONS {
        return format!("{names} and {} more", functions.len() - MOST_FUNCTIONS);
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_are_recognised_in_both_of_rusts_name_manglings() {
        for (name, written) in [
            ("hanoi_solution::solve::{{closure}}", "solve"),
            ("hanoi_solution::solve::{closure#0}", "solve"),
            ("hanoi_solution::Point::length", "Point::length"),
            ("<hanoi_solution::Point>::length", "<Point>::length"),
            ("<u64 as hanoi_solution::Root>::root", "<u64 as Root>::root"),
        ] {
            assert!(is_in_solution(name), "{name}");
            assert_eq!(as_written(name), written);
        }
    }

    #[test]
    fn a_generic_function_of_std_is_not_the_solutions() {
        assert!(!is_in_solution("core::ptr::drop_in_place::<hanoi_solution::Point>"));
        assert!(!is_in_solution("<alloc::vec::Vec<hanoi_solution::Point>>::push"));
    }
}
