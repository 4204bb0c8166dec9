//! The instructions that call a function.

use super::emitter::Emitter;
use crate::expr::{Expr, Location};
use crate::interface;
use crate::module::Module;
use crate::names::{Signature, dispatcher_name, function_name};
use crate::width::Width;
use anyhow::{Context, Result};
use wasmparser::Operator;

/// Translates one function's calls, and records what they call.
pub struct Calls<'a> {
    module: &'a Module<'a>,
    pub callees: Vec<u32>,
    pub indirect_types: Vec<u32>,
}

impl<'a> Calls<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        Self { module, callees: Vec::new(), indirect_types: Vec::new() }
    }

    /// `next` is the instruction after the call.
    pub fn call(&mut self, index: u32, next: &Operator, emitter: &mut Emitter) -> Result<()> {
        let callee = &self.module.functions[index as usize];
        let name = match callee.name.as_str() {
            _ if callee.body.is_some() => function_name(index),
            interface::SPAWNED | interface::JOINING => return Ok(()),
            interface::RUN_THREAD => return self.run_thread(emitter),
            import => import.replace("host_", "Host_"),
        };
        self.callees.push(index);
        let signature = Signature::of(self.module.type_of(index))?;
        let arguments = emitter.pop_several(signature.parameters.len())?;
        emit_call(&name, &arguments, signature.result, next, emitter);
        Ok(())
    }

    /// Calls the dispatcher for that type, with the pointer as its first argument.
    pub fn call_indirect(
        &mut self,
        type_index: u32,
        next: &Operator,
        emitter: &mut Emitter,
    ) -> Result<()> {
        self.indirect_types.push(type_index);
        let signature = Signature::of(&self.module.types[type_index as usize])?;
        let mut arguments = vec![emitter.pop()?];
        arguments.extend(emitter.pop_several(signature.parameters.len())?);
        emit_call(&dispatcher_name(type_index), &arguments, signature.result, next, emitter);
        Ok(())
    }

    fn run_thread(&mut self, emitter: &mut Emitter) -> Result<()> {
        let entry = self.module.thread_entry.context("the module exports no thread function")?;
        self.callees.push(entry);
        let stack_size = emitter.pop()?.text;
        emitter.write_memory(format!("Host_run_thread({stack_size},{});", function_name(entry)));
        emitter.statements.mark_barrier();
        Ok(())
    }
}

/// A call has effects, so it is always a statement of its own.
fn emit_call(
    name: &str,
    arguments: &[Expr],
    result: Option<Width>,
    next: &Operator,
    emitter: &mut Emitter,
) {
    emitter.spill_readers_of(Location::Memory);
    let call = Expr::call(name, arguments, result.unwrap_or(Width::Bits32));
    match (result, next) {
        (None, _) => emitter.statements.push(format!("{};", call.text)),
        (Some(width), Operator::Drop) => {
            emitter.statements.push(format!("{};", call.text));
            // The `drop` needs some operand.
            emitter.operands.push(Expr::constant(0, width));
        }
        // The next instruction then assigns the variable to itself, which takes no statement.
        (Some(_), Operator::LocalSet { local_index } | Operator::LocalTee { local_index }) => {
            let variable = emitter.assign(*local_index as usize, call);
            emitter.operands.push(variable);
        }
        (Some(_), _) => {
            let temporary = emitter.assign_to_temporary(call);
            emitter.operands.push(temporary);
        }
    }
    emitter.statements.mark_barrier();
}
