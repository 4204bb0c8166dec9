//! Finds and translates what the entry function reaches.
//!
//! The linker has dropped unused code already. More can go here, because the translator drops what
//! only prepares a panic's message, and so the formatting code and the strings behind that.

use crate::Unsupported;
use crate::function::{self, Translated};
use crate::module::{Module, Symbol};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, HashSet};

#[derive(Default)]
pub struct Reached {
    pub functions: BTreeMap<u32, Translated>,
    /// The data and the functions whose addresses are taken.
    pub symbols: HashSet<Symbol>,
}

enum Use {
    Call(u32),
    Address(Symbol),
}

impl Reached {
    pub fn from_entry(module: &Module) -> Result<Self> {
        let mut reached = Self::default();
        let mut pending = vec![Use::Call(module.entry)];
        if !module.has_relocations() {
            // Nothing records which function pointers are in use, so all may be.
            let pointers = module.table.values().map(|&function| Symbol::Function(function));
            pending.extend(pointers.map(Use::Address));
        }
        while let Some(next) = pending.pop() {
            pending.extend(match next {
                Use::Call(function) => reached.add_function(module, function)?,
                Use::Address(symbol) => reached.add_symbol(module, symbol)?,
            });
        }
        Ok(reached)
    }

    /// Gives what the function uses, if it is new.
    fn add_function(&mut self, module: &Module, index: u32) -> Result<Vec<Use>> {
        if self.functions.contains_key(&index) {
            return Ok(Vec::new());
        }
        let function = &module.functions[index as usize];
        if function.is_foreign {
            bail!(Unsupported::ForeignItem(function.name.clone()));
        }
        let Some(body) = &function.body else { return Ok(Vec::new()) };

        let translated = function::translate(module, index, body)?;
        let calls = translated.callees.iter().copied().map(Use::Call);
        let symbols = translated.kept.iter().flat_map(|code| module.symbols_in(code.clone()));
        let uses = calls.chain(symbols.cloned().map(Use::Address)).collect();
        self.functions.insert(index, translated);
        Ok(uses)
    }

    /// Gives what the symbol uses, if it is new.
    fn add_symbol(&mut self, module: &Module, symbol: Symbol) -> Result<Vec<Use>> {
        if !self.symbols.insert(symbol.clone()) {
            return Ok(Vec::new());
        }
        match symbol {
            Symbol::Function(function) => Ok(vec![Use::Call(function)]),
            Symbol::Data(data) => {
                Ok(module.symbols_in_data(&data).cloned().map(Use::Address).collect())
            }
            Symbol::ForeignData(name) => bail!(Unsupported::ForeignItem(name)),
        }
    }

    /// The contents of a data segment, with zeros in place of what is not reached.
    pub fn bytes_of_segment(&self, module: &Module, segment: usize) -> Vec<u8> {
        let all = module.segments[segment].bytes;
        if !module.has_relocations() {
            return all.to_vec();
        }
        let mut bytes = vec![0; all.len()];
        for symbol in &self.symbols {
            match symbol {
                Symbol::Data(data) if data.segment == segment => {
                    bytes[data.bytes.clone()].copy_from_slice(&all[data.bytes.clone()]);
                }
                _ => {}
            }
        }
        bytes
    }
}
