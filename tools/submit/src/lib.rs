//! Submissions and snippets.
//!
//! [`submit`] and [`snippet`] are the two commands. [`rust`] bundles a program into one Rust file,
//! and [`c`] turns that into one C file.

pub mod c;
pub mod compiler;
pub mod rust;
pub mod snippet;
pub mod solution;
pub mod submit;
