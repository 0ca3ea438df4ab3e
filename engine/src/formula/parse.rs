//! From a formula's text to its tree.

use std::ops::Range;

use super::Var;
use super::expr::{Expr, Function, Operator};
use crate::limits;
use crate::value::{Symbol, suggest};

/// A mistake in a formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {position} of the formula: {message}")]
pub struct SyntaxError {
    /// Counted in characters, from 1.
    pub position: usize,
    pub message: String,
}

impl SyntaxError {
    pub(super) fn at(source: &str, offset: usize, message: String) -> Self {
        Self { position: source[..offset].chars().count() + 1, message }
    }
}

/// Where a name stands in the text.
#[derive(Debug)]
pub struct Mention {
    pub var: Var,
    pub start: usize,
    pub last_word: Range<usize>,
}

/// Operators from the loosest to the tightest, each before any that it starts with.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or), ("||", Operator::Or)],
    &[("and", Operator::And), ("&&", Operator::And)],
    &[
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("<", Operator::Less),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];
const COMPARISON: usize = 2;

/// Each function with its number of arguments.
const FUNCTIONS: [(&str, Function, usize); 8] = [
    ("roll", Function::Roll, 2),
    ("chance", Function::Chance, 2),
    ("min", Function::Min, 2),
    ("max", Function::Max, 2),
    ("abs", Function::Abs, 1),
    ("clamp", Function::Clamp, 3),
    ("pow", Function::Pow, 2),
    ("if", Function::If, 3),
];

pub fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

type Parsed<T = Expr<Var>> = Result<T, SyntaxError>;

pub fn parse(source: &str) -> (Parsed, Vec<Mention>) {
    let mut parser = Parser { source, offset: 0, depth: 0, mentions: Vec::new() };
    if parser.rest().is_empty() {
        return (Ok(Expr::Number(0)), Vec::new());
    }
    let tree = parser.chain(0).and_then(|tree| match parser.rest().chars().next() {
        None => Ok(tree),
        Some('=') => parser.fail("write `==` to compare"),
        Some('.') => parser.fail("formulas use whole numbers; write `x * 3 / 2` for one and a half times x"),
        Some(letter) => parser.fail(format!("expected an operator, but found `{letter}`")),
    });
    (tree, parser.mentions)
}

struct Parser<'a> {
    source: &'a str,
    offset: usize,
    depth: usize,
    mentions: Vec<Mention>,
}

impl<'a> Parser<'a> {
    /// What is left, after skipping spaces.
    fn rest(&mut self) -> &'a str {
        let rest = self.source[self.offset..].trim_start();
        self.offset = self.source.len() - rest.len();
        rest
    }

    fn fail<T>(&self, message: impl Into<String>) -> Parsed<T> {
        self.fail_at(self.offset, message)
    }

    fn fail_at<T>(&self, offset: usize, message: impl Into<String>) -> Parsed<T> {
        Err(SyntaxError::at(self.source, offset, message.into()))
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_word = token.starts_with(is_word_letter);
        let found =
            self.rest().strip_prefix(token).is_some_and(|after| !(is_word && after.starts_with(is_word_letter)));
        self.offset += if found { token.len() } else { 0 };
        found
    }

    fn nested(&mut self, inner: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.depth == limits::NESTING {
            return self.fail(format!("it is nested more than {} levels deep", limits::NESTING));
        }
        self.depth += 1;
        let inner = inner(self);
        self.depth -= 1;
        inner
    }

    fn chain(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        if level == COMPARISON && self.eat("not") {
            return Ok(Expr::Call(Function::Not, vec![self.nested(|parser| parser.chain(level))?]));
        }
        let (first, mut rest) = (self.chain(level + 1)?, Vec::new());
        while let Some(&(token, operator)) = operators.iter().find(|(token, _)| self.eat(token)) {
            if level == COMPARISON && !rest.is_empty() {
                return self.fail_at(self.offset - token.len(), "join two comparisons with `and`");
            }
            rest.push((operator, self.chain(level + 1)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest) })
    }

    fn operand(&mut self) -> Parsed {
        for (sign, function) in [("-", Function::Negate), ("!", Function::Not)] {
            if self.eat(sign) {
                return Ok(Expr::Call(function, vec![self.nested(Self::operand)?]));
            }
        }
        if self.eat("(") {
            let inner = self.nested(|parser| parser.chain(0))?;
            return if self.eat(")") { Ok(inner) } else { self.fail("expected `)`") };
        }
        let start = self.offset;
        match self.word() {
            "" => self.fail("expected a number, a name or `(`"),
            "true" => Ok(Expr::Number(1)),
            "false" => Ok(Expr::Number(0)),
            word if word.starts_with(|letter: char| letter.is_ascii_digit()) => match word.parse() {
                Ok(number) => Ok(Expr::Number(number)),
                Err(_) => self.fail_at(start, format!("`{word}` is not a whole number that fits in 64 bits")),
            },
            word if self.source[self.offset..].trim_start().starts_with('(') => self.call(word, start),
            word => self.name(word, start),
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = &self.source[self.offset..];
        let word = &rest[..rest.find(|letter| !is_word_letter(letter)).unwrap_or(rest.len())];
        self.offset += word.len();
        word
    }

    fn call(&mut self, name: &str, start: usize) -> Parsed {
        let Some(&(_, function, count)) = FUNCTIONS.iter().find(|(known, ..)| *known == name) else {
            let hint = suggest(name, FUNCTIONS.map(|(known, ..)| known));
            return self.fail_at(start, format!("there is no function `{name}`{hint}"));
        };
        let mut arguments = Vec::new();
        while self.eat(if arguments.is_empty() { "(" } else { "," }) {
            arguments.push(self.nested(|parser| parser.chain(0))?);
        }
        if !self.eat(")") {
            return self.fail("expected `,` or `)`");
        }
        if arguments.len() != count {
            return self.fail_at(start, format!("`{name}` takes {count} values, but has {}", arguments.len()));
        }
        Ok(Expr::Call(function, arguments))
    }

    fn name(&mut self, first: &str, start: usize) -> Parsed {
        let (mut words, mut last_word) = (vec![Symbol::from(first)], start);
        while self.source[self.offset..].starts_with('.') {
            self.offset += 1;
            last_word = self.offset;
            words.push(if self.source[self.offset..].starts_with('\'') { self.quoted()? } else { self.word().into() });
            if last_word == self.offset {
                return self.fail("expected a name after the dot");
            }
        }
        let Some(var) = Var::from_words(&words) else {
            return self.fail_at(start, "expected a name such as `user.hp`, `user.max.hp` or `user.status.poison`");
        };
        self.mentions.push(Mention { var, start, last_word: last_word..self.offset });
        Ok(Expr::Var(var))
    }

    /// A name in single quotes, in which two quotes stand for one.
    fn quoted(&mut self) -> Parsed<Symbol> {
        let mut stretches = Vec::new();
        while let Some(rest) = self.source[self.offset..].strip_prefix('\'') {
            let Some(length) = rest.find('\'') else { return self.fail("this quote is never closed") };
            stretches.push(&rest[..length]);
            self.offset += length + 2;
        }
        Ok(stretches.join("'").as_str().into())
    }
}
