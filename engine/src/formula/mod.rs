//! One small integer language for damage, conditions and curves: `roll(0, 9) + user.level * user.power`.

mod expr;
mod parse;
mod var;

use std::borrow::Cow;
use std::sync::Arc;

pub use expr::{EvalError, Expr, Function, Operator};
pub use parse::SyntaxError;
pub use var::{PROGRESS, Var, Vocabulary};

use crate::dice::Dice;
use crate::walk::{BadText, Link, Shape, TextKind, Walk};
use parse::Mention;

/// A formula and the text that it was parsed from. One with a mistake still loads, and `check` reports it.
#[derive(Clone, Debug, Default)]
pub struct Formula(Option<Arc<Parsed>>);

#[derive(Debug)]
struct Parsed {
    source: String,
    tree: Result<Expr<Var>, SyntaxError>,
    mentions: Vec<Mention>,
}

impl Formula {
    pub fn source(&self) -> &str {
        self.0.as_ref().map_or("", |parsed| &parsed.source)
    }

    /// Whether nothing is written. An empty condition holds, and an empty amount is 0.
    pub fn is_empty(&self) -> bool {
        self.source().trim().is_empty()
    }

    /// The parsed form.
    pub fn tree(&self) -> Result<&Expr<Var>, &SyntaxError> {
        self.0.as_ref().map_or(Ok(&Expr::Number(0)), |parsed| parsed.tree.as_ref())
    }

    /// The names read, in order.
    pub fn vars(&self) -> impl Iterator<Item = Var> {
        self.mentions().iter().map(|mention| mention.var)
    }

    fn mentions(&self) -> &[Mention] {
        self.0.as_ref().map_or(&[], |parsed| &parsed.mentions)
    }

    /// The value, given the value of each name. Hot loops resolve names once with [`Expr::bind`] instead.
    pub fn eval(&self, read: impl Fn(&Var) -> Option<i64>, dice: &mut (impl Dice + ?Sized)) -> Result<i64, EvalError> {
        let tree = self.tree().map_err(|_| EvalError::Syntax)?;
        tree.eval(&|var| read(var).ok_or(EvalError::Unknown), dice)
    }

    /// Whether the formula, as a condition, is met.
    pub fn holds(
        &self,
        read: impl Fn(&Var) -> Option<i64>,
        dice: &mut (impl Dice + ?Sized),
    ) -> Result<bool, EvalError> {
        Ok(self.is_empty() || self.eval(read, dice)? != 0)
    }

    /// The first mistake in this formula when it stands where `vocabulary` is spoken.
    pub fn mistake(&self, vocabulary: &Vocabulary) -> Option<SyntaxError> {
        let tree = match self.tree() {
            Ok(tree) => tree,
            Err(error) => return Some(error.clone()),
        };
        let unknown = self.mentions().iter().find_map(|mention| {
            let message = vocabulary.refuse(mention.var)?;
            Some(SyntaxError::at(self.source(), mention.start, message))
        });
        let whole = |message: &str| SyntaxError::at(self.source(), 0, message.to_owned());
        unknown
            .or_else(|| (tree.rolls() && !vocabulary.dice).then(|| whole("chance can't be used here")))
            .or_else(|| tree.certain_failure().map(|error| whole(&error.to_string())))
    }
}

impl From<&str> for Formula {
    fn from(source: &str) -> Self {
        Self((!source.is_empty()).then(|| {
            let (tree, mentions) = parse::parse(source);
            Arc::new(Parsed { source: source.to_owned(), tree, mentions })
        }))
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.source() == other.source()
    }
}

impl Eq for Formula {}

impl Walk for Formula {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Formula)
    }

    fn text(&self) -> Cow<'_, str> {
        self.source().into()
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        *self = text.into();
        Ok(())
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        self.vars().filter_map(Var::link).for_each(found);
    }

    fn replace_link(&mut self, old: Link, new: &str) {
        let mut source = self.source().to_owned();
        for mention in self.mentions().iter().rev().filter(|mention| mention.var.link() == Some(old)) {
            source.replace_range(mention.last_word.clone(), &spell(new));
        }
        *self = source.as_str().into();
    }
}

/// A name as a formula writes it after a dot: bare, or in single quotes if it is not one word.
pub fn spell(name: &str) -> Cow<'_, str> {
    if !name.is_empty() && name.chars().all(parse::is_word_letter) {
        name.into()
    } else {
        format!("'{}'", name.replace('\'', "''")).into()
    }
}
