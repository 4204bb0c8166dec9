//! A number in any spelling, within its bounds. An error says what was expected.
//!
//! The first two functions are not generic, so they are compiled once, and not with each solution.

use std::fmt::Display;
use std::str::FromStr;

pub(super) fn unsigned_between(token: Option<&str>, min: u64, max: u64) -> Result<u64, String> {
    between(token, min, max)
}

pub(super) fn signed_between(token: Option<&str>, min: i64, max: i64) -> Result<i64, String> {
    between(token, min, max)
}

fn between<T: FromStr + Ord + Display>(token: Option<&str>, min: T, max: T) -> Result<T, String> {
    match token.map(str::parse) {
        Some(Ok(number)) if min <= number && number <= max => Ok(number),
        _ => Err(format!("a number from {min} to {max}")),
    }
}
