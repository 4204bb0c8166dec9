//! The instructions that compute, load or store a value.
//!
//! There are over a hundred of them, and their names are regular, such as `I64Load8U`. So most are
//! translated by the parts of their names.

use super::emitter::Emitter;
use crate::Unsupported;
use crate::expr::{Expr, Location};
use crate::numeric;
use crate::operators::{instruction_name, is_floating_point};
use crate::width::Width;
use anyhow::{Context, Result, ensure};
use wasmparser::{MemArg, Operator};

pub fn translate(operator: &Operator, emitter: &mut Emitter) -> Result<()> {
    match *operator {
        Operator::I32Const { value } => {
            emitter.push(Expr::constant(u64::from(value as u32), Width::Bits32))
        }
        Operator::I64Const { value } => emitter.push(Expr::constant(value as u64, Width::Bits64)),
        Operator::LocalGet { local_index } => {
            let variable = emitter.variables.get(local_index as usize);
            emitter.push(variable);
        }
        Operator::LocalSet { local_index } => {
            let value = emitter.pop()?;
            emitter.assign(local_index as usize, value);
        }
        Operator::LocalTee { local_index } => {
            let value = emitter.pop()?;
            let variable = emitter.assign(local_index as usize, value);
            emitter.push(variable);
        }
        // Global 0 is the stack pointer. `frame.rs` says why writing to it has no effect.
        Operator::GlobalGet { global_index: 0 } => {
            emitter.push(Expr::atom("G".into(), Width::Bits64, Vec::new()))
        }
        Operator::GlobalSet { global_index: 0 } | Operator::Drop => _ = emitter.pop()?,
        Operator::Select | Operator::TypedSelect { .. } => {
            let condition = emitter.pop()?;
            let if_false = emitter.pop()?;
            let if_true = emitter.pop()?;
            emitter.push(condition.select(if_true, if_false));
        }
        Operator::MemoryCopy { .. } => write_block("Copy", emitter)?,
        Operator::MemoryFill { .. } => write_block("Fill", emitter)?,
        _ => translate_by_name(operator, emitter)?,
    }
    Ok(())
}

/// Both helpers take a target, a source and a length.
fn write_block(helper: &str, emitter: &mut Emitter) -> Result<()> {
    let call = Expr::call(helper, &emitter.pop_several(3)?, Width::Bits32);
    emitter.write_memory(format!("{};", call.text));
    Ok(())
}

fn translate_by_name(operator: &Operator, emitter: &mut Emitter) -> Result<()> {
    let full_name = instruction_name(operator);
    ensure!(!is_floating_point(&full_name), Unsupported::FloatingPoint);
    let unsupported = || format!("the instruction {full_name} is not supported in C");
    let instruction = Instruction::parse(&full_name).with_context(unsupported)?;
    let value = match memory_argument(operator) {
        Some(place) if instruction.name.starts_with("Store") => {
            return instruction.store(place, emitter);
        }
        Some(place) => instruction.load(place, emitter)?,
        None => instruction.arithmetic(emitter)?,
    };
    emitter.push(value.with_context(unsupported)?);
    Ok(())
}

/// An integer instruction. For `I64Load8U`, the width is 64 bits and the name is `Load8U`.
struct Instruction<'a> {
    width: Width,
    name: &'a str,
}

impl<'a> Instruction<'a> {
    fn parse(full_name: &'a str) -> Option<Self> {
        match full_name.split_at_checked(3)? {
            ("I32", name) => Some(Self { width: Width::Bits32, name }),
            ("I64", name) => Some(Self { width: Width::Bits64, name }),
            _ => None,
        }
    }

    /// How many bits a load or a store touches.
    fn bits_in_memory(&self) -> u32 {
        self.name.trim_matches(char::is_alphabetic).parse().unwrap_or(self.width.bits())
    }

    fn store(&self, place: MemArg, emitter: &mut Emitter) -> Result<()> {
        let helper = match self.bits_in_memory() {
            8 => "P",
            16 => "Q",
            32 => "R",
            _ => "T",
        };
        let value = emitter.pop()?;
        let address = address(emitter.pop()?, place);
        emitter.write_memory(format!("{helper}({},{});", address.text, value.text));
        Ok(())
    }

    fn load(&self, place: MemArg, emitter: &mut Emitter) -> Result<Option<Expr>> {
        let bits = self.bits_in_memory();
        let (helper, helper_width) = match bits {
            8 => ("B", Width::Bits32),
            16 => ("H", Width::Bits32),
            32 => ("L", Width::Bits32),
            _ => ("D", Width::Bits64),
        };
        let mut loaded = Expr::call(helper, &[address(emitter.pop()?, place)], self.width);
        loaded.reads.push(Location::Memory);
        if self.name.ends_with('S') {
            return Ok(numeric::unary(&format!("Extend{bits}S"), self.width, loaded));
        }
        Ok(Some(if helper_width == self.width { loaded } else { loaded.regarded_as(self.width) }))
    }

    /// Gives `None` for an instruction that `numeric` does not know.
    fn arithmetic(&self, emitter: &mut Emitter) -> Result<Option<Expr>> {
        let last = emitter.pop()?;
        if let Some(value) = numeric::unary(self.name, self.width, last.clone()) {
            return Ok(Some(value));
        }
        let may_trap = numeric::may_trap(self.name, self.width, &last);
        let value = numeric::binary(self.name, self.width, emitter.pop()?, last);
        if may_trap {
            // The trap has to come at this point, even if nothing uses the result.
            return Ok(value.map(|value| emitter.assign_to_temporary(value)));
        }
        Ok(value)
    }
}

fn address(base: Expr, place: MemArg) -> Expr {
    match base.constant {
        Some(constant) => Expr::constant(constant.wrapping_add(place.offset), Width::Bits64),
        None if place.offset == 0 => base,
        None => base.wrapping("+", Expr::constant(place.offset, Width::Bits64)),
    }
}

/// Gives `None` unless the instruction loads or stores an integer.
fn memory_argument(operator: &Operator) -> Option<MemArg> {
    match *operator {
        Operator::I32Load { memarg }
        | Operator::I32Load8S { memarg }
        | Operator::I32Load8U { memarg }
        | Operator::I32Load16S { memarg }
        | Operator::I32Load16U { memarg }
        | Operator::I64Load { memarg }
        | Operator::I64Load8S { memarg }
        | Operator::I64Load8U { memarg }
        | Operator::I64Load16S { memarg }
        | Operator::I64Load16U { memarg }
        | Operator::I64Load32S { memarg }
        | Operator::I64Load32U { memarg }
        | Operator::I32Store { memarg }
        | Operator::I32Store8 { memarg }
        | Operator::I32Store16 { memarg }
        | Operator::I64Store { memarg }
        | Operator::I64Store8 { memarg }
        | Operator::I64Store16 { memarg }
        | Operator::I64Store32 { memarg } => Some(memarg),
        _ => None,
    }
}
