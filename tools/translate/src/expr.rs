//! C expressions, with no more brackets and casts than they need.

use crate::width::Width;

/// C's binary operators, from those that bind most tightly.
const BINARY_OPERATORS: [&[&str]; 8] = [
    &["*", "/", "%"],
    &["+", "-"],
    &["<<", ">>"],
    &["<", ">", "<=", ">="],
    &["==", "!="],
    &["&"],
    &["^"],
    &["|"],
];

/// How an operator binds. A lower level binds more tightly, and the binary ones lie in between.
type Level = usize;
const UNARY: Level = 0;
const CONDITIONAL: Level = BINARY_OPERATORS.len() + 1;

/// The largest constant that C writes as an `int`.
const INT_MAX: u64 = i32::MAX as u64;

#[derive(Clone)]
pub struct Expr {
    pub text: String,
    pub width: Width,
    /// Its value, if it is a constant.
    pub constant: Option<u64>,
    /// A statement that writes to one of these could change its value.
    pub reads: Vec<Location>,
    /// That of its outermost operator.
    level: Level,
    /// Whether its C type may be signed or too narrow. Its value is right all the same, and is not
    /// negative, so it needs a cast only before an operator that could overflow.
    needs_cast: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Variable(usize),
    Memory,
}

impl Expr {
    /// An expression that needs no brackets, and has the unsigned C type of its width.
    pub fn atom(text: String, width: Width, reads: Vec<Location>) -> Self {
        Self { text, width, constant: None, reads, level: UNARY, needs_cast: false }
    }

    /// In its shortest spelling, and without a literal of 64 bits, which C89 lacks.
    pub fn constant(value: u64, width: Width) -> Self {
        let complement = !value & width.mask();
        let text = if value <= INT_MAX {
            value.to_string()
        } else if complement <= INT_MAX {
            match width {
                Width::Bits32 => format!("~{complement}u"),
                Width::Bits64 => format!("~(W){complement}"),
            }
        } else if value <= Width::Bits32.mask() {
            format!("{value}u")
        } else {
            format!("K({}u,{}u)", value >> 32, value as u32)
        };
        let needs_cast = match width {
            Width::Bits32 => value <= INT_MAX,
            Width::Bits64 => value <= Width::Bits32.mask(),
        };
        Self { constant: Some(value), needs_cast, ..Self::atom(text, width, Vec::new()) }
    }

    pub fn call(name: &str, arguments: &[Self], width: Width) -> Self {
        let texts: Vec<&str> = arguments.iter().map(|argument| argument.text.as_str()).collect();
        let reads = arguments.iter().flat_map(|argument| &argument.reads).copied().collect();
        Self::atom(format!("{name}({})", texts.join(",")), width, reads)
    }

    /// The same text as a value of `width`, whose C type may then not be that width's.
    pub fn regarded_as(self, width: Width) -> Self {
        Self { width, constant: None, needs_cast: true, ..self }
    }

    /// The text, fit to follow a unary operator.
    pub fn as_operand(&self) -> String {
        self.text_at(UNARY)
    }

    /// The text for a place where it only matters whether the value is zero.
    pub fn as_condition(&self) -> &str {
        match self.text.strip_prefix("!!") {
            Some(operand) if self.level == UNARY => operand,
            _ => &self.text,
        }
    }

    /// `prefix` is a unary operator or a cast.
    pub fn prefixed(self, prefix: &str) -> Self {
        Self::atom(format!("{prefix}{}", self.as_operand()), self.width, self.reads)
    }

    /// In the signed C type of its width, or in a narrower one that holds it.
    pub fn signed(self) -> Self {
        if self.constant.is_some_and(|value| value <= INT_MAX) {
            return self;
        }
        let signed_type = self.width.signed_type();
        self.cast(signed_type)
    }

    /// In the unsigned C type of its width.
    pub fn unsigned(self) -> Self {
        if !self.needs_cast {
            return self;
        }
        let unsigned_type = self.width.unsigned_type();
        self.cast(unsigned_type)
    }

    pub fn cast(self, c_type: &str) -> Self {
        self.prefixed(&format!("({c_type})"))
    }

    /// `self operator right`, with C's own conversions between the two types.
    pub fn infix(self, operator: &str, right: Self) -> Self {
        let tighter = BINARY_OPERATORS.iter().take_while(|group| !group.contains(&operator));
        let level = UNARY + 1 + tighter.count();
        // The operators group from the left, so only the right side needs brackets at equal levels.
        let text = format!("{}{operator}{}", self.text_at(level), right.text_at(level - 1));
        Self { level, ..Self::atom(text, self.width, [self.reads, right.reads].concat()) }
    }

    /// `self operator right` in the unsigned type of the width. One side in that type is enough.
    pub fn wrapping(self, operator: &str, right: Self) -> Self {
        let left = if right.needs_cast { self.unsigned() } else { self };
        left.infix(operator, right)
    }

    /// `self ? yes : no`.
    pub fn select(self, yes: Self, no: Self) -> Self {
        let text = format!("{}?{}:{}", self.text_at(CONDITIONAL - 1), yes.text, no.text);
        let needs_cast = yes.needs_cast && no.needs_cast;
        let reads = [self.reads, yes.reads, no.reads].concat();
        Self { level: CONDITIONAL, needs_cast, ..Self::atom(text, yes.width, reads) }
    }

    /// The text, in brackets unless it binds at least as tightly as `level`.
    fn text_at(&self, level: Level) -> String {
        if self.level <= level { self.text.clone() } else { format!("({})", self.text) }
    }
}
