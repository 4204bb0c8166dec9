//! Rewrites a function's statements in fewer bytes.

use crate::panics::{ABORT, PANIC};
use itertools::Itertools;
use std::collections::HashMap;

/// A jump to a panic becomes the panic itself, and `if(c)goto l;` becomes `J(c,l)`. Empty
/// statements go, and so does a `return;` at the very end.
pub fn shortened(statements: &[String]) -> Vec<String> {
    let statements = statements.iter().filter(|statement| !statement.is_empty()).collect_vec();
    let panics_by_label = panics_by_label(&statements);
    let mut result: Vec<String> = Vec::new();
    for statement in statements {
        let labels_panic =
            label_name(statement).is_some_and(|name| panics_by_label.contains_key(name));
        // With its label gone, nothing may lead to the panic any more.
        let is_dead_panic = is_panic(statement) && result.last().is_some_and(|last| diverges(last));
        if labels_panic || is_dead_panic {
            continue;
        }
        result.push(match Jump::parse(statement) {
            Some(jump) => jump.shortened(&panics_by_label),
            None => statement.clone(),
        });
    }
    result.pop_if(|last| last == "return;");
    result
}

/// The labels that stand right before a panic or an abort, each with that statement.
fn panics_by_label<'a>(statements: &[&'a String]) -> HashMap<&'a str, &'a str> {
    let pairs = statements.iter().tuple_windows().filter(|(_, next)| is_panic(next));
    pairs.filter_map(|(label, panic)| Some((label_name(label)?, panic.as_str()))).collect()
}

/// A statement that holds a `goto`, split as `{before}goto {label};{after}`.
struct Jump<'a> {
    before: &'a str,
    label: &'a str,
    after: &'a str,
}

impl<'a> Jump<'a> {
    fn parse(statement: &'a str) -> Option<Self> {
        let (before, rest) = statement.split_once("goto ")?;
        let (label, after) = rest.split_once(';')?;
        Some(Self { before, label, after })
    }

    fn shortened(&self, panics_by_label: &HashMap<&str, &str>) -> String {
        let Self { before, label, after } = self;
        if let Some(panic) = panics_by_label.get(label) {
            return format!("{before}{panic}{after}");
        }
        match before.strip_circumfix("if(", ')') {
            Some(condition) => format!("J({condition},{label})"),
            None => format!("{before}goto {label};{after}"),
        }
    }
}

fn label_name(statement: &str) -> Option<&str> {
    statement.strip_suffix(":;")
}

fn is_panic(statement: &str) -> bool {
    statement == PANIC || statement == ABORT
}

fn diverges(statement: &str) -> bool {
    is_panic(statement) || statement.starts_with("goto ") || statement.starts_with("return")
}
