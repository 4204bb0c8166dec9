//! The check that no two threads would have to run side by side.
//!
//! The C file runs a thread only when it is joined. That is right unless the parent waits for the
//! thread in another way first, or never joins it. The stand-in `std` marks each spawn and each
//! join with a call of an import. If every path from a spawn comes to a join before any other call
//! and before any loop, the parent can do neither.
//!
//! A path may also return, as from a helper that gives back the thread's handle. Each call of that
//! function then counts as a spawn.

use crate::Unsupported;
use crate::interface::{JOINING, SPAWNED};
use crate::module::{Module, Symbol};
use crate::reach::Reached;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use wasmparser::Operator;

/// The worst that can happen after a spawn. The variants go from good to bad.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sequel {
    Joins,
    Returns,
    Works,
}

/// Fails unless each thread is joined straight after it is spawned.
pub fn check(module: &Module, reached: &Reached) -> Result<()> {
    let Some(spawned) = module.function_named(SPAWNED) else { return Ok(()) };
    let joining = module.function_named(JOINING);
    let mut functions = Vec::new();
    for (index, body) in module.bodies().filter(|(index, _)| reached.functions.contains_key(index))
    {
        let operators: Vec<Operator> = body.get_operators_reader()?.into_iter().try_collect()?;
        functions.push((index, Code::new(operators, joining)));
    }

    let mut spawners = HashSet::from([spawned]);
    let mut unchecked = vec![spawned];
    while let Some(spawner) = unchecked.pop() {
        ensure!(!has_unknown_callers(spawner, module, reached), Unsupported::ConcurrentThreads);
        for (caller, code) in &functions {
            let sequel = code.after_calls_of(spawner);
            ensure!(sequel != Sequel::Works, Unsupported::ConcurrentThreads);
            if sequel == Sequel::Returns && spawners.insert(*caller) {
                unchecked.push(*caller);
            }
        }
    }
    Ok(())
}

fn has_unknown_callers(function: u32, module: &Module, reached: &Reached) -> bool {
    function == module.entry
        || Some(function) == module.thread_entry
        || reached.symbols.contains(&Symbol::Function(function))
}

/// One function's instructions. A position is an index into `operators`.
struct Code<'a> {
    operators: Vec<Operator<'a>>,
    /// Where each `br` and `br_if` goes, unless it goes back to the start of a loop.
    forward_targets: HashMap<usize, usize>,
    joining: Option<u32>,
}

impl<'a> Code<'a> {
    fn new(operators: Vec<Operator<'a>>, joining: Option<u32>) -> Self {
        Self { forward_targets: forward_targets(&operators), operators, joining }
    }

    /// Follows every path from every call of `callee`.
    fn after_calls_of(&self, callee: u32) -> Sequel {
        let call = Operator::Call { function_index: callee };
        let calls = self.operators.iter().positions(|operator| *operator == call);
        let mut pending = calls.map(|position| position + 1).collect_vec();
        let mut visited = HashSet::new();
        let mut worst = Sequel::Joins;
        while let Some(position) = pending.pop() {
            if !visited.insert(position) {
                continue;
            }
            match self.successors(position) {
                Ok(positions) => pending.extend(positions),
                Err(sequel) => worst = worst.max(sequel),
            }
        }
        worst
    }

    /// Where a path can go on from `position`, or else how it ends there.
    fn successors(&self, position: usize) -> Result<Vec<usize>, Sequel> {
        let target = self.forward_targets.get(&position).copied().ok_or(Sequel::Works);
        match self.operators.get(position) {
            None | Some(Operator::Return) => Err(Sequel::Returns),
            Some(&Operator::Call { function_index }) if Some(function_index) == self.joining => {
                Err(Sequel::Joins)
            }
            Some(Operator::Br { .. }) => Ok(vec![target?]),
            Some(Operator::BrIf { .. }) => Ok(vec![target?, position + 1]),
            // Rust writes no `if` and no `else`, so those need no care.
            Some(
                Operator::Call { .. }
                | Operator::CallIndirect { .. }
                | Operator::BrTable { .. }
                | Operator::If { .. }
                | Operator::Else
                | Operator::Unreachable,
            ) => Err(Sequel::Works),
            Some(_) => Ok(vec![position + 1]),
        }
    }
}

fn forward_targets(operators: &[Operator]) -> HashMap<usize, usize> {
    let mut targets = HashMap::new();
    // For each open block, the branches to its end. A loop has `None`. The function is a block too.
    let mut blocks: Vec<Option<Vec<usize>>> = vec![Some(Vec::new())];
    for (position, operator) in operators.iter().enumerate() {
        match *operator {
            Operator::Block { .. } | Operator::If { .. } => blocks.push(Some(Vec::new())),
            Operator::Loop { .. } => blocks.push(None),
            Operator::Br { relative_depth } | Operator::BrIf { relative_depth } => {
                if let Some(Some(branches)) = blocks.iter_mut().nth_back(relative_depth as usize) {
                    branches.push(position);
                }
            }
            Operator::End => {
                let branches = blocks.pop().flatten().unwrap_or_default();
                targets.extend(branches.into_iter().map(|branch| (branch, position)));
            }
            _ => {}
        }
    }
    targets
}
