//! Blocks and branches, as labels and `goto`.

use super::emitter::Emitter;
use crate::names::{Signature, short_name};
use crate::width::Width;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use wasmparser::{BlockType, BrTable, Operator};

pub struct ControlFlow {
    /// The open blocks, with the innermost last.
    blocks: Vec<Block>,
    label_count: usize,
    function_has_result: bool,
    /// In unreachable code, the number of blocks that were opened there and are still open.
    skipped_blocks: Option<usize>,
}

struct Block {
    kind: Kind,
    /// Where a branch to this block goes. It is written only if `is_branched_to`.
    label: String,
    is_branched_to: bool,
    /// The variable that holds the block's value.
    result: Option<usize>,
    /// How many operands were on the stack at its start.
    operand_count: usize,
}

enum Kind {
    /// A branch goes to its end. The second arm of an `if` is such a block too.
    Plain,
    /// A branch goes to its start, where the statement with this index is kept free for the label.
    Loop { label_slot: usize },
    /// The first arm of an `if`.
    Then { else_label: String },
}

impl ControlFlow {
    pub fn new(signature: &Signature) -> Self {
        Self {
            blocks: Vec::new(),
            label_count: 0,
            function_has_result: signature.result.is_some(),
            skipped_blocks: None,
        }
    }

    pub fn is_reachable(&self) -> bool {
        self.skipped_blocks.is_none()
    }

    /// Passes over an unreachable instruction. The end of the current block or arm is reachable.
    pub fn skip(&mut self, operator: &Operator, emitter: &mut Emitter) -> Result<()> {
        let Some(skipped_blocks) = &mut self.skipped_blocks else { return Ok(()) };
        match operator {
            Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } => {
                *skipped_blocks += 1
            }
            Operator::End if *skipped_blocks > 0 => *skipped_blocks -= 1,
            Operator::End => self.close(emitter)?,
            Operator::Else if *skipped_blocks == 0 => self.open_else(emitter)?,
            _ => {}
        }
        Ok(())
    }

    pub fn open_block(&mut self, block_type: BlockType, emitter: &mut Emitter) -> Result<()> {
        let block = self.new_block(block_type, emitter)?;
        self.blocks.push(block);
        Ok(())
    }

    pub fn open_loop(&mut self, block_type: BlockType, emitter: &mut Emitter) -> Result<()> {
        let block = self.new_block(block_type, emitter)?;
        let label_slot = emitter.statements.list.len();
        emitter.statements.push_barrier(String::new());
        self.blocks.push(Block { kind: Kind::Loop { label_slot }, ..block });
        Ok(())
    }

    pub fn open_if(&mut self, block_type: BlockType, emitter: &mut Emitter) -> Result<()> {
        let condition = emitter.pop()?.as_operand();
        let block = self.new_block(block_type, emitter)?;
        let else_label = self.new_label();
        emitter.statements.push_barrier(format!("if(!{condition})goto {else_label};"));
        self.blocks.push(Block { kind: Kind::Then { else_label }, ..block });
        Ok(())
    }

    pub fn open_else(&mut self, emitter: &mut Emitter) -> Result<()> {
        let falls_through = self.is_reachable();
        let mut block = self.end_arm(emitter)?;
        if falls_through {
            block.is_branched_to = true;
            emitter.statements.push_barrier(format!("goto {};", block.label));
        }
        if let Kind::Then { else_label } = &block.kind {
            emitter.statements.push_barrier(format!("{else_label}:;"));
        }
        self.blocks.push(Block { kind: Kind::Plain, ..block });
        Ok(())
    }

    pub fn close(&mut self, emitter: &mut Emitter) -> Result<()> {
        let block = self.end_arm(emitter)?;
        if let Kind::Then { else_label } = &block.kind {
            emitter.statements.push_barrier(format!("{else_label}:;"));
        }
        if block.is_branched_to {
            let label = format!("{}:;", block.label);
            match block.kind {
                Kind::Loop { label_slot } => emitter.statements.list[label_slot] = label,
                Kind::Plain | Kind::Then { .. } => emitter.statements.push_barrier(label),
            }
        }
        if let Some(result) = block.result {
            let value = emitter.variables.get(result);
            emitter.push(value);
        }
        Ok(())
    }

    pub fn branch(&mut self, depth: u32, emitter: &mut Emitter) {
        let jump = self.jump(depth, emitter);
        self.diverge(jump, emitter);
    }

    pub fn branch_if(&mut self, depth: u32, emitter: &mut Emitter) -> Result<()> {
        let condition = emitter.pop()?;
        emitter.spill_all();
        let jump = self.jump(depth, emitter);
        emitter.statements.push_barrier(format!("if({}){jump}", condition.as_condition()));
        Ok(())
    }

    /// Writes a `switch`, and after it the jump for all other values.
    pub fn branch_table(&mut self, table: &BrTable, emitter: &mut Emitter) -> Result<()> {
        let selector = emitter.pop()?;
        emitter.spill_all();
        emitter.statements.push_barrier(format!("switch({}){{", selector.text));

        let mut values_by_depth: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (value, depth) in table.targets().enumerate() {
            values_by_depth.entry(depth?).or_default().push(value);
        }
        values_by_depth.remove(&table.default());
        for (depth, values) in values_by_depth {
            for value in values {
                emitter.statements.push(format!("case {value}:"));
            }
            let jump = self.jump(depth, emitter);
            emitter.statements.push(jump);
        }
        let default_jump = self.jump(table.default(), emitter);
        self.diverge(format!("}}{default_jump}"), emitter);
        Ok(())
    }

    pub fn leave_function(&mut self, emitter: &mut Emitter) {
        self.branch(self.blocks.len() as u32, emitter);
    }

    /// Adds a statement after which control does not go on.
    pub fn diverge(&mut self, statement: String, emitter: &mut Emitter) {
        emitter.statements.push_barrier(statement);
        self.skipped_blocks = Some(0);
    }

    fn new_label(&mut self) -> String {
        self.label_count += 1;
        short_name(self.label_count - 1)
    }

    fn new_block(&mut self, block_type: BlockType, emitter: &mut Emitter) -> Result<Block> {
        let result = match block_type {
            BlockType::Empty => None,
            BlockType::Type(value) => Some(emitter.variables.add_temporary(Width::of(value)?)),
            BlockType::FuncType(_) => bail!("blocks with parameters are not supported"),
        };
        emitter.spill_all();
        Ok(Block {
            kind: Kind::Plain,
            label: self.new_label(),
            is_branched_to: false,
            result,
            operand_count: emitter.operands.len(),
        })
    }

    /// Takes the innermost block off the list, after its value is stored.
    fn end_arm(&mut self, emitter: &mut Emitter) -> Result<Block> {
        let block = self.blocks.pop().context("an `end` has no block")?;
        if self.is_reachable()
            && let Some(result) = block.result
        {
            let value = emitter.pop()?;
            emitter.assign(result, value);
        }
        self.skipped_blocks = None;
        emitter.operands.truncate(block.operand_count);
        Ok(block)
    }

    /// The statement that branches out of `depth` blocks, and takes the top operand along if the
    /// target has a value. The block around all others is the function itself.
    fn jump(&mut self, depth: u32, emitter: &mut Emitter) -> String {
        let value = emitter.operands.last().map_or_default(|top| top.text.clone());
        let Some(block) = self.blocks.iter_mut().nth_back(depth as usize) else {
            return if self.function_has_result {
                format!("return {value};")
            } else {
                "return;".into()
            };
        };
        block.is_branched_to = true;
        let goto = format!("goto {};", block.label);
        match (&block.kind, block.result) {
            (Kind::Loop { .. }, _) | (_, None) => goto,
            (_, Some(result)) => {
                format!("{{{}={value};{goto}}}", emitter.variables.get(result).text)
            }
        }
    }
}
