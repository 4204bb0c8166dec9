//! One function's instructions as C statements.
//!
//! WebAssembly computes on a stack. The [`Emitter`] keeps that stack as unevaluated C expressions,
//! so `a + b * c` stays one expression, and writes a statement only for an instruction with an
//! effect. `compute`, `control` and `calls` translate the three kinds of instruction.

mod calls;
mod compute;
mod control;
mod emitter;
mod frame;
mod shorten;
mod statements;
mod variables;

use crate::module::Module;
use crate::names::{Signature, function_name};
use crate::panics::{self, ABORT};
use crate::width::Width;
use anyhow::Result;
use calls::Calls;
use control::ControlFlow;
use emitter::Emitter;
use itertools::Itertools;
use statements::Statements;
use std::iter::repeat_n;
use std::ops::Range;
use variables::Variables;
use wasmparser::{FunctionBody, Operator};

pub struct Translated {
    /// The function's first line, up to the opening brace.
    pub declaration: String,
    pub statements: Vec<String>,
    /// The functions that it calls by name.
    pub callees: Vec<u32>,
    /// The types of the functions that it calls through a pointer.
    pub indirect_types: Vec<u32>,
    /// The parts of the file whose instructions were translated and kept.
    pub kept: Vec<Range<u64>>,
}

pub fn translate(module: &Module, index: u32, body: &FunctionBody) -> Result<Translated> {
    let signature = Signature::of(module.type_of(index))?;
    let variables = Variables::new(&signature.parameters, &locals(body)?);
    let mut translator = Translator {
        module,
        emitter: Emitter::new(variables, Statements::new(body.range().start)),
        control: ControlFlow::new(&signature),
        calls: Calls::new(module),
    };
    if let Some(operator) = wide_operator(&module.functions[index as usize].name) {
        translator.emitter.statements.push_barrier(format!("Wide({operator})"));
    }

    let located: Vec<_> = body.get_operators_reader()?.into_iter_with_offsets().try_collect()?;
    // This leaves out the last instruction, which is the function's `end`.
    for ((operator, _), (next, next_position)) in located.iter().tuple_windows() {
        translator.emitter.statements.advance_to(*next_position);
        translator.translate(operator, next)?;
    }
    let Translator { mut emitter, mut control, calls, .. } = translator;
    if control.is_reachable() {
        control.leave_function(&mut emitter);
    }

    let operators = located.into_iter().map(|(operator, _)| operator).collect_vec();
    let mut statements = Vec::from_iter(frame::declaration(&operators)?);
    statements.extend(emitter.variables.declarations());
    statements.extend(shorten::shortened(&emitter.statements.list));
    Ok(Translated {
        declaration: signature.declaration(&function_name(index)),
        statements,
        callees: calls.callees,
        indirect_types: calls.indirect_types,
        kept: emitter.statements.kept,
    })
}

fn locals(body: &FunctionBody) -> Result<Vec<Width>> {
    let mut widths = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, value_type) = group?;
        widths.extend(repeat_n(Width::of(value_type)?, count as usize));
    }
    Ok(widths)
}

/// What LLVM's 128-bit routines compute. Where C has such a type, it is several times as fast.
fn wide_operator(function: &str) -> Option<char> {
    match function {
        "__multi3" => Some('*'),
        "__udivti3" => Some('/'),
        "__umodti3" => Some('%'),
        _ => None,
    }
}

struct Translator<'a> {
    module: &'a Module<'a>,
    emitter: Emitter,
    control: ControlFlow,
    calls: Calls<'a>,
}

impl Translator<'_> {
    fn translate(&mut self, operator: &Operator, next: &Operator) -> Result<()> {
        let Self { module, emitter, control, calls } = self;
        if !control.is_reachable() {
            return control.skip(operator, emitter);
        }
        match *operator {
            Operator::Nop => {}
            // This is how Rust aborts, as it does when memory runs out.
            Operator::Unreachable => control.diverge(ABORT.into(), emitter),
            Operator::Block { blockty } => control.open_block(blockty, emitter)?,
            Operator::Loop { blockty } => control.open_loop(blockty, emitter)?,
            Operator::If { blockty } => control.open_if(blockty, emitter)?,
            Operator::Else => control.open_else(emitter)?,
            Operator::End => control.close(emitter)?,
            Operator::Br { relative_depth } => control.branch(relative_depth, emitter),
            Operator::BrIf { relative_depth } => control.branch_if(relative_depth, emitter)?,
            Operator::BrTable { ref targets } => control.branch_table(targets, emitter)?,
            Operator::Return => control.leave_function(emitter),
            Operator::Call { function_index } => {
                let callee = &module.functions[function_index as usize].name;
                match (next, panics::replacement(callee)) {
                    (Operator::Unreachable, Some(replacement)) => {
                        // Nothing reads what was prepared for the panic, so that goes.
                        emitter.statements.discard_since_barrier();
                        control.diverge(replacement.into(), emitter);
                    }
                    _ => calls.call(function_index, next, emitter)?,
                }
            }
            Operator::CallIndirect { type_index, .. } => {
                calls.call_indirect(type_index, next, emitter)?
            }
            _ => compute::translate(operator, emitter)?,
        }
        Ok(())
    }
}
