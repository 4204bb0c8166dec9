//! Deciding the predicate of a `cfg`.
//!
//! In one file there are no features, no build scripts and no tests, so what cargo would decide is
//! decided here. What describes the machine, such as `windows`, is left to the judge's compiler.

use crate::rust::syntax::{Token, list, split_at_commas};
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream};

/// With those that start with `target_`, these are the options that describe a machine.
const MACHINE_OPTIONS: &[&str] = &["unix", "windows", "panic"];

/// What is switched on for one crate.
#[derive(Clone, Copy)]
pub struct Cfg<'a> {
    pub features: &'a [String],
    /// As they follow `--cfg`: `ONLINE_JUDGE`, or `key="value"`.
    pub options: &'a [String],
    pub other_options: OtherOptions,
}

/// What to make of an option that is not switched on, such as `local` or `debug_assertions`.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherOptions {
    Off,
    /// For tokens that look like a predicate, but may be the arguments of a function named `cfg`.
    Undecided,
}

#[derive(PartialEq)]
pub enum Decision {
    Always,
    Never,
    /// Some operands are decided. This is the predicate with those written out.
    Partial(String),
    Undecided,
}

impl Decision {
    /// A predicate to write in place of the old one, unless that can stay.
    pub fn predicate(&self) -> Option<&str> {
        match self {
            // Compilers before 1.88 take no `cfg(true)` or `cfg(false)`.
            Self::Always => Some("all()"),
            Self::Never => Some("any()"),
            Self::Partial(predicate) => Some(predicate),
            Self::Undecided => None,
        }
    }
}

impl From<bool> for Decision {
    fn from(holds: bool) -> Self {
        if holds { Self::Always } else { Self::Never }
    }
}

impl Cfg<'_> {
    /// Takes tokens and not a syntax tree, since in a macro a predicate may hold a `$name`.
    pub fn decide(&self, predicate: &TokenStream) -> Decision {
        let tokens = list(predicate);
        let Some(first) = Token::each(&tokens).next() else { return Decision::Undecided };
        let Some(name) = first.word() else { return Decision::Undecided };
        let parentheses = first.next().filter(|next| next.is_group(Delimiter::Parenthesis));
        match parentheses.and_then(Token::content) {
            Some(operands) => self.decide_operator(&name, &split_at_commas(&operands)),
            None => self.decide_option(&name, &tokens.iter().join("")),
        }
    }

    /// `option` is `name` or `name="value"`.
    fn decide_option(&self, name: &str, option: &str) -> Decision {
        if let Some(quoted) = option.strip_prefix("feature=\"") {
            let feature = quoted.trim_end_matches('"');
            return self.features.iter().any(|enabled| enabled == feature).into();
        }
        if self.options.iter().any(|enabled| enabled == option) {
            return Decision::Always;
        }
        let describes_machine = MACHINE_OPTIONS.contains(&name) || name.starts_with("target_");
        let is_incomplete = option.contains('$');
        if describes_machine || is_incomplete || self.other_options == OtherOptions::Undecided {
            return Decision::Undecided;
        }
        (name == "true").into()
    }

    fn decide_operator(&self, operator: &str, operands: &[TokenStream]) -> Decision {
        use Decision::{Always, Never, Partial, Undecided};

        let decisions = operands.iter().map(|operand| self.decide(operand)).collect_vec();
        let are_all = |wanted: Decision| decisions.iter().all(|decision| *decision == wanted);
        match operator {
            "not" if decisions == [Always] => Never,
            "not" if decisions == [Never] => Always,
            "all" if decisions.contains(&Never) => Never,
            "all" if are_all(Always) => Always,
            "any" if decisions.contains(&Always) => Always,
            "any" if are_all(Never) => Never,
            _ if are_all(Undecided) => Undecided,
            _ => {
                let mut texts = decisions.iter().zip(operands).map(|(decision, operand)| {
                    decision.predicate().map_or_else(|| operand.to_string(), String::from)
                });
                Partial(format!("{operator}({})", texts.join(", ")))
            }
        }
    }
}
