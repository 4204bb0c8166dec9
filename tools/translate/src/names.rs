//! The names in the C file, and the first line of a function.

use crate::width::Width;
use anyhow::{Result, ensure};
use itertools::Itertools;
use wasmparser::FuncType;

/// The name of a variable or a label: `a` to `z`, then `a0` to `z0`, `a1` and so on. None of these
/// is a keyword or one of the runtime's names.
pub fn short_name(number: usize) -> String {
    let letter = char::from(b'a' + (number % 26) as u8);
    match number / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round - 1),
    }
}

pub fn function_name(index: u32) -> String {
    format!("F{index}")
}

/// The name of the function that makes the calls through pointers of one type.
pub fn dispatcher_name(type_index: u32) -> String {
    format!("I{type_index}")
}

pub struct Signature {
    pub parameters: Vec<Width>,
    pub result: Option<Width>,
}

impl Signature {
    pub fn of(function_type: &FuncType) -> Result<Self> {
        ensure!(function_type.results().len() <= 1, "several results are not supported");
        Ok(Self {
            parameters: function_type.params().iter().copied().map(Width::of).try_collect()?,
            result: function_type.results().first().copied().map(Width::of).transpose()?,
        })
    }

    /// Such as `static U F3(W a,U b)`.
    pub fn declaration(&self, name: &str) -> String {
        let result = self.result.map_or("void", Width::unsigned_type);
        if self.parameters.is_empty() {
            return format!("static {result} {name}(void)");
        }
        let mut parameters = (self.parameters.iter().enumerate())
            .map(|(number, width)| format!("{} {}", width.unsigned_type(), short_name(number)));
        format!("static {result} {name}({})", parameters.join(","))
    }
}
