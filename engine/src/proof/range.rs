//! Evaluating formulas when only the ranges of their names are known.

use crate::formula::{Expr, Formula, Function, Operator, Var};

/// The values that something may have, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range(pub i64, pub i64);

impl Range {
    pub const ANY: Self = Self(i64::MIN, i64::MAX);
    pub const ZERO: Self = Self(0, 0);
    pub const ONE: Self = Self(1, 1);
    pub const EITHER: Self = Self(0, 1);

    pub fn exactly(value: i64) -> Self {
        Self(value, value)
    }

    /// The least range that holds both.
    pub fn with(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }

    fn truth(may_hold: bool, may_fail: bool) -> Self {
        Self((!may_fail).into(), may_hold.into())
    }

    /// Whether, as a condition, it may come out as `wanted`.
    pub fn may_be(self, wanted: bool) -> bool {
        if wanted { self != Self::ZERO } else { (self.0..=self.1).contains(&0) }
    }

    pub fn not(self) -> Self {
        Self::truth(self.may_be(false), self.may_be(true))
    }

    fn apply(self, operator: Operator, other: Self) -> Self {
        let (Self(low, high), Self(other_low, other_high)) = (self, other);
        let are_exact = low == high && other_low == other_high;
        let exactly = |value: Option<i64>| value.filter(|_| are_exact).map_or(Self::ANY, Self::exactly);
        match operator {
            Operator::Or => self.not().apply(Operator::And, other.not()).not(),
            Operator::And => {
                Self::truth(self.may_be(true) && other.may_be(true), self.may_be(false) || other.may_be(false))
            }
            Operator::Equal => Self::truth(low <= other_high && other_low <= high, !are_exact || low != other_low),
            Operator::Unequal => self.apply(Operator::Equal, other).not(),
            Operator::Less => Self::truth(low < other_high, high >= other_low),
            Operator::Greater => other.apply(Operator::Less, self),
            Operator::AtLeast => self.apply(Operator::Less, other).not(),
            Operator::AtMost => other.apply(Operator::Less, self).not(),
            Operator::Add => Self(low.saturating_add(other_low), high.saturating_add(other_high)),
            Operator::Subtract => Self(low.saturating_sub(other_high), high.saturating_sub(other_low)),
            Operator::Multiply => exactly(low.checked_mul(other_low)),
            Operator::Divide => exactly(low.checked_div(other_low)),
            Operator::Remainder => exactly(low.checked_rem(other_low)),
        }
    }

    /// The values that a formula may have. One with a mistake may have any, as that is reported on its own.
    pub fn of(formula: &Formula, read: &dyn Fn(Var) -> Self) -> Self {
        formula.tree().map_or(Self::ANY, |tree| Self::of_tree(tree, read))
    }

    fn of_tree(tree: &Expr<Var>, read: &dyn Fn(Var) -> Self) -> Self {
        let of = |tree| Self::of_tree(tree, read);
        match tree {
            Expr::Number(number) => Self::exactly(*number),
            Expr::Var(var) => read(*var),
            Expr::Chain(first, rest) => rest.iter().fold(of(first), |left, (by, right)| left.apply(*by, of(right))),
            Expr::Call(function, arguments) => match (function, &arguments[..]) {
                (Function::Not, [value]) => of(value).not(),
                (Function::Negate, [value]) => Self::ZERO.apply(Operator::Subtract, of(value)),
                (Function::Chance, _) => Self::EITHER,
                (Function::Roll | Function::Min | Function::Max, [one, other]) | (Function::If, [_, one, other]) => {
                    of(one).with(of(other))
                }
                _ => Self::ANY,
            },
        }
    }
}

/// A condition, and how it must come out.
#[derive(Clone, Copy)]
pub struct Guard<'a> {
    pub when: &'a Formula,
    pub wanted: bool,
}

impl Guard<'_> {
    fn value(self, read: &dyn Fn(Var) -> Range) -> Range {
        if self.when.is_empty() { Range::ONE } else { Range::of(self.when, read) }
    }

    pub fn may_pass(self, read: &dyn Fn(Var) -> Range) -> bool {
        self.value(read).may_be(self.wanted)
    }

    pub fn must_pass(self, read: &dyn Fn(Var) -> Range) -> bool {
        !self.value(read).may_be(!self.wanted)
    }
}
