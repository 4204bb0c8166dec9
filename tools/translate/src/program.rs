//! Puts the translated functions, the static data and `main` together as one C file.

use crate::function::Translated;
use crate::lines::Lines;
use crate::module::{Module, Symbol};
use crate::names::{Signature, dispatcher_name, function_name, short_name};
use crate::panics::PANIC;
use crate::reach::Reached;
use crate::width::Width;
use crate::{data, runtime};
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;

/// What a 32-bit Windows program can spare of its 2 GB of addresses.
const LARGEST_STACK: u64 = 512 << 20;

#[derive(Debug)]
pub struct Translation {
    pub text: String,
    /// How many bytes of `text` spell out static data.
    pub data_bytes: usize,
}

pub fn write(module: &Module, reached: &Reached, stack_bytes: u64) -> Result<Translation> {
    let mut code = Lines::default();
    for function in reached.functions.values() {
        code.push(&format!("{};", function.declaration));
    }
    let indirect_types: BTreeSet<u32> =
        reached.functions.values().flat_map(|function| &function.indirect_types).copied().collect();
    for type_index in indirect_types {
        write_dispatcher(&mut code, module, reached, type_index)?;
    }
    for function in reached.functions.values() {
        write_function(&mut code, function);
    }
    let data = data_statements(module, reached);
    write_main(&mut code, module, &data, stack_bytes.min(LARGEST_STACK));

    let code = code.finish();
    Ok(Translation {
        text: runtime::for_code(&code) + &code,
        data_bytes: data.iter().map(String::len).sum(),
    })
}

/// A call through a pointer becomes a call of this: a `switch` over the functions of that type.
fn write_dispatcher(
    code: &mut Lines,
    module: &Module,
    reached: &Reached,
    type_index: u32,
) -> Result<()> {
    let function_type = &module.types[type_index as usize];
    // The first parameter, `a`, is the pointer.
    let mut signature = Signature::of(function_type)?;
    signature.parameters.insert(0, Width::Bits64);
    let declaration = signature.declaration(&dispatcher_name(type_index));
    let arguments = (1..=function_type.params().len()).map(short_name).join(",");

    code.end_line();
    code.push(&format!("{declaration}{{switch(a){{"));
    for (pointer, &function) in &module.table {
        let is_pointed_to = reached.symbols.contains(&Symbol::Function(function));
        if !is_pointed_to || module.type_of(function) != function_type {
            continue;
        }
        let call = format!("{}({arguments})", function_name(function));
        if function_type.results().is_empty() {
            code.push(&format!("case {pointer}:{call};return;"));
        } else {
            code.push(&format!("case {pointer}:return {call};"));
        }
    }
    code.push(&format!("default:{PANIC}}}}}"));
    Ok(())
}

fn write_function(code: &mut Lines, function: &Translated) {
    code.end_line();
    code.push(&format!("{}{{", function.declaration));
    for (index, statement) in function.statements.iter().enumerate() {
        // A label needs its empty statement only at the end of a function.
        let is_last = index + 1 == function.statements.len();
        if statement.ends_with(":;") && !is_last {
            code.push(statement.trim_end_matches(';'));
        } else {
            code.push(statement);
        }
    }
    code.push("}");
}

fn data_statements(module: &Module, reached: &Reached) -> Vec<String> {
    let mut statements = Vec::new();
    for (index, segment) in module.segments.iter().enumerate() {
        let bytes = reached.bytes_of_segment(module, index);
        statements.extend(data::statements(segment.address, &bytes));
    }
    statements
}

fn write_main(code: &mut Lines, module: &Module, data: &[String], stack_bytes: u64) {
    code.end_line();
    code.push(&format!("int main(void){{Begin({});", module.memory_bytes));
    for statement in data {
        code.push(statement);
    }
    let entry = function_name(module.entry);
    code.push(&format!("Run({entry},{stack_bytes});Host_exit(0);return 0;}}"));
}
