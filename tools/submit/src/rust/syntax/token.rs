//! A token among its neighbours, and the questions that can be asked of it.
//!
//! To the lexer, `::` and `=>` are two tokens each, and a pair of brackets with all that it holds
//! is one. Only this file counts them.

use super::{list, name_of};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::iter::successors;
use std::ops::Range;

/// After these, a `::` starts a path. After any other word, it continues one.
const KEYWORDS_BEFORE_PATH: &[&str] = &[
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut",
    "return", "use", "where", "while",
];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// All tokens in the same pair of brackets.
    siblings: &'a [TokenTree],
    index: usize,
    /// That pair of brackets.
    parent: Option<&'a Token<'a>>,
}

/// An outer attribute, `#[...]`.
pub struct Attribute {
    pub bytes: Range<usize>,
    /// What stands between its brackets.
    pub content: TokenStream,
}

impl<'a> Token<'a> {
    // Moving about.

    pub fn each(siblings: &'a [TokenTree]) -> impl Iterator<Item = Self> {
        (0..siblings.len()).map(move |index| Token { siblings, index, parent: None })
    }

    pub fn next(self) -> Option<Self> {
        self.sibling(self.index + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.sibling(self.index.checked_sub(1)?)
    }

    /// This token and the rest of its siblings.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |token| token.next())
    }

    /// The token after `text`, if `text` comes next.
    pub fn forward_over(self, text: &str) -> Option<Self> {
        if !self.precedes(text) {
            return None;
        }
        self.sibling(self.index + 1 + token_count(text))
    }

    /// The token before `text`, if `text` comes just before this one.
    pub fn back_over(self, text: &str) -> Option<Self> {
        self.start_of_preceding(text)?.previous()
    }

    fn start_of_preceding(self, text: &str) -> Option<Self> {
        let start = self.index.checked_sub(token_count(text))?;
        self.sibling(start).filter(|start| start.is(text))
    }

    fn sibling(self, index: usize) -> Option<Self> {
        if index < self.siblings.len() { Some(Self { index, ..self }) } else { None }
    }

    /// The brackets around this token, the innermost first.
    fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent.copied(), |group| group.parent.copied())
    }

    // What it is. A `text` is one word, or a run of punctuation such as `::<`.

    pub fn tree(self) -> &'a TokenTree {
        &self.siblings[self.index]
    }

    pub fn bytes(self) -> Range<usize> {
        self.tree().span().byte_range()
    }

    /// Whether `text` starts at this token.
    pub fn is(self, text: &str) -> bool {
        match self.tree() {
            TokenTree::Ident(word) => word == text,
            TokenTree::Punct(_) => starts_with_marks(&self.siblings[self.index..], text),
            _ => false,
        }
    }

    pub fn is_any(self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    /// Whether `text` ends just before this token.
    pub fn follows(self, text: &str) -> bool {
        self.start_of_preceding(text).is_some()
    }

    pub fn follows_any(self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.follows(text))
    }

    /// Whether `text` starts just after this token.
    pub fn precedes(self, text: &str) -> bool {
        self.next().is_some_and(|next| next.is(text))
    }

    pub fn precedes_any(self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.precedes(text))
    }

    pub fn is_word(self) -> bool {
        matches!(self.tree(), TokenTree::Ident(_))
    }

    /// The identifier or the keyword, without any `r#`.
    pub fn word(self) -> Option<String> {
        match self.tree() {
            TokenTree::Ident(word) => Some(name_of(word)),
            _ => None,
        }
    }

    /// What it holds, if it is a pair of brackets of any kind.
    pub fn content(self) -> Option<TokenStream> {
        match self.tree() {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        }
    }

    pub fn is_group(self, delimiter: Delimiter) -> bool {
        matches!(self.tree(), TokenTree::Group(group) if group.delimiter() == delimiter)
    }

    /// Whether it is all that its brackets hold, as `crate` is in `pub(crate)`.
    pub fn is_alone(self) -> bool {
        self.siblings.len() == 1
    }

    /// The tokens from this one up to the next `;`.
    pub fn until_semicolon(self) -> TokenStream {
        let statement = self.onwards().take_while(|token| !token.is(";"));
        statement.map(|token| token.tree().clone()).collect()
    }

    // Paths.

    /// The bytes of the `::` before this token, if they start its path, as in `::std::io`.
    pub fn leading_colons(self) -> Option<Range<usize>> {
        let colons = self.start_of_preceding("::")?;
        let continues_path = colons.previous().is_some_and(|before| {
            let is_segment = before.is_word() && !before.is_any(KEYWORDS_BEFORE_PATH);
            is_segment || before.is(">") && !before.follows_any(&["-", "="])
        });
        if continues_path {
            return None;
        }
        Some(colons.bytes().start..self.previous()?.bytes().end)
    }

    /// Whether it follows the `.` of a field or a method, and not the `..` of a range.
    pub fn follows_dot(self) -> bool {
        self.follows(".") && !self.follows("..")
    }

    // Macros.

    /// Whether it is the `name` of `$name`.
    pub fn is_metavariable(self) -> bool {
        self.follows("$")
    }

    /// The arguments, if this token is the name in a macro call.
    pub fn macro_arguments(self) -> Option<TokenStream> {
        self.forward_over("!")?.content()
    }

    /// Whether it comes just after `macro_rules!`.
    pub fn is_name_of_new_macro(self) -> bool {
        self.back_over("!").is_some_and(|keyword| keyword.is("macro_rules"))
    }

    /// Whether it is the brackets around the rules of a `macro_rules!`.
    pub fn is_macro_rules_body(self) -> bool {
        self.start_of_name_before().is_some_and(Self::is_name_of_new_macro)
    }

    /// The first token of the `name` or the `$name` just before this token.
    fn start_of_name_before(self) -> Option<Self> {
        let name = self.previous()?;
        if !name.is_word() {
            return None;
        }
        name.start_of_preceding("$").or(Some(name))
    }

    // Modules.

    /// The name, if this token is the braces or the `;` after `mod name`.
    pub fn module_name(self) -> Option<String> {
        let name = self.previous()?;
        if name.follows("mod") { name.word() } else { None }
    }

    /// The `mod`, if this token is the braces after `mod name` or `mod $name`.
    pub fn module_keyword(self) -> Option<Self> {
        if !self.is_group(Delimiter::Brace) {
            return None;
        }
        self.start_of_name_before()?.start_of_preceding("mod")
    }

    pub fn is_module_body(self) -> bool {
        self.module_keyword().is_some()
    }

    /// How many `mod name { ... }` stand around it, within the code that is being searched.
    pub fn module_depth(self) -> usize {
        self.ancestors().filter(|group| group.module_name().is_some()).count()
    }

    // Attributes.

    /// The attribute whose `#` this token is.
    pub fn attribute(self) -> Option<Attribute> {
        let brackets = self.next()?;
        if !self.is("#") || !brackets.is_group(Delimiter::Bracket) {
            return None;
        }
        let bytes = self.bytes().start..brackets.bytes().end;
        Some(Attribute { bytes, content: brackets.content()? })
    }

    /// The run of attributes that starts at this token.
    pub fn attributes_onwards(self) -> impl Iterator<Item = Attribute> + 'a {
        self.onwards().step_by(2).map_while(Self::attribute)
    }

    /// The run of attributes that ends just before this token, the nearest first.
    pub fn attributes_above(self) -> impl Iterator<Item = Attribute> + 'a {
        let earlier = successors(self.previous(), |token| token.previous());
        earlier.skip(1).step_by(2).map_while(Self::attribute)
    }

    pub fn is_inside_attribute(self) -> bool {
        self.ancestors()
            .any(|group| group.is_group(Delimiter::Bracket) && group.follows_any(&["#", "#!"]))
    }
}

impl Attribute {
    /// Whether the word stands anywhere in it, which covers `#[cfg_attr(..., word)]`.
    pub fn mentions(&self, word: &str) -> bool {
        any(&self.content, |token| token.is(word))
    }
}

fn token_count(text: &str) -> usize {
    if text.as_bytes()[0].is_ascii_alphabetic() { 1 } else { text.len() }
}

fn starts_with_marks(tokens: &[TokenTree], marks: &str) -> bool {
    let is_mark = |(wanted, token): (char, &TokenTree)| match token {
        TokenTree::Punct(mark) => mark.as_char() == wanted,
        _ => false,
    };
    marks.len() <= tokens.len() && marks.chars().zip(tokens).all(is_mark)
}

/// Calls `visit` on every token, at any depth, in order.
pub fn walk(stream: &TokenStream, mut visit: impl FnMut(Token)) {
    fn descend(stream: TokenStream, parent: Option<&Token>, visit: &mut dyn FnMut(Token)) {
        let siblings = &list(&stream);
        for index in 0..siblings.len() {
            let token = Token { siblings, index, parent };
            visit(token);
            if let Some(content) = token.content() {
                descend(content, Some(&token), visit);
            }
        }
    }
    descend(stream.clone(), None, &mut visit);
}

/// What `pick` finds at the tokens, at any depth, in order.
pub fn find<T>(stream: &TokenStream, mut pick: impl FnMut(Token) -> Option<T>) -> Vec<T> {
    let mut found = Vec::new();
    walk(stream, |token| {
        if let Some(value) = pick(token) {
            found.push(value);
        }
    });
    found
}

/// Whether some token, at any depth, passes the test.
pub fn any(stream: &TokenStream, test: impl Fn(Token) -> bool) -> bool {
    let mut is_found = false;
    walk(stream, |token| is_found = is_found || test(token));
    is_found
}

/// All identifiers and keywords, at any depth.
pub fn words(stream: &TokenStream) -> Vec<String> {
    find(stream, |token| token.word())
}
