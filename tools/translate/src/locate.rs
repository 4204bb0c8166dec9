//! Finds the functions that use something unsupported, so that a refusal can name them.

use crate::Unsupported;
use crate::interface::SPAWNED;
use crate::module::{Module, Symbol};
use crate::operators::{instruction_name, is_floating_point};
use anyhow::Result;
use std::collections::{BTreeSet, HashMap, HashSet};
use wasmparser::{FunctionBody, Operator};

/// The functions that use `feature`, among those whose names pass `is_wanted`.
///
/// A function also counts if it uses the feature through functions that are not wanted, such as
/// those of `std`. The module should be unoptimised, since inlining loses the names.
pub fn functions_using(
    wasm: &[u8],
    feature: &Unsupported,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<BTreeSet<String>> {
    let module = Module::parse(wasm)?;
    let users = users_by_symbol(&module)?;
    let mut pending = symbols_with(&module, feature)?;
    let mut visited = HashSet::new();
    let mut names = BTreeSet::new();
    while let Some(symbol) = pending.pop() {
        if !visited.insert(symbol.clone()) {
            continue;
        }
        match module.name_of(&symbol).filter(|name| is_wanted(name)) {
            Some(name) => _ = names.insert(name.to_string()),
            None => pending.extend(users.get(&symbol).into_iter().flatten().cloned()),
        }
    }
    Ok(names)
}

/// For each symbol, the functions and the data that call it or hold its address.
fn users_by_symbol(module: &Module) -> Result<HashMap<Symbol, Vec<Symbol>>> {
    let mut users: HashMap<Symbol, Vec<Symbol>> = HashMap::new();
    for (index, body) in module.bodies() {
        for used in module.symbols_in(body.range()) {
            users.entry(used.clone()).or_default().push(Symbol::Function(index));
        }
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } = operator? {
                let callee = Symbol::Function(function_index);
                users.entry(callee).or_default().push(Symbol::Function(index));
            }
        }
    }
    for symbol in module.references.values().collect::<HashSet<_>>() {
        let Symbol::Data(data) = symbol else { continue };
        for used in module.symbols_in_data(data) {
            users.entry(used.clone()).or_default().push(symbol.clone());
        }
    }
    Ok(users)
}

/// The symbols that are `feature`, or that hold it in their own code.
fn symbols_with(module: &Module, feature: &Unsupported) -> Result<Vec<Symbol>> {
    let import = match feature {
        Unsupported::FloatingPoint => return functions_with_floating_point(module),
        Unsupported::ForeignItem(name) => name,
        Unsupported::ConcurrentThreads => SPAWNED,
    };
    Ok(vec![match module.function_named(import) {
        Some(index) => Symbol::Function(index),
        None => Symbol::ForeignData(import.into()),
    }])
}

fn functions_with_floating_point(module: &Module) -> Result<Vec<Symbol>> {
    let mut functions = Vec::new();
    for (index, body) in module.bodies() {
        if computes_with_floating_point(body)? {
            functions.push(Symbol::Function(index));
        }
    }
    Ok(functions)
}

fn computes_with_floating_point(body: &FunctionBody) -> Result<bool> {
    for operator in body.get_operators_reader()? {
        let operator = operator?;
        // These two make up `1e9 as u64`, which an optimised build works out at compile time.
        let name = instruction_name(&operator);
        let is_harmless = name.ends_with("Const") || name.contains("TruncSat");
        if is_floating_point(&name) && !is_harmless {
            return Ok(true);
        }
    }
    Ok(false)
}
